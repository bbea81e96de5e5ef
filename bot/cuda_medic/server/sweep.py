"""GitHub never repeats a failed delivery by itself. The sweep finds them in its list, and asks for each again."""

import asyncio
import logging
from contextlib import aclosing
from functools import partial

import sqlalchemy as sa

from cuda_medic.github import GitHubError, Unavailable
from cuda_medic.github.deliveries import Delivery, DeliveryLog
from cuda_medic.server.database import Database, clock, insert, put
from cuda_medic.server.logs import about
from cuda_medic.server.metrics import Metrics
from cuda_medic.server.policy import DAY, MINUTE, Policy
from cuda_medic.server.tables import marks
from cuda_medic.server.tables import missed_deliveries as missed

log = logging.getLogger(__name__)

_READ_UP_TO = "sweep has read up to"
_GITHUB_KEEPS = 3 * DAY
_LISTED_LATE_BY = 15 * MINUTE
_MOST_REQUESTS = 10  # For one delivery. With doubling pauses they span most of two days.
_MOST_IN_A_SWEEP = 500


class Sweep:
    def __init__(self, deliveries: DeliveryLog, database: Database, policy: Policy, metrics: Metrics) -> None:
        self._deliveries = deliveries
        self._database = database
        self._policy = policy
        self._metrics = metrics

    async def run(self) -> None:
        try:
            await self._read_list()
        except Unavailable as error:
            if error.retry_after:
                raise
            log.warning("the sweep could not read GitHub's list, and goes on with what it knows: %s", error)
        for guid, delivery_id, requests in await self._database.transact(_due):
            with about(delivery=guid):
                await self._ask_again(guid, delivery_id, requests + 1)
            # GitHub allows 180 such requests a minute. This is 120, and a full sweep ends before the next begins.
            await asyncio.sleep(self._policy.sweep_every / 600)

    async def _read_list(self) -> None:
        began_at, since = await self._database.transact(_unread_span)
        arrived: set[str] = set()
        failed: dict[str, Delivery] = {}
        async with aclosing(self._deliveries.newest_first()) as deliveries:
            async for delivery in deliveries:
                if delivery.delivered_at.timestamp() < since:
                    break
                if delivery.succeeded:
                    arrived.add(delivery.guid)
                else:
                    failed[delivery.guid] = delivery
        await self._database.transact(partial(_record, arrived, failed, began_at))

    async def _ask_again(self, guid: str, delivery_id: int, count: int) -> None:
        try:
            await self._deliveries.redeliver(delivery_id)
        except GitHubError as error:
            if isinstance(error, Unavailable) and error.retry_after:
                raise
            log.warning("GitHub did not take the request to deliver it again: %s", error)
            if isinstance(error, Unavailable):
                return  # An outage uses up none of its requests.
        else:
            self._metrics.redeliveries.inc()
            last = " for the last time" if count == _MOST_REQUESTS else ""
            log.log(logging.WARNING if last else logging.INFO, "asked GitHub to deliver it again%s", last)
        pause = self._policy.sweep_every * 2 ** (count - 1)
        update = missed.update().where(missed.c.guid == guid)
        await self._database.transact(
            lambda connection: connection.execute(update.values(requests=count, due_at=clock(connection) + pause))
        )


def _unread_span(connection: sa.Connection) -> tuple[float, float]:
    now = clock(connection)
    read_up_to = connection.scalar(sa.select(marks.c.at).where(marks.c.name == _READ_UP_TO)) or 0
    return now, max(now - _GITHUB_KEEPS, read_up_to - _LISTED_LATE_BY)


def _record(arrived: set[str], failed: dict[str, Delivery], now: float, connection: sa.Connection) -> None:
    """A failed attempt stays in GitHub's list, so a delivery is missed only if none of its attempts arrived."""
    connection.execute(missed.delete().where(missed.c.failed_at < now - _GITHUB_KEEPS))
    if mended := arrived.intersection(connection.scalars(sa.select(missed.c.guid))):
        connection.execute(missed.delete().where(missed.c.guid == sa.bindparam("g")), [{"g": each} for each in mended])
    rows = [
        {"guid": guid, "id": each.id, "failed_at": each.delivered_at.timestamp(), "requests": 0, "due_at": 0}
        for guid, each in failed.items()
        if guid not in arrived
    ]
    if rows:
        connection.execute(insert(connection, missed).on_conflict_do_nothing(), rows)
    put(connection, marks, name=_READ_UP_TO, at=now)


def _due(connection: sa.Connection) -> list[tuple[str, int, int]]:
    query = (
        sa.select(missed.c.guid, missed.c.id, missed.c.requests)
        .where(missed.c.due_at <= clock(connection), missed.c.requests < _MOST_REQUESTS)
        .order_by(missed.c.requests, missed.c.failed_at)
        .limit(_MOST_IN_A_SWEEP)
    )
    return [(guid, delivery_id, requests) for guid, delivery_id, requests in connection.execute(query)]
