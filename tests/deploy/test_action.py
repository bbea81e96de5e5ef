"""The action's own steps, run with bash against the fake GitHub."""

import subprocess

import pytest

from tests.deploy.needs import installs
from tests.deploy.runner import WORKFLOW, Runner, starts_a_runner
from tests.fake_github import ACTIONS_BOT, Account, shapes

pytestmark = installs


@pytest.fixture(scope="module")
def runner(tmp_path_factory):
    runner = Runner(tmp_path_factory.mktemp("runner"))
    installed = runner.run_step("Install")
    assert installed.exit_code == 0, installed.output
    return runner


@pytest.fixture
def workflow(runner, github, repository):
    """Runs the example workflow for an event, with a token that has only the permissions that it asks for."""
    repository.installation.permissions = {**WORKFLOW["permissions"], "metadata": "read"}
    token = github.issue_token(ACTIONS_BOT, repository.installation)

    def run(name, payload, exit_code=0, **inputs):
        assert starts_a_runner(name, payload)
        result = runner.answer(github.url, token, name, payload, **inputs)
        assert result.exit_code == exit_code, result.output
        assert token not in result.output
        return result

    return run


def answers(issue):
    return [comment.body for comment in issue.comments if comment.user == ACTIONS_BOT]


def test_it_installs_nothing_of_the_server(runner):
    script = "from importlib.metadata import distributions; print(*(each.name.lower() for each in distributions()))"
    command = [runner.temp / "cuda-medic" / "bin" / "python", "-I", "-c", script]
    installed = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "gidgethub" in installed
    assert installed & {"dbos", "sqlalchemy", "psycopg", "prometheus_client", "jinja2", "pip"} == set()


def test_it_answers_once_and_follows_up_in_place(workflow, cuda_issue):
    for _ in range(2):
        workflow("issues", shapes.issue_event(cuda_issue))
    [first] = answers(cuda_issue)
    assert "your batch size" in first

    workflow("issue_comment", shapes.comment_event(cuda_issue, cuda_issue.add_comment("batch size is 16")))
    updated = answers(cuda_issue)[0]
    assert "16" in updated.partition("<details>")[0]
    assert "your batch size" not in updated


def test_diagnose_on_a_closed_issue_is_for_maintainers(workflow, repository, cuda_issue):
    cuda_issue.state = "closed"
    repository.roles["keeper"] = "write"
    refused = cuda_issue.add_comment("/diagnose", Account("stranger"))
    workflow("issue_comment", shapes.comment_event(cuda_issue, refused))
    assert (answers(cuda_issue), [each.content for each in refused.reactions]) == ([], ["confused"])

    workflow("issue_comment", shapes.comment_event(cuda_issue, cuda_issue.add_comment("/Diagnose", Account("keeper"))))
    [answer] = answers(cuda_issue)
    assert "error=out-of-memory" in answer


def test_it_obeys_the_repositorys_config(workflow, repository, cuda_issue):
    repository.commit({".github/cuda-medic.yml": "hints: {batch_size: {flag: --per_gpu}}"})
    workflow("issues", shapes.issue_event(cuda_issue))
    assert "--per_gpu" in answers(cuda_issue)[0]


def test_a_dry_run_writes_nothing_and_a_misspelt_one_stops(workflow, github, cuda_issue):
    assert "Would comment:" in workflow("issues", shapes.issue_event(cuda_issue), **{"dry-run": "true"}).output
    misspelt = workflow("issues", shapes.issue_event(cuda_issue), exit_code=2, **{"dry-run": "yes"})
    assert misspelt.commands == ["::error::The input dry-run must be true or false."]
    assert github.calls("POST") == []


def test_an_issues_text_reaches_no_shell_and_gives_the_runner_no_command(workflow, repository, tmp_path):
    witness = tmp_path / "ran"
    line = f"RuntimeError: CUDA error: out of memory ##[error]x $(touch {witness})"
    text = f"{line}\n`touch {witness}`\n::error::forged\n::add-mask::a"
    issue = repository.open_issue(f'"; touch {witness}; "', text)
    result = workflow("issues", shapes.issue_event(issue))
    assert "$(touch" in result.output
    assert result.commands == []
    assert not witness.exists()


def test_a_checkouts_env_file_is_not_read(workflow, runner, github, cuda_issue):
    (runner.workspace / ".env").write_text(f"CUDA_MEDIC_GITHUB_API_URL={github.url}/elsewhere\n")
    workflow("issues", shapes.issue_event(cuda_issue))
    assert len(answers(cuda_issue)) == 1


def test_a_token_that_may_not_write_fails_the_run_and_says_why(workflow, repository, cuda_issue):
    repository.installation.permissions["issues"] = "read"
    result = workflow("issues", shapes.issue_event(cuda_issue), exit_code=1)
    assert "issues=write" in result.output
    assert result.commands == []
