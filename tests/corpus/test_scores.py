"""The corpus is a floor: a change may raise these scores, never lower them."""

from functools import cache
from statistics import mean

import pytest

from tests.corpus.scoring import CORPUS, MESS, diagnose_all, load_cases, score

FLOORS = {
    "answers": 1,
    "quiet when it should be": 1,
    "signature": 1,
    "facts found": 1,
    "facts not misread": 1,
    "invents no fact": 1,
    "real fix is first": 0.95,
    "real fix in first three": 1,
    "asks what is needed": 1,
    "asks nothing already given": 1,
    "is short": 1,
}


@cache
def scores(files="*.yaml", mess=None):
    cases = load_cases(sorted(CORPUS.glob(files)))
    tally = score(cases, diagnose_all(cases, mess), show_misses=True)
    return {measure: mean(marks) for measure, marks in tally.items()}


def test_reports_as_written():
    assert {measure: scores()[measure] for measure, floor in FLOORS.items() if scores()[measure] < floor} == {}


def test_single_error_lines():
    assert set(scores("*.tsv").values()) == {1}


@pytest.mark.parametrize("mess", MESS)
def test_reports_after_copying_and_pasting(mess):
    allowed = 0.05 if mess == "one-line" else 0.02
    messy = scores(mess=mess)
    assert {measure: messy[measure] for measure, clean in scores().items() if messy[measure] < clean - allowed} == {}
