"""Collecting a student's own problem, so that they can be tutored through it."""

import re

from problem_bank.blocks import Blocks, Facts, Listing, Text
from problem_bank.engine.derive import Derivation
from problem_bank.engine.quantity import Givens
from problem_bank.errors import InputError
from problem_bank.own.consistency import consistent_givens
from problem_bank.own.names import names_in
from problem_bank.own.output import LONGEST_OUTPUT, has_coefficient_table, is_unfinished, read_output
from problem_bank.own.problem import own_problem
from problem_bank.own.statement import Stated, read_prose
from problem_bank.own.working import findable, next_givens, to_find
from problem_bank.phrases import facts, listed
from problem_bank.problem import Problem
from problem_bank.stories.story import NAMELESS, capitalised
from tutor.chat.activity import Activity
from tutor.chat.intent import is_question
from tutor.chat.reply import View

_ASKS = re.compile(r"\b(?:find|what|compute|calculate|predict|give|determine|construct)\b.*", re.IGNORECASE | re.DOTALL)
_ORDER = Text("I took the first variable that you mentioned as x. If it is the one being predicted, type swap.", "near")


class Intake(Activity):
    finished = False

    def __init__(self) -> None:
        self._stated = Stated()
        self._pasted = ""
        self._given: Givens = {}
        self.problem: Problem | None = None
        """Set once the student has said what to find."""

    @property
    def is_mid_paste(self) -> bool:
        return is_unfinished(self._pasted)

    def opening(self) -> Blocks:
        forms = (
            ("summaries", "xbar=108 sx=99 ybar=129 sy=113 r=0.636"),
            ("a line", "y = 41 + 0.59x, x_star=80"),
            ("data", "x=1,2,3,4 y=2,4,5,9"),
            ("or paste", "the exercise itself, or R's summary"),
        )
        return (
            Text("Your own problem", "heading"),
            Text("Tell me what it gives, on one line or several."),
            Listing(forms),
        )

    def view(self) -> View:
        return View(
            "Your own problem", pinned=facts(self._given, NAMELESS), invitation="Type the givens, or what to find"
        )

    def reminder(self) -> Blocks:
        values = Derivation(self._given)
        more = "; ".join(next_givens(values))
        if not self._given:
            return (
                Text("Type the givens as NAME=VALUE, such as r=0.8 or x=1,2,3; or type course to go back.", "note"),
            )
        if not (names := findable(values)):
            return (Text(f"That isn't enough yet: {more or 'tell me more'}."),)
        titles = tuple(
            f"{number} {values.book[name].title.removeprefix('the ')}" for number, name in enumerate(names, 1)
        )
        prompt = Text(
            "What does it ask for? Type names or numbers, or press Enter for all. "
            "You can still add or correct a given.",
            "prompt",
        )
        return Facts(titles), prompt, *([Text(capitalised(f"also, {more}."), "note")] if more else [])

    def hear(self, text: str) -> Blocks | None:
        try:
            return self._take(text)
        except InputError as error:
            return Text(str(error), "near"), Text("Type a value again to correct it, or own to start over.", "note")

    def _take(self, text: str) -> Blocks | None:
        before = dict(self._stated.values)
        if self.is_mid_paste or is_unfinished(text) or has_coefficient_table(text):
            return self._take_output(text)
        if text.lower() == "swap":
            self._stated.swap()
        read_prose(text, self._stated)
        has_news = self._stated.values != before
        if ("x" in self._stated.values) != ("y" in self._stated.values):
            return (Text("Now the other list, x or y."),)
        self._given = consistent_givens(self._stated)
        wanted = self._wanted(text, has_news)
        if has_news:
            self._stated.wanted = wanted or self._stated.wanted
            return self._recap()
        if not (wanted and self._given) and text.lower() not in ("", "all", "everything", "yes"):
            return (
                None
                if is_question(text, expects_sentence=False)
                else (Text("I found no givens in that.", "near"), *self.reminder())
            )
        if not self._given:
            return self.reminder()
        self.problem = own_problem(
            self._given, NAMELESS, to_find(Derivation(self._given), wanted or self._stated.wanted)
        )
        return ()

    def _wanted(self, text: str, has_news: bool) -> list[str]:
        values = Derivation(self._given)
        if re.fullmatch(r"[\d, ]+", text) and self._given:
            options = dict(enumerate(findable(values), 1))
            return [options[int(number)] for number in re.findall(r"\d{1,3}", text) if int(number) in options]
        asking = _ASKS.search(text)
        if (
            not has_news
            and is_question(text, expects_sentence=False)
            and not re.search(r"\b(?:the|find)\b", text.lower())
        ):
            return []
        names = [
            name
            for name in names_in(asking[0] if asking else "" if has_news else text)
            if name in values.book and name not in values.given
        ]
        steps = [step for step in ("slope", "intercept") if "line" in names and step not in values.given]
        return list(dict.fromkeys([*steps, *names]))

    def _recap(self) -> Blocks:
        so_far = (
            Text("So far I have:", "note"),
            *facts(self._given, NAMELESS),
            *[_ORDER] * self._stated.is_order_assumed,
        )
        if not self._stated.wanted:
            return *so_far, *self.reminder()
        values = Derivation(self._given)
        if short := next((name for name in self._stated.wanted if not values.reaches(name)), None):
            return *so_far, Text(f"That isn't yet enough for {values.book[short].title}. {values.shortfall(short)}")
        titles = listed(values.book[name].title for name in self._stated.wanted)
        return *so_far, Text(f"It asks for {titles}. Press Enter to begin, or correct me.", "prompt")

    def _take_output(self, text: str) -> Blocks:
        self._pasted = f"{self._pasted}\n{text}"[-LONGEST_OUTPUT:]
        if self.is_mid_paste and not self._pasted.endswith("\n\n"):  # Two blank lines end a partial paste.
            return ()
        pasted, self._pasted = self._pasted, ""
        read_output(pasted, self._stated)
        self._given = consistent_givens(self._stated)
        return self._recap()
