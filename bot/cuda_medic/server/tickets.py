"""What the database holds about a job. Released: a new field needs a default, and none is renamed."""

from typing import Any, TypedDict

from pydantic import BaseModel, ConfigDict

_LANES_FOR_A_REPOSITORY = 4
_REPOSITORIES_SIDE_BY_SIDE = 4


class Origin(BaseModel):
    """Whose work a job is, for fair shares."""

    model_config = ConfigDict(frozen=True)

    installation: int
    repository: int
    issue: int
    """0 for a job about the whole repository."""
    author: int
    """The account that set the job off, or 0."""

    @property
    def lane(self) -> str:
        """A lane runs one job at a time, on all replicas together.

        So one issue's jobs never overlap, and a flood fills only its own installation's few lanes.
        """
        group = self.repository % _REPOSITORIES_SIDE_BY_SIDE
        return f"{self.installation}/{group}/{self.issue % _LANES_FOR_A_REPOSITORY}"


class Ticket(BaseModel):
    """One run of a delivery's job. A job that has to wait ends its run and leaves a ticket for the next."""

    model_config = ConfigDict(frozen=True)

    delivery: str
    received_at: float
    origin: Origin
    subject: str
    """For people: `owner/name#number`."""
    job: dict[str, Any]
    """Triage's own record of ids."""
    run: int = 1
    failures: int = 0
    last_result: str = ""

    @classmethod
    def stored_as(cls, ticket_id: str, fields: dict[str, Any]) -> "Ticket":
        """A burst of edits has the id of its first ticket and the fields of its last. It goes by the first."""
        return cls.model_validate(fields | {"delivery": delivery_in(ticket_id)})

    @property
    def id(self) -> str:
        return f"{self.origin.repository}/{self.origin.issue}/{self.delivery}/{self.run}"

    def following(self, result: str, failures: int) -> "Ticket":
        return self.model_copy(update={"run": self.run + 1, "failures": failures, "last_result": result})


def delivery_in(ticket_id: str) -> str:
    return ticket_id.split("/")[2]


class Outcome(TypedDict):
    """How a run ended. It never holds anybody's text."""

    result: str
    retry_in: float | None
    failed: bool
    """False with `retry_in`: the job only waits its turn, which brings it no nearer to being parked."""
