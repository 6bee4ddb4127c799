"""Rubrics for a rate of change: the slope, and its interval."""

from collections.abc import Iterator, Sequence

from problem_bank.engine.derive import Derivation
from problem_bank.marking.sentences import checks
from problem_bank.marking.sentences.checks import Findings, doubt, element, mistake
from problem_bank.marking.sentences.claim import DIRECTIONS, Claim, Step
from problem_bank.marking.sentences.tokens import Token, has_tag, has_word


def slope(claim: Claim, values: Derivation) -> Findings:
    truth = values.number("slope")
    last_first = claim.numbers[::-1]
    for amount in sorted(last_first, key=lambda token: has_word(claim.before(token, 1), "(")):
        step = claim.step([amount])
        for size in _sizes(claim, step):
            if claim.states(amount, truth * size, claim.y):
                yield element("amount", True)
                yield element("step", step, "no-unit-step")
                yield from _rate(claim, [amount], step, [truth], size)
                yield from checks.on_average(claim, amount, is_needed=True)
                lead_in = claim.before(amount, 2)
                is_a_level = has_word(lead_in[:1], "to") and has_tag(lead_in[1:], "up", "down")
                if is_a_level or has_tag(lead_in, "extreme") or has_word(claim.after(amount, 1), "times", "fold"):
                    yield doubt()  # "Rises to", "at least" and "times" don't state a difference.
                return
    yield from _no_rate(claim, [truth], "amount")


def slope_interval(claim: Claim, values: Derivation) -> Findings:
    low, high = values.numbers("slope_ci")
    yield from checks.level(claim, values.number("level"), is_prediction=False)
    if (found := next(_scaled_bounds(claim, low, high), None)) is None:
        yield from _no_rate(claim, [low, high], "bounds")
        return
    pair, step, size = found
    yield element("bounds", True)
    yield from checks.about_the_population(claim, pair[0])
    named = claim.tagged("slope")
    is_a_rate = named or claim.tagged(*DIRECTIONS, "change", near=pair[0]) or (step and step.token.has("each"))
    if not is_a_rate:
        yield mistake("slope-bounds-as-y") if claim.tagged("y?") else doubt("slope-bounds-as-y")
    elif not step and claim.tagged("mean") and named and named[0].clause != pair[0].clause:
        yield doubt("slope-bounds-as-y")
    yield element("step", step or named, "no-unit-step")
    if named and _is_slope_of_x_on_y(claim.after(named[0], 10)):
        yield mistake("variables-swapped")
    yield from _rate(claim, pair, step, [low, high], size)
    yield from checks.on_average(claim, pair[0], is_needed=not (named or has_word(claim.asserted, "true")))


def _scaled_bounds(claim: Claim, low: float, high: float) -> Iterator[tuple[tuple[Token, Token], Step | None, float]]:
    for pair in reversed(claim.pairs()):
        step = claim.step(pair)
        yield from (
            (pair, step, size) for size in _sizes(claim, step) if claim.are_bounds(pair, low * size, high * size)
        )


def _sizes(claim: Claim, step: Step | None) -> list[float]:
    """The step in the story's own unit. "$1,000" may be one unit of "thousands of dollars"."""
    if step is None:
        return [1.0]
    unit, own = step.unit, claim.x.unit
    size = step.size * (unit.size / own.size if unit and own and unit.measure == own.measure else 1)
    return [size / claim.x.scale, size]


def _step_numbers(claim: Claim, step: Step | None) -> list[Token]:
    phrase = (step.token, *claim.after(step.token, 2)) if step else ()
    return [token for token in phrase if step and abs(token.value or 0) * token.multiplier == step.size]


def _no_rate(claim: Claim, truths: Sequence[float], name: str) -> Findings:
    unscaled = [token for token in claim.numbers if any(claim.states(token, truth, claim.y) for truth in truths)]
    step = claim.step(unscaled)
    if len(unscaled) < len(truths):
        yield from checks.no_value(claim, _step_numbers(claim, step), name, truths)
    elif step and step.unit and step.size == 1 and step.unit != claim.x.unit:
        yield mistake("wrong-unit")
    else:  # The right number, for some other step.
        yield mistake("wrong-value") if step and step.is_explicit else doubt("wrong-value")


def _rate(claim: Claim, amounts: Sequence[Token], step: Step | None, truths: Sequence[float], size: float) -> Findings:
    yield from checks.not_denied(claim, amounts[0])
    yield from checks.variables(claim, step.token if step else None, amounts[-1], step)
    if step and step.unit and claim.x.unit and size == step.size:
        if step.unit == claim.x.unit and claim.drops_scale(step.token, claim.x):
            yield mistake("wrong-unit")
        elif step.unit != claim.x.unit and (step.unit.measure, claim.x.unit.measure) != ("points", "share"):
            yield doubt("wrong-unit")
    yield from checks.right_unit(claim, amounts, [truth * size for truth in truths])
    if claim.is_margin(amounts[-1]):
        yield from checks.direction(claim, amounts[:1], step, [sum(truths) / 2])
    else:
        yield from checks.direction(claim, amounts, step, truths)
    yield from checks.no_stray_numbers(claim, [*amounts, *_step_numbers(claim, step)], truths)


def _is_slope_of_x_on_y(following: list[Token]) -> bool:
    words = [token.text for token in following]
    if words[:1] != ["of"] or "on" not in words:
        return False
    response, predictor = following[: words.index("on")], following[words.index("on") :][:4]
    return has_tag(response, "x") and has_tag(predictor, "y") and not has_tag(response, "y")
