"""What the bot means to write."""

from dataclasses import dataclass, field

from cuda_medic.diagnosis import Diagnosis


@dataclass(frozen=True)
class PostComment:
    body: str
    diagnosis: Diagnosis | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class EditComment:
    comment_id: int
    body: str
    diagnosis: Diagnosis | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class AddReaction:
    content: str
    comment_id: int | None = None
    """None for the issue itself."""


@dataclass(frozen=True)
class AddLabels:
    names: tuple[str, ...]


@dataclass(frozen=True)
class RemoveLabel:
    name: str


@dataclass(frozen=True)
class ReportCheck:
    conclusion: str
    problems: tuple[str, ...]


Write = PostComment | EditComment | AddReaction | AddLabels | RemoveLabel | ReportCheck


@dataclass(frozen=True)
class Plan:
    reason: str
    """For logs and the job's record, so it never holds the issue's text."""
    writes: tuple[Write, ...] = ()
    has_more: bool = False
    """The thread has to be read again afterwards, for whatever else is due."""

    @property
    def diagnoses(self) -> list[Diagnosis]:
        return [
            each.diagnosis for each in self.writes if isinstance(each, PostComment | EditComment) and each.diagnosis
        ]
