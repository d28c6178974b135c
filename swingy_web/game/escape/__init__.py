"""The Escape: cross a map of villains to its border."""
