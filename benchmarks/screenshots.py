"""Does a screenshot give the signature that its text gives? docs/attachments.md has the method and the figures.

python -m benchmarks.screenshots [--seed N] [--keep FOLDER]
"""

import argparse
import asyncio
import random
import statistics
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import cycle, zip_longest
from pathlib import Path
from typing import NamedTuple

from cuda_medic.attachments.limits import UnreadableError
from cuda_medic.attachments.ocr import NEEDS_THE_EXTRA, is_installed, read_image
from cuda_medic.attachments.repair import repair
from cuda_medic.diagnosis import Config, diagnose
from cuda_medic.diagnosis.engine import diagnose_report
from cuda_medic.reading.attached import Attachment, Passage
from cuda_medic.reading.report import read_report

from tests.attachments.screenshots import STYLES, render
from tests.corpus.scoring import CORPUS, load_cases

ERRORS, HARMLESS = 40, 8
TITLE = "It stops"
LINES_BEFORE, LINES_AFTER, LONGEST_LINE = 8, 2, 600


class Sample(NamedTuple):
    name: str
    text: str
    signature: str | None
    style: str = ""


def error_outputs() -> Iterator[Sample]:
    """The lines around the error of each report that shows one. The fonts have no Chinese, so only ASCII lines."""
    for case in load_cases(sorted(CORPUS.glob("*.yaml"))):
        found = diagnose(case["body"])
        if found.respond and (error := found.case.errors[0]).seen_in == "log":
            number = found.case.report.text.lines[error.index].number
            around = case["body"].split("\n")[max(number - 1 - LINES_BEFORE, 0) : number + LINES_AFTER]
            text = "\n".join(line[:LONGEST_LINE] for line in around if line.isascii() and "```" not in line).strip()
            if signature := diagnose(text, title=TITLE).signature:
                yield Sample(case["id"], text, signature)


def samples(seed: int) -> list[Sample]:
    """Errors drawn from each signature in turn, then lines that only look like errors. The styles take turns too."""
    chance, by_signature = random.Random(seed), defaultdict(list)
    for sample in chance.sample(outputs := list(error_outputs()), len(outputs)):
        by_signature[sample.signature].append(sample)
    errors = [sample for turn in zip_longest(*by_signature.values()) for sample in turn if sample][:ERRORS]
    lines = [case for case in load_cases([CORPUS / "error-lines.tsv"]) if not case["expect"]["respond"]]
    harmless = [Sample(case["id"], case["body"], None) for case in chance.sample(lines, HARMLESS)]
    return [sample._replace(style=style) for sample, style in zip(errors + harmless, cycle(STYLES))]


def signature_in(text: str) -> str | None:
    screenshot = Attachment("screenshot", (Passage(1, text),), is_image=True)
    return diagnose_report(read_report("", TITLE, attachments=[screenshot]), Config()).signature


def verdict(expected: str | None, got: str | None) -> str:
    return "same" if got == expected else "wrong" if got else "missed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=1, help="chooses the reports")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="saves each image and the text read from it")
    args = parser.parse_args()
    if not is_installed():
        sys.exit(NEEDS_THE_EXTRA)
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    seconds = []
    for sample in samples(args.seed):
        image, started = render(sample.text, STYLES[sample.style]), time.perf_counter()
        try:
            text = asyncio.run(read_image(image))
        except UnreadableError as error:
            print(f"{sample.name}: {error}")
            text = ""
        seconds.append(time.perf_counter() - started)
        got, kind = signature_in(repair(text)), "errors" if sample.signature else "harmless lines"
        tallies[kind][verdict(sample.signature, got)] += 1
        tallies[f"{kind}, without repair"][verdict(sample.signature, signature_in(text))] += 1
        print(f"{verdict(sample.signature, got):7}{sample.style:17}{sample.name}: {got}", flush=True)
        if args.keep:
            args.keep.mkdir(parents=True, exist_ok=True)
            (args.keep / f"{sample.name}.{'jpg' if 'JPEG' in sample.style else 'png'}").write_bytes(image)
            (args.keep / f"{sample.name}.txt").write_text(text, "utf-8")
    for kind, tally in tallies.items():
        print(f"{kind}: {tally['same']} of {tally.total()} the same, {tally['missed']} missed, {tally['wrong']} wrong")
    print(f"seconds for an image: median {statistics.median(seconds):.1f}, most {max(seconds):.1f}")
    sys.exit(tallies["errors"]["same"] < 0.9 * ERRORS or any(tallies[k]["wrong"] for k in ("errors", "harmless lines")))


if __name__ == "__main__":
    main()
