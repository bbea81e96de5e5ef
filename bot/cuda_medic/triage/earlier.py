"""Finds earlier issues with the same cause. It runs once the answer is out, and gives up quietly."""

import asyncio
import logging
from datetime import timedelta

from cuda_medic.diagnosis import Diagnosis
from cuda_medic.diagnosis.engine import diagnose_report
from cuda_medic.diagnosis.limits import budget
from cuda_medic.diagnosis.same_cause import has_same_cause, may_strike_everyone, search_words
from cuda_medic.github import GitHubError, Issue, IssueClient
from cuda_medic.reading.report import read_report
from cuda_medic.triage.conversation import says_something
from cuda_medic.triage.thinking import think
from cuda_medic.triage.thread import Thread, own_comments, with_rights

log = logging.getLogger(__name__)

MOST_LINKS = 2
_RESULTS = 20
_MOST_THREADS_READ = 4
_RECENT = timedelta(days=14)
_PATIENCE_SECONDS = 10


async def earlier_issues(client: IssueClient, issue: Issue, diagnosis: Diagnosis) -> tuple[int, ...]:
    words = search_words(diagnosis)
    if not words:
        return ()
    linked: list[int] = []
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            found = await client.repository.search_issues(words, _RESULTS)
            same = await think(client.repository, lambda: _with_same_cause(found, issue, diagnosis))
            closed = [other for other, _ in same if other.state == "closed" and other.comment_count]
            for other in closed[:_MOST_THREADS_READ]:
                if len(linked) < MOST_LINKS and await _maintainer_answered(client.sibling(other.number), other):
                    linked.append(other.number)
            linked += [other.number for other, theirs in same if _is_outbreak(issue, diagnosis, other, theirs)][:1]
    except (GitHubError, TimeoutError) as error:
        log.info("issue=%s gave up on earlier issues: %s", client.ref, type(error).__name__)
    return tuple(linked[:MOST_LINKS])


def _with_same_cause(found: list[Issue], issue: Issue, diagnosis: Diagnosis) -> list[tuple[Issue, Diagnosis]]:
    case, same = diagnosis.case, []
    with budget():
        for other in found:
            if other.number < issue.number and other.pull_request is None:
                # As if asked: "[solved]" in a title is no reason to leave an issue out.
                theirs = diagnose_report(
                    read_report(other.body or "", other.title), case.config, case.project, asked=True
                )
                same += [(other, theirs)] if has_same_cause(diagnosis, theirs) else []
    return same


async def _maintainer_answered(client: IssueClient, issue: Issue) -> bool:
    comments = await client.comments()
    thread = Thread(issue, tuple(comments), own_comments(comments, client.identity))
    people = [each.user for each in thread.remarks if not thread.is_reporter(each.user) and says_something(each)]
    return any((await with_rights(thread, client, people)).rights.values())


def _is_outbreak(issue: Issue, ours: Diagnosis, other: Issue, theirs: Diagnosis) -> bool:
    is_recent = other.state == "open" and issue.created_at - other.created_at <= _RECENT
    return is_recent and other.user != issue.user and may_strike_everyone(ours, theirs)
