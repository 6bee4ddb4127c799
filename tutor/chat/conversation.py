"""Decides what each line from the student is, and who answers it."""

import re
from itertools import count

from problem_bank.blocks import Blocks, Text
from problem_bank.catalogue import draw_problem, split_id
from problem_bank.kinds import KINDS
from problem_bank.marking.verdict import LONGEST_ANSWER
from tutor.chat import topics
from tutor.chat.commands import command_list, read_command
from tutor.chat.exercise import Exercise
from tutor.chat.helpdesk import Helpdesk
from tutor.chat.questions import Questions
from tutor.chat.reply import Reply, View
from tutor.chat.view import plots_in, view_of

WELCOME = Text("Welcome. Answer one part at a time. Ask me anything, or type hint or help.", "note")


class Conversation:
    def __init__(self, seed: int, start: str | None = None) -> None:
        """`start` is a kind or a problem's id; without one, the kinds come in turn."""
        self._seeds = count(seed)
        self._topic = split_id(start)[0].name if start else None
        self._menu_open = False
        self._questions = Questions()
        self._open(start or next(iter(KINDS)))

    def _open(self, name: str) -> Blocks:
        self.exercise = Exercise(draw_problem(name, next(self._seeds)))
        self._desk = Helpdesk(self.exercise, self._questions, self._seeds)
        return self.exercise.introduction()

    def warm_up(self) -> None:
        self._questions.answer("what is a residual", None)

    def opening(self) -> Reply:
        return Reply((WELCOME, *self.exercise.introduction()))

    def view(self) -> View:
        return view_of(self.exercise)

    def preview(self, text: str) -> str:
        return self._desk.preview(text)

    def respond(self, text: str) -> Reply:
        if len(text) > LONGEST_ANSWER:
            return Reply((Text(f"That is longer than {LONGEST_ANSWER} characters, so I haven't read it.", "near"),))
        text = text.strip()
        was_open, self._menu_open = self._menu_open, False
        offered, self._questions.offered = self._questions.offered, ()
        if offered and re.fullmatch("[123]", text):
            return Reply(self._desk.explain(self._questions.explain(offered[int(text[-1]) - 1], self.exercise)))
        if command := read_command(text):
            return self._obey(*command)
        if topics.exact_topic(text) or (was_open and text):
            return Reply(self._choose(text))
        if not text:
            return Reply(self._next() if self.exercise.finished else self.exercise.question())
        return Reply(self._desk.hear(text))

    def _obey(self, name: str, argument: str) -> Reply:
        if name in ("quit", "light", "dark"):
            return Reply(request=name)
        if name == "plot":
            plots = plots_in(self.exercise)
            return Reply(plots, "plot") if plots else Reply((Text("This problem has no plot.", "note"),))
        if name == "help":
            return Reply((Text("Type an answer, a question, or one of these words.", "heading"), command_list()))
        if name in ("next", "topics", "topic"):
            return Reply(self._next() if name == "next" else self._choose(argument) if argument else self._menu())
        return Reply(self._desk.obey(name, argument) or ())

    def _menu(self) -> Blocks:
        self._menu_open = True
        return topics.menu()

    def _choose(self, text: str) -> Blocks:
        if not (topic := topics.find_topic(text)):
            return Text("I don't know that topic.", "near"), *self._menu()
        self._topic = topic
        return self._next()

    def _next(self) -> Blocks:
        names = list(KINDS)
        return self._open(self._topic or names[(names.index(self.exercise.problem.kind) + 1) % len(names)])
