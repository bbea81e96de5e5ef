"""Deliveries that never arrived."""

import time

import pytest
from cuda_medic.github import Unavailable
from cuda_medic.server.chores import on_one_replica
from cuda_medic.server.metrics import Metrics
from cuda_medic.server.policy import DAY, HOUR, Policy
from cuda_medic.server.sweep import Sweep

from tests.fake_github import Fault, shapes
from tests.fake_github.hook import Attempt
from tests.server.serving import wait_until


@pytest.fixture
def sweep(app, database):
    return lambda every=0: Sweep(app.deliveries, database, Policy(sweep_every=every), Metrics()).run()


@pytest.fixture
def listed(github):
    def add(guid, status, age=0):
        github.hook.attempts.append(Attempt(len(github.hook.attempts), guid, "issues", {}, status, time.time() - age))

    return add


def asked_for(github):
    guids = {str(attempt.id): attempt.guid for attempt in github.hook.attempts}
    return [guids[call.path.split("/")[-2]] for call in github.calls("POST", "/attempts")]


def test_an_issue_opened_while_the_server_was_down_is_answered(start_server, github, cuda_issue):
    missed = github.hook.send(shapes.issue_event(cuda_issue))
    server = start_server(policy={"first_sweep_after": 0, "sweep_every": 0.2})
    github.hook.address = lambda: server.url
    server.result_of(missed.guid)
    assert len(cuda_issue.comments) == 1
    wait_until(lambda: server.metric("cuda_medic_redeliveries_total"))


async def test_only_what_never_arrived_is_asked_for(sweep, listed, github):
    listed("too old", 0, age=4 * DAY)
    listed("no answer", 0, age=2 * DAY)
    listed("mended", 503, age=DAY)
    for number in range(250):
        listed(f"fine {number}", 202, age=HOUR)
    listed("mended", 202)
    listed("wrong secret", 401)
    await sweep()
    assert asked_for(github) == ["no answer", "wrong secret"]


async def test_a_later_sweep_reads_only_what_is_new_and_remembers_the_rest(sweep, listed, github):
    listed("missed", 503, age=DAY)
    for number in range(250):
        listed(f"fine {number}", 202, age=HOUR)
    github.inject(Fault("POST", "/attempts"))
    await sweep()
    assert (len(github.calls("GET")), asked_for(github)) == (3, [])
    await sweep()
    assert (len(github.calls("GET")), asked_for(github)) == (4, ["missed"])
    listed("missed", 202)
    await sweep()
    assert asked_for(github) == ["missed"]


async def test_a_delivery_that_never_gets_through_is_asked_for_ten_times(sweep, listed, github):
    listed("hopeless", 400)
    for _ in range(12):
        await sweep()
    assert asked_for(github) == ["hopeless"] * 10


async def test_requests_for_one_delivery_are_spaced_out(sweep, listed, github):
    listed("missed", 503)
    await sweep(every=120)
    await sweep(every=120)
    assert asked_for(github) == ["missed"]


@pytest.mark.parametrize(("method", "path"), [("GET", "/deliveries"), ("POST", "/attempts")])
async def test_a_rate_limit_ends_the_sweep_and_loses_nothing(sweep, listed, github, method, path):
    listed("first", 503, age=DAY)
    listed("second", 503, age=HOUR)
    github.inject(Fault(method, path, status=429))
    with pytest.raises(Unavailable):
        await sweep()
    assert asked_for(github) == []
    await sweep()
    assert asked_for(github) == ["first", "second"]


async def test_replicas_take_turns(sweep, database, github):
    for _replica in range(2):
        await on_one_replica(database, "the sweep", sweep, every=HOUR)()
    assert len(github.calls("GET", "/deliveries")) == 1
