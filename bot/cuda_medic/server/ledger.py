"""Every write to GitHub is entered here first. That caps the writes, and keeps a comment from being doubled.

Lanes keep an issue's jobs apart only while every replica is well. A killed process can have a request under way, and a
replica that was taken for dead can wake up. So an attempt may write only if nobody else's write to its issue can have
landed since it began to read.
"""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import sqlalchemy as sa

from cuda_medic.server.database import Database, clock
from cuda_medic.server.policy import Cap, Policy
from cuda_medic.server.tables import installations, writes
from cuda_medic.server.tickets import Origin


class NotYet(Exception):
    """The job has to wait its turn. It is no GitHubError, so that triage does not carry on without the write."""

    def __init__(self, reason: str, seconds: float) -> None:
        super().__init__(reason)
        self.seconds = max(0.0, seconds)


@dataclass(frozen=True)
class Turn:
    """One attempt's leave to read an issue and then write."""

    origin: Origin
    attempt: str
    began_at: float


class Ledger:
    """Every method may raise DatabaseError."""

    def __init__(self, database: Database, policy: Policy) -> None:
        self._database = database
        self._policy = policy

    async def begin(self, origin: Origin) -> Turn:
        """Raises NotYet before the job has cost a request, since a flood of reads uses up a rate limit too."""

        def begin(connection: sa.Connection) -> Turn:
            turn = Turn(origin, uuid.uuid4().hex, clock(connection))
            limited_until = connection.scalar(_LIMITED_UNTIL, {"installation": origin.installation})
            self._check(connection, turn, turn.began_at, limited_until or 0)
            return turn

        return await self._database.transact(begin)

    async def enter(self, turn: Turn, *, repeatable: bool) -> str:
        """Raises NotYet, or counts the write. One that must not be repeated blocks its issue until `settle`."""

        def enter(connection: sa.Connection) -> str:
            # This locks the installation's row, so that no two replicas take the same last place.
            limited_until = _limit(connection, turn.origin.installation, until=0)
            now, entry = clock(connection), uuid.uuid4().hex
            self._check(connection, turn, now, limited_until)
            lands_by = now if repeatable else now + self._policy.write_lands_within
            row = {"id": entry, "attempt": turn.attempt, "sent_at": now, "lands_by": lands_by}
            connection.execute(writes.insert(), row | turn.origin.model_dump())
            return entry

        return await self._database.transact(enter)

    async def settle(self, entry: str) -> None:
        """GitHub has said for certain whether the write took effect."""
        update = writes.update().where(writes.c.id == entry)
        await self._database.transact(lambda connection: connection.execute(update.values(lands_by=clock(connection))))

    async def hold(self, installation: int, seconds: float) -> None:
        """GitHub asks for a pause. To press on with the installation's other jobs would risk a ban."""
        await self._database.transact(lambda connection: _limit(connection, installation, clock(connection) + seconds))

    async def prune(self) -> None:
        def prune(connection: sa.Connection) -> None:
            now = clock(connection)
            connection.execute(writes.delete().where(writes.c.lands_by < now - self._memory))
            connection.execute(installations.delete().where(installations.c.limited_until < now))

        await self._database.transact(prune)

    @property
    def _memory(self) -> float:
        return max([self._policy.attempt_deadline, *(cap.seconds for cap in self._policy.caps)])

    def _check(self, connection: sa.Connection, turn: Turn, now: float, limited_until: float) -> None:
        if limited_until > now:
            raise NotYet("GitHub has rate-limited this installation", limited_until - now)
        origin = turn.origin
        # The installation's own caps keep this to a few hundred rows.
        recent = connection.execute(_RECENT, {"installation": origin.installation, "since": now - self._memory}).all()
        for row in recent:
            is_rival = (row.repository, row.issue) == (origin.repository, origin.issue) and row.attempt != turn.attempt
            if is_rival and row.lands_by > turn.began_at:
                raise NotYet("an earlier write to this issue may not have shown yet", row.lands_by - now)
        wait_under = partial(_wait_under, recent, origin, now)
        tightest = max(self._policy.caps, key=wait_under, default=None)
        if tightest and (wait := wait_under(tightest)):
            raise NotYet(f"this {tightest.scope} has had {tightest.writes} writes in {tightest.seconds:g} s", wait)


_LIMITED_UNTIL = sa.select(installations.c.limited_until).where(installations.c.id == sa.bindparam("installation"))
# As text, because SQLAlchemy would compile an upsert anew for every write.
_EXTEND_LIMIT = sa.text(f"""
    INSERT INTO {installations.name} AS old (id, limited_until) VALUES (:installation, :until)
    ON CONFLICT (id) DO UPDATE
    SET limited_until = CASE WHEN old.limited_until > :until THEN old.limited_until ELSE :until END
    RETURNING limited_until
""")
_RECENT = (
    sa.select(writes)
    .where(writes.c.installation == sa.bindparam("installation"), writes.c.sent_at > sa.bindparam("since"))
    .order_by(writes.c.sent_at.desc())
)


def _wait_under(newest_first: Sequence[sa.Row[Any]], origin: Origin, now: float, cap: Cap) -> float:
    owner = getattr(origin, cap.scope)
    times: list[float] = [row.sent_at for row in newest_first if getattr(row, cap.scope) == owner]
    return max(0.0, times[cap.writes - 1] + cap.seconds - now) if len(times) >= cap.writes else 0.0


def _limit(connection: sa.Connection, installation: int, until: float) -> float:
    """Never shortens a pause. Returns its end."""
    return float(connection.execute(_EXTEND_LIMIT, {"installation": installation, "until": until}).scalar_one())
