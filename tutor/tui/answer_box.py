"""The line that the student types in."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.widgets import Input

LONGEST_PASTE = 4000


class AnswerBox(Input):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("up", "recall(-1)"), Binding("down", "recall(1)")]

    def __init__(self) -> None:
        super().__init__(id="answer", compact=True, select_on_focus=False)
        self.cursor_blink = False
        self._history: list[str] = []
        self._position = 0

    def remember(self, text: str) -> None:
        if text and self._history[-1:] != [text]:
            self._history.append(text)
        self._position = len(self._history)

    async def action_submit(self) -> None:
        """Clears at once, so that keys typed before the reply arrives start a new line."""
        text, self.value = self.value, ""
        self.post_message(self.Submitted(self, text))

    def action_recall(self, step: int) -> None:
        self._position = max(0, min(len(self._history), self._position + step))
        self.value = (*self._history, "")[self._position]
        self.cursor_position = len(self.value)

    def _on_paste(self, event: events.Paste) -> None:
        """Textual would keep only the first line, and silently lose the rest."""
        event.prevent_default()
        event.stop()
        self.insert_text_at_cursor(" ".join(event.text[:LONGEST_PASTE].split()))
