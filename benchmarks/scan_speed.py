"""Times `cuda-medic scan` on an export of 10,000 issues, beside `cuda-medic diagnose --jsonl` on the same issues.

python -m benchmarks.scan_speed
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.diagnosis_speed import CASES, log_of

ISSUES = 10_000
_COMMAND = [sys.executable, "-c", "from cuda_medic.cli import app; app()"]
_OTHER_TEXTS = (
    "Could you release the weights of the larger model? I would like to compare against table {n}.\n",
    "Traceback (most recent call last):\n  File \"train.py\", line {n}, in <module>\nKeyError: 'image_id'\n",
    "I trained with torch 2.1.0 on an RTX 3090, and my accuracy is {n} points under the paper's.\n",
)


def export(share_with_errors: float) -> list[dict[str, object]]:
    """Each issue has up to 4 KB of log, a stranger's comment, and one time in two a reply by the reporter."""
    chance = random.Random(1)
    reports = [case for case in CASES if case["expect"]["respond"]]
    issues: list[dict[str, object]] = []
    for number in range(ISSUES, 0, -1):
        other = {"title": "A question", "body": chance.choice(_OTHER_TEXTS).format(n=number)}
        text = chance.choice(reports) if chance.random() < share_with_errors else other
        comments = [{"author": {"login": "other"}, "body": "I see this too."}]
        comments += [{"author": {"login": "reporter"}, "body": "I use Python 3.10."}] * chance.randrange(2)
        body = log_of(chance.randrange(4096)) + text["body"]
        issues.append(
            {"number": number, "title": text["title"], "body": body, "author": {"login": "reporter"}}
            | {"comments": comments}
        )
    return issues


def timed(*arguments: str | Path) -> str:
    before, start = os.times(), time.perf_counter()
    subprocess.run([*_COMMAND, *arguments], stdout=subprocess.DEVNULL, check=True)
    after = os.times()
    processor = after.children_user + after.children_system - before.children_user - before.children_system
    return f"{time.perf_counter() - start:5.1f} s ({processor:.1f} s of processor time)"


def compare(share_with_errors: float, folder: Path) -> None:
    file = folder / "issues.jsonl"
    file.write_text("\n".join(map(json.dumps, export(share_with_errors))), "utf-8")
    print(f"{share_with_errors:.0%} with a CUDA error, {file.stat().st_size >> 20} MB, {os.cpu_count()} cores")
    print(f"  scan --html       {timed('scan', file, '--html', folder / 'report.html')}", flush=True)
    print(f"  diagnose --jsonl  {timed('diagnose', file, '--jsonl')}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for share in (0.1, 1.0):
            compare(share, Path(scratch))
