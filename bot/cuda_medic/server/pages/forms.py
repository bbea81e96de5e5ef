"""Reads a posted form, within a limit far below the webhook's."""

import asyncio

from aiohttp import web
from aiohttp.http import HttpProcessingError

_UPLOAD_SECONDS = 60


class FormError(Exception):
    """The message is for the visitor."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


async def read_form(request: web.Request, max_bytes: int) -> dict[str, str]:
    # A multipart form could hold files, which aiohttp would write to disk.
    if request.content_type != "application/x-www-form-urlencoded":
        raise FormError(415, "Send the form as application/x-www-form-urlencoded.")
    try:
        async with asyncio.timeout(_UPLOAD_SECONDS):
            fields = await request.clone(client_max_size=max_bytes).post()
    except web.HTTPRequestEntityTooLarge:
        raise FormError(413, f"The form is over the limit of {max_bytes >> 10:,} KiB. Send less text.") from None
    except (ValueError, LookupError, OSError, web.RequestPayloadError, HttpProcessingError):
        raise FormError(400, "The form is cut off, or is not UTF-8 text.") from None
    return {name: str(value).replace("\r\n", "\n").replace("\r", "\n") for name, value in fields.items()}
