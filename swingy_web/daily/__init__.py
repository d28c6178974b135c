"""Each day everyone is dealt the same hero, twist, villains and treasure."""
