"""Several processes on one PostgreSQL, and a database that goes away."""

import signal
import sqlite3
from contextlib import closing

import pytest

from tests.fake_github import Fault, shapes
from tests.fake_github.deliveries import request
from tests.server.serving import PATIENCE_SECONDS, wait_until


@pytest.fixture
def start_replica(start_server, postgres):
    url = postgres.new_database()
    return lambda **policy: start_server(policy=policy, CUDA_MEDIC_DATABASE_URL=url)


def test_replicas_share_the_work_and_a_frozen_one_doubles_nothing(start_replica, github, cuda_issue):
    # The first replica is frozen with "no comment yet" on its way to it, just before it would post.
    last_look = github.inject(Fault("GET", "/comments", status=200, body=[], hang=True))
    first = start_replica()
    delivery = first.announce(cuda_issue)
    assert last_look.reached.wait(PATIENCE_SECONDS)
    first.process.send_signal(signal.SIGSTOP)
    try:
        last_look.release.set()
        second = start_replica()
        second.wait_for("took over 1 jobs")
        second.result_of(delivery)
    finally:
        first.process.send_signal(signal.SIGCONT)

    # It comes back as a full member.
    assert second.stop() == 0
    first.result_of(first.announce(cuda_issue))
    assert first.stop() == 0
    assert len(cuda_issue.comments) == 1


def test_a_database_that_is_away_for_a_while(start_replica, postgres, github, repository, cuda_issue, open_cuda_issue):
    server = start_replica(first_sweep_after=0, sweep_every=0.5)
    github.hook.address = lambda: server.url
    under_way = github.inject(Fault("GET", "/issues/1", hang=True))
    accepted = server.announce(cuda_issue)
    assert under_way.reached.wait(PATIENCE_SECONDS)
    later = open_cuda_issue(repository)

    postgres.stop()
    try:
        under_way.release.set()
        refused = github.hook.send(shapes.issue_event(later))
        wait_until(lambda: request("GET", f"{server.url}/readyz").status == 503)
        assert (refused.status, request("GET", f"{server.url}/healthz").status) == (503, 200)
        assert server.metric("cuda_medic_database_up") == 0
    finally:
        postgres.start()

    server.result_of(accepted)
    server.result_of(refused.guid)
    assert len(cuda_issue.comments) == len(later.comments) == 1
    wait_until(lambda: request("GET", f"{server.url}/readyz").status == 200)
    assert "the-database-password" not in server.log


def test_a_database_that_hangs_gets_a_503_at_the_deadline(start_server, cuda_issue, tmp_path):
    server = start_server(policy={"database_deadline": 3})
    assert server.url
    with closing(sqlite3.connect(tmp_path / "cuda-medic.sqlite", timeout=PATIENCE_SECONDS)) as database:
        database.execute("BEGIN EXCLUSIVE")
        assert server.deliver(shapes.issue_event(cuda_issue)).status == 503
    assert server.metric("cuda_medic_deliveries_total", outcome="unavailable") == 1


def test_a_database_that_is_not_there_is_named_without_its_password(start_server, postgres):
    server = start_server(CUDA_MEDIC_DATABASE_URL=postgres.new_database() + "_misspelt")
    assert server.exit_code() == 2
    assert "_misspelt" in server.log
    assert "the-database-password" not in server.log
