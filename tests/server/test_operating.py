"""What an operator sees: the log, the probes and the metrics."""

import json
import logging
import sqlite3
from contextlib import closing

from cuda_medic.server.logs import LineFormatter, about
from cuda_medic.triage.marker import find_marker

from tests.fake_github import Fault, shapes
from tests.fake_github.deliveries import WEBHOOK_SECRET, request

# Put together here, so that no scanner takes this file for a leak.
KEYS = [
    "ghp_" + "a1B2" * 9,
    "github_pat_" + "c3D4" * 20,
    "hf_" + "e5F6" * 9,
    "AKIA" + "G7H8" * 4,
    "sk-proj-" + "i9J0" * 12,
    "0a1b" * 10,
    "hunter2-of-the-lab",
]
LEAKY = " ".join(KEYS[:-1]) + f" https://ada:{KEYS[-1]}@example.org/data"


def test_keys_and_text_reach_no_log_line_or_row(start_server, github, cuda_issue, private_key, tmp_path):
    cuda_issue.title += f" {LEAKY}"
    cuda_issue.body += f" {LEAKY}\nbatch size 64"
    # An error's message is the one way for foreign text into a job's record.
    github.inject(Fault("POST", "/comments", status=422, body={"message": LEAKY}))
    server = start_server(policy={})
    server.result_of(server.announce(cuda_issue, delivery="the-delivery"))
    assert server.stop() == 0
    with closing(sqlite3.connect(tmp_path / "cuda-medic.sqlite")) as database:
        stored = "\n".join(database.iterdump())
    private = [*KEYS, "Training stops", "Tried to allocate", *github.tokens, WEBHOOK_SECRET, private_key.split()[5]]
    for kept in (stored, server.log):
        assert "the-delivery" in kept
        assert "422 [hidden]" in kept
        assert [text for text in private if text in kept] == []


def test_lines_are_json_with_the_delivery_and_the_issue(shared_server, shared_github, open_cuda_issue):
    issue = open_cuda_issue(shared_github.add_repository())
    delivery = shared_server.announce(issue)
    shared_server.result_of(delivery)
    lines = [json.loads(line) for line in shared_server.log.split("\n")[:-1]]
    own = {line["message"].partition(":")[0]: line["issue"] for line in lines if line.get("delivery") == delivery}
    assert own == dict.fromkeys(("accepted", "done"), f"{issue.repository.full_name}#1")
    assert all({"time", "level", "message"} <= line.keys() for line in lines)


def test_text_cannot_forge_a_line_and_a_traceback_shows_no_key():
    error = ValueError(LEAKY)
    record = logging.makeLogRecord(
        {"levelname": "ERROR", "msg": "a\nINFO b\x1b[2J", "exc_info": (ValueError, error, None)}
    )
    with about(delivery="one"):
        as_json, plain = (LineFormatter(as_json=choice).format(record) for choice in (True, False))
    assert (json.loads(as_json)["message"], "\n" in as_json) == (record.msg, False)
    assert "ERROR delivery=one a\n    INFO b\\x1b[2J\n    ValueError: [hidden]" in plain
    assert [key for key in KEYS if key in as_json + plain] == []


def test_probes_metrics_and_the_list_of_owners(start_server, github, repository, cuda_issue, open_cuda_issue):
    repository.installation.rate_remaining, repository.installation.rate_reset = 1000, 2**32
    stranger = open_cuda_issue(github.add_repository("lab-of-a-stranger/project"))
    server = start_server(CUDA_MEDIC_ALLOWED_OWNERS="ada, LAB")
    server.result_of(server.announce(cuda_issue))
    refusal = server.deliver(shapes.issue_event(stranger))
    server.deliver(b"{")
    server.wait_until_idle()

    assert (refusal.status, "does not serve" in refusal.text, stranger.comments) == (200, True, [])
    assert request("GET", f"{server.url}/readyz").status == 200
    outcomes = ("accepted", "ignored", "refused", "unavailable")
    assert [server.metric("cuda_medic_deliveries_total", outcome=each) for each in outcomes] == [1, 1, 1, 0]
    assert server.metric("cuda_medic_job_runs_total", outcome="done") == 1
    assert server.metric("cuda_medic_time_to_comment_seconds_count") == 1
    playbooks = (find_marker(cuda_issue.comments[0].body).playbook, "oom-pinned-memory", "custom")
    assert [server.metric("cuda_medic_playbook_hits_total", playbook=each) for each in playbooks] == [1, 0, 0]
    headroom = server.metric("cuda_medic_rate_limit_headroom_ratio", resource="core")
    assert headroom == repository.installation.rate_remaining / 5000
    assert repository.full_name not in request("GET", f"{server.url}/metrics").text
