## cuda-medic reads this file from the default branch. Every key is optional: take the "# " off the lines that you want.
## `cuda-medic check` finds mistakes, and `cuda-medic check --schema` prints a JSON Schema for your editor.

## What it does unasked: auto (comment and label), labels (only label), command (only /diagnose) or off.
mode: auto

## Who may use /diagnose: maintainers, reporter (and maintainers) or anyone.
commands: maintainers

## It sets no label unless you name it. Mind that a stale bot may close issues that wait for information.
# labels:
#   error: cuda
#   needs_info: needs-info

## Issues that get nothing unasked. Titles are patterns.
# ignore:
#   maintainers: true
#   labels: [rfc]
#   authors: [ci-user]
#   titles: ['^\[Feature\]']

## Speak unasked only when a specific cause is found.
# catch_all: false

## Never fetch the logs and screenshots that people attach.
# attachments: false

## The versions that work. Without this, your requirements, pyproject or conda environment file is read.
# supported:
#   torch: ">=2.1,<2.6"
#   python: ">=3.10"

## Your own options, for the built-in fixes to name.
# hints:
#   batch_size: {flag: --batch_size, known_good: 6 on a 12 GB card}
#   device_arg: {flag: --gpu}

## Markdown to end each diagnosis with.
# footer: More help is in our [FAQ](https://example.org/faq).

## Built-in playbooks to turn off, by id or by signature. Each comment names its playbook in its last line.
# disable: [nccl-error]

## Fixes of your own, shown first, by playbook id or by signature.
# add_fixes:
#   out-of-memory:
#     - Pass `--low-memory`, which halves the need.

## Your own errors. More playbooks can go in .github/cuda-medic/*.yml.
# playbooks:
#   - id: ops-not-built
#     match: 'Please compile the (?P<op>\w+) op'
#     summary: The {{ op }} extension has not been built.
#     fixes:
#       - Run `sh make.sh` in `ops/`.
#     ask: [cuda_toolkit]
#     examples:
#       match: "ModuleNotFoundError: Please compile the Deform op"
#       no_match: I compiled the Deform op
