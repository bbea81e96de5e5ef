"""Undoes OCR's slips in case, spaces and look-alike characters, wherever the text nearly spells a known phrase.

Repairing the text once serves every pattern, and the error that a comment quotes reads as the program printed it.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import cache, partial

from cuda_medic.attachments.phrases import built_in_phrases, harmless_phrases, phrases_of
from cuda_medic.diagnosis import Config

# No two digits are alike here, so a repair never turns one number into another.
_ALIKE = ("l1i|!", "o0", "s5", "b8", ":;", ".,", "'\"", "({", ")}")
_OUTLINE = str.maketrans({"m": "rn", "_": "", **{other: alike[0] for alike in _ALIKE for other in alike[1:]}})
_SHORTEST = 8  # Shorter phrases turn up inside other words.
_SHORTEST_WITH_ANY_SLIP = 20
_FULL_WIDTH = str.maketrans("：；，（）“”‘’", ":;,()\"\"''")
_NUMBER = re.compile(
    r"(?<![\w.])(?=[OolI.]{0,6}\d)[\dOolI]{1,6}(?:\.[\dOolI]{1,4}){1,3}(?![a-z])"  # a version
    r"|\d[\dOolI.]{1,8}(?= ?[KMG][il1]B)"  # a size
)
_AS_DIGITS = str.maketrans("OolI", "0011")
_AFTER_EXCEPTION = re.compile(r"(Error|Exception|Warning) ?:(?=[A-Za-z])")
_FRAME = re.compile(r'\bFile ?"([^"\n]{1,400})" ?[,.] ?[l1I]ine ?(\d+)[,.] ?in ?')
_SIZE = re.compile(r"(\d ?[KMG])[il1][Bß]")
_AROUND_A_SIZE = re.compile(r"(?<=[a-z;,])(?=\d{1,6}\.\d\d ?[KMG]iB)|(?<=[\d ][KMG]iB)(?=[a-z])")
_BETWEEN_LETTERS = re.compile(r"(?<=[^\W_]) +(?=[^\W_])")
_CAMEL_HUMP = re.compile(r"([a-zA-Z])(?=([A-Z][a-z]))")
_NAME = re.compile(r"(?=\w{12})[a-z]*(?:[A-Z][a-z]+){2,}|[A-Z]+(?:_[A-Z]+)+")
_ODD_CASE = re.compile(r"[cosuvwxz][A-Z]{2}|[A-Z][cosuvwxz][A-Z]+\b")


def repair(text: str, config: Config | None = None) -> str:
    text = _NUMBER.sub(lambda number: number[0].translate(_AS_DIGITS), text.translate(_FULL_WIDTH))
    own = phrases_of(own.playbook for own in config.own.values()) if config else set()
    known, outline = _by_outline(built_in_phrases() | own) if own else _built_in(), _outline(text)
    # Short phrases first, so that a longer one that holds them has the last word.
    for key in sorted((key for key in known if key in outline), key=lambda key: (len(key), key)):
        text = re.sub(_near(key), partial(_respelled, known[key]), text, flags=re.IGNORECASE)
    text = _with_harmless_phrases_restored(text)
    text = _AFTER_EXCEPTION.sub(r"\1: ", _FRAME.sub(r'File "\1", line \2, in ', text))
    return _AROUND_A_SIZE.sub(" ", _SIZE.sub(r"\1iB", text))


def _outline(text: str) -> str:
    """The same for all texts that OCR confuses."""
    return "".join(text.lower().split()).translate(_OUTLINE)


def _by_outline(phrases: Iterable[str]) -> dict[str, list[str]]:
    grouped = defaultdict(list)
    for phrase in sorted(phrases):
        if sum(map(str.isalnum, phrase)) >= _SHORTEST and (trimmed := phrase.strip("_ ")).isascii():
            grouped[_outline(trimmed)].append(trimmed)
    return grouped


@cache
def _built_in() -> dict[str, list[str]]:
    return _by_outline(built_in_phrases())


def _with_harmless_phrases_restored(text: str) -> str:
    """A long phrase that marks a line as harmless may have any one character wrong, after its first word.

    To miss an error costs an answer. To miss one of these would post a wrong one.
    """
    seen = _outline(text)
    for outline, (phrase, *_) in _by_outline(harmless_phrases()).items():
        half = len(outline) // 2
        is_near = outline not in seen and (outline[:half] in seen or outline[half + 1 :] in seen)
        # With another number, it is another error.
        if is_near and len(phrase) >= _SHORTEST_WITH_ANY_SLIP and not re.search(r"\d", phrase):
            slips = (f"{_near(outline[:n])}.{{0,3}}?{_near(outline[n + 1 :])}" for n in range(5, len(outline) - 1))
            text = re.sub("|".join(slips), phrase.replace("\\", r"\\"), text, flags=re.IGNORECASE)
    return text


def _near(outline: str) -> str:
    """A pattern for whatever has this outline."""
    between = r"[\s_]{0,2}"
    letters = [
        f"(?:m|r{between}n)" if letter == "rn" else f"[{re.escape(next((a for a in _ALIKE if letter in a), letter))}]"
        for letter in re.findall("rn|.", outline)
    ]
    return between.join(letters)


def _respelled(spellings: Sequence[str], found: re.Match[str]) -> str:
    seen = found[0]
    fitting = [spelling for spelling in spellings if _is_a_slip(seen, spelling)]
    if not fitting or seen in spellings or found.string.endswith(("/", "\\"), 0, found.start()):
        return seen
    likeness = partial(SequenceMatcher, None, autojunk=False)
    best = max(fitting, key=lambda s: (likeness(seen.lower(), s.lower()).ratio(), likeness(seen, s).ratio()))
    if _NAME.fullmatch(best):
        return best
    # Patterns ignore case, so theirs need not be the program's. What was seen stands, unless it is plainly odd.
    letters = list(best)
    for start, other, size in likeness(best.lower(), seen.lower()).get_matching_blocks():
        letters[start : start + size] = seen[other : other + size]
    words = zip("".join(letters).split(" "), best.split(" "), strict=True)
    return " ".join(known if _ODD_CASE.match(word) and not known.islower() else word for word, known in words)


def _is_a_slip(seen: str, phrase: str) -> bool:
    """As against words that only resemble the phrase: a name in code for a message, or the other way round."""
    lost_underscores = phrase.count("_") - seen.count("_")
    # A space can be read as an underscore, but a name has no spaces at all.
    if -lost_underscores > seen.count(" ") or (lost_underscores > 0 and "_" not in seen and not seen.isupper()):
        return False
    if any(f"{last} {first}".lower() in phrase.lower() for last, first in _CAMEL_HUMP.findall(seen)):
        return False
    return len(_BETWEEN_LETTERS.findall(seen)) <= len(_BETWEEN_LETTERS.findall(phrase)) + max(lost_underscores, 0)
