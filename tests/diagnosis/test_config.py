import pytest
import yaml
from cuda_medic.diagnosis import diagnose, yaml_files
from cuda_medic.diagnosis.checks import check_config
from cuda_medic.diagnosis.config import parse_config
from cuda_medic.diagnosis.engine import diagnose_report
from cuda_medic.diagnosis.limits import budget
from cuda_medic.diagnosis.project import Permalink, Project, frame_key
from cuda_medic.diagnosis.yaml_files import ProblemsError
from cuda_medic.reading.report import read_report

OOM = "RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB"
OPS = """\
playbooks:
  - id: ops-not-built
    signature: build-failure
    match: ['Please compile the (?P<op>\\w+) op']
    summary: The {{ op }} extension has not been built.
    fixes:
      - kind: rebuild-extension
        text: Run `sh make.sh` in `ops/`.
      - kind: change-host-compiler
        when: {os: windows}
        text: Build from the x64 Native Tools prompt.
    ask: [cuda_toolkit, {text: Which commit are you on?}]
    examples:
      match: ["ModuleNotFoundError: Please compile the Deform op"]
      no_match: ["I compiled the Deform op"]
"""


def config(source):
    return parse_config("c.yml", source)


def test_a_repositorys_playbook_answers_its_own_error():
    result = diagnose("ModuleNotFoundError: Please compile the Deform op\nOS: Windows 10", config=config(OPS))
    assert (result.signature, result.asks) == ("build-failure", ("cuda_toolkit",))
    assert [fix.kind for fix in result.fixes] == ["rebuild-extension", "change-host-compiler"]
    assert result.comment.startswith("**The Deform extension has not been built.**")
    assert "- Which commit are you on?" in result.comment
    assert check_config(config(OPS)) == []


def test_a_repositorys_playbook_tests_and_prints_findings():
    own = config(
        "playbooks: [{id: shared, signature: out-of-memory, when: {finding: memory-held-elsewhere},"
        " summary: Our cluster is shared., explain: '{{ memory-held-elsewhere }}'}]"
    )
    busy = (
        f"{OOM} (GPU 0; 16.00 GiB total capacity; 1.00 GiB already allocated; 0 bytes free; 1.00 GiB reserved in total"
    )
    assert "so about 15 GiB belongs to something else" in diagnose(busy, config=own).comment
    assert diagnose(busy, config=own).playbook == "shared"
    assert diagnose(OOM, config=own).playbook == "oom-shortage"


@pytest.mark.parametrize(
    ("right", "wrong", "expected"),
    [
        ("{{ op }}", "{{ opp }}", "c.yml:5: unknown placeholder 'opp'; did you mean 'op'?"),
        ("{{ op }}", "{% if op %}", "c.yml:5: text takes only placeholders"),
        ("kind: rebuild-extension", "kind: rebuild", "c.yml:7: unknown kind of fix 'rebuild'"),
        ("{os: windows}", "{oss: windows}", "c.yml:10: unknown fact 'oss'; did you mean 'os'?"),
        ("{os: windows}", "{torch: '>two'}", "c.yml:10: '>two' is no comparison"),
        (
            "{os: windows}",
            "{finding: gpu-to-new}",
            "c.yml:10: unknown finding 'gpu-to-new'; did you mean 'gpu-too-new'?",
        ),
        ("[cuda_toolkit,", "[cuda_toolkt,", "c.yml:12: unknown fact 'cuda_toolkt'; did you mean 'cuda_toolkit'?"),
        ("    fixes:", "    fixs:", "c.yml:6: unknown key 'fixs'; did you mean 'fixes'?"),
        ("op']", "op(?=x)']", "c.yml:4: not a valid pattern"),
        ("I compiled", "Please compile", "c.yml:15: this example should not match ops-not-built"),
        ("Error: Please compile", "Error: Build", "c.yml:14: this example should match ops-not-built"),
    ],
)
def test_a_mistake_in_a_playbook_is_named_with_its_line(right, wrong, expected):
    assert str(check_config(config(OPS.replace(right, wrong)))[0]).startswith(expected)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("catchall: false", "c.yml:1: unknown key 'catchall'; did you mean 'catch_all'?"),
        ("\nsupported: {torch: new}", "c.yml:2: 'new' is no version range"),
        ("a: [1\nb: 2", "c.yml:2: not valid YAML"),
        ("disable: []\ndisable: []", "c.yml:2: the key 'disable' is given twice"),
        ("labels:\n\terror: cuda", "c.yml:2: not valid YAML: indent with spaces"),
        ("footer: `x` y", "c.yml:1: not valid YAML: put text that starts with a backtick"),
        ("mode:\u00a0OFF", "c.yml:1: unknown mode 'OFF'; did you mean 'off'?"),
        ("- a", "c.yml:1: this should be a mapping"),
        ("a: " + "[" * 50, "c.yml:1: nested more than"),
        ("a: &a [*a, *a]", "c.yml:1: more than"),
    ],
    ids=range(10),
)
def test_broken_settings_are_refused(source, expected):
    with pytest.raises(ProblemsError) as raised:
        config(source)
    assert str(raised.value).startswith(expected)


def test_hints_put_the_projects_own_flag_into_the_fix():
    hinted = config("hints: {batch_size: {flag: --bs, known_good: 6 on a 12 GB card}}")
    fix = diagnose(f"batch size 16\n{OOM}", config=hinted).fixes[0]
    assert fix.text == "Lower `--bs` from 16: try 8, then 4. Known to work: 6 on a 12 GB card."


def test_disable_and_catch_all():
    vague = "CUDA error: peer access has not been enabled"
    assert not diagnose(OOM, config=config("disable: [out-of-memory]")).respond
    assert diagnose(f"on WSL\n{vague}").respond
    assert not diagnose(vague, config=config("catch_all: false")).respond
    assert diagnose(OOM, config=config("catch_all: false")).respond


def test_the_same_id_replaces_the_words_of_a_built_in_playbook():
    own = config("playbooks: [{id: oom-shortage, summary: See our memory guide.}]")
    assert diagnose(OOM, config=own).comment.startswith("**See our memory guide.**")


def test_added_fixes_come_first_and_are_not_second_guessed():
    added = config("add_fixes: {out-of-memory: [{kind: reduce-batch-size, text: Pass `--tiny`.}]}")
    report = f"My batch size is already 1.\n{OOM}"
    assert [fix.text for fix in diagnose(report, config=added).fixes] == [
        "Pass `--tiny`.",
        *(fix.text for fix in diagnose(report).fixes),
    ]


def test_a_long_own_fix_is_shown_and_one_that_cannot_be_is_named():
    own = config(f"add_fixes:\n oom-shortage:\n - {'word ' * 250}\n - Second.\n - Third.\n - Fourth.")
    assert "3. Third." in diagnose(OOM, config=own).comment
    assert [str(each)[:32] for each in own.problems] == ["c.yml:6: this fix can never show"]


def test_rules_about_cuda_do_not_silence_an_own_playbook():
    own = config("playbooks: [{id: rocm, signature: out-of-memory, match: HIP out of memory, summary: Use less.}]")
    report = "AMD Radeon RX 7900, ROCm 6.0\nRuntimeError: HIP out of memory."
    assert diagnose(report, config=own).playbook == "rocm"
    assert not diagnose(report, title="[RFC] Leaner kernels", config=own).respond


def test_an_own_playbook_that_does_not_apply_hides_nothing():
    own = config("playbooks: [{id: a, match: boom, when: {os: windows}, summary: Boom.}]")
    assert diagnose(f"ValueError: boom\n{OOM}", config=own).playbook == "oom-shortage"


def test_a_frame_in_a_code_span_stays_plain_and_a_path_stays_text():
    report = read_report(f'File "a]@b/net.py", line 2, in f\n  y = g(x)\n{OOM}')
    [frame] = report.tracebacks[0].frames
    project = Project(permalinks={frame_key(frame): Permalink("a]@b/net.py", 2, "https://host/x")})
    own = config("add_fixes: {oom-shortage: 'Open `{{ place }}`, or {{ place }}.'}")
    place = "`a]@\u200bb/net.py:2`"
    assert diagnose_report(report, own, project).fixes[0].text == f"Open {place}, or [{place}](https://host/x)."


def test_a_disabled_signature_leaves_own_playbooks():
    assert diagnose("Please compile the Deform op", config=config(f"disable: build-failure\n{OPS}")).respond


def playbooks(count, match):
    return "playbooks:\n" + "".join(f"- {{id: p{n}, summary: S., match: {match}}}\n" for n in range(count))


@pytest.mark.parametrize(
    ("source", "others", "expected"),
    [
        (playbooks(101, "boom"), 0, "c.yml:102: only the first 100 playbooks"),
        (playbooks(31, list("abcdefghij")), 0, "c.yml:32: a config may have 300 patterns"),
        (playbooks(1, "'a[ab]{999}c'"), 0, "c.yml:2: this pattern compiles to"),
        (playbooks(1, "a" * 1001), 0, "c.yml:2: a pattern may have 1000 characters"),
        (playbooks(1, f"x, examples: {{match: {['x'] * 301}}}"), 0, "c.yml:2: a config may have 300 examples"),
        ("", 21, "20.yml:1: only the first 20 playbook files"),
    ],
    ids=range(6),
)
def test_each_limit_is_named_where_it_is_passed(source, others, expected):
    [problem] = check_config(parse_config("c.yml", source, [(f"{n}.yml", "") for n in range(others)]))
    assert str(problem).startswith(expected)


def test_aliases_cannot_blow_a_text_up():
    with pytest.raises(ProblemsError, match="more than 200000 characters"):
        config(f"a: &a {'x' * 30_000}\nb: [{'*a, ' * 9}]")


def test_patterns_that_use_up_their_time_leave_the_built_in_answer():
    report, own = f"Please compile the Deform op\n{OOM}", config(OPS)
    with budget(-1e-6):
        result = diagnose(report, config=own)
    assert (result.playbook, result.is_over_budget) == ("oom-shortage", True)
    assert diagnose(report, config=own).playbook == "ops-not-built"


def test_a_question_mark_needs_no_quotes_without_libyaml_either(monkeypatch):
    monkeypatch.setattr(yaml_files, "_LOADER", yaml.SafeLoader)
    assert config(OPS).own["ops-not-built"].playbook.ask[1].text == "Which commit are you on?"


def test_weak_signs_silence_a_cuda_error_but_not_a_repositorys_own():
    told = 'It would be nice to have an option for this, since our users see "{}" late.'
    assert "more like a task" in diagnose(told.format("CUDA OOM"), title="CUDA OOM").quiet_because
    own = diagnose(told.format("Please compile the Deform op"), title="Deform op error", config=config(OPS))
    assert own.playbook == "ops-not-built"


def test_two_patterns_may_match_the_same_words_with_other_groups():
    both = config(
        "playbooks:\n"
        "- {id: any-op, match: 'Please compile the (?P<op>\\w+) op', summary: Not built.}\n"
        "- {id: deform, match: Please compile the Deform op, summary: Not built., when: {afterwards: how}}\n"
    )
    assert diagnose("ModuleNotFoundError: Please compile the Deform op\nHow?", config=both).playbook == "deform"
