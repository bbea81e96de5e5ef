"""What a visitor can try with one click: a few whole reports, and each playbook's first example."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from cuda_medic.diagnosis.library import built_in


@dataclass(frozen=True)
class Example:
    title: str
    log: str
    config: str = ""


@cache
def featured() -> dict[str, Example]:
    entries = yaml.safe_load(Path(__file__).with_name("examples.yaml").read_text("utf-8"))
    return {name: Example(**entry) for name, entry in entries.items()}


def find_example(name: str) -> Example | None:
    if name in featured():
        return featured()[name]
    playbook = built_in().playbooks.get(name)
    return Example(name, playbook.examples.match[0]) if playbook else None
