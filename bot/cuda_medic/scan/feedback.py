"""The 👍 and 👎 on the comments that the bot did post."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from cuda_medic.github import Comment
from cuda_medic.scan.past import PastThread
from cuda_medic.triage.marker import find_marker, hash_of

_FOOTER = re.compile(r"<sub>Automated reply by cuda-medic \(`([a-z0-9_-]{1,60})`\)")


@dataclass
class Feedback:
    playbook: str
    comments: int = 0
    thumbs_up: int = 0
    thumbs_down: int = 0


def is_the_bots(comment: Comment) -> bool:
    """An export does not say which accounts are bots, so an untouched comment is known by its hash."""
    body = comment.body or ""
    marker = find_marker(body)
    return marker is not None and (bool(comment.user and comment.user.is_bot) or marker.hash == hash_of(body))


def feedback_by_playbook(threads: Iterable[PastThread]) -> list[Feedback]:
    """The worst received first."""
    totals: dict[str, Feedback] = {}
    for comment in (comment for thread in threads for comment in thread.comments):
        # From the footer, since the oldest markers name no playbook.
        if (named := _FOOTER.findall(comment.body or "")) and is_the_bots(comment):
            total = totals.setdefault(named[-1], Feedback(named[-1]))
            total.comments += 1
            total.thumbs_up += _count(comment, "+1")
            total.thumbs_down += _count(comment, "-1")
    return sorted(totals.values(), key=lambda total: (-total.thumbs_down, -total.thumbs_up, total.playbook))


def _count(comment: Comment, reaction: str) -> int:
    count = (comment.reactions or {}).get(reaction)
    return count if isinstance(count, int) else 0
