#!/usr/bin/env python3
"""Prints one of this folder's tables with its counts measured afresh, on a GPU with nvcc and ncu.

    record_counters.py awkward.tsv awkward.cu
    record_counters.py requests.tsv
"""
import csv
import itertools
import pathlib
import re
import subprocess
import sys
import tempfile

BATCH = 256  # As in record_counters.cu.
GLOBAL = {
    f"global_{name}_{unit}": f"l1tex__t_{unit}_pipe_lsu_mem_global_op_{op}.sum"
    for name, op in (("load", "ld"), ("store", "st"))
    for unit in ("requests", "sectors")
}
SHARED = {
    "shared_wavefronts": "memory_l1_wavefronts_shared",
    "shared_wavefronts_ideal": "memory_l1_wavefronts_shared_ideal",
}


def run(*command, given=None):
    return subprocess.run(
        command, input=given, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def compile_for_gpu(*arguments):
    """By way of compute_75, like the kernels that GridLens runs."""
    capability = run("nvidia-smi", "-i", "0", "--query-gpu=compute_cap", "--format=csv,noheader")
    run(
        "nvcc",
        "-gencode",
        "arch=compute_75,code=sm_" + capability.strip().replace(".", ""),
        *arguments,
    )


def profile(work, launches, metrics, page):
    run(
        "ncu",
        "--clock-control",
        "none",
        "--cache-control",
        "none",
        "--metrics",
        ",".join(metrics),
        "-f",
        "-o",
        work / "report",
        work / "record",
        given="\n".join(launches),
    )
    return run("ncu", "-i", work / "report.ncu-rep", "--page", page, "--csv").splitlines()


def count_each_launch(work, launches, metrics):
    rows = list(csv.DictReader(profile(work, launches, metrics.values(), "raw")))[1:]  # Units.
    return [
        {name: int(float(row[metric].replace(",", ""))) for name, metric in metrics.items()}
        for row in rows
    ]


def record_kernels(work, rows, source):
    def numbers(text, axes):
        return " ".join((text.split("x") + ["1", "1"])[:axes])

    compile_for_gpu("-cubin", "-lineinfo", source, "-o", work / "kernels.cubin")
    launches = [
        f"kernel {work}/kernels.cubin {row['kernel']} {numbers(row['size'], 2)} "
        f"{numbers(row['grid'], 3)} {numbers(row['block'], 3)}"
        for row in rows
    ]
    for row, counts in zip(rows, count_each_launch(work, launches, GLOBAL | SHARED), strict=True):
        row.update(counts)


def record_global_requests(work, rows):
    launches = [f"global {row['op']} {row['bytes']} {row['lanes']}" for row in rows]
    for row, counts in zip(rows, count_each_launch(work, launches, GLOBAL), strict=True):
        row["cost"] = counts[f"global_{row['op']}_sectors"]


def record_shared_requests(work, rows):
    """One launch makes many requests, since these metrics come instruction by instruction."""
    groups = [list(group) for _, group in itertools.groupby(rows, lambda r: (r["op"], r["bytes"]))]
    launches = [
        f"shared {group[0]['op']} {group[0]['bytes']} "
        + " ".join([row["lanes"] for row in group] + ["-1"] * 32 * (BATCH - len(group)))
        for group in groups
    ]
    listing = csv.reader(profile(work, launches, ["inst_executed", *SHARED.values()], "source"))
    counts = [line[-2:] for line in listing if re.search(r"\b(LDS|STS|ATOMS)", line[1])]
    stride = len(counts) // len(groups)  # ncu may list a kernel twice.
    for number, group in enumerate(groups):
        for row, (cost, ideal) in zip(group, counts[number * stride :]):
            row.update(cost=cost, ideal=ideal)


def main(table, source=None):
    with open(table, newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    with tempfile.TemporaryDirectory() as folder:
        work = pathlib.Path(folder)
        compile_for_gpu(pathlib.Path(__file__).with_suffix(".cu"), "-o", work / "record")
        if source:
            record_kernels(work, rows, source)
        else:
            record_global_requests(work, [row for row in rows if row["memory"] == "global"])
            record_shared_requests(work, [row for row in rows if row["memory"] == "shared"])
    writer = csv.DictWriter(sys.stdout, rows[0].keys(), delimiter="\t", lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
