import re

from cuda_medic.reading.patterns import Pattern, PatternSet, forget_compiled, screen_for
from hypothesis import given, settings
from hypothesis import strategies as st

SOURCES = [r"a.{0,12}b", r"a[^b]{2,10}c", r"a\{0,12}", r"[{0,12}]c", r"(?:ab){10,11}", r"^b.{1,10}?$", "cc"]
PATTERNS = [Pattern(source) for source in SOURCES * 13]
ALL = PatternSet(PATTERNS)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["a", "b", "c", "ab" * 5, "x" * 6, "\n", "{0,12}", "显"])).map("".join))
def test_a_set_passes_over_no_pattern_that_matches(text):
    matching = {index for index, pattern in enumerate(PATTERNS) if pattern.search(text)}
    assert matching <= set(ALL.candidates(text.encode()))


def test_a_set_leaves_out_what_cannot_match():
    assert {PATTERNS[index].source for index in ALL.candidates(b"cc")} == {"cc"}


def test_a_search_under_way_goes_on_after_its_pattern_is_forgotten():
    hits = Pattern(r"(?P<digit>\d)").hits(b"1 2 3", 10)
    first = next(hits)
    forget_compiled()
    assert [hit.groups["digit"] for hit in (first, *hits)] == ["1", "2", "3"]


STRICT = [re.compile(source, re.I) for source in (r"(?<!a)\bb\w{2,1500}", r"c(?=a)\d*显\b|[(?=]\(?!", r"\bx \w+ c$")]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*"abcx 显٣(!", "x 显 c"])).map("".join), st.sampled_from(STRICT))
def test_a_screen_lets_through_what_pythons_pattern_matches(text, strict):
    assert screen_for(strict).occurs_in(text) or not strict.search(text)


def test_a_screen_stops_other_text():
    assert not screen_for(*STRICT).occurs_in("a x")
