"""Finds the pictures and attached logs that a message links to. It goes by an address's form, whatever its host."""

import html
import re
from typing import NamedTuple
from urllib.parse import unquote

SCREENSHOT = "screenshot"
_LOG_NAME = re.compile(r"\.(?:txt|log|out|err|jsonl?|ipynb|gz|tgz|zip)$|\.log\.\d{1,3}$", re.IGNORECASE)
_ADDRESS = re.compile(
    r"""(?P<embedded>!\[[^\[\]\n]{0,200}\]\(\s{0,8}<?|<img\s[^<>]{0,600}?\bsrc\s?=\s?["']?)?"""
    r"""(?P<url>https?://[^\s/<>"'`()\[\]]{1,260}(?P<path>/[^\s<>"'`()\[\]?\#]{0,1000})(?:\?[^\s<>"'`()\[\]\#]{0,4000})?)""",
    re.IGNORECASE | re.ASCII,
)
_OWNER = r"/(?:user-attachments|[\w-]+/[\w.-]+)"
_FILE_PATH = re.compile(rf"{_OWNER}/files/\d+/(?P<name>[^/]+)")
# Today's form, the one before it, those of the user-images hosts, and those of Enterprise Server's storage.
_IMAGE_PATH = re.compile(
    rf"{_OWNER}/assets/(?:\d+/)?[0-9a-f-]{{8,}}|/\d+/[\w-]{{8,}}\.(?:png|jpe?g|gif|webp|bmp)"
    r"|(?:/storage)?/user/\d+/files/[0-9a-f-]{8,}",
    re.IGNORECASE,
)
_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)


class Link(NamedTuple):
    url: str
    name: str
    is_image: bool
    is_upload: bool = True  # False for a picture from anywhere else on the web


def is_log_name(name: str) -> bool:
    return _LOG_NAME.search(name) is not None


def printable(name: str) -> str:
    """A file's name without what would steer a terminal or turn the text around."""
    return "".join(filter(str.isprintable, name))


def links_in(message: str) -> list[Link]:
    if "://" not in message:
        return []
    found: dict[str, Link] = {}
    for match in _ADDRESS.finditer(_HIDDEN.sub("", message)):
        url, path = html.unescape(match["url"]).rstrip(".,;:!*"), match["path"].rstrip(".,;:!*")
        if (file := _FILE_PATH.fullmatch(path)) and is_log_name(name := unquote(file["name"])):
            found.setdefault(url, Link(url, printable(name), is_image=False))
        elif (is_upload := _IMAGE_PATH.fullmatch(path) is not None) or match["embedded"]:
            found.setdefault(url, Link(url, SCREENSHOT, is_image=True, is_upload=is_upload))
    return list(found.values())
