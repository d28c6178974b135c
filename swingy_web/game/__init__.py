"""The rules. Pure: no Flask, SQL, clock, files or global random."""
