"""A past issue with its thread, the same whether it came from GitHub's API or from an export."""

from dataclasses import dataclass, field

from cuda_medic.github.history import PastComment, PastIssue


@dataclass(frozen=True)
class PastThread:
    issue: PastIssue
    comments: tuple[PastComment, ...] = ()
    """Oldest first."""


@dataclass
class Past:
    threads: list[PastThread] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    """What could not be read, in sentences for the report."""
    is_cut_short: bool = False
