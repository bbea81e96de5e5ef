import pytest
from cuda_medic.diagnosis.library import built_in
from cuda_medic.diagnosis.references import patterns_in
from cuda_medic.diagnosis.schema import pattern
from cuda_medic.reading.facts import cuda, gpu_memory, gpus, packages, systems
from cuda_medic.reading.facts import settings as reading_settings
from cuda_medic.reading.keyword_filter import KeywordFilter
from cuda_medic.reading.patterns import Pattern, encode
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.corpus.scoring import CORPUS, load_cases

ATOMS = [
    *("abc", "Bca", "a", "k", "s", " ", "显存", "é", "-", ",", ":", "<", "=", "}", "]", "\\.", "\\(", "\\\\", "\\|"),
    *(r"\s", r"\n", r"\t", r"\w", r"\d", r"\x61", r"\141", r"\p{Han}", r"\pL", ".", r"\Qa|b\E"),
    *("[ab]", "[a-c]", "[^a]", "[ -]", "[]a]", "[|(]", "[é]", "[[:alpha:]]", r"[\sa]"),
]
REPEATS = ["", "", "", "", "?", "??", "*", "+", "{2}", "{0,2}", "{1,}"]
PIECES = ["abc", "ABC", "bca", "a", "b", "\u212a", "\u017f", " ", "\n", "\t", "显存", "É", *"-,:<=}].(\\|1", "a|b"]


def sources(inner):
    groups = st.tuples(st.sampled_from(["(", "(?:", "(?-i:"]), inner).map(lambda parts: "".join(parts) + ")")
    item = st.tuples(st.sampled_from(ATOMS) | groups, st.sampled_from(REPEATS)).map("".join)
    row = st.lists(item | st.sampled_from([r"\b", "^", "$", "(?s)"]), min_size=1, max_size=4).map("".join)
    return st.lists(row, min_size=1, max_size=3).map("|".join)


def missed(patterns, texts, **options):
    screen = KeywordFilter(patterns, **options)
    for text in map(encode, texts):
        passed = set(screen.candidates(text))
        yield from ((p.source, text) for index, p in enumerate(patterns) if index not in passed and p.occurs_in(text))


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.recursive(st.sampled_from(ATOMS), sources, max_leaves=4))
def test_no_pattern_is_ruled_out_of_a_text_that_it_matches(source):
    texts = [f"abc{first}{second}bca" for first in ["", *PIECES] for second in ["", *PIECES]]
    assert not list(missed([Pattern(source), Pattern(f"abc(?:{source})bca")], texts))


def test_no_built_in_pattern_is_ruled_out_of_a_report_that_it_matches():
    library = built_in()
    written = {source for part in (library.common, *library.families.values()) for _, source in patterns_in(part)}
    reports = [f"{case['title']}\n{case['body']}" for case in load_cases(sorted(CORPUS.glob("*.*[lv]")))]
    assert not list(missed([pattern(source) for source in sorted(written)], reports))


def test_no_rule_for_a_fact_is_ruled_out_of_a_report_that_it_matches():
    rules = [rule for module in (cuda, gpu_memory, gpus, packages, reading_settings, systems) for rule in module.RULES]
    reports = [case["body"] for case in load_cases(sorted(CORPUS.glob("*.yaml")))]
    assert not list(missed([rule.pattern for rule in rules], reports, sift_below=6))


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (r"out\sof\smemory", "memory of out"),
        (r"cuda.{0,40}(?:error|failed)", "cuda works"),
        (r"(?:lib)?cudnn\w* (?:is )?missing|no cudnn", "libcudnn is here"),
        (r"显存(?:不足|不够)", "显存很大"),
    ],
)
def test_a_pattern_whose_words_are_absent_is_ruled_out(source, text):
    assert KeywordFilter([Pattern(source)]).candidates(encode(text)) == []


def test_a_keyword_is_found_wherever_a_long_text_is_cut():
    screen = KeywordFilter([Pattern("out of memory")])
    assert all(screen.candidates(b"x" * size + b"out of memory") for size in range(2**16 - 16, 2**16 + 2))


@pytest.mark.parametrize(
    ("source", "text"), [("abcd(?i)?", "abc"), ("abcd(?i)*efg", "abcefg"), (r"abcd\Q\E?", "abc"), ("abc(?)|def", "def")]
)
def test_syntax_that_stands_for_nothing_rules_nothing_out(source, text):
    assert Pattern(source).occurs_in(text)
    assert KeywordFilter([Pattern(source)]).candidates(encode(text)) == [0]
