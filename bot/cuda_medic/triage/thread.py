"""An issue as it is now. The thread is the bot's only memory."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta

from cuda_medic.github import Comment, Identity, Issue, IssueClient, NotFound, User
from cuda_medic.reading.attached import Attachment
from cuda_medic.triage.commands import Command, find_command
from cuda_medic.triage.job import Job
from cuda_medic.triage.marker import Marker, find_marker, hash_of
from cuda_medic.triage.thinking import think

ANSWERED, ACCEPTED, REFUSED = "eyes", "+1", "confused"
# Any job takes up the commands of this last while in their order, since their own jobs may come in any.
_CATCH_UP = timedelta(hours=1)
_MOST_PEOPLE_LOOKED_UP = 20


class CommentNotShown(NotFound):
    """The event's comment is not in the thread: it was deleted, or the API lags behind."""


@dataclass(frozen=True)
class OwnComment:
    id: int
    body: str
    marker: Marker

    @property
    def is_edited(self) -> bool:
        return hash_of(self.body) != self.marker.hash


@dataclass(frozen=True)
class Request:
    """A command, and the comment that gives it."""

    comment: Comment
    command: Command


@dataclass(frozen=True)
class Thread:
    issue: Issue
    comments: tuple[Comment, ...] = ()
    own_comments: tuple[OwnComment, ...] = ()
    answered: frozenset[int | None] = frozenset()
    """The comments that carry the bot's 👀, and None if the issue does."""
    pending: tuple[Request, ...] = ()
    """Commands that have no reaction yet, oldest first."""
    last_accepted: Request | None = None
    """The newest command that turned the bot on or off."""
    rights: Mapping[str, bool | None] = field(default_factory=dict)
    """Who is a maintainer, among those looked up. None where that could not be found out."""
    attachments: tuple[Attachment, ...] = ()
    lacks_attachments: bool = False
    """Some failed that may be readable next time."""
    now: datetime = field(default_factory=lambda: datetime.now(UTC))

    def is_reporter(self, user: User | None) -> bool:
        return user is not None and user == self.issue.user

    def may_be_maintainer(self, user: User | None) -> bool:
        return user is not None and self.rights.get(user.login, False) is not False

    @property
    def files_read(self) -> int:
        return len({each.url for each in self.attachments})

    @property
    def remarks(self) -> list[Comment]:
        """What people wrote."""
        own = {each.id for each in self.own_comments}
        return [each for each in self.comments if each.user and not each.user.is_bot and each.id not in own]


def reason_to_leave_alone(issue: Issue) -> str | None:
    """Unless somebody asks."""
    if issue.user is not None and issue.user.is_bot:
        return "a bot opened it"
    if issue.locked:
        return "it is locked"
    if issue.state == "closed":
        return "it is closed"
    return None


async def read_thread(client: IssueClient, job: Job, *, distrust_count: bool = False) -> Thread:
    """One request for a new issue: its counts tell that there is nothing more to fetch."""
    issue = await client.read()
    comments = await client.comments() if issue.comment_count or job.comment_id or distrust_count else []
    if job.comment_id and job.comment_id not in {each.id for each in comments}:
        raise CommentNotShown(f"the comment {job.comment_id} is not in the thread")
    thread = Thread(issue, tuple(comments), own_comments(comments, client.identity))
    answered: set[int | None] = set()
    places = [(None, issue), *((each.id, each) for each in thread.remarks if thread.is_reporter(each.user))]
    for comment_id, message in places:
        if message.may_have_reaction(ANSWERED):
            reactions = await client.reactions(ANSWERED, comment_id)
            answered |= {comment_id for each in reactions if client.identity.is_me(each.user)}
    return await _with_commands(replace(thread, answered=frozenset(answered)), client, job)


def own_comments(comments: Iterable[Comment], identity: Identity) -> tuple[OwnComment, ...]:
    return tuple(
        OwnComment(each.id, each.body, marker)
        for each in comments
        if each.body and identity.may_be_cuda_medic(each.user) and (marker := find_marker(each.body))
    )


def requests_in(comments: Sequence[Comment]) -> list[Request]:
    return [Request(each, command) for each in comments if (command := find_command(each.body or ""))]


async def with_rights(thread: Thread, client: IssueClient, people: Iterable[User | None]) -> Thread:
    rights = dict(thread.rights)
    unknown = dict.fromkeys(each.login for each in people if each and each.login not in rights)
    for position, login in enumerate(unknown):
        rights[login] = await client.repository.can_triage(login) if position < _MOST_PEOPLE_LOOKED_UP else None
    return replace(thread, rights=rights)


async def _with_commands(thread: Thread, client: IssueClient, job: Job) -> Thread:
    async def has_ours(comment: Comment, content: str) -> bool:
        if not comment.may_have_reaction(content):
            return False
        reactions = await client.reactions(content, comment.id)
        return any(client.identity.may_be_cuda_medic(each.user) for each in reactions)

    pending: list[Request] = []
    last_accepted = None
    requests = await think(client.repository, lambda: requests_in(thread.remarks)) if thread.comments else []
    for request in reversed(requests):
        comment, is_own = request.comment, request.comment.id == job.comment_id
        if last_accepted and not is_own:
            continue
        if await has_ours(comment, ACCEPTED):
            last_accepted = last_accepted or (None if request.command.verb == "help" else request)
        elif is_own:
            pending += [] if await has_ours(comment, REFUSED) else [request]
        elif thread.now - comment.created_at < _CATCH_UP and not comment.may_have_reaction(REFUSED):
            pending.append(request)
    return replace(thread, pending=tuple(reversed(pending)), last_accepted=last_accepted)
