"""A repository's settings and its own playbooks, read from its config files."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, TypeVar, get_args

from pydantic import BaseModel

from cuda_medic.diagnosis import limits
from cuda_medic.diagnosis.config_schema import PlaybookFile, Settings
from cuda_medic.diagnosis.library import Recogniser, built_in, recognisers_of
from cuda_medic.diagnosis.references import mistakes_in, patterns_in
from cuda_medic.diagnosis.schema import MAX_FIXES, Confidence, Fix, Playbook
from cuda_medic.diagnosis.vocabulary import PROJECT_ERROR, SIGNATURES
from cuda_medic.diagnosis.wording import PLACEHOLDER
from cuda_medic.diagnosis.yaml_files import MOST_AT_ONCE, Location, Problem, ProblemsError, YamlFile, unknown
from cuda_medic.reading.decoding import NotTextError, decode
from cuda_medic.reading.lazy import cached_property

MAIN_FILES = (".github/cuda-medic.yml", ".github/cuda-medic.yaml")
PLAYBOOK_FOLDER = ".github/cuda-medic"
SUFFIXES = (".yml", ".yaml")

Source = tuple[str, str | bytes]
"""A file's name and its content."""
_File = TypeVar("_File", bound=PlaybookFile)


@dataclass(frozen=True)
class OwnPlaybook:
    playbook: Playbook
    file: YamlFile
    at: Location
    only_rewords: bool = False  # a built-in playbook, and applies where that did


@dataclass(frozen=True)
class Config:
    settings: Settings = field(default_factory=Settings)
    own: Mapping[str, OwnPlaybook] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()  # with parts that were skipped or have no effect
    added_fixes: Mapping[str, tuple[Fix, ...]] = field(default_factory=dict)  # by playbook or signature
    patterns: frozenset[str] = frozenset()  # all that the repository wrote

    @cached_property
    def playbooks(self) -> dict[str, Playbook]:
        off = self.settings.disable
        every = {name: each for name, each in built_in().playbooks.items() if each.signature[0] not in off}
        every |= {name: own.playbook for name, own in self.own.items()}
        return {name: playbook for name, playbook in every.items() if name not in off}

    @cached_property
    def ranked(self) -> dict[str, list[Playbook]]:
        """Each signature's playbooks, surest first; among equals the repository's own, then more conditions first."""

        def rank(playbook: Playbook) -> tuple[int, bool, int, str]:
            evidence = bool(playbook.match) + (playbook.when.size if playbook.when else 0)
            sureness = get_args(Confidence).index(playbook.confidence)
            return -sureness, playbook.id not in self.own_rules, -evidence, playbook.id

        found: dict[str, list[Playbook]] = {}
        for playbook in sorted(self.playbooks.values(), key=rank):
            for signature in playbook.signature or (PROJECT_ERROR,):
                found.setdefault(signature, []).append(playbook)
        return found

    @cached_property
    def own_rules(self) -> frozenset[str]:
        """The playbooks that say for themselves where they apply."""
        return frozenset(name for name, own in self.own.items() if name in self.playbooks and not own.only_rewords)

    @cached_property
    def recognisers(self) -> list[Recogniser]:
        return [
            replace(found, pattern=limits.MeteredPattern(found.pattern.source))
            for name in sorted(self.own_rules)
            for found in recognisers_of(self.playbooks[name])
        ]


def parse_config(name: str, source: str | bytes, playbook_files: Sequence[Source] = ()) -> Config:
    """Raises ProblemsError where the main file is broken. Any other broken part is skipped and listed in `problems`."""
    parts = _Parts()
    main = _read(name, source)
    settings = parts.add(main, Settings)
    for other_name, other_source in playbook_files[: limits.MAX_FILES]:
        try:
            parts.add(_read(other_name, other_source), PlaybookFile)
        except ProblemsError as error:
            parts.problems += error.problems
    for other_name, _ in playbook_files[limits.MAX_FILES : limits.MAX_FILES + 1]:
        parts.problems.append(Problem(other_name, 1, f"only the first {limits.MAX_FILES} playbook files are read"))
    problems = [*parts.problems, *parts.unknown_names(main, settings)]
    if settings.mode == "labels" and not settings.labels.error:
        problems.append(main.problem(("mode",), "`mode: labels` sets no label until `labels.error` names one"))
    in_order = sorted(dict.fromkeys(problems), key=lambda each: (each.file != name, each.file, each.line))
    return Config(settings, parts.own, tuple(in_order[: limits.MAX_PROBLEMS]), parts.fixes, frozenset(parts.patterns))


def _read(name: str, source: str | bytes) -> YamlFile:
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > limits.MAX_FILE_BYTES:
        raise ProblemsError([Problem(name, 1, f"it is larger than the limit of {limits.MAX_FILE_BYTES >> 10} KiB")])
    try:
        return YamlFile(name, decode(data))
    except NotTextError as error:
        raise ProblemsError([Problem(name, 1, str(error))]) from None


class _Parts:
    """The playbooks and added fixes of all files. Each stands or falls alone."""

    def __init__(self) -> None:
        self.own: dict[str, OwnPlaybook] = {}
        self.fixes: dict[str, tuple[Fix, ...]] = {}
        self.problems: list[Problem] = []
        self.patterns: set[str] = set()
        self._targets: list[tuple[YamlFile, str]] = []
        self._ids_seen: list[str] = []
        self._parts_left, self._patterns_left = limits.MAX_PLAYBOOKS, limits.MAX_PATTERNS

    def add(self, file: YamlFile, model: type[_File]) -> _File:
        """Returns the file's other keys."""
        data = {} if file.data is None else file.data
        if model is PlaybookFile and (isinstance(data, list) or (isinstance(data, dict) and "id" in data)):
            raise ProblemsError([file.problem((), "list this file's playbooks under the key `playbooks`")])
        given = _without_blanks(data)
        playbooks = given.pop("playbooks") if _holds(given, "playbooks", list) else []
        fixes = given.pop("add_fixes") if _holds(given, "add_fixes", dict) else {}
        rest = file.parse(model, given)
        entries: list[tuple[Location, Any]] = [(("playbooks", index), each) for index, each in enumerate(playbooks)]
        for at, entry in [*entries, *((("add_fixes", target), each) for target, each in fixes.items())]:
            self._parts_left -= 1
            if self._parts_left < 0:
                message = f"only the first {limits.MAX_PLAYBOOKS} playbooks and entries of `add_fixes` are read"
                self.problems.append(file.problem(at, message))
                break
            try:
                (self._add_playbook if at[0] == "playbooks" else self._add_fixes)(file, entry, at)
            except ProblemsError as error:
                self.problems += error.problems
        return rest

    def unknown_names(self, main: YamlFile, settings: Settings) -> Iterator[Problem]:
        known = (*built_in().playbooks, *self._ids_seen, *SIGNATURES)
        uses: list[tuple[YamlFile, Location, str]] = [
            *((main, ("disable", index), name) for index, name in enumerate(settings.disable[: limits.MAX_PROBLEMS])),
            *((file, ("add_fixes", name), name) for file, name in self._targets),
        ]
        for file, at, name in uses:
            if name not in known:
                yield file.problem(at, unknown("playbook or signature", name, known))

    def _add_playbook(self, file: YamlFile, entry: Any, at: Location) -> None:
        written = playbook = file.parse(Playbook, entry, at)
        self._ids_seen.append(playbook.id)
        if playbook.id in self.own:
            raise ProblemsError([file.problem((*at, "id"), f"the id {playbook.id!r} is used twice")])
        replaced = built_in().playbooks.get(playbook.id)
        only_rewords = replaced is not None and not playbook.match and not playbook.when
        if replaced:
            keys = {"signature", "match", "when", "confidence"} if only_rewords else {"signature"}
            playbook = playbook.model_copy(
                update={key: getattr(replaced, key) for key in keys - playbook.model_fields_set}
            )
        self._admit(file, at, written, playbook)
        self.own[playbook.id] = OwnPlaybook(playbook, file, at, only_rewords)
        self._note_hidden_fixes(file, (*at, "fixes"), playbook.fixes)

    def _add_fixes(self, file: YamlFile, entry: Any, at: Location) -> None:
        target = str(at[-1])
        part = file.parse(PlaybookFile, {"add_fixes": {target: entry}})
        self._admit(file, (), part, part)
        self.fixes[target] = (*self.fixes.get(target, ()), *part.add_fixes[target])
        self._targets.append((file, target))
        self._note_hidden_fixes(file, at, part.add_fixes[target])

    def _admit(self, file: YamlFile, at: Location, written: BaseModel, complete: BaseModel) -> None:
        patterns = list(patterns_in(written))
        if len(patterns) > self._patterns_left:
            where, _ = patterns[self._patterns_left]
            raise ProblemsError([file.problem((*at, *where), f"a config may have {limits.MAX_PATTERNS} patterns")])
        self._patterns_left -= len(patterns)
        mistakes = []
        for where, source in patterns:
            try:
                limits.check_pattern(source)
            except ValueError as error:
                mistakes.append((where, str(error)))
        # A wrong pattern would make each placeholder of its groups look wrong as well.
        mistakes = mistakes or list(islice(mistakes_in(complete, built_in().common), MOST_AT_ONCE))
        if mistakes:
            raise ProblemsError(file.problem((*at, *where), message) for where, message in mistakes)
        self.patterns.update(source for _, source in patterns)

    def _note_hidden_fixes(self, file: YamlFile, at: Location, fixes: Sequence[Fix]) -> None:
        always_shown = [
            index
            for index, fix in enumerate(fixes)
            if not fix.when and any(not each.when and not PLACEHOLDER.search(each.text) for each in fix.text)
        ]
        if len(always_shown) >= MAX_FIXES and (hidden := always_shown[MAX_FIXES - 1] + 1) < len(fixes):
            message = f"this fix can never show: a comment holds {MAX_FIXES}, and as many before it always apply"
            self.problems.append(file.problem((*at, hidden), message))


def _holds(data: Any, key: str, kind: type) -> bool:
    return isinstance(data, dict) and isinstance(data.get(key), kind)


def _without_blanks(data: Any) -> Any:
    """A key whose lines are all commented out is as good as absent."""
    if not isinstance(data, dict):
        return data
    return {key: _without_blanks(value) for key, value in data.items() if value is not None}
