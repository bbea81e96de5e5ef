"""An accepted delivery gets its one answer, whatever fails on the way."""

import json
import sqlite3
from contextlib import closing

from tests.fake_github import Fault
from tests.server.serving import PATIENCE_SECONDS, wait_until


def query(tmp_path, statement):
    with closing(sqlite3.connect(tmp_path / "cuda-medic.sqlite", timeout=PATIENCE_SECONDS)) as database, database:
        return database.execute(statement).fetchall()


def listed(server):
    return [(job["state"], job["delivery"]) for job in json.loads(server.jobs("list", "--json").stdout)]


def test_passing_failures_are_retried(start_server, github, repository, cuda_issue, open_cuda_issue):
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
    issues = [cuda_issue, *(open_cuda_issue(repository) for _ in range(5))]
    server = start_server(policy={})
    for delivery in [server.announce(issue) for issue in issues]:
        server.result_of(delivery)
    assert all(fault.reached.is_set() for fault in faults)
    assert [(len(issue.comments), len(issue.reactions)) for issue in issues] == [(1, 1)] * 6


def test_a_comment_that_lands_after_the_restart_is_not_doubled(start_server, github, cuda_issue, tmp_path):
    post = github.inject(Fault("POST", "/comments", hang=True, lands_after=0))
    server = start_server(policy={"write_lands_within": 3600})
    delivery = server.announce(cuda_issue)
    assert post.reached.wait(PATIENCE_SECONDS)
    server.kill()

    server = start_server(policy={})
    assert "may not have shown yet" in server.message_about(delivery, "postponed")
    post.release.set()
    wait_until(lambda: cuda_issue.comments)
    query(tmp_path, "UPDATE cuda_medic_writes SET lands_by = 0")  # The hour passes.
    assert server.jobs("retry", delivery).returncode == 0
    server.result_of(delivery)
    assert (len(cuda_issue.comments), len(cuda_issue.reactions)) == (1, 1)


def test_sigterm_lets_a_running_job_finish(start_server, github, cuda_issue):
    fault = github.inject(Fault("GET", "/comments", status=200, body=[], hang=True))
    server = start_server(policy={"drain": PATIENCE_SECONDS})
    server.announce(cuda_issue)
    assert fault.reached.wait(PATIENCE_SECONDS)
    server.process.terminate()
    server.wait_for("stopping")
    fault.release.set()
    assert server.exit_code() == 0
    assert (len(cuda_issue.comments), len(cuda_issue.reactions)) == (1, 1)


def test_a_job_that_outlasts_the_drain_is_finished_by_the_next_process(start_server, github, cuda_issue):
    fault = github.inject(Fault("POST", "/comments", hang=True))
    server = start_server(policy={})
    delivery = server.announce(cuda_issue)
    assert fault.reached.wait(PATIENCE_SECONDS)
    assert (server.stop(), "Traceback" in server.log) == (0, False)
    start_server(policy={}).result_of(delivery)
    assert (len(cuda_issue.comments), len(cuda_issue.reactions)) == (1, 1)


def test_a_job_waits_until_a_wrong_key_is_put_right(start_server, cuda_issue, wrong_private_key):
    server = start_server(policy={}, CUDA_MEDIC_PRIVATE_KEY=wrong_private_key)
    delivery = server.announce(cuda_issue)
    assert "GitHub answered 401" in server.message_about(delivery, "failed")
    server.stop()
    start_server().result_of(delivery)
    assert len(cuda_issue.comments) == 1


def test_a_parked_job_shows_blocks_nothing_and_can_be_retried(start_server, github, cuda_issue, database_url):
    fault = github.inject(Fault("GET", "/issues/1", times=999))
    server = start_server(policy={"failures_to_park": 2}, CUDA_MEDIC_DATABASE_URL=database_url)
    delivery = server.announce(cuda_issue)
    wait_until(lambda: server.metric("cuda_medic_queue_depth", state="parked"))
    shown = server.jobs("list").stdout
    assert shown.startswith(f"parked   {delivery}  lab/project-1#1  received 20")
    assert "GitHub answered 502" in shown

    fault.times = 0
    server.result_of(server.announce(cuda_issue))
    assert server.jobs("retry", "--parked").stdout == f"Queued {delivery} for lab/project-1#1.\n"
    server.result_of(delivery)
    server.wait_until_idle()
    assert (len(cuda_issue.comments), "Traceback" in server.log) == (1, False)


def test_a_job_that_keeps_killing_the_server_is_parked(start_server, github, cuda_issue):
    policy, delivery = {"crashes_to_park": 0}, "fatal"
    fault = github.inject(Fault("GET", "/issues/1", hang=True))
    server = start_server(policy=policy)
    server.announce(cuda_issue, delivery=delivery)
    assert fault.reached.wait(PATIENCE_SECONDS)
    server.kill()

    server = start_server(policy=policy)
    assert server.url
    wait_until(lambda: server.metric("cuda_medic_queue_depth", state="parked"))
    assert listed(server) == [("parked", delivery)]
    server.jobs("retry", delivery)
    server.result_of(delivery)
    assert len(cuda_issue.comments) == 1


def test_a_job_whose_end_was_not_recorded_frees_its_lane(start_server, cuda_issue, tmp_path):
    server = start_server(policy={})
    server.result_of(server.announce(cuda_issue))
    server.wait_until_idle()
    query(tmp_path, "UPDATE workflow_status SET status = 'PENDING', started_at_epoch_ms = 1")
    server.result_of(server.announce(cuda_issue))
    server.wait_for("put 1 stuck jobs back")
    assert len(cuda_issue.comments) == 1


def test_old_jobs_are_pruned_and_waiting_ones_kept(start_server, github, cuda_issue, open_cuda_issue, tmp_path):
    limited = open_cuda_issue(github.add_repository("lab/limited"))
    github.inject(Fault("GET", "/limited/issues/1", status=429, headers={"Retry-After": "3600"}))
    parked = open_cuda_issue(github.add_repository("lab/broken"))
    github.inject(Fault("GET", "/broken/issues/1", times=999))
    server = start_server(policy={"prune_every": 0.2, "keep_finished": 0, "keep_parked": 0, "failures_to_park": 2})
    done, waiting, _ = (server.announce(issue) for issue in (cuda_issue, limited, parked))
    server.result_of(done)
    server.wait_for("pruned 1 parked jobs")
    wait_until(lambda: query(tmp_path, "SELECT status FROM workflow_status") == [("DELAYED",)])
    assert listed(server) == [("waiting", waiting)]
    assert query(tmp_path, "SELECT count(*) FROM operation_outputs") == [(0,)]
