"""One student working through one problem, a part at a time."""

from dataclasses import dataclass, field

from problem_bank import layout
from problem_bank.blocks import Blocks, Text
from problem_bank.marking.marker import Marker
from problem_bank.marking.verdict import Mark, Verdict
from problem_bank.problem import Calculation, Part, Problem
from problem_bank.solution import answer_text, hints, solution
from problem_bank.t_table import needs_t_star
from tutor.chat.feedback import feedback


@dataclass
class Work:
    """What has happened on one part."""

    outcome: str = "waiting"
    hints: int = 0
    misses: list[str] = field(default_factory=list)


class Exercise:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.marker = Marker(problem)
        self.work = [Work() for _ in problem.parts]
        self.index = 0

    @property
    def finished(self) -> bool:
        return self.index == len(self.work)

    @property
    def part(self) -> Part:
        return self.problem.parts[self.index]

    @property
    def current(self) -> Work:
        return self.work[self.index]

    def introduction(self) -> Blocks:
        return Text(self.problem.title, "heading"), *layout.statement(self.problem), Text(""), *self.question()

    def question(self) -> Blocks:
        if self.finished:
            solved = sum(work.outcome == "solved" for work in self.work)
            tally = f"Problem done: {solved} of {len(self.work)} right first time, without help."
            return Text(tally, "prompt"), Text(
                "Press Enter for the next one, or type steps to see the working.", "note"
            )
        needs_table = isinstance(self.part, Calculation) and needs_t_star(self.problem, self.part)
        tip = (Text("For t*, type table.", "note"),) if needs_table else ()
        if not self.part.figure and "that plot" in self.part.ask:
            tip = (Text("To see it again, type plot.", "note"),)
        return *layout.question(self.problem, self.part), *tip

    def answer(self, text: str) -> tuple[Mark, Blocks]:
        work = self.current
        mark = self.marker.mark(self.part, text)
        if mark.settles:
            is_clean = not (work.hints or work.misses)
            is_carried = mark.verdict == Verdict.FOLLOW_THROUGH
            truth = (
                (Text(f"From the right numbers it is {answer_text(self.problem, self.part)}."),) if is_carried else ()
            )
            return mark, (feedback(mark), *truth, *self._move_on("solved" if is_clean else "helped"))
        if not mark.verdict.costs_attempt:
            return mark, (feedback(mark),)
        work.misses.append(text)
        advice = (
            "Try again, or type hint." if len(work.misses) == 1 else "Type hint for a nudge, or steps to see it worked."
        )
        return mark, (feedback(mark), Text(advice, "note"))

    def hint(self) -> Blocks:
        ladder = hints(self.problem, self.part)
        if self.current.hints >= len(ladder):
            return (Text("That was the last hint. Have a go, or type steps to see it worked.", "note"),)
        self.current.hints += 1
        return Text(f"Hint {self.current.hints} of {len(ladder)}", "note"), *ladder[self.current.hints - 1]

    def show(self) -> Blocks:
        return *solution(self.problem, self.part), *self._move_on("shown")

    def skip(self) -> Blocks:
        return Text(f"Skipped. The answer is {answer_text(self.problem, self.part)}"), *self._move_on("skipped")

    def review(self, parts: tuple[Part, ...]) -> Blocks:
        problem = self.problem
        return tuple(
            block
            for part in parts
            for block in (Text(f"({problem.letter(part)}) {part.ask}", "heading"), *solution(problem, part))
        )

    def _move_on(self, outcome: str) -> Blocks:
        if isinstance(self.part, Calculation):
            self.marker.reveal(self.part)
        self.current.outcome = outcome
        self.index += 1
        return Text(""), *self.question()
