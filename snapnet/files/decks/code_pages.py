"""Guessing which of the encodings from before Unicode a list is in.

charset_normalizer judges prose. A short list of words in two languages misleads it, so each code
page is first scored on whether it spells words in one language, and the library settles ties.
"""

import re

_SAMPLE_WORDS = 500  # more would not change the guess
_WORD = re.compile(rb"[^\x00-\x2f:;]+")  # no code page uses these bytes inside a character
_SIGNS = "×÷½¼¾²³°±£€§«»¿¡‘’“”„–—…·•\xa0、。，！？（）"

_WESTERN = ["àâæçéèêëîïôœùûü", "äöüß", "áéíñóúü", "àèéìòù", "áàâãçéêíóôõú", "åäöé", "åæøé"]
_CENTRAL = ["ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áéíóöőúüű", "áäčďéíľňóôšťúýž", "ăâîşţ", "čćđšž"]
_CYRILLIC = ["абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"]
# The alphabets written in each code page. Where scores are equal, the earlier page is likelier.
_LATIN_PAGES = {
    "windows-1252": _WESTERN,
    "mac-roman": _WESTERN,
    "windows-1250": _CENTRAL,
    "windows-1254": ["âçğıİöşü"],
    "windows-1257": ["ąčęėįšųūž", "āčēģīķļņšūž", "äõöüšž"],
    "cp850": _WESTERN,
}
_OTHER_PAGES = {
    "windows-1251": _CYRILLIC,
    "windows-1253": ["ά-ώ"],
    "windows-1255": ["\u05b0-\u05ea"],
    "windows-1256": ["\u0621-\u0652پچژگک"],
    "cp932": ["ぁ-ヿ一-鿿々"],
    "cp949": ["가-힣"],
    "gb18030": ["一-鿿"],
    "cp950": ["一-鿿"],
    "cp874": ["\u0e01-\u0e4e"],
    "koi8-r": _CYRILLIC,
    "cp866": _CYRILLIC,
    "mac-cyrillic": _CYRILLIC,
}
# Spellings that a wrong page gives and a right one hardly ever does.
_MISSPELT_LATIN = re.compile(r"[^\x00-\x7f]{4}|^[^\x00-\x7f]{3}$|[a-z][^\x00-\x7f’‘…·\xa0\w][a-z]")
_MISSPELT_OTHER = re.compile(r"[a-zA-Z]|^[ъыь]|[ςךםןףץة]\w|[כמנצσ]$|^[\u0e30-\u0e3a\u0e47-\u0e4e]")
# Of each Far Eastern page, the first bytes of the characters in everyday use.
_EVERYDAY_BYTES = {
    "cp932": range(0x81, 0x99),
    "cp949": range(0xB0, 0xC9),
    "gb18030": range(0xB0, 0xD8),
    "cp950": range(0xA4, 0xC7),
}


def guess_code_page(data: bytes) -> str | None:
    words = [word for word in dict.fromkeys(_WORD.findall(data)) if not word.isascii()]
    sample = b" ".join(words[:_SAMPLE_WORDS])
    scores = {page: _score(sample, page) for page in _LATIN_PAGES | _OTHER_PAGES}
    top = max(scores.values())
    best = [page for page, score in scores.items() if score == top]
    if top < 0:
        return None
    if len(best) == 1 or best[0] in _LATIN_PAGES:
        return best[0]
    return _likeliest(sample, best)


def _score(sample: bytes, page: str) -> int:
    """How many words read well in the page's best language, or -1 if it cannot read them."""
    try:
        words = sample.decode(page).split(" ")
    except UnicodeDecodeError:
        return -1
    words = [word for word in words if _well_formed(word, page)]
    return max(
        sum(1 for word in words if spelling.fullmatch(word))
        for letters in _LATIN_PAGES.get(page) or _OTHER_PAGES[page]
        for spelling in [re.compile(f"[!-~{_SIGNS}{letters}]+", re.IGNORECASE)]
    )


def _well_formed(word: str, page: str) -> bool:
    if not (word.isupper() or word.istitle() or word[1:] == word[1:].lower()):
        return False
    if page in _LATIN_PAGES:
        return not _MISSPELT_LATIN.search(word) and not re.search("[¼½¾³£§±][a-z]", word)
    if everyday := _EVERYDAY_BYTES.get(page):
        letters = (char for char in word if char.isalpha())
        return all(char.encode(page)[0] in everyday for char in letters)
    return not _MISSPELT_OTHER.search(word.lower())


def _likeliest(sample: bytes, pages: list[str]) -> str:
    from charset_normalizer import from_bytes  # slow to import

    def coherence(page: str) -> float:
        match = from_bytes(sample, cp_isolation=[page], threshold=1).best()
        return match.coherence - match.chaos if match else -1

    return max(pages, key=coherence)
