"""Usage: tidy.py BUILD_DIR FILES. Runs clang-tidy on the files, a folder at a time.

Nearly all of clang-tidy's time goes on the standard, Qt and GoogleTest headers. So the files of a
folder that share their compiler flags are checked as one unit, which reads those headers once.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

Flags = tuple[str, ...]

CONFIG = Path(__file__).resolve().parents[2] / ".clang-tidy"
PRECOMPILED = re.compile(r'-include ("[^"]*|\S*)cmake_pch\.hxx"?')
INCLUDED = re.compile(r'^#include "(.*)"$', re.MULTILINE)


def flags_of(entry: dict[str, str]) -> Flags:
    """The compile command without the compiler, its input, its output and precompiled headers."""
    words = shlex.split(PRECOMPILED.sub("", entry["command"]))
    own = [
        word for word in words[1 : words.index("-o")] if not word.startswith(("-Werror", "-Wa,"))
    ]
    if "mingw" not in words[0]:
        return tuple(own)
    # clang does not find the headers of Debian's MinGW by itself.
    library = next(Path("/usr/lib/gcc/x86_64-w64-mingw32").glob("*-posix/include/c++"))
    headers = [f"-isystem{folder}" for folder in (library, library / "x86_64-w64-mingw32")]
    return ("--target=x86_64-w64-mingw32", *headers, *own)


def sources_of(entry: dict[str, str]) -> list[str]:
    """The files that a compile command covers: its own, or those of a folder's one unit."""
    file = Path(entry["file"])
    return INCLUDED.findall(file.read_text("utf-8")) if "Unity" in file.parts else [str(file)]


def run_tidy(files: list[str], flags: Flags) -> subprocess.CompletedProcess[str]:
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", encoding="utf-8") as unit:
        unit.writelines(f'#include "{file}"\n' for file in files)
        unit.flush()
        command = [
            "clang-tidy-19",
            "--quiet",
            f"--config-file={CONFIG}",
            unit.name,
            "--",
            *flags,
            "-Wno-unknown-warning-option",
            "-ferror-limit=0",
            "-fno-caret-diagnostics",
        ]
        return subprocess.run(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def check(files: list[str], flags: Flags) -> str:
    """Returns what clang-tidy has against the files; nothing when they pass."""
    result = run_tidy(files, flags)
    if result.returncode == 0:
        return ""
    return result.stdout or f"clang-tidy ended with status {result.returncode} on {files}\n"


def main(build: str, *names: str) -> int:
    entries = json.loads((Path(build) / "compile_commands.json").read_text(encoding="utf-8"))
    flags = {
        os.path.realpath(file): flags_of(entry)
        for entry in entries
        for file in sources_of(entry)
        if file.endswith(".cpp")
    }

    units = defaultdict(list)
    for file in sorted(os.path.realpath(name) for name in names):
        if file not in flags:
            sys.exit(f"{file} is in no target of the build in {build}")
        # A catalogue kernel's folder holds one small file, so all of them make one unit.
        folder = Path(file).relative_to(CONFIG.parent).parent
        unit = "kernels" if "kernels" in folder.parts[:1] else folder
        # The families of instructions are compiled apart, so their private names may repeat.
        units[file if folder.name == "instructions" else unit, flags[file]].append(file)

    passed = True
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        jobs = [pool.submit(check, files, key[1]) for key, files in units.items()]
        for job in jobs:
            print(job.result(), end="", flush=True)
            passed = passed and not job.result()
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
