name: cuda-medic
on:
  issues: {types: [opened, edited]}
  issue_comment: {types: [created, edited]}
permissions: {issues: write, contents: read}
jobs:
  answer:
    # A runner starts only for /diagnose, and for the reporter's own words on an open issue.
    if: >-
      !github.event.issue.pull_request && github.event.sender.type != 'Bot' &&
      (contains(github.event.comment.body, '/diagnose') ||
      github.event.issue.state == 'open' && !github.event.issue.locked &&
      (github.event.action == 'opened' || github.event.sender.id == github.event.issue.user.id))
    runs-on: ubuntu-latest
    timeout-minutes: 10
    concurrency: cuda-medic-${{ github.event.issue.number }}
    steps:
      - uses: OWNER/cuda-medic@main
