"""How one attempt ends."""

import pytest
from cuda_medic.attachments.reader import AttachmentReader
from cuda_medic.server.attempts import Attempts
from cuda_medic.server.ledger import Ledger
from cuda_medic.server.metrics import Metrics
from cuda_medic.server.policy import Policy

from tests.fake_github import Fault
from tests.server.parts import ticket_for


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/jobs.sqlite"


@pytest.fixture
def attempt(app, database):
    def attempt(ticket, **changes):
        policy = Policy(**changes)
        return Attempts(app, Ledger(database, policy), policy, Metrics(), AttachmentReader(frozenset())).attempt(ticket)

    return attempt


@pytest.mark.parametrize("change", ["deleted", "locked", "archived", "suspended"])
async def test_a_job_with_nothing_left_to_do_ends_at_once(attempt, repository, cuda_issue, change):
    ticket = ticket_for(cuda_issue)
    setattr({"archived": repository, "suspended": repository.installation}.get(change, cuda_issue), change, True)
    outcome = await attempt(ticket)
    assert (outcome["retry_in"], change in outcome["result"], cuda_issue.comments) == (None, True, [])


async def test_a_transferred_issue_ends_its_job(attempt, github, repository, cuda_issue, open_cuda_issue):
    cuda_issue.transferred_to = open_cuda_issue(github.add_repository(installation=repository.installation))
    assert (await attempt(ticket_for(cuda_issue)))["retry_in"] is None
    assert cuda_issue.comments == cuda_issue.transferred_to.comments == []


async def test_after_an_uninstall_the_404_is_believed_the_third_time(attempt, repository, cuda_issue):
    repository.installation.deleted = True
    outcomes = [await attempt(ticket_for(cuda_issue, failures=count)) for count in range(3)]
    assert [outcome["retry_in"] is None for outcome in outcomes] == [False, False, True]


async def test_an_expired_token_costs_no_attempt(attempt, github, repository, cuda_issue, open_cuda_issue):
    await attempt(ticket_for(open_cuda_issue(repository)))
    github.expire_tokens()
    assert (await attempt(ticket_for(cuda_issue)))["retry_in"] is None
    assert len(cuda_issue.comments) == 1


@pytest.mark.parametrize(("times", "comments"), [(2, 1), (3, 0)])
async def test_a_read_is_tried_three_times_within_an_attempt(attempt, github, cuda_issue, times, comments, monkeypatch):
    monkeypatch.setattr("cuda_medic.server.overseer._REREAD_WITHIN_SECONDS", 3600)
    github.inject(Fault("GET", "/issues/1", times=times))
    assert (await attempt(ticket_for(cuda_issue)))["failed"] == (comments == 0)
    assert len(cuda_issue.comments) == comments


@pytest.mark.parametrize(
    ("failures", "asked", "least", "most"), [(0, 600, 600, 602), (4, 0, 12, 20), (80, 0, 2880, 4320)]
)
async def test_pauses_grow_and_respect_a_rate_limit(attempt, github, cuda_issue, failures, asked, least, most):
    github.inject(Fault("GET", "/issues/1", status=429, headers={"Retry-After": str(asked)}))
    assert least <= (await attempt(ticket_for(cuda_issue, failures=failures)))["retry_in"] <= most


async def test_a_rate_limit_holds_its_installation_and_no_other(attempt, github, cuda_issue, open_cuda_issue):
    installation = cuda_issue.repository.installation
    installation.rate_remaining, installation.rate_reset = 0, 2**32
    assert (await attempt(ticket_for(cuda_issue)))["failed"]
    requests = len(github.exchanges)

    held = await attempt(ticket_for(open_cuda_issue(cuda_issue.repository)))
    assert (held["failed"], held["retry_in"] > 3000, len(github.exchanges)) == (False, True, requests)
    assert (await attempt(ticket_for(open_cuda_issue(github.add_repository()))))["retry_in"] is None


async def test_a_post_with_no_answer_is_not_sent_again_while_it_could_still_land(attempt, github, cuda_issue):
    fault = github.inject(Fault("POST", "/comments", disconnect=True))
    outcomes = [await attempt(ticket_for(cuda_issue), write_lands_within=3600) for _ in range(2)]
    assert fault.reached.is_set()
    assert "may not have shown yet" in outcomes[1]["result"]
    assert cuda_issue.comments == []


async def test_an_attempt_that_hangs_is_given_up(attempt, github, cuda_issue):
    github.inject(Fault("GET", "/issues/1", hang=True))
    outcome = await attempt(ticket_for(cuda_issue), attempt_deadline=0.2)
    assert (outcome["result"], outcome["failed"]) == ("not finished in 0.2 s", True)


async def test_without_the_database_nothing_is_written_and_nothing_fails(attempt, database, cuda_issue):
    with database.engine.begin() as connection:
        connection.exec_driver_sql(
            "CREATE TRIGGER full BEFORE INSERT ON cuda_medic_writes BEGIN SELECT RAISE(ABORT, 'disk full'); END"
        )
    outcome = await attempt(ticket_for(cuda_issue))
    assert (outcome["result"], outcome["failed"]) == ("the database is away: disk full", False)
    assert cuda_issue.comments == []


async def test_an_unexpected_error_is_logged_and_the_job_kept(attempt, cuda_issue, caplog):
    outcome = await attempt(ticket_for(cuda_issue, job={}))
    assert (outcome["result"], outcome["retry_in"] > 0) == ("unexpected ValidationError", True)
    assert "Traceback" in caplog.text
