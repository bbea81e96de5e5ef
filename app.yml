# The GitHub App's manifest: what it may do and which events it hears. docs/running.md shows how to create the App.
name: cuda-medic
description: Answers CUDA error issues with the cause, the fix for that machine, and the questions still open.
public: false

default_permissions:
  issues: write
  contents: read
  checks: write
  metadata: read

default_events:
  - issues
  - issue_comment
  - push
