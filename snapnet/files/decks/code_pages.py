"""Guessing which of the encodings from before Unicode a list is in.

charset_normalizer judges prose. A short list of words in two languages misleads it, so each code
page is first scored on whether it spells words in one language, and the library has the rest.
"""

import re

_SAMPLE_WORDS = 500  # more would not change the guess
_MAX_WORD_BYTES = 200  # longer than any face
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
    "iso-8859-2": _CENTRAL,
    "cp850": _WESTERN,
}
_OTHER_PAGES = {
    "windows-1255": ["\u05b0-\u05ea"],
    "windows-1251": _CYRILLIC,
    "windows-1253": ["ά-ώ"],
    "windows-1256": ["\u0621-\u0652پچژگک"],
    "cp932": ["ぁ-ヿ一-鿿々"],
    "cp949": ["가-힣"],
    "gb18030": ["一-鿿"],
    "cp950": ["一-鿿"],
    "koi8-r": _CYRILLIC,
    "cp866": _CYRILLIC,
    "mac-cyrillic": _CYRILLIC,
    "cp874": ["\u0e01-\u0e4e"],
}
# Spellings that a wrong page gives and a right one hardly ever does.
_MISSPELT_LATIN = re.compile(
    r"[^\x00-\x7f]{4}|^[^\x00-\x7f]{3}$"  # nothing but accents
    r"|[¼½¾³£§±][^\W\d]|[a-z][^\x00-\x7f’‘…·\xa0\w][a-z]"  # a sign inside a word
)
_MISSPELT_OTHER = re.compile(
    r"[a-z]"
    r"|^[ъыь\u0e30-\u0e3a\u0e47-\u0e4e]"  # letters that never start a word
    r"|[ςךםןףץة]\w|[כמנצσ]$"  # final forms out of place
    r"|^[α-ω]{5,}$"  # long Greek words carry an accent
)
# Of each Far Eastern page, the first bytes of the characters in everyday use.
_EVERYDAY_BYTES = {
    "cp932": range(0x81, 0x99),
    "cp949": range(0xB0, 0xC9),
    "gb18030": range(0xB0, 0xD8),
    "cp950": range(0xA4, 0xC7),
}


def guess_code_page(data: bytes) -> str | None:
    words = [word for word in dict.fromkeys(_WORD.findall(data)) if not word.isascii()]
    words = [word for word in words if len(word) <= _MAX_WORD_BYTES][:_SAMPLE_WORDS]
    scores = {page: _score(b" ".join(words), page) for page in _LATIN_PAGES | _OTHER_PAGES}
    best = max(scores, key=scores.__getitem__)
    if scores[best] >= len(words) / 2:
        return best
    return _by_library(data) or (best if scores[best] >= 0 else None)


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
    usual_case = word.istitle() or word[1:] == word[1:].lower()
    if page in _LATIN_PAGES:
        return (usual_case or word.isupper()) and not _MISSPELT_LATIN.search(word)
    if everyday := _EVERYDAY_BYTES.get(page):
        letters = (char for char in word if char.isalpha())
        return all(char.encode(page)[0] in everyday for char in letters)
    return usual_case and not _MISSPELT_OTHER.search(word.lower())


def _by_library(data: bytes) -> str | None:
    from charset_normalizer import from_bytes  # slow to import

    match = from_bytes(data).best()
    return match.encoding if match else None
