"""One issue: read its thread, decide what the bot should be saying, and write only the difference."""

from cuda_medic.triage.events import Ignored, MalformedEvent, read_event, thread_in_event
from cuda_medic.triage.job import Job
from cuda_medic.triage.once import triage_with_token
from cuda_medic.triage.plan import AddReaction, Plan, PostComment, decide
from cuda_medic.triage.run import run_job, triage

__all__ = [
    "AddReaction",
    "Ignored",
    "Job",
    "MalformedEvent",
    "Plan",
    "PostComment",
    "decide",
    "read_event",
    "run_job",
    "thread_in_event",
    "triage",
    "triage_with_token",
]
