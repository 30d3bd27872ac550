"""GridLens from pip: the command, and `%load_ext gridlens` for notebooks."""

import os
import sys
from importlib import metadata
from pathlib import Path
from typing import Any

PROGRAM = str(Path(__file__).parent / "program" / "bin" / "gridlens")


def environment() -> dict[str, str]:
    """Names NVIDIA's wheels as the toolkit, unless the user has named another."""
    toolkit = metadata.distribution("nvidia-cuda-nvcc").locate_file("nvidia/cu13")
    return {"CUDAToolkit_ROOT": str(toolkit), **os.environ}


def main() -> None:
    os.execve(PROGRAM, [PROGRAM, *sys.argv[1:]], environment())


def load_ipython_extension(shell: Any) -> None:
    from gridlens.notebook import run_cell

    shell.register_magic_function(run_cell, "cell", "gridlens")
