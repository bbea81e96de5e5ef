import time

import pytest

from tests.fake_github import Account, Fault
from tests.triage.stage import DAY, GUEST, MAINTAINER, OOM

MODEL = "class Net:\n    def forward(self, low):\n        merged = self.up(low)\n"
FORK = "RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, use 'spawn'"


@pytest.mark.parametrize(
    ("files", "frame", "linked"),
    [
        ({"train/model.py": MODEL, "other/model.py": MODEL}, "/home/kay/project/train/model.py", "train/model.py"),
        ({"a b/(m).py": MODEL}, "C:\\work\\a b\\(m).py", "a%20b/%28m%29.py"),
        ({"tools/model.py": MODEL}, "model.py", "tools/model.py"),
        ({"src/net/model.py": MODEL}, "/env/site-packages/net/model.py", "src/net/model.py"),
        ({"model.py": MODEL}, "/env/site-packages/torch/model.py", None),
        ({"train/model.py": "\n" + MODEL}, "/home/kay/project/train/model.py", None),
        ({"train/other.py": MODEL}, "/home/kay/project/train/model.py", None),
        ({"a/model.py": MODEL, "b/model.py": MODEL}, "model.py", None),
    ],
)
async def test_a_frame_is_linked_if_it_is_ours_and_unchanged(stage, repository, files, frame, linked):
    commit = repository.commit(files)
    await stage.open(OOM.replace("/home/kay/project/train/model.py", frame))
    link = f":3`](https://github.example/lab/project-1/blob/{commit.sha}/{linked}#L3)"
    assert link in stage.texts[0] if linked else "/blob/" not in stage.texts[0]


async def test_a_fix_that_names_the_place_carries_the_link(stage, repository):
    repository.commit(
        {"train/model.py": MODEL, ".github/cuda-medic.yml": "add_fixes: {oom-shortage: 'See {{ place }}.'}"}
    )
    await stage.open()
    assert "1. See [`train/model.py:3`](" in stage.texts[0] and stage.texts[0].count("/blob/") == 1


async def test_supported_goes_before_the_requirements(stage, repository):
    repository.commit({"requirements.txt": "numpy\ntorch==0.3.1\n"})
    await stage.open(f"pytorch 0.4.1\n{OOM}")
    assert "This project pins torch 0.3.1; you have 0.4.1." in stage.texts[0]
    stage.configure("supported: {torch: '>=0.4', python: '>=3.8'}")
    await stage.open(f"pytorch 0.4.1, python 3.6\n{OOM}")
    assert "This project needs Python `>=3.8`; you have 3.6." in stage.texts[0] and "pins" not in stage.texts[0]


async def test_the_answer_does_not_wait_for_files_that_fail(stage, github):
    github.inject(Fault("GET", "/commits", times=9))
    await stage.open()
    assert len(stage.comments) == 1


def earlier(repository, body, answered_by=None, **details):
    issue = repository.open_issue("Help", body, **{"user": Account("another"), **details})
    if answered_by:
        issue.add_comment("Use spawn.", answered_by)
    return issue


async def test_earlier_issues_with_the_same_cause_are_linked_after_the_answer(stage, github, repository):
    earlier(repository, FORK)
    earlier(repository, FORK, GUEST, state="closed")
    earlier(repository, f"How do I avoid this? {FORK[14:]}".replace("Cannot", "cannot not"), MAINTAINER, state="closed")
    for _ in range(3):
        earlier(repository, FORK, MAINTAINER, state="closed")
    await stage.open(FORK)
    assert "The same cause came up in #4 and #5." in stage.texts[0]
    assert "#4" not in github.calls("POST", "/comments")[0].request["body"]
    await stage.say("I have an RTX 3090")
    assert "RTX 3090" in stage.texts[0] and "#4 and #5" in stage.texts[0]
    assert len(github.calls("GET", "/search/issues")) == 1


@pytest.mark.parametrize(("days", "version", "links"), [(1, "2.9.0", (1,)), (30, "2.9.0", ()), (1, "2.1.0", ())])
async def test_an_open_issue_counts_if_it_is_recent_and_on_the_same_release(stage, repository, days, version, links):
    earlier(repository, f"torch {version}\n{FORK}", created_at=time.time() - days * DAY)
    await stage.open(f"torch 2.9.0\n{FORK}")
    assert stage.markers[0].earlier == links


async def test_also_out_of_memory_is_not_the_same_cause(stage, repository):
    earlier(repository, OOM, MAINTAINER, state="closed")
    await stage.open()
    assert stage.markers[0].earlier == ()


@pytest.mark.parametrize("fault", [{"status": 503}, {"status": 403, "headers": {"Retry-After": "60"}}, {"status": 422}])
async def test_a_failing_search_costs_only_the_links(stage, github, repository, fault):
    earlier(repository, FORK, MAINTAINER, state="closed")
    injected = github.inject(Fault("GET", "/search/issues", **fault))
    assert (await stage.open(FORK)).startswith("diagnosed")
    assert injected.reached.is_set() and stage.markers[0].earlier == ()


async def test_a_reporters_words_cannot_steer_the_search(stage, github):
    stage.configure("playbooks: [{id: a, match: boom, summary: Boom.}]")
    await stage.open(f'ValueError: boom" OR repo:x/y is:pr hf_{"a" * 30}')
    assert github.calls("GET", "/search/issues")[0].query["q"] == 'repo:lab/project-1 is:issue "boom" "or" "is" "pr"'
