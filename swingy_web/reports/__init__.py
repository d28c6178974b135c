"""Players report a message or a name to the host."""
