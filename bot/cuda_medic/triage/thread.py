"""An issue as it is now. The thread is the bot's only memory."""

from collections.abc import Iterable
from dataclasses import dataclass

from cuda_medic.github import Comment, Identity, Issue, IssueClient
from cuda_medic.triage.marker import find_marker

ANSWERED_REACTION = "eyes"


@dataclass(frozen=True)
class Thread:
    issue: Issue
    own_comments: tuple[Comment, ...] = ()
    reporter_comments: tuple[Comment, ...] = ()
    has_own_reaction: bool = False


async def read_thread(client: IssueClient) -> Thread:
    """One request for a new issue: its counts tell that there is nothing more to fetch."""
    issue = await client.read()
    comments = await client.comments() if issue.comment_count else []
    reactions = await client.reactions(ANSWERED_REACTION) if issue.may_have_reaction(ANSWERED_REACTION) else []
    own = own_comments(comments, client.identity)
    return Thread(
        issue,
        own_comments=own,
        reporter_comments=tuple(each for each in comments if each.user and each.user == issue.user and each not in own),
        has_own_reaction=any(client.identity.is_me(reaction.user) for reaction in reactions),
    )


def own_comments(comments: Iterable[Comment], identity: Identity) -> tuple[Comment, ...]:
    return tuple(each for each in comments if identity.may_be_cuda_medic(each.user) and find_marker(each.body or ""))
