"""One attempt at a job, and whether another follows."""

import logging
import random
from typing import TypedDict

from cuda_medic.github import GitHubApp, GitHubError, Gone, NotFound, Unavailable
from cuda_medic.triage import Job, run_job

log = logging.getLogger(__name__)

_LONGEST_PAUSE_SECONDS = 3600
# An event can arrive before the API shows its issue, so a 404 is believed only on this attempt.
_ATTEMPTS_WHEN_NOT_FOUND = 3


class Outcome(TypedDict):
    """Stored in the database, so it never holds the issue's text."""

    result: str
    retry_in: float | None


async def attempt_job(app: GitHubApp, job: Job, attempt: int) -> Outcome:
    """Never raises. Only success and "gone" end a job: a wrong key or a bug can be mended while it waits."""
    try:
        plan = await run_job(app, job)
    except GitHubError as error:
        may_yet_appear = isinstance(error, NotFound) and attempt < _ATTEMPTS_WHEN_NOT_FOUND
        if isinstance(error, Gone) and not may_yet_appear:
            return Outcome(result=f"nothing to do: {error}", retry_in=None)
        asked_to_wait = error.retry_after if isinstance(error, Unavailable) else 0.0
        return Outcome(result=str(error), retry_in=asked_to_wait + _pause_after(attempt))
    except Exception as error:
        log.exception("issue=%s: a bug in cuda-medic", job.subject)
        return Outcome(result=f"unexpected {type(error).__name__}", retry_in=_pause_after(attempt))
    return Outcome(result=plan.reason, retry_in=None)


def _pause_after(attempt: int) -> float:
    # The jitter keeps jobs that failed together from coming back together.
    return min(2.0 ** (attempt - 1), _LONGEST_PAUSE_SECONDS) * random.uniform(0.8, 1.2)
