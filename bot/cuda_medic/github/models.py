"""The parts of GitHub's objects that we use. The REST API and webhook payloads share these shapes."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import AliasPath, AwareDatetime, BaseModel, ConfigDict, Field, field_validator

Id = Annotated[int, Field(strict=True, gt=0, lt=2**63)]
Sha = Annotated[str, Field(pattern=r"^[0-9a-f]{40,64}$")]


class Model(BaseModel):
    # Validation errors get logged, and must not carry anybody's text there.
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)


class RepositoryRef(Model):
    """The repository's id outlives a change of its name."""

    repository_id: Id
    repository: str = Field(pattern=r"^[A-Za-z0-9_-]+/[A-Za-z0-9_.-]+$", max_length=200)

    @field_validator("repository")
    @classmethod
    def _stays_in_its_path(cls, name: str) -> str:
        if name.endswith(("/.", "/..")):
            raise ValueError("not a repository's name")
        return name


class IssueRef(RepositoryRef):
    number: Id

    def __str__(self) -> str:
        return f"{self.repository}#{self.number}"


class CommitRef(RepositoryRef):
    sha: Sha

    def __str__(self) -> str:
        return f"{self.repository}@{self.sha[:7]}"


class User(Model):
    login: str
    type: str = "User"

    @property
    def is_bot(self) -> bool:
        return self.type == "Bot"


class Label(Model):
    name: str


class Message(Model):
    """What an issue and a comment have in common."""

    body: str | None = None
    user: User | None = None
    created_at: AwareDatetime = Field(default_factory=lambda: datetime.now(UTC))
    reactions: dict[str, object] | None = None

    def may_have_reaction(self, content: str) -> bool:
        """By the counts, which GitHub sometimes leaves out."""
        return self.reactions is None or self.reactions.get(content) != 0


class Issue(Message):
    number: Id
    title: str
    html_url: str = ""
    state: str = "open"
    locked: bool = False
    labels: tuple[Label, ...] = ()
    pull_request: dict[str, object] | None = None
    comment_count: int = Field(0, validation_alias="comments")


class Comment(Message):
    id: Id


class Rendered(Model):
    body_html: str | None = None


class Reaction(Model):
    content: str
    user: User | None = None


class IssueEvent(Model):
    event: str
    actor: User | None = None
    label: Label | None = None


class Entry(Model):
    """One item of a folder. A folder's `sha` changes with anything inside it."""

    name: str
    path: str
    type: str
    sha: str
    size: int = 0


class CheckRun(Model):
    id: int
    annotations_count: int = Field(0, validation_alias=AliasPath("output", "annotations_count"))
