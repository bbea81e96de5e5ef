"""Python tracebacks as frames, in the interpreter's, IPython's, rich's and pytest's layouts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from cuda_medic.reading.cleaning import Line
from cuda_medic.reading.privacy import for_display

_PATH = r"(?P<path>(?:[A-Za-z]:)?[^\s:\"][^:\"]{0,300}\.py)"
_FRAME_LAYOUTS = tuple(
    re.compile(layout)
    for layout in (
        r'File "(?P<path>[^"]{1,400})", line (?P<line>\d{1,7})(?:,? in(?: (?P<function>\S+))?)?(?P<code>.*)',
        rf"File {_PATH}:(?P<line>\d{{1,7}})(?:, in (?P<function>[\w.<>]+))?",
        r"(?P<path>Cell In ?\[\d+\]), line (?P<line>\d{1,7})",
        r"\[?(?P<path><ipython-input[\w-]+>|[~/A-Z.][^\s\]]{0,300}\.py)(?:\]\(\S{0,99}\))? in (?P<function>[\w<>]+)",
        rf"{_PATH}:(?P<line>\d{{1,7}}):? in (?P<function>[\w<>]+)$",
    )
)
_MARKED_CODE = re.compile(r"(?:-*>|❱) ?(?P<line>\d{1,7}) (?P<code>.+)")
_NUMBERED_CODE = re.compile(r"\d{1,7}(?: |$)")
_EXCEPTION = re.compile(
    r"(?:E )?(?P<name>(?:\w{1,40}\.){0,8}\w{0,60}(?:Error|Exception|NotMet|OutOfResources))(?: \(see [^)]{0,30}\))?"
    r"(?::|$)"
)
_INSTALLED = re.compile(r"(?:site|dist)-packages[/\\]+(?:[^/\\]+\.egg[/\\]+)?(\w+)")
_STANDARD_LIBRARY = re.compile(
    r"^<frozen|[/\\]lib(?:64)?[/\\]python[\d.]+[/\\]|(?:python[\d.-]*|envs\\[^\\]+)\\lib\\", re.I
)
# Frames further apart than this belong to different tracebacks.
_LONGEST_GAP = 25


@dataclass(slots=True)
class Frame:
    path: str
    line: int | None
    function: str
    code: str

    @property
    def package(self) -> str | None:
        """The installed package that the frame is in."""
        match = _INSTALLED.search(self.path)
        return match[1] if match else None

    @property
    def in_project(self) -> bool:
        return self.package is None and not _STANDARD_LIBRARY.search(self.path)

    @property
    def short_path(self) -> str:
        """The file and its folder, unless that is the reporter's home."""
        parts = re.split(r"[/\\]+", for_display(self.path))
        return "/".join(part for part in parts[-2:] if part not in ("", ".", "~"))

    def __str__(self) -> str:
        return f"{self.path.replace(chr(92), '/')} in {self.function}: {self.code}"


@dataclass(slots=True)
class Traceback:
    """Frames, outermost first. `start` and `end` index the report's lines; `end` is the exception, if there is one."""

    start: int
    end: int
    frames: list[Frame] = field(default_factory=list)
    exception: str | None = None


def exception_name(line: str) -> str | None:
    match = _EXCEPTION.match(line) if "Error" in line or "Exception" in line or "Not" in line or "Out" in line else None
    return match["name"] if match else None


def parse_tracebacks(lines: Sequence[Line]) -> list[Traceback]:
    """Each traceback of a chain stands alone, and so does each rank's where their lines are interleaved."""
    found: list[Traceback] = []
    unfinished: dict[str, Traceback] = {}
    for index, line in enumerate(lines):
        current = unfinished.get(line.process)
        if current and (index - current.end > _LONGEST_GAP or line.text.startswith("Traceback (most")):
            del unfinished[line.process]
            current = None
        if frame := _frame(line.text):
            if current is None:
                current = unfinished[line.process] = Traceback(index, index)
                found.append(current)
            current.frames.append(frame)
            current.end = index
        elif current and (name := exception_name(line.text)):
            current.exception, current.end = name, index
            del unfinished[line.process]
        elif current:
            _add_code(current.frames[-1], line.text)
    return found


def _frame(text: str) -> Frame | None:
    if not (text.startswith(("File ", "Cell In")) or ".py" in text or "<ipython" in text):
        return None
    for layout in _FRAME_LAYOUTS:
        if match := layout.match(text):
            parts = match.groupdict("")
            number = int(parts["line"]) if parts.get("line") else None
            return Frame(parts["path"], number, parts.get("function", ""), parts.get("code", "").strip())
    return None


def _add_code(frame: Frame, text: str) -> None:
    # Cleaning takes a leading ">" for a quote, so only the longer arrows are left to see.
    if marked := _MARKED_CODE.match(text):
        frame.line, frame.code = int(marked["line"]), marked["code"]
    elif not frame.code and not _NUMBERED_CODE.match(text):
        frame.code = text
