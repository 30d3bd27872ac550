#include <array>

#include "ui/words/wording.h"

namespace gridlens {

std::span<const Wording> textureWordings() {
    static constexpr auto all = std::to_array<Wording>({
        {"texture.an-array", QT_TRANSLATE_NOOP("Message", "a CUDA array")},
        {"texture.an-object", QT_TRANSLATE_NOOP("Message", "a texture object or a surface object")},
        {"texture.needs-program",
         QT_TRANSLATE_NOOP("Message",
                           "%1 uses a texture or a surface on line %2, which only host code can "
                           "make. Run the whole program, with gridlens exec or in the window. "
                           "There you can open this kernel's launch on the map.")},
        {"texture.not-on-gpu",
         QT_TRANSLATE_NOOP("Message",
                           "This launch uses a texture or a surface, which GridLens can make only "
                           "in the simulator. To time it on a GPU, build the program with nvcc.")},
        {"texture.no-object",
         QT_TRANSLATE_NOOP("Message",
                           "This uses a texture object or a surface object that does not exist. "
                           "Make it with cudaCreateTextureObject or cudaCreateSurfaceObject before "
                           "the launch, and check that this call succeeds.")},
        {"texture.destroyed", QT_TRANSLATE_NOOP("Message",
                                                "This uses %1, which was destroyed before the "
                                                "launch. Destroy it only after its last use.")},
        {"texture.memory-freed",
         QT_TRANSLATE_NOOP("Message",
                           "This uses %1, but the memory or the CUDA array behind it has been "
                           "freed, or was never on the device. The object holds no copy of the "
                           "data. Free it only after the last launch that uses the object.")},
        {"texture.is-a-surface",
         QT_TRANSLATE_NOOP("Message",
                           "%1 is a surface object, and this call needs a texture object. Make one "
                           "for the same array with cudaCreateTextureObject.")},
        {"texture.is-a-texture",
         QT_TRANSLATE_NOOP("Message",
                           "%1 is a texture object, and this call needs a surface object. Make one "
                           "for the same array with cudaCreateSurfaceObject.")},
        {"texture.wrong-call",
         QT_TRANSLATE_NOOP(
             "Message",
             "%2 does not suit the memory behind %1, so it does not reach your data. Use %3.")},
        {"texture.gives-floats",
         QT_TRANSLATE_NOOP("Message",
                           "%1 gives floats, from texels of %2, but this asks for integers. A GPU "
                           "does not convert them. Write float between the < > of the call, or "
                           "correct the channel description and the readMode.")},
        {"texture.gives-integers",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 gives texels of %2, but this asks for floats. A GPU does not convert them. Write "
             "%2 between the < > of the call, or correct the channel description. For floats from "
             "0 to 1, use cudaReadModeNormalizedFloat.")},
        {"texture.outside-surface",
         QT_TRANSLATE_NOOP("Message",
                           "This uses byte %1 of row %2 in slice %3 of a surface, which has %4 "
                           "bytes in a row, %5 rows and %6 slices. A GPU stops the kernel. Add a "
                           "guard, or pass cudaBoundaryModeZero.")},
        {"texture.surface-misaligned",
         QT_TRANSLATE_NOOP(
             "Message",
             "A surface's x counts bytes. This gives %1 an x of %2, which is not a multiple of %3, "
             "so a GPU stops the kernel. Multiply the column by %3.")},
        {"texture.bad-channels",
         QT_TRANSLATE_NOOP("Message",
                           "CUDA refuses channels of %1, %2, %3 and %4 bits. A texel has 1, 2 or 4 "
                           "equal channels of 8, 16 or 32 bits, and a float has at least 16. Use "
                           "cudaCreateChannelDesc<T>(), with float4 in place of float3, and int2 "
                           "in place of double.")},
        {"texture.bad-extent",
         QT_TRANSLATE_NOOP(
             "Message",
             "CUDA refuses an array of %1 x %2 x %3 with these flags. The width must not be 0, a "
             "layered array has its layers as the depth, and a cubemap is square with 6 faces.")},
        {"texture.too-large",
         QT_TRANSLATE_NOOP("Message",
                           "This asks for %1 texels along one axis, and CUDA allows at most %2 for "
                           "this type of texture. The size counts texels, not bytes. For a long "
                           "list, use cudaResourceTypeLinear and tex1Dfetch.")},
        {"texture.no-texels",
         QT_TRANSLATE_NOOP(
             "Message",
             "This texture has no texels, so it cannot give your data. Set sizeInBytes for linear "
             "memory, or width and height for pitched memory.")},
        {"texture.bad-pitch",
         QT_TRANSLATE_NOOP(
             "Message",
             "This texture has a pitchInBytes of %1. It must be a multiple of %2, and at least the "
             "%3 bytes of a row. Allocate the memory with cudaMallocPitch, and use the pitch that "
             "it gives. The width counts texels.")},
        {"texture.not-on-device",
         QT_TRANSLATE_NOOP("Message",
                           "This texture's devPtr is not in device memory. Give it memory from "
                           "cudaMalloc or cudaMallocPitch that has not been freed.")},
        {"texture.size-in-texels",
         QT_TRANSLATE_NOOP(
             "Message",
             "sizeInBytes is %1, which is the number of texels in this memory. A read past that "
             "many bytes gives 0. To use all of the memory, give %2.")},
        {"texture.unsupported-field",
         QT_TRANSLATE_NOOP(
             "Message",
             "The field %1 of this cudaTextureDesc is not 0, and the simulator does not support "
             "it. If you did not set it, clear the struct first: add = {} to its declaration.")},
        {"texture.misaligned",
         QT_TRANSLATE_NOOP("Message",
                           "This texture starts at byte %1 of %2, and CUDA allows only a multiple "
                           "of %3. Start it at the beginning of the allocation, and add the offset "
                           "to the index in the kernel.")},
        {"texture.narrow-pitch",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 is given a pitch of %2 bytes, but a row takes %3, so it does nothing. The pitch "
             "counts bytes, and with a CUDA array the width counts texels.")},
        {"texture.bad-read-mode",
         QT_TRANSLATE_NOOP("Message",
                           "cudaReadModeNormalizedFloat is only for integers of 8 or 16 bits, and "
                           "these texels are of %1. Use cudaReadModeElementType.")},
        {"texture.bad-filter",
         QT_TRANSLATE_NOOP("Message",
                           "cudaFilterModeLinear needs a texture that gives floats, and this one "
                           "gives %1. Use cudaFilterModePoint, or for integers of 8 or 16 bits set "
                           "the readMode to cudaReadModeNormalizedFloat.")},
        {"texture.surface-needs-array",
         QT_TRANSLATE_NOOP("Message",
                           "A surface needs a CUDA array. Make one with cudaMallocArray, and set "
                           "the resType to cudaResourceTypeArray.")},
        {"texture.copy-kind-to",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 copies to a CUDA array, which is on the device, so CUDA refuses this direction. "
             "Use cudaMemcpyHostToDevice or cudaMemcpyDeviceToDevice.")},
        {"texture.copy-kind-from",
         QT_TRANSLATE_NOOP(
             "Message",
             "%1 copies from a CUDA array, which is on the device, so CUDA refuses this direction. "
             "Use cudaMemcpyDeviceToHost or cudaMemcpyDeviceToDevice.")},
        {"texture.copy-overruns",
         QT_TRANSLATE_NOOP("Message",
                           "%1 reaches %2 bytes x %3 rows x %4 slices into a CUDA array of %5 "
                           "bytes x %6 rows x %7 slices, so it does nothing. For an array, the "
                           "width counts texels in cudaMemcpy3D, and bytes in the other copies.")},
    });
    return all;
}

}  // namespace gridlens
