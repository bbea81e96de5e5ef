"""Events only say "look at this again". This turns one into a job of ids, or drops it."""

from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import AliasPath, BaseModel, Field, ValidationError

from cuda_medic.diagnosis.config import MAIN_FILES, PLAYBOOK_FOLDER, SUFFIXES
from cuda_medic.github import Comment, CommitRef, Issue, IssueRef, User
from cuda_medic.github.models import Id
from cuda_medic.triage.commands import may_hold_command
from cuda_medic.triage.job import Job
from cuda_medic.triage.thread import Thread, reason_to_leave_alone, requests_in

_Parsed = TypeVar("_Parsed", bound=BaseModel)
_PAYLOAD_NAMES = {
    "repository_id": "repository.id",
    "repository": "repository.full_name",
    "number": "issue.number",
    "sha": "after",
}
_ACTIONS = {"issues": ("opened", "edited"), "issue_comment": ("created", "edited")}
_MOST_COMMITS_LISTED = 2048


class MalformedEvent(Exception):
    """The payload is not what GitHub sends for this event."""


@dataclass(frozen=True)
class Ignored:
    reason: str


class _Event(BaseModel):
    repository: dict[str, Any]
    sender: User | None = None
    sender_id: int | None = Field(None, validation_alias=AliasPath("sender", "id"))
    installation_id: Id | None = Field(None, validation_alias=AliasPath("installation", "id"))

    @property
    def place(self) -> dict[str, Any]:
        return {"repository_id": self.repository.get("id"), "repository": self.repository.get("full_name")}

    def job(self, kind: str, **subject: Any) -> Job:
        return Job(kind=kind, sender_id=self.sender_id, installation_id=self.installation_id, **subject)


class _HasIssue(BaseModel):
    issue: Issue


class _IssueEvent(_Event, _HasIssue):
    pass


class _CommentEvent(_IssueEvent):
    comment: Comment


class _Commit(BaseModel):
    # A workflow's payload leaves these lists out.
    added: list[str] | None = None
    modified: list[str] = []
    removed: list[str] = []


class _PushEvent(_Event):
    ref: str
    after: str
    deleted: bool = False
    commits: list[_Commit] = []


def read_event(name: str, payload: object) -> Job | Ignored:
    if not isinstance(payload, dict):
        raise MalformedEvent("the payload is not a JSON object")
    if name == "push":
        return _read_push(_parse(_PushEvent, payload, name))
    if name in _ACTIONS and "action" not in payload:
        raise MalformedEvent(f"not a payload of the event {name}: it has no action")
    if payload.get("action") not in _ACTIONS.get(name, ()):
        return Ignored("this event or action sets nothing off")
    event = _parse(_IssueEvent if name == "issues" else _CommentEvent, payload, name)
    issue, ref = event.issue, _parse(IssueRef, {**event.place, "number": event.issue.number}, name)
    if issue.pull_request is not None:
        return Ignored("it is a pull request")
    comment = event.comment if isinstance(event, _CommentEvent) else None
    if comment and (comment.user is None or comment.user.is_bot):
        return Ignored("no person wrote the comment")
    if comment and may_hold_command(comment.body or ""):
        return event.job("command", issue=ref, comment_id=comment.id)
    if reason := reason_to_leave_alone(issue):
        return Ignored(reason)
    if payload["action"] == "opened":
        return event.job("opened", issue=ref)
    if (comment and comment.user != issue.user) or (payload["action"] == "edited" and event.sender != issue.user):
        return Ignored("it is not from the reporter")
    if comment and payload["action"] == "created":
        return event.job("reply", issue=ref, comment_id=comment.id)
    return event.job("edited", issue=ref)


def thread_in_event(name: str, payload: object) -> Thread:
    """As much of the thread as the payload shows, for working offline. A command is taken to be a maintainer's."""
    event = _parse(_IssueEvent if name == "issues" else _CommentEvent, payload, name)
    if not isinstance(event, _CommentEvent):
        return Thread(event.issue)
    pending = tuple(requests_in([event.comment]))
    rights = {event.comment.user.login: True} if pending and event.comment.user else {}
    return Thread(event.issue, (event.comment,), pending=pending, rights=rights, now=event.comment.created_at)


def _read_push(event: _PushEvent) -> Job | Ignored:
    if event.deleted or not event.ref.startswith("refs/heads/"):
        return Ignored("no branch has new commits")
    may_touch_config = len(event.commits) >= _MOST_COMMITS_LISTED or any(
        commit.added is None or any(map(_is_config, (*commit.added, *commit.modified, *commit.removed)))
        for commit in event.commits
    )
    if not may_touch_config:
        return Ignored("it does not touch the config")
    return event.job("push", commit=_parse(CommitRef, {**event.place, "sha": event.after}, "push"))


def _is_config(path: str) -> bool:
    return path in MAIN_FILES or (path.rpartition("/")[0] == PLAYBOOK_FOLDER and path.endswith(SUFFIXES))


def _parse(model: type[_Parsed], data: object, event: str) -> _Parsed:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problem = error.errors()[0]
        field = ".".join(map(str, problem["loc"]))
        field = field if issubclass(model, _Event) else _PAYLOAD_NAMES.get(field, field)
        raise MalformedEvent(f"not a payload of the event {event}: {field}: {problem['msg']}") from None
