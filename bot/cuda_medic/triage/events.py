"""Events only say "look at this issue". This turns one into a job of ids, or drops it."""

from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import AliasPath, BaseModel, Field, ValidationError

from cuda_medic.github import Issue, IssueRef
from cuda_medic.triage.job import Job
from cuda_medic.triage.plan import reason_to_leave_alone
from cuda_medic.triage.thread import Thread

_Parsed = TypeVar("_Parsed", bound=BaseModel)
_PAYLOAD_NAMES = {"repository_id": "repository.id", "repository": "repository.full_name", "number": "issue.number"}


class MalformedEvent(Exception):
    """The payload is not what GitHub sends for this event."""


@dataclass(frozen=True)
class Ignored:
    reason: str


class _IssueEvent(BaseModel):
    issue: Issue
    repository: dict[str, Any]
    installation_id: Annotated[int, Field(strict=True, gt=0)] | None = Field(
        None, validation_alias=AliasPath("installation", "id")
    )


def read_event(name: str, payload: object) -> Job | Ignored:
    if not isinstance(payload, dict):
        raise MalformedEvent("the payload is not a JSON object")
    if name == "issues" and "action" not in payload:
        raise MalformedEvent("not an issues event: it has no action")
    if (name, payload.get("action")) != ("issues", "opened"):
        return Ignored("only the event issues with the action opened is handled")
    event = _parse(_IssueEvent, payload)
    place = {
        "repository_id": event.repository.get("id"),
        "repository": event.repository.get("full_name"),
        "number": payload["issue"].get("number"),
    }
    ref = _parse(IssueRef, place, _PAYLOAD_NAMES)
    if reason := reason_to_leave_alone(event.issue):
        return Ignored(reason)
    return Job(issue=ref, installation_id=event.installation_id)


def thread_in_event(payload: object) -> Thread:
    """As much of the thread as the payload shows, for working offline."""
    return Thread(_parse(_IssueEvent, payload).issue)


def _parse(model: type[_Parsed], data: object, names: dict[str, str] | None = None) -> _Parsed:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problem = error.errors()[0]
        field = ".".join(map(str, problem["loc"]))
        raise MalformedEvent(f"not an issues event: {(names or {}).get(field, field)}: {problem['msg']}") from None
