"""Usage: join_recording.py RECORDING RESULTS...

Joins the results files of one machine into a recording. Where two have the same point, the first
stands. Every sample is kept, to four digits.
"""

import json
import sys
from pathlib import Path


def compact(value: object) -> object:
    if isinstance(value, float):
        return float(f"{value:.4g}")
    if isinstance(value, list):
        return [compact(item) for item in value]
    if isinstance(value, dict):
        return {key: compact(item) for key, item in value.items() if item is not None}
    return value


def text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def main(recording: str, *parts: str) -> None:
    runs = [json.loads(Path(part).read_text(encoding="utf-8")) for part in parts]
    points: dict[str, str] = {}
    for run in runs:
        for point in run.pop("points"):
            key = text([point.get(name) for name in ("kernel", "timer", "size", "block")])
            points.setdefault(key, text(compact(point)))
    head = {**runs[0], "origin": "recorded"}
    lines = "".join(f"{text(key)}: {text(value)},\n" for key, value in head.items())
    body = ",\n".join(points.values())
    Path(recording).write_text(f'{{\n{lines}"points": [\n{body}\n]\n}}\n', encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
