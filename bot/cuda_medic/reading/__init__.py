"""Turns a report's text into cleaned lines, tracebacks and facts with their evidence."""
