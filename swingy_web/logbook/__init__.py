"""The logbook tells which host did what."""
