"""A contest's results become a CSV file, in which every name stays text."""

import csv
import io
import re
from collections.abc import Iterable

from swingy_web.accounts import names
from swingy_web.schemas.contests import Entrant, Result

SEPARATORS = {"comma": ",", "semicolon": ";"}

# A spreadsheet that expects the other separator honours quotes only at the start of a line.
# So the name comes first, and no part of it can become a cell of its own.
_HEADER = "Name", "Guest number", "Place", "Outcome", "How far", "Score", "Seconds"
_TRUE_OR_FALSE = names.reading(
    "true false wahr falsch vrai faux verdadero verdadeiro vero falso waar onwaar sand sann sant "
    "falsk falskt usann tosi epätosi prawda fałsz pravda nepravda igaz hamis doğru yanlış "
    "истина ложь"
).split()
_NUMBERED_WORD = re.compile("[A-Za-z]{3,}[ _]?[0-9]+")
# In some European language, a month or a currency begins with each of these.
_MONTHS_AND_MONEY = names.reading(
    "jan feb mar apr may jun jul aug sep oct nov dec  ene gen fev abr avr mai mag giu lug jui ago "
    "aou set ott out dic dez okt des mrt maa mei  sty lut kwi maj cze lip sie wrz lis gru led dub "
    "srp  tam hel huh tou kes hei elo syy lok mar jou  oca nis haz tem eyl eki kas ara  sze ian "
    "iun iul noi  mrz pro iii vii xii  lei din"
).split()


def written(results: Iterable[Result], absentees: Iterable[Entrant], separator: str) -> bytes:
    """The byte order mark tells Excel that the file is UTF-8."""
    text = io.StringIO()
    table = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(_HEADER)
    for each in results:
        figures = each.place, each.outcome, each.reached, each.score, each.seconds
        table.writerow([*_who(each), *figures])
    table.writerows([*_who(each), "", "Did not play", "", "", ""] for each in absentees)
    return text.getvalue().encode("utf-8-sig")


def _who(entrant: Entrant) -> tuple[str, int | str | None]:
    return as_text(entrant.name), entrant.player if entrant.guest else ""


def as_text(name: str) -> str:
    """An apostrophe goes before any name that could be read as a formula or a value."""
    if any(map(str.isnumeric, name)):
        is_plain = _is_a_numbered_word(name)
    else:
        is_plain = name[:1].isalpha() and names.reading(name) not in _TRUE_OR_FALSE
    return name if is_plain else f"'{name}"


def _is_a_numbered_word(name: str) -> bool:
    """“Pupil 7” is one. “Mar 7” and “CHF 7” are not, since some language reads each as a value."""
    found = _NUMBERED_WORD.fullmatch(name)
    return found is not None and not name.isupper() and name[:3].lower() not in _MONTHS_AND_MONEY


def file_name(contest_name: str) -> str:
    return "-".join(["results", *re.findall(r"\w+", contest_name)]) + ".csv"
