"""A contest's results become a CSV file, in which every name stays text."""

import csv
import io
import re
from collections.abc import Iterable

from swingy_web.accounts import names
from swingy_web.schemas.contests import Result

SEPARATORS = {"comma": ",", "semicolon": ";"}

# A spreadsheet that expects the other separator honours quotes only at the start of a line.
# So the name comes first, and no part of it can become a cell of its own.
_HEADER = "Name", "Guest number", "Place", "Outcome", "How far", "Score", "Seconds"
_TRUE_OR_FALSE = names.reading(
    "true false wahr falsch vrai faux verdadero verdadeiro vero falso waar onwaar sand sann sant "
    "falsk falskt usann tosi epätosi prawda fałsz pravda nepravda igaz hamis doğru yanlış "
    "истина ложь"
).split()


def written(results: Iterable[Result], separator: str = ",") -> bytes:
    """The byte order mark tells Excel that the file is UTF-8."""
    text = io.StringIO()
    table = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(_HEADER)
    for each in results:
        who = as_text(each.name), each.player if each.guest else ""
        table.writerow([*who, each.place, each.outcome, each.reached, each.score, each.seconds])
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """An apostrophe goes before any name that could be read as a formula or a value.

    What is a number or a date depends on the spreadsheet's language, so any digit is enough.
    """
    is_plain = name[:1].isalpha() and not any(map(str.isnumeric, name))
    return name if is_plain and names.reading(name) not in _TRUE_OR_FALSE else f"'{name}"


def file_name(contest_name: str) -> str:
    return "-".join(["results", *re.findall(r"\w+", contest_name)]) + ".csv"
