"""A repository's settings and its own playbooks."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from pydantic import AfterValidator

from cuda_medic.diagnosis.library import Recognisers, built_in, recognisers_of
from cuda_medic.diagnosis.references import mistakes_in
from cuda_medic.diagnosis.schema import Playbook, Several, Strict
from cuda_medic.diagnosis.vocabulary import SIGNATURES
from cuda_medic.diagnosis.yaml_files import Location, Problem, ProblemsError, YamlFile, unknown


def _check_range(text: str) -> str:
    try:
        SpecifierSet(text)
    except InvalidSpecifier:
        raise ValueError(f"{text!r} is no version range such as '>=1.9,<2.1'") from None
    return text


class Supported(Strict):
    torch: Annotated[str, AfterValidator(_check_range)] | None = None


class Hint(Strict):
    flag: str | None = None
    known_good: str | None = None


class Hints(Strict):
    batch_size: Hint = Hint()
    device_arg: Hint = Hint()


class Settings(Strict):
    catch_all: bool = True
    supported: Supported = Supported()
    hints: Hints = Hints()
    disable: Several[str] = ()
    playbooks: tuple[Playbook, ...] = ()


@dataclass(frozen=True)
class OwnPlaybook:
    playbook: Playbook
    file: YamlFile
    at: Location


@dataclass(frozen=True)
class Config:
    settings: Settings = field(default_factory=Settings)
    own: Mapping[str, OwnPlaybook] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()  # of playbooks that were skipped

    @cached_property
    def playbooks(self) -> dict[str, Playbook]:
        every = built_in().playbooks | {name: own.playbook for name, own in self.own.items()}
        return {name: playbook for name, playbook in every.items() if name not in self.settings.disable}

    @cached_property
    def recognisers(self) -> Recognisers:
        return Recognisers(
            [found for name in self.own if name in self.playbooks for found in recognisers_of(self.playbooks[name])]
        )


def parse_config(name: str, source: str) -> Config:
    """Raises ProblemsError where the settings are broken. A broken playbook is skipped and listed in `problems`."""
    file = YamlFile(name, source)
    data = {} if file.data is None else file.data
    listed = data.get("playbooks") if isinstance(data, dict) else None
    given = {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data
    settings = file.parse(Settings, given | {"playbooks": ()} if isinstance(listed, list) else given)
    own: dict[str, OwnPlaybook] = {}
    problems: list[Problem] = []
    for index, entry in enumerate(listed or ()):
        try:
            playbook = _parse_playbook(file, entry, ("playbooks", index), own)
            own[playbook.id] = OwnPlaybook(playbook, file, ("playbooks", index))
        except ProblemsError as error:
            problems += error.problems
    return Config(settings, own, (*problems, *_unknown_names(file, settings, own)))


def _parse_playbook(file: YamlFile, entry: Any, at: Location, earlier: Mapping[str, OwnPlaybook]) -> Playbook:
    playbook = file.parse(Playbook, entry, at)
    if (replaced := built_in().playbooks.get(playbook.id)) and not playbook.match and not playbook.when:
        # Only the words are new, so it applies where the built-in one did.
        inherited = {key: getattr(replaced, key) for key in ("signature", "match", "when", "confidence")}
        playbook = playbook.model_copy(update=inherited)
    mistakes = list(mistakes_in(playbook, built_in().common))
    if playbook.id in earlier:
        mistakes.append((("id",), f"the id {playbook.id!r} is used twice"))
    if mistakes:
        raise ProblemsError(file.problem((*at, *where), message) for where, message in mistakes)
    return playbook


def _unknown_names(file: YamlFile, settings: Settings, own: Mapping[str, OwnPlaybook]) -> Iterator[Problem]:
    known = (*built_in().playbooks, *own, *SIGNATURES)
    for index, name in enumerate(settings.disable):
        if name not in known:
            yield file.problem(("disable", index), unknown("playbook or signature", name, known))
