"""Reads what `gh issue list --json` prints. The REST API's own shape, and one issue a line, are read too."""

import json
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AliasChoices, AliasPath, AwareDatetime, BaseModel, BeforeValidator, Field, ValidationError

from cuda_medic.github import User
from cuda_medic.github.history import PastComment, PastIssue
from cuda_medic.github.models import Label
from cuda_medic.scan.past import Past, PastThread

_FIELDS = "number,title,body,author,labels,comments,url,createdAt"
_HOW = f"export with `gh issue list --state all --limit 10000 --json {_FIELDS}`"
_SPACE = re.compile(r"\s*")
_WEB_ADDRESS = re.compile(r"https?://[\w.:/-]+", re.ASCII)
_MISTAKES_NAMED = 3
_UNDATED = datetime(2000, 1, 1, tzinfo=UTC)


class ExportError(ValueError):
    """The file cannot be used. The message says why."""


class _Author(BaseModel):
    login: str = ""
    is_bot: bool = False
    type: str = "User"


class _ReactionGroup(BaseModel):
    content: str
    count: int = Field(0, validation_alias=AliasPath("users", "totalCount"))


class _Message(BaseModel):
    body: str | None = None
    author: _Author | None = Field(None, validation_alias=AliasChoices("author", "user"))
    created_at: AwareDatetime = Field(_UNDATED, validation_alias=AliasChoices("createdAt", "created_at"))
    association: str = Field("", validation_alias=AliasChoices("authorAssociation", "author_association"))

    def in_rest_terms(self) -> dict[str, Any]:
        user = None
        if self.author and self.author.login:
            user = User(login=self.author.login, type="Bot" if self.author.is_bot else self.author.type)
        return {"body": self.body, "user": user, "created_at": self.created_at, "author_association": self.association}


class _Comment(_Message):
    groups: list[_ReactionGroup] | None = Field(None, validation_alias="reactionGroups")

    def as_comment(self, position: int) -> PastComment:
        counts = {group.content: group.count for group in self.groups or ()}
        reactions = {"+1": counts.get("THUMBS_UP", 0), "-1": counts.get("THUMBS_DOWN", 0)}
        return PastComment.model_validate({**self.in_rest_terms(), "id": position, "reactions": reactions})


class _Issue(_Message):
    number: int | None = Field(None, gt=0, lt=2**63)
    title: str | None = None
    url: str = Field("", validation_alias=AliasChoices("html_url", "url"))
    labels: list[Label] | None = None
    # The REST API gives the number of comments under this key.
    comments: Annotated[list[_Comment] | None, BeforeValidator(lambda it: None if isinstance(it, int) else it)] = None
    pull_request: dict[str, Any] | None = None

    def as_thread(self, position: int) -> PastThread:
        address = self.url if _WEB_ADDRESS.fullmatch(self.url) else ""  # It becomes a link, and could be a script.
        own = {"number": self.number or position, "title": self.title or "", "labels": self.labels or ()}
        issue = PastIssue.model_validate({**self.in_rest_terms(), **own, "html_url": address})
        return PastThread(issue, tuple(each.as_comment(n) for n, each in enumerate(self.comments or (), start=1)))


def read_export(text: str) -> Past:
    """An entry that is no issue is left out and named. A file with nothing usable is an error."""
    past, mistakes, keys = Past(), [], set()
    for position, entry in enumerate(_entries(text), start=1):
        try:
            issue = _Issue.model_validate(entry)
        except ValidationError as error:
            detail = error.errors()[0]
            field = ".".join(map(str, detail["loc"]))
            mistakes.append(f"entry {position}: " + (f"{field}: {detail['msg']}" if field else "it is no object"))
            continue
        if "body" not in issue.model_fields_set:
            mistakes.append(f"entry {position}: it has no `body`")
        elif issue.pull_request is None:
            keys |= issue.model_fields_set
            past.threads.append(issue.as_thread(position))
    named = "; ".join(mistakes[:_MISTAKES_NAMED])
    if mistakes and not past.threads:
        raise ExportError(f"it holds no issue ({named}): {_HOW}")
    if mistakes:
        past.gaps.append(f"{len(mistakes):,} of the entries could not be read ({named}).")
    if past.threads and "number" not in keys:
        past.gaps.append("The export has no `number`, so issues are numbered by their place in it.")
    if past.threads and not {"comments", "author"} <= keys:
        past.gaps.append("Without `comments` and `author` in the export, follow-ups and 👍 👎 may be missing.")
    return past


def _entries(text: str) -> Iterator[object]:
    """Of every JSON value in the text, since `gh api --paginate` prints one list after another."""
    decoder, position = json.JSONDecoder(), 0
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        try:
            value, position = decoder.raw_decode(text, space.end())
        except (ValueError, RecursionError) as error:
            raise ExportError(f"it is not JSON ({error}): {_HOW}") from None
        yield from value if isinstance(value, list) else [value]
