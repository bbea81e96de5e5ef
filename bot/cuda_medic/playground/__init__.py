"""Trying a log and a config without GitHub: what the playground's page shows."""
