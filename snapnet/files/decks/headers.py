"""Telling titles and headings from the list below them. No row is dropped without a word."""

import re
import unicodedata

from snapnet.files.decks.rows import MAX_TITLE_ROWS, Row, Warnings
from snapnet.files.decks.values import values

# Each entry has one meaning. Two words of one meaning are a pair to learn, not headings.
_MEANINGS = """
    term terme begriff termino, word mot wort palabra parola woord, definition definicion,
    meaning sens bedeutung significado, translation traduction ubersetzung traduccion traduzione,
    question frage pregunta domanda vraag, answer reponse antwort respuesta risposta antwoord,
    front recto vorderseite, back verso ruckseite, vocabulary vocab vocabulaire vokabel,
    face, card, side, column col, field, match, pair, item, name, phrase, prompt, clue, keyword,
    fraction bruch fraccion, decimal dezimal, percent percentage pourcentage prozent porcentaje,
    sum calculation expression problem, result product total, value, number, equivalent,
    country pays land pais, capital capitale hauptstadt, state, city, element, symbol, formula,
    date, year, event, singular, plural, infinitive, present, past, synonym, opposite antonym,
    english anglais englisch ingles inglese engels, french francais franzosisch frances francese,
    german allemand deutsch aleman tedesco, spanish espagnol spanisch espanol spagnolo,
    italian italien italienisch italiano, portuguese portugues, dutch nederlands, latin latein,
    welsh cymraeg, irish gaeilge, polish polski, czech cestina, turkish turkce, swedish svenska,
    russian русскии, ukrainian, greek ελληνικα, arabic العربية, hebrew עברית, hindi, korean,
    chinese mandarin 中文, japanese 日本語, pinyin, kanji, kana hiragana, romaji, en, fr, de, es
"""
# Columns under these headings are about a row, and are not among its faces.
_ASIDES = "# no nr id note comment tag category topic unit lesson week chapter level example hint"
_MEANING_OF = {
    word: entry for entry in [*_MEANINGS.split(","), *_ASIDES.split()] for word in entry.split()
}


def split_header(
    rows: list[Row], has_header: bool | None, warnings: Warnings
) -> tuple[Row | None, list[Row]]:
    """The row of headings, if there is one, and the rows of the list."""
    start = _title_length(rows, has_header)
    for title in rows[:start]:
        warnings.add(title.number, f"{title} is taken as a title and left out.")
    rows = rows[start:]
    if not rows or has_header is False:
        return None, rows
    first, rest = rows[0], rows[1:]
    if has_header:
        return first, rest
    if _names_columns(first, rest) or _stands_out(first, rest):
        warnings.add(first.number, f"{first} is taken as headings. To play it, use --no-header.")
        return first, rest
    if _might_be_headings(first, rest):
        warnings.add(first.number, f"{first} is played as cards. If it is headings, use --header.")
    return None, rows


def is_aside(heading: str) -> bool:
    return _meaning(heading) in _ASIDES.split()


def _title_length(rows: list[Row], has_header: bool | None) -> int:
    """Titles are lone cells, or anything that a gap or its width sets apart from headings."""
    top = rows[: MAX_TITLE_ROWS + 1]
    first_wide = next((n for n, row in enumerate(top) if len(row.cells) > 1), 0)
    if has_header is False or (top and _names_columns(top[first_wide], rows[first_wide + 1 :])):
        return first_wide
    for n in range(first_wide + 1, len(top)):
        after_gap = top[n].number > top[n - 1].number + 1
        wider = all(len(above.cells) < len(top[n].cells) for above in top[:n])
        if (after_gap or wider) and len(top[n].cells) > 1 and _names_columns(top[n], rows[n + 1 :]):
            return n
    return first_wide


def _meaning(heading: str) -> str | None:
    """What a heading such as "Français", "Face 2" or "French words" is about, if we know."""
    text = unicodedata.normalize("NFKD", heading.casefold())
    text = "".join(char for char in text if not unicodedata.combining(char))
    words = re.findall(r"[^\W\d_]+|^#$", re.sub(r"\(.*\)|(?<=.) [a-d]$", "", text))
    meanings = [_MEANING_OF.get(word) or _MEANING_OF.get(word.removesuffix("s")) for word in words]
    return meanings[0] if meanings and all(meanings) else None


def _reads_as_headings(row: Row) -> bool:
    known = [meaning for face in row.faces if (meaning := _meaning(face))]
    numbered = len({face[:-1] for face in row.faces}) == 1 and len(set(row.faces)) > 1
    return len(known) > len(row.cells) / 2 and (len(set(known)) > 1 or numbered or len(known) == 1)


def _names_columns(row: Row, below: list[Row]) -> bool:
    """Usual headings, unless the list goes on in the same way."""
    return _reads_as_headings(row) and not any(map(_reads_as_headings, below[:1]))


def _stands_out(row: Row, below: list[Row]) -> bool:
    """Bold above plain rows, or words above a column of numbers."""
    sample = [other for other in below[:MAX_TITLE_ROWS] if len(other.cells) > 1]
    if not sample or any(map(values, row.faces)):
        return False
    if row.bold and not sample[0].bold:
        return True
    return not any(char.isdigit() for face in row.faces for char in face[:1]) and any(
        all(values(other.cells.get(column, "")) for other in sample) for column in row.cells
    )


def _might_be_headings(row: Row, below: list[Row]) -> bool:
    def capitalised(other: Row) -> bool:
        return all(face[0].isupper() for face in other.faces)

    known = any(_meaning(face) and face[0].isupper() for face in row.faces)
    return known or (capitalised(row) and not any(map(capitalised, below[:MAX_TITLE_ROWS])))
