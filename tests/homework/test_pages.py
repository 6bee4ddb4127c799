import re

from pypdf import PdfReader

from problem_bank.kinds import KINDS


def test_every_kind_prints_with_each_problem_on_one_page(regtutor, tmp_path):
    kinds = [kind for kind in KINDS if kind != "case-study"] + ["case-study"]
    assert regtutor("homework", *kinds, "--seed", "pages", "--out", tmp_path).status == 0
    pages = [page.extract_text() for page in PdfReader(tmp_path / "students/version-001.pdf").pages]
    last = next(index for index, page in enumerate(pages) if re.search(rf"^{len(kinds)}\. ", page, re.MULTILINE))
    assert all(re.match(r"\d+\. ", page) for page in pages[1 : last + 1])
