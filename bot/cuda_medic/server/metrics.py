"""What GET /metrics shows. No label names an account or a repository, and none is a stranger's text."""

import time
from collections.abc import Mapping

from cachetools import TLRUCache
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest

from cuda_medic.diagnosis.library import built_in
from cuda_medic.server.store import STATES, Backlog

_SECONDS = (0.25, 0.5, 1, 2, 5, 10, 30, 60, 300, 3600)
_RESOURCES = ("core", "search")


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        self.deliveries = self._counter(
            "deliveries", "Webhook deliveries.", "outcome", "accepted", "ignored", "refused", "unavailable"
        )
        self.runs = self._counter("job_runs", "Runs of jobs.", "outcome", "done", "postponed", "failed", "parked")
        self._built_in = set(built_in().playbooks)
        self._hits = self._counter("playbook_hits", "Comments posted.", "playbook", *sorted(self._built_in), "custom")
        self.redeliveries = Counter(
            "cuda_medic_redeliveries", "Failed deliveries that the sweep asked for again.", registry=self._registry
        )
        self.time_to_comment = Histogram(
            "cuda_medic_time_to_comment_seconds",
            "From a delivery to its new comment.",
            buckets=_SECONDS,
            registry=self._registry,
        )
        self._depth = self._gauge("queue_depth", "Unfinished jobs of all replicas.", "state")
        self._age = self._gauge("queue_age_seconds", "The longest wait among the jobs that are ready to run.")
        self._database_up = self._gauge("database_up", "Whether the database answered this scrape.")
        self._headroom = self._gauge(
            "rate_limit_headroom_ratio",
            "The share of its rate limit that the busiest installation has left.",
            "resource",
        )
        # Each is forgotten when GitHub resets its limit.
        self._rate_limits: TLRUCache[tuple[str, int], tuple[float, int], float] = TLRUCache(
            maxsize=10_000, ttu=lambda _key, share_and_reset, _now: share_and_reset[1], timer=time.time
        )

    def count_hit(self, playbook: str) -> None:
        self._hits.labels(playbook if playbook in self._built_in else "custom").inc()

    def note_rate_limit(self, installation: int, headers: Mapping[str, str]) -> None:
        try:
            remaining, limit, reset = (int(headers[f"x-ratelimit-{name}"]) for name in ("remaining", "limit", "reset"))
            self._rate_limits[headers.get("x-ratelimit-resource", "core"), installation] = (remaining / limit, reset)
        except (KeyError, ValueError, ZeroDivisionError):
            pass  # Enterprise Server may have no limits, and a proxy's error page has none.

    def render(self, backlog: Backlog | None) -> bytes:
        """Without a backlog, as when the database is away, the queue's figures are NaN."""
        self._database_up.set(backlog is not None)
        self._age.set(backlog.longest_wait if backlog else float("nan"))
        for state in set(STATES.values()):
            self._depth.labels(state).set(backlog.jobs[state] if backlog else float("nan"))
        shares = [(resource, self._rate_limits.get((resource, each))) for resource, each in list(self._rate_limits)]
        for wanted in _RESOURCES:
            lowest = min((known[0] for resource, known in shares if known and resource == wanted), default=1)
            self._headroom.labels(wanted).set(lowest)
        return generate_latest(self._registry)

    def _counter(self, name: str, meaning: str, label: str, *values: str) -> Counter:
        counter = Counter(f"cuda_medic_{name}", meaning, [label], registry=self._registry)
        for value in values:
            counter.labels(value)  # A series that starts at 0 shows its first rise.
        return counter

    def _gauge(self, name: str, meaning: str, *labels: str) -> Gauge:
        return Gauge(f"cuda_medic_{name}", meaning, labels, registry=self._registry)
