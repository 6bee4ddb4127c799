"""Everything that can be said about one open problem: answers, questions and calls for help."""

import re
from collections.abc import Callable, Iterator
from itertools import cycle

from problem_bank.blocks import Blocks, Text
from problem_bank.marking.verdict import Mark, Verdict
from problem_bank.problem import Choice, Sentence
from problem_bank.rounding import brief
from tutor.chat import aids
from tutor.chat.commands import nearest_command
from tutor.chat.exercise import Exercise
from tutor.chat.intent import guess_in, is_question
from tutor.chat.questions import Questions

_ARITHMETIC_QUESTION = re.compile(r"(?:what'?s|what is|how much is) (.*[-+*/^(].*?)\??")
_NUDGES = (
    "Nothing is lost. Type hint if you'd like a nudge.",
    "You can ask me about any word or symbol, or type stuck.",
    "Type help for everything that I understand, or skip to go on.",
)


class Helpdesk:
    def __init__(self, exercise: Exercise, questions: Questions, seeds: Iterator[int]) -> None:
        self.exercise, self._questions, self._seeds = exercise, questions, seeds
        self._nudges = cycle(_NUDGES)
        self._last_unread = ""

    def obey(self, name: str, argument: str) -> Blocks | None:
        """None for a command that isn't about the problem."""
        exercise = self.exercise
        done = exercise.problem.parts[: exercise.index]
        chosen = tuple(part for part in done if exercise.problem.letter(part) == argument.strip("()"))
        if name == "steps" and (chosen or exercise.finished):
            return self._then_back(exercise.review(chosen or done)[1:])
        if name == "steps" and argument and argument.strip("()") != exercise.problem.letter(exercise.part):
            return self._then_back((Text("We haven't come to that part.", "note"),))
        moves: dict[str, Callable[[], Blocks]] = {
            "hint": exercise.hint,
            "stuck": exercise.stuck,
            "choices": exercise.choices,
            "steps": exercise.show,
            "skip": exercise.skip,
        }
        if name in moves:
            return exercise.question(again=True) if exercise.finished else moves[name]()
        if name == "example":
            blocks = aids.example(exercise, next(self._seeds))
            return (
                (*blocks, Text(""), Text("Back to yours.", "note"), *exercise.note_example())
                if not exercise.finished
                else self._then_back(blocks)
            )
        others: dict[str, Callable[[], Blocks]] = {
            "problem": exercise.introduction,
            "thanks": lambda: exercise.question(again=True),
            "formulas": lambda: self._then_back(aids.formula_sheet()),
            "table": lambda: aids.critical_values(exercise.problem),
            "calc": lambda: aids.calculation(argument, exercise),
        }
        return others[name]() if name in others else None

    def preview(self, text: str) -> str:
        exercise = self.exercise
        if exercise.finished or (isinstance(exercise.open, Choice | Sentence) and not text.startswith(("calc", "="))):
            return ""
        is_pair = exercise.marker.problem.type_of(exercise.open) in ("interval", "line") and re.search(
            r"^[\d. ]+-[\d. ]+$", text
        )
        value = None if is_pair else exercise.marker.preview(exercise.open, text)
        return "" if value is None else f"= {brief(value, 6)}"

    def hear(self, text: str) -> Blocks:
        """A line that is not a command."""
        exercise = self.exercise
        if exercise.finished:
            return self.explain(self._questions.answer(text, exercise))
        guess = guess_in(text)
        if guess and self._reads_as_an_answer(guess):
            text = guess
        elif not self._is_an_option(text) and is_question(text, isinstance(exercise.open, Sentence)):
            sum_asked = _ARITHMETIC_QUESTION.fullmatch(text.lower())
            if (
                sum_asked
                and not re.search(r"[a-z]{2,} [a-z]{2,}", sum_asked[1])
                and re.search(r"\d.*\d", sum_asked[1])
                and exercise.marker.preview(exercise.open, sum_asked[1]) is not None
            ):
                return aids.calculation(sum_asked[1], exercise)
            return self.explain(self._questions.answer(text, exercise))
        mark = exercise.mark(text)
        is_off_the_point = (
            isinstance(exercise.open, Sentence)
            and not re.match(r"(?:it|they|the|there|as|for|when|y|x)\b", text.lower())
            and not exercise.current.draft
            and not re.search(r"\d", text)
            and len(text.split()) < 7
        )
        if (mark.verdict == Verdict.UNREADABLE or is_off_the_point) and (reply := self._not_an_answer(text, mark)):
            return reply
        return exercise.answer(text, mark)

    def explain(self, blocks: Blocks) -> Blocks:
        if self._questions.offered:
            return *blocks, Text("Type 1, 2 or 3 for one of them, or ask in other words.", "note")
        return self._then_back(blocks)

    def _then_back(self, blocks: Blocks) -> Blocks:
        return *blocks, Text(""), *self.exercise.question(again=True)

    def _is_an_option(self, text: str) -> bool:
        part = self.exercise.open
        return isinstance(part, Choice) and any(option.text.lower() == text.lower() for option in part.options)

    def _reads_as_an_answer(self, guess: str) -> bool:
        """ "Is it 0.68?" is an answer; "is it bad if r is 0.3?" is not."""
        part = self.exercise.open
        if isinstance(part, Sentence):
            return bool(re.search(r"\d", guess)) and len(guess.split()) > 6
        if isinstance(part, Choice):
            return self.exercise.marker.mark(part, guess).verdict != Verdict.UNREADABLE
        return bool(re.match(r"(?:\w+ ?= ?)?[-−(\[$.\d]", guess)) and len(re.findall(r"[a-z]{3,}", guess)) <= 2

    def _not_an_answer(self, text: str, mark: Mark) -> Blocks:
        if meant := nearest_command(text):
            return (Text(f"Did you mean {meant}? Type that, or your answer.", "near"),)
        if (
            re.search("[a-z]{3}|^[a-z]\\W*\\d?\\?$", text.lower())
            and not re.search(r"\d\.\d|\d\d", text)
            and (blocks := self._questions.answer(text, self.exercise, only_if_sure=True))
        ):
            return self._then_back(blocks)
        was_just_said, self._last_unread = self._last_unread == mark.message, mark.message
        if was_just_said and mark.verdict == Verdict.UNREADABLE:
            return Text(f"? Not marked. {next(self._nudges)}", "near"), *self.exercise.question(again=True)
        return ()
