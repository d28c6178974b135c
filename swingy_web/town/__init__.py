"""The Town is where players come home between missions, and meet."""
