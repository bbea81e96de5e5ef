"""Authenticated requests through gidgethub, with typed results and typed failures."""

from collections.abc import AsyncGenerator, Iterator, Mapping, MutableMapping
from contextlib import contextmanager
from copy import copy
from functools import partial
from typing import Any, Protocol, TypeVar

import aiohttp
from gidgethub.aiohttp import GitHubAPI
from gidgethub.sansio import accept_format
from pydantic import BaseModel
from yarl import URL

from cuda_medic.github.errors import Gone, Refused, Unavailable, error_for
from cuda_medic.github.oversight import oversee

_Result = TypeVar("_Result", bound=BaseModel)
_Reply = tuple[int, Mapping[str, str], bytes]


class Credentials(Protocol):
    async def authorization(self) -> str:
        """The value of the Authorization header."""

    def discard(self, authorization: str) -> bool:
        """GitHub rejected this value. True if another can be had."""


def open_session() -> aiohttp.ClientSession:
    # GitHub gives up on a request after 10 s. Waiting longer means that a write cannot land after we gave up on it.
    return aiohttp.ClientSession(
        timeout=aiohttp.ClientTimeout(total=20, connect=5),
        connector=aiohttp.TCPConnector(limit=0),  # The number of jobs bounds it, and no write waits for a place.
        headers={"X-GitHub-Api-Version": "2022-11-28"},
    )


class Connection:
    """Every method raises a GitHubError or returns what was asked for. Paths are URI templates.

    Nothing is sent again after an outage: a write may have taken effect, so the caller has to start over by reading.
    """

    def __init__(
        self, session: aiohttp.ClientSession, api_url: str, credentials: Credentials, repository_id: int | None = None
    ) -> None:
        self._api = _GuardedAPI(session, api_url, credentials, repository_id)

    async def get(self, result: type[_Result], path: str, **variables: str) -> _Result:
        with _readable(path):
            return result.model_validate(await self._api.getitem(path, variables))

    async def get_as(self, result: type[_Result], path: str, media_type: str) -> _Result:
        with _readable(path):
            return result.model_validate(await self._api.getitem(path, accept=media_type))

    async def get_revalidated(self, result: type[_Result], path: str, etags: MutableMapping[str, Any]) -> _Result:
        """Always asks, but with the ETag kept in `etags`: an unchanged reply costs nothing of the rate limit."""
        api = copy(self._api)
        api._cache = etags
        with _readable(path):
            return result.model_validate(await api.getitem(path))

    async def get_all(self, result: type[_Result], path: str, **variables: str) -> list[_Result]:
        with _readable(path):
            return [result.model_validate(item) async for item in self._api.getiter(path, variables)]

    async def stream(self, result: type[_Result], path: str) -> AsyncGenerator[_Result]:
        """Fetches a page only when the caller reads on."""
        with _readable(path):
            async for item in self._api.getiter(path):
                yield result.model_validate(item)

    async def get_page(self, result: type[_Result], path: str) -> tuple[list[_Result], str | None]:
        """One page and the next one's address, so that a long list can go on where it failed."""
        with _readable(path):
            items, following, _ = await self._api._make_request("GET", path, {}, b"", accept_format())
            return [result.model_validate(item) for item in items], following

    async def trigger(self, path: str) -> None:
        """A POST that sends nothing, and whose reply says nothing."""
        with _readable(path):
            await self._api.post(path, data=b"")

    async def post(self, result: type[_Result], path: str, data: Mapping[str, Any], **variables: str) -> _Result:
        with _readable(path):
            return result.model_validate(await self._api.post(path, variables, data=data))

    async def patch(self, result: type[_Result], path: str, data: Mapping[str, Any], **variables: str) -> _Result:
        with _readable(path):
            return result.model_validate(await self._api.patch(path, variables, data=data))

    async def delete(self, path: str, **variables: str) -> None:
        with _readable(path):
            await self._api.delete(path, variables)


@contextmanager
def _readable(path: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError) as error:  # Broken JSON or text, or JSON of another shape.
        raise Unavailable(f"{path}: the reply is not what GitHub's API sends ({type(error).__name__})") from error


class _GuardedAPI(GitHubAPI):
    """gidgethub's transport, made to keep the token at home and to tell failures apart."""

    def __init__(
        self, session: aiohttp.ClientSession, api_url: str, credentials: Credentials, repository_id: int | None
    ) -> None:
        super().__init__(session, "cuda-medic", base_url=api_url)
        self._credentials = credentials
        self._repository_id = repository_id

    async def _request(self, method: str, url: str, headers: Mapping[str, str], body: bytes = b"") -> _Reply:
        request = f"{method} {URL(url).raw_path}"
        status, reply_headers, reply = await self._send_authorized(method, url, headers, body)
        if status in {301, 302, 307, 308}:
            # aiohttp would turn a POST into a GET that looks like success, and follow an issue to another repository.
            target = URL(url).join(URL(reply_headers.get("location", "")))
            self._check_redirect(request, target)
            status, reply_headers, reply = await self._send_authorized(method, str(target), headers, body)
        if status not in {200, 201, 202, 204} and not (status == 304 and "if-none-match" in headers):
            raise error_for(request, status, reply_headers, reply)
        return status, reply_headers, reply

    def _check_redirect(self, request: str, target: URL) -> None:
        """Only a renamed repository is followed."""
        if f"/repositories/{self._repository_id}/" in target.path:
            return
        if "/repositories/" in target.path or "/repos/" in target.path:
            raise Gone(f"{request}: it has moved to another repository")
        raise Refused(f"{request}: redirected to {target.with_query(None)}; is {self.base_url} the API's address?")

    async def _send_authorized(self, method: str, url: str, headers: Mapping[str, str], body: bytes) -> _Reply:
        if URL(url).origin() != URL(self.base_url).origin():
            raise Refused(f"not sending credentials to {URL(url).origin()}: the API is at {self.base_url}")
        authorization = await self._credentials.authorization()
        reply = await self._send(method, url, {**headers, "authorization": authorization}, body)
        if reply[0] == 401 and self._credentials.discard(authorization):
            authorization = await self._credentials.authorization()
            reply = await self._send(method, url, {**headers, "authorization": authorization}, body)
        return reply

    async def _send(self, method: str, url: str, headers: Mapping[str, str], body: bytes) -> _Reply:
        return await oversee(method, url, partial(self._exchange, method, url, headers, body))

    async def _exchange(self, method: str, url: str, headers: Mapping[str, str], body: bytes) -> _Reply:
        try:
            async with self._session.request(method, url, headers=headers, data=body, allow_redirects=False) as reply:
                return reply.status, reply.headers, await reply.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Unavailable(f"{method} {URL(url).raw_path}: no answer ({str(error) or 'timed out'})") from error
