import pytest
from cuda_medic.reading.report import read_report

LIBRARY = "/env/lib/python3.10/site-packages/torch/nn/linear.py"
LAYOUTS = {
    "plain": (
        f'File "app/net.py", line 7, in run\n  y = f(x)\nFile "{LIBRARY}", line 9, in forward\n  g()\nRuntimeError: x'
    ),
    "flat": f'File "app/net.py", line 7, in run y = f(x) File "{LIBRARY}", line 9, in forward g() RuntimeError: x',
    "ipython": (
        "File app/net.py:7, in run(x)\n      6 x = 1\n----> 7 y = f(x)\n"
        f"File {LIBRARY}:9, in forward(self)\n----> 9 g()\nRuntimeError: x"
    ),
    "old ipython": f"./app/net.py in run(x)\n 6 x = 1\n----> 7 y = f(x)\n{LIBRARY} in forward()\n--> 9 g"
    "()\nRuntimeError: x",
    "rich": (
        "╭─ Traceback (most recent call last) ─╮\n│ app/net.py:7 in run │\n│   6 │ x = 1 │\n│ ❱ 7 │ y = f(x) │\n"
        f"│ {LIBRARY}:9 in forward │\n│ ❱ 9 │ g() │\n╰───╯\nRuntimeError: x"
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_frames(layout):
    (traceback,) = read_report(LAYOUTS[layout]).tracebacks
    assert [(f.short_path, f.line, f.function, f.code, f.in_project, f.package) for f in traceback.frames] == [
        ("app/net.py", 7, "run", "y = f(x)", True, None),
        ("nn/linear.py", 9, "forward", "g()", False, "torch"),
    ]
    assert traceback.exception == "RuntimeError"


def summary(text):
    return [([frame.path for frame in each.frames], each.exception) for each in read_report(text).tracebacks]


def test_chained_tracebacks_stay_apart():
    text = (
        'File "a.py", line 1, in f\nKeyError: 1\nDuring handling of the above exception\nFile "b.py", line 2\nOSError: '
        "2"
    )
    assert summary(text) == [(["a.py"], "KeyError"), (["b.py"], "OSError")]


def test_interleaved_ranks_stay_apart():
    text = (
        '[rank0]: File "a.py", line 1, in f\n[rank1]: File "b.py", line 1, in f\n[rank0]: File "c.py", line 1, in f\n'
        "[rank1]: KeyError: 1\n[rank0]: OSError: 2"
    )
    assert summary(text) == [(["a.py", "c.py"], "OSError"), (["b.py"], "KeyError")]
