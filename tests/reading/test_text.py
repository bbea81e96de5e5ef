import html

import pytest
from cuda_medic.diagnosis import diagnose
from cuda_medic.reading.decoding import NotTextError, decode
from cuda_medic.reading.report import read_report

REPORT = """\
torch: 2.1.0+cu118, GPU: RTX 3090
Traceback (most recent call last):
  File "/srv/app/train.py", line 12, in <module>
    y = x.numpy()
TypeError: can't convert cuda:0 device type tensor to numpy.
"""


def each_line(prefix):
    return lambda text: "".join(prefix + line for line in text.splitlines(keepends=True))


@pytest.mark.parametrize(
    "change",
    [
        each_line("> "),
        each_line("> > "),
        each_line("[rank3]: "),
        each_line("(EngineCore_0 pid=4411) ERROR 03-11 13:09:10 [core.py:291] "),
        each_line("[2025-03-14 11:03:17 TP0] "),
        each_line("May 12 08:57:36 lab trainer[807]: "),
        each_line("web_1  | "),
        each_line("#12 34.56 "),
        each_line("10.0.0.12: "),
        each_line("[pod/worker-7d9f/main] "),
        each_line("\x1b[1;31m"),
        html.escape,
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace(" ", "&nbsp;"),
        lambda text: text.replace(": ", "：", 2).replace(", G", "，G"),
        lambda text: text.replace("'t", "’t"),
    ],
)
def test_the_result_survives(change):
    assert diagnose(change(REPORT)).comment == diagnose(REPORT).comment


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((REPORT + "训练时报错", name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk")),
        (REPORT + "Erreur à l’époque 3, déjà vu – größer", "cp1252"),
    ],
)
def test_each_usual_encoding_reads_the_same(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_log_cut_inside_a_character_is_still_utf8():
    assert decode("训练时报错了".encode()[:-1]).startswith("训练时报错")


def test_binary_is_refused():
    with pytest.raises(NotTextError):
        decode(bytes(range(256)) * 4)


def test_a_line_that_repeats_with_other_numbers_is_prose_only_once():
    report = read_report("I ran it.\n" + "".join(f"loading shard {n}\n" for n in range(50)) + "It stops.", "I ran it.")
    assert report.text.prose.decode().split("\n") == ["I ran it.", "I ran it.", "loading shard 49", "It stops."]
