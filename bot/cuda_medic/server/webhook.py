"""POST /webhook: verify, drop what cannot matter, store a job, answer. GitHub's API is not called here."""

import asyncio
import logging
import re
import time

from aiohttp import web
from aiohttp.http import HttpProcessingError
from gidgethub import BadRequest, ValidationFailure
from gidgethub.sansio import Event

from cuda_medic.server.database import DatabaseError
from cuda_medic.server.logs import about
from cuda_medic.server.metrics import Metrics
from cuda_medic.server.queue import JobQueue
from cuda_medic.server.tickets import Origin, Ticket
from cuda_medic.settings import AppSettings
from cuda_medic.triage import Ignored, Job, MalformedEvent, read_event

log = logging.getLogger(__name__)

MAX_PAYLOAD_BYTES = 25 * 1024 * 1024  # GitHub sends nothing larger.
_BODY_DEADLINE_SECONDS = 30  # By then even Enterprise Server has stopped waiting.
_BAD_SIGNATURE = "X-Hub-Signature-256 is missing or does not match the webhook secret"
_TOO_LARGE = f"the payload is over {MAX_PAYLOAD_BYTES >> 20} MB"


class _Refusal(Exception):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Webhook:
    def __init__(self, settings: AppSettings, queue: JobQueue, metrics: Metrics) -> None:
        self._settings = settings
        self._queue = queue
        self._metrics = metrics

    async def handle(self, request: web.Request) -> web.Response:
        received_at = time.time()
        try:
            event = await self._verified_event(request)
        except _Refusal as refusal:
            return self._refuse(refusal.status, str(refusal))
        with about(delivery=event.delivery_id):
            return await self._take(event, received_at)

    async def _take(self, event: Event, received_at: float) -> web.Response:
        try:
            job = read_event(event.event, event.data)
            if isinstance(job, Ignored):
                return self._ignore(job.reason)
            ticket = _ticket(event, job, received_at)
        except MalformedEvent as error:
            return self._refuse(400, str(error))
        owners = self._settings.allowed_owners
        with about(issue=ticket.subject):
            if owners is not None and job.subject.repository.partition("/")[0].lower() not in owners:
                log.info("ignored: its owner is not in CUDA_MEDIC_ALLOWED_OWNERS")
                return self._ignore("this instance does not serve the repository's owner")
            try:
                first = await self._queue.add(ticket, is_edit=job.kind == "edited")
            except DatabaseError as error:
                log.error("the job could not be stored: %s", error)
                return self._reply("unavailable", 503, "The job could not be stored. The sweep will ask for it again")
            log.info("accepted" if first == ticket.delivery else f"merged into the job of delivery {first}")
        return self._reply("accepted", 202, "Accepted")

    async def _verified_event(self, request: web.Request) -> Event:
        # gidgethub would fall back to SHA-1, and fails on a signature that is not ASCII.
        if not re.fullmatch(r"sha256=[0-9a-f]{64}", request.headers.get("X-Hub-Signature-256", "")):
            raise _Refusal(401, _BAD_SIGNATURE)
        body = await _body(request)
        try:
            event = Event.from_http(request.headers, body, secret=self._settings.webhook_secret)
        except ValidationFailure:
            raise _Refusal(401, _BAD_SIGNATURE) from None
        except KeyError:
            raise _Refusal(400, "the headers X-GitHub-Event and X-GitHub-Delivery are required") from None
        except (BadRequest, LookupError, RecursionError):
            raise _Refusal(400, "the body must be JSON, as application/json or in the form field payload") from None
        # The signature does not cover this header, and it goes into the log and the database.
        if not re.fullmatch(r"[A-Za-z0-9_.:-]{1,128}", event.delivery_id):
            raise _Refusal(400, "X-GitHub-Delivery is not a delivery id")
        return event

    def _ignore(self, reason: str) -> web.Response:
        return self._reply("ignored", 200, f"Ignored: {reason}")

    def _refuse(self, status: int, reason: str) -> web.Response:
        log.warning("refused a delivery with %d: %s", status, reason)
        return self._reply("refused", status, f"Refused: {reason}")

    def _reply(self, outcome: str, status: int, text: str) -> web.Response:
        self._metrics.deliveries.labels(outcome).inc()
        return web.Response(status=status, text=f"{text}.\n")


async def _body(request: web.Request) -> bytes:
    if (request.content_length or 0) > MAX_PAYLOAD_BYTES:
        raise _Refusal(413, _TOO_LARGE)
    try:
        async with asyncio.timeout(_BODY_DEADLINE_SECONDS):
            return await request.read()
    except web.HTTPRequestEntityTooLarge:
        raise _Refusal(413, _TOO_LARGE) from None
    except (web.RequestPayloadError, HttpProcessingError, ConnectionError, TimeoutError):
        raise _Refusal(400, "the body is cut off or wrongly encoded") from None


def _ticket(event: Event, job: Job, received_at: float) -> Ticket:
    if job.installation_id is None:
        raise MalformedEvent("the payload names no installation: send the App's webhook here, not a repository's")
    origin = Origin(
        installation=job.installation_id,
        repository=job.subject.repository_id,
        issue=job.issue.number if job.issue else 0,
        author=job.sender_id or 0,
    )
    stored = job.model_dump(mode="json")
    return Ticket(
        delivery=event.delivery_id, received_at=received_at, origin=origin, subject=str(job.subject), job=stored
    )
