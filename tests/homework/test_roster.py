import pytest

from problem_bank.errors import InputError
from tutor.homework.roster import read_roster

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (482)
,,,,,Manual Posting
    Points Possible,,,,,10.00
"Lee, Ann",51,00123,alee,Stat 101,9
"Ray, Bo",52,00456,bray,Stat 101,7
"Student, Test",99,,0a1b2c3d,Stat 101,
"""
MOODLE = """"First name","Last name","ID number",Institution,Department,"Email address","Course total"
Ann,Lee,00123,,,ann@example.edu,-
Bo,Ray,,,,Bo@example.edu,-
"""


@pytest.fixture
def roster(tmp_path):
    def read(text):
        (tmp_path / "class.csv").write_text(text, encoding="utf-8")
        return read_roster(tmp_path / "class.csv")

    return read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (CANVAS, [("Lee, Ann", "00123"), ("Ray, Bo", "00456")]),
        (MOODLE, [("Ann Lee", "00123"), ("Bo Ray", "Bo@example.edu")]),
        (
            "Students\nStat 101, autumn\n\nSURNAME;FIRST_NAME;USERNAME\nLee;Ann;al\n;;\nRay;Bo;br\nTotal: 2",
            [("Ann Lee", "al"), ("Bo Ray", "br")],
        ),
        ("Name;Vorname;Matrikelnummer\nLee;Ann;1", [("Ann Lee", "1")]),
        ("Ann Lee\n\n王芳\nMartin King, Jr.", [("Ann Lee", ""), ("王芳", ""), ("Martin King, Jr.", "")]),
        ("Lee, Ann\nde la Cruz, Bo\nCher", [("Lee, Ann", ""), ("de la Cruz, Bo", ""), ("Cher", "")]),
        ("Name\nLee, Ann\nRay, Bo", [("Lee, Ann", ""), ("Ray, Bo", "")]),
        ("STAT 101 roster\n\nAnn Lee\nBo Ray", [("Ann Lee", ""), ("Bo Ray", "")]),
        ("007,Ann Lee\n012,Bo Ray", [("Ann Lee", "007"), ("Bo Ray", "012")]),
        ("1,Ann Lee\n2,Bo Ray", [("Ann Lee", ""), ("Bo Ray", "")]),
        ("Ann Lee,al@example.edu", [("Ann Lee", "al@example.edu")]),
        ("id\n007\n012", [("007", "007"), ("012", "012")]),
        ("name,id,section\nAnn Lee,1,A\nAnn Lee,1,B", [("Ann Lee", "1")]),
    ],
)
def test_rosters_as_they_are_exported(roster, text, expected):
    assert [(student.name, student.id) for student in roster(text)] == expected


def test_a_key_ignores_spelling_format_order_and_classmates(roster):
    texts = [
        "José Lee",
        "Bo Ray\nJOSE\u0301   LEE",
        "Lee, José",
        "last,first\nLee,José",
        "name,id\nJosé Lee,1\nJosé Lee,",
    ]
    assert {roster(text)[-1].key for text in texts} == {"josé lee"}
    assert roster(CANVAS)[0].key == roster(MOODLE)[0].key == roster("id,name\n123,Ann Smith")[0].key == "123"


def test_namesakes_get_their_own_labels_and_keys(roster):
    students = roster("name,id\nAnn Lee,01\nAnn Lee,02\nBo Ray,\nBo Ray,\nBo Ray (2),")
    assert [student.label for student in students] == [
        "Ann Lee (01)",
        "Ann Lee (02)",
        "Bo Ray",
        "Bo Ray (2)",
        "Bo Ray (2) (2)",
    ]
    assert len({student.key for student in students}) == 5


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,id\nAnn Lee,7\nBo Ray,7", "rows 2 and 3: Ann Lee and Bo Ray both have the id 7"),
        ("name,id\nAnn Lee,1.23E+11", "row 2.*rounded the id"),
        ("name,id\nLee, Ann,7\nBo Ray,8", "row 2, has more cells"),
        ("Wer,ID\nAnn Lee,7", "Head it 'name'"),
        ("name,id", "lists no students"),
        ("Wer,Zahl\nAnn Lee,101\nBo Ray,102", "Add a first row of headings"),
        ("Ann Lee,Art\nBo Ray,Law\nCy Fox,Art", "may not be part of the name"),
        pytest.param("Ann Lee\n" * 10_001, "over 10,000 students", id="too many"),
    ],
)
def test_doubtful_rosters_are_refused(roster, text, message):
    with pytest.raises(InputError, match=message):
        roster(text)
