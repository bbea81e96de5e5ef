"""Settings, from the environment or a `.env` file in the working directory. The environment wins."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from dotenv import dotenv_values

_APP_ID = "CUDA_MEDIC_APP_ID"
_PRIVATE_KEY = "CUDA_MEDIC_PRIVATE_KEY"
_PRIVATE_KEY_PATH = "CUDA_MEDIC_PRIVATE_KEY_PATH"
_WEBHOOK_SECRET = "CUDA_MEDIC_WEBHOOK_SECRET"
_API_URL = "CUDA_MEDIC_GITHUB_API_URL"
_DATABASE_URL = "CUDA_MEDIC_DATABASE_URL"
_PLAYGROUND = "CUDA_MEDIC_PLAYGROUND"
_ALLOWED_OWNERS = "CUDA_MEDIC_ALLOWED_OWNERS"
_ATTACHMENT_HOSTS = "CUDA_MEDIC_ATTACHMENT_HOSTS"
_GITHUB_ATTACHMENT_HOSTS = (
    "github.com",
    "objects.githubusercontent.com",
    "user-images.githubusercontent.com",
    "private-user-images.githubusercontent.com",
    "github-production-user-asset-6210df.s3.amazonaws.com",
)


class SettingsError(Exception):
    """A setting is missing or unusable. The message names it, and never shows a secret."""


@dataclass(frozen=True)
class AppSettings:
    """What `serve` needs to be a GitHub App."""

    app_id: str
    private_key: str = field(repr=False)
    webhook_secret: str = field(repr=False)
    api_url: str
    database_url: str = field(repr=False)
    allowed_owners: frozenset[str] | None = None
    """In lower case. None lets everybody in."""
    attachment_origins: tuple[str, ...] = ()


@dataclass(frozen=True)
class TokenSettings:
    """What a command needs to reach GitHub with a ready-made token."""

    token: str = field(repr=False)
    api_url: str
    attachment_origins: tuple[str, ...] = ()


@dataclass(frozen=True)
class PageSettings:
    """What the server's pages need, with or without an App."""

    api_url: str
    has_playground: bool


def load_page_settings() -> PageSettings:
    values = _read_environment()
    switch = values.get(_PLAYGROUND, "on").lower()
    if switch not in {"on", "off"}:
        raise SettingsError(f"{_PLAYGROUND} must be on or off")
    return PageSettings(_api_url(values), has_playground=switch == "on")


def load_app_settings() -> AppSettings | None:
    """None when no App is set up at all. Half a set-up is an error."""
    values = _read_environment()
    api_url, database_url, owners = _api_url(values), _database_url(values), _allowed_owners(values)
    given = {
        _APP_ID: _APP_ID in values,
        f"{_PRIVATE_KEY} (or {_PRIVATE_KEY_PATH})": _PRIVATE_KEY in values or _PRIVATE_KEY_PATH in values,
        _WEBHOOK_SECRET: _WEBHOOK_SECRET in values,
    }
    if not any(given.values()):
        return None
    if missing := [name for name, is_given in given.items() if not is_given]:
        raise SettingsError(f"the App is only half set up. Missing: {', '.join(missing)}")
    secret, origins = values[_WEBHOOK_SECRET], _attachment_origins(values)
    return AppSettings(_app_id(values), _private_key(values), secret, api_url, database_url, owners, origins)


def load_database_url() -> str:
    return _database_url(_read_environment())


def load_token_settings() -> TokenSettings | None:
    """None when there is no token."""
    values = _read_environment()
    if "GITHUB_TOKEN" not in values:
        return None
    if not re.fullmatch(r"[!-~]+", values["GITHUB_TOKEN"]):
        raise SettingsError("GITHUB_TOKEN holds spaces or other characters that no token has")
    return TokenSettings(values["GITHUB_TOKEN"], _api_url(values), _attachment_origins(values))


def _read_environment() -> dict[str, str]:
    try:
        # No interpolation: a secret may hold `${`.
        from_file = dotenv_values(Path(".env"), interpolate=False, encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise SettingsError(f"cannot read .env as UTF-8 text: {error}") from None
    # A blank value counts as unset, so a copy of .env.example sets nothing and "" is never a webhook secret.
    # Secrets mounted from files often end in a line break.
    pairs = [*from_file.items(), *os.environ.items()]
    return {name: value.strip() for name, value in pairs if value and value.strip()}


def _app_id(values: Mapping[str, str]) -> str:
    if not re.fullmatch(r"[0-9]+|Iv[0-9A-Za-z.]+", values[_APP_ID]):
        raise SettingsError(f"{_APP_ID} must be the App's number or its client ID (Iv…), as on its settings page")
    return values[_APP_ID]


def _private_key(values: Mapping[str, str]) -> str:
    if _PRIVATE_KEY in values and _PRIVATE_KEY_PATH in values:
        raise SettingsError(f"set {_PRIVATE_KEY} or {_PRIVATE_KEY_PATH}, not both")
    if _PRIVATE_KEY in values:
        # Hosts that allow one line for a variable make people write the line breaks as `\n`.
        source, pem = _PRIVATE_KEY, values[_PRIVATE_KEY].replace("\\n", "\n")
    else:
        source = _PRIVATE_KEY_PATH
        if "PRIVATE KEY" in values[source]:
            raise SettingsError(f"{source} holds a key, not a path: put it in {_PRIVATE_KEY}")
        try:
            pem = Path(values[source]).expanduser().read_text(encoding="utf-8", errors="replace")
        except OSError as error:
            raise SettingsError(f"{source}: cannot read {values[source]}: {error.strerror}") from None
    try:
        key = load_pem_private_key(pem.encode(), password=None)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, RSAPrivateKey):
        raise SettingsError(f"{source} does not give an RSA private key: use the .pem file from the App's settings")
    return pem


def _api_url(values: Mapping[str, str]) -> str:
    # GitHub Actions sets GITHUB_API_URL, also on Enterprise Server.
    source = _API_URL if _API_URL in values else "GITHUB_API_URL"
    url = values.get(source, "https://api.github.com").rstrip("/")
    try:
        parts = urlsplit(url)
        usable = parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0 and not parts.username
    except ValueError:
        usable = False
    if not usable:
        raise SettingsError(f"{source} must be an address like https://github.example.com/api/v3")
    return url


def _database_url(values: Mapping[str, str]) -> str:
    # Some hosts hand out the older spelling.
    url = re.sub(r"^postgres://", "postgresql://", values.get(_DATABASE_URL, "sqlite:///cuda-medic.sqlite"))
    # An in-memory database would lose accepted deliveries.
    if not re.match(r"sqlite:///(?!:memory:).|postgresql://.", url):
        raise SettingsError(f"{_DATABASE_URL} must be sqlite:///PATH (a file) or postgresql://…")
    return url


def _allowed_owners(values: Mapping[str, str]) -> frozenset[str] | None:
    if _ALLOWED_OWNERS not in values:
        return None
    owners = values[_ALLOWED_OWNERS].lower().replace(",", " ").split()
    if not owners or not all(re.fullmatch(r"[a-z0-9_-]+", owner) for owner in owners):
        raise SettingsError(f"{_ALLOWED_OWNERS} must list accounts or organizations, like my-lab,ada")
    return frozenset(owners)


def _attachment_origins(values: Mapping[str, str]) -> tuple[str, ...]:
    if _ATTACHMENT_HOSTS not in values:
        return _own_origins(_api_url(values))
    hosts = [host.rstrip("/") for host in values[_ATTACHMENT_HOSTS].lower().replace(",", " ").split()]
    found = [re.fullmatch(r"(https?://)?([a-z0-9][a-z0-9.-]*(?::([0-9]{1,5}))?)", host) for host in hosts]
    if not found or not all(each and 0 < int(each[3] or 1) < 2**16 for each in found):
        raise SettingsError(f"{_ATTACHMENT_HOSTS} must list whole host names, like git.example.com,files.example.com")
    return tuple(f"{each[1] or 'https://'}{each[2]}" for each in found if each)


def _own_origins(api_url: str) -> tuple[str, ...]:
    """Where the GitHub that has this API keeps uploads. An Enterprise Server never reaches out to github.com."""
    api = urlsplit(api_url)
    if api.hostname == "api.github.com":
        return tuple(f"https://{host}" for host in _GITHUB_ATTACHMENT_HOSTS)
    site = api.netloc if api.path else api.netloc.removeprefix("api.")
    has_subdomains = re.search(r"\.[a-z]+$", api.hostname or "")
    return tuple(f"{api.scheme}://{host}" for host in ([site, f"media.{site}"] if has_subdomains else [site]))
