"""Marking an interpretation in the student's own words.

The marker is humble. It calls a sentence wrong only on positive evidence of a named misreading, and right only
when every element is there. Anything else is `unsure`, which costs nothing.
"""

from problem_bank.engine.derive import Derivation
from problem_bank.marking.sentences import checks, heights, rates, shares
from problem_bank.marking.sentences.claim import Claim
from problem_bank.marking.sentences.lexicon import vocabulary
from problem_bank.marking.sentences.tokens import tokenised
from problem_bank.marking.verdict import Mark, Unreadable, Verdict
from problem_bank.misreadings import describe_element, misreading
from problem_bank.phrases import listed
from problem_bank.stories.story import Story

RUBRICS = {
    "slope_meaning": rates.slope,
    "slope_ci_meaning": rates.slope_interval,
    "intercept_meaning": heights.intercept,
    "mean_ci_meaning": heights.mean_interval,
    "pi_meaning": heights.prediction_interval,
    "r2_meaning": shares.r_squared,
}


def mark_sentence(text: str, name: str, story: Story, values: Derivation) -> Mark:
    words = vocabulary(story.x, story.y)
    claim = Claim(tokenised(text, words, no_means_zero=name == "intercept_meaning"), words)
    if sum(token.text.isalpha() for token in claim.tokens) < 2:
        raise Unreadable("This part needs a sentence in your own words.")
    findings = list(checks.is_a_sentence(claim)) or [
        *RUBRICS[name](claim, values),
        *checks.not_causal(claim, story.observational, about_change=name.startswith("slope")),
    ]
    present, missing, doubts, mistakes = (
        [finding for finding in findings if finding.status == status]
        for status in ("present", "missing", "doubt", "mistake")
    )
    if mistakes:
        return Mark(Verdict.MISTAKE, misreading(mistakes[0].mistake, story), mistakes[0].mistake)
    has = listed(dict.fromkeys(describe_element(finding.element, story) for finding in present))
    if doubts:
        suspected = next((finding.mistake for finding in doubts if finding.mistake), "")
        worry = f" If I read it rightly: {misreading(suspected, story)}" if suspected else ""
        return Mark(Verdict.UNSURE, f"I can't tell for certain what you mean.{worry}", suspected, in_doubt=True)
    if missing:
        lacks = listed(describe_element(finding.element, story) for finding in missing)
        message = f"You have {has}. Still missing: {lacks}." if has else f"I don't yet see {lacks}."
        return Mark(Verdict.UNSURE, message, next((finding.mistake for finding in missing if finding.mistake), ""))
    return Mark(Verdict.CORRECT, f"You have {has}.")
