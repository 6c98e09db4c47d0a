"""Telling titles and headings from the list below them. Only a doubt is worth a warning."""

import re
import unicodedata

from snapnet.files.decks.rows import MAX_TITLE_ROWS, Row, Warnings
from snapnet.files.decks.values import values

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
_ASIDE_WORDS = """
    # n no nr id note notiz notizen nota comment commentaire remarque bemerkung anmerkung tag
    category categorie kategorie categoria topic theme thema tema unit unite unidad lesson lecon
    lektion leccion week semaine woche semana chapter chapitre kapitel page seite level niveau nivel
    difficulty example exemple beispiel ejemplo esempio hint gender genre genero wortart
"""
_ASIDES = _ASIDE_WORDS.split()
_ASIDE_PHRASE = re.compile(r"^(example|beispiel)|part of speech|word (class|type)", re.IGNORECASE)
_FORM_LABEL = re.compile(r"Class|Teacher|Name|Date|Subject|Topic|School|.*:")  # atop a worksheet
_MEANING_OF = {word: entry for entry in [*_MEANINGS.split(","), *_ASIDES] for word in entry.split()}


def split_header(
    rows: list[Row], has_header: bool | None, warnings: Warnings
) -> tuple[Row | None, list[Row]]:
    """The row of headings, if there is one, and the rows of the list."""
    start = _title_length(rows, has_header)
    titles, rows = rows[:start], rows[start:]
    if rows and has_header is not False:
        first, rest = rows[0], rows[1:]
        if has_header or _names_columns(first, rest):
            return first, rest
        if _stands_out(first, rest):
            if not first.bold and first.faces[0][0].islower():
                doubt = f"{first} is taken as headings. To play it, use --no-header."
                warnings.add(first.number, doubt)
            return first, rest
        if _might_be_headings(first, rest):
            doubt = f"{first} is played as cards. If it is headings, use --header."
            warnings.add(first.number, doubt)
    for title in titles:  # with no headings below it, it may be a word that lacks its partner
        warnings.add(title.number, f"{title} is taken as a title and left out.")
    return None, rows


def is_aside(heading: str) -> bool:
    """Whether it heads a column such as "Notes", "Example sentence" or "Part of speech"."""
    return _meaning(heading) in _ASIDES or bool(_ASIDE_PHRASE.search(heading))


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


def _meanings(heading: str) -> list[str | None]:
    """Of each word, if we know it."""
    text = unicodedata.normalize("NFKD", heading.casefold().replace("º", ""))
    text = "".join(char for char in text if not unicodedata.combining(char))
    words = re.findall(r"[^\W\d_]+|^#$", re.sub(r"\(.*\)|(?<=.) [a-d]$", "", text))
    return [_MEANING_OF.get(word) or _MEANING_OF.get(word.removesuffix("s")) for word in words]


def _meaning(heading: str) -> str | None:
    """What a heading such as "Français", "Face 2" or "French words" is about, if we know."""
    meanings = _meanings(heading)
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
    known = any(_meaning(face) and face[0].isupper() for face in row.faces)
    return known or _alone_has_capitals(row, below)


def _alone_has_capitals(row: Row, below: list[Row]) -> bool:
    def capitalised(other: Row) -> bool:
        return all(face[0].isupper() for face in other.faces)

    return capitalised(row) and not any(map(capitalised, below[:MAX_TITLE_ROWS]))
