"""The inbox tells a player what happened while they were away."""
