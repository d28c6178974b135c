"""This tells what a reader sees of a text, by Unicode's guidance on security (UTS 39)."""

from functools import cache
from importlib.resources import files
from unicodedata import normalize

import regex
from emoji import is_emoji
from msgspec import Struct, json

_MOST_READ = 1000
_BLANKS = regex.compile(r"[\s\N{BRAILLE PATTERN BLANK}\N{MUSICAL SYMBOL NULL NOTEHEAD}]+")
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}]")
_PICTURE = r"\p{Extended_Pictographic}\p{Emoji_Modifier}?"
_PART = regex.compile(
    rf"""
    # Pictures that are joined or tagged may be drawn as one, such as a family or Wales's flag.
    (?P<sequence> {_PICTURE} (?: (?:\u200d{_PICTURE})+ | [\U000e0020-\U000e007e]+\U000e007f ))
    # A joiner shows between Persian letters that would touch, and after an Indic virama.
    | (?P<joiner>
        (?<=[\p{{jt=D}}\p{{jt=L}}]\p{{jt=T}}*) \u200c (?=\p{{jt=T}}*[\p{{jt=D}}\p{{jt=R}}])
        | (?<=\p{{ccc=Virama}}) [\u200c\u200d] (?=\p{{L}}) )
    | {_UNSEEN.pattern}
    """,
    regex.VERBOSE,
)
_NEVER_SEEN = regex.compile(rf"(?![\u200c\u200d\U000e0020-\U000e007f]){_UNSEEN.pattern}")
_REPEATED_JOINER = regex.compile(r"([\u200c\u200d])\1+")
_REPEATED_ACCENT = regex.compile(r"(\p{Mn})\1+")


def visible(text: str) -> str:
    """The text loses the characters that draw nothing, and its gaps become single spaces."""
    text = _REPEATED_JOINER.sub(r"\1", _NEVER_SEEN.sub("", text[:_MOST_READ]))
    return _BLANKS.sub(" ", _PART.sub(_what_shows, text)).strip()


def skeleton(text: str) -> str:
    """It is equal for texts that look alike, such as a Latin A and a Cyrillic one."""
    for form in ("NFD", "NFKD"):
        text = normalize(form, text).translate(_prototypes())
    return _REPEATED_ACCENT.sub(r"\1", normalize("NFD", text))


def _what_shows(part: regex.Match[str]) -> str:
    shows = part["joiner"] or (part["sequence"] and is_emoji(part["sequence"]))
    return part[0] if shows else _UNSEEN.sub("", part[0])


class _Partner(Struct, gc=False):
    """The file also has each character's name, which would leave a worker megabytes larger."""

    c: str


@cache
def _prototypes() -> dict[int, str]:
    """Each character is mapped to the one text that stands for all of its look-alikes.

    The library lists each of Unicode's pairs both ways, so that text is the one with the most
    partners. It also puts direction marks around right-to-left letters.
    """
    listed = files("confusable_homoglyphs").joinpath("confusables.json").read_bytes()
    partners = json.decode(listed, type=dict[str, tuple[_Partner, ...]])
    table = {}
    for text, alike in partners.items():
        group = [text, *(each.c for each in alike)]
        prototype = max(group, key=lambda each: (len(partners[each]), len(_bare(each)), each))
        if len(_bare(text)) == 1 and text != prototype:
            table[ord(_bare(text))] = _bare(prototype)
    return table


def _bare(text: str) -> str:
    return text.strip("\N{LEFT-TO-RIGHT MARK}")
