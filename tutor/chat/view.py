"""The parts of an exercise that stay in view."""

from problem_bank.blocks import Block, Blocks, Facts, Output, Table, Text
from problem_bank.plots import Panels, Plot
from problem_bank.problem import Calculation, Choice, Part, Problem
from tutor.chat.exercise import Exercise
from tutor.chat.reply import PartStatus, View

TALLEST_PINNED_TABLE = 4
_INVITATIONS = {
    "number": "Type a number or arithmetic, or ask a question",
    "interval": "Type an interval, such as (1.2, 3.4)",
    "line": "Type an equation, such as y = 3 + 2x",
    "sentence": "Type a sentence in your own words, or: choices",
}


def _pinned(problem: Problem) -> Blocks:
    story = problem.story
    is_named = story.x.name != "x"
    pinned: list[Block] = [Facts((f"x: {story.x.label}", f"y: {story.y.label}"))] if is_named and problem.given else []
    for block in problem.statement:
        if isinstance(block, Facts) or (isinstance(block, Table) and len(block.rows) <= TALLEST_PINNED_TABLE):
            pinned.append(block)
        elif isinstance(block, Output) and block.gist:
            pinned.append(Output(block.gist))
    return tuple(pinned)


def plots_in(exercise: Exercise) -> Blocks:
    """The latest plots that the student has been shown."""
    seen = [exercise.problem.statement, *(part.figure for part in exercise.problem.parts[: exercise.index + 1])]
    for blocks in reversed(seen):
        if plots := tuple(b for b in blocks if isinstance(b, Panels) or (isinstance(b, Plot) and not b.blank)):
            return plots
    return ()


def _subject(problem: Problem, part: Part) -> str:
    if isinstance(part, Calculation) and part.name == part.target:
        return problem.quantity(part).title.replace("the ", "")
    return part.name.replace("_", " ").replace("r2", "R²").replace(" ci", " interval")


def view_of(exercise: Exercise) -> View:
    problem = exercise.problem
    parts = tuple(
        PartStatus(problem.letter(part), _subject(problem, part), "open" if index == exercise.index else work.outcome)
        for index, (part, work) in enumerate(zip(problem.parts, exercise.work, strict=True))
    )
    story = tuple(block for block in problem.statement if isinstance(block, Text))[:1]
    if exercise.finished:
        invitation = "Press Enter for the next problem"
    elif isinstance(part := exercise.open, Choice):
        invitation = f"Type a letter, A to {part.letter(part.options[-1])}, or ask a question"
    else:
        invitation = _INVITATIONS[exercise.marker.problem.type_of(part)]
    return View(problem.title, story, _pinned(problem), plots_in(exercise), parts, invitation)
