import json
import subprocess
import sys
from pathlib import Path

import pytest
from cuda_medic.cli import app
from cuda_medic.cli.inputs import MAX_REPORT_BYTES
from typer.testing import CliRunner

SAMPLE = Path(__file__).parents[2] / "examples" / "out-of-memory.log"
OOM = "RuntimeError: CUDA out of memory."


def run(*arguments, stdin=None):
    return CliRunner().invoke(app, [str(argument) for argument in arguments], input=stdin)


def test_the_sample_log_gets_a_readable_answer():
    result = run("diagnose", SAMPLE)
    assert result.exit_code == 0
    assert "Lower batch size 64: try 32, then 16." in result.stdout
    assert "<details>" not in result.stdout


def test_no_finding_is_no_failure():
    result = run("diagnose", "-", stdin="KeyError: [/bold]")
    assert (result.exit_code, result.stdout.strip()) == (0, "The bot would not comment. No CUDA error is reported.")


@pytest.mark.parametrize("who", ["user", "author"])
def test_only_the_reporters_comments_add_to_an_issue(who):
    comments = [{who: {"login": "a"}, "body": "batch size 8"}, {who: {"login": "b"}, "body": "RTX 3090"}]
    issue = {"title": OOM, "body": None, who: {"login": "a"}, "comments": comments}
    facts = json.loads(run("diagnose", "-", "--json", stdin=json.dumps(issue)).stdout)["facts"]
    assert facts == {"framework": "torch", "batch_size": 8}


def test_a_log_that_is_json_is_read_as_a_log():
    assert json.loads(run("diagnose", "-", "--json", stdin=json.dumps({"message": OOM})).stdout)["respond"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file or directory"),
        (b" \n", "it is empty"),
        (b"\x7fELF" + bytes(range(256)), "it is a binary file, not text"),
        (b"x" * (MAX_REPORT_BYTES + 1), "it is larger than the limit of 25 MiB"),
    ],
    ids=["missing", "empty", "binary", "huge"],
)
def test_unusable_input_gets_one_line_and_exit_2(tmp_path, content, cause):
    file = tmp_path / "run.log"
    if content is not None:
        file.write_bytes(content)
    result = run("diagnose", file)
    assert (result.exit_code, result.stdout, result.stderr) == (2, "", f"cuda-medic: {file}: {cause}\n")


def test_a_bad_line_yields_an_error_in_its_place():
    good = json.dumps({"title": "a\u2028b", "body": OOM, "comments": 3}, ensure_ascii=False)
    result = run("diagnose", "-", "--jsonl", stdin="\n".join([good, "{oops", "", "[1]", '{"body": 5}', good]) + "\n")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == 0
    assert [line.get("respond") for line in lines] == [True, None, None, None, None, True]
    assert lines[4] == {"error": "`body` should be text"}


def test_a_config_is_applied_and_a_broken_one_refused(tmp_path):
    config = tmp_path / "c.yml"
    config.write_text("disable: [out-of-memory]")
    assert not json.loads(run("diagnose", SAMPLE, "--json", "--config", config).stdout)["respond"]
    config.write_text("disabel: []")
    result = run("diagnose", SAMPLE, "--config", config)
    assert (result.exit_code, result.stderr) == (
        2,
        f"cuda-medic: {config}:1: unknown key 'disabel'; did you mean 'disable'?\n",
    )


def test_diagnose_loads_no_server_github_or_database_code():
    command = [sys.executable, "-X", "importtime", "-c", "from cuda_medic.cli import app; app()", "diagnose", SAMPLE]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "cuda_medic.diagnosis" in imported
    assert [
        name for name in ("aiohttp", "gidgethub", "dbos", "sqlalchemy", "cuda_medic.github") if name in imported
    ] == []
