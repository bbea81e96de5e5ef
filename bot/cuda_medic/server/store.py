"""The stored jobs, as seen from outside a worker: adding, listing, retrying and pruning. Every method blocks."""

import time
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

import sqlalchemy as sa
from dbos import DBOSClient, DBOSPortableJSONSerializer, DebouncerClient, EnqueueOptions, WorkflowStatus

from cuda_medic.server.database import Database
from cuda_medic.server.tickets import Ticket, delivery_in

# These names are in users' databases. To change any strands the stored jobs.
APPLICATION = "cuda-medic"
QUEUE = "issues"
WORKFLOW = "triage"
FORMAT_VERSION = "1"

State = Literal["ready", "running", "waiting", "parked"]
STATES: dict[str, State] = {
    "ENQUEUED": "ready",
    "PENDING": "running",
    "DELAYED": "waiting",
    "ERROR": "parked",
    "MAX_RECOVERY_ATTEMPTS_EXCEEDED": "parked",
}
_PARKED = [status for status, state in STATES.items() if state == "parked"]
_PRUNED_AT_ONCE = 200  # Few enough that a delivery does not wait for the write lock.


@dataclass(frozen=True)
class StoredJob:
    ticket: Ticket
    state: State
    reason: str
    """Why it waits or is parked."""
    due_at: float | None


@dataclass(frozen=True)
class Backlog:
    jobs: dict[State, int]
    longest_wait: float
    """Of the jobs that are ready to run."""


def enqueue_options(ticket: Ticket) -> EnqueueOptions:
    return EnqueueOptions(
        workflow_name=WORKFLOW,
        queue_name=QUEUE,
        app_version=FORMAT_VERSION,
        workflow_id=ticket.id,
        queue_partition_key=ticket.origin.lane,
    )


class JobStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._client = DBOSClient(
            system_database_engine=database.engine,
            serializer=DBOSPortableJSONSerializer(),
            application_name=APPLICATION,
            retry_connection_errors=False,
            lazy=True,
        )

    def add(self, ticket: Ticket) -> None:
        """The same ticket again adds nothing."""
        self._client.enqueue(enqueue_options(ticket), ticket.model_dump())

    def add_to_burst(self, ticket: Ticket, quiet_for: float, at_most: float) -> str:
        """Holds the job back a little, for the same person's next edit to join. Returns the burst's first delivery."""
        key = f"{ticket.origin.repository}/{ticket.origin.issue}/{ticket.origin.author}"
        burst = DebouncerClient(self._client, enqueue_options(ticket), debounce_timeout_sec=at_most)
        return delivery_in(burst.debounce(key, quiet_for, ticket.model_dump()).workflow_id)

    def unfinished(self) -> list[StoredJob]:
        """Oldest first."""
        return [_stored_job(row) for row in self._client.list_workflows(name=WORKFLOW, status=list(STATES))]

    def retry(self, delivery: str | None) -> list[StoredJob]:
        """Makes a delivery's parked or waiting job ready to run, or with None every parked job. Returns them."""
        retried = []
        for row in self._client.list_workflows(name=WORKFLOW, status=[*_PARKED, "DELAYED"] if delivery else _PARKED):
            job = _stored_job(row)
            if delivery not in {None, job.ticket.delivery}:
                continue
            if job.state == "waiting":
                self._client.set_workflow_delay(row.workflow_id, delay_seconds=0)
            else:
                # In this order, an interruption loses nothing.
                self.add(job.ticket.following(job.reason, failures=0))
                self._client.delete_workflow(row.workflow_id)
            retried.append(job)
        return retried

    def owners(self) -> set[str]:
        """The replicas that hold a running job."""
        return {row.executor_id for row in self._brief(status="PENDING") if row.executor_id}

    def release_stuck(self, running_for: float) -> int:
        """Frees the lane of a job whose end could not be recorded, as on a full disk."""
        stuck = self._brief(status="PENDING", dequeued_before=_ago(running_for))
        for row in stuck:
            self._client.resume_workflow(row.workflow_id)
        return len(stuck)

    def prune(self, *, parked: bool, older_than: float) -> int:
        """Deletes some finished or parked jobs. Call it until it returns 0."""
        status = _PARKED if parked else ["SUCCESS", "CANCELLED"]
        old = self._client.list_workflows(
            status=status, end_time=_ago(older_than), limit=_PRUNED_AT_ONCE, load_input=False, load_output=False
        )
        if old:
            self._client.delete_workflows([row.workflow_id for row in old])
        return len(old)

    def backlog(self) -> Backlog:
        # dbos can list jobs but not count them, and a scrape has to stay cheap in a flood.
        times = (sa.column(name, sa.BigInteger) for name in ("created_at", "delay_until_epoch_ms"))
        runs = sa.table("workflow_status", sa.column("status"), *times, schema=None if self._database.file else "dbos")
        ready_since = sa.func.min(sa.func.coalesce(runs.c.delay_until_epoch_ms, runs.c.created_at))
        query = sa.select(runs.c.status, sa.func.count(), ready_since).where(runs.c.status.in_(STATES))
        jobs, longest_wait = dict.fromkeys(STATES.values(), 0), 0.0
        with self._database.engine.connect() as connection:
            for status, count, since in connection.execute(query.group_by(runs.c.status)):
                jobs[STATES[status]] += count
                if STATES[status] == "ready":
                    longest_wait = max(0.0, time.time() - since / 1000)
        return Backlog(jobs, longest_wait)

    def _brief(self, *, status: str, dequeued_before: str | None = None) -> list[WorkflowStatus]:
        return self._client.list_workflows(
            status=status, dequeued_before=dequeued_before, load_input=False, load_output=False
        )


def _stored_job(row: WorkflowStatus) -> StoredJob:
    assert row.input is not None, "it is listed with its input"
    ticket = Ticket.stored_as(row.workflow_id, row.input["args"][0])
    if row.status == "MAX_RECOVERY_ATTEMPTS_EXCEEDED":
        reason = "the server died again and again while it ran"
    else:
        reason = str(row.error) if row.error else ticket.last_result
    due_at = row.delay_until_epoch_ms / 1000 if row.status == "DELAYED" and row.delay_until_epoch_ms else None
    return StoredJob(ticket, STATES[row.status], reason, due_at)


def _ago(seconds: float) -> str:
    return datetime.fromtimestamp(time.time() - seconds, UTC).isoformat()
