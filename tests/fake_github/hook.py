"""The App's webhook as GitHub runs it: every attempt is listed, and none is repeated unless the App asks."""

import asyncio
import itertools
import threading
import time
import uuid
from dataclasses import dataclass, field
from http.client import HTTPException

from aiohttp import web

from tests.fake_github import shapes
from tests.fake_github.deliveries import deliver
from tests.fake_github.replies import Rejection

NO_ANSWER = 0


@dataclass
class Attempt:
    id: int
    guid: str
    event: str
    payload: dict
    status: int
    at: float = field(default_factory=time.time)


class Hook:
    def __init__(self, verify_jwt):
        self.address = lambda: None
        """Gives the server's address for each attempt, or None while nobody listens."""
        self.attempts = []
        self._verify_jwt = verify_jwt
        self._ids = itertools.count(2**40)  # GitHub's no longer fit 32 bits.
        self._listing = threading.Lock()
        self.operations = {
            ("GET", "/app/hook/deliveries"): self.list_deliveries,
            ("POST", "/app/hook/deliveries/{delivery_id}/attempts"): self.redeliver,
        }

    def send(self, payload, event="issues", guid=None):
        guid, address = guid or str(uuid.uuid4()), self.address()
        try:
            status = deliver(f"{address}/webhook", payload, event, guid).status if address else NO_ANSWER
        except (OSError, HTTPException):
            status = NO_ANSWER
        with self._listing:
            self.attempts.append(Attempt(next(self._ids), guid, event, payload, status))
            return self.attempts[-1]

    async def list_deliveries(self, request):
        self._verify_jwt(request)
        size = min(int(request.query.get("per_page", 30)), 100)
        end = int(request.query.get("cursor", len(self.attempts)))
        response = web.json_response([self._shape(each) for each in reversed(self.attempts[max(0, end - size) : end])])
        if end > size:
            response.headers["Link"] = f'<{request.url.update_query(cursor=end - size)}>; rel="next"'
        return response

    async def redeliver(self, request):
        self._verify_jwt(request)
        attempt = next((each for each in self.attempts if str(each.id) == request.match_info["delivery_id"]), None)
        if attempt is None:
            raise Rejection(422, "Validation Failed")
        asyncio.get_running_loop().run_in_executor(None, self.send, attempt.payload, attempt.event, attempt.guid)
        return web.json_response({}, status=202)

    def _shape(self, attempt):
        return {
            "id": attempt.id,
            "guid": attempt.guid,
            "delivered_at": shapes.timestamp(attempt.at),
            "redelivery": attempt is not next(each for each in self.attempts if each.guid == attempt.guid),
            "duration": 0.1,
            "status": "OK" if 200 <= attempt.status < 300 else f"Invalid HTTP Response: {attempt.status}",
            "status_code": attempt.status,
            "event": attempt.event,
            "action": attempt.payload.get("action"),
            "installation_id": attempt.payload.get("installation", {}).get("id"),
            "repository_id": attempt.payload.get("repository", {}).get("id"),
        }
