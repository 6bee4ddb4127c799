"""A sentence as a row of tokens, each tagged with the cues it carries."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate

from problem_bank.marking.notation import normalised
from problem_bank.marking.numbers import numeral_decimals, with_points
from problem_bank.marking.sentences.lexicon import CUES, FRACTIONS, NUMBER_WORDS, Unit, Vocabulary, common_unit, stem

_NUMERAL = r"(?:\d+(?:\.\d+)?|\.\d+)"
_TOKEN = re.compile(rf"-?{_NUMERAL}|(?:b|β|beta)[01]\b|[^\W\d_]+|\.{{2,}}|\S")
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"'ll\b|(?<=\bit)ll\b|(?<=\byou)ll\b", " will"),
        (r"\bsample's", "sample"),
        (r"['\"“”‘*]", ""),
        (r"(?<=[a-z]{2})\.(?=[a-z]{2})", " "),
        (r"\bnot? (?:less|fewer|lower) than", "at least"),
        (r"\bnot? (?:more|greater|higher) than", "at most"),
        (r"\b(?:more than|over|above) (?=\S+ (?:\w+ )?(?:but|and) (?:less than|under|below))", "between "),
        (r"\b(?:but|and) (?:less than|under|below) (?=[$\d])", "and "),
        (r"(?<=\d) (?:up to|until|till) (?=[$\d])", " to "),
        (r"\bfail(?:s|ed)? to\b", "does not"),
        (r"% of (?=confid)", "% "),
        (r"\binbetween\b", "between"),
        (r"_|\(p(?:-value)? ?[<=][^)]*\)", " "),
        (r"\bb/w\b|\bbtwn?\b|\bb/t\b", "between"),
        (r"\bw/o\b", "without"),
        (r"\bw/ ?", "with "),
        (r"\b(avg|var|approx|est|min|hrs?|in|pts?|lbs?|vs|pop|conf|temp|sq|ft|e\.g|i\.e|yrs?)\.(?= )", r"\1"),
        (r"\br ?(?:\^ ?2|2|-? ?squared?|-?sq)\b", "rsquared"),
        (r"(?<=[a-z])\^[23]\b|(?<=\bm)[23]\b", ""),
        (r", on (average|avg),", " on average"),
        (r"[-=]+>", " → "),
        (r"\+ ?/? ?-|plus or minus|give or take", "±"),
        (r"\bper ?cent\b", "%"),
        (r"\bsquare (?=f|m)|\bsq (?=f|m)", ""),
        (r"(?:°|degrees) ?([cf])\b", lambda m: " ° celsius " if m[1] == "c" else " ° fahrenheit "),
        (r"\b(?:a|one) tenth of an?\b", "0.1"),
        (r"\b(\w+)[- ]free\b", r"no \1"),
        (r"(?<=[\d%km])-(?=[$€])|(?<=[\d%])-(?=[$€]?[\d.])|(?<=\d) - (?=[-$€]*[\d.])", " to "),
        (r"(?<=\w)-(?=\w)", " "),
        (r"\b(?:negative|minus) (?=[$€]?[\d.])", "-"),
        (r"(?<=[$€])([\d.]+) ?(?:m|mil)\b", r"\1 million"),
        (rf"(-?)([$€]) ?(-?{_NUMERAL}(?:k\b| thousand| million)?)", r"\1\3 \2"),
        (r"\bninety (five|nine|eight)\b", lambda m: str(90 + NUMBER_WORDS[m[1]])),
        (
            r"\b(\d+) (?:times )?(?:out of|of|in) (?:every )?(10|20|100)\b(?! ?%)",
            lambda m: f"{100 * int(m[1]) / int(m[2]):g} % of",
        ),
        (rf"\b({'|'.join(FRACTIONS)})(?= of\b| the\b)", lambda m: f"{FRACTIONS[m[1]]} %"),
        (r"\bninety\b", "90"),
        (r"\bhalf an?\b", "0.5"),
        (r"\b(?:a|one) (hundred|thousand)\b", r"\1"),
    )
]
_MULTIPLIERS = {"k": 1e3, "thousand": 1e3, "grand": 1e3, "million": 1e6}


@dataclass(eq=False)
class Token:
    text: str
    index: int
    tags: set[str] = field(default_factory=set)
    value: float | None = None
    step: float = 1.0
    """The place of a number's last digit."""
    multiplier: float = 1.0
    unit: Unit | None = None
    clause: int = 0
    sentence: int = 0
    negator: "Token | None" = None
    is_aside: bool = False

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)


def has_tag(tokens: Iterable[Token], *tags: str) -> bool:
    return any(token.has(*tags) for token in tokens)


def has_word(tokens: Iterable[Token], *words: str) -> bool:
    return any(token.text in words for token in tokens)


def _split(text: str, vocabulary: Vocabulary) -> list[Token]:
    text = with_points(normalised(re.sub(r"(?<=[a-z]{3})(?=[A-Z][a-z])", " ", text)), size=1e9)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    for per in vocabulary.counts_in_units:
        text = text.replace(per, "")
    tokens: list[Token] = []
    for word in _TOKEN.findall(text):
        if word in _MULTIPLIERS and tokens and tokens[-1].value is not None:
            tokens[-1].multiplier = _MULTIPLIERS[word]
            continue
        token = Token(vocabulary.corrected(word) if word.isalpha() else word, len(tokens))
        if re.fullmatch(f"-?{_NUMERAL}", word):
            token.value, token.step = max(-1e50, min(1e50, float(word))), 10.0 ** -numeral_decimals(word)
        elif word in NUMBER_WORDS:
            token.value = NUMBER_WORDS[word]
        tokens.append(token)
    return tokens


def _tag_cues(tokens: list[Token], vocabulary: Vocabulary) -> None:
    text = " ".join(token.text for token in tokens)
    starts = list(accumulate((len(token.text) + 1 for token in tokens), initial=0))

    def covered(pattern: re.Pattern[str]) -> list[Token]:
        spans = (
            (bisect_right(starts, m.start()) - 1, bisect_right(starts, m.end() - 1)) for m in pattern.finditer(text)
        )
        return [token for first, last in spans for token in tokens[first:last]]

    for name, pattern in CUES.items():
        for token in covered(pattern):
            token.tags.add(name)
    for token in tokens:
        if token.has("idiom"):
            token.tags -= {"mean", "up", "down", "extreme", "makes", "probability", "without"}
            token.tags -= {"negator"} if token.has("whatever_x", "source") else set()
        word = stem(token.text)
        for axis, names in (("x", vocabulary.x), ("y", vocabulary.y)):
            is_abbreviated = len(word) > 3 and any(each.startswith(word) for each in names.telling) and not token.tags
            if word in names.telling or is_abbreviated:
                token.tags |= {axis, f"{axis}?"}
            elif word in names.related and not token.has("repeats"):
                token.tags.add(f"{axis}?")
    phrases = [(phrase, axis) for axis, names in (("x", vocabulary.x), ("y", vocabulary.y)) for phrase in names.phrases]
    for phrase, axis in sorted(phrases, key=lambda each: len(each[0])):
        for token in covered(re.compile(rf"(?<!\S){re.escape(phrase)}s?(?!\S)")):
            token.tags = {axis, f"{axis}?"}


def _tag_units(tokens: list[Token], vocabulary: Vocabulary) -> None:
    for previous, token in zip([None, *tokens], tokens, strict=False):
        after_number = previous is not None and (previous.value is not None or previous.has("each"))
        if len(token.text) > 1 or after_number or not token.text.isalpha():
            token.unit = common_unit(token.text)
        for names in (vocabulary.x, vocabulary.y):
            if stem(token.text) in names.unit_words:
                token.unit = (
                    token.unit if token.unit and names.unit and token.unit.measure == names.unit.measure else names.unit
                )
        if token.text == "in" and after_number and Unit("length", 0.0254) in (vocabulary.x.unit, vocabulary.y.unit):
            token.unit = common_unit("inch")
        is_own_unit = token.unit is not None and token.unit == vocabulary.x.unit
        in_rate = (
            stem(token.text) in vocabulary.y.per | vocabulary.x.per
            and previous
            and previous.text in ("per", "/", "a", "each")
        )
        if (
            in_rate
            and previous
            and (not is_own_unit or (token.index > 1 and tokens[token.index - 2].unit and previous.text == "/"))
        ):
            previous.tags, token.tags, token.unit = {"glue"}, set(), None


def _mark_scopes(tokens: list[Token]) -> None:
    clause = sentence = 0
    negator, is_aside = None, False
    for token in tokens:
        neighbours = tokens[max(0, token.index - 2) : token.index], tokens[token.index + 1 : token.index + 2]
        joins_numbers = all(any(each.value is not None for each in side) for side in neighbours)
        opens_pair = token.text == "(" and any(each.value is not None for each in neighbours[1])
        ends_sentence = token.text in (".", "!", "?")
        if ends_sentence or (
            token.has("break")
            and not opens_pair
            and not (token.text == "," and joins_numbers and _in_brackets(tokens, token))
        ):
            clause, sentence, negator, is_aside = clause + 1, sentence + ends_sentence, None, False
        token.clause, token.sentence, token.negator, token.is_aside = clause, sentence, negator, is_aside
        negator = token if token.has("negator") else negator
        is_aside = is_aside or token.has("aside")


def _in_brackets(tokens: list[Token], token: Token) -> bool:
    return any(each.text == "(" for each in tokens[max(0, token.index - 3) : token.index])


def tokenised(text: str, vocabulary: Vocabulary, no_means_zero: bool) -> list[Token]:
    """With `no_means_zero`, "no rain" and "who don't study" are read as an x of 0 rather than as denials."""
    tokens = _split(text, vocabulary)
    _tag_cues(tokens, vocabulary)
    _tag_units(tokens, vocabulary)
    for token in tokens if no_means_zero else ():
        following = tokens[token.index + 1 : token.index + 5]
        named = next((each for each in following if each.has("x?", "y?", "break", "extreme") or each.unit), None)
        is_about_x = named and not named.has("y", "extreme") and (named.has("x?") or named.unit == vocabulary.x.unit)
        if token.has("without") and not token.has("extreme") and is_about_x:
            token.tags, token.value = {"glue"}, 0.0
    _mark_scopes(tokens)
    return tokens
