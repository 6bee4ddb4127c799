"""The rubric for R², a share of the variation in y."""

from problem_bank.engine.derive import Derivation
from problem_bank.marking.sentences import checks
from problem_bank.marking.sentences.checks import Findings, doubt, element, mistake
from problem_bank.marking.sentences.claim import Claim
from problem_bank.marking.sentences.tokens import Token, has_tag

_SLIGHT = ("the", "all", "a", "an", "our", "total", "of", "it", "that", "this", ".")


def _stating(claim: Claim, share: float) -> list[Token]:
    numbers = [token for token in claim.tokens if token.value is not None]
    return [
        token
        for token in numbers
        if claim.states(token, share * (100 if claim.is_percent(token) or (token.value or 0) > 1 else 1), claim.y)
    ]


def r_squared(claim: Claim, values: Derivation) -> Findings:
    explained, rest = _stating(claim, values.number("r2")), _stating(claim, 1 - values.number("r2"))
    left_over = claim.tagged("unexplained") or [
        token for token in claim.tokens if token.has("explains") and token.negator
    ]
    shares = explained or (rest if left_over else [])
    if not shares:
        has_number = any(token.value not in (None, 0, 1) and token.text[-1].isdigit() for token in claim.tokens)
        yield mistake("wrong-value") if has_number else element("amount", False, "no-amount")
        return
    share = next((token for token in shares if claim.counted(token)), shares[-1])
    yield element("amount", True)
    if any(has_tag(claim.counted(token)[:3], "variation") for token in claim.asserted if token not in explained + rest):
        yield mistake("wrong-value")
    if explained:
        yield from checks.not_denied(claim, share)
        if not rest and any(token.clause == share.clause for token in claim.tagged("unexplained")):
            yield mistake("negated")
    variation = claim.tagged("variation")
    yield from _share_of(
        claim, [token for token in claim.counted(share) if token.text not in _SLIGHT][:4], bool(variation)
    )
    yield element("variation", variation, "r2-share-of-y")
    if variation and _varies(claim, min(variation, key=lambda token: abs(token.index - share.index))) == "x":
        yield mistake("r2-wrong-variable")
    has_unit = any(token.unit and token.unit == claim.y.unit and token.text != "%" for token in claim.tokens)
    yield element("response", has_unit or has_tag(claim.tokens, "y?") or (claim.tagged("x?") and claim.has_paraphrase))
    yield element("explained", (claim.tagged("explains") or left_over) and claim.tagged("x?", "fit"))


def _share_of(claim: Claim, counted: list[Token], mentions_variation: bool) -> Findings:
    """Judges the words after "72% of"."""
    if has_tag(counted, "variation") or (mentions_variation and not counted):
        return
    if claim.tagged("on_the_line"):
        yield mistake("r2-share-of-points")
    elif not counted:
        yield from [mistake("r2-as-correlation")] if claim.tagged("correlation") else []
    elif counted[0].text in ("why", "how", "what", "way"):
        yield from [] if mentions_variation else [doubt("r2-share-of-y")]
    elif not has_tag(counted[:3], "y") and (counted[0].text.endswith("s") or not counted[0].has("x", "y?")):
        yield mistake("r2-share-of-points")
    else:
        yield doubt("r2-share-of-y") if mentions_variation else mistake("r2-share-of-y")


def _varies(claim: Claim, word: Token) -> str:
    """Which variable the variation is said to be in."""
    is_verb = word.text in ("vary", "varies", "differ", "differs")
    around = claim.before(word, 3 if is_verb else 1) + claim.after(word, 7)
    named = next((token for token in around if token.has("x", "y", "explains")), None)
    return "x" if named and named.has("x") and not named.has("y") else "y"
