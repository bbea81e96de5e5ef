"""Where GitHub's pages are, and whether GitHub can reach a webhook."""

from ipaddress import ip_address
from typing import Literal

from yarl import URL

_LOCAL_ENDINGS = (".local", ".lan", ".internal", ".home.arpa")


def web_url(api_url: str) -> str:
    """github.com and ghe.com put `api.` before the host; Enterprise Server puts `/api/v3` after it."""
    url = URL(api_url)
    return str(url.with_host(str(url.host).removeprefix("api.")).origin() if _is_cloud(url) else url.origin())


def apps_settings_url(api_url: str, organization: str | None) -> str:
    return web_url(api_url) + (f"/organizations/{organization}" if organization else "") + "/settings/apps"


def unreachable_because(address: str, api_url: str) -> str | None:
    """Judged by the address alone. Enterprise Server may well reach a private network."""
    try:
        url = URL(address)
        is_usable = url.scheme in {"http", "https"} and bool(url.host) and not any(map(str.isspace, address))
    except ValueError:
        is_usable = False
    if not is_usable:
        return "it is no address like https://medic.example.org"
    scope = _scope(str(url.host))
    if scope == "machine" and _scope(str(URL(api_url).host)) != "machine":
        return f"{url.host} means this machine only, so GitHub cannot reach it"
    if scope == "private" and _is_cloud(URL(api_url)):
        return f"{url.host} is on a private network, so GitHub cannot reach it"
    return None


def is_unencrypted(address: str) -> bool:
    url = URL(address)
    return url.scheme == "http" and _scope(str(url.host)) != "machine"


def _is_cloud(api_url: URL) -> bool:
    return api_url.host == "api.github.com" or str(api_url.host).endswith(".ghe.com")


def _scope(host: str) -> Literal["machine", "private", "public"]:
    try:
        address = ip_address(host)
    except ValueError:
        if f".{host}".endswith(".localhost"):
            return "machine"
        return "private" if "." not in host or host.endswith(_LOCAL_ENDINGS) else "public"
    if address.is_loopback or address.is_unspecified:
        return "machine"
    return "public" if address.is_global else "private"
