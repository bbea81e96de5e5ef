"""One job with a token and no queue behind it."""

import asyncio
import logging

from cuda_medic.attachments.reader import AttachmentReader
from cuda_medic.github import Gone, NotFound, TokenAccess, Unavailable, open_session
from cuda_medic.settings import TokenSettings
from cuda_medic.triage.config_check import check_commit
from cuda_medic.triage.job import Job
from cuda_medic.triage.plan import Plan
from cuda_medic.triage.run import triage
from cuda_medic.triage.thread import CommentNotShown

log = logging.getLogger(__name__)

_PAUSES_SECONDS = (1, 2, 4, 8)
_LONGEST_WAIT_SECONDS = 120  # A workflow's minutes cost money: for a longer wait it is better run again.


async def run_with_token(settings: TokenSettings, job: Job, *, dry_run: bool) -> Plan:
    """Sits out a short outage or rate limit, and raises GitHubError for the rest."""
    pauses, reader = iter(_PAUSES_SECONDS), AttachmentReader(settings.attachment_origins)
    async with open_session() as session:
        access = TokenAccess(session, settings.api_url, settings.token)
        while True:
            try:
                if job.commit is not None:
                    return await check_commit(access.repository(job.commit), job.commit, dry_run=dry_run)
                assert job.issue is not None
                return await triage(await access.issue(job.issue), job, dry_run=dry_run, reader=reader)
            except CommentNotShown as error:
                return Plan(str(error))  # A workflow starts late enough for the API to have caught up.
            except NotFound:
                raise  # It may as well be a token that cannot see the repository, which should not pass for success.
            except Gone as error:
                return Plan(str(error))
            except Unavailable as error:
                pause = next(pauses, None)
                if pause is None or error.retry_after > _LONGEST_WAIT_SECONDS:
                    raise
                log.warning("%s; trying again in %.0f s", error, error.retry_after + pause)
                await asyncio.sleep(error.retry_after + pause)
