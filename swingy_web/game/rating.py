"""Ratings for challenges."""

FIRST_RATING = 1000
_FIRST_STAKE = 32
_SURE_LEAD = 400


def stake(meetings: int) -> int:
    """It halves each time two players meet, so all their fights together move under 64 points."""
    return _FIRST_STAKE >> meetings


def points(at_stake: int, challenger: int, defender: int, won: bool) -> int:
    """What the challenger gains and the defender loses: the more, the less it was expected."""
    expected = max(1, min(2 * _SURE_LEAD - 1, _SURE_LEAD + challenger - defender))
    surprise = 2 * _SURE_LEAD - expected if won else expected
    change = (at_stake * surprise + _SURE_LEAD) // (2 * _SURE_LEAD)
    return change if won else -change
