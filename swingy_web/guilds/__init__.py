"""A guild is a band of players, such as a class at school."""
