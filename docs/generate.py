"""Writes docs/playbooks.md from the playbooks themselves: python -m docs.generate"""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from cuda_medic.diagnosis.library import built_in
from cuda_medic.diagnosis.schema import Playbook
from cuda_medic.diagnosis.vocabulary import CONTEXT_VALUES, FIX_KINDS
from cuda_medic.diagnosis.wording import PLACEHOLDER
from cuda_medic.knowledge.findings import FINDINGS, VALUES
from cuda_medic.reading.facts import FACTS

PAGE = Path(__file__).with_name("playbooks.md")


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))


def names(items: Iterable[str]) -> str:
    return ", ".join(f"`{item}`" for item in dict.fromkeys(items))


def meanings(head: str, entries: dict[str, str]) -> str:
    return table((head, "meaning"), ((f"`{name}`", meaning) for name, meaning in entries.items()))


def row_of(playbook: Playbook) -> tuple[str, str, str, str]:
    shared = built_in().common.fixes
    kinds = (fix.kind or (shared[fix.use].kind if fix.use else None) for fix in playbook.fixes)
    also = f" Also under {names(playbook.signature)}." if playbook.signature else ""
    verdict = PLACEHOLDER.sub("…", playbook.summary[-1].text)
    return f"`{playbook.id}`", verdict + also, playbook.confidence, names(filter(None, kinds))


def sections() -> Iterator[str]:
    library = built_in()
    yield "# Built-in playbooks"
    yield (
        f"{len(library.playbooks)} playbooks for {len(library.families)} signatures, and the names that a playbook can "
        "use. This page is generated from [`playbooks/`](../playbooks) by `python -m docs.generate`."
    )
    for signature, family in library.families.items():
        yield f"## {signature}"
        yield family.covers
        yield table(("playbook", "verdict", "confidence", "kinds of fix"), map(row_of, family.playbooks))
    yield "## When the bot stays quiet"
    yield meanings("rule", {name: rule.why for name, rule in library.common.quiet.items()})
    yield "## Facts"
    yield meanings("fact", FACTS)
    yield "## Findings"
    yield "Test one with `when: {finding: gpu-too-new}`, and print its sentence with `{{ gpu-too-new }}`."
    yield meanings("finding", FINDINGS)
    yield "## Values"
    yield "These are tested and printed like facts."
    yield meanings("value", VALUES | CONTEXT_VALUES)
    yield "## Clues"
    yield f"Defined in [`clues.yaml`](../playbooks/common/clues.yaml): {names(library.common.clues)}."
    yield "## Shared fixes"
    yield f"Defined in [`fixes.yaml`](../playbooks/common/fixes.yaml): {names(library.common.fixes)}."
    yield "## Kinds of fix"
    yield f"{names(FIX_KINDS)}."


def page() -> str:
    return "\n\n".join(sections()) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
