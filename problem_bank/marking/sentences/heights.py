"""Rubrics for a value of y at one x: the intercept, and the two intervals at x*."""

from problem_bank.engine.derive import Derivation
from problem_bank.marking.sentences import checks
from problem_bank.marking.sentences.checks import Findings, doubt, element, mistake
from problem_bank.marking.sentences.claim import DIRECTIONS, Claim
from problem_bank.marking.sentences.tokens import Token, has_tag, has_word


def intercept(claim: Claim, values: Derivation) -> Findings:
    truth = values.number("intercept")
    zero = next((token for token in (*claim.asserted, *claim.numbers) if token.value == 0), None)
    stating = [
        token for token in claim.numbers if claim.states(token, truth, claim.y) and (token is not zero or not truth)
    ]
    if not stating:
        yield from checks.no_value(claim, [], "amount", [truth])
        return
    beside_zero = [token for token in stating if zero and token.sentence == zero.sentence and not token.negator]
    value = beside_zero[-1] if beside_zero else stating[-1]
    yield element("amount", True)
    clause = [token for token in claim.tokens if token.clause == value.clause]
    if any(token.has("extreme") and (not token.negator or token.negator.has("extreme")) for token in clause):
        yield mistake("intercept-as-minimum")
    is_worded_negative = truth < 0 and has_tag(claim.after(value, 3) + claim.before(value, 2), "down", "short")
    if not is_worded_negative:
        yield from _not_a_rate(claim, value)
        if ((value.value or 0) < 0) != (truth < 0):
            yield mistake("wrong-sign")
    yield from checks.not_denied(claim, value)
    yield from checks.variables(claim, zero, value)
    yield from checks.right_unit(claim, [value], [truth])
    if not (zero or claim.tagged("zero")):
        yield from _elsewhere(claim, value, stating)
    yield element("zero", zero or claim.tagged("zero"))
    yield from checks.on_average(claim, value, is_needed=False)


def _not_a_rate(claim: Claim, value: Token) -> Findings:
    moving = claim.tagged(*DIRECTIONS, "change")
    if any(token.clause == value.clause and not token.has("x", "y", "zero") for token in moving):
        step = claim.step([value])
        yield mistake("intercept-as-slope") if step and step.size == 1 else doubt("intercept-as-slope")


def _elsewhere(claim: Claim, value: Token, stating: list[Token]) -> Findings:
    """What the intercept is taken for, when x = 0 goes unmentioned."""
    others = [token for token in claim.numbers if token not in stating and token.sentence == value.sentence]
    others = [token for token in others if token.text[-1].isdigit()]
    if any(claim.owner(token) == "x" or (claim.x.unit and claim.unit_of(token) == claim.x.unit) for token in others):
        yield mistake("wrong-x-star")
    elif has_tag(claim.tokens, "extreme"):
        yield doubt("intercept-as-minimum")
    elif claim.tagged("whatever_x") or (claim.tagged("mean") and not claim.tagged("x", "relative")):
        yield mistake("intercept-as-mean")


def mean_interval(claim: Claim, values: Derivation) -> Findings:
    yield from _at_x_star(claim, values, "mean_ci")


def prediction_interval(claim: Claim, values: Derivation) -> Findings:
    yield from _at_x_star(claim, values, "pi")


def _at_x_star(claim: Claim, values: Derivation, name: str) -> Findings:
    (low, high), x_star = values.numbers(name), values.number("x_star")
    yield from checks.level(claim, values.number("level"), is_prediction=name == "pi")
    pair = next((each for each in reversed(claim.pairs()) if claim.are_bounds(each, low, high)), None)
    spare = [token for token in claim.numbers if token not in (pair or ())]
    readings = ((token, value) for token in spare for value, _ in claim.readings(token, claim.x))
    at = next((token for token, value in readings if abs(value - x_star) <= 0.005 * abs(x_star)), None)
    if pair is None:
        has_both = all(any(claim.states(token, end, claim.y, 0) for token in spare) for end in (low, high))
        yield from [doubt()] if has_both else checks.no_value(claim, [at], "bounds", [low, high])
        return
    yield element("bounds", True)
    if sum((token.value or 0) < 0 for token in pair) != (low < 0) + (high < 0) and not claim.is_margin(pair[1]):
        yield doubt("wrong-sign")
    yield from checks.not_denied(claim, pair[0])
    yield from checks.about_the_population(claim, pair[0])
    numerals = [token for token in spare if token.text[-1].isdigit() and token.value != 1 and not token.negator]
    if not at and (claim.tagged("whatever_x") or any(token.sentence == pair[0].sentence for token in numerals)):
        yield mistake("wrong-x-star")
    yield element("x_star", at, "wrong-x-star")
    yield from checks.variables(claim, at, pair[1])
    yield from checks.right_unit(claim, pair, [low, high])
    in_words = [token for token in spare if token not in numerals]
    yield from checks.no_stray_numbers(claim, [*pair, at, *in_words], [low, high, x_star, (low + high) / 2])
    if claim.tagged("each") and any(
        token.has("up", "down") and not token.has("x?", "y?") for token in claim.before(pair[0], 3)
    ):
        yield doubt()
    yield from (_one_case if name == "pi" else _the_mean)(claim, pair[0])


def _the_mean(claim: Claim, bound: Token) -> Findings:
    nearby = [token for token in claim.asserted if token.sentence == bound.sentence]
    if has_tag(nearby, "mean") or has_word(nearby, "expected"):
        is_mixed = has_tag((token for token in nearby if token.clause == bound.clause), "single")
        yield doubt("individual-for-mean") if is_mixed else element("mean", True)
    elif claim.tagged("mean"):
        yield element("mean", True)
    elif has_tag(nearby, "single", "someone") or (
        has_tag(nearby, "article", "everyone") and has_word(nearby, "will", "would") and not has_tag(nearby, "expected")
    ):
        yield mistake("individual-for-mean")
    else:
        yield element("mean", False, "individual-for-mean")


def _one_case(claim: Claim, bound: Token) -> Findings:
    means = [
        token
        for token in claim.tagged("mean")
        if token.index < bound.index or token.clause == bound.clause or has_word(claim.before(token, 1), "on")
    ]
    is_share = claim.level is not None and claim.counted(claim.level)
    sweeping = [token for token in claim.tagged("everyone", near=bound) if not token.text.startswith("any")]
    if any(token.sentence == bound.sentence for token in means):
        yield mistake("mean-for-individual")
    elif any(token.index < bound.index for token in means) and not claim.tagged("single", "someone"):
        yield doubt("mean-for-individual")
    elif (not is_share and any(not claim.x.unit or claim.unit_of(token) != claim.x.unit for token in sweeping)) or (
        any(token.text not in ("exactly", "must") for token in claim.tagged("certain", near=bound))
    ):
        yield mistake("every-individual")
    else:
        yield element("one", is_share or claim.tagged("single", "someone", "article"), "mean-for-individual")
