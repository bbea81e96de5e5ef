"""One job with a token and no queue behind it."""

import asyncio
import logging

from cuda_medic.github import Gone, IssueRef, NotFound, TokenAccess, Unavailable, open_session
from cuda_medic.settings import TokenSettings
from cuda_medic.triage.plan import Plan
from cuda_medic.triage.run import triage

log = logging.getLogger(__name__)

_PAUSES_SECONDS = (1, 2, 4, 8)
_LONGEST_WAIT_SECONDS = 120  # A workflow's minutes cost money: for a longer wait it is better run again.


async def triage_with_token(settings: TokenSettings, ref: IssueRef, *, dry_run: bool) -> Plan:
    """Sits out a short outage or rate limit, and raises GitHubError for the rest."""
    pauses = iter(_PAUSES_SECONDS)
    async with open_session() as session:
        access = TokenAccess(session, settings.api_url, settings.token)
        while True:
            try:
                return await triage(await access.issue(ref), dry_run=dry_run)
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
