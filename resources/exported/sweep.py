"""Measures a sweep that GridLens exported. It needs Linux, Python 3 and NVIDIA's driver."""

import base64
import io
import json
import os
import secrets
import subprocess
import sys
import tarfile
import tempfile
import time
from typing import Any

RESULTS = "gridlens-results.json"


def ask(worker: str, request: str) -> tuple[list[dict[str, Any]], str]:
    """The worker's replies, and what it wrote to standard error."""
    ran = subprocess.run([worker], input=request + "\n", capture_output=True, encoding="utf-8")
    return [json.loads(line) for line in ran.stdout.splitlines()], ran.stderr


def measure(worker: str, step: dict[str, Any]) -> list[dict[str, Any]]:
    """A point for each timer of one launch. One that has no time says why."""
    replies, errors = ask(worker, step["request"])
    points = [reply for reply in replies if reply["type"] == "point"]
    ended = {"reason": {"id": "worker.killed", "arguments": ["?", errors]}, "blame": 3}
    refusal = next((reply for reply in replies if reply["type"] == "refusal"), ended)
    for blank in step["points"][len(points) :]:
        points.append({**blank, "whyNoTime": refusal["reason"], "blame": refusal["blame"]})
    return points


def run_sweep(packed_plan: str, packed_worker: str) -> None:
    plan = json.loads(base64.b64decode(packed_plan + "=="))
    with tempfile.TemporaryDirectory(dir=".") as folder:
        with tarfile.open(fileobj=io.BytesIO(base64.b64decode(packed_worker + "=="))) as archive:
            archive.extractall(folder)
        worker = os.path.join(folder, "gridlens-worker")
        replies, errors = ask(worker, plan["describe"])
        if not replies or replies[0]["whyNoGpu"]:
            sys.exit(f"{plan['texts']['no_gpu']} {replies[0]['whyNoGpu'] if replies else errors}")
        results = plan["results"]
        results["machine"] = replies[0]
        results["runId"] = secrets.token_hex(4)
        results["date"] = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        for number, step in enumerate(plan["steps"], 1):
            print(f"{number}/{len(plan['steps'])}: {step['name']}", flush=True)
            results["points"] += measure(worker, step)
            # Saved after each launch, so that a stop loses nothing.
            results["partial"] = number < len(plan["steps"])
            with open(RESULTS + ".part", "w", encoding="utf-8") as file:
                json.dump(results, file)
            os.replace(RESULTS + ".part", RESULTS)
    print(plan["texts"]["done"])
    if "google.colab" in sys.modules:
        __import__("google.colab.files").colab.files.download(RESULTS)
