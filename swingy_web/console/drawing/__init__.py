"""Replies as pictures for the screen, and as words for plain lines. Nothing here waits or asks."""
