"""The log: a JSON object on each line, or plain lines on a terminal. Credentials are taken out of both."""

import json
import logging
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from types import MappingProxyType

from cuda_medic.reading.privacy import hide_secrets

_subject: ContextVar[Mapping[str, object]] = ContextVar("log_subject", default=MappingProxyType({}))


@contextmanager
def about(**fields: object) -> Iterator[None]:
    """Adds fields to every line that is logged inside, by whatever module."""
    previous = _subject.set({**_subject.get(), **fields})
    try:
        yield
    finally:
        _subject.reset(previous)


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(LineFormatter(as_json=not sys.stderr.isatty()))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    logging.captureWarnings(True)
    # dbos prints in a format of its own unless it finds a handler.
    logging.getLogger("dbos").addHandler(logging.NullHandler())
    logging.getLogger("dbos").setLevel(logging.WARNING)


class LineFormatter(logging.Formatter):
    def __init__(self, *, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        moment = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        message = hide_secrets(record.getMessage())
        traceback = hide_secrets(self.formatException(record.exc_info)) if record.exc_info else None
        if self._as_json:
            line = {"time": moment, "level": record.levelname.lower(), **_subject.get(), "message": message}
            return json.dumps(line | ({"traceback": traceback} if traceback else {}), default=str)
        fields = [f"{name}={value}" for name, value in _subject.get().items()]
        text = " ".join([moment, record.levelname, *fields, message]) + (f"\n{traceback}" if traceback else "")
        # Indented and escaped, so that no text passes for a line of its own or steers the terminal.
        return "\n    ".join(_printable(line) for line in text.split("\n"))


def _printable(line: str) -> str:
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in line)
