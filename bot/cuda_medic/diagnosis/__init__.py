"""Matches a report to a playbook and writes the comment. See docs/api.md for what is public."""

from cuda_medic.diagnosis.config import Config
from cuda_medic.diagnosis.engine import diagnose
from cuda_medic.diagnosis.result import Diagnosis

__all__ = ["Config", "Diagnosis", "diagnose"]
