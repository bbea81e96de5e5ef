"""Read, decide, write. Safe to run again from the start after a failure at any point."""

import asyncio

from cuda_medic.github import GitHubApp, IssueClient
from cuda_medic.triage.job import Job
from cuda_medic.triage.plan import Plan, PostComment, decide
from cuda_medic.triage.thread import own_comments, read_thread


async def run_job(app: GitHubApp, job: Job) -> Plan:
    assert job.installation_id is not None, "the webhook accepts only an installation's events"
    assert job.issue is not None
    return await triage(await app.issue(job.installation_id, job.issue))


async def triage(client: IssueClient, *, dry_run: bool = False) -> Plan:
    """Returns what was written, or in a dry run what would be. Raises GitHubError."""
    thread = await read_thread(client)
    plan = await asyncio.to_thread(decide, thread)  # A long log must not hold up the webhook.
    if dry_run:
        return plan
    for write in plan.writes:
        if isinstance(write, PostComment):
            # Posting has no idempotency key, and the issue's comment count can lag: look at the last moment.
            if own_comments(await client.comments(), client.identity) != thread.own_comments:
                return Plan("already answered")
            await client.post_comment(write.body)
        else:
            await client.react(write.content)
    return plan
