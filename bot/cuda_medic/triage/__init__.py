"""One issue: read its thread, decide what the bot should be saying, and write only the difference."""

from cuda_medic.triage.decide import decide
from cuda_medic.triage.events import Ignored, MalformedEvent, read_event, thread_in_event
from cuda_medic.triage.job import Job
from cuda_medic.triage.once import run_with_token
from cuda_medic.triage.plan import AddLabels, AddReaction, EditComment, Plan, PostComment, RemoveLabel, ReportCheck
from cuda_medic.triage.run import run_job, triage

__all__ = [
    "AddLabels",
    "AddReaction",
    "EditComment",
    "Ignored",
    "Job",
    "MalformedEvent",
    "Plan",
    "PostComment",
    "RemoveLabel",
    "ReportCheck",
    "decide",
    "read_event",
    "run_job",
    "run_with_token",
    "thread_in_event",
    "triage",
]
