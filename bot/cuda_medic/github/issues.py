"""Reading and writing one issue."""

from collections.abc import Sequence
from contextlib import aclosing, suppress

from pydantic import RootModel

from cuda_medic.github.errors import Gone, NotFound
from cuda_medic.github.identity import Identity
from cuda_medic.github.models import Comment, Issue, IssueEvent, IssueRef, Label, Reaction, Rendered
from cuda_medic.github.repositories import RepositoryClient

_MOST_CHARACTERS = 5_000_000


class IssueClient:
    def __init__(self, repository: RepositoryClient, ref: IssueRef, identity: Identity) -> None:
        self.repository, self.ref, self.identity = repository, ref, identity
        self._connection = repository.connection
        self._issues = f"/repos/{ref.repository}/issues"
        self._path = f"{self._issues}/{ref.number}"

    def sibling(self, number: int) -> "IssueClient":
        """Another issue of the same repository."""
        return IssueClient(self.repository, self.ref.model_copy(update={"number": number}), self.identity)

    async def read(self) -> Issue:
        return await self._connection.get(Issue, self._path)

    async def comments(self) -> list[Comment]:
        """All of them, oldest first. Raises Gone for a thread that is too long to hold."""
        comments, size = [], 0
        async with aclosing(self._connection.stream(Comment, self._path + "/comments?per_page=100")) as pages:
            async for comment in pages:
                comments.append(comment)
                if (size := size + len(comment.body or "")) > _MOST_CHARACTERS:
                    raise Gone(f"the issue's comments hold more than {_MOST_CHARACTERS:,} characters")
        return comments

    async def rendered(self, comment_id: int | None = None) -> str:
        """The issue or one of its comments as HTML, in which private images have addresses that work for minutes."""
        path = self._path if comment_id is None else f"{self._issues}/comments/{comment_id}"
        return (await self._connection.get_as(Rendered, path, "application/vnd.github.full+json")).body_html or ""

    async def events(self) -> list[IssueEvent]:
        """All of them, oldest first."""
        return await self._connection.get_all(IssueEvent, self._path + "/events?per_page=100")

    async def reactions(self, content: str, comment_id: int | None = None) -> list[Reaction]:
        path = self._reactions(comment_id) + "?per_page=100{&content}"
        return await self._connection.get_all(Reaction, path, content=content)

    async def post_comment(self, body: str) -> Comment:
        return await self._connection.post(Comment, self._path + "/comments", {"body": body})

    async def edit_comment(self, comment_id: int, body: str) -> Comment:
        return await self._connection.patch(Comment, f"{self._issues}/comments/{comment_id}", {"body": body})

    async def react(self, content: str, comment_id: int | None = None) -> Reaction:
        """To the issue, or to one of its comments. Reacting twice leaves one reaction."""
        return await self._connection.post(Reaction, self._reactions(comment_id), {"content": content})

    async def add_labels(self, names: Sequence[str]) -> None:
        await self._connection.post(RootModel[list[Label]], self._path + "/labels", {"labels": list(names)})

    async def remove_label(self, name: str) -> None:
        with suppress(NotFound):  # Somebody was quicker.
            await self._connection.delete(self._path + "/labels/{name}", name=name)

    def _reactions(self, comment_id: int | None) -> str:
        return (self._path if comment_id is None else f"{self._issues}/comments/{comment_id}") + "/reactions"
