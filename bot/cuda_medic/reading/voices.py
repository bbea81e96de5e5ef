"""Tells who wrote a line: a person, a program, a programmer or an issue template.

Half of all reports have no code fences, so this goes by what a line looks like.
"""

import re
from enum import Enum


class Voice(Enum):
    PERSON = "person"
    PROGRAM = "program"
    CODE = "code"
    TEMPLATE = "template"


_TEMPLATE = re.compile(
    r"""[-*][ ]\[[xX]\] | \#{1,6}[ ].{0,80}$ | A[ ]clear[ ]and[ ]concise[ ]description
    | (?:\d\.[ ])?I[ ]have[ ](?:searched|read[ ]the)
    # A heading in bold, a step or a field that was left as it came.
    | (?:Describe[ ]the(?:[ ]\w+){1,2} | (?:Steps[ ])?[Tt]o[ ][Rr]eproduce(?:[ ]the[ ]\w+)? | System[ ]information
        | [A-Z][a-z]+[ ](?:context|behaviou?r) | Screenshots | Checklist | Reproduction | Environment | Bug[ ]fix)[ :]*$
    | \d\.(?:[ ](?:\w+[ ]){0,3}'?\.{3,4}'? | [ ]See[ ]error)?$
    | (?!.*(?:\bI\b(?![ ]written)|[Ee]rror\b|\d))(?:\#?[-*][ ].{1,120} | .{0,40}[Vv]ersion.{0,40}):$
    """,
    re.VERBOSE,
)
_CODE = re.compile(
    r"""(?:-*>[ ]?|❱[ ]?)?(?:\d{1,5}[ ])?(?:[+-][ ])?(?:
      raise[ ][\w.]+(?:\(|$|[ ]from) | assert[ ](?:not[ ])?[\w(]+[.(\[, ] | except\b.{0,120}:$
    | throw[ ] | return[ ]\S*[(\[.]
    | (?:el)?if[ ].{0,160}:$ | if[ ]?\(.{0,160}[{;)]$ | (?:def|class)[ ]\w+[(:] | (?:for|with|while)[ ].{0,120}[)\]]:$
    | import[ ](?a:[\w.]+)(?:$|,|[ ]as[ ]) | from[ ][\w.]+[ ]import[ ]
    | (?:print|printf|fprintf|log(?:ger|ging)?\.\w+|warnings\.warn|TORCH_CHECK|AT_ERROR|grep)[( ]
    | (?:self\.)?[a-z_][\w.\[\]]{0,60}(?:,[ ]\w+){0,5}[ ][+]?=[ ]\S*[(\["'] | \#(?:include|define|if) | //[ ] | >>>[ ]
    | \w+\.add_argument\( | [\w.]*DEFINE_[a-z]+\( | case[ ]\w+: | \#[ ][a-z]+[ ]
    )""",
    re.VERBOSE,
)
_PROGRAM_START = re.compile(
    r"""(?:\[?(?:INFO|WARNING|WARN|DEBUG|ERROR|FATAL|Hint)\b | [IWEF]\d{4}[ ] | [IWEF][ ]\S+[/\\] | \[[IWEF][\]: \d]
    | File[ ]["~/<A-Z] | Traceback[ ]\( | frame[ ]\# | \#\d+[ ] | @[ ]0x | time=
    | [|+][-=|] | \|[ ](?:\d|N/A|GPU[ ][A-Z]|Fan) | what\(\): | Namespace\( | \d+[ ]frames$
    | [\w.]{0,120}(?:Error|Exception|Warning)(?:[ ]\(see[^)]{0,30}\))?: | \S{0,300}\.\w{1,4}(?::\d+|\(\d+\))[:\]]
    | [a-z]+(?:_[a-z0-9]+)+: | CUDA[ ](?:kernel[ ]errors|SETUP) | For[ ]debugging[ ]consider | Compile[ ]with[ ]TORCH
    | During[ ]handling[ ]of | The[ ]above[ ]exception | Exception[ ]raised[ ]from | Search[ ]for[ ]cudaError
    | If[ ]reserved[ ] | See[ ]documentation[ ]for | Vulnerability[ ] | Flags: | nvcc[ ]warning | \[(?:pip3?|conda)\]
    )""",
    re.VERBOSE,
)
_PROGRAM_ANYWHERE = re.compile(
    # Each choice starts with a rare character, which lets the search skip the rest.
    r"%\|(?<=\d..)|/(?<=it/)s|/(?<=s/)it|-(?<= -) (?:INFO|WARNING|DEBUG) - |\[(?:INFO|WARNING|DEBUG)\]|NCCL INFO"
    r"|:(?<=[\d)]:) (?:fatal )?(?:error|warning)(?: C\d+| #[\w-]+)? ?:"
)
_LONGEST_LOG_LINE_WITH_BAR = 400
_PROGRAMS_ADVICE = re.compile(
    r"If reserved (?:but unallocated )?memory is .{0,120}?(?:fragmentation|$)|Try to lower your batch size",
    re.MULTILINE,
)
_EVERYDAY_WORDS = re.compile(
    r"\b(?:[Ii]|[Ww]e|[Mm]y|[Ii]t|[Tt]his|an?|is|was|gets?|got|have|about|and|or|but)\b[ ']|[\u4e00-\u9fff]"
)


def sounds_spoken(words: str) -> bool:
    return bool(_EVERYDAY_WORDS.search(words))


def without_programs_advice(prose: str) -> str:
    """A message that is pasted bare or into a sentence would otherwise tell what the reporter has tried."""
    return _PROGRAMS_ADVICE.sub("", prose)


def is_a_persons(line: str) -> bool:
    """As `voice_of` would say, with the test first that settles most lines of a log."""
    return not (_is_printed(line) or _CODE.match(line) or _TEMPLATE.match(line))


def _is_printed(line: str) -> bool:
    is_marked = len(line) < _LONGEST_LOG_LINE_WITH_BAR and _PROGRAM_ANYWHERE.search(line)
    return bool(is_marked or _PROGRAM_START.match(line))


def voice_of(line: str) -> Voice:
    if _TEMPLATE.match(line):
        return Voice.TEMPLATE
    if _CODE.match(line):
        return Voice.CODE
    return Voice.PROGRAM if _is_printed(line) else Voice.PERSON
