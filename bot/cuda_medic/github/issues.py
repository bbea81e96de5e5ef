"""Reading and writing one issue."""

from cuda_medic.github.connection import Connection
from cuda_medic.github.identity import Identity
from cuda_medic.github.models import Comment, Issue, IssueRef, Reaction


class IssueClient:
    def __init__(self, connection: Connection, ref: IssueRef, identity: Identity) -> None:
        self.identity = identity
        self._connection = connection
        self._path = f"/repos/{ref.repository}/issues/{ref.number}"

    async def read(self) -> Issue:
        return await self._connection.get(Issue, self._path)

    async def comments(self) -> list[Comment]:
        """All of them, oldest first."""
        return await self._connection.get_all(Comment, self._path + "/comments?per_page=100")

    async def reactions(self, content: str) -> list[Reaction]:
        path = self._path + "/reactions?per_page=100{&content}"
        return await self._connection.get_all(Reaction, path, content=content)

    async def post_comment(self, body: str) -> Comment:
        return await self._connection.post(Comment, self._path + "/comments", {"body": body})

    async def react(self, content: str) -> Reaction:
        """Reacting twice leaves one reaction."""
        return await self._connection.post(Reaction, self._path + "/reactions", {"content": content})
