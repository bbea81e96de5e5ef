"""Tells what a reporter has from what they need, have read, or have on another machine."""

import re

from cuda_medic.reading.patterns import Hit, screen_for
from cuda_medic.reading.text import Text
from cuda_medic.reading.voices import Voice, sounds_spoken

_WISHED_FOR = re.compile(
    r"(?:\b(?:requires?|required|requirements?|requiring|needs?|recommend\w*|suggest\w*|supports?|supported|support for"
    r"|minimum|at least|since|until|prior to|before|than|as of|starting (?:with|from|in)|should (?:I|be|use)"
    r"|(?:can|could|must) I|I(?:'ll| will)|let me|(?:replac|swapp)\w+ (?:my|our|the|an?)"
    r"|(?:want|plan|planning|hope|going|have|need|possible|like|able|way) to"
    r"|please (?:install|use|upgrade|update|downgrade)"
    r"|(?:built|compiled|linked) (?:for|against|w\.[ .]*)|distribution found for|brand=|tested to work with"
    r"|reproduced the bug with|(?:removed|deprecated|included|available|added|introduced|changed|fixed) in"
    r"|compatible with"
    r"|(?:upgrad|downgrad|swap|switch|mov|chang|replac)\w+ (?:\w+ ){0,2}from|(?:old|previous|former)(?: gpu| card)?"
    r"(?: was)?|(?:works|worked|fine|ok|well|normally|correctly) (?:\w+ )?(?:on|with|in|under)"
    r"|(?:you|they|authors?|paper|readme) (?:\w+ )?(?:use[ds]?|had|says?|mentions?|trained|tested)|only for|instead of"
    r"|such as|(?:gpus|cards) like|existing installation|(?:successfully |^)uninstall(?:ing|ed)"
    r"|the default)"
    r"(?:\W{1,3}(?:an?|the|my|our|to|use|install|upgrade|downgrade|update|version|nvidia|geforce|only|is|buy|try|put|it)\b){0,3}\W{0,3}"
    r"|(?:以前|之前|原来|比如|例如|没有|(?:^|[^照按])要求|需要|支持|建议|推荐|至少)(?:使用|用|在|安装|的是|是)?\W?)$",
    re.IGNORECASE,
)
_DENIED = re.compile(
    r"(?:\bnot|n't|\bcannot|\bnever|\bdont|\bdoesnt|\bcant|\bto|\bI|\bwhen|\bwhile|\bmake)\W(?:\w+ )?"
    r"(?:works?|work\w+|runs?|ran)\b",
    re.I,
)
_OPEN_ENDED = re.compile(
    r"\+(?![\w.])| ?(?:(?:or|and) (?:later|newer|higher|above|greater|up)\b|及?以上)|: python -c"
    r"| (?:is )?(?:required|needed|necessary)| supported\?",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(
    r"[.!?;] |[。!?;]|\b(?:but|however|whereas|while|and I|so I|and my|I have|I use|mine)\b|但|我", re.I
)
_HEARSAY = re.compile(
    r"\b(?:docs?|documentation|readme|paper|guide|tutorial|answer|post|thread|some(?:one|body)|people|others|authors?)"
    r" (?:\w+ )?(?:says?|said|mentions?|recommends?|suggest(?:s|ed)?|lists?|claims?|states?|use[ds]|reports?)\b"
    r"|\b(?:some(?:one|body)|friend|colleague)(?: in \S+)? (?:has|had|runs|ran)\b|\bissue #\d+ (?:reports|has|says)"
    r"|\byou (?:have |also |only )?(?:train(?:ed)?|used?|ran|tested|mention(?:ed)?) (?!torch\.)"
    r"|\bbefore that\b|\bused to (?:work|run)|(?:师兄|师姐|同学|别人|有人|网上)说"
    r"|\baccording to the (?:docs?|readme|paper)|\bI (?:have )?(?:read|heard) that|\b(?:sold|returned) my"
    r"|\brequires? \S+ \S+ and $|(?:文档|论文|教程)[里中上]",
    re.IGNORECASE,
)
_ELSEWHERE = re.compile(
    r"(?<!not )(?<!n't )\b(?:works|worked|succeeded|fine|no (?:problem|issue)s?) (?:\w+ )?(?:on|with|in|under)\b"
    r"|\b(?:other|another|friend's|colleague's|previous|old) (?:\w+ )?(?:server|machine|pc|computer|laptop|box|node)\b"
    r"|(?-i:\b[A-Z]\w+ says an? $)|\b(?:requirements\.txt|environment\.ya?ml)\b",
    re.IGNORECASE,
)
_ON_A_MACHINE = re.compile(r"\W*on (?:my|our|an?|the) ", re.IGNORECASE)
_FINE = re.compile(r"(?:[^.]|\.\d){0,60}\b(?:everything|it|all) (?:works|runs|is) (?:fine|well|ok)", re.IGNORECASE)
# "With an A100 it runs normally, but with a 3090 ..."
_FINE_BUT = re.compile(
    r"(?:[^.]|\.\d){0,60}?\b(?:works?|worked|runs|ran|fine|well|ok|normally|no (?:problem|issue|error)s?)"
    r"[,;.]? (?:but|however|while|whereas),? (?:on|with|using) (?:\S+ ){0,2}"
    r"(?:[gr]tx|cuda|(?:py)?torch|python|[a-z]\d{2,3}\b|[1-5]0[5-9]0)",
    re.IGNORECASE,
)
_DENIED_SUCCESS = re.compile(r"\bnot\b|n't|\bnever\b|\bfail", re.IGNORECASE)
_INSTALL_FAILED = re.compile(r"No matching distribution|Could not find a version")
_IN_WARNING = re.compile(r"[a-z]Warning: |^WARNING\b")
# Chinese has no spaces, so a full stop or a comma ends a path too.
_IN_PATH = re.compile(r"[/\\][^\s。,]*[/\\][^\s。,]*$|(?:^| )(?:[/\\][^\s。,]+|~[^\s。,]*)$")
_VERSIONS_WITH_SLASHES = re.compile(r"(?:^| )(?:[a-z]*\d[\d.]*/){2,}$", re.IGNORECASE)  # 16.04/cuda8/cudnn6
_MAY_BE_UNCLAIMED = screen_for(_WISHED_FOR, _HEARSAY)
_MAY_BE_ASIDE = screen_for(_ELSEWHERE, _ON_A_MACHINE)


def is_claimed(hit: Hit, text: Text) -> bool:
    """Whether the reporter says that they have this, rather than that it is needed, wished for or works elsewhere."""
    # A rule may match the character before a name, as its boundary.
    before = text.before(hit, 300) + ("" if hit.text[0].isalnum() else hit.text[0].replace("\n", ""))
    if _IN_WARNING.search(before) or _is_in_a_path(before[-120:]) or _OPEN_ENDED.match(text.after(hit, 16)):
        return False
    if "pip install" in before and _INSTALL_FAILED.search(text.passage(hit, 0, 500)):
        return False
    if not _MAY_BE_UNCLAIMED.occurs_in(before[-120:]):
        return True
    if _HEARSAY.search(_clause(before[-120:])):
        return False
    wish = _WISHED_FOR.search(before[-70:])
    return not wish or bool(_DENIED.search(before[-70:][max(0, wish.start() - 14) :]))


def _is_in_a_path(before: str) -> bool:
    return bool(_IN_PATH.search(before)) and not _VERSIONS_WITH_SLASHES.search(before)


def is_spoken(hit: Hit, text: Text) -> bool:
    return _is_a_persons(hit, text) and is_claimed(hit, text)


def _is_a_persons(hit: Hit, text: Text) -> bool:
    """People paste an error into a paragraph, and go on with their own sentences."""
    index = text.index_of(hit)
    if text.voice(index) is Voice.PERSON:
        return True
    if not (text.continues(index) and text.voice(index - 1) is Voice.PERSON):
        return False
    *earlier, sentence = text.lines[index].text.partition(hit.text.strip())[0].split(". ")
    return bool(earlier) and sounds_spoken(sentence)


def is_aside(hit: Hit, text: Text) -> bool:
    """Whether its clause is about where things work, or about another machine. Any plain statement outranks that."""
    is_elsewhere = _is_contrasted(hit, text) or _is_placed_elsewhere(hit, text)
    return is_elsewhere and text.voice(text.index_of(hit)) is Voice.PERSON


def _is_contrasted(hit: Hit, text: Text) -> bool:
    fine = _FINE_BUT.match(text.after(hit, 120))
    return fine is not None and not _DENIED_SUCCESS.search(fine[0])


def _is_placed_elsewhere(hit: Hit, text: Text) -> bool:
    if not _MAY_BE_ASIDE.occurs_in(before := text.before(hit, 120)):
        return False
    before = _clause(before)
    return bool(_ELSEWHERE.search(before) or (_ON_A_MACHINE.match(before) and _FINE.match(text.after(hit, 90))))


def _clause(before: str) -> str:
    return _CLAUSE_END.split(before)[-1]
