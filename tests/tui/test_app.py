import asyncio
import threading

import pytest

from tutor.render.cells import plain_text
from tutor.tui.app import TutorApp

LECTURE = "line-from-summary.lecture-summary.1"


def play(script, begin, size=(80, 24)):
    async def run():
        app = TutorApp(begin)
        async with app.run_test(size=size) as pilot:
            await script(app, pilot)

    asyncio.run(run())


async def loaded(app, pilot):
    while app.conversation is None:
        await pilot.pause(0.02)
    await pilot.pause()


def text_of(app, page):
    return plain_text(app.chat.query_one(page).lines)


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (40, 12)])
def test_an_answer_is_marked_with_the_givens_in_view(tutor, size):
    async def script(app, pilot):
        await loaded(app, pilot)
        await pilot.press(*".68", "enter")
        assert "✓ Correct" in text_of(app, "#transcript")
        assert "r = 0.85" in text_of(app, "#pinned")
        assert app.chat.query_one("#side").display == (size[0] >= 100)

    play(script, lambda: tutor(LECTURE), size)


def test_keys_recall_markup_and_resizing(tutor):
    async def script(app, pilot):
        await loaded(app, pilot)
        await pilot.press(*"[b]", "enter", "f2", "up")
        assert app.chat.answer_box.value == "[b]"
        await pilot.resize_terminal(50, 20)
        await pilot.pause()
        transcript = text_of(app, "#transcript")
        assert "› [b]" in transcript and "Hint 1" in transcript
        assert max(map(len, transcript.splitlines())) <= 50

    play(script, lambda: tutor(LECTURE))


def test_typing_while_it_loads_is_kept(tutor):
    typed = threading.Event()

    def begin():
        typed.wait(10)
        return tutor(LECTURE)

    async def script(app, pilot):
        await pilot.press(*".68", "enter", "1")
        typed.set()
        await loaded(app, pilot)
        assert "✓ Correct" in text_of(app, "#transcript")
        assert app.chat.answer_box.value == "1"

    play(script, begin)


def test_a_lab_takes_the_arrow_keys_and_survives_resizing(tutor):
    async def script(app, pilot):
        await loaded(app, pilot)
        await pilot.press(*"lab 2", "enter", "left")
        await pilot.resize_terminal(40, 12)
        await pilot.resize_terminal(120, 40)
        await pilot.pause()
        lines = app.screen.query_one("#bench").lines
        assert "x* = 75" in plain_text(lines) and 24 < len(lines) <= 38
        await pilot.press("escape", *".68", "enter")
        assert "✓ Correct" in text_of(app, "#transcript")

    play(script, lambda: tutor(LECTURE))
