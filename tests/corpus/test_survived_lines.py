"""Lines that look like CUDA errors, and that turn up in the logs and code of reports about something else."""

import pytest
from cuda_medic.diagnosis import diagnose

from tests.corpus.scoring import CORPUS

LINES = (CORPUS / "survived-lines.txt").read_text("utf-8").splitlines()
START = "\n".join(f"loading shard {number}" for number in range(12))
KEY_ERROR = "Traceback (most recent call last):\n  File \"run.py\", line 3, in <module>\nKeyError: 'rope_type'"


def answers(title, ending):
    reports = {line: f"This is my log.\n```\n{START}\n{line}\n{ending}\n```\nHow can I fix it?" for line in LINES}
    return {line: diagnose(body, title=title).signature for line, body in reports.items()}


@pytest.mark.parametrize(
    ("title", "ending"),
    [
        ("[Bug]: the model fails to load", KEY_ERROR),
        ("Error when running on a GPU with CUDA 12", KEY_ERROR),
        ("[Bug]: the output is garbled on 2 GPUs", "request finished"),
        ("Replies ignore the system prompt", "request finished"),
    ],
)
def test_they_get_no_answer(title, ending):
    assert {line: signature for line, signature in answers(title, ending).items() if signature} == {}


def test_they_do_not_hide_a_real_error():
    found = answers(
        "It stops", "RuntimeError: Expected all tensors to be on the same device, but found cuda:0 and cpu!"
    )
    assert {line: signature for line, signature in found.items() if signature != "device-mismatch"} == {}
