"""What Anki adds to a text export: lines of settings, columns of its own, and markup."""

import html
import re
from collections.abc import Iterable, Iterator

from attrs import frozen

_SETTING = re.compile(
    r"#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)\n", re.IGNORECASE
)
# Older versions write no settings, so their markup has to give them away.
_SIGNS_OF_MARKUP = re.compile(r"\w</(?:b|i|u|div|span|font)>|\w<br ?/?>|&nbsp;|\[sound:")
_MEDIA = re.compile(r"\[sound:[^][]*\]|\[\[type:[^][]*\]\]")
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")
_TAGS = [
    (re.compile(r"<(?:br|hr|/?div|/?p|/?li)\b[^<>]*>", re.IGNORECASE), " "),
    (re.compile(r"<sup>", re.IGNORECASE), "^"),  # or three squared would read as 32
    (re.compile(r"</?[a-zA-Z][^<>]*>"), ""),
]


@frozen
class Preamble:
    """The settings at the top of a file. A file from elsewhere has no such lines."""

    lines: int
    length_chars: int
    separator: str | None
    markup: bool
    own_columns: frozenset[str]  # tags, note type and the like, numbered from 1

    def fields(self, cells: Iterable[str]) -> Iterator[tuple[int, str]]:
        """A note's own fields by column, as Anki would show them."""
        for column, cell in enumerate(cells):
            if cell and str(column + 1) not in self.own_columns:
                yield column, self._shown(cell) if self.lines or self.markup else cell

    def _shown(self, cell: str) -> str:
        cell = _CLOZE.sub(r"\1", _MEDIA.sub("", cell))
        if not self.markup:
            return cell
        for tag, text in _TAGS:
            cell = tag.sub(text, cell)
        return html.unescape(cell)


def read_preamble(text: str) -> Preamble:
    settings: dict[str, str] = {}
    lines = end = 0
    while setting := _SETTING.match(text, end):
        # A spreadsheet that saved the file again has padded these lines with separators.
        settings[setting[1].lower()] = setting[2].rstrip("\t,; ").strip() or setting[2][:1]
        lines, end = lines + 1, setting.end()
    if "html" in settings:
        markup = settings["html"].lower() == "true"
    else:
        markup = bool(_SIGNS_OF_MARKUP.search(text))
    own_columns = frozenset(value for key, value in settings.items() if key.endswith(" column"))
    return Preamble(lines, end, settings.get("separator"), markup, own_columns)
