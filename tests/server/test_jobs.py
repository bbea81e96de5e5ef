"""An accepted delivery gets its one answer, whatever fails on the way."""

import asyncio
import sqlite3
from contextlib import closing
from functools import partial

import pytest
from cuda_medic.github import GitHubApp, IssueRef, open_session
from cuda_medic.server.attempts import attempt_job
from cuda_medic.server.queue import open_queue
from cuda_medic.triage import Job
from dbos import DBOS

from tests.fake_github import Fault, shapes
from tests.server.serving import PATIENCE_SECONDS


def job_for(issue):
    repository = issue.repository
    ref = IssueRef(repository_id=repository.id, repository=repository.full_name, number=issue.number)
    return Job(issue=ref, installation_id=repository.installation.id)


@pytest.fixture
async def app(github, private_key):
    async with open_session() as session:
        yield GitHubApp(session, github.url, str(github.app_id), private_key)


def test_passing_failures_are_retried(start_server, github, repository, cuda_issue):
    limited = {"status": 403, "body": {"message": "secondary rate limit"}, "headers": {"Retry-After": "1"}}
    faults = [
        Fault("POST", "/access_tokens", status=500),
        Fault("GET", "/issues/2", status=404, body={"message": "Not Found"}),
        Fault("GET", "/issues/3/comments", **limited),
        Fault("POST", "/issues/4/comments", disconnect=True),
        Fault("POST", "/issues/5/comments", takes_effect=True),
        Fault("POST", "/issues/6/reactions"),
    ]
    for fault in faults:
        github.inject(fault)
    issues = [cuda_issue, *(repository.open_issue(cuda_issue.title, cuda_issue.body) for _ in range(5))]
    server = start_server()
    for delivery in [server.announce(issue) for issue in issues]:
        server.result_of(delivery)
    assert all(fault.reached.is_set() for fault in faults)
    assert [(len(issue.comments), len(issue.reactions)) for issue in issues] == [(1, 1)] * 6


@pytest.mark.parametrize(("ending", "takes_effect"), [("kill", False), ("kill", True), ("stop", False)])
def test_a_job_cut_short_is_finished_by_the_next_process(start_server, github, cuda_issue, ending, takes_effect):
    fault = github.inject(Fault("POST", "/comments", hang=True, takes_effect=takes_effect))
    server = start_server()
    delivery = server.announce(cuda_issue)
    assert fault.reached.wait(PATIENCE_SECONDS)
    getattr(server, ending)()
    assert "Traceback" not in server.log
    start_server().result_of(delivery)
    assert (len(cuda_issue.comments), len(cuda_issue.reactions)) == (1, 1)


def test_a_job_waits_until_a_wrong_key_is_put_right(start_server, cuda_issue, wrong_private_key):
    server = start_server(CUDA_MEDIC_PRIVATE_KEY=wrong_private_key)
    delivery = server.announce(cuda_issue)
    server.wait_for(r"failed, next in \d+ s: GET /api/v3/app: GitHub answered 401")
    server.stop()
    start_server().result_of(delivery)
    assert len(cuda_issue.comments) == 1


def test_neither_the_database_nor_the_log_holds_text_or_tokens(start_server, github, cuda_issue, tmp_path):
    server = start_server()
    server.result_of(server.announce(cuda_issue, delivery="the-delivery"))
    assert server.stop() == 0
    with closing(sqlite3.connect(tmp_path / "cuda-medic.sqlite")) as database:
        stored = "\n".join(database.iterdump())
    for kept in (stored, server.log):
        assert "the-delivery" in kept
        assert [text for text in (cuda_issue.title, "Tried to allocate", *github.tokens) if text in kept] == []


def test_a_delivery_that_cannot_be_stored_is_not_acknowledged(start_server, cuda_issue, tmp_path):
    server = start_server()
    server.result_of(server.announce(cuda_issue))
    with closing(sqlite3.connect(tmp_path / "cuda-medic.sqlite", timeout=PATIENCE_SECONDS)) as database:
        database.execute("CREATE TRIGGER full BEFORE INSERT ON workflow_status BEGIN SELECT RAISE(ABORT, 'full'); END")
    assert server.deliver(shapes.issue_event(cuda_issue)).status == 503


@pytest.mark.parametrize("change", ["deleted", "archived", "suspended"])
async def test_a_job_with_nothing_left_to_do_ends_at_once(app, repository, cuda_issue, change):
    setattr({"deleted": cuda_issue, "archived": repository, "suspended": repository.installation}[change], change, True)
    outcome = await attempt_job(app, job_for(cuda_issue), 1)
    assert (outcome["retry_in"], change in outcome["result"]) == (None, True)


async def test_a_404_is_believed_the_third_time(app, repository, cuda_issue):
    repository.installation.deleted = True
    outcomes = [await attempt_job(app, job_for(cuda_issue), attempt) for attempt in (1, 2, 3)]
    assert [outcome["retry_in"] is None for outcome in outcomes] == [False, False, True]


@pytest.mark.parametrize(
    ("attempt", "asked", "least", "most"), [(1, 600, 600, 602), (5, 0, 12, 20), (80, 0, 2880, 4320)]
)
async def test_pauses_grow_and_respect_a_rate_limit(app, github, cuda_issue, attempt, asked, least, most):
    github.inject(Fault("GET", "/issues/1", status=429, headers={"Retry-After": str(asked)}))
    assert least <= (await attempt_job(app, job_for(cuda_issue), attempt))["retry_in"] <= most


async def test_an_unexpected_error_is_logged_and_the_job_kept(app, cuda_issue, caplog):
    outcome = await attempt_job(app, Job(issue=job_for(cuda_issue).issue, installation_id=None), 1)
    assert (outcome["result"], outcome["retry_in"] > 0) == ("unexpected AssertionError", True)
    assert "Traceback" in caplog.text


async def test_a_job_that_keeps_failing_stays_in_the_database_as_an_error(app, github, cuda_issue, tmp_path):
    github.inject(Fault("GET", "/issues/1", times=99))
    async with open_queue(f"sqlite:///{tmp_path}/new/jobs.sqlite", partial(attempt_job, app), max_attempts=2) as queue:
        await queue.add("delivery", job_for(cuda_issue))
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (failed := await DBOS.list_workflows_async(status="ERROR")):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
    assert [each.workflow_id for each in failed] == [f"{cuda_issue.repository.id}/1/delivery/2"]
    assert "GitHub answered 502" in str(failed[0].error)
