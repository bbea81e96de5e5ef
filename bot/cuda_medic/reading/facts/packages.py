"""Versions of Python and of the frameworks."""

from cuda_medic.reading.facts.claims import is_claimed
from cuda_medic.reading.facts.model import Rank, Rule
from cuda_medic.reading.patterns import Hit
from cuda_medic.reading.text import Text

VERSION = r"\d{1,2}\.\d{1,2}(?:\.\d{1,3})?"
# A name starts here, and is not the tail of another package's name.
START = r"(?:^|[^\w.-]|\w\. ?|^-)"
_WORD_VERSION = r"(?:(?:'s)?[ _.-]{0,3}(?:\(?versions?|ver(?:ion|son|soin)|ver\.?|版本号?|的版本)_{0,2}\)?)"
_NOTE = r"(?: ?\([^\n:]{0,70}\))"
# What stands between an expression and its value, as in a shell or a notebook.
ANSWERED = r"\s?(?:[-=]+>|[:=])?\s?(?:Out ?\[\d+\]:\s?)?"
# What stands between a name and its version in a form, a table or a list.
LABELLED = (
    rf"(?:{_WORD_VERSION}{_NOTE}?['\"]? ?(?:[:=|]{{0,2}}|\.{{4,}}|[-=]+>|- )"
    rf"|{_NOTE}?['\"]? ?(?:[:|]|={{1,2}}|\.{{4,}}|[-=]+>|- ))"
    r"\s?(?:[\['\"(]? ?|[<_*])v?"
)
# The same in a sentence.
SPOKEN = (
    rf"{_WORD_VERSION}?(?: (?:is at|is|was|of|to|at|I use is|I'm using is)\b:?|[为是用]:?|用的是|试过|\n)?"
    r"[ (\['\"_-]{0,2}[vr]?\.?"
)
_BUILD = r"(?:[.\w]{0,24} ?\+ ?cu(?P<cuda_runtime>\d{2,3})\b)?"
# A sentence that gets to the version a few words later.
ROUNDABOUT = (
    r"(?: version)? (?:(?:that |which )?(?:I|we)(?:'m| am| are| have)? (?:use[d]?|using|have|installed)|installed"
    r"|(?:on|in|of) (?:my|our|the|this) \w+) (?:is|was):? v?"
)
_TORCH = r"(?:py-?)?torch(?:[ -](?:gpu|nightly|lts|stable))?"
_TENSORFLOW = r"(?:tensorflow|tf)(?:[-_ ]gpu|[-_]nightly(?:-gpu)?)?"


def _stated(fact: str, name: str, suffix: str = "") -> list[Rule]:
    version = rf"(?P<{fact}>{VERSION}){suffix}"
    return [
        Rule(Rank.FIELD, rf"{START}{name}{LABELLED}(?:{name}[ =-]{{0,2}}v?)?{version}", only=is_claimed),
        Rule(Rank.PROSE, rf"{START}{name}{SPOKEN}{version}", only=_is_installed),
    ]


def _is_installed(hit: Hit, text: Text) -> bool:
    """A "TF 2.0 model" tells what wrote a file."""
    return not text.after(hit, 12).startswith((" model", " checkpoint")) and is_claimed(hit, text)


def _misspelt(word: str) -> str:
    """With one inner letter left out, doubled or swapped with the next."""
    slips = {
        word[:i] + slip + word[i + 2 :]
        for i in range(1, len(word) - 1)
        for slip in (word[i + 1], word[i] * 2 + word[i + 1], word[i + 1] + word[i])
    }
    return f"(?:{'|'.join(sorted(slips - {word}))})"


def _stated_loosely(fact: str, name: str, word: str) -> list[Rule]:
    version = rf"(?P<{fact}>{VERSION})"
    return [
        Rule(Rank.PROSE, rf"\b{name}{ROUNDABOUT}{version}", only=is_claimed),
        Rule(Rank.PROSE, rf"\b{version}(?: version)?(?: of |版本的?|的) ?{name}\b", only=is_claimed),
        Rule(Rank.PATH, rf"\b{_misspelt(word)}(?: version)?(?: is)?[ :=]{{0,3}}v?{version}", only=is_claimed),
        Rule(Rank.PATH, rf"{name} ?的?版本\S{{0,6}}我的?(?:版本|用的(?:版本)?)?[是为] ?{version}"),
    ]


RULES = (
    Rule(Rank.DUMP, rf"PyTorch version ?: ?(?P<torch>{VERSION}){_BUILD}\S*\sIs debug"),
    Rule(Rank.DUMP, rf"torch\.(?:__)?version(?:__)?\)?{ANSWERED}'?(?P<torch>{VERSION}){_BUILD}"),
    Rule(Rank.DUMP, rf"Python-(?P<python>{VERSION}) torch-(?P<torch>{VERSION}){_BUILD}"),
    Rule(Rank.DUMP, rf"with CUDA \w+ \(you have (?P<torch>{VERSION}){_BUILD}"),
    Rule(Rank.DUMP, rf"(?:^|\s)pytorch (?P<torch>{VERSION}) py(?P<python_packages>[23]\.?\d+)_"),
    Rule(Rank.DUMP, rf"\('PyTorch', '(?P<torch>{VERSION}){_BUILD}"),
    Rule(Rank.DUMP, rf"^torch (?P<torch>{VERSION}){_BUILD}\S*\n[a-z][\w.-]+ \d\S*$"),  # a row of `pip list`
    Rule(Rank.DUMP, rf"Name: torch\sVersion: (?P<torch>{VERSION}){_BUILD}"),
    Rule(Rank.DUMP, rf"Name: {_TENSORFLOW}\sVersion: (?P<tensorflow>{VERSION})"),
    Rule(Rank.DUMP, rf"Name: jax\sVersion: (?P<jax>{VERSION})"),
    *_stated("torch", _TORCH, _BUILD),
    Rule(Rank.PROSE, rf"libtorch(?:[ -](?:[a-z0-9-]{{0,30}}[ a-z-])?)?(?P<torch>{VERSION})", only=is_claimed),
    Rule(Rank.HINT, r"(?:^|[ (:])(?P<torch>[12]\.\d{1,2}\.\d)\+cu(?P<cuda_runtime>\d{2,3})\b", only=is_claimed),
    Rule(Rank.HINT, r"(?:^|[ (:\"'])(?P<torch>[12]\.\d{1,2}\.\d)\+(?P<torch_build>cpu|rocm)", only=is_claimed),
    Rule(Rank.HINT, rf"satisfied: torch\b\S* in \S+ (?:\(from [^)\n]+\) )?\((?P<torch>{VERSION}){_BUILD}"),
    Rule(Rank.HINT, rf"[/\\]torch-(?P<torch>{VERSION})\S{{0,40}}\.egg"),
    Rule(Rank.FIELD, rf"{START}{_TORCH}(?:{LABELLED}|{SPOKEN})[\w.]+\+(?P<torch_build>cpu|rocm|xpu)", only=is_claimed),
    Rule(Rank.DUMP, r"(?:^|\s)pytorch [\d.]+ (?:py[\d.]+_)?(?P<torch_build>cpu)_"),
    Rule(Rank.DUMP, r"ROCM used to build PyTorch ?: ?\d", says={"torch_build": "rocm"}),
    Rule(Rank.PROSE, r"CUDA used to build PyTorch ?: ?None", says={"torch_build": "cpu"}),
    # Nightlies, containers and source builds have their own architecture lists.
    Rule(Rank.PROSE, rf"{START}{_TORCH}(?:{LABELLED}|{SPOKEN}){VERSION}(?:a0|\.dev)", says={"torch_build": "custom"}),
    *_stated_loosely("torch", _TORCH, "pytorch"),
    *_stated_loosely("tensorflow", "tensorflow", "tensorflow"),
    *_stated_loosely("python", "python", "python"),
    Rule(
        Rank.PROSE,
        rf"torch and cuda (?:versions? )?(?:are|is):? (?P<torch>{VERSION}) and (?P<cuda_stated>{VERSION})",
        only=is_claimed,
    ),
    Rule(
        Rank.FIELD,
        rf"{_TORCH} ?(?:&|/|\+|and) ?cuda(?: versions?)?: ?(?P<torch>[0-2]\.\d{{1,2}}(?:\.\d)?){_BUILD}",
        only=is_claimed,
    ),
    # An image's tag, and a cluster's environment modules.
    Rule(Rank.PATH, rf"(?:pytorch/pytorch:|(?:^|\s|-)(?:py)?torch/|py3\.?\d+-torch)(?P<torch>{VERSION})(?:$|[-\s])"),
    Rule(Rank.PATH, rf"(?:^|\s)python3?/(?P<python>{VERSION})(?:$|[-\s])"),
    Rule(Rank.PROSE, rf"{_TORCH} version \(version (?P<torch>{VERSION})\)", only=is_claimed),
    *_stated("torchvision", "torchvision"),
    *_stated("torchaudio", "torchaudio"),
    *_stated("tensorflow", _TENSORFLOW),
    Rule(
        Rank.DUMP,
        rf"TensorFlow version[^\n:]{{0,40}}:?\s\(?b?'?(?:v[\w.-]+-g\w+|unknown)'?,? '?(?P<tensorflow>{VERSION})",
    ),
    Rule(Rank.FIELD, rf"TensorFlow library \(version[^\n:]{{0,70}}:\s?v?(?P<tensorflow>{VERSION})"),  # its TFLite form
    Rule(
        Rank.DUMP,
        rf"(?:tensorflow|tf)\.(?:__version__|version\.VERSION)\)\W{{0,3}}\s(?:v[\w.-]+ )?(?P<tensorflow>{VERSION})",
    ),
    *_stated("jax", r"jax(?:\[\w+\])?"),
    Rule(
        Rank.DUMP,
        rf"Python(?: version)?'? ?:? ?'?(?P<python>{VERSION})\+? (?:\((?:default|main|tags|64-bit)"
        r"|\| ?(?:packaged|Anaconda))",
    ),
    Rule(Rank.PROSE, rf"Using CPython (?P<python>{VERSION})"),
    Rule(Rank.DUMP, rf"Python Info-+\sVersion ?: (?P<python>{VERSION})"),  # MXNet's script
    Rule(Rank.DUMP, r"(?:^|\s)python (?P<python_packages>3\.\d+\.\d+) h\w{7}_\d"),
    *_stated("python", "python3?"),
    Rule(Rank.PROSE, rf"{START}python{SPOKEN}(?P<python>[23]\.\d{{1,2}}(?:\.\d+)?)", only=is_claimed),
    Rule(Rank.FIELD, r"Python or MATLAB version[^:\n]{0,60}:\s?(?P<python>[23]\.\d[\d.]*)"),  # Caffe's template
    Rule(Rank.HINT, rf"{START}py ?(?P<python>3\.\d{{1,2}})\b", only=is_claimed),
    Rule(
        Rank.PATH,
        r'File "?[^"\n]*[/\\]python-?(?P<python>[23]\.\d+(?:\.\d+)?|[23]\d{1,2}(?:-32)?)[/\\](?:lib|site-|dist-)',
    ),
    Rule(Rank.PATH, r"(?:/lib(?:64)?/python|PythonSoftwareFoundation\.Python\.)(?P<python>[23]\.\d+)[/_]"),
    Rule(Rank.HINT, r"(?:/(?:bin|include)/python|-py)(?P<python>[23]\.\d{1,2})\b"),
    Rule(Rank.HINT, rf"/pytorch-(?P<torch>{VERSION})[^/\s]*/(?:torch|aten)/"),
    Rule(Rank.PATH, r"[/\\]python[.-]?(?P<python>[23]\.\d+(?:\.\d+)?|[23]\d{1,2})(?:[/\\]|_qbz|-32)"),
    Rule(Rank.HINT, r"(?:cpython-|[.-]cp|linux-x86_64-|win-amd64-|[/\\]py)(?P<python>3\.?\d{1,2})(?:m?[-/\\]|_cu)"),
    Rule(Rank.HINT, r"(?:^|\s)pytorch [\d.]+ py(?P<python>[23]\.?\d+)_"),
    Rule(Rank.PATH, r'File "?[^"\n]*/lib(?:64)?/python(?P<python_traceback>[23]\.\d+)/(?:site|dist)-packages'),
    Rule(Rank.PATH, r'File "?[^"\n]*\\python(?P<python_traceback>3\d{1,2})\\lib\\site-packages'),
    Rule(
        Rank.FIELD,
        r"\bg(?:cc|\+\+)(?:/compiler)?(?: version)?(?: \(if [^)\n]+\))? ?[:=]\s?(?:gcc )?(?:\([^)\n]{0,60}\) )?"
        r"(?P<gcc>\d+\.\d[\d.]*)",
    ),
    Rule(Rank.DUMP, r"(?:C|CXX) compiler identification is GNU (?P<gcc>[\d.]+)"),
    Rule(Rank.DUMP, r"installed version of \S*[gc]\+\+\S* \((?P<gcc>[\d.]+)\)"),
    Rule(
        Rank.PROSE,
        r"(?:^|[^\[\w-][^-\[\n])g(?:cc|\+\+)(?: version)?(?: is)?[ -]?(?:\([^)\n]{0,60}\) )?"
        r"(?P<gcc>\d{1,2}(?:\.\d+){0,2})\b",
        only=is_claimed,
    ),
    Rule(Rank.DUMP, r"(?:MSVC[/\\ ]{1,2}|Compiler Version )(?P<msvc>1[49]\.\d\d)\."),
)
