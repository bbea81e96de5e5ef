"""Fetches one attachment. Each download has a client of its own, which is never given a credential."""

from collections.abc import Collection

import aiohttp
from yarl import URL

from cuda_medic.attachments.limits import LIMITS, MIB, UnavailableError, UnreadableError

_REDIRECTS = (301, 302, 303, 307, 308)
# Compression on the way would be one more place where few bytes become many.
_HEADERS = {"User-Agent": "cuda-medic", "Accept-Encoding": "identity"}


class NeedsLoginError(UnreadableError):
    """How GitHub answers for a private repository's attachment, and for a deleted one."""


async def download(address: str, origins: Collection[str], most_bytes: int) -> bytes:
    """`origins` are the only schemes, hosts and ports that are asked. The caller limits the time."""
    try:
        async with aiohttp.ClientSession(
            headers=_HEADERS, cookie_jar=aiohttp.DummyCookieJar(), trust_env=False, auto_decompress=False
        ) as client:
            # A signed address has to be sent exactly as it was written.
            url = URL(address, encoded=address.isascii())
            for _ in range(LIMITS.redirects + 1):
                _check(url, origins)
                async with client.get(url, allow_redirects=False) as response:
                    if response.status not in _REDIRECTS:
                        return await _body(response, most_bytes)
                    url = url.join(URL(response.headers.get("Location", ""), encoded=True))
    except (aiohttp.ClientError, OSError) as error:
        # The error's own text may hold the signed address.
        raise UnavailableError(f"the download failed ({type(error).__name__})") from None
    except ValueError:
        raise UnreadableError("its address is malformed") from None
    raise UnreadableError(f"it is redirected more than {LIMITS.redirects} times")


def _check(url: URL, origins: Collection[str]) -> None:
    allowed = {(origin.scheme, origin.raw_host, origin.port) for origin in map(URL, origins)}
    if "@" in url.raw_authority or (url.scheme, (url.raw_host or "").lower(), url.port) not in allowed:
        raise UnreadableError("it is on a host that CUDA_MEDIC_ATTACHMENT_HOSTS does not list")


async def _body(response: aiohttp.ClientResponse, most_bytes: int) -> bytes:
    status = response.status
    if status in (408, 429) or status >= 500:
        raise UnavailableError(f"the host answered {status}")
    if status != 200 or response.content_type == "text/html":
        raise NeedsLoginError(f"it is private or gone: the host answered {'with a page' if status == 200 else status}")
    too_large = UnreadableError(f"it is larger than the limit of {most_bytes // MIB} MiB")
    if (response.content_length or 0) > most_bytes:
        raise too_large
    data = bytearray()
    async for chunk in response.content.iter_any():
        data += chunk
        if len(data) > most_bytes:
            raise too_large
    return bytes(data)
