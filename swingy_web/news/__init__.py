"""Open screens hear of changes as they happen, and the game knows who is online."""
