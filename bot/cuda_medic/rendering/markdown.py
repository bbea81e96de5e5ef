"""A comment's Markdown as GitHub shows it, with nothing in it that can run or load."""

import re
from collections.abc import Sequence
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

# Without attributes, these can do no harm. Any other tag is shown as text.
_PLAIN_TAG = re.compile(r"&lt;(/?(?:details|summary|sub|sup|kbd|br))&gt;")
_HIDDEN = re.compile(r"\s*<!--(?:(?!-->).)*-->\s*", re.DOTALL)


def comment_html(markdown: str) -> Markup:
    return Markup(_parser().render(markdown))


def inline_html(markdown: str) -> Markup:
    return Markup(_parser().renderInline(markdown))


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("gfm-like", {"breaks": True})
    assert parser.linkify is not None
    parser.linkify.set({"fuzzy_link": False})  # Or `train.py` would be a site in Paraguay.
    parser.add_render_rule("html_block", _raw_html)
    parser.add_render_rule("html_inline", _raw_html)
    parser.add_render_rule("image", _image_by_name)
    return parser


def _raw_html(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    html = tokens[index].content
    return "" if _HIDDEN.fullmatch(html) else _PLAIN_TAG.sub(r"<\1>", str(escape(html)))


def _image_by_name(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    return str(escape(f"[image: {tokens[index].content or tokens[index].attrs['src']}]"))
