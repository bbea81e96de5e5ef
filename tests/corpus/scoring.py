"""Scores diagnoses against labelled cases; docs/accuracy.md has the measures and the case format.

python -m tests.corpus.scoring [FILE...] [--misses] [--mess FORM]
"""

import argparse
import re
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml
from cuda_medic.diagnosis import diagnose

CORPUS = Path(__file__).parent
Json = dict[str, Any]
CUDA_FACTS = ("cuda_runtime", "cuda_toolkit", "cuda_driver_max", "cuda_stated")
VERSION_FACTS = ("torch", "tensorflow", "jax", "python", "driver", "cudnn", *CUDA_FACTS)
NEVER_GUESSED = ("torch", "tensorflow", "jax", "gpu", "driver", "batch_size")
BRANDS = r"nvidia|geforce|tesla|quadro|rtx|gtx|laptop|gpu"
HARMLESS = (
    """\
INFO loading shard 3/8 from ./weights to cuda:0 (1.9 GiB, 412.55 MB/s)
UserWarning: TypedStorage is deprecated and will be removed in a future release.
step 1200 | loss 2.31 | error rate 0.118 | lr 1.0e-4 | mem 10.2G | 3.52 it/s
"""
    * 50
)


def each_line(change: Callable[[str], str]) -> Callable[[str], str]:
    return lambda body: "\n".join(change(line) for line in body.splitlines())


MESS: dict[str, Callable[[str], str]] = {
    "crlf": lambda body: body.replace("\n", "\r\n"),
    "no-fences": lambda body: re.sub(r"(?m)^\s*```.*\n?", "", body),
    "one-line": lambda body: " ".join(body.replace("```", " ").split()),
    "no-break-spaces": lambda body: body.replace(" ", "\u00a0"),
    "full-width-colons": lambda body: re.sub(r"(?im)^([\w -]*(version|gpu|cuda|torch|python)): ", r"\1：", body),
    "colour-codes": each_line(lambda line: f"\x1b[31m{line}\x1b[0m" if "Error" in line else line),
    "time-stamps": each_line(lambda line: line if line.startswith("```") else f"2026-03-01T10:00:00.123Z {line}"),
    "double-spaced": lambda body: body.replace("\n", "\n\n"),
    "long": lambda body: f"```\n{HARMLESS}```\n{body}\n\n```\n{HARMLESS}```",
}


def line_cases(table: str) -> Iterator[Json]:
    for number, row in enumerate(table.splitlines()[1:], start=2):
        signature, line = row.split("\t", 1)
        expect = {"respond": signature != "none", "signature": [signature]}
        yield {"id": f"line {number}", "title": "It stops", "body": line, "expect": expect}


def load_cases(paths: Iterable[Path]) -> list[Json]:
    cases: list[Json] = []
    for path in paths:
        read = line_cases if path.suffix == ".tsv" else yaml.safe_load_all
        cases += filter(None, read(path.read_text("utf-8")))
    return cases


def diagnose_all(cases: list[Json], mess: str | None = None) -> list[Json]:
    bodies = [MESS[mess](case["body"]) if mess else case["body"] for case in cases]
    return [diagnose(body, title=case["title"]).to_json() for case, body in zip(cases, bodies, strict=True)]


def release(version: object) -> list[int]:
    found = re.search(r"\d+(\.\d+)*", str(version))
    return [int(part) for part in found.group().split(".")] if found else []


def model(gpu: object) -> str:
    """A GPU's model number and variant, or all of its words where it has no number (TITAN Xp)."""
    name = re.sub(rf"^\d\s*[x*]|{BRANDS}|\d+\s*gb", " ", str(gpu).lower())
    number = re.search(r"\b[a-z]{0,2}\d+", name)
    if not number:
        return re.sub(r"\W", "", name)
    return number.group() + "".join(re.findall(r"(?<![a-z])(ti|super|ada|pro)\b", name))


def same_fact(name: str, expected: object, got: object) -> bool:
    if name in VERSION_FACTS:
        want, have = release(expected), release(got)
        depth = min(len(want), 2 if name in CUDA_FACTS or name == "python" else 3)
        return [*have, 0, 0][:depth] == want[:depth]
    if name == "gpu_memory_mib":
        return isinstance(got, int) and abs(got - int(str(expected))) <= 0.08 * int(str(expected))
    if name == "gpu":
        return model(expected) == model(got)
    return str(expected).lower().replace(" ", "") == str(got).lower().replace(" ", "")


def visible_words(comment: str) -> int:
    return len(re.sub(r"(?s)<details>.*?</details>|<!--.*?-->", " ", comment).split())


def judge(expect: Json, result: Json) -> Iterator[tuple[str, bool, str]]:
    """Yield (measure, met, detail) for everything that this case can show."""
    facts, stated = result["facts"], expect.get("facts") or {}
    for name, value in stated.items():
        if name == "framework" and (value == "other" or not expect["respond"]):
            continue
        found = [facts[n] for n in (CUDA_FACTS if name == "cuda_stated" else (name,)) if n in facts]
        right = any(same_fact(name, value, got) for got in found)
        yield "facts found", right, f"{name}: {value!r}, got {found}"
        if found:
            yield "facts not misread", right, f"{name}: {value!r}, got {found}"
    if "facts" in expect:
        invented = {n: facts[n] for n in expect.get("labelled", NEVER_GUESSED) if n in facts and n not in stated}
        yield "invents no fact", not invented, str(invented)
    if not expect["respond"]:
        yield "quiet when it should be", result["respond"] is False, f"answered {result['signature']}"
        return
    yield "answers", result["respond"] is True, "stayed quiet"
    yield "signature", result["signature"] in expect["signature"], f"{expect['signature']}, got {result['signature']}"
    if expect.get("fix"):
        kinds = [fix["kind"] for fix in result["fixes"]]
        for measure, top in (("real fix is first", 1), ("real fix in first three", 3)):
            yield measure, bool(set(kinds[:top]) & set(expect["fix"])), f"{expect['fix']}, got {kinds[:3]}"
    if result["respond"]:
        again = set(result["asks"]) & set(stated)
        yield "asks nothing already given", not again, f"asked for {sorted(again)}"
        asks, words = len(result["asks"]), visible_words(result["comment"])
        yield "is short", asks <= 3 and words <= 220, f"{asks} questions, {words} words"
    if expect.get("ask"):
        unasked = set(expect["ask"]) - set(result["asks"])
        yield "asks what is needed", not unasked, f"did not ask for {sorted(unasked)}"


def score(cases: list[Json], results: list[Json], show_misses: bool = False) -> dict[str, list[bool]]:
    tally: dict[str, list[bool]] = defaultdict(list)
    for case, result in zip(cases, results, strict=True):
        for measure, met, detail in judge(case["expect"], result):
            tally[measure].append(met)
            if show_misses and not met:
                print(f"{case['id']}: {measure}: {detail}")
    return tally


def print_table(tally: dict[str, list[bool]], results: list[Json]) -> None:
    for measure, marks in sorted(tally.items()):
        print(f"{measure:28} {sum(marks):4}/{len(marks):<4} {statistics.mean(marks):6.1%}")
    if words := [visible_words(r["comment"]) for r in results if r["respond"]]:
        print(f"{'visible words in a comment':28} median {statistics.median(words):.0f}, most {max(words)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--mess", choices=MESS)
    args = parser.parse_args()
    cases = load_cases(args.files or sorted(CORPUS.glob("*.yaml")))
    results = diagnose_all(cases, args.mess)
    print_table(score(cases, results, args.misses), results)


if __name__ == "__main__":
    main()
