"""The %%gridlens cell."""

import re
import shlex
import subprocess
import tempfile
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from gridlens import PROGRAM, environment

BAD_USAGE = 2


@dataclass
class Picture:
    png: bytes

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        return self.png, {"width": 900}


def run(words: list[str], folder: str, quiet: bool = False) -> int:
    """Prints what the command prints. A quiet one prints only if it is refused."""
    with subprocess.Popen(
        [PROGRAM, *words],
        env=environment(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        held = ""
        try:
            for line in process.stdout or []:
                held += line.replace(folder + "/", "")
                if not quiet:
                    print(held, end="", flush=True)
                    held = ""
        except KeyboardInterrupt:
            process.terminate()
            raise
    if process.returncode >= BAD_USAGE:
        print(held, end="")
    return process.returncode


def option_in(words: list[str], name: str) -> list[str]:
    """The option and its value, if it is there."""
    return words[words.index(name) :][:2] if name in words else []


def run_cell(line: str, cell: str) -> None:
    """%%gridlens [COMMAND] [--kernel NAME] [OPTIONS]

    With no command, a kernel gets its findings and its map, and a whole program is run.
    `map` draws the map, and `chart` measures the kernel and draws its times. Any other
    command, such as `check`, `run`, `estimate`, `tune` or `exec`, prints what it prints.
    """
    words = shlex.split(line)
    command = words.pop(0) if words and not words[0].startswith("-") else ""
    kernel = option_in(words, "--kernel")
    if kernel:
        del words[words.index("--kernel") : words.index("--kernel") + 2]
    elif not command and re.search(r"\b(int|void)\s+main\s*\(", cell):
        command = "exec"
    with tempfile.TemporaryDirectory() as folder:
        file, picture, times = (f"{folder}/cell.{ending}" for ending in ("cu", "png", "json"))
        # The first line stands for %%gridlens, so that line numbers are the cell's.
        Path(file).write_text("\n" + cell, encoding="utf-8")
        source = ":".join([file, *kernel[1:]])
        if command == "chart":
            if run(["bench", source, "--out", times, *words], folder, quiet=True) < BAD_USAGE:
                run(["chart", times, "--out", picture, *option_in(words, "--language")], folder)
        elif command == "map":
            run(["map", source, "--out", picture, *words], folder, quiet=True)
        elif run([command or "check", source, *words], folder) < BAD_USAGE and not command:
            run(["map", source, "--out", picture, *words], folder, quiet=True)
        if Path(picture).exists():
            import_module("IPython.display").display(Picture(Path(picture).read_bytes()))
