"""In a contest, all play one seed with one lent hero, once, against the host's clock."""
