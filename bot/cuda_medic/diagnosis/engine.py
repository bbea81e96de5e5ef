"""From a report to its diagnosis."""

from collections.abc import Sequence

from cuda_medic.diagnosis.advice import best_advice
from cuda_medic.diagnosis.case import Case
from cuda_medic.diagnosis.config import Config
from cuda_medic.diagnosis.errors import find_errors
from cuda_medic.diagnosis.library import built_in
from cuda_medic.diagnosis.result import Diagnosis
from cuda_medic.diagnosis.root import root_errors
from cuda_medic.reading.report import Report, read_report

_NO_CONFIG = Config()


def diagnose(body: str, *, title: str = "", replies: Sequence[str] = (), config: Config | None = None) -> Diagnosis:
    """Diagnoses an issue or a log. `replies` are the reporter's later comments, oldest first."""
    return diagnose_report(read_report(body, title, replies), config or _NO_CONFIG)


def diagnose_report(report: Report, config: Config) -> Diagnosis:
    library, data = built_in(), report.text.data
    errors = find_errors(report, [*config.recognisers.matching(data), *library.recognisers.matching(data)], library)
    case = Case(report, root_errors(errors, report, library, config.own), config)
    if reason := _reason_for_quiet(case):
        return Diagnosis(case, None, reason)
    advice = best_advice(case)
    if advice is None or (advice.playbook.confidence == "fallback" and not config.settings.catch_all):
        return Diagnosis(case, None, "No playbook for this error is in use.")
    return Diagnosis(case, advice)


def _reason_for_quiet(case: Case) -> str | None:
    if not case.errors:
        return "No CUDA error is reported."
    if case.signature in case.config.settings.disable:
        return "The repository has turned this kind of error off."
    return next((rule.why for rule in built_in().common.quiet.values() if case.holds(rule.when)), None)
