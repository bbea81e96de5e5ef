"""POST /webhook: verify, drop what cannot matter, store a job, answer. GitHub's API is not called here."""

import asyncio
import logging
import re

from aiohttp import web
from aiohttp.http import HttpProcessingError
from gidgethub import BadRequest, ValidationFailure
from gidgethub.sansio import Event

from cuda_medic.server.queue import JobQueue
from cuda_medic.triage import Ignored, MalformedEvent, read_event

log = logging.getLogger(__name__)

MAX_PAYLOAD_BYTES = 25 * 1024 * 1024  # GitHub sends nothing larger.
_STORE_DEADLINE_SECONDS = 8  # GitHub waits ten.


class Webhook:
    def __init__(self, secret: str, queue: JobQueue) -> None:
        self._secret = secret
        self._queue = queue

    async def handle(self, request: web.Request) -> web.Response:
        try:
            event = await self._verified_event(request)
            job = read_event(event.event, event.data)
        except ValidationFailure:
            return _refuse(401, "X-Hub-Signature-256 is missing or does not match the webhook secret")
        except MalformedEvent as error:
            return _refuse(400, str(error))
        if isinstance(job, Ignored):
            return web.Response(text=f"Ignored: {job.reason}.\n")
        if job.installation_id is None:
            return _refuse(400, "the payload names no installation: send the App's webhook here, not a repository's")
        try:
            async with asyncio.timeout(_STORE_DEADLINE_SECONDS):
                await self._queue.add(event.delivery_id, job)
        except Exception:
            log.exception("delivery=%s issue=%s could not be stored", event.delivery_id, job.subject)
            return _refuse(503, "the job could not be stored; redeliver it")
        return web.Response(status=202, text="Accepted.\n")

    async def _verified_event(self, request: web.Request) -> Event:
        # gidgethub would fall back to SHA-1, and fails on a signature that is not ASCII.
        if not re.fullmatch(r"sha256=[0-9a-f]{64}", request.headers.get("X-Hub-Signature-256", "")):
            raise ValidationFailure
        try:
            body = await request.read()
        except (web.RequestPayloadError, HttpProcessingError, ConnectionError):
            raise MalformedEvent("the body is cut off or wrongly encoded") from None
        try:
            event = Event.from_http(request.headers, body, secret=self._secret)
        except KeyError:
            raise MalformedEvent("the headers X-GitHub-Event and X-GitHub-Delivery are required") from None
        except (BadRequest, LookupError, RecursionError):
            raise MalformedEvent("the body must be JSON, as application/json or in the form field payload") from None
        # The signature does not cover this header, and it goes into the log and the database.
        if not re.fullmatch(r"[A-Za-z0-9_.:-]{1,128}", event.delivery_id):
            raise MalformedEvent("X-GitHub-Delivery is not a delivery id")
        return event


def _refuse(status: int, reason: str) -> web.Response:
    log.warning("refused a delivery with %d: %s", status, reason)
    return web.Response(status=status, text=f"Refused: {reason}.\n")
