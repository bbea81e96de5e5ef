"""The bodies of the bot's comments, each with its marker."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches

from cuda_medic.diagnosis import Config, Diagnosis
from cuda_medic.diagnosis.vocabulary import PROJECT_FIX
from cuda_medic.diagnosis.wording import code_span
from cuda_medic.diagnosis.yaml_files import Problem
from cuda_medic.triage.commands import USAGE
from cuda_medic.triage.marker import NOTE, NOTICE, Marker, hash_of, with_marker, without_marker
from cuda_medic.triage.thread import OwnComment

NO_FIX = "none"
_LONGEST_TEXT = 60_000  # GitHub refuses 65,536 characters, and folding adds some.
_MOST_PROBLEMS = 10
_WHO = {
    "maintainers": "Maintainers",
    "reporter": "Maintainers and the issue's author",
    "anyone": "Everybody",
}
_REQUEST = """\
**I found no CUDA error in {where}.**

**Please reply** with:
- the whole traceback as text, with the lines just above it
- your environment (from `python -m torch.utils.collect_env`, or `nvidia-smi` and `pip list`)"""


def first_fix(diagnosis: Diagnosis) -> str:
    """The same step with sharper numbers is the same fix."""
    if not diagnosis.fixes:
        return NO_FIX
    fix = diagnosis.fixes[0]
    return hash_of(fix.text.split("`")[0]) if fix.kind == PROJECT_FIX else fix.kind


def answer(diagnosis: Diagnosis, marker: Marker, *, updates: bool) -> str:
    """Where no error was found, it asks for one."""
    if diagnosis.respond:
        text = diagnosis.render(updates=updates, earlier=marker.earlier)
    else:
        text = _signed(_REQUEST.format(where="this issue"), " It updates when you add details." if updates else "")
    found = replace(marker, error=diagnosis.signature or "", playbook=diagnosis.playbook, fix=first_fix(diagnosis))
    return with_marker(text[:_LONGEST_TEXT], found)


def for_guest(diagnosis: Diagnosis, marker: Marker, login: str, link: str) -> str:
    where = f"[the comment]({link}) by {code_span(login)}"
    if not diagnosis.respond:
        return with_marker(_signed(_REQUEST.format(where=where)), marker)
    text = f"On {where}:\n\n{diagnosis.render(updates=False)}"
    return with_marker(
        text[:_LONGEST_TEXT], replace(marker, error=diagnosis.signature or "", playbook=diagnosis.playbook)
    )


def note(diagnosis: Diagnosis, marker: Marker, link: str) -> str:
    text = f"With these details I have updated [my answer]({link}). **Try this first:**\n\n{diagnosis.fixes[0].text}"
    noted = replace(marker, kind=NOTE, error=diagnosis.signature or "", fix=first_fix(diagnosis))
    return with_marker(_signed(text[:_LONGEST_TEXT]), noted)


def folded(comment: OwnComment, why: str) -> str:
    """Keeps every word, also those of somebody who edited it."""
    text = f"<details><summary>{why}</summary>\n\n{without_marker(comment.body)}\n\n</details>"
    return with_marker(text, replace(comment.marker, folded=True))


def notice(text: str, command: int) -> str:
    return with_marker(_signed(text), Marker(command=command, kind=NOTICE))


def usage(config: Config, problems: Sequence[Problem]) -> str:
    rows = [f"| `{form}` | {effect} |" for form, effect in USAGE.values()]
    lead = f"{_WHO[config.settings.commands]} can give these commands, each on a line of its own:"
    return "\n".join([lead, "", "| command | what it does |", "| --- | --- |", *rows]) + _mistakes(problems)


def unknown_playbook(name: str, config: Config) -> str:
    if name in config.settings.disable:
        return f"The playbook {code_span(name)} is turned off in this repository's config."
    ids = list(config.playbooks)
    related = [each for each in ids if name in each or name in config.playbooks[each].signature]
    nearest = dict.fromkeys(
        [*get_close_matches(name[:80], ids, cutoff=0.8), *related, *get_close_matches(name[:80], ids, cutoff=0)]
    )
    choices = ", ".join(f"`{each}`" for each in list(nearest)[:3])
    return (
        f"There is no playbook {code_span(name)}."
        + (f" The nearest are {choices}." if choices else "")
        + _mistakes(config.problems)
    )


def broken_config(problems: Sequence[Problem]) -> str:
    lead = "**This repository's config is broken**, so I diagnose nothing until it is mended:"
    return f"{lead}\n\n{_listed(problems)}\n\n`cuda-medic check` runs the same checks on your machine."


def _mistakes(problems: Sequence[Problem]) -> str:
    return f"\n\nParts of the config have no effect:\n\n{_listed(problems)}" if problems else ""


def _listed(problems: Sequence[Problem]) -> str:
    lines: Iterable[str] = (f"- {code_span(str(problem), 300)}" for problem in problems[:_MOST_PROBLEMS])
    more = len(problems) - _MOST_PROBLEMS
    return "\n".join([*lines, *([f"- and {more} more"] if more > 0 else [])])


def _signed(text: str, promise: str = "") -> str:
    return f"{text}\n\n<sub>Automated reply by cuda-medic.{promise}</sub>"
