"""Finds `/diagnose` in a comment."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.token import Token

from cuda_medic.diagnosis.replies import without_email_tail

Verb = Literal["thread", "playbook", "comment", "off", "help"]

USAGE: dict[Verb, tuple[str, str]] = {
    "thread": ("/diagnose", "diagnoses this issue now"),
    "playbook": ("/diagnose PLAYBOOK", "applies the playbook with that id"),
    "comment": ("/diagnose COMMENT-URL", "diagnoses somebody's comment in this issue, on their own details"),
    "off": ("/diagnose off", "folds my comments away and keeps me quiet here, until the next `/diagnose`"),
    "help": ("/diagnose help", "shows this"),
}
_COMMAND = re.compile(r"^[^\S\n]{0,3}/diagnose(?:[^\S\n]{1,9}(\S{1,400}))?[^\S\n]*$", re.IGNORECASE | re.MULTILINE)
_HTML_QUOTE_OR_CODE = re.compile(r"<(/?)(?:blockquote|pre|code)\b", re.IGNORECASE)
_MARKDOWN = MarkdownIt().disable(["emphasis", "link", "image", "autolink", "entity", "escape"])


@dataclass(frozen=True)
class Command:
    verb: Verb
    argument: str = ""

    @property
    def comment_id(self) -> int | None:
        """The address is never fetched: its id is looked for among this issue's comments."""
        found = re.search(r"#issuecomment-([0-9]{1,20})\W{0,2}$", self.argument)
        return int(found[1]) if found else None


def may_hold_command(body: str) -> bool:
    """Quick enough for the webhook."""
    return _COMMAND.search(body) is not None


def find_command(body: str) -> Command | None:
    """The first that stands on a line of its own, outside quotes, code and the tail of an email."""
    if not may_hold_command(body):
        return None
    found = next(filter(None, map(_COMMAND.fullmatch, _plain_lines(without_email_tail(body)))), None)
    if found is None:
        return None
    argument = (found[1] or "").strip("`").lower()
    if argument == "off":
        return Command("off")
    if argument == "help":
        return Command("help")
    return Command("comment" if re.search("[/#]", argument) else "playbook" if argument else "thread", argument)


def without_commands(body: str) -> str:
    return _COMMAND.sub("", body)


def _plain_lines(body: str) -> Iterator[str]:
    html_depth, source = 0, body.split("\n")
    for block in _MARKDOWN.parse(body):
        if block.type == "html_block":
            html_depth = _depth_after(block, html_depth)
        # A signature's `--` on the next line makes a heading of a paragraph.
        elif (
            block.type == "inline"
            and block.level == 1
            and block.map
            and any(map(may_hold_command, source[slice(*block.map)]))
        ):
            line = ""
            for piece in block.children or ():
                if piece.type in ("softbreak", "hardbreak"):
                    yield line
                    line = ""
                elif piece.type == "html_inline":
                    html_depth, line = _depth_after(piece, html_depth), line + piece.content
                elif not html_depth:
                    line += piece.markup + piece.content + piece.markup
            yield line


def _depth_after(html: Token, depth: int) -> int:
    return max(0, depth + sum(-1 if closes else 1 for closes in _HTML_QUOTE_OR_CODE.findall(html.content)))
