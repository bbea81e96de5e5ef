"""The built-in playbooks, and the rules that recognise their errors."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cuda_medic.diagnosis.references import conditions_in
from cuda_medic.diagnosis.schema import SEARCHED_KEYS, Common, Family, Playbook, Role, pattern
from cuda_medic.diagnosis.screen import Screen
from cuda_medic.diagnosis.vocabulary import PROJECT_ERROR
from cuda_medic.diagnosis.yaml_files import YamlFile
from cuda_medic.knowledge.error_codes import code_names
from cuda_medic.reading.keyword_filter import KeywordFilter
from cuda_medic.reading.lazy import cached_property
from cuda_medic.reading.patterns import Pattern


@dataclass(frozen=True)
class Recogniser:
    """A pattern that marks an error. Without a signature it finds a CUDA status, whose code tells the signature."""

    pattern: Pattern
    signature: str | None
    role: Role = "error"
    framework: str | None = None
    unless: Pattern | None = None
    playbook: str | None = None


class Recognisers:
    def __init__(self, recognisers: Sequence[Recogniser]) -> None:
        self._recognisers = recognisers
        self._any = KeywordFilter([recogniser.pattern for recogniser in recognisers])

    def candidates(self, data: bytes) -> list[Recogniser]:
        return [self._recognisers[index] for index in self._any.candidates(data)]


def recognisers_of(playbook: Playbook) -> Iterator[Recogniser]:
    signature = playbook.signature[0] if playbook.signature else PROJECT_ERROR
    return (Recogniser(pattern(source), signature, playbook=playbook.id) for source in playbook.match)


@dataclass(frozen=True)
class Library:
    common: Common
    families: dict[str, Family]
    folder: Path

    @cached_property
    def files(self) -> dict[str, YamlFile]:
        """By signature, or by name for the common ones. Read again, since only checks need them."""
        common, families = _read(self.folder, "common/*.yaml"), _read(self.folder, "*.yaml")
        by_signature = {file.parse(Family, file.data).signature: file for file in families}
        return {Path(file.name).name: file for file in common} | by_signature

    @cached_property
    def playbooks(self) -> dict[str, Playbook]:
        return {
            playbook.id: playbook.model_copy(update={"signature": (family.signature, *playbook.signature)})
            for family in self.families.values()
            for playbook in family.playbooks
        }

    @cached_property
    def screens(self) -> dict[str, Screen]:
        """For each key under which a condition searches."""
        conditions = [each for part in (self.common, *self.families.values()) for each in conditions_in(part)]
        return {key: Screen(key, (s for each in conditions for s in getattr(each, key))) for key in SEARCHED_KEYS}

    @cached_property
    def signature_of_code(self) -> dict[int, str]:
        return {code_names()[name]: family.signature for family in self.families.values() for name in family.codes}

    @cached_property
    def recognisers(self) -> Recognisers:
        of_families = [
            Recogniser(
                pattern(source),
                family.signature,
                rule.role,
                rule.framework,
                pattern(rule.unless) if rule.unless else None,
            )
            for family in self.families.values()
            for rule in family.errors
            for source in rule.match
        ]
        of_playbooks = [recogniser for playbook in self.playbooks.values() for recogniser in recognisers_of(playbook)]
        return Recognisers(
            [*of_playbooks, *of_families, *(Recogniser(pattern(s), None) for s in self.common.status_lines)]
        )


def _read(folder: Path, names: str) -> Iterator[YamlFile]:
    for path in sorted(folder.glob(names)):
        yield YamlFile(path.relative_to(folder.parent).as_posix(), path.read_text("utf-8"))


def load_library(folder: Path) -> Library:
    parts = [file.parse(Common, file.data) for file in _read(folder, "common/*.yaml")]
    common = Common.model_construct(**{key: getattr(part, key) for part in parts for key in part.model_fields_set})
    families = [file.parse(Family, file.data) for file in _read(folder, "*.yaml")]
    return Library(common, {family.signature: family for family in families}, folder)


@cache
def built_in() -> Library:
    package = Path(__file__).parents[1]
    in_wheel, in_checkout = package / "playbooks", package.parents[1] / "playbooks"
    return load_library(in_wheel if in_wheel.is_dir() else in_checkout)
