"""Works out from a pattern's source which plain strings a text needs before the pattern can match.

RE2's own filter does this too, but it holds every pattern compiled and ends a string at each `\\s`.
Whatever is not understood here counts as needing nothing, so a pattern is never ruled out wrongly.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

Choice = frozenset[str]  # one of these strings has to occur

_MOST_STRINGS = 24
_LARGEST_CLASS = 4
_NOTHING: Choice = frozenset([""])
_TOKEN = re.compile(
    r"""(?: (?P<words>(?:(?:[ !-\#%-',\-/-Z_-z\u4e00-\u9fff]|\\s)(?![?*+{]))+)
      | (?P<open>\((?:\?(?:P?<\w+>|[-a-zA-Z]*:))?(?!\?))
      | (?P<bar>\|)
      | (?: (?P<close>\)) | (?P<empty>\\[bBAz]|[$^]|\(\?[-a-zA-Z]+\))
          | (?P<one_of>\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\])
          | (?P<other>\\[pPx]\{[^}]*\}|\\x..|\\[pP].|\\\d+|\\[^\Wsn]|\.) | \\?(?P<letter>.)
        )(?P<repeat>(?:[?*+]|\{\d+(?:,\d*)?\})\??)?
    )""",
    re.VERBOSE | re.DOTALL,
)
# RE2 takes these for no item at all, so a repeat after them applies to the one before.
_REPEATS_WHAT_STANDS_BEFORE = re.compile(r"\\Q|\(\?\)|\(\?[-a-zA-Z]+\)[?*+{]")
_PLAIN_CLASS = re.compile(r"\[(?!\^)-?[^\\\[\]-]*-?\]")
_FOLDED = bytes.maketrans(b"\t\n\f\rABCDEFGHIJKLMNOPQRSTUVWXYZ", b"    abcdefghijklmnopqrstuvwxyz")
_CASES_BEYOND_ASCII = (("\u212a".encode(), b"k"), ("\u017f".encode(), b"s"))


class _Part(NamedTuple):
    """What is known of a piece of a pattern: all the strings that it matches, or else what it needs."""

    whole: Choice | None
    needs: tuple[Choice, ...] = ()


_UNKNOWN = _Part(None)


def fold(data: bytes) -> bytes:
    """A text in the form in which keywords are written: in lower case, and with spaces for line breaks."""
    if not data.isascii():
        for letter, plain in _CASES_BEYOND_ASCII:
            data = data.replace(letter, plain)
    return data.translate(_FOLDED)


def keywords_of(source: str) -> list[list[Choice]]:
    """For each of the pattern's alternatives, the choices that all have to be met, the most telling first."""
    if _REPEATS_WHAT_STANDS_BEFORE.search(source):
        return [[]]
    branches, _ = _branches(_TOKEN.finditer(source))
    return [sorted(_needs(branch), key=shortest_of, reverse=True) for branch in branches]


def shortest_of(choice: Choice) -> int:
    """In bytes. The longer it is, the fewer texts meet the choice."""
    return min(len(string.strip().encode()) for string in choice)


def _needs(part: _Part) -> list[Choice]:
    return [choice for choice in (part.needs if part.whole is None else [part.whole]) if "" not in choice]


def _branches(tokens: Iterator[re.Match[str]]) -> tuple[list[_Part], str | None]:
    """Up to the bracket that ends a group, with the repeat that follows it."""
    branches: list[list[_Part]] = [[]]
    repeat = None
    for token in tokens:
        if token["close"]:
            repeat = token["repeat"]
            break
        if token["bar"]:
            branches.append([])
        elif token["open"]:
            inner, count = _branches(tokens)
            branches[-1].append(_repeated(_either(inner), count))
        else:
            branches[-1].append(_repeated(_single(token), token["repeat"]))
    return [_in_a_row(parts) for parts in branches], repeat


def _single(token: re.Match[str]) -> _Part:
    if token["words"]:
        return _Part(frozenset([token["words"].replace(r"\s", " ").lower()]))
    if token["empty"]:
        return _Part(_NOTHING)
    letters = " " if token[0].startswith((r"\s", r"\n")) else token["letter"]
    if token["one_of"] and _PLAIN_CLASS.fullmatch(token["one_of"]):
        letters = token["one_of"][1:-1]
    if not letters or len(letters) > _LARGEST_CLASS or any(not c.isascii() and c.lower() != c.upper() for c in letters):
        return _UNKNOWN
    return _Part(frozenset(fold(letter.encode(errors="replace")).decode() for letter in letters))


def _repeated(part: _Part, repeat: str | None) -> _Part:
    if repeat is None:
        return part
    if repeat[0] == "?" and part.whole:
        return _Part(part.whole | _NOTHING)
    return _UNKNOWN if repeat.startswith(("?", "*", "{0")) else _Part(None, tuple(_needs(part)))


def _either(branches: list[_Part]) -> _Part:
    if len(branches) == 1:
        return branches[0]
    wholes = [branch.whole for branch in branches if branch.whole]
    if len(wholes) == len(branches):
        return _Part(frozenset().union(*wholes))
    needs = [_needs(branch) for branch in branches]
    return (
        _Part(None, (frozenset().union(*(max(each, key=shortest_of) for each in needs)),)) if all(needs) else _UNKNOWN
    )


def _in_a_row(parts: list[_Part]) -> _Part:
    run, needs, is_whole = _NOTHING, [], True
    for part in parts:
        if part.whole and len(run) * len(part.whole) <= max(_MOST_STRINGS, len(run), len(part.whole)):
            run = frozenset([start + end for start in run for end in part.whole])
        else:
            needs += [run, *part.needs]
            run, is_whole = part.whole or _NOTHING, False
    return _Part(run) if is_whole else _Part(None, (*needs, run))
