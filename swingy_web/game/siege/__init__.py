"""The Siege: a shooter that moves one step with each command."""
