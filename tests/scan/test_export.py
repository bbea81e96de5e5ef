"""`cuda-medic scan FILE`."""

import json

import pytest
from cuda_medic.cli import app
from cuda_medic.diagnosis import Config, diagnose
from cuda_medic.diagnosis.config import parse_config
from cuda_medic.diagnosis.library import built_in
from cuda_medic.scan import workers
from cuda_medic.scan.export import read_export
from cuda_medic.scan.replay import Replayer
from cuda_medic.triage.marker import Marker, with_marker
from typer.testing import CliRunner

from tests.fake_github import shapes
from tests.scan.exports import OUT_OF_MEMORY, TWO_DEVICES, UNKNOWN, comment, issue, scan, scan_export


@pytest.fixture
def config(tmp_path):
    def write(text):
        (tmp_path / "cuda-medic.yml").write_text(text, "utf-8")
        return "--config", tmp_path / "cuda-medic.yml"

    return write


def posted(result):
    return [(each["issue"], each["signature"]) for each in result["comments"]]


def test_old_and_closed_issues_get_the_comment_of_the_day_they_were_opened():
    result = scan_export(
        [
            issue(1, OUT_OF_MEMORY, comment("Lower it.", "keeper", "OWNER"), comment("Thanks, that solved it!")),
            issue(2, "How do I cite this?"),
            issue(3, None, title=OUT_OF_MEMORY, author=None),
            issue(4, TWO_DEVICES),
            issue(5, OUT_OF_MEMORY, author={"login": "app/nightly", "is_bot": True}),
        ]
    )
    assert (result["issues"], result["answered"], result["gaps"]) == (5, 3, [])
    assert list(result["errors"].items()) == [("out-of-memory", 2), ("device-mismatch", 1)]
    assert result["comments"][-1]["comment"] == diagnose(OUT_OF_MEMORY, title="It stops").comment


def test_later_errors_of_the_reporter_are_answered_and_nobody_elses():
    result = scan_export(
        [
            issue(3, OUT_OF_MEMORY, comment(f"Now I get\n{TWO_DEVICES}")),
            issue(2, "It fails.", comment("Log, please?", "keeper", "OWNER"), comment(OUT_OF_MEMORY)),
            issue(1, "It fails.", comment(OUT_OF_MEMORY, "passer-by"), comment(f"> {OUT_OF_MEMORY}\n\nNot mine.")),
        ]
    )
    assert posted(result) == [(3, "out-of-memory"), (3, "device-mismatch"), (2, "out-of-memory")]


def test_a_note_about_an_update_is_listed_and_not_counted_as_a_cause():
    result = scan_export([issue(1, OUT_OF_MEMORY, comment("batch size is 1"))])
    answer, note = result["comments"]
    assert note["playbook"] is None and "I have updated" in note["comment"]
    assert result["causes"] == {answer["playbook"]: 1}


def test_an_error_that_a_reply_explains_needs_no_draft():
    vague = "RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED"
    result = scan_export([issue(2, vague), issue(1, vague, comment("I use an RTX 5090 with torch 2.4.1+cu121"))])
    assert [group["issues"] for group in result["catch_all"]] == [[2]]


def test_the_quick_test_for_errors_passes_over_no_playbooks_example():
    examples = [example for playbook in built_in().playbooks.values() for example in playbook.examples.match]
    result = scan_export([issue(number, example, title="") for number, example in enumerate(examples, start=1)])
    assert [each["playbook"] for each in result["comments"]][::-1] == [diagnose(each).playbook for each in examples]


def test_a_config_is_tried_on_history_and_what_it_holds_back_is_named(config):
    issues = [issue(3, OUT_OF_MEMORY), issue(2, OUT_OF_MEMORY, labels=[{"name": "RFC"}]), issue(1, UNKNOWN)]
    chosen = config("catch_all: false\nignore: {labels: rfc}\nhints: {batch_size: {flag: --per_gpu}}\ndisable: [typo]")
    result = scan_export(issues, *chosen)
    assert posted(result) == [(3, "out-of-memory")]
    assert "--per_gpu" in result["comments"][0]["comment"]
    assert [group["issues"] for group in result["catch_all"]] == [[1]]
    assert "cuda-medic.yml:4: unknown playbook" in result["gaps"][0]
    summary = scan("-", *chosen, input=json.dumps(issues)).stdout
    assert "1 more with an error would get no comment: it has an ignored label." in summary
    assert "1 more with an error would get no comment: only the catch-all matched." in summary


def test_maintainers_are_known_by_their_association(config):
    issues = [issue(2, OUT_OF_MEMORY, comment("Mine.", association="MEMBER")), issue(1, OUT_OF_MEMORY)]
    assert posted(scan_export(issues, *config("ignore: {maintainers: true}"))) == [(1, "out-of-memory")]


def test_thumbs_are_counted_by_playbook_on_the_bots_own_comments_only():
    memory, unknown = (with_marker(diagnose(text).comment, Marker()) for text in (OUT_OF_MEMORY, UNKNOWN))
    quoted = "\n".join(f"> {line}" for line in memory.splitlines())
    result = scan_export(
        [
            issue(1, OUT_OF_MEMORY, comment(memory, "medic", THUMBS_UP=2, HEART=7), comment(quoted, THUMBS_UP=50)),
            issue(2, OUT_OF_MEMORY, comment(memory, "medic", THUMBS_UP=1, THUMBS_DOWN=1)),
            issue(3, UNKNOWN, comment(unknown, "medic", THUMBS_DOWN=4), comment(f"See:\n{memory}", THUMBS_DOWN=50)),
        ]
    )
    assert [tuple(each.values()) for each in result["feedback"]] == [
        ("other-cuda-error", 1, 0, 4),
        (diagnose(OUT_OF_MEMORY).playbook, 2, 3, 1),
    ]
    assert result["answered"] == 3


def test_each_draft_passes_check_and_takes_over_its_group_when_pasted(config):
    lines = [
        UNKNOWN,
        f"torch.AcceleratorError: {UNKNOWN.partition(': ')[2]}. CUDA kernel errors might be asynchronously reported",
        "RuntimeError: cuda runtime error (217) : peer access is not supported at /home/ada/src/THCGeneral.cpp:54",
        "RuntimeError: cuda runtime error (217) : peer access is not supported at /opt/conda/THCTensorCopy.cu:102",
        "RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasSgemm( handle, opa, m, n)`",
        "RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasGemmEx(handle)`",
        "RuntimeError: CUDA error: mapped resource 17 [a+b]* is already {{ x }} in 'use' by hf_" + "a1" * 12,
    ]
    issues = [issue(number, line) for number, line in enumerate([*lines, OUT_OF_MEMORY], start=1)]
    groups = scan_export(issues)["catch_all"]
    assert [group["issues"] for group in groups] == [[6, 5], [4, 3], [2, 1], [7]]
    assert "hf_a1" not in json.dumps(groups) and "ada" not in json.dumps(groups)

    pasted = config("playbooks:\n" + "".join(group["draft"].removeprefix("playbooks:\n") for group in groups))
    checked = CliRunner().invoke(app, ["check", str(pasted[1])])
    assert checked.exit_code == 0, checked.output
    after = scan_export(issues, *pasted)
    assert (after["catch_all"], sorted(after["causes"].values())) == ([], [1, 1, 2, 2, 2])


def test_several_processes_give_what_one_does(monkeypatch):
    monkeypatch.setattr(workers, "_cores", lambda: 2)
    monkeypatch.setattr(workers, "_THREADS_WORTH_A_PROCESS", 1)
    own = parse_config("cuda-medic.yml", "playbooks: [{id: own, match: 'make failed', summary: Run make.}]")
    texts = [OUT_OF_MEMORY, "A question", "OSError: make failed", UNKNOWN] * 30
    threads = read_export(json.dumps([issue(number, text) for number, text in enumerate(texts, start=1)])).threads
    expected = list(map(Replayer(own).replay, threads))
    assert list(workers.replay_all(threads, own)) == expected != list(map(Replayer(Config()).replay, threads))


def test_the_rest_apis_pages_and_lines_of_json_are_read_too(repository, tmp_path):
    issues = [shapes.issue(repository.open_issue("Stops", OUT_OF_MEMORY, is_pull_request=n == 0)) for n in range(4)]
    file = tmp_path / "issues.json"
    for text in (json.dumps(issues[:2]) + json.dumps(issues[2:]), "\r\n".join(map(json.dumps, issues))):
        file.write_text(text, "utf-16")  # As PowerShell redirects.
        assert posted(json.loads(scan(file, "--json", "--limit", 2).stdout)) == [(n, "out-of-memory") for n in (4, 3)]
        assert json.loads(scan(file, "--json").stdout)["issues"] == 3


def test_what_an_export_lacks_is_named_and_the_rest_is_scanned():
    result = scan_export([{"body": OUT_OF_MEMORY}, {"body": 5}, "text"])
    assert posted(result) == [(1, "out-of-memory")]
    assert "entry 2: body: Input should be a valid string; entry 3: it is no object" in result["gaps"][0]
    assert "no `number`" in result["gaps"][1] and "Without `comments`" in result["gaps"][2]
    assert scan_export([])["issues"] == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "it is empty"),
        ('[{"body": "cut', "it is not JSON"),
        ("[" * 100_000, "it is not JSON"),
        ('[{"number": 1, "title": "Stops"}]', "it has no `body`): export with `gh issue list"),
    ],
    ids=["empty", "cut", "nested", "no body"],
)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(text, message):
    result = scan("-", input=text)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_broken_config_or_an_impossible_report_stops_it_and_overwrites_nothing(config, tmp_path):
    export = tmp_path / "issues.json"
    export.write_text("[]")
    for arguments, message in (
        (config("mode: auto\nmoed: off"), "cuda-medic.yml:2: unknown key 'moed'"),
        (("--html", tmp_path / "missing" / "report.html"), "cannot write"),
        (("--html", tmp_path), "cannot write"),
        (("--html", export), "would overwrite"),
    ):
        result = scan(export, *arguments)
        assert (result.exit_code, result.stdout) == (2, "")
        assert message in result.stderr
    assert export.read_text() == "[]"
    assert "no such file" in scan("exports/issues.json").stderr


def test_the_summary_shows_counts_and_keeps_an_issues_text_from_the_terminal():
    issues = [
        issue(1, OUT_OF_MEMORY),
        issue(2, OUT_OF_MEMORY),
        issue(3, f"{UNKNOWN} [red]x[/red] \x1b]0;y\x07 :smile:"),
    ]
    output = scan("-", input=json.dumps(issues), env={"COLUMNS": "200"}).stdout
    assert "the bot would answer 3 of 3 issues" in output
    assert f"2  out-of-memory     {'█' * 24}" in output and f"1  other-cuda-error  {'█' * 12} " in output
    assert "[red]x[/red]" in output and ":smile:" in output and "\x1b" not in output
