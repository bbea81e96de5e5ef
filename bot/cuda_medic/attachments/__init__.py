"""Turns the files and screenshots of a report into text. See docs/attachments.md.

Only `download` and `reader` use the network, so this file imports nothing: the offline commands stay quick to start.
"""
