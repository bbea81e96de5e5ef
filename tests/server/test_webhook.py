import hashlib
import hmac
import json
import re
from collections import Counter
from urllib.parse import urlencode

import pytest

from tests.fake_github import Account, shapes
from tests.fake_github.deliveries import WEBHOOK_SECRET, request, sign
from tests.fake_github.published import example_payloads


@pytest.fixture
def github(shared_github):
    return shared_github


@pytest.fixture
def payload(cuda_issue):
    return shapes.issue_event(cuda_issue)


def test_health_and_front_page(shared_server):
    assert request("GET", f"{shared_server.url}/healthz").status == 200
    assert "See what the bot would say" in request("GET", f"{shared_server.url}/").text


def test_the_same_event_again_gives_one_comment(shared_server, cuda_issue):
    delivery = shared_server.announce(cuda_issue)
    shared_server.announce(cuda_issue, delivery=delivery)
    others = [shared_server.announce(cuda_issue) for _ in range(4)]
    results = [shared_server.result_of(each) for each in (delivery, *others)]
    assert results.count("already answered") == 4
    assert len(re.findall(rf'{delivery}.*"done: ', shared_server.log)) == 1
    assert len(cuda_issue.comments) == 1


def test_the_issue_is_read_as_it_is_now(shared_server, cuda_issue, payload):
    cuda_issue.body = "Never mind, wrong repository."
    assert shared_server.result_of(shared_server.deliver(payload).delivery) == "no CUDA error to answer"
    assert cuda_issue.comments == []


def test_a_form_encoded_delivery_is_answered(shared_server, cuda_issue, payload):
    body = urlencode({"payload": json.dumps(payload)}).encode()
    reply = shared_server.deliver(body, headers={"Content-Type": "application/x-www-form-urlencoded"})
    shared_server.result_of(reply.delivery)
    assert len(cuda_issue.comments) == 1


def test_broken_unicode_in_an_issue_does_not_stop_its_answer(shared_server, cuda_issue):
    cuda_issue.body += " \ud83d \x00"
    shared_server.result_of(shared_server.announce(cuda_issue))
    assert len(cuda_issue.comments) == 1


@pytest.mark.parametrize("signature", [None, "", "sha256=", "sha256=é", sign(b"another body"), "nonsense"])
def test_a_missing_or_wrong_signature_gets_401(shared_server, payload, signature):
    assert shared_server.deliver(payload, headers={"X-Hub-Signature-256": signature}).status == 401


def test_another_secret_or_sha1_alone_gets_401(shared_server, payload):
    body = json.dumps(payload).encode()
    sha1 = "sha1=" + hmac.new(WEBHOOK_SECRET.encode(), body, hashlib.sha1).hexdigest()
    assert shared_server.deliver(body, headers={"X-Hub-Signature-256": sign(body, "other")}).status == 401
    assert shared_server.deliver(body, headers={"X-Hub-Signature-256": None, "X-Hub-Signature": sha1}).status == 401


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"null", b"[]", b"{}", b"\xff\xfe", pytest.param(b"[" * 100_000, id="deep"), b'{"action": "opened"}'],
)
def test_a_malformed_body_gets_400(shared_server, body):
    assert shared_server.deliver(body).status == 400


@pytest.mark.parametrize(
    "headers",
    [
        {"X-GitHub-Event": None},
        {"X-GitHub-Delivery": None},
        {"X-GitHub-Delivery": "two words"},
        {"Content-Type": None},
        {"Content-Type": "text/plain"},
        {"Content-Type": "application/json; charset=unheard-of"},
        {"Content-Type": "application/x-www-form-urlencoded"},
        {"Content-Encoding": "gzip"},
    ],
)
def test_malformed_headers_get_400(shared_server, payload, headers):
    assert shared_server.deliver(payload, headers=headers).status == 400


@pytest.mark.parametrize(
    ("part", "field", "value"),
    [
        ("issue", "number", "1"),
        ("issue", "number", -1),
        ("issue", "title", None),
        ("issue", "user", "somebody"),
        ("repository", "id", None),
        ("repository", "full_name", "lab/.."),
        ("repository", "full_name", "lab/project/issues/2#"),
        ("installation", "id", "one"),
    ],
)
def test_a_wrong_field_gets_400_and_is_named(shared_server, payload, part, field, value):
    payload[part][field] = value
    reply = shared_server.deliver(payload)
    assert (reply.status, f"{part}.{field}" in reply.text) == (400, True)


def test_a_repositorys_own_webhook_is_told_what_is_wrong(shared_server, payload):
    del payload["installation"]
    reply = shared_server.deliver(payload)
    assert (reply.status, "names no installation" in reply.text) == (400, True)


def test_payloads_are_taken_up_to_githubs_own_limit(shared_server):
    def padded(size):
        return b"{}".ljust(size)

    assert shared_server.deliver(padded(25 * 2**20), event="ping").status == 200
    assert shared_server.deliver(padded(25 * 2**20 + 1), event="ping").status == 413


@pytest.mark.parametrize(("event", "action"), [("ping", None), ("unheard_of", "opened"), ("issues", "typed")])
def test_other_events_are_ignored(shared_server, payload, event, action):
    assert shared_server.deliver({**payload, "action": action}, event=event).status == 200


@pytest.mark.parametrize("details", [{"is_pull_request": True}, {"user": Account("nightly[bot]", "Bot")}])
def test_pull_requests_and_bots_issues_become_no_job(shared_server, repository, cuda_issue, details):
    issue = repository.open_issue(cuda_issue.title, cuda_issue.body, **details)
    assert shared_server.deliver(shapes.issue_event(issue)).status == 200


def test_every_example_payload_from_github_is_understood(shared_server, github):
    repository = github.add_repository("Codertocat/Hello-World")
    issue = repository.open_issue("Spelling error in the README file", "", user=Account("Codertocat"))
    statuses = Counter()
    for event, example in example_payloads():
        if event == "issue_comment":
            issue.add_comment(example["comment"]["body"], issue.user).id = example["comment"]["id"]
        reply = shared_server.deliver({**example, "installation": {"id": repository.installation.id}}, event=event)
        statuses[reply.status] += 1
        if reply.status == 202:
            assert shared_server.result_of(reply.delivery) == "no CUDA error to answer"
    assert statuses == {202: 14, 200: 315}
