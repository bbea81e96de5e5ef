"""Which labels to add and remove. What a person did to a label stands."""

from collections.abc import Sequence

from cuda_medic.diagnosis.config_schema import Labels
from cuda_medic.github import Identity, Issue, IssueEvent
from cuda_medic.triage.plan import AddLabels, RemoveLabel, Write


def label_changes(issue: Issue, labels: Labels, *, has_error: bool, needs_info: bool | None) -> list[Write]:
    """With None, `needs_info` is left as it is."""
    present = {label.name.lower() for label in issue.labels}
    wanted = (labels.error if has_error else None, labels.needs_info if needs_info else None)
    missing = tuple(dict.fromkeys(name for name in wanted if name and name.lower() not in present))
    changes: list[Write] = [AddLabels(missing)] if missing else []
    if (
        needs_info is False
        and labels.needs_info
        and labels.needs_info.lower() in present - {(labels.error or "").lower()}
    ):
        changes.append(RemoveLabel(labels.needs_info))
    return changes


def permitted(change: AddLabels | RemoveLabel, events: Sequence[IssueEvent], identity: Identity) -> Write | None:
    """As much of a change as undoes nobody else's."""

    def by_the_bot(name: str, kind: str) -> list[bool]:
        return [
            identity.is_me(each.actor)
            for each in events
            if each.event == kind and each.label and each.label.name.lower() == name.lower()
        ]

    if isinstance(change, RemoveLabel):
        return change if by_the_bot(change.name, "labeled")[-1:] == [True] else None
    names = tuple(name for name in change.names if all(by_the_bot(name, "unlabeled")))
    return AddLabels(names) if names else None
