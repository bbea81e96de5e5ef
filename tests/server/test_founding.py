"""The main job from end to end: a signed delivery to the real process, and the right comment on GitHub."""

import re
from pathlib import Path

import pytest
import yaml

CORPUS = Path(__file__).parents[1] / "corpus" / "founding.yaml"
REPORTS = {case["id"]: case for case in yaml.safe_load_all(CORPUS.read_text(encoding="utf-8"))}

FIRST_FIX = r"\n1\. .*"
QUESTION = r"reply with[\s\S]*"

# For each report: patterns that the comment's visible text must hold, and patterns that it must not.
EXPECTED = {
    "founding-pinned-memory-on-wsl": ([FIRST_FIX + "pin_memory=False", "WSL"], ["device-side assert"]),
    "founding-cpu-tensor-cuda-weight": ([FIRST_FIX + r"\.to\(device\)", QUESTION + r"args\.gpu"], []),
    "founding-oom-on-a-free-gpu": ([FIRST_FIX + "batch size", QUESTION + "batch size"], ["other process"]),
    "founding-illegal-access-after-custom-op": (
        ["CUDA_LAUNCH_BLOCKING=1", r"Python 3\.8.*Python 3\.9", "custom", "rebuild", "label"],
        [r"12\.3"],
    ),
    "founding-must-be-cuda-device": ([r"is_available\(\)", r"\.to\(device\)", QUESTION + r"args\.gpu"], []),
    "founding-caffe-oom": ([FIRST_FIX + "batch size 64.*32"], [QUESTION + "batch size", "torch"]),
}


@pytest.mark.parametrize("name", REPORTS)
def test_a_founding_report_gets_its_answer(shared_server, shared_github, name):
    report = REPORTS[name]
    issue = shared_github.add_repository().open_issue(report["title"], report["body"])

    shared_server.result_of(shared_server.announce(issue))

    [comment] = issue.comments
    assert comment.user == shared_github.bot
    assert f"<!-- cuda-medic v1 error={report['expect']['signature'][0]} " in comment.body
    visible = comment.body.partition("<details>")[0]
    wanted, unwanted = EXPECTED[name]
    assert [pattern for pattern in wanted if not re.search(pattern, visible, re.IGNORECASE)] == [], visible
    assert [pattern for pattern in unwanted if re.search(pattern, visible, re.IGNORECASE)] == [], visible
    assert [reaction.content for reaction in issue.reactions] == ["eyes"]
