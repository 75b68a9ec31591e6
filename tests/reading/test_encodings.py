"""Text files as Notepad and its like save them around the world."""

import pytest

from documents.files import decode
from tests.reading.samples import PLAIN

RESUMES = {
    "cp1250": """Małgorzata Wiśniewska
Łódź | m.wisniewska@example.com | +48 600 100 200
Doświadczenie zawodowe
Starsza księgowa, Przedsiębiorstwo Usługowe Żuraw, 2019 – 2024
- Prowadziłam pełną księgowość sześciu spółek i zamykałam miesiąc w pięć dni.
Wykształcenie
Uniwersytet Łódzki, finanse i rachunkowość, 2015
""",
    "cp1251": """Ольга Смирнова
Казань | smirnova@example.com | +7 900 100 20 30
Опыт работы
Старший бухгалтер, ООО «Волга», 2019 – 2024
- Вела учёт шести компаний и закрывала месяц за пять дней.
""",
    "cp1252": """Françoise Côté
Montréal | f.cote@example.com | 514 555 0100
Expérience professionnelle
Infirmière, Hôpital du Sacré-Cœur, 2019 – 2024
- Encadré l’équipe de nuit et réduit les délais d’admission de 20 %.
""",
    "cp1253": """Ελένη Παπαδοπούλου
Αθήνα | eleni@example.com | +30 210 100 2000
Επαγγελματική εμπειρία
Λογίστρια, Αιγαίο ΑΕ, 2019 – 2024
- Τήρηση βιβλίων έξι εταιρειών και κλείσιμο του μήνα σε πέντε ημέρες.
""",
    "cp1254": """Ayşe Yılmaz
İstanbul | ayse@example.com | +90 532 100 20 30
İş Deneyimi
Kıdemli Muhasebeci, Doğan Lojistik A.Ş., 2019 – 2024
- Altı şirketin hesaplarını tuttum ve ay sonu kapanışını beş güne indirdim.
Eğitim
Boğaziçi Üniversitesi, İşletme, 2015
""",
    "cp1255": """נועה כהן
חיפה | noa@example.com | 050-100-2000
ניסיון תעסוקתי
מנהלת חשבונות, כרמל הובלות, 2019 – 2024
- ניהלתי את הספרים של שש חברות וסגרתי את החודש בחמישה ימים.
""",
    "cp1256": """ليلى حسن
القاهرة | layla@example.com | +20 100 100 2000
الخبرة العملية
محاسبة أولى، شركة النيل للنقل، 2019 – 2024
- أدرت حسابات ست شركات وأغلقت الشهر في خمسة أيام.
""",
    "cp1257": """Rūta Kazlauskienė
Šiauliai | ruta@example.com | +370 600 10020
Darbo patirtis
Vyresnioji buhalterė, UAB Ąžuolas, 2019 – 2024
- Tvarkiau šešių įmonių apskaitą ir mėnesį uždarydavau per penkias dienas.
""",
    "cp932": """山田 花子
東京都 | hanako@example.com | 090-1000-2000
職務経歴
経理主任、株式会社さくら運輸、2019年 - 2024年
- 六社の経理を担当し、月次決算を五日に短縮しました。
""",
    "cp949": """김민지
서울 | minji@example.com | 010-1000-2000
경력 사항
회계 담당, 한강물류 주식회사, 2019 - 2024
- 여섯 개 회사의 회계를 담당하고 월 마감을 5일로 줄였습니다.
""",
    "cp950": """陳怡君
台北市 | yijun@example.com | 0912-100-200
工作經歷
資深會計，長江運輸股份有限公司，2019 - 2024
- 負責六家公司的帳務，並將每月結帳時間縮短為五天。
""",
    "gbk": """王丽
上海市 | wangli@example.com | 138-1000-2000
工作经历
高级会计，长江运输有限公司，2019 - 2024
- 负责六家公司的账务，并将每月结账时间缩短为五天。
""",
}
NAMES = [
    ("cp1250", "Małgorzata Wiśniewska"),
    ("cp1250", "Jiří Dvořák"),
    ("cp1251", "Ольга Смирнова"),
    ("cp1252", "José Muñoz"),
    ("cp1252", "Zoë Müller"),
    ("cp1252", "Niccolò Forlì"),
    ("cp1252", "João Conceição"),
    ("cp1253", "Ελένη Παπαδοπούλου"),
    ("cp1254", "Ayşe Yılmaz"),
    ("cp932", "佐藤 健太郎 さとう けんたろう"),
    ("cp949", "김민지"),
    ("gbk", "欧阳小明 上海市"),
]
ENGLISH = PLAIN.encode("ascii", "ignore").decode()


@pytest.mark.parametrize("code_page", RESUMES)
def test_a_resume_reads_the_same_in_its_code_page_and_in_unicode(code_page):
    text = RESUMES[code_page]
    for encoding in (code_page, "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
        assert decode(text.encode(encoding), "cv.txt") == text, encoding


@pytest.mark.parametrize(("code_page", "name"), NAMES)
def test_a_name_keeps_its_letters_above_an_english_resume(code_page, name):
    assert decode(f"{name}\n{ENGLISH}".encode(code_page), "cv.txt") == f"{name}\n{ENGLISH}"


def test_a_pound_sign_is_not_taken_for_a_polish_letter():
    text = f"{ENGLISH}- Cut food waste by £4,000 a year.\n"
    assert decode(text.encode("cp1252"), "cv.txt") == text


@pytest.mark.parametrize("padding", ["\0" * 200, "\x1a"])
def test_padding_at_the_end_is_dropped(padding):
    assert decode(f"{ENGLISH}{padding}".encode(), "cv.txt") == ENGLISH


@pytest.mark.parametrize("declared", ["koi8-r", "no-such-encoding"])
def test_a_server_may_name_a_rare_encoding_or_a_wrong_one(declared):
    text = RESUMES["cp1251"].translate(str.maketrans("«»–", '""-'))
    assert decode(text.encode("koi8-r"), "job", declared) == text
