"""The parts of GitHub's objects that we use. The REST API and webhook payloads share these shapes."""

from typing import Annotated

from pydantic import AliasPath, BaseModel, ConfigDict, Field, field_validator

_Id = Annotated[int, Field(strict=True, gt=0, lt=2**63)]


class Model(BaseModel):
    # Validation errors get logged, and must not carry anybody's text there.
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)


class IssueRef(Model):
    """Where an issue is. The repository's id outlives a change of its name."""

    repository_id: _Id
    repository: str = Field(pattern=r"^[A-Za-z0-9_-]+/[A-Za-z0-9_.-]+$", max_length=200)
    number: _Id

    @field_validator("repository")
    @classmethod
    def _stays_in_its_path(cls, name: str) -> str:
        if name.endswith(("/.", "/..")):
            raise ValueError("not a repository's name")
        return name

    def __str__(self) -> str:
        return f"{self.repository}#{self.number}"


class User(Model):
    login: str
    type: str = "User"

    @property
    def is_bot(self) -> bool:
        return self.type == "Bot"


class Issue(Model):
    title: str
    body: str | None = None
    user: User | None = None
    state: str = "open"
    locked: bool = False
    pull_request: dict[str, object] | None = None
    comment_count: int = Field(0, validation_alias="comments")
    # None where GitHub leaves the counts out.
    eyes_count: int | None = Field(None, validation_alias=AliasPath("reactions", "eyes"))


class Comment(Model):
    id: int
    body: str | None = None
    user: User | None = None


class Reaction(Model):
    content: str
    user: User | None = None
