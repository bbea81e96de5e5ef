"""What the bot should write, given a thread. No I/O: the App, `receive` and a dry run all decide here."""

from dataclasses import dataclass

from cuda_medic.diagnosis import diagnose
from cuda_medic.github import Issue
from cuda_medic.triage.marker import with_marker
from cuda_medic.triage.thread import ANSWERED_REACTION, Thread


@dataclass(frozen=True)
class PostComment:
    body: str


@dataclass(frozen=True)
class AddReaction:
    content: str


@dataclass(frozen=True)
class Plan:
    reason: str
    """For logs and the job's record, so it never holds the issue's text."""
    writes: tuple[PostComment | AddReaction, ...] = ()


def decide(thread: Thread) -> Plan:
    if reason := reason_to_leave_alone(thread.issue):
        return Plan(reason)
    reaction = AddReaction(ANSWERED_REACTION)
    if thread.own_comments:
        # The reaction is missing if an earlier attempt stopped right after the comment.
        return Plan("already answered", () if thread.has_own_reaction else (reaction,))
    if thread.has_own_reaction:
        return Plan("the answer was deleted")
    diagnosis = diagnose(
        thread.issue.body or "",
        title=thread.issue.title,
        replies=[comment.body or "" for comment in thread.reporter_comments],
    )
    if not diagnosis.respond or diagnosis.comment is None or diagnosis.signature is None:
        return Plan("no CUDA error to answer")
    comment = PostComment(with_marker(diagnosis.comment, error=diagnosis.signature))
    return Plan(f"diagnosed {diagnosis.signature} ({diagnosis.playbook})", (comment, reaction))


def reason_to_leave_alone(issue: Issue) -> str | None:
    if issue.pull_request is not None:
        return "it is a pull request"
    if issue.user is not None and issue.user.is_bot:
        return "a bot opened it"
    if issue.locked:
        return "it is locked"
    if issue.state == "closed":
        return "it is closed"
    return None
