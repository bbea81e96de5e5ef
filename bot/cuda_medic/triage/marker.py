"""The hidden line in each of the bot's comments. It is a released format: see docs/running.md before changing it."""

import hashlib
import re
from dataclasses import dataclass
from urllib.parse import quote, unquote

_VERSION = 1
# Any version is recognised and unknown fields are skipped, so that an older bot never repeats a newer one's comment.
_MARKER_LINE = re.compile(r"^<!-- cuda-medic v[0-9]+((?: [^\s>]+)*) -->[ \t\r]*$", re.MULTILINE)


@dataclass(frozen=True)
class Marker:
    error: str
    """The signature that the comment answers."""
    hash: str
    """Of the text as the bot wrote it, so that somebody else's edit shows."""
    command: int | None = None
    """The id of the comment that asked for this one."""


def with_marker(text: str, *, error: str, command: int | None = None) -> str:
    fields = f"error={quote(error, safe='')} hash={hash_of(text)}"
    if command is not None:
        fields += f" command={command}"
    return f"{text.strip()}\n\n<!-- cuda-medic v{_VERSION} {fields} -->"


def find_marker(body: str) -> Marker | None:
    """Anybody can paste a marker: it means something only together with the comment's author."""
    found = _MARKER_LINE.findall(body)
    if not found:
        return None
    fields = {name: unquote(value) for name, _, value in (field.partition("=") for field in found[-1].split())}
    command = fields.get("command", "")
    return Marker(
        error=fields.get("error", ""),
        hash=fields.get("hash", ""),
        command=int(command) if re.fullmatch(r"[0-9]{1,20}", command) else None,
    )


def hash_of(body: str) -> str:
    """Blind to the marker, and to the line ends that GitHub's editor changes."""
    text = _MARKER_LINE.sub("", body).replace("\r\n", "\n").strip()
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
