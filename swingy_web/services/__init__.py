"""One function for each thing that a player does. Each changes all that it should, or nothing."""
