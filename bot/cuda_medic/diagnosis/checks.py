"""Checks playbooks beyond their shape: what they refer to, and that their examples come out as they say."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from cuda_medic.diagnosis.config import Config
from cuda_medic.diagnosis.engine import diagnose
from cuda_medic.diagnosis.library import Library, built_in
from cuda_medic.diagnosis.limits import MAX_EXAMPLES, OverBudget, budget, check_budget
from cuda_medic.diagnosis.references import mistakes_in
from cuda_medic.diagnosis.schema import Common, Playbook
from cuda_medic.diagnosis.yaml_files import Location, Problem, YamlFile, unknown
from cuda_medic.knowledge.error_codes import code_names

_EXAMPLES_SECONDS = 5


def check_config(config: Config) -> list[Problem]:
    """Its problems, and the examples that do not come out as they say."""
    problems, examples_left = list(config.problems), MAX_EXAMPLES
    # `catch_all` decides when to speak, not what matches.
    config = replace(config, settings=config.settings.model_copy(update={"catch_all": True}))
    with budget(_EXAMPLES_SECONDS):
        for own in (own for name, own in config.own.items() if name in config.playbooks):
            examples_left -= len(own.playbook.examples.match) + len(own.playbook.examples.no_match)
            if examples_left < 0:
                return [
                    *problems,
                    own.file.problem((*own.at, "examples"), f"a config may have {MAX_EXAMPLES} examples"),
                ]
            problems += _failed_examples(own.playbook, own.file, own.at, config)
            try:
                check_budget()
            except OverBudget:
                message = f"the examples up to here took over {_EXAMPLES_SECONDS} seconds; the rest were not run"
                return [*problems, own.file.problem((*own.at, "examples"), message)]
    return problems


def check_built_in() -> list[Problem]:
    library = built_in()
    # Examples cannot run while a pattern or a name is wrong.
    return list(library_mistakes(library)) or [
        problem
        for signature, family in library.families.items()
        for index, playbook in enumerate(family.playbooks)
        for problem in _failed_examples(playbook, library.files[signature], ("playbooks", index), Config())
    ]


def library_mistakes(library: Library) -> Iterator[Problem]:
    uses = Counter(playbook.id for family in library.families.values() for playbook in family.playbooks)
    for name, file in library.files.items():
        family = library.families.get(name)
        part = family.model_copy(update={"playbooks": ()}) if family else file.parse(Common, file.data)
        yield from (file.problem(at, message) for at, message in mistakes_in(part, library.common))
        for code in family.codes if family else ():
            if code not in code_names():
                yield file.problem(("codes",), unknown("CUDA error", code, code_names()))
        for index, playbook in enumerate(family.playbooks if family else ()):
            mistakes = list(mistakes_in(library.playbooks[playbook.id], library.common))
            if uses[playbook.id] > 1:
                mistakes.append((("id",), f"the id {playbook.id!r} is used twice"))
            if not playbook.examples.match or not playbook.examples.no_match:
                mistakes.append((("id",), "a built-in playbook needs examples under `match` and `no_match`"))
            yield from (file.problem(("playbooks", index, *at), message) for at, message in mistakes)


def _failed_examples(playbook: Playbook, file: YamlFile, at: Location, config: Config) -> Iterator[Problem]:
    for key, examples in (("match", playbook.examples.match), ("no_match", playbook.examples.no_match)):
        for index, example in enumerate(examples):
            result = diagnose(example, config=config)
            if result.is_over_budget:
                return
            if key == "match" and result.playbook != playbook.id:
                got = f"it gets {result.playbook}" if result.playbook else f"it gets no answer. {result.quiet_because}"
                yield file.problem((*at, "examples", key, index), f"this example should match {playbook.id}, but {got}")
            elif key == "no_match" and result.playbook == playbook.id:
                yield file.problem(
                    (*at, "examples", key, index), f"this example should not match {playbook.id}, but it does"
                )
