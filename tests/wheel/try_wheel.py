"""Usage: try_wheel.py WHEEL TOOLKIT. Unpacks the wheel, and runs notebook cells through it."""

import contextlib
import io
import os
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path
from unittest import mock

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

SCALE = """__global__ void scale(const float* in, float* out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) out[i] = 2 * in[i];
}
"""
RACE = "__global__ void race(int* a) { a[0] = threadIdx.x; }\n"
PROGRAM = '#include <cstdio>\nint main() { puts("hello"); }\n'


def shown(shell, line, cell):
    """The cell's text, and how many pictures it has."""
    with mock.patch.object(shell.display_pub, "publish") as publish:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            shell.run_cell_magic("gridlens", line, cell)
    pictures = sum("image/png" in call.kwargs["data"] for call in publish.call_args_list)
    return printed.getvalue(), pictures


with tempfile.TemporaryDirectory() as folder:
    subprocess.run([sys.executable, "-m", "wheel", "unpack", "-d", folder, sys.argv[1]], check=True)
    site = next(Path(folder).iterdir())
    for program in (site / "gridlens/program/bin").iterdir():
        program.chmod(0o755)  # Unlike pip, `wheel unpack` drops the modes.
    # This machine's toolkit stands in for NVIDIA's wheels.
    (site / "nvidia").mkdir()
    (site / "nvidia/cu13").symlink_to(Path(sys.argv[2]).resolve())
    (site / "nvidia_cuda_nvcc-0.dist-info").mkdir()
    sys.path.insert(0, str(site))
    os.environ.update(IPYTHONDIR=folder, XDG_CACHE_HOME=folder)
    assert "nvidia-cuda-nvrtc==13.2.86" in metadata.requires("gridlens")

    shell = InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    shell.display_formatter.active_types = ["text/plain", "image/png"]
    shell.run_line_magic("load_ext", "gridlens")
    for line, cell, text, pictures in [
        ("", SCALE, "No findings.", 1),
        ("--kernel race", SCALE + RACE, "write-conflict, line 6", 1),
        ("", SCALE.replace("2 *", "two *"), '"two" is undefined', 0),
        ("estimate --gpu t4", SCALE, "Estimated for the T4", 0),
        ("chart --sizes 1000,2000", SCALE, "", 1),
        ("", PROGRAM, "hello", 0),
    ]:
        result = shown(shell, line, cell)
        assert text in result[0] and result[1] == pictures, (line, result)
