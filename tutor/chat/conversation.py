"""Decides what each line from the student is, and who answers it."""

from collections.abc import Callable
from itertools import count

from problem_bank.blocks import Blocks, Text
from problem_bank.catalogue import draw_problem, split_id
from problem_bank.kinds import KINDS
from problem_bank.marking.verdict import LONGEST_ANSWER, Verdict
from problem_bank.t_table import t_table, table_for
from tutor.chat import topics
from tutor.chat.commands import command_list, nearest_command, read_command
from tutor.chat.exercise import Exercise
from tutor.chat.reply import Reply, View
from tutor.chat.view import plots_in, view_of

WELCOME = Text("Welcome. Answer one part at a time; type hint when stuck, or help for more.", "note")


class Conversation:
    def __init__(self, seed: int, start: str | None = None) -> None:
        """`start` is a kind or a problem's id; without one, the kinds come in turn."""
        self._seeds = count(seed)
        self._topic = split_id(start)[0].name if start else None
        self._menu_open = False
        self.exercise = Exercise(draw_problem(start or next(iter(KINDS)), next(self._seeds)))

    def opening(self) -> Reply:
        return Reply((WELCOME, *self.exercise.introduction()))

    def view(self) -> View:
        return view_of(self.exercise)

    def respond(self, text: str) -> Reply:
        if len(text) > LONGEST_ANSWER:
            return Reply((Text(f"That is longer than {LONGEST_ANSWER} characters, so I haven't read it.", "near"),))
        text = text.strip()
        was_open, self._menu_open = self._menu_open, False
        if command := read_command(text):
            return self._obey(*command)
        if topics.exact_topic(text) or (was_open and text):
            return Reply(self._choose(text))
        if self.exercise.finished:
            return Reply(self.exercise.question() if text else self._next())
        if not text:
            return Reply(self.exercise.question())
        mark, blocks = self.exercise.answer(text)
        if mark.verdict == Verdict.UNREADABLE and (meant := nearest_command(text)):
            return Reply((Text(f"Did you mean {meant}? Type that, or your answer.", "near"),))
        return Reply(blocks)

    def _obey(self, name: str, argument: str) -> Reply:
        exercise = self.exercise
        if name in ("quit", "light", "dark"):
            return Reply(request=name)
        if name == "plot":
            plots = plots_in(exercise)
            return Reply(plots, "plot") if plots else Reply((Text("This problem has no plot.", "note"),))
        actions: dict[str, Callable[[], Blocks]] = {
            "hint": exercise.question if exercise.finished else exercise.hint,
            "skip": self._next if exercise.finished else exercise.skip,
            "steps": lambda: self._steps(argument.strip("()")),
            "next": self._next,
            "topics": self._menu,
            "topic": lambda: self._choose(argument),
            "problem": exercise.introduction,
            "table": lambda: (
                Text("t* for each level", "note"),
                table_for([exercise.problem]) or t_table((5, 10, 20, 30, 60)),
            ),
            "help": lambda: (Text("Type an answer, or one of these words.", "heading"), command_list()),
        }
        return Reply(actions[name]())

    def _steps(self, letter: str) -> Blocks:
        exercise = self.exercise
        done = exercise.problem.parts[: exercise.index]
        chosen = tuple(part for part in done if exercise.problem.letter(part) == letter)
        return exercise.review(chosen or done) if chosen or exercise.finished else exercise.show()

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
        following = names[(names.index(self.exercise.problem.kind) + 1) % len(names)]
        self.exercise = Exercise(draw_problem(self._topic or following, next(self._seeds)))
        return self.exercise.introduction()
