"""Cutting a batch's PDF into one set of pages per student, numbering them, and binding them again.

Typst could number the pages itself, but must then lay each one out three times.
"""

from collections.abc import Iterable, Sequence
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, StreamObject

_TIMES = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Times-Roman"}
_INSET, _BASELINE = 103, 36
"""Where the page number starts, in points from the right and the bottom edge."""


def sections(pdf: bytes) -> list[list[PageObject]]:
    """The pages from each top-level heading up to the next."""
    reader = PdfReader(BytesIO(pdf))
    starts = [reader.get_destination_page_number(entry) or 0 for entry in reader.outline if not isinstance(entry, list)]
    return [list(reader.pages[start:end]) for start, end in pairwise([*starts, len(reader.pages)])]


def _stream(writer: PdfWriter, content: str) -> Any:
    stream = StreamObject()
    stream.set_data(content.encode())
    return writer._add_object(stream)


def bind(sets: Iterable[Sequence[PageObject]], path: Path, title: str, duplex: bool = False) -> None:
    """Each set is numbered on its own, and with `duplex` starts on a fresh leaf."""
    writer = PdfWriter()
    writer.metadata = {"/Title": title}
    times = DictionaryObject({NameObject(key): NameObject(value) for key, value in _TIMES.items()})
    for pages in sets:
        for number, source in enumerate(pages, 1):
            page: Any = writer.add_page(source)
            page["/Resources"].setdefault(NameObject("/Font"), DictionaryObject())
            page["/Resources"]["/Font"][NameObject("/Folio")] = times
            place = f"{page.mediabox.width - _INSET:.1f} {_BASELINE}"
            folio = f"Q BT 0.33 g /Folio 8.5 Tf {place} Td (Page {number} of {len(pages)}) Tj ET"
            page[NameObject("/Contents")] = ArrayObject(
                [_stream(writer, "q\n"), page.raw_get("/Contents"), _stream(writer, f"\n{folio}")]
            )
        if duplex and len(pages) % 2:
            writer.add_blank_page()
    writer.write(path)


def join(pieces: Sequence[Path], path: Path, title: str) -> None:
    writer = PdfWriter()
    writer.metadata = {"/Title": title}
    for piece in pieces:
        reader = PdfReader(piece)
        for page in reader.pages:
            writer.add_page(page)
        writer.reset_translation(reader)  # Lets go of the reader, which keeps memory flat.
    writer.write(path)
