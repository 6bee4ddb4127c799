import json

import pytest
from pypdf import PdfReader

from tutor.homework import run


def text_of(path):
    return "\n".join(page.extract_text() for page in PdfReader(path).pages)


def snapshot(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_folder_holds_sheets_that_give_nothing_away(regtutor, out, rows):
    assert regtutor("homework", "--versions", 2, "--seed", "s3cret", "--out", out).status == 0
    assert {path.as_posix() for path in snapshot(out)} == {
        *("students/all.pdf", "students/version-001.pdf", "students/version-002.pdf", "instructor/key.pdf"),
        *("instructor/answers.csv", "instructor/responses.csv", "instructor/assignment.json"),
    }
    stored = json.loads((out / "instructor/assignment.json").read_text(encoding="utf-8"))
    assert (stored["format"], stored["seed"]) == (1, "s3cret")
    sheet = text_of(out / "students/version-001.pdf") + str(PdfReader(out / "students/version-001.pdf").metadata)
    slope = rows("answers.csv")[0]["answer"].lstrip("-")
    assert slope in text_of(out / "instructor/key.pdf")
    for secret in ("s3cret", stored["versions"][0]["problems"][0]["id"].split(".")[-1], slope):
        assert secret not in sheet


def test_every_sheet_starts_on_a_fresh_leaf_across_batches(regtutor, out, monkeypatch):
    monkeypatch.setattr(run, "BATCH_SIZE", 2)
    regtutor("homework", "line-from-summary", "--versions", 3, "--out", out)
    pages = [page.extract_text() for page in PdfReader(out / "students/all.pdf").pages]
    assert [index for index, page in enumerate(pages) if "Page 1 of" in page] == [0, 2, 4]
    assert text_of(out / "instructor/key.pdf").count("Solutions: Version") == 3


def test_a_reprint_is_identical_and_a_change_is_refused(regtutor, out):
    regtutor("homework", "predict", "--versions", 2, "--out", out)
    before = snapshot(out)
    assert regtutor("homework", "predict", "--versions", 2, "--out", out).status == 0
    assert regtutor("homework", "--out", out).status == 0
    for change in (["predict", "--seed", "other"], ["predict:2"]):
        assert "--replace" in regtutor("homework", *change, "--out", out).err
    assert snapshot(out) == before


def test_replacing_keeps_the_old_key_and_other_problems_numbers(regtutor, out, rows):
    regtutor("homework", "predict", "--out", out)
    before, old = snapshot(out), rows("answers.csv")
    regtutor("homework", "line-from-summary", "predict", "--out", out, "--replace")
    assert snapshot(out / "replaced-1") == before
    assert [row["answer"] for row in rows("answers.csv") if row["problem"] == "2"] == [row["answer"] for row in old]


def test_fewer_versions_keep_the_key_and_filled_responses(regtutor, out, rows):
    regtutor("homework", "predict", "--versions", 2, "--out", out)
    old, responses = rows("answers.csv"), out / "instructor/responses.csv"
    responses.write_text("student,1a,1b\nVersion 1,,B\n")
    regtutor("homework", "predict", "--versions", 1, "--out", out)
    assert rows("answers.csv") == old
    assert responses.read_text().endswith(",B\n")


def test_an_interrupted_run_leaves_nothing_half_written(out):
    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run.make_homework(run.Order(out), interrupt)
    assert not out.exists()


@pytest.mark.parametrize("arguments", [["--versions", 10_001], ["--versions", 0], ["predict:x"], ["--format", "doc"]])
def test_bad_orders_are_refused_before_any_work(regtutor, out, arguments):
    assert regtutor("homework", *arguments, "--out", out).status == 2
    assert not out.exists()
