import pytest
from cuda_medic.github import GitHubError, Unavailable
from cuda_medic.triage import config_source

from tests.fake_github import Fault, shapes
from tests.triage.stage import LABELS, MAINTAINER, OOM, Stage

MAIN = ".github/cuda-medic.yml"
BOOM = "playbooks:\n- {id: boom, match: boom, summary: Our own., examples: {match: boom}}\n"


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({MAIN: "mode: off"}, "the mode is off"),
        ({".github/cuda-medic.yaml": b"\xef\xbb\xbf# Quiet\r\nmode: off\r\n"}, "the mode is off"),
        ({MAIN: "mode: command"}, "the mode is command"),
        ({MAIN: "ignore: {authors: Reporter}"}, "its author is ignored"),
        ({MAIN: "ignore: {labels: [RFC]}"}, "it has an ignored label"),
        ({MAIN: "ignore: {titles: '^it crash'}"}, "its title is ignored"),
        ({MAIN: "ignore: {maintainers: true}"}, "a maintainer opened it"),
        ({MAIN: "disable: out-of-memory"}, "no CUDA error to answer"),
        ({MAIN: "mod: auto"}, "the config is broken"),
        ({MAIN: "#" * 70_000}, "the config is broken"),
    ],
)
async def test_the_config_can_keep_it_quiet(stage, repository, files, reason):
    repository.commit(files)
    repository.roles["reporter"] = "admin"
    assert await stage.open(labels=["rfc"]) == reason
    assert stage.writes == []


async def test_mode_labels_only_labels(stage):
    stage.configure(f"mode: labels\n{LABELS}")
    await stage.open()
    assert (stage.issue.labels, stage.texts) == (["cuda"], [])


async def test_only_the_default_branch_counts_and_an_empty_file_is_fine(stage):
    stage.configure("")
    await stage.push({MAIN: "mode: off"}, branch="proposal")
    await stage.open()
    assert len(stage.comments) == 1


async def test_the_owners_config_is_the_fallback(stage, github, repository):
    github.add_repository("lab/.github", installation=repository.installation).commit({MAIN: "footer: From the owner."})
    await stage.push({".github/cuda-medic/own.yml": BOOM})
    await stage.open("ValueError: boom")
    assert "Our own." in stage.texts[0] and "From the owner." in stage.texts[0]
    stage.configure("")
    await stage.open()
    assert "From the owner." not in stage.texts[0]


async def test_playbooks_stay_in_their_repository(stage, github, repository):
    stage.configure(BOOM)
    other = Stage(github, github.add_repository(installation=repository.installation), stage.app)
    await stage.open("ValueError: boom")
    await other.open("ValueError: boom")
    assert (len(stage.comments), len(other.comments)) == (1, 0)


async def test_off_holds_at_once_on_a_replica_that_got_no_push(stage, github):
    stage.configure("mode: auto")
    await stage.open()
    assert github.calls("GET", "/contents/.github")[-1].status == 304
    stage.configure("mode: off")
    assert await stage.open() == "the mode is off"


async def test_a_cached_config_runs_out(stage, monkeypatch):
    stage.configure("mode: off")
    await stage.open()
    stage.configure("mode: auto")
    monkeypatch.setattr(config_source, "FRESH_SECONDS", 0)
    await stage.open()
    assert len(stage.comments) == 1


@pytest.mark.parametrize(
    "fault",
    [
        {"path_end": "/contents/.github"},
        {"path_end": "/contents/.github", "status": 403},
        {"path_end": "/contents/.github", "status": 200, "body": {"odd": 1}},
        {"path_end": MAIN, "status": 404},
    ],
)
async def test_a_failed_fetch_is_not_taken_for_no_config(stage, github, fault):
    stage.configure("mode: off")
    github.inject(Fault("GET", **fault))
    with pytest.raises(GitHubError):
        await stage.open()
    assert (await stage.deliver(*stage.events[-1]), stage.writes) == ("the mode is off", [])


async def test_diagnose_says_what_is_broken_and_where(stage):
    stage.configure("commands: anyone\nlabls: {}")
    await stage.open()
    await stage.command()
    assert f"`{MAIN}:2: unknown key 'labls'; did you mean 'labels'?`" in stage.texts[0]


async def test_a_broken_playbook_or_file_is_skipped(stage, repository):
    repository.commit(
        {MAIN: "playbooks: [{id: bad}]", ".github/cuda-medic/a.yml": "[", ".github/cuda-medic/b.yaml": BOOM}
    )
    await stage.open("ValueError: boom")
    await stage.command("/diagnose help")
    assert "Our own." in stage.texts[0]
    assert f"{MAIN}:1: 'summary' is missing" in stage.texts[1] and "cuda-medic/a.yml:" in stage.texts[1]


async def test_a_push_gets_one_check_run_with_each_wrong_line(stage, repository):
    await stage.push({"train.py": ""})
    await stage.push({MAIN: BOOM})
    await stage.push(
        {".github/cuda-medic/a.yml": BOOM.replace("boom", "bang", 2) + "- {id: c, mach: x, summary: C.}"}, "pr"
    )
    good, bad = repository.check_runs
    assert (good.conclusion, bad.conclusion, bad.head_sha) == ("success", "failure", repository.commits[-1].sha)
    assert sorted((each["path"], each["start_line"], each["message"]) for each in bad.annotations) == [
        (".github/cuda-medic/a.yml", 2, "this example should match bang, but it gets boom"),
        (".github/cuda-medic/a.yml", 3, "unknown key 'mach'; did you mean 'match'?"),
    ]


async def test_more_annotations_than_one_request_takes_all_arrive_once(stage, github, repository):
    github.inject(Fault("PATCH", ""))
    with pytest.raises(Unavailable):
        await stage.push({MAIN: "playbooks:\n" + "- {id: a}\n" * 70})
    await stage.send(*stage.events[-1])
    [run] = repository.check_runs
    assert [each["start_line"] for each in run.annotations] == list(range(2, 72))


async def test_a_workflows_push_lists_no_files_and_is_checked_anyway(stage, repository):
    payload = shapes.push_event(repository, repository.commit({MAIN: "mode: of"}), MAINTAINER)
    await stage.send("push", {**payload, "commits": [{"id": payload["after"]}]})
    assert repository.check_runs[0].annotations[0]["message"] == "unknown mode 'of'; did you mean 'off'?"


@pytest.mark.parametrize("config", [None, LABELS + "ignore: {maintainers: true}"])
async def test_the_api_budget_with_warm_caches(stage, github, repository, config):
    repository.commit({MAIN: config, "train/model.py": "\n\nmerged = self.up(low)", "requirements.txt": "torch==2.1"})
    stage.repeats = 0
    await stage.open()
    github.exchanges.clear()
    await stage.open("A typo")
    assert len(github.exchanges) == 1
    github.exchanges.clear()
    await stage.open(OOM)
    assert "/blob/" in stage.texts[0]
    assert github.exchanges.index(github.calls("POST", "/comments")[0]) + 1 <= 6
