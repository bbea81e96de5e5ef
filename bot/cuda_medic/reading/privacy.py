"""Keeps credentials and account names out of whatever the bot repeats."""

import re

from cuda_medic.reading.patterns import screen_for

HIDDEN = "[hidden]"
_TOKENS = re.compile(
    r"(?:gh[pousr]_|github_pat_)[\w.-]{20,}"
    r"|hf_[A-Za-z0-9]{20,}"
    r"|(?:AKIA|ASIA)[A-Z0-9]{16}"
    r"|(?<![A-Za-z])sk-[\w-]{20,}"
    r"|(?:xox[abprs]|glpat)-[\w-]{16,}"
    r"|wandb_v1_\w{20,}"
    r"|eyJ[\w-]{10,200}\.[\w-]{10,2000}\.[\w-]{10,}"
    r"|\b[0-9a-f]{40}\b",  # W&B keys look like commit hashes, and a diagnosis needs neither.
    re.ASCII,
)
_ASSIGNED = re.compile(
    r"((?:api[_-]?key|access[_-]?key|secret(?:[_-]?key)?|token|passw(?:or)?d)['\"]? ?[=: ] ?['\"]?|bearer )"
    r"(?=[\w/+.-]{0,60}\d)[\w/+.=-]{12,}"
    r"|(passw(?:or)?d['\"]? ?[=:] ?['\"]?)[^\s'\",]+",
    re.IGNORECASE | re.ASCII,
)
_URL_LOGIN = re.compile(r"://[^\s/@]{1,300}@")
_HOME = re.compile(r"(?:(?:/mnt/[a-z]|\b[A-Za-z]:)?[/\\]{1,2}Users|/home)[/\\]{1,2}[^/\\\s]+(?: [^/\\\s]+(?=\\))?")
_SUSPECT = screen_for(_URL_LOGIN, _TOKENS, _ASSIGNED, _HOME)


def hide_secrets(text: str) -> str:
    text = _URL_LOGIN.sub(f"://{HIDDEN}@", text)
    text = _TOKENS.sub(HIDDEN, text)
    return _ASSIGNED.sub(lambda match: (match[1] or match[2]) + HIDDEN, text)


def for_display(text: str) -> str:
    """A user's text as the bot may repeat it. Apply it before cutting, or half a key would stay."""
    return _HOME.sub("~", hide_secrets(text)) if _SUSPECT.occurs_in(text) else text
