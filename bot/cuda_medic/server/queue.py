"""The durable job queue, on dbos. A stored job survives a crash, and runs at least once."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from functools import partial
from pathlib import Path
from typing import Any

from dbos import DBOS, DBOSConfig, DBOSPortableJSONSerializer, EnqueueOptions

from cuda_medic.server.attempts import Outcome
from cuda_medic.triage import Job

log = logging.getLogger(__name__)

# These names and the workflow's arguments and steps are in users' databases. To change any strands the stored jobs.
_QUEUE = "issues"
_WORKFLOW = "triage"
_STEP = "attempt"
_FORMAT_VERSION = "1"

_JOBS_AT_ONCE = 16
_MAX_ATTEMPTS = 84  # About three days, at an hour between the later ones.
_DRAIN_SECONDS = 8

Attempt = Callable[[Job, int], Awaitable[Outcome]]


class DatabaseError(Exception):
    """The database cannot be opened."""


class JobFailed(Exception):
    """Leaves a job's last attempt in the database with the status ERROR."""


class JobQueue:
    """Made by `open_queue`. dbos is global, so a process has one at a time."""

    def __init__(self, attempt_job: Attempt, max_attempts: int) -> None:
        self._max_attempts = max_attempts
        self._is_open = True

        # Reading, deciding and writing are one step: dbos replays a finished step's result, which would be stale.
        @DBOS.step(name=_STEP)
        async def run_attempt(job: dict[str, Any], attempt: int) -> Outcome:
            return await attempt_job(Job.model_validate(job), attempt)

        @DBOS.workflow(name=_WORKFLOW)
        async def run_job(delivery: str, job: dict[str, Any], attempt: int) -> None:
            try:
                await self._conclude(delivery, Job.model_validate(job), attempt, await run_attempt(job, attempt))
            finally:
                # dbos frees this job's place just after we return. If we are too early, its own poll follows.
                asyncio.get_running_loop().call_later(0.02, self._wake)

    async def add(self, delivery: str, job: Job) -> None:
        """Returns once the job is stored. The same delivery again adds nothing."""
        await self._enqueue(delivery, job, attempt=1)
        self._wake()

    async def close(self) -> None:
        """Waits a little for running jobs. The rest go on at the next start."""
        self._is_open = False
        destroy = partial(DBOS.destroy, destroy_registry=True, workflow_completion_timeout_sec=_DRAIN_SECONDS)
        # Running jobs need the event loop, and the loop's default executor is dbos's own.
        with ThreadPoolExecutor(max_workers=1) as executor:
            await asyncio.get_running_loop().run_in_executor(executor, destroy)
        # A job still running now fails to record its end, which is what leaves it for the next start. No news.
        DBOS.logger.setLevel(logging.CRITICAL)

    async def _conclude(self, delivery: str, job: Job, attempt: int, outcome: Outcome) -> None:
        subject = f"delivery={delivery} issue={job.subject} attempt={attempt}"
        if outcome["retry_in"] is None:
            log.info("%s done: %s", subject, outcome["result"])
        elif attempt < self._max_attempts:
            # A new job, since sleeping would hold a worker and the issue's turn.
            await self._enqueue(delivery, job, attempt + 1, delay=outcome["retry_in"])
            log.warning("%s failed, next in %.0f s: %s", subject, outcome["retry_in"], outcome["result"])
        else:
            log.error("%s failed for the last time: %s", subject, outcome["result"])
            raise JobFailed(outcome["result"])

    async def _enqueue(self, delivery: str, job: Job, attempt: int, delay: float | None = None) -> None:
        issue = job.key
        options = EnqueueOptions(
            workflow_name=_WORKFLOW,
            queue_name=_QUEUE,
            app_version=_FORMAT_VERSION,
            workflow_id=f"{issue}/{delivery}/{attempt}",
            queue_partition_key=issue,
        )
        if delay is not None:
            options["delay_seconds"] = delay
        await DBOS.enqueue_workflow_with_options_async(options, delivery, job.model_dump(), attempt)

    def _wake(self) -> None:
        if self._is_open:
            DBOS.wake_queue(_QUEUE)


@asynccontextmanager
async def open_queue(
    database_url: str, attempt_job: Attempt, *, max_attempts: int = _MAX_ATTEMPTS
) -> AsyncIterator[JobQueue]:
    """Creates the database if need be, and works on its jobs, those of an earlier run included."""
    config = DBOSConfig(
        name="cuda-medic",
        system_database_url=database_url,
        application_version=_FORMAT_VERSION,
        executor_id="main",  # Fixed, so that a restart takes over what a killed process was running.
        serializer=DBOSPortableJSONSerializer(),
        log_level="WARNING",
    )
    if database_url.startswith("sqlite:///"):
        _prepare_sqlite(Path(database_url.removeprefix("sqlite:///").partition("?")[0]))
        config["sys_db_pool_size"] = 2  # More connections only fight over SQLite's one write lock.
    queue = JobQueue(attempt_job, max_attempts)
    try:
        try:
            DBOS(config=config)
            DBOS.launch()
            # One job at a time for each issue, or two of them could both find it unanswered.
            await DBOS.register_queue_async(_QUEUE, partition_concurrency=1, worker_concurrency=_JOBS_AT_ONCE)
        except Exception as error:
            raise DatabaseError(str(error).partition("\n")[0]) from error
        yield queue
    finally:
        await queue.close()


def _prepare_sqlite(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA journal_mode=WAL")
    except (OSError, sqlite3.Error) as error:
        raise DatabaseError(f"{path}: {error}") from error
