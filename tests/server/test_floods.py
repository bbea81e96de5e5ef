"""One installation, repository or person must not cost the others their answers."""

from tests.fake_github import Account, Fault, shapes
from tests.server.serving import wait_until


def test_a_flood_in_one_installation_does_not_delay_another(start_server, github, cuda_issue, open_cuda_issue):
    flooded = [github.add_repository("flood/first")]
    flooded += [github.add_repository(f"flood/{name}", installation=flooded[0].installation) for name in range(19)]
    stuck = Fault("GET", "", hang=True)
    github.random_fault = lambda request: stuck if "/flood/" in request.path else None
    server = start_server(policy={})
    try:
        for repository in flooded * 5:
            server.announce(open_cuda_issue(repository))
        server.result_of(server.announce(cuda_issue))
        assert len(cuda_issue.comments) == 1
        assert server.metric("cuda_medic_queue_depth", state="running") <= 17
        assert server.metric("cuda_medic_queue_age_seconds") > 0
    finally:
        stuck.release.set()


def test_one_persons_flood_waits_while_others_are_answered(start_server, cuda_issue, open_cuda_issue):
    flood = [open_cuda_issue(cuda_issue.repository, user=Account("flooder")) for _ in range(12)]
    server = start_server(policy={"caps": [("author", 6, 3600), ("installation", 10, 3600)]})
    for issue in flood:
        server.announce(issue)
    server.wait_for("this author has had 6 writes")
    server.result_of(server.announce(cuda_issue))
    assert len(cuda_issue.comments) == 1
    wait_until(lambda: server.metric("cuda_medic_job_runs_total", outcome="postponed") >= 9)
    wait_until(lambda: sum(len(issue.comments) + len(issue.reactions) for issue in flood) == 6)


def test_refused_commands_are_capped_like_other_writes(start_server, repository, cuda_issue, open_cuda_issue):
    server = start_server(policy={"caps": [("author", 3, 3600), ("repository", 8, 3600)]})
    for _ in range(10):
        command = cuda_issue.add_comment("/diagnose", Account("flooder"))
        assert server.deliver(shapes.comment_event(cuda_issue, command), event="issue_comment").status == 202
    wait_until(lambda: server.metric("cuda_medic_job_runs_total", outcome="postponed") >= 7)
    assert sum(len(each.reactions) for each in cuda_issue.comments) == 3
    honest = open_cuda_issue(repository)
    server.result_of(server.announce(honest))
    assert len(honest.comments) == 1


def test_a_burst_of_edits_is_one_job_that_reads_the_last(start_server, cuda_issue, database_url):
    policy = {"edits_quiet_for": 3600, "edits_held_at_most": 7200}
    server = start_server(policy=policy, CUDA_MEDIC_DATABASE_URL=database_url)
    report, edits = cuda_issue.body, []
    for body in ("It", "It stops", "It stops with", report):
        cuda_issue.body = body
        edits.append(server.deliver(shapes.issue_event(cuda_issue, "edited")).delivery)
    assert server.metric("cuda_medic_queue_depth", state="waiting") == 1
    assert server.jobs("retry", edits[0]).returncode == 0  # The hour passes.
    server.result_of(edits[-1])
    server.wait_until_idle()
    assert (len(cuda_issue.comments), server.metric("cuda_medic_job_runs_total", outcome="done")) == (1, 1)

    server.deliver(shapes.issue_event(cuda_issue, "edited"))
    assert server.metric("cuda_medic_queue_depth", state="waiting") == 1
