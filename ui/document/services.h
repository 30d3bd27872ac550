#pragma once

#include "app/compiler/native_code.h"
#include "app/compiler/ptxas.h"
#include "app/inference/infer.h"
#include "app/program/run.h"
#include "app/timing/sweep.h"

namespace gridlens {

/// What a platform may lack. Without a service, its feature gives a message and the rest works.
struct Services {
    struct Compiler {
        decltype(&warmUpCompiler) warmUp;
        decltype(&compileEdit) compile;
        decltype(&countResources) count;
        decltype(&compileForCpu) compileNatively;
    };
    struct Gpu {
        decltype(&describeMachine) describe;
        decltype(&runOnGpu) run;
        decltype(&measure) time;
    };
    struct Programs {
        decltype(&buildProgram) build;
        decltype(&runProgram) run;
    };

    std::optional<Compiler> compiler =
        Compiler{warmUpCompiler, compileEdit, countResources, compileForCpu};
    std::optional<Gpu> gpu = Gpu{describeMachine, runOnGpu, measure};
    std::optional<Programs> programs = Programs{buildProgram, runProgram};

    // These throw a Failure that names the missing service.
    Compiler needCompiler() const {
        return compiler ? *compiler : throw Failure(message("service.no-compiler"));
    }
    Gpu needGpu() const { return gpu ? *gpu : throw Failure(message("service.no-gpu")); }
    Programs needPrograms() const {
        return programs ? *programs : throw Failure(message("service.no-programs"));
    }
};

}  // namespace gridlens
