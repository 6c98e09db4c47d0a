import random
import subprocess
import sys

import pytest

from snapnet.errors import Problem
from tests.files.decks.lists import WORDS, as_text, groups, warning

ENGLISH = "cat dog house water heart summer boy forest school book bread apple window key night pal"
LISTS = [  # the encodings, then sixteen words in two halves
    (
        "windows-1252 mac-roman",
        "chat chien maison eau cœur été garçon forêt",
        "école livre pain pomme fenêtre clé nuit ami",
    ),
    (
        "windows-1252 mac-roman cp850",
        "Kätzchen Hund Häuser Wasser Herz Frühling Mädchen Bäume",
        "Schüler Bücher Brot Äpfel Tür Schlüssel Straße Freund",
    ),
    (
        "windows-1252 mac-roman",
        "gato perro casa agua corazón otoño niño árbol",
        "lección lápiz pan plátano balcón llave mañana compañero",
    ),
    (
        "windows-1250 iso-8859-2 cp852",
        "kot żółw dom woda serce jesień chłopiec gałąź",
        "szkoła książka chleb jabłko łóżko ręka dzień gość",
    ),
    (
        "windows-1250",
        "kočka pes dům řeka srdce léto žena les",
        "škola kniha chléb jablko dveře klíč večer přítel",
    ),
    (
        "windows-1254",
        "kedi köpek ev su kalp kış çocuk ağaç",
        "öğrenci kitap ekmek üzüm kapı anahtar ışık arkadaş",
    ),
    (
        "windows-1257",
        "katė šuo namas vanduo širdis žiema berniukas miškas",
        "mokykla knyga duona obuolys langas raktas naktis draugė",
    ),
    (
        "windows-1251 koi8-r cp866 mac-cyrillic",
        "кошка собака дом вода сердце лето мальчик лес",
        "школа книга хлеб яблоко окно ключ ночь друг",
    ),
    (
        "windows-1253",
        "γάτα σκύλος σπίτι νερό καρδιά καλοκαίρι αγόρι δάσος",
        "σχολείο βιβλίο ψωμί μήλο παράθυρο κλειδί νύχτα φίλος",
    ),
    ("windows-1255", "חתול כלב בית מים לב קיץ ילד יער", "כיתה ספר לחם תפוח חלון מפתח לילה חבר"),
    (
        "windows-1256",
        "قطة كلب بيت ماء قلب صيف ولد غابة",
        "مدرسة كتاب خبز تفاحة نافذة مفتاح ليل صديق",
    ),
    (
        "cp874",
        "แมว หมา บ้าน น้ำ หัวใจ ฤดูร้อน เด็ก ป่า",
        "โรงเรียน หนังสือ ขนมปัง แอปเปิล หน้าต่าง กุญแจ กลางคืน เพื่อน",
    ),
    (
        "cp932 euc_jis_2004",
        "ねこ いぬ 家 水 心 夏 男の子 森",
        "学校 本 パン りんご 窓 かぎ 夜 友だち",
    ),
    ("gb18030", "猫 狗 房子 水 心 夏天 男孩 森林", "学校 书 面包 苹果 窗户 钥匙 夜晚 朋友"),
    ("cp950", "貓 狗 房子 水 心 夏天 男孩 森林", "學校 書 麵包 蘋果 窗戶 鑰匙 夜晚 朋友"),
    ("cp949", "고양이 개 집 물 심장 여름 소년 숲", "학교 책 빵 사과 창문 열쇠 밤 친구"),
]
UNICODE = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize(
    ("encoding", "words"),
    [(each, " ".join(words)) for usual, *words in LISTS for each in [*usual.split(), *UNICODE]],
)
def test_a_list_is_read_in_its_own_encoding(read, encoding, words):
    rows = [list(pair) for pair in zip(words.split(), ENGLISH.split(), strict=True)]
    reading = read(as_text(rows, ";", "\r\n").encode(encoding))
    assert (groups(reading), reading.encoding) == (rows, encoding)
    assert bool(reading.warnings) == (encoding not in UNICODE)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("face", ["a", "é", "3×4", "猫", "BMé", "GIF89a", "<meta charset=koi8-r>"])
def test_utf8_is_never_a_guess(read, mark, face):
    rows = [[face, "x"], ["b", "y"], ["c", "z"]]
    reading = read(mark + as_text(rows), header=False)
    assert (groups(reading), reading.encoding, reading.warnings) == (rows, "utf-8", ())


def test_an_accent_far_down_the_file_counts(read):
    reading = read(b"\n" * 300_000 + as_text(WORDS).encode("cp1252"))
    assert "the encoding was guessed" in warning(reading, 300_001)


def test_a_guess_is_shown_on_the_first_row_that_it_affects(read):
    reading = read(as_text([["chat", "cat"], *WORDS]).encode("cp1252"))
    assert 'windows-1252, which gives "cœur,heart"' in warning(reading, 2)


def test_a_named_encoding_is_taken_without_a_warning(read):
    rows = [["mère", "mother"], ["père", "father"], ["frère", "brother"]]
    reading = read(as_text(rows).encode("cp850"), encoding="cp850")
    assert (groups(reading), reading.encoding, reading.warnings) == (rows, "cp850", ())


def test_the_row_that_a_named_encoding_cannot_read_is_given(read):
    with pytest.raises(Problem, match="Row 5 is not utf-8"):
        read(as_text(WORDS, line_end="\r").encode() + b"th\xe9,tea\r", encoding="utf-8")


def test_a_zero_byte_is_refused(read):
    with pytest.raises(Problem, match="Row 4 does not read as text"):
        read("chat,cat\nchien,dog\ncheval,horse\na\0,b\n")


def test_binary_data_is_refused(read):
    with pytest.raises(Problem, match='Save it as "CSV UTF-8"'):
        read(random.Random(1).randbytes(5_000))


@pytest.mark.parametrize("name", ["klingon", "hex", "idna"])
def test_an_unknown_encoding_is_refused(read, name):
    with pytest.raises(Problem, match="is not an encoding"):
        read(as_text(WORDS), encoding=name)


def test_a_built_in_deck_does_not_import_chardet():
    program = (
        "import sys, snapnet.files.decks as decks; decks.load_deck('french'); "
        "sys.exit('chardet' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("sign", "×÷²½")
def test_sums_give_no_words_to_go_by_so_the_guess_is_shown_and_can_be_overruled(read, sign):
    data = "".join(f"{n}{sign}3,{n + 100}\n" for n in range(2, 20)).encode("cp1252")
    assert "--encoding windows-1252" in warning(read(data), 1)
    assert groups(read(data, encoding="windows-1252"))[0][0] == f"2{sign}3"
