"""Each process says that it is alive, and takes over the jobs of those that have fallen silent."""

import logging
import secrets
import socket
from contextlib import suppress
from functools import partial

import sqlalchemy as sa

from cuda_medic.server.database import Database, DatabaseError, clock, put
from cuda_medic.server.policy import Policy
from cuda_medic.server.queue import JobQueue
from cuda_medic.server.tables import replicas

log = logging.getLogger(__name__)


class Replica:
    def __init__(self, database: Database, queue: JobQueue, policy: Policy) -> None:
        # SQLite has one process. Under a fixed name its restart resumes the jobs at once.
        self.name = "main" if database.file else f"{socket.gethostname()}-{secrets.token_hex(4)}"
        self.reaches_database = False
        self._database = database
        self._queue = queue
        self._policy = policy

    async def beat(self) -> None:
        try:
            await self._database.transact(self._renew)
        except DatabaseError:
            self.reaches_database = False
            raise
        self.reaches_database = True

    async def take_over(self) -> None:
        """A replica wrongly taken for dead does no harm: the ledger stops its writes."""
        # Owners first: each of them gave a sign of life before it took a job.
        owners = await self._database.call(self._queue.store.owners)
        if dead := owners - await self._database.transact(self._living) - {self.name}:
            log.warning("took over %d jobs from %s", await self._queue.take_over(dead), ", ".join(sorted(dead)))
        release = partial(self._queue.store.release_stuck, 2 * self._policy.attempt_deadline)
        if stuck := await self._database.call(release):
            log.warning("put %d stuck jobs back in the queue", stuck)

    async def leave(self) -> None:
        """Spares the others the wait for silence."""
        with suppress(DatabaseError):
            goodbye = replicas.delete().where(replicas.c.name == self.name)
            await self._database.transact(lambda connection: connection.execute(goodbye))

    def _renew(self, connection: sa.Connection) -> None:
        put(connection, replicas, name=self.name, seen_at=clock(connection))

    def _living(self, connection: sa.Connection) -> set[str]:
        silent = replicas.c.seen_at < clock(connection) - self._policy.replica_silent_after
        connection.execute(replicas.delete().where(silent))
        return set(connection.scalars(sa.select(replicas.c.name)))
