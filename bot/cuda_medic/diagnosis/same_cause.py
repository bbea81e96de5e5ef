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
    # A finding, a library's name or a repository's own pattern names the cause wherever it struck.
    is_named = bool(one.findings or _libraries(one)) or one.playbook in one.case.config.own_rules
    return is_named or None in lines or lines[0] == lines[1]


def may_strike_everyone(one: Diagnosis, other: Diagnosis) -> bool:
    """Whether a release can be what two reporters share, rather than their cards."""
    versions = ((one.facts.get(name), other.facts.get(name)) for name in _FRAMEWORKS)
    return one.signature != _SHORTAGE and all(None in pair or pair[0] == pair[1] for pair in versions)


def _is_sure(diagnosis: Diagnosis) -> bool:
    """Whether the diagnosis names a cause, and not just the error."""
    confidence = diagnosis.advice.playbook.confidence if diagnosis.advice else "fallback"
    if confidence in _SURE or confidence == "fallback" or diagnosis.signature == _SHORTAGE:
        return confidence in _SURE
    return confidence == "likely" or bool(diagnosis.findings or _libraries(diagnosis))


def _libraries(diagnosis: Diagnosis) -> list[str]:
    return re.findall(r"[\w+-]{1,80}\.(?:so(?:\.\d+)*|dll)\b", diagnosis.error_line or "")


def _cause(diagnosis: Diagnosis) -> tuple[object, ...]:
    error = diagnosis.advice.error if diagnosis.advice else None
    groups = error.hit.groups if error else None
    return diagnosis.playbook, set(diagnosis.findings), groups, _libraries(diagnosis), _message(diagnosis)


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
