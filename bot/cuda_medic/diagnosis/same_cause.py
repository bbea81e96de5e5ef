"""Whether two reports have one cause, which takes more than the same error."""

import re

from cuda_medic.diagnosis.result import Diagnosis

_SURE = ("strong", "certain")
# It strikes wherever memory happens to end, so the failing line says nothing about its cause.
_SHORTAGE = "out-of-memory"
_FRAMEWORKS = ("torch", "tensorflow", "jax")
_MOST_WORDS = 8


def search_words(diagnosis: Diagnosis) -> list[str]:
    """Words of the error that a report with the same cause would hold. None where no cause could be confirmed."""
    if not _is_sure(diagnosis) and (diagnosis.signature == _SHORTAGE or _failing_line(diagnosis) is None):
        return []
    return list(dict.fromkeys(_message(diagnosis)))


def has_same_cause(one: Diagnosis, other: Diagnosis) -> bool:
    if not one.advice or not other.advice or not search_words(one) or _cause(one) != _cause(other):
        return False
    lines = _failing_line(one), _failing_line(other)
    if not _is_sure(one):
        return lines[0] == lines[1]
    # A finding, or a repository's own pattern, names the cause wherever it struck.
    is_named = bool(one.findings) or one.playbook in one.case.config.own_rules
    return is_named or None in lines or lines[0] == lines[1]


def may_strike_everyone(one: Diagnosis, other: Diagnosis) -> bool:
    """Whether a release can be what two reporters share, rather than their cards."""
    versions = ((one.facts.get(name), other.facts.get(name)) for name in _FRAMEWORKS)
    return one.signature != _SHORTAGE and all(None in pair or pair[0] == pair[1] for pair in versions)


def _is_sure(diagnosis: Diagnosis) -> bool:
    return diagnosis.advice is not None and diagnosis.advice.playbook.confidence in _SURE


def _cause(diagnosis: Diagnosis) -> tuple[object, ...]:
    error = diagnosis.advice.error if diagnosis.advice else None
    return diagnosis.playbook, set(diagnosis.findings), error.hit.groups if error else None, _message(diagnosis)


def _message(diagnosis: Diagnosis) -> list[str]:
    """Its first words, without the paths, figures and secrets that differ from one reporter to the next."""
    error = diagnosis.advice.error if diagnosis.advice else None
    if error is None or error.seen_in == "words":
        return []
    message = re.sub(r"^\S+(?:Error|Exception): ", "", diagnosis.error_line or "")
    tokens = (token for token in message.lower().split() if not re.search(r"[/\\@=]|\[hidden\]", token))
    return re.findall(r"\b[a-z][a-z_]{1,23}\b", " ".join(tokens), re.ASCII)[:_MOST_WORDS]


def _failing_line(diagnosis: Diagnosis) -> tuple[str, str] | None:
    frame = diagnosis.case.project_frame
    return (re.split(r"[/\\]", frame.path)[-1], "".join(frame.code.split())) if frame and frame.code else None
