"""Fills a playbook's text. Whatever came from a reporter stays text: it cannot mention, link or end a code span."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from cuda_medic.reading.privacy import for_display

PLACEHOLDER = re.compile(r"\{\{ *([\w-]+) *\}\}")
_BACKTICKS = re.compile("`+")
_LONGEST_VALUE = 80
# Words and version numbers. Anything that GitHub could turn into a link (a host, GH-1, a commit) fails this.
_HARMLESS = re.compile(r"(?!.*(?:[0-9a-f]{7}|gh-))[a-z0-9](?:[a-z0-9 ,+-]|(?<=\d)\.(?=\d))*", re.IGNORECASE)
_EXPORT = re.compile(r"`export (\w+)=([^`\s]*)`")
_SET_VARIABLE = {"cmd": r"`set \1=\2`", "powershell": r'`$env:\1="\2"`', "notebook": r"`%env \1=\2`"}


@dataclass(frozen=True)
class Trusted:
    """Markdown of our own or of the repository's, which goes in as it is."""

    markdown: str
    in_code: str | None = None
    """A user's text that stands for it inside a code span, where a link cannot."""


def shorten(text: str, limit: int) -> str:
    text = " ".join(for_display(text[: limit + 4000]).split())
    if len(text) <= limit:
        return text
    cut = text[:limit]
    return (cut.rpartition(" ")[0] if " " in cut[limit // 2 :] else cut).rstrip(" ,;(") + " …"


def _inside_code(text: str, limit: int) -> str:
    # The zero-width spaces keep a mention and our marker dead even where an email reply loses the code span.
    return shorten(text, limit).replace("`", "'").replace("@", "@\u200b").replace("<!-", "<\u200b!-")


def code_span(text: str, limit: int = _LONGEST_VALUE) -> str:
    inside = _inside_code(text, limit)
    return f"`{inside}`" if inside else ""


def as_text(text: str) -> str:
    is_plain = len(text) <= _LONGEST_VALUE and _HARMLESS.fullmatch(text) and for_display(text) == text
    return text if is_plain else code_span(text)


def fill(template: str, look_up: Callable[[str], str | Trusted | None]) -> str | None:
    """None where a placeholder has no value."""
    text, *rest = PLACEHOLDER.split(template.strip())
    values = []
    for name in rest[::2]:
        if (value := look_up(name)) is None:
            return None
        values.append(value)
    pieces, in_code = [text], False
    for value, following in zip(values, rest[1::2], strict=True):
        in_code ^= len(_BACKTICKS.findall(pieces[-1])) % 2 == 1
        pieces += [_filling(value, in_code), following]
    return "".join(pieces)


def _filling(value: str | Trusted, in_code: bool) -> str:
    if isinstance(value, Trusted):
        return _inside_code(value.in_code, _LONGEST_VALUE) if in_code and value.in_code else value.markdown
    return _inside_code(value, _LONGEST_VALUE) if in_code else as_text(value)


def for_shell(markdown: str, shell: str | None) -> str:
    """Playbooks write `export NAME=value`; the reporter gets what their shell understands."""
    return _EXPORT.sub(_SET_VARIABLE[shell], markdown) if shell in _SET_VARIABLE else markdown
