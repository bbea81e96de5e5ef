"""The playground's limits and failures, over plain HTTP, and its parts."""

import asyncio
import html
from unittest.mock import Mock

import aiohttp
import pytest
from aiohttp.test_utils import make_mocked_request
from cuda_medic.diagnosis import diagnose
from cuda_medic.diagnosis.library import built_in
from cuda_medic.playground.examples import featured
from cuda_medic.playground.marking import Mark, mark_up
from cuda_medic.playground.trial import trial_html
from cuda_medic.playground.worker import TrialFailed, Worker
from cuda_medic.server.pages.rate_limit import IN_ALL, PER_VISITOR, RateLimit, visitor_of
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.fake_github import shapes
from tests.fake_github.deliveries import request

LOG = "RuntimeError: CUDA error: out of memory"


async def fetch(url, **options):
    async with (
        aiohttp.ClientSession() as session,
        session.request("POST" if "data" in options else "GET", url, **options) as reply,
    ):
        return reply.status, html.unescape(await reply.text()), reply.headers


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ({"data": {"log": " "}}, 400, "Paste a log first"),
        ({"data": {"log": "x" * (256 * 1024 + 1)}}, 413, "The log is over the limit of 256 KiB"),
        ({"data": {"log": "x\n" * 10_001}}, 413, "The log is over the limit of 10,000 lines"),
        ({"data": {"config": "#" * (64 * 1024 + 1)}}, 413, "The config is over the limit of 64 KiB"),
        ({"data": {"log": "é" * 180_000}}, 413, "The form is over the limit of 1,024 KiB"),
        ({"data": "{}"}, 415, "Send the form as"),
        ({"data": b"log=\xff", "headers": {"Content-Type": "application/x-www-form-urlencoded"}}, 400, "not UTF-8"),
        ({"params": {"example": "none-such"}}, 404, "no example of that name"),
    ],
)
async def test_bad_input_is_refused_with_its_cause(shared_server, options, status, message):
    reply = await fetch(shared_server.url, **options)
    assert reply[0] == status
    assert message in reply[1]


async def test_it_keeps_nothing_and_stops_a_flood_without_losing_the_text(start_server, tmp_path, cuda_issue):
    server = start_server()
    form = {"log": f"{LOG} in my-private-project"}
    replies = []
    while len(replies) < 10 * PER_VISITOR and (not replies or replies[-1][0] == 200):
        replies.append(await fetch(server.url, data=form))
    status, text, headers = replies[-1]

    assert status == 429 and len(replies) > PER_VISITOR
    assert form["log"] in text and 0 < int(headers["Retry-After"]) <= 61
    assert (await fetch(server.url, data=form, headers={"X-Forwarded-For": "192.0.2.7"}))[0] == 200
    assert server.deliver(shapes.issue_event(cuda_issue)).status == 202
    assert replies[0][2]["Cache-Control"] == "no-store" and "Set-Cookie" not in replies[0][2]
    assert server.stop() == 0
    assert [file for file in tmp_path.iterdir() if b"my-private-project" in file.read_bytes()] == []


def test_it_can_be_turned_off(start_server):
    url = start_server(CUDA_MEDIC_PLAYGROUND="off").url
    assert request("GET", f"{url}/").text == "cuda-medic is running. GitHub delivers to POST /webhook.\n"
    assert (request("POST", f"{url}/").status, request("GET", f"{url}/playbooks").status) == (405, 404)


def test_a_misspelt_switch_stops_the_server(start_server):
    server = start_server(CUDA_MEDIC_PLAYGROUND="of")
    assert server.exit_code() == 2
    assert "CUDA_MEDIC_PLAYGROUND must be on or off" in server.log


def test_the_limit_holds_for_all_visitors_together_and_ends_with_the_minute():
    now = 0
    limit = RateLimit(lambda: now)
    assert [limit.seconds_to_wait(str(visitor)) for visitor in range(IN_ALL)] == [0] * IN_ALL
    now = 50.5
    assert limit.seconds_to_wait("one more") == 10
    now = 60
    assert limit.seconds_to_wait("one more") == 0


@pytest.mark.parametrize(
    ("peer", "forwarded", "visitor"),
    [
        ("172.18.0.2", "192.0.2.1, 192.0.2.2", "192.0.2.2"),
        ("100.64.0.1", "192.0.2.1", "100.64.0.1"),
        ("127.0.0.1", "nonsense", "127.0.0.1"),
        ("::1", "2001:db8::1:2", "2001:db8::/64"),
        ("::1", "::ffff:192.0.2.1", "192.0.2.1"),
    ],
)
def test_only_a_nearby_proxy_is_believed_about_the_visitor(peer, forwarded, visitor):
    transport = Mock(get_extra_info={"peername": (peer, 1)}.get)
    assert visitor_of(make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded}, transport=transport)) == visitor


async def test_a_trial_past_its_deadline_is_stopped_and_the_next_visitor_gets_their_own_answer():
    worker = Worker(deadline=90)
    await worker.run(LOG, "")
    worker._deadline = 0
    with pytest.raises(TrialFailed, match="took too long"):
        await worker.run(f"first visitor\n{LOG}", "")
    worker._deadline = 90
    assert "second visitor" in await worker.run(f"second visitor\n{LOG}", "")
    await worker.aclose()


async def test_a_crowd_is_turned_away_and_a_killed_worker_replaced():
    worker = Worker(deadline=90)
    results = await asyncio.gather(*(worker.run(f"visitor {n}\n{LOG}", "") for n in range(9)), return_exceptions=True)
    assert [f"visitor {n}" in result for n, result in enumerate(results[:8])] == [True] * 8
    assert "busy" in str(results[8])
    worker._process.kill()
    await worker._process.wait()
    assert "would comment" in await worker.run(LOG, "")
    await worker.aclose()


def test_each_example_gets_an_answer_of_its_own():
    assert featured().keys().isdisjoint(built_in().playbooks)
    playbooks = {diagnose(example.log).playbook for example in featured().values() if not example.config}
    assert len(playbooks - {None}) == len(featured()) - 1


def test_a_config_that_is_no_yaml_is_shown_with_its_line_and_gives_no_answer():
    shown = trial_html(LOG, "mode: auto\nhints: [\n")
    assert "not valid YAML" in shown and 'class="line error" data-line="2"' in shown
    assert "would comment" not in shown


def test_a_mode_that_holds_the_comment_back_is_pointed_out():
    assert "never posted" in trial_html(LOG, "mode: off")
    assert "posted only on" in trial_html(LOG, "mode: command")
    assert "posted" not in trial_html(LOG, "mode: auto")


def test_long_stretches_without_a_mark_are_folded():
    stretches = mark_up("step\n" * 100 + "Boom\n" + "step\n" * 6, [Mark(101, "error", "matched", ("boom",))])
    assert [(len(each.lines), each.is_folded) for each in stretches] == [(96, True), (9, False), (2, False)]
    assert ("Boom", "error") in stretches[1].lines[4].pieces


@settings(deadline=None, suppress_health_check=[HealthCheck.too_slow])
@given(st.text("ab1. \n"), st.lists(st.tuples(st.integers(1, 5), st.lists(st.text("ab1. ", max_size=3), max_size=2))))
def test_marking_never_changes_the_text(text, wanted):
    stretches = mark_up(text, [Mark(line, "fact", "label", tuple(needles)) for line, needles in wanted])
    lines = ["".join(piece for piece, _ in line.pieces) for stretch in stretches for line in stretch.lines]
    assert "\n".join(lines) == text.rstrip()
