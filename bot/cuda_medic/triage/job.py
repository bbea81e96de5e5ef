"""What the queue stores of an event: ids, never text."""

from typing import Self

from pydantic import BaseModel, ConfigDict, model_validator

from cuda_medic.github import CommitRef, IssueRef


class Job(BaseModel):
    """Stored in the database as JSON, and read by later releases: give every new field a default."""

    model_config = ConfigDict(frozen=True)

    issue: IssueRef | None = None
    commit: CommitRef | None = None
    """In place of an issue, for a push."""
    installation_id: int | None
    """A workflow's payload has none."""
    kind: str = "opened"
    """`opened`, `edited`, `reply`, `command` or `push`. No enum, so that a later release's job still loads.

    Any later `edited` job of the same issue does all that an `edited` job would, so those may be merged. No other may.
    """
    sender_id: int | None = None
    comment_id: int | None = None
    """Of a reply or a command."""

    @model_validator(mode="after")
    def _has_one_subject(self) -> Self:
        if (self.issue is None) == (self.commit is None):
            raise ValueError("a job is about either an issue or a commit")
        return self

    @property
    def subject(self) -> IssueRef | CommitRef:
        subject = self.issue or self.commit
        assert subject is not None
        return subject

    @property
    def key(self) -> str:
        """Jobs with the same key must run one at a time."""
        subject = self.subject
        return f"{subject.repository_id}/{subject.number if isinstance(subject, IssueRef) else 'push'}"
