"""What a reply adds to its thread."""

import re
from collections.abc import Iterator
from itertools import groupby

from cuda_medic.reading.cleaning import clean
from cuda_medic.reading.voices import Voice, voice_of

# How mail programs start the message that is being answered.
_EMAIL_TAIL = re.compile(
    r"^[ \t>*]{0,8}(?:"
    r"(?:On|Am|Le|El|Il|Em|Op|在|于)[ \d][^\n]{0,200}(?:\n[^\n]{0,100})?"
    r"(?:wrote|schrieb[^\n:]{0,100}|a écrit|escribió|ha scritto|escreveu|schreef[^\n:]{0,100}|写道) ?[:：]\s{0,9}$"
    r"|[^\n]{0,200}\*{3}@\*{3}\.\*{3}[^\n]{0,100}[:：]\s{0,9}$"
    r"|[-_]{2,40}(?:&nbsp;|\s){0,2}(?:Original(?: Message)?|Replied Message|Forwarded message|(?:回复的)?原始?邮件)"
    r"|(?:From|Von|De|发件人)\*{0,2} ?[:：][^\n]{0,200}(?:\*{3}@|@github\.com|\n\*{0,2}(?:Sent|Date|Gesendet|发送时间))"
    r"|(?:— ?)?Reply to this email directly|You are receiving this because"
    r")",
    re.IGNORECASE | re.MULTILINE,
)
_MOST_LETTERS = 200_000
_QUOTED = re.compile(r" {0,3}>(?!>> )")
_FENCE = re.compile(r" {0,3}(?:```+[^`]*|~~~.*)$")
_LABELLED_VALUE = re.compile(r"\w[\w ()]{1,40}(?::|==) ?\S")
_SOLVED = re.compile(
    r"\b(?:solved|resolved|fixed|fixes (?:it|this)|figured (?:it|this) out|never ?mind|nvm|did the trick|went away"
    r"|(?:that|this|it) (?:worked|helped)|(?:works|working|runs|running|trains) (?:\w+ )?now"
    r"|now (?:it|everything) (?:works|runs|trains)|(?:error|problem|issue) (?:is gone|disappeared)"
    r"|\w+ing\b.{0,60}\bworked|(?:works|worked)\b.{0,20}\bthank\w*"
    r"|found (?:the|a) (?:fix|solution)|(?:can|please) (?:be )?closed?\b|closing (?:this|it))"
    r"|^\W*(?:thanks?(?: you)?\W+)?(?:it|that|this) works\b|已经?解决|解决了|搞定了|可以了",
    re.IGNORECASE,
)
_IN_DOUBT = re.compile(
    r"\?|\b(?:not|no|never(?! ?mind)|nothing|none|neither|if|whether|how|hope\w*|should|would|could|will|once|until"
    r"|anyone|before|yesterday|previously|thought|only|except)\b|n't|\b(?:does|did|is|has|have)nt\b"
    r"|\b(?:an?|the|is|with) fixed[ -](?!now|in\b|by\b|after)\w|\bfixed .{0,30} (?:at|to) \d|[没未吗么]",
    re.IGNORECASE,
)
_GOES_ON = re.compile(
    r"\b(?:still|again|is back|it's back|came back|spoke too soon|same (?:error|problem|issue))\b"
    r"|(?:\bnot|n't) (?:\w+ )?(?:solve|fix|resolve|work|help)|还是|仍然|依然|又出现",
    re.IGNORECASE,
)
_SMALL_TALK = re.compile(
    r"\b(?:thanks?|thx|bump|ping|please help|help me|any (?:update|news|idea)s?|I(?:'ll| will)|will (?:try|check)"
    r"|let me|ok(?:ay)?|still|same)\b|\?|谢谢|试试",
    re.IGNORECASE,
)


def without_email_tail(text: str) -> str:
    text = text.replace("\r\n", "\n")
    tail = _EMAIL_TAIL.search(text)
    return text[: tail.start()] if tail else text


class Said:
    """Everything in a thread so far, to tell what a later comment only repeats."""

    def __init__(self) -> None:
        self._texts: list[str] = []
        self._letters = ""

    def add(self, text: str) -> None:
        self._texts.append(text)

    def news_in(self, reply: str) -> str:
        """The reply without what it quotes. The lines that are left keep their numbers."""
        kept: list[str] = []
        for is_quote, group in groupby(_marked_lines(without_email_tail(reply)), key=lambda pair: pair[1]):
            lines = [line for line, _ in group]
            kept += self._news_in_quote(lines) if is_quote else lines
        return "\n".join(kept).rstrip()

    def _news_in_quote(self, lines: list[str]) -> list[str]:
        """People also put their own output in a quote."""
        # Worked out only now, since most threads have no quote.
        self._letters = (self._letters + _letters("".join(self._texts)))[-_MOST_LETTERS:]
        self._texts.clear()
        new = ["" if _letters(line) in self._letters else line for line in lines]
        # A quote of the bot's comment may be of words that an update has replaced since.
        is_output = not any("cuda-medic" in line for line in lines) and any(
            voice_of(text := line.lstrip("> ")) is Voice.PROGRAM or _LABELLED_VALUE.match(text) for line in new
        )
        return new if is_output else [""] * len(lines)


def _marked_lines(text: str) -> Iterator[tuple[str, bool]]:
    in_code = False
    for line in text.split("\n"):
        in_code ^= bool(_FENCE.match(line))
        yield line, not in_code and bool(_QUOTED.match(line))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text)


def says_solved(text: str) -> bool | None:
    """True for "that fixed it", False for "it is back", None where the text says neither."""
    spoken = "\n".join(line.text for line in clean(text, "reply") if voice_of(line.text) is Voice.PERSON)
    verdict = None
    for clause in re.split(r"(?<=[.!?。])\s|\n|\b(?:but|however)\b|但是", spoken, flags=re.IGNORECASE):
        if _GOES_ON.search(re.sub(r"(?i)(?:thanks|you|works|working) again", "", clause)):
            verdict = False
        elif _SOLVED.search(clause) and not _IN_DOUBT.search(clause):
            verdict = True
    return verdict


def is_small_talk(text: str) -> bool:
    """Thanks, a promise or a nudge, which answers no question."""
    return not re.search(r"\w\w", text) or (
        len(text) < 100 and not re.search(r"\d", text) and bool(_SMALL_TALK.search(text))
    )
