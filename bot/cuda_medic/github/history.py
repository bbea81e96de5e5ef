"""A repository's past issues and comments, a page at a time, through rate limits and short outages."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from datetime import datetime
from functools import partial
from typing import TypeVar

from pydantic import AwareDatetime, Field

from cuda_medic.github.connection import Connection
from cuda_medic.github.errors import Refused, Unavailable
from cuda_medic.github.models import Comment, Id, Issue, Model, RepositoryRef

_Result = TypeVar("_Result")
_PAUSES_SECONDS = (1, 2, 4, 8, 16)

OnWait = Callable[[Unavailable, float], None]


class PastIssue(Issue):
    author_association: str = ""


class PastComment(Comment):
    author_association: str = ""


class ListedComment(PastComment):
    issue_url: str = Field(pattern=r"/[0-9]+$")
    updated_at: AwareDatetime

    @property
    def issue_number(self) -> int:
        return int(self.issue_url.rpartition("/")[2])


class _Repository(Model):
    id: Id


class History:
    """Reads only. Both lists hold pull requests too, as GitHub's do."""

    def __init__(self, connection: Connection, repository: str, on_wait: OnWait) -> None:
        self._connection, self._repository, self._on_wait = connection, repository, on_wait
        self._path = f"/repos/{repository}"

    async def ref(self) -> RepositoryRef:
        found = await self.patiently(partial(self._connection.get, _Repository, self._path))
        return RepositoryRef(repository_id=found.id, repository=self._repository)

    async def issues(self) -> AsyncGenerator[list[PastIssue]]:
        """Newest first."""
        path: str | None = f"{self._path}/issues?state=all&per_page=100"
        while path:
            page, path = await self.patiently(partial(self._connection.get_page, PastIssue, path))
            yield page

    async def comments(self, since: datetime) -> AsyncGenerator[list[ListedComment]]:
        """Those of all issues in one list, which takes far fewer requests. One may come twice."""
        path: str | None = self._comments_since(since)
        latest = since
        while path:
            try:
                page, path = await self.patiently(partial(self._connection.get_page, ListedComment, path))
            except Refused as error:
                if error.status != 422 or latest == since:
                    raise
                # GitHub ends a very long list with this status. A new list goes on from there.
                since, path = latest, self._comments_since(latest)
                continue
            latest = page[-1].updated_at if page else latest
            yield page

    async def patiently(self, request: Callable[[], Awaitable[_Result]]) -> _Result:
        for pause in _PAUSES_SECONDS:
            try:
                return await request()
            except Unavailable as error:
                self._on_wait(error, error.retry_after + pause)
                await asyncio.sleep(error.retry_after + pause)
        return await request()

    def _comments_since(self, since: datetime) -> str:
        return f"{self._path}/issues/comments?sort=updated&direction=asc&per_page=100&since={since:%Y-%m-%dT%H:%M:%SZ}"
