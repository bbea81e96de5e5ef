"""A repository's files, people, search and check runs."""

from base64 import b64decode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from cachetools import LRUCache
from pydantic import AliasPath, Field, RootModel

from cuda_medic.github.connection import Connection
from cuda_medic.github.errors import Gone, NotFound, Refused, Unavailable
from cuda_medic.github.models import CheckRun, Entry, Issue, Model, RepositoryRef, Sha


@dataclass
class Memory:
    """What outlives a job. Each repository has its own, so that nothing of one can reach another."""

    etags: LRUCache[str, Any] = field(default_factory=lambda: LRUCache(maxsize=8))
    notes: dict[str, Any] = field(default_factory=dict)
    """For the callers' own caches."""


class _File(Entry):
    content: str = ""


class _Permission(Model):
    permission: str
    role_name: str = ""
    # A custom role that builds on triage shows only here.
    can_triage: bool = Field(False, validation_alias=AliasPath("user", "permissions", "triage"))


class _Commit(Model):
    sha: Sha


class _TreeItem(Model):
    path: str
    type: str


class _Tree(Model):
    tree: list[_TreeItem]


class _Found(Model):
    items: list[Issue]


class _CheckRuns(Model):
    check_runs: list[CheckRun]


class RepositoryClient:
    def __init__(self, connection: Connection, ref: RepositoryRef, memory: Memory) -> None:
        self.connection, self.name, self.memory = connection, ref.repository, memory
        self._ref = ref
        self._path = f"/repos/{ref.repository}"

    def owners_defaults(self) -> "RepositoryClient | None":
        """The owner's `.github` repository, as this one's token sees it."""
        name = f"{self.name.partition('/')[0]}/.github"
        ref = self._ref.model_copy(update={"repository": name})
        return None if name == self.name else RepositoryClient(self.connection, ref, self.memory)

    async def folder(self, path: str, commit: str | None = None) -> list[Entry]:
        """Empty where there is none. Without a commit it is the default branch's, revalidated by ETag."""
        try:
            listing = await self.connection.get_revalidated(
                RootModel[list[Entry] | Entry], self._contents(path, commit), {} if commit else self.memory.etags
            )
        except Gone:
            return []
        return listing.root if isinstance(listing.root, list) else []

    async def file(self, path: str, commit: str | None = None) -> bytes | None:
        """None where there is no such file, or it is over GitHub's 1 MB for this call."""
        try:
            found = (await self.connection.get(RootModel[_File | list[Entry]], self._contents(path, commit))).root
        except NotFound:
            return None
        if isinstance(found, list) or found.type != "file" or (found.size and not found.content):
            return None
        try:
            return b64decode(found.content)
        except ValueError as error:
            raise Unavailable(f"{self._path}/contents: the reply is not what GitHub's API sends") from error

    async def head(self) -> str | None:
        """The default branch's last commit, unless the repository is empty."""
        try:
            commits = await self.connection.get(RootModel[list[_Commit]], self._path + "/commits?per_page=1")
        except Refused as error:
            if error.status != 409:
                raise
            return None
        return commits.root[0].sha if commits.root else None

    async def file_paths(self, commit: str) -> list[str]:
        """GitHub leaves some out of a repository with over 100,000."""
        tree = await self.connection.get(_Tree, f"{self._path}/git/trees/{commit}?recursive=1")
        return [item.path for item in tree.tree if item.type == "blob"]

    async def can_triage(self, login: str) -> bool | None:
        """Whether this person has the triage role or a higher one. None where the token may not ask."""
        path = self._path + "/collaborators/{login}/permission"
        try:
            found = await self.connection.get(_Permission, path, login=login)
        except NotFound:
            return False
        except Refused as error:
            if error.status != 403:
                raise
            return None
        return found.permission in ("admin", "write") or found.role_name == "triage" or found.can_triage

    async def search_issues(self, words: Sequence[str], limit: int) -> list[Issue]:
        """The best matches that hold all of the words. Quoted, no word can be an operator or a qualifier."""
        terms = " ".join(f'"{word}"' for word in words if word.replace("_", "").isalnum())
        query = f"repo:{self.name} is:issue {terms}"
        return (await self.connection.get(_Found, f"/search/issues?per_page={limit}{{&q}}", q=query)).items

    async def check_run(self, name: str, commit: str) -> CheckRun | None:
        path = f"{self._path}/commits/{commit}/check-runs{{?check_name}}"
        return next(iter((await self.connection.get(_CheckRuns, path, check_name=name)).check_runs), None)

    async def create_check_run(self, name: str, commit: str, conclusion: str, output: Mapping[str, Any]) -> CheckRun:
        run = {"name": name, "head_sha": commit, "status": "completed", "conclusion": conclusion, "output": output}
        return await self.connection.post(CheckRun, self._path + "/check-runs", run)

    async def extend_check_run(self, run_id: int, output: Mapping[str, Any]) -> CheckRun:
        """The annotations are added to those that it has."""
        return await self.connection.patch(CheckRun, f"{self._path}/check-runs/{run_id}", {"output": output})

    def _contents(self, path: str, commit: str | None) -> str:
        return f"{self._path}/contents/{quote(path)}" + (f"?ref={commit}" if commit else "")
