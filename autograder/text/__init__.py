"""Markdown, LaTeX and verdicts, turned into plain text or HTML."""
