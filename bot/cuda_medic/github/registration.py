"""The App as GitHub has it on record: creating it from a manifest, and reading its settings back."""

from datetime import datetime
from email.utils import parsedate_to_datetime

import aiohttp
from pydantic import AwareDatetime, Field, RootModel, ValidationError

from cuda_medic.github.connection import Connection
from cuda_medic.github.deliveries import Delivery
from cuda_medic.github.errors import Unavailable, error_for
from cuda_medic.github.models import Id, Model

_ANONYMOUS = {"User-Agent": "cuda-medic", "Accept": "application/vnd.github+json"}


class Account(Model):
    login: str = ""  # An enterprise has none.
    type: str = ""


class Grants(Model):
    permissions: dict[str, str]
    events: tuple[str, ...]


class AppRecord(Grants):
    id: Id
    slug: str = Field(pattern=r"^[\w.-]+$")
    html_url: str = Field(pattern=r"^https?://")
    owner: Account | None = None


class NewApp(AppRecord):
    pem: str = Field(repr=False)
    webhook_secret: str | None = Field(repr=False)


class Installation(Grants):
    account: Account | None = None
    html_url: str
    suspended_at: AwareDatetime | None = None


class WebhookConfig(Model):
    url: str = ""
    secret: str | None = None
    """Asterisks, where there is one."""
    insecure_ssl: str | int = "0"


class RecentDelivery(Delivery):
    event: str
    status: str


class Registration:
    def __init__(self, as_app: Connection) -> None:
        self._as_app = as_app

    async def record(self) -> AppRecord:
        return await self._as_app.get(AppRecord, "/app")

    async def installations(self) -> list[Installation]:
        return await self._as_app.get_all(Installation, "/app/installations?per_page=100")

    async def webhook(self) -> WebhookConfig:
        """Raises NotFound where the webhook is turned off."""
        return await self._as_app.get(WebhookConfig, "/app/hook/config")

    async def set_webhook_secret(self, secret: str) -> None:
        await self._as_app.patch(WebhookConfig, "/app/hook/config", {"secret": secret})

    async def latest_deliveries(self) -> list[RecentDelivery]:
        """Newest first."""
        return (await self._as_app.get(RootModel[list[RecentDelivery]], "/app/hook/deliveries?per_page=30")).root


async def claim_new_app(session: aiohttp.ClientSession, api_url: str, code: str) -> NewApp:
    """Trades the manifest flow's code for the credentials. GitHub hands them out once."""
    request = "POST /app-manifests/…/conversions"  # Until it is used, the code is a secret.
    try:
        url = f"{api_url}/app-manifests/{code}/conversions"
        async with session.post(url, headers=_ANONYMOUS, allow_redirects=False) as reply:
            body = await reply.read()
    except (aiohttp.ClientError, TimeoutError) as error:
        raise Unavailable(f"{request}: no answer from {api_url} ({type(error).__name__})") from None
    if reply.status != 201:
        raise error_for(request, reply.status, reply.headers, body)
    try:
        return NewApp.model_validate_json(body)
    except ValidationError:
        raise Unavailable(f"{request}: the reply is not what GitHub's API sends") from None


async def time_at_github(session: aiohttp.ClientSession, api_url: str) -> datetime | None:
    """From the Date header, which a refusal has too. It sends no credentials, since a wrong clock spoils those."""
    try:
        async with session.get(f"{api_url}/app", headers=_ANONYMOUS, allow_redirects=False) as reply:
            return parsedate_to_datetime(reply.headers.get("Date", ""))
    except (aiohttp.ClientError, TimeoutError) as error:
        raise Unavailable(f"no answer from {api_url} ({str(error) or 'timed out'})") from error
    except ValueError:
        return None
