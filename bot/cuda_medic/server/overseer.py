"""One attempt's requests to GitHub: writes go through the ledger, and everything is measured."""

import asyncio
import time
from contextlib import suppress

from cuda_medic.github import Comment, Unavailable
from cuda_medic.github.oversight import Reply, Send
from cuda_medic.server.database import DatabaseError
from cuda_medic.server.ledger import Ledger, Turn
from cuda_medic.server.metrics import Metrics
from cuda_medic.server.policy import Policy
from cuda_medic.server.tickets import Ticket
from cuda_medic.triage.marker import find_marker

_REREAD_WITHIN_SECONDS = 5  # A read that is slow to fail would hold its lane three times over.


class JobOverseer:
    def __init__(self, ticket: Ticket, turn: Turn, ledger: Ledger, policy: Policy, metrics: Metrics) -> None:
        self._ticket = ticket
        self._turn = turn
        self._ledger = ledger
        self._policy = policy
        self._metrics = metrics

    async def read(self, send: Send) -> Reply:
        """Rides out a hiccup. A job makes many reads, and would seldom get through them all while GitHub is flaky."""
        give_up_at = time.monotonic() + _REREAD_WITHIN_SECONDS
        for share in (0.1, 0.3):
            try:
                reply = self._noted(await send())
                if reply[0] < 500 or time.monotonic() > give_up_at:
                    return reply
            except Unavailable:
                if time.monotonic() > give_up_at:
                    raise
            await asyncio.sleep(share * self._policy.first_pause)
        return self._noted(await send())

    async def write(self, send: Send, *, creates: str | None) -> Reply:
        entry = await self._ledger.enter(self._turn, repeatable=creates is None)
        reply = self._noted(await send())
        status = reply[0]
        if creates == "comments" and status == 201:
            self._count_comment(reply[2])
        # After a proxy's error, as after no answer, GitHub may still be carrying the write out.
        if creates and status < 500 and status != 408:
            with suppress(DatabaseError):  # The next job then waits a little.
                await self._ledger.settle(entry)
        return reply

    def _count_comment(self, created: bytes) -> None:
        """Here and not at the job's end: the attempt that posts may fail later, and the next finds nothing to post."""
        self._metrics.time_to_comment.observe(max(0.0, time.time() - self._ticket.received_at))
        with suppress(ValueError):
            marker = find_marker(Comment.model_validate_json(created).body or "")
            if marker and marker.playbook:
                self._metrics.count_hit(marker.playbook)

    def _noted(self, reply: Reply) -> Reply:
        self._metrics.note_rate_limit(self._ticket.origin.installation, reply[1])
        return reply
