"""`cuda-medic scan OWNER/REPO`, against the fake GitHub."""

import json
import os
import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest
from cuda_medic.cli import app
from cuda_medic.github import history
from typer.testing import CliRunner

from tests.fake_github import ACTIONS_BOT, Account, Fault, shapes
from tests.scan.exports import OUT_OF_MEMORY, TWO_DEVICES, scan
from tests.server.serving import COMMAND, PATIENCE_SECONDS


@pytest.fixture
def access(github, repository, no_settings):
    token = github.issue_token(ACTIONS_BOT, repository.installation)
    return {"GITHUB_TOKEN": token, "CUDA_MEDIC_GITHUB_API_URL": github.url}


@pytest.fixture
def waits(monkeypatch, repository):
    """Each wait is noted and over at once, and the rate limit's hour with it."""
    waits = []

    async def sleep(seconds):
        waits.append(seconds)
        repository.installation.rate_reset = 0

    monkeypatch.setattr(history, "asyncio", SimpleNamespace(sleep=sleep))
    return waits


def fill(repository, count):
    """Each has an error, and a second one in a reply."""
    for number in range(count):
        issue = repository.open_issue("Stops", OUT_OF_MEMORY, state="closed", created_at=1e9 + number)
        issue.add_comment(f"Now this:\n{TWO_DEVICES}").created_at = 1e9 + number


def test_it_pages_through_limits_and_outages_and_only_reads(github, repository, access, waits):
    fill(repository, 230)
    repository.open_issue("Fix memory", OUT_OF_MEMORY, is_pull_request=True).add_comment(TWO_DEVICES)
    repository.installation.rate_remaining, repository.installation.rate_reset = 5, time.time() + 1800
    github.history.last_page_of_comments = 2
    github.inject(Fault("GET", "/issues/comments", 403, {"message": "secondary rate limit"}, {"Retry-After": "45"}))
    github.inject(Fault("GET", f"/repositories/{repository.id}/issues/comments", 502))

    result = scan(repository.full_name, "--json", env=access)
    found = json.loads(result.stdout)
    assert (result.exit_code, found["issues"], found["gaps"]) == (0, 230, [])
    assert found["errors"] == {"out-of-memory": 230, "device-mismatch": 230}
    assert waits[0] > 1000 and waits[1:] == [46, 1]
    assert "rate limit exceeded" in result.stderr
    assert [each.query.get("page") for each in github.calls("GET", "/issues") if each.status == 200] == [None, "2", "3"]
    assert {each.method for each in github.exchanges} == {"GET"}


def test_a_limit_spares_the_older_pages(github, repository, access):
    fill(repository, 230)
    found = json.loads(scan(repository.full_name, "--json", "--limit", 2, env=access).stdout)
    assert [each["issue"] for each in found["comments"]] == [230, 230, 229, 229]
    assert len(github.calls("GET", "/issues")) == len(github.calls("GET", "/issues/comments")) == 1


def test_it_shows_the_very_comment_that_the_bot_posts_and_counts_its_thumbs(repository, cuda_issue, access, tmp_path):
    repository.commit({".github/cuda-medic.yml": "footer: Ask in our chat, too."})
    (tmp_path / "event.json").write_text(json.dumps(shapes.issue_event(cuda_issue)))
    CliRunner().invoke(app, ["receive", "event.json", "--event", "issues"], env=access)
    [real] = cuda_issue.comments
    for login, reaction in (("a", "+1"), ("b", "+1"), ("c", "-1")):
        real.add_reaction(reaction, Account(login))
    real.body = f"Edited by a maintainer.\n{real.body}"

    found = json.loads(scan(repository.full_name, "--json", env=access).stdout)
    [shown] = found["comments"]
    assert "Ask in our chat" in shown["comment"] and shown["comment"] in real.body
    assert found["feedback"] == [{"playbook": shown["playbook"], "comments": 1, "thumbs_up": 2, "thumbs_down": 1}]


def test_a_given_config_stands_in_for_the_repositorys_broken_one(repository, cuda_issue, access, tmp_path):
    repository.commit({".github/cuda-medic.yml": "mode: sometimes"})
    broken = scan(repository.full_name, env=access)
    assert broken.exit_code == 2 and ".github/cuda-medic.yml:1:" in broken.stderr
    (tmp_path / "mine.yml").write_text("footer: Mine.")
    assert "Mine." in scan(repository.full_name, "--json", "--config", "mine.yml", env=access).stdout


def test_a_lasting_outage_still_gives_the_report_of_what_was_read(github, repository, access, waits, tmp_path):
    fill(repository, 120)
    github.inject(Fault("GET", f"/repositories/{repository.id}/issues", times=100))
    result = scan(repository.full_name, "--html", "report.html", env=access)
    assert (result.exit_code, waits) == (1, [1, 2, 4, 8, 16])
    assert "would answer 100 of 100 issues" in result.stdout
    assert "the download stopped early" in result.stderr
    assert "the download stopped early" in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send SIGINT to one process")
def test_ctrl_c_reports_what_was_read_and_a_terminal_gets_a_progress_bar(github, repository, access):
    fill(repository, 3)
    stuck = github.inject(Fault("GET", "/issues/comments", hang=True))
    with subprocess.Popen(
        [COMMAND, "scan", repository.full_name, "--json"],
        env=os.environ | access | {"FORCE_COLOR": "1", "TERM": "xterm"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job inherits it as ignored.
    ) as process:
        assert stuck.reached.wait(PATIENCE_SECONDS)
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate(timeout=PATIENCE_SECONDS)
    assert (process.returncode, json.loads(output)["answered"]) == (1, 3)
    assert "Reading issues" in errors and "3/3" in errors and "Ctrl+C" in errors


def test_no_token_a_bad_one_and_a_wrong_name_are_explained(repository, access):
    for name, changes, exit_code, message in (
        (repository.full_name, {"GITHUB_TOKEN": ""}, 2, "set GITHUB_TOKEN"),
        (repository.full_name, {"GITHUB_TOKEN": "expired"}, 1, "401 Bad credentials"),
        ("lab/misspelt", {}, 1, "Is lab/misspelt its present name"),
    ):
        result = scan(name, env=access | changes)
        assert (result.exit_code, result.stdout) == (exit_code, "")
        assert message in result.stderr
