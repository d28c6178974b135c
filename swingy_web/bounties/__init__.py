"""Each player is set three bounties a day."""
