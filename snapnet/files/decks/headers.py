"""Telling titles and headings from the list below them. Only a doubt is worth a warning."""

import re
import unicodedata

from wcwidth import wcwidth

from snapnet.files.decks.rows import MAX_TITLE_ROWS, Row, Warnings
from snapnet.files.decks.values import values
from snapnet.game.text import folded

# Each entry has one meaning. Two words of one meaning are a pair to learn, not headings.
_MEANINGS = """
    term terme begriff termino termine termo, word mot wort palabra parola woord palavra słowo
    слово 単語 单词 단어, definition definicion definizione определение,
    meaning means what it sens bedeutung significado significato betekenis значение 意味 意思 뜻,
    translation traduction ubersetzung traduccion traduzione traducao vertaling tłumaczenie перевод,
    question frage pregunta domanda vraag pergunta pytanie вопрос 問題 问题,
    answer reponse antwort respuesta risposta antwoord resposta odpowiedz ответ 答え 答案,
    front recto vorderseite, back verso ruckseite, vocabulary vocab vocabulaire vokabel,
    face, card, side, column col, field, match, pair, item, name, phrase, prompt, clue, keyword key,
    fraction bruch fraccion, decimal dezimal, percent percentage pourcentage prozent porcentaje,
    sum calculation expression problem, result product total, value, number, equivalent,
    country pays land pais, capital capitale hauptstadt, state, city, element, symbol, formula,
    date, year, event, singular, plural, infinitive, present, past, participle, simple tense,
    synonym, opposite antonym,
    english anglais englisch ingles inglese engels engelska engelsk englanti angielski anglictina
    anglicky angol ingilizce saesneg bearla англиискии англіиська αγγλικα الانجليزية אנגלית 英語
    英语 英文 영어, french francais franzosisch frances francese frans franska francuski,
    german allemand deutsch aleman tedesco duits tyska niemiecki немецкии,
    spanish espagnol spanisch espanol spagnolo spaans, italian italien italienisch italiano,
    portuguese portugues, dutch nederlands, latin latein, welsh cymraeg, irish gaeilge,
    polish polski, czech cestina cesky, turkish turkce, swedish svenska, danish dansk,
    norwegian norsk, finnish suomi, hungarian magyar, russian русскии, ukrainian украінська,
    greek ελληνικα, arabic العربية, hebrew עברית, hindi, korean 한국어, chinese mandarin 中文,
    japanese 日本語, pinyin 拼音, kanji 漢字 汉字, kana hiragana, romaji, en, fr, de, es
"""
# Columns under these headings are about a row, and are not among its faces.
_ASIDES = """
    # n no nr id guid uuid index, note notiz notizen nota, tag, hint, difficulty, wortart pos,
    comment commentaire remarque bemerkung anmerkung, category categorie kategorie categoria,
    topic theme thema tema, unit unite unidad, lesson lecon lektion leccion, page seite,
    week semaine woche semana, chapter chapitre kapitel, level niveau nivel, gender genre genero,
    example exemple beispiel ejemplo esempio
"""
_ASIDE_PHRASE = re.compile(r"^(example|beispiel)|part of speech|word (class|type)", re.IGNORECASE)
_FORM_LABEL = re.compile(r"Class|Teacher|Name|Date|Subject|Topic|School|.*:")  # atop a worksheet
_MEANING_OF = {word: each for each in f"{_MEANINGS},{_ASIDES}".split(",") for word in each.split()}
_SAMPLE_ROWS = 30


def split_header(
    rows: list[Row], has_header: bool | None, wanted: tuple[str, ...], warnings: Warnings
) -> tuple[Row | None, list[Row]]:
    """The row of headings, if there is one, and the rows of the list. `wanted` name columns."""
    start = _title_length(rows, has_header)
    titles, rows = rows[:start], rows[start:]
    if rows and has_header is not False:
        first, rest = rows[0], rows[1:]
        is_named = {*map(folded, wanted)} & {folded(f) for f in first.faces if not values(f)}
        is_bold = first.bold and rest and not rest[0].bold and not any(map(values, first.faces))
        if has_header or is_named or is_bold or _names_columns(first, rest):
            return first, rest
        if _is_unlike(first, rest):
            warnings.add(first.number, f"{first} is taken as headings. If not, use --no-header.")
            return first, rest
        has_usual_word = any(meaning_of(face) and face[0].isupper() for face in first.faces)
        if has_usual_word or _alone_has_capitals(first, rest):
            warnings.add(first.number, f"{first} is played. If it is headings, use --header.")
    for title in titles:  # with no headings below it, it may be a word that lacks its partner
        warnings.add(title.number, f"{title} is taken as a title and left out.")
    return None, rows


def is_aside(heading: str) -> bool:
    """Whether it heads a column such as "Notes", "Example sentence" or "Part of speech"."""
    return (meaning_of(heading) or "?") in _ASIDES or bool(_ASIDE_PHRASE.search(heading))


def _title_length(rows: list[Row], has_header: bool | None) -> int:
    """Titles are lone cells, the lines of a form, or what is above headings that stand apart."""
    top = rows[: MAX_TITLE_ROWS + 1]
    first_wide = next((n for n, row in enumerate(top) if len(row.cells) > 1), 0)
    if has_header is False or (top and _names_columns(top[first_wide], rows[first_wide + 1 :])):
        return first_wide
    for n in range(first_wide + 1, len(top)):
        after_gap = top[n].number > top[n - 1].number + 1
        wider = all(len(above.cells) < len(top[n].cells) for above in top[:n])
        is_second = n == first_wide + 1 and top[first_wide].faces[0][0].isupper()
        is_apart = after_gap or wider or (is_second and _alone_has_capitals(top[n], rows[n + 1 :]))
        if is_apart and len(top[n].cells) > 1 and _names_columns(top[n], rows[n + 1 :]):
            return n
        if after_gap and all(_FORM_LABEL.fullmatch(above.faces[0]) for above in top[first_wide:n]):
            return n
    return first_wide


def meaning_of(heading: str) -> str | None:
    """What a heading such as "Français", "Face 2" or "French words" is about, if we know."""
    text = unicodedata.normalize("NFKD", heading.casefold().replace("º", ""))
    text = "".join(char for char in text if not unicodedata.combining(char))
    words = re.findall(r"[^\W\d_]+|^#$", re.sub(r"\(.*\)|(?<=.) [a-d]$", "", text))
    meanings = [_MEANING_OF.get(word) or _MEANING_OF.get(word.removesuffix("s")) for word in words]
    return meanings[0] if meanings and all(meanings) else None


def _reads_as_headings(row: Row) -> bool:
    known = [meaning for face in row.faces if (meaning := meaning_of(face))]
    numbered = len({face[:-1] for face in row.faces}) == 1 and len(set(row.faces)) > 1
    return len(known) > len(row.cells) / 2 and (len(set(known)) > 1 or numbered or len(known) == 1)


def _names_columns(row: Row, below: list[Row]) -> bool:
    """Usual headings, unless the list goes on in the same way."""
    return _reads_as_headings(row) and not any(map(_reads_as_headings, below[:1]))


def _is_unlike(row: Row, below: list[Row]) -> bool:
    """Words above numbers or another script, two usual headings, or the only row in capitals."""
    sample = [other for other in below[:_SAMPLE_ROWS] if len(other.cells) > 1]
    if not sample or any(face[0].isdigit() or values(face) for face in row.faces):
        return False
    for column, heading in row.cells.items():
        under = [_scripts(other.cells[column]) for other in sample if column in other.cells]
        is_word = len(heading.encode()) > 1 and len(under) > len(sample) / 2
        if is_word and (own := _scripts(heading)) and all(map(own.isdisjoint, under)):
            return True
    known, known_below = ({*map(meaning_of, each.faces)} - {None} for each in (row, sample[0]))
    in_capitals = _alone_has_capitals(row, sample) and "".join(sample[0].faces).islower()
    return len(known) > len(known_below) + 1 or in_capitals


def _scripts(face: str) -> set[str]:
    """Such as LATIN or THAI. Japanese mixes three, so all that are wide count as one."""
    letters = [char for char in face if char.isalpha() and not values(face)]
    return {"wide" if wcwidth(c) > 1 else unicodedata.name(c, "").split(" ")[0] for c in letters}


def _alone_has_capitals(row: Row, below: list[Row]) -> bool:
    own, *others = (all(f[0].isupper() for f in r.faces) for r in (row, *below[:_SAMPLE_ROWS]))
    return own and not any(others)
