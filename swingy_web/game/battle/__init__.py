"""Blows, battles and their forecast."""
