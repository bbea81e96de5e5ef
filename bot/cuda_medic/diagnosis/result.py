"""A diagnosis, and its JSON."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cuda_medic.diagnosis.advice import Advice, Fix
from cuda_medic.diagnosis.case import Case
from cuda_medic.diagnosis.comment import render
from cuda_medic.diagnosis.wording import shorten
from cuda_medic.reading.cleaning import Line
from cuda_medic.reading.facts import Value
from cuda_medic.reading.lazy import cached_property
from cuda_medic.reading.tracebacks import exception_name

_LONGEST_LINE = 400
_LEAD = 90
_SHORT_LEAD = 16
_CLAUSE_LEAD = 64
# Where the reporter goes on after quoting a message.
_SPEECH = re.compile(
    r"[.\"']{0,3}(?:[,\"'] ?|\. )(?:(?:but|and|so) )?"
    r"(?:I|[Mm]y|[Hh]ow|[Ww]h(?:at|y)|[Aa]ny\w*|[Cc](?:an|ould) (?:you|any\w+|some\w+))\b"
    r"|[,.\"']{1,4} ?[\u4e00-\u9fff]"
)
_CLAUSE_START = re.compile(r"[:.\]] ")


@dataclass(frozen=True)
class Diagnosis:
    case: Case
    advice: Advice | None
    quiet_because: str | None = None
    is_over_budget: bool = False
    """The repository's own patterns took too long on this report, so its playbooks were left out."""

    @property
    def respond(self) -> bool:
        return self.advice is not None

    @property
    def signature(self) -> str | None:
        return self.case.signature if self.advice else None

    @property
    def playbook(self) -> str | None:
        return self.advice.playbook.id if self.advice else None

    @property
    def facts(self) -> dict[str, Value]:
        return {name: fact.value for name, fact in self.case.reported_facts.items()}

    @property
    def findings(self) -> dict[str, str]:
        return self.advice.findings if self.advice else {}

    @property
    def fixes(self) -> tuple[Fix, ...]:
        return self.advice.fixes if self.advice else ()

    @property
    def asks(self) -> tuple[str, ...]:
        return tuple(question.fact for question in self.advice.questions if question.fact) if self.advice else ()

    @cached_property
    def error_line(self) -> str | None:
        error = self.advice.error if self.advice else None
        if error is None:
            return None
        line = shorten(self.case.report.text.lines[error.index].text, 2000)
        start = line.find(" ".join(error.hit.text.split())[:24])
        # Long source paths and the reporter's own words would push the message out of sight.
        is_in_sentence = error.seen_in == "sentence" and not exception_name(line)
        is_typed = error.seen_in in ("sentence", "title") and start >= 0
        if is_typed and (speech := _SPEECH.search(line, start + len(error.hit.text))):
            line = line[: speech.start()]
        if start > (_SHORT_LEAD if is_in_sentence else _LEAD):
            begins_itself = is_in_sentence or line.endswith("] ", 0, start)
            clause = None if begins_itself else _CLAUSE_START.search(line, start - _CLAUSE_LEAD, start)
            line = line[clause.end() if clause else line.rfind(" ", 0, start) + 1 :]
        return shorten(line, _LONGEST_LINE)

    @cached_property
    def comment(self) -> str | None:
        return self.render() if self.advice else None

    def render(self, *, updates: bool = True, earlier: Sequence[int] = ()) -> str:
        assert self.advice is not None
        footer = self.case.config.settings.footer
        return render(
            self.advice, self.error_line, self.case.reported_facts, footer=footer, updates=updates, earlier=earlier
        )

    def to_json(self) -> dict[str, Any]:
        error = self.advice.error if self.advice else None
        return {
            "respond": self.respond,
            "signature": self.signature,
            "playbook": self.playbook,
            "error_line": self.error_line,
            "error_evidence": _evidence(self.case.report.text.lines[error.index]) if error else None,
            "facts": self.facts,
            "evidence": {name: _evidence(fact.line) for name, fact in self.case.reported_facts.items()},
            "findings": [{"name": name, "text": text} for name, text in self.findings.items()],
            "fixes": [{"kind": fix.kind, "text": fix.text} for fix in self.fixes],
            "asks": list(self.asks),
            "comment": self.comment,
            "quiet_because": self.quiet_because,
        }


def _evidence(line: Line | None) -> dict[str, Any]:
    if line is None:
        return {"inferred": True}
    found = {"inferred": False, "part": line.part, "line": line.number, "text": shorten(line.text, 200)}
    return found | ({"file": shorten(line.file, 200)} if line.file else {})
