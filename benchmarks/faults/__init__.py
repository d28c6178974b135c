"""Bots play while the server, its database and the wire fail, and an audit follows."""
