"""A host looks after the players, the server and the backups with these tools."""
