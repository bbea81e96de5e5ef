import json
from pathlib import Path

import pytest
from cuda_medic.cli import app
from typer.testing import CliRunner

from tests.fake_github import ACTIONS_BOT, Fault, shapes

EXAMPLE = Path(__file__).parents[2] / "examples" / "issue-opened.json"


@pytest.fixture
def receive(no_settings, github, repository):
    def receive(payload, *options, event="issues", token=None):
        if payload is not None:
            Path("event.json").write_bytes(payload if isinstance(payload, bytes) else json.dumps(payload).encode())
        if token is None:
            token = github.issue_token(ACTIONS_BOT, repository.installation)
        environment = {"CUDA_MEDIC_GITHUB_API_URL": github.url, "GITHUB_TOKEN": token}
        return CliRunner().invoke(app, ["receive", "event.json", "--event", event, *options], env=environment)

    return receive


@pytest.fixture
def payload(cuda_issue):
    """A workflow's payload names no installation."""
    return {name: value for name, value in shapes.issue_event(cuda_issue).items() if name != "installation"}


def test_the_example_is_answered_offline(receive, github):
    result = receive(EXAMPLE.read_bytes(), "--dry-run", token="")
    assert result.exit_code == 0
    assert result.stdout.startswith("example-org/segmenter#17: diagnosed out-of-memory")
    assert "batch size" in result.stdout
    assert result.stdout.endswith(" -->\nWould react with :eyes:\n")
    assert github.exchanges == []


def test_with_a_token_it_comments_once(receive, cuda_issue, payload):
    first, second = receive(payload), receive(payload)
    assert (first.exit_code, "Commented:" in first.stdout) == (0, True)
    assert (second.exit_code, second.stdout) == (0, "lab/project-1#1: already answered.\nNothing to write.\n")
    assert [comment.user for comment in cuda_issue.comments] == [ACTIONS_BOT]


def test_with_a_token_it_reads_an_attached_log(receive, github, cuda_issue, payload):
    cuda_issue.body = github.uploads.file("train.log", cuda_issue.body).markdown
    assert receive(payload).exit_code == 0
    assert "line 1 of `train.log`" in cuda_issue.comments[0].body


def test_a_dry_run_with_a_token_reads_the_live_issue_and_writes_nothing(receive, github, payload):
    payload["issue"]["body"] = "An older text with no error in it"
    assert "Would comment:" in receive(payload, "--dry-run").stdout
    assert {exchange.method for exchange in github.exchanges} == {"GET"}


def test_a_reporters_text_gives_no_orders_to_a_terminal_or_a_runner(receive, payload):
    payload["issue"]["body"] = "RuntimeError: CUDA error: out of memory \x1b]0;title\x07 ##[error]x \u202e\n::error::x"
    lines = receive(payload, "--dry-run", token="").stdout.split("\n")
    assert any("CUDA error: out of memory" in line for line in lines)
    assert [line for line in lines if not line.isprintable() or "##[" in line or line.lstrip().startswith("::")] == []


def test_another_event_is_ignored(receive, github, payload):
    result = receive(payload, event="star")
    assert (result.exit_code, result.stdout.startswith("Ignored: "), github.exchanges) == (0, True, [])


def test_a_short_outage_is_sat_out(receive, github, cuda_issue, payload):
    github.inject(Fault("POST", "/comments", takes_effect=True))
    assert receive(payload).exit_code == 0
    assert (len(cuda_issue.comments), len(cuda_issue.reactions)) == (1, 1)


def test_a_deleted_issue_is_no_failure(receive, cuda_issue, payload):
    cuda_issue.deleted = True
    result = receive(payload)
    assert (result.exit_code, "This issue was deleted" in result.stdout) == (0, True)


@pytest.mark.parametrize(
    "fault",
    [{"status": 429, "headers": {"Retry-After": "3000"}}, {"status": 404}, {"status": 403}],
    ids=["long rate limit", "not visible", "no permission"],
)
def test_a_lasting_failure_exits_with_1(receive, github, payload, fault):
    github.inject(Fault("GET", "/issues/1", **fault))
    result = receive(payload)
    assert (result.exit_code, f"GitHub answered {fault['status']}" in result.stderr) == (1, True)


@pytest.mark.parametrize(("token", "message"), [("", "set GITHUB_TOKEN"), ("two words", "GITHUB_TOKEN holds spaces")])
def test_writing_needs_a_usable_token(receive, payload, token, message):
    result = receive(payload, token=token)
    assert (result.exit_code, message in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "cannot read event.json"),
        (b" \n", "event.json is empty"),
        (b"\x89PNG\r\n\x1a\n", "event.json is binary"),
        (b"{", "event.json is not JSON"),
        (b"[]", "not a JSON object"),
        (b'{"action": "opened"}', "issue: Field required"),
        pytest.param(b" " * 26 * 2**20, "over 25 MB", id="too large"),
    ],
)
def test_an_unusable_file_gets_one_line_and_exit_2(receive, content, message):
    result = receive(content, "--dry-run")
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr


@pytest.mark.parametrize("options", [(), ("--dry-run",)])
def test_a_command_is_obeyed_or_shown(receive, repository, cuda_issue, options):
    repository.commit({".github/cuda-medic.yml": "commands: reporter\nlabels: {error: cuda}"})
    command = cuda_issue.add_comment("/diagnose")
    output = receive(shapes.comment_event(cuda_issue, command), *options, event="issue_comment").stdout
    assert f"to comment {command.id} with :+1:" in output and " it cuda\n" in output
    assert (len(cuda_issue.comments), cuda_issue.labels) == ((1, []) if options else (2, ["cuda"]))


def test_a_push_is_checked_only_with_a_token(receive, repository):
    payload = shapes.push_event(repository, repository.commit({".github/cuda-medic.yml": "mode: of"}), ACTIONS_BOT)
    assert "| .github/cuda-medic.yml:1: unknown mode" in receive(payload, event="push").stdout
    assert [run.conclusion for run in repository.check_runs] == ["failure"]
    assert receive(payload, "--dry-run", event="push", token="").exit_code == 2
