"""How long the server waits, and how much it writes. docs/operations.md states these figures."""

from dataclasses import dataclass
from typing import Literal

MINUTE = 60
HOUR = 3600
DAY = 86400


@dataclass(frozen=True)
class Cap:
    """At most `writes` in any `seconds`, counted within one installation."""

    scope: Literal["installation", "repository", "author"]
    writes: int
    seconds: float


@dataclass(frozen=True)
class Policy:
    """Times are in seconds. These are no settings: only tests and benchmarks pass other values."""

    caps: tuple[Cap, ...] = (
        # GitHub allows 80 a minute and 500 an hour, and counts a little later than we do.
        Cap("installation", 75, MINUTE),
        Cap("installation", 480, HOUR),
        Cap("repository", 50, MINUTE),
        Cap("repository", 300, HOUR),
        Cap("author", 30, MINUTE),
        Cap("author", 100, HOUR),
    )

    first_pause: float = 1
    longest_pause: float = HOUR
    failures_to_park: int = 84  # About three days.
    crashes_to_park: int = 25
    attempt_deadline: float = 5 * MINUTE
    # GitHub works on a request for ten seconds at most, whether or not we are still there to hear the answer.
    write_lands_within: float = 15

    edits_quiet_for: float = 3
    edits_held_at_most: float = 30

    database_deadline: float = 7  # GitHub waits ten for its answer.
    heartbeat_every: float = 5
    replica_silent_after: float = 30
    drain: float = 8

    first_sweep_after: float = 30  # A proxy needs a moment to send deliveries here again.
    sweep_every: float = 5 * MINUTE

    prune_every: float = HOUR
    keep_finished: float = 7 * DAY
    keep_parked: float = 30 * DAY
