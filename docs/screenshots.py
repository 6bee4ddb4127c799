"""Takes the README's pictures: `uv run python docs/screenshots.py`. Needs Chromium, Poppler and ImageMagick."""

import asyncio
import subprocess
from pathlib import Path
from tempfile import mkdtemp
from time import time

from tutor.chat.conversation import Conversation
from tutor.progress.learner import Learner
from tutor.progress.log import Log
from tutor.tui.app import TutorApp

DOCS, SCRATCH = Path(__file__).resolve().parent, Path(mkdtemp())


def run(command: str, *paths: object) -> None:
    subprocess.run([*command.split(), *map(str, paths)], check=True, capture_output=True, cwd=SCRATCH)


async def tutor() -> None:
    app = TutorApp(lambda: Conversation(Learner(Log(SCRATCH / "log"), time), 1, "line-from-summary.lecture-summary.1"))
    async with app.run_test(size=(104, 26)) as pilot:
        while app.conversation is None:
            await pilot.pause(0.05)
        for line in ("1.06", "hint", "hint", ".85*4/5"):
            await pilot.press(*line, "enter")
        await pilot.press(*"74 - .68*90")
        await pilot.pause(0.3)
        (SCRATCH / "tutor.svg").write_text(app.export_screenshot(), encoding="utf-8")
    run("chromium --headless --no-sandbox --window-size=1290,900 --screenshot=tutor.png tutor.svg")
    run("convert tutor.png -trim +dither -colors 128", DOCS / "tutor.png")


def pages() -> None:
    run("regtutor homework line-from-summary predict --seed readme --out set")
    run("pdftoppm -png -r 80 -singlefile set/students/all.pdf sheet")
    run("pdftoppm -png -r 80 -singlefile -f 2 set/instructor/key.pdf key")
    run("montage sheet.png key.png -border 1 -geometry +6+6 +dither -colors 64", DOCS / "pages.png")


asyncio.run(tutor())
pages()
