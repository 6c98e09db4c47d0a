"""Large letters, built from block characters."""

import unicodedata
from functools import lru_cache

# Each glyph is seven rows of dots, from the top.
_GLYPHS = {
    "0": ".###. #...# #...# #...# #...# #...# .###.",
    "1": ".#. ##. .#. .#. .#. .#. ###",
    "2": ".###. #...# ....# ...#. ..#.. .#... #####",
    "3": ".###. #...# ....# ..##. ....# #...# .###.",
    "4": "...#. ..##. .#.#. #..#. ##### ...#. ...#.",
    "5": "##### #.... ####. ....# ....# #...# .###.",
    "6": ".###. #.... #.... ####. #...# #...# .###.",
    "7": "##### ....# ...#. ..#.. ..#.. ..#.. ..#..",
    "8": ".###. #...# #...# .###. #...# #...# .###.",
    "9": ".###. #...# #...# .#### ....# ....# .###.",
    "A": ".###. #...# #...# ##### #...# #...# #...#",
    "B": "####. #...# #...# ####. #...# #...# ####.",
    "C": ".###. #...# #.... #.... #.... #...# .###.",
    "D": "####. #...# #...# #...# #...# #...# ####.",
    "E": "#### #... #... ###. #... #... ####",
    "F": "#### #... #... ###. #... #... #...",
    "G": ".###. #...# #.... #.### #...# #...# .###.",
    "H": "#...# #...# #...# ##### #...# #...# #...#",
    "I": "### .#. .#. .#. .#. .#. ###",
    "J": "..### ...#. ...#. ...#. ...#. #..#. .##..",
    "K": "#...# #..#. #.#.. ##... #.#.. #..#. #...#",
    "L": "#... #... #... #... #... #... ####",
    "M": "#...# ##.## #.#.# #.#.# #...# #...# #...#",
    "N": "#...# ##..# ##..# #.#.# #..## #..## #...#",
    "O": ".###. #...# #...# #...# #...# #...# .###.",
    "P": "####. #...# #...# ####. #.... #.... #....",
    "Q": ".###. #...# #...# #...# #.#.# #..#. .##.#",
    "R": "####. #...# #...# ####. #.#.. #..#. #...#",
    "S": ".#### #.... #.... .###. ....# ....# ####.",
    "T": "##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#..",
    "U": "#...# #...# #...# #...# #...# #...# .###.",
    "V": "#...# #...# #...# #...# .#.#. .#.#. ..#..",
    "W": "#...# #...# #...# #.#.# #.#.# ##.## #...#",
    "X": "#...# #...# .#.#. ..#.. .#.#. #...# #...#",
    "Y": "#...# #...# .#.#. ..#.. ..#.. ..#.. ..#..",
    "Z": "##### ....# ...#. ..#.. .#... #.... #####",
    "Œ": ".###### #..#... #..#... #..###. #..#... #..#... .######",
    " ": ".. .. .. .. .. .. ..",
    ".": ". . . . . . #",
    ":": ". . # . . # .",
    "!": "# # # # # . #",
    "-": "... ... ... ### ... ... ...",
    "+": "... ... .#. ### .#. ... ...",
    "=": "... ... ### ... ### ... ...",
    "×": "... ... #.# .#. #.# ... ...",
    "/": "..# ..# .#. .#. .#. #.. #..",
    "%": "##..# ##..# ...#. ..#.. .#... #..## #..##",
    "♣": "...###... ...###... ###.#.### ######### ###.#.### ....#.... ...###...",
    "♦": "...#... ..###.. .#####. ####### .#####. ..###.. ...#...",
    "♥": ".##.##. ####### ####### ####### .#####. ..###.. ...#...",
    "♠": "...#... ..###.. .#####. ####### ####### ...#... ..###..",
}
# A command is typed as it is read, so this one alone is not set in capitals.
_COMMAND = "snapnet join"
_GLYPHS |= {
    "a": "..... .###. ....# .#### #...# .#### .....",
    "e": "..... .###. #...# ##### #.... .###. .....",
    "i": ".#. ... ##. .#. .#. ### ...",
    "j": "..# ... .## ..# ..# ..# ##.",
    "n": "..... ####. #...# #...# #...# #...# .....",
    "o": "..... .###. #...# #...# #...# .###. .....",
    "p": "..... ####. #...# #...# ####. #.... #....",
    "s": "..... .#### #.... .###. ....# ####. .....",
    "t": ".#.. #### .#.. .#.. .#.. ..## ....",
}
# An accent is three more rows above its letter, the lowest of them empty.
_ACCENTS = {
    "": "... ... ...",
    "\N{COMBINING ACUTE ACCENT}": "..# .#. ...",
    "\N{COMBINING GRAVE ACCENT}": "#.. .#. ...",
    "\N{COMBINING CIRCUMFLEX ACCENT}": ".#. #.# ...",
    "\N{COMBINING DIAERESIS}": "... #.# ...",
}
_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}  # a cell holds two dots, one above the other


@lru_cache(maxsize=256)
def big(text: str, scale: int) -> tuple[str, ...]:
    """Lines of equal width, in capitals. Each dot is `scale` columns wide."""
    dots = [row for row in _dots(text) for _ in range(scale)]
    dots.append("." * len(dots[0]))
    return tuple(
        "".join(_BLOCKS[upper + lower] * scale for upper, lower in zip(*pair, strict=True))
        for pair in zip(dots[::2], dots[1::2], strict=False)
    )


def largest_scale(text: str, columns: int, rows: int, *, ascii: bool = False) -> int:
    """The largest at which `text` fits, or 0 if it cannot be set large at all."""
    if not (dots := _dots(text)):
        return 0
    scale = max(min(columns // len(dots[0]), 2 * rows // len(dots)), 0)
    return scale - scale % 2 if ascii else scale  # ASCII has no half blocks


@lru_cache(maxsize=256)
def _dots(text: str) -> list[str]:
    """Nothing, if some character has no glyph."""
    text = text if text == _COMMAND else text.upper()
    letters = [unicodedata.normalize("NFD", char) for char in text]
    if not all(letter[0] in _GLYPHS and letter[1:] in _ACCENTS for letter in letters):
        return []
    has_accents = any(letter[1:] for letter in letters)
    glyphs = []
    for letter in letters:
        glyph = _GLYPHS[letter[0]].split()
        accent = _ACCENTS[letter[1:]].split() if has_accents else []
        glyphs.append([row.center(len(glyph[0]), ".")[: len(glyph[0])] for row in accent] + glyph)
    return [".".join(row) for row in zip(*glyphs, strict=True)]
