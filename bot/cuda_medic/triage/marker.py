"""The hidden line in each of the bot's comments. It is a released format: see docs/conversations.md."""

import hashlib
import re
from dataclasses import dataclass, fields, replace
from urllib.parse import quote, unquote

_VERSION = 1
# Any version is recognised and unknown fields are skipped, so that an older bot never repeats a newer one's comment.
_MARKER_LINE = re.compile(r"^<!-- cuda-medic v[0-9]+((?: [^\s>]+)*) -->[ \t\r]*$", re.MULTILINE)
_NUMBER = re.compile(r"[0-9]{1,20}")

ANSWER, GUEST, NOTE, NOTICE = "answer", "guest", "note", "notice"


@dataclass(frozen=True)
class Marker:
    error: str = ""
    """The signature that the comment answers."""
    hash: str = ""
    """Of the text as the bot wrote it, so that somebody else's edit shows."""
    command: int | None = None
    """The id of the comment that asked for this one."""
    kind: str = ANSWER
    """An answer to the reporter or to a guest, a note that an answer has changed, or a notice about a command."""
    playbook: str | None = None
    chosen: bool = False
    """A command named the playbook."""
    source: int | None = None
    """The id of the comment with the error, unless that is the issue's first error."""
    seen: str | None = None
    """A hash of what the reporter had said."""
    fix: str | None = None
    """What tells the first fix from other fixes."""
    count: int = 0
    """Of unasked comments on the issue so far, so that deleting one frees no place."""
    earlier: tuple[int, ...] = ()
    """The issues that it links."""
    folded: bool = False
    files: int = 0
    """How many attachments had been read."""

    def __str__(self) -> str:
        written = []
        for field in fields(self):
            value = getattr(self, field.name)
            if value is True:
                written.append(field.name)
            elif value != field.default or field.name in ("error", "hash"):
                text = ",".join(map(str, value)) if isinstance(value, tuple) else quote(str(value), safe="")
                written.append(f"{field.name}={text}")
        return f"<!-- cuda-medic v{_VERSION} {' '.join(written)} -->"


def with_marker(text: str, marker: Marker) -> str:
    return f"{text.strip()}\n\n{replace(marker, hash=hash_of(text))}"


def find_marker(body: str) -> Marker | None:
    """Anybody can paste a marker: it means something only together with the comment's author."""
    found = _MARKER_LINE.findall(body)
    if not found:
        return None
    given = {name: unquote(value) for name, _, value in (field.partition("=") for field in found[-1].split())}

    def number(name: str) -> int | None:
        return int(given[name]) if _NUMBER.fullmatch(given.get(name, "")) else None

    return Marker(
        error=given.get("error", ""),
        hash=given.get("hash", ""),
        command=number("command"),
        kind=given.get("kind", ANSWER),
        playbook=given.get("playbook"),
        chosen="chosen" in given,
        source=number("source"),
        seen=given.get("seen"),
        fix=given.get("fix"),
        count=number("count") or 0,
        earlier=tuple(map(int, _NUMBER.findall(given.get("earlier", "")))),
        folded="folded" in given,
        files=number("files") or 0,
    )


def without_marker(body: str) -> str:
    """Also without the line ends that GitHub's editor changes."""
    return _MARKER_LINE.sub("", body).replace("\r\n", "\n").strip()


def hash_of(body: str) -> str:
    return hashlib.sha256(without_marker(body).encode(errors="replace")).hexdigest()[:16]
