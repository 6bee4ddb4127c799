"""Takes the README's screenshot of the real app: `uv run python docs/screenshots.py`."""

import asyncio
from pathlib import Path
from tempfile import mkdtemp
from time import time

from tutor.chat.conversation import Conversation
from tutor.progress.learner import Learner
from tutor.progress.log import Log
from tutor.tui.app import TutorApp


async def take() -> None:
    app = TutorApp(
        lambda: Conversation(Learner(Log(Path(mkdtemp()) / "log"), time), 1, "line-from-summary.lecture-summary.1")
    )
    async with app.run_test(size=(104, 26)) as pilot:
        while app.conversation is None:
            await pilot.pause(0.05)
        for line in ("1.06", "hint", "hint", ".85*4/5"):
            await pilot.press(*line, "enter")
        await pilot.press(*"74 - .68*90")
        await pilot.pause(0.3)
        (Path(__file__).parent / "tutor.svg").write_text(app.export_screenshot(), encoding="utf-8")


asyncio.run(take())
