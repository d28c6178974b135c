"""The game in a terminal: a client of the JSON API, with no rule in it."""
