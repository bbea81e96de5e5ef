"""Work that recurs, and that one replica does for all."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

import sqlalchemy as sa

from cuda_medic.github import GitHubError
from cuda_medic.server.database import Database, DatabaseError, clock, insert
from cuda_medic.server.ledger import Ledger
from cuda_medic.server.policy import Policy
from cuda_medic.server.store import JobStore
from cuda_medic.server.tables import marks

log = logging.getLogger(__name__)

Chore = Callable[[], Awaitable[None]]


@asynccontextmanager
async def repeating(name: str, chore: Chore, *, every: float, first_after: float = 0) -> AsyncIterator[None]:
    """A failure is logged, and the chore comes round again."""

    async def repeat() -> None:
        await asyncio.sleep(first_after)
        while True:
            try:
                await chore()
            except (DatabaseError, GitHubError) as error:
                log.warning("%s failed, next in %g s: %s", name, every, error)
            except Exception:
                log.exception("%s failed: a bug in cuda-medic", name)
            await asyncio.sleep(every)

    task = asyncio.create_task(repeat())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


def on_one_replica(database: Database, name: str, chore: Chore, *, every: float) -> Chore:
    """Skips the chore if any replica has lately begun it."""

    def take(connection: sa.Connection) -> bool:
        now = clock(connection)
        statement = insert(connection, marks).values(name=name, at=now)
        # A little early is on time, or a lone replica could skip its own turn.
        is_due = marks.c.at < now - 0.9 * every
        statement = statement.on_conflict_do_update(index_elements=[marks.c.name], set_={"at": now}, where=is_due)
        return connection.execute(statement.returning(marks.c.name)).first() is not None

    async def if_due() -> None:
        if await database.transact(take):
            await chore()

    return if_due


async def prune(database: Database, store: JobStore, ledger: Ledger, policy: Policy) -> None:
    await ledger.prune()
    for parked, age in ((False, policy.keep_finished), (True, policy.keep_parked)):
        total = 0
        while count := await database.call(partial(store.prune, parked=parked, older_than=age)):
            total += count
        if total and parked:
            log.warning("pruned %d parked jobs that nobody retried", total)
        elif total:
            log.info("pruned %d finished runs", total)
