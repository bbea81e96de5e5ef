"""Puts the pieces of text that OCR found back into the lines that the program printed."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

# No terminal is narrower, so a shorter row was not wrapped.
_NARROWEST = 40
_STARTS_A_LINE = re.compile(r'File ?"|Traceback|\[rank|(?:[a-z_]+\.)*[A-Z]\w+(?:Error|Exception|Warning):')


class Box(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


def lines_of(boxes: Sequence[Box], image_width: float) -> list[str]:
    rows = _rows([box for box in boxes if box.text.strip()])
    if not rows:
        return []
    letter = median((row.right - row.left) / len(row.text) for row in rows)
    left, right = min(row.left for row in rows), max(row.right for row in rows)
    # A terminal wraps at its edge. Rows that merely end level with each other are common in any log.
    wraps = right > image_width - 4 * letter and right - left > _NARROWEST * letter
    lines = [rows[0].text]
    for above, row in pairwise(rows):
        is_broken = wraps and above.right > right - 1.5 * letter and row.left < left + 1.5 * letter
        if is_broken and not _starts_a_line(row.text, above.text):
            lines[-1] += (" " if row.left > left + 0.6 * letter else "") + row.text
        else:
            lines.append(row.text)
    return lines


def _starts_a_line(row: str, above: str) -> bool:
    """In a tight crop the longest line meets the edge too, so the words have to agree that it was wrapped."""
    starts_a_sentence = row[0].isupper() and not (above[-1].isupper() or above[-1] in "_/\\")
    return starts_a_sentence or row[:6] == above[:6] or _STARTS_A_LINE.match(row) is not None


def _rows(boxes: Sequence[Box]) -> list[Box]:
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.middle):
        if rows and _is_level(box, rows[-1][0]):
            rows[-1].append(box)
        else:
            rows.append([box])
    return [_joined(sorted(row, key=lambda box: box.left)) for row in rows]


def _is_level(box: Box, other: Box) -> bool:
    return abs(box.middle - other.middle) < min(box.bottom - box.top, other.bottom - other.top) / 2


def _joined(row: Sequence[Box]) -> Box:
    return row[0]._replace(text=" ".join(box.text.strip() for box in row), right=max(box.right for box in row))
