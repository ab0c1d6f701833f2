"""Typed text to an expression tree."""
