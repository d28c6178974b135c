"""Players talk in the Town, in their guild and in their party."""
