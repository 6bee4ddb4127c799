"""Cutting a batch's PDF into one set of pages per student, numbering them, and binding them again.

Typst could number the pages itself, but must then lay each one out three times.
"""

from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from itertools import pairwise
from pathlib import Path

from pikepdf import Dictionary, Name, Page, Pdf

_INSET, _BASELINE = 103, 36
"""Where the page number starts, in points from the right and the bottom edge."""


class Typeset:
    """A PDF in sections, which run from each top-level heading up to the next and are numbered on their own."""

    def __init__(self, pdf: bytes) -> None:
        self._pdf = Pdf.open(BytesIO(pdf))
        pages = list(self._pdf.pages)
        places = {page.obj.objgen: place for place, page in enumerate(pages)}
        starts, entry = [], self._pdf.Root.get("/Outlines", Dictionary()).get("/First")
        while entry is not None:
            starts.append(places[entry.Dest[0].objgen])
            entry = entry.get("/Next")
        self.sections = [pages[start:end] for start, end in pairwise([*starts, len(pages)])]
        times = self._pdf.make_indirect(Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name("/Times-Roman")))
        for section in self.sections:
            for number, page in enumerate(section, 1):
                page.add_resource(times, Name.Font, Name.Folio)
                place = f"{float(page.mediabox[2]) - _INSET:.1f} {_BASELINE}"
                page.contents_add(b"q\n", prepend=True)
                page.contents_add(
                    f"\nQ BT 0.33 g /Folio 8.5 Tf {place} Td (Page {number} of {len(section)}) Tj ET".encode()
                )


def bind(sections: Iterable[Sequence[Page]], path: Path, title: str, duplex: bool = False) -> None:
    """With `duplex`, each section starts on a fresh leaf."""
    with Pdf.new() as pdf:
        pdf.docinfo.Title = title
        for pages in sections:
            pdf.pages.extend(pages)
            if duplex and len(pages) % 2:
                pdf.add_blank_page(page_size=(float(pages[0].mediabox[2]), float(pages[0].mediabox[3])))
        pdf.save(path, deterministic_id=True, min_version="1.7")


def join(pieces: Sequence[Path], path: Path, title: str) -> None:
    def one_at_a_time() -> Iterator[list[Page]]:
        for piece in pieces:
            with Pdf.open(piece) as source:
                yield list(source.pages)

    bind(one_at_a_time(), path, title)
