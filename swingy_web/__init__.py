"""Swingy is a turn-based RPG for the browser."""

__version__ = "0.4.0"
