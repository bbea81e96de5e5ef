"""The App's process: HTTP routes in front of a durable job queue."""

from cuda_medic.server.process import StartupError, serve

__all__ = ["StartupError", "serve"]
