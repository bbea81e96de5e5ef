"""GitHub's failures, sorted by what the caller should do about them."""

import json
import re
import time
from collections.abc import Mapping

_SECONDARY_LIMIT_WAIT = 60.0
_LONGEST_WAIT = 3600.0


class GitHubError(Exception):
    """A request did not succeed."""


class Unavailable(GitHubError):
    """An outage or a rate limit: the same request may succeed after `retry_after` seconds."""

    def __init__(self, message: str, retry_after: float = 0.0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Refused(GitHubError):
    """Somebody has to act first: wrong credentials, a missing permission, a request that GitHub rejects."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class Gone(GitHubError):
    """There is nothing left to do: deleted, transferred, locked, archived, suspended, uninstalled, or too long."""


class NotFound(Gone):
    """Gone, hidden from us, or so new that the API does not show it yet."""


def error_for(request: str, status: int, headers: Mapping[str, str], body: bytes) -> GitHubError:
    """The meaning of a reply that is no success."""
    reason = _reason(body)
    message = f"{request}: GitHub answered {status} {reason}".rstrip()
    if status in {403, 429} and (wait := _rate_limit_wait(status, headers, reason)) is not None:
        return Unavailable(message, min(wait, _LONGEST_WAIT))
    # The second is how GitHub words one of its content limits.
    if status >= 500 or status == 408 or (status == 422 and b"submitted too quickly" in body):
        return Unavailable(message)
    if status == 404:
        return NotFound(message)
    if status in {410, 451} or (status == 403 and re.search(r"\b(locked|archived|suspended)\b", reason)):
        return Gone(message)
    if status == 403 and (needed := headers.get("x-accepted-github-permissions")):
        message += f" (it needs the permission {needed})"
    return Refused(message, status)


def _rate_limit_wait(status: int, headers: Mapping[str, str], reason: str) -> float | None:
    """How long GitHub asks us to wait, or None if this is no rate limit."""
    if (seconds := headers.get("retry-after", "")).isdecimal():
        return float(seconds)
    if headers.get("x-ratelimit-remaining") == "0" and (reset := headers.get("x-ratelimit-reset", "")).isdecimal():
        return max(0.0, int(reset) - time.time())
    if status == 429 or "rate limit" in reason.lower():
        return _SECONDARY_LIMIT_WAIT
    return None


def _reason(body: bytes) -> str:
    try:
        return " ".join(json.loads(body)["message"].split())[:300]
    except (ValueError, LookupError, TypeError, AttributeError):
        return ""  # A proxy's HTML page, or nothing.
