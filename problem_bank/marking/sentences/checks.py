"""The checks that rubrics are made of. Each yields what it finds: an element, a gap, a doubt or a mistake."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from problem_bank.marking.sentences.claim import Claim, Step
from problem_bank.marking.sentences.tokens import Token, has_tag, has_word


@dataclass(frozen=True)
class Finding:
    status: Literal["present", "missing", "doubt", "mistake"]
    element: str = ""
    mistake: str = ""


Findings = Iterator[Finding]


def element(name: str, is_there: object, mistake: str = "") -> Finding:
    return Finding("present", name) if is_there else Finding("missing", name, mistake)


def mistake(name: str) -> Finding:
    return Finding("mistake", mistake=name)


def doubt(suspected: str = "") -> Finding:
    return Finding("doubt", mistake=suspected)


def is_a_sentence(claim: Claim) -> Findings:
    """A heap of the right keywords earns nothing."""
    joins = [token for token in claim.tagged("glue") if token.text not in ("per", "each", ",")]
    has_units = any(claim.unit_of(token) for token in claim.numbers)
    if len(claim.tokens) > 5 and not joins and not (has_units and claim.tagged("glue")):
        yield doubt()


def not_denied(claim: Claim, value: Token) -> Findings:
    lead_in = [
        each.text
        for each in claim.before(value, 6)
        if each.text not in ("of", "the", "interval", "range", "(", "between")
    ]
    if lead_in[:1] == ["outside"] or lead_in[:2] == ["but", "anywhere"] or has_word(claim.before(value, 4), "excludes"):
        yield doubt("negated") if value.negator else mistake("negated")
    elif value.negator:
        is_in_a_description = any(each.has("relative") for each in claim.before(value.negator, 1))
        is_near = value.index - value.negator.index <= 7
        yield mistake("negated") if is_near and not is_in_a_description else doubt("negated")
    elif value.is_aside:
        yield doubt()
    else:
        denied = [each for each in claim.after(value, 30) if each.negator]
        is_caveat = any(
            each.has("cause", "single", "certain", "everyone") or each.value == 0 or each.text.startswith("causa")
            for each in denied
        )
        if any(each.has("capture", "population", "slope", "explains", "mean") for each in denied) and not is_caveat:
            yield mistake("negated") if denied[0].has("capture", "explains") else doubt("negated")


def not_causal(claim: Claim, is_observational: bool, about_change: bool) -> Findings:
    if not is_observational:
        return
    compels = [
        token
        for token in claim.tagged("makes")
        if about_change
        and not token.has("y?")
        and not has_word(claim.before(token, 1), "to", "they", "who", "people", "and")
        and has_tag(claim.after(token, 5), "up", "down", "y?")
        and not any(
            each.value is not None or each.text in ("about", "around", "on", "between")
            for each in claim.after(token, 1)
        )
    ]
    if claim.tagged("cause") or compels:
        yield mistake("causal-claim")
    is_a_promise = has_word(claim.asserted, "will", "would") and not claim.tagged("predicted", "expected")
    if about_change and has_tag(claim.tokens[:1], "intervention") and is_a_promise:
        yield doubt("causal-claim")
    for token in claim.tagged("soft_cause"):
        following = claim.after(token, 4)
        is_of_the_model = any(each.has("predicted", "expected") for each in following)
        is_a_reason = token.text in ("because", "due", "of", "to") and not (
            about_change and any(each.has("x") for each in following)
        )
        if not (is_of_the_model or is_a_reason) and (about_change or not token.has("explains")):
            yield doubt("causal-claim")


def variables(claim: Claim, x_side: Token | None, y_side: Token, step: Step | None = None) -> Findings:
    x_unit = step.unit if step else claim.unit_of(x_side) if x_side else None
    swapped = claim.is_swapped(x_side, y_side, x_unit) if x_side else False
    if swapped is not False:
        yield mistake("variables-swapped") if swapped else doubt("variables-swapped")
    elif x_unit and claim.x.unit and x_unit.measure != claim.x.unit.measure and x_unit == claim.y.unit:
        yield mistake("wrong-unit")
    units = {token.unit for token in claim.tokens if token.unit} if claim.x.unit != claim.y.unit else set()
    has_x = any(token.has("x?", "zero") for token in claim.tokens) or claim.x.unit in units
    has_y = any(token.has("y?") for token in claim.tokens) or claim.y.unit in units
    if (
        not claim.tagged("y?")
        and swapped is False
        and claim.y.unit not in units
        and claim.owner(y_side) == "x"
        and x_side
        and claim.owner(x_side) != "x"
    ):
        yield doubt("variables-swapped")
    yield element("variables", (has_x and has_y) or ((has_x or has_y) and claim.has_paraphrase))


def right_unit(claim: Claim, amounts: Sequence[Token], truths: Sequence[float]) -> Findings:
    last = amounts[-1]
    typed = abs(claim.readings(last, claim.y)[0][0])
    truth = (
        (truths[-1] - truths[0]) / 2 if claim.is_margin(last) else min(truths, key=lambda each: abs(abs(each) - typed))
    )
    scales = {names.heat_scale for names in (claim.x, claim.y)} - {""}
    is_other_scale = scales and has_tag(claim.tokens, "celsius", "fahrenheit") and not has_tag(claim.tokens, *scales)
    if is_other_scale or claim.has_foreign_unit(last, claim.y, truth):
        yield mistake("wrong-unit")


def no_value(claim: Claim, accounted_for: Sequence[Token | None], name: str, truths: Sequence[float]) -> Findings:
    """Either a wrong number was given, or none."""
    numerals = [token for token in claim.numbers if token.text[-1].isdigit() and token.value not in (0, 1)]
    spare = [token for token in numerals if token not in accounted_for and not token.negator]
    if len(spare) <= (name == "bounds"):
        yield element(name, False, "no-amount")
    elif any(_may_be_rescaled(claim, token, truth) for token in spare for truth in truths if truth):
        yield doubt("wrong-value")
    else:
        yield mistake("wrong-value")


def _may_be_rescaled(claim: Claim, token: Token, truth: float) -> bool:
    """The right digits in a unit that we don't know; or a rate put the other way up, "4 more for every 1"."""
    ratio = min(1e300, max(1e-300, abs((token.value or 0) / truth)))
    has_the_digits = abs(math.log10(ratio) - round(math.log10(ratio))) < 0.01
    return (has_the_digits and claim.unit_of(token) is None) or math.isclose(
        abs((token.value or 0) * truth), 1, rel_tol=0.02
    )


def on_average(claim: Claim, value: Token, is_needed: bool) -> Findings:
    hedged = claim.tagged("mean", "expected") or claim.tagged("predicted", near=value)
    sweeping = [
        t
        for t in claim.tagged("everyone", near=value)
        if t.text != "all" and not t.has("each") and not t.has("whatever_x")
    ]
    insists = [
        t for t in claim.tagged("certain", near=value) if not any(each.value in (0, 1) for each in claim.after(t, 1))
    ]
    if insists and not claim.tagged("mean"):
        yield doubt("no-average") if hedged else mistake("no-average")
    elif not hedged and (sweeping or (not is_needed and has_word(claim.asserted, "every"))):
        yield mistake("no-average") if is_needed else doubt("no-average")
    elif is_needed:
        yield element("average", hedged, "no-average")


def direction(claim: Claim, amounts: Sequence[Token], step: Step | None, truths: Sequence[float]) -> Findings:
    """The words and the signs together must give the true direction."""
    x_way, y_way = claim.directions(amounts, step)
    if len(amounts) == 2 and len(signed := [token for token in amounts if token.value]) == 1:
        # A bound that is written as 0 has no sign, whichever side it was rounded from.
        amounts, truths = signed, [max(truths, key=abs)]
    signs = [-1 if (token.value or 0) < 0 else 1 for token in amounts]
    if min(truths) < 0 < max(truths):
        low, high = sorted((token.value or 0) * x_way * (y_way or 1) for token in amounts)
        agrees = low < 0 < high and (low + high) * sum(truths) >= 0
        is_worded = all(sign > 0 for sign in signs) and claim.tagged("up") and claim.tagged("down")
        yield element("direction", True) if agrees else doubt() if is_worded else mistake("wrong-sign")
        return
    truth, sign = -1 if min(truths) < 0 else 1, min(signs)
    if y_way == -1 and sign == -1:
        yield mistake("double-negative" if truth * x_way < 0 else "wrong-sign")
    elif y_way == 0:
        yield doubt()
    elif y_way is None and sign == 1:
        is_signed = claim.tagged("slope", "change") and x_way == 1
        yield (
            mistake("wrong-sign")
            if is_signed and truth < 0 and claim.tagged("slope")
            else element("direction", is_signed and truth > 0)
        )
    else:
        yield element("direction", True) if x_way * (y_way or 1) * sign == truth else mistake("wrong-sign")


def level(claim: Claim, true_level: float, is_prediction: bool) -> Findings:
    stated = claim.level
    if stated is None or stated.value is None:
        yield element("level", False)
        if not is_prediction and any(t.text not in ("likely", "probably") for t in claim.tagged("probability")):
            yield mistake("probability-for-parameter")
        return
    if abs((stated.value if stated.value > 1 else 100 * stated.value) - 100 * true_level) > 1e-6:
        yield mistake("wrong-level")
    yield element("level", True)
    shares = [t for t in claim.asserted if t.value == stated.value and claim.counted(t)]
    if claim.tagged("same_bounds") and claim.tagged("repeats"):
        yield mistake("same-bounds-in-repeats")
    for share in shares:
        yield from _share_of(claim, claim.counted(share), is_prediction)
    beside = [
        each for t in claim.asserted if t.value == stated.value for each in claim.after(t, 3) + claim.before(t, 4)
    ]
    if not is_prediction and any(each.has("probability") for each in beside):
        yield mistake("probability-for-parameter")


def _share_of(claim: Claim, counted: list[Token], is_prediction: bool) -> Findings:
    """ "95% of" is right for intervals, and for single cases in a prediction interval."""
    captures = claim.tagged("capture") and claim.tagged("method")
    if any(each.has("interval") for each in counted[:5]):
        yield from () if captures else [doubt("same-bounds-in-repeats")]
    elif claim.tagged("repeats"):
        is_only_frequency = all(each.text in ("of", "the", "time") for each in claim.tagged("repeats"))
        if not (captures or (is_prediction and is_only_frequency)):
            wrong = (
                "probability-for-parameter"
                if is_only_frequency and claim.tagged("population")
                else "same-bounds-in-repeats"
            )
            yield (
                doubt(wrong)
                if is_prediction or (claim.tagged("method") and claim.tagged("confident"))
                else mistake(wrong)
            )
    elif not is_prediction:
        yield mistake("share-of-individuals")


def about_the_population(claim: Claim, value: Token) -> Findings:
    for token in claim.tagged("sample", near=value):
        if claim.tagged("repeats") or any(each.has("source") for each in claim.before(token, 5)):
            continue
        if not any(
            each.text in ("suggests", "shows", "gives", "says", "tells", "suggest", "show")
            for each in claim.after(token, 3)
        ):
            is_hedged = any(each.text in ("true", "population") for each in claim.asserted)
            yield doubt("about-the-sample") if is_hedged else mistake("about-the-sample")


def no_stray_numbers(claim: Claim, used: Sequence[Token | None], known: Sequence[float]) -> Findings:
    """Another number beside the answer may be a hedge between two values."""
    clause = used[0].clause if used[0] else None
    for token in claim.numbers:
        is_level = claim.level is not None and token.value == claim.level.value
        if token in used or token not in claim.asserted or token.value in (0, 1, 2) or is_level:
            continue
        is_beside = token.clause == clause and not 1900 <= (token.value or 0) <= 2100
        if (is_beside or claim.is_percent(token)) and not any(claim.states(token, value, claim.y) for value in known):
            yield doubt()
