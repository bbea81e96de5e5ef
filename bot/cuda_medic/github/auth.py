"""The two ways in: as a GitHub App, or with a ready-made token."""

import asyncio
import time
from dataclasses import dataclass
from weakref import WeakValueDictionary

import aiohttp
from cachetools import LRUCache, TLRUCache, TTLCache, cached
from gidgethub.apps import get_jwt
from pydantic import AwareDatetime

from cuda_medic.github.connection import Connection
from cuda_medic.github.deliveries import DeliveryLog
from cuda_medic.github.errors import NotFound, Refused
from cuda_medic.github.history import History, OnWait
from cuda_medic.github.identity import ACTIONS_LOGIN, Identity
from cuda_medic.github.issues import IssueClient
from cuda_medic.github.models import IssueRef, Model, RepositoryRef, User
from cuda_medic.github.registration import Registration
from cuda_medic.github.repositories import Memory, RepositoryClient

_RENEW_TOKEN_EARLY_SECONDS = 300
_REUSE_JWT_SECONDS = 300  # Of the nine minutes that it lives.
_REPOSITORIES_REMEMBERED = 200


class GitHubApp:
    """Acts as the App in any of its installations. Keep one for the life of the process: it holds the tokens."""

    def __init__(self, session: aiohttp.ClientSession, api_url: str, app_id: str, private_key: str) -> None:
        self._session = session
        self._api_url = api_url
        self._as_app = Connection(session, api_url, _AppJwt(app_id, private_key))
        self.deliveries = DeliveryLog(self._as_app)
        self.registration = Registration(self._as_app)
        self._tokens = _InstallationTokens(self._as_app)
        self._identity: Identity | None = None
        self._memories: LRUCache[tuple[int, int, str], Memory] = LRUCache(maxsize=_REPOSITORIES_REMEMBERED)

    async def issue(self, installation_id: int, ref: IssueRef) -> IssueClient:
        return IssueClient(self.repository(installation_id, ref), ref, await self._identify())

    def repository(self, installation_id: int, ref: RepositoryRef) -> RepositoryClient:
        credentials = _Installation(self._tokens, installation_id)
        connection = Connection(self._session, self._api_url, credentials, ref.repository_id)
        memory = self._memories.setdefault((installation_id, ref.repository_id, ref.repository), Memory())
        return RepositoryClient(connection, ref, memory)

    async def _identify(self) -> Identity:
        if self._identity is None:
            try:
                app = await self._as_app.get(_App, "/app")
            except NotFound as error:
                # Our own settings are wrong. Taking this for "gone" would drop every job.
                raise Refused(f"{error}: check the App's id and the API's address") from error
            self._identity = Identity(f"{app.slug}[bot]", is_app=True)
        return self._identity


class TokenAccess:
    """Acts with a workflow's token or a person's."""

    def __init__(self, session: aiohttp.ClientSession, api_url: str, token: str) -> None:
        self._session = session
        self._api_url = api_url
        self._credentials = _FixedToken(token)

    def history(self, repository: str, on_wait: OnWait) -> History:
        return History(Connection(self._session, self._api_url, self._credentials), repository, on_wait)

    def repository(self, ref: RepositoryRef) -> RepositoryClient:
        connection = Connection(self._session, self._api_url, self._credentials, ref.repository_id)
        return RepositoryClient(connection, ref, Memory())

    async def issue(self, ref: IssueRef) -> IssueClient:
        repository = self.repository(ref)
        try:
            login = (await repository.connection.get(User, "/user")).login
        except NotFound as error:
            raise Refused(f"{error}: check the API's address") from error
        except Refused as error:
            if error.status != 403:
                raise
            login = ACTIONS_LOGIN  # A workflow's token may not ask who it is.
        return IssueClient(repository, ref, Identity(login, is_app=False))


class _App(Model):
    slug: str


class _Token(Model):
    token: str
    expires_at: AwareDatetime

    @property
    def authorization(self) -> str:
        return f"Bearer {self.token}"


class _InstallationTokens:
    def __init__(self, as_app: Connection) -> None:
        self._as_app = as_app
        self._tokens: TLRUCache[int, _Token, float] = TLRUCache(
            maxsize=10_000,
            ttu=lambda _id, token, _now: token.expires_at.timestamp() - _RENEW_TOKEN_EARLY_SECONDS,
            timer=time.time,
        )
        self._minting: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def get(self, installation_id: int) -> _Token:
        async with self._minting.setdefault(installation_id, asyncio.Lock()):
            token = self._tokens.get(installation_id)
            if token is None:
                token = await self._as_app.post(_Token, f"/app/installations/{installation_id}/access_tokens", {})
                self._tokens[installation_id] = token
            return token

    def discard(self, installation_id: int, authorization: str) -> None:
        token = self._tokens.get(installation_id)
        if token is not None and token.authorization == authorization:  # Another job may have renewed it already.
            self._tokens.pop(installation_id, None)


@dataclass(frozen=True)
class _Installation:
    tokens: _InstallationTokens
    installation_id: int

    async def authorization(self) -> str:
        return (await self.tokens.get(self.installation_id)).authorization

    def discard(self, authorization: str) -> bool:
        self.tokens.discard(self.installation_id, authorization)
        return True


class _AppJwt:
    def __init__(self, app_id: str, private_key: str) -> None:
        # Loading the key to sign blocks the event loop for tens of milliseconds.
        reuse = cached(TTLCache(maxsize=1, ttl=_REUSE_JWT_SECONDS, timer=time.time))
        self._jwt = reuse(lambda: get_jwt(app_id=app_id, private_key=private_key))

    async def authorization(self) -> str:
        return f"Bearer {self._jwt()}"

    def discard(self, authorization: str) -> bool:
        return False


class _FixedToken:
    def __init__(self, token: str) -> None:
        self._token = token

    async def authorization(self) -> str:
        return f"Bearer {self._token}"

    def discard(self, authorization: str) -> bool:
        return False
