"""What a sentence asserts: its numbers, which variable each belongs to, and which way things move."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from problem_bank.marking.sentences.lexicon import Names, Unit, Vocabulary
from problem_bank.marking.sentences.tokens import Token, has_tag, has_word

DIRECTIONS = ("up", "down", "faster", "slower", "better", "worse")
_LINKS = ("of", "in", "the", "their", "its", "his", "her", "a", "an", "worth", "on")
_COPULAS = tuple("is are was were = of equals equal to be will at who that by goes go a".split())


@dataclass(frozen=True)
class Step:
    """The step in x: "for each extra hour", "per 10 points"."""

    token: Token
    size: float
    unit: Unit | None
    is_explicit: bool = False
    """It follows "each" or "per", so it can't be a stray number."""


class Claim:
    def __init__(self, tokens: list[Token], vocabulary: Vocabulary) -> None:
        self.tokens, self.x, self.y = tokens, vocabulary.x, vocabulary.y
        self.asserted = [token for token in tokens if not (token.negator or token.is_aside)]
        self.numbers = [token for token in tokens if token.value is not None and token is not self.level]

    def tagged(self, *tags: str, near: Token | None = None) -> list[Token]:
        """The asserted tokens with one of the tags; with `near`, only those in its sentence."""
        return [t for t in self.asserted if t.has(*tags) and (near is None or t.sentence == near.sentence)]

    def after(self, token: Token, count: int) -> list[Token]:
        return [each for each in self.tokens[token.index + 1 : token.index + 1 + count] if each.clause == token.clause]

    def before(self, token: Token, count: int) -> list[Token]:
        """Nearest first."""
        return [each for each in self.tokens[max(0, token.index - count) : token.index] if each.clause == token.clause][
            ::-1
        ]

    def is_percent(self, token: Token) -> bool:
        return any(each.text == "%" for each in self.after(token, 1))

    @cached_property
    def level(self) -> Token | None:
        """The number that states a confidence level."""
        shares = [
            t
            for t in self.tokens
            if t.value is not None
            and not t.negator
            and (t.value >= 50 if self.is_percent(t) else t.value in (0.9, 0.95, 0.99, 90, 95, 99))
        ]
        for token in shares:
            around = self.after(token, 2) + self.before(
                token, 3 if token.value and (self.is_percent(token) or token.value < 1) else 0
            )
            if any(each.has("confident", "probability", "method") or each.text == "prediction" for each in around):
                return token
        usual = [token for token in shares if self.is_percent(token) and token.value in (80, 90, 95, 98, 99)]
        return next((token for token in usual if self.counted(token) or self.tagged("confident", near=token)), None)

    def counted(self, share: Token) -> list[Token]:
        """What a percentage is a share of: the words after "95% of"."""
        following = self.after(share, 8)
        return following[2:] if [each.text for each in following[:2]] == ["%", "of"] else []

    def unit_of(self, token: Token) -> Unit | None:
        """The unit written after a number, or after the number that it is paired with."""
        for each in self.after(token, 4):
            if each.unit:
                return each.unit
            if not (each.has("up", "down", "each") and each.text not in ("per", "/", "each", "every")) and not (
                each.value is not None or each.text in ("to", "and")
            ):
                return None
        return None

    def readings(self, token: Token, names: Names) -> list[tuple[float, float]]:
        """What the number could stand for in the story's unit, each with the size of its last digit."""
        unit, factors = self.unit_of(token), {1.0}
        if unit and names.unit and unit.measure == names.unit.measure:
            factors.add(unit.size / names.unit.size)
        factors = {each * token.multiplier / scale for each in factors for scale in (1.0, names.scale)}
        return [((token.value or 0) * factor, token.step * factor) for factor in sorted(factors, key=lambda f: f == 1)]

    def states(self, token: Token, value: float, names: Names, slack: float | None = None) -> bool:
        """Whether the number is this size, to the digits typed or within a little honest drift."""
        size = abs(value)
        for typed, step in self.readings(token, names):
            while typed and abs(typed) % (10 * step) == 0 and abs(typed) >= 100 * step:  # 1200 may stand for 1240.
                step *= 10
            miss = abs(abs(typed) - size)
            is_rounded = miss <= 0.51 * step or (0 < size - abs(typed) < step and miss < 0.03 * size)
            if (is_rounded and miss <= 0.12 * size) or miss <= (0.015 * size if slack is None else slack):
                return True
        return False

    def drops_scale(self, token: Token, names: Names) -> bool:
        """Plain "dollars" where the story counts in thousands of them."""
        says_scale = any(each.text.startswith(("thousand", "million", "hundred", "1000")) for each in self.tokens)
        return names.scale > 1 and token.multiplier == 1 and not says_scale

    def has_foreign_unit(self, token: Token, names: Names, value: float | None = None) -> bool:
        unit = self.unit_of(token)
        if unit and value and self.drops_scale(token, names):
            return abs(token.value or 0) < abs(value) * names.scale / 10
        if unit is None or names.unit is None or unit == names.unit:
            return False
        if (unit.measure, names.unit.measure) == ("points", "share"):
            return False
        if unit.measure != names.unit.measure:
            return True
        return value is not None and abs(abs(self.readings(token, names)[0][0]) - abs(value)) > 0.12 * abs(value)

    def is_margin(self, token: Token) -> bool:
        return has_word(self.before(token, 3), "±")

    def are_bounds(self, pair: tuple[Token, Token], low: float, high: float) -> bool:
        """Whether two numbers give this interval, as its ends or as centre ± margin."""
        slack = min(0.05 * (high - low), 0.015 * max(abs(low), abs(high)))
        orders = [((low + high) / 2, (high - low) / 2)] if self.is_margin(pair[1]) else [(low, high), (high, low)]
        return any(self.states(pair[0], a, self.y, slack) and self.states(pair[1], b, self.y, slack) for a, b in orders)

    def pairs(self) -> list[tuple[Token, Token]]:
        """Neighbouring numbers that are joined as a range."""
        return [
            (first, second)
            for first, second in pairwise(self.numbers)
            if first.sentence == second.sentence
            and second.index - first.index <= 9
            and has_tag(self.tokens[first.index + 1 : second.index], "range_link")
        ]

    @cached_property
    def has_paraphrase(self) -> bool:
        """There are words that we don't know, by which a variable may be going."""
        return sum(token.text.isalpha() and not token.tags and len(token.text) > 3 for token in self.asserted) >= 2

    def step(self, amounts: Sequence[Token] = ()) -> Step | None:
        ranked = [
            (rank, -token.index, step)
            for token in self.tokens
            if token not in amounts
            for rank, step in self._steps_at(token, amounts)
        ]
        return max(ranked, key=lambda each: each[:2])[2] if ranked else None

    def _steps_at(self, token: Token, amounts: Sequence[Token]) -> Iterable[tuple[int, Step]]:
        is_number = token.value is not None and token in self.numbers and token.value != 0
        describes_amount = token.has("up") and any(each in amounts for each in self.before(token, 1))
        if describes_amount or not (is_number or token.has("each") or token.text in ("a", "an")):
            return
        size, phrase = (token.value or 1) * token.multiplier, []
        for each in self.after(token, 4):
            if each in amounts or (each.value is not None and (is_number or not token.has("each"))):
                break
            if each.value is not None:
                size = each.value * each.multiplier
            elif each.has("glue") and not each.unit and each.text not in ("of", "in", "per"):
                break
            phrase.append(each)
        named = next((each for each in phrase[:3] if each.unit or each.has("any_unit")), None)
        moves = any(each.has(*DIRECTIONS) for each in phrase[:2] + self.before(token, 2))
        if token.text in ("a", "an") and not (named and named is phrase[0]):
            return
        if named:
            is_ours = named.unit in (self.x.unit, None) or self.x.unit is None
            yield (
                3 + 2 * is_ours + (token.has("each") or moves),
                Step(token, abs(size), named.unit, token.has("each") or moves),
            )
        elif (token.has("each") and token.text != "every" and any(each.has("x?", "y") for each in phrase[:2])) or (
            is_number and moves
        ):
            yield 2 + any(each.has("x") for each in phrase), Step(token, abs(size), None)
        elif (
            token.has("each") and phrase and phrase[0].has("up") and not phrase[0].has("each", "x?")
        ) or token.text in ("additional", "extra", "per"):
            yield 1, Step(token, abs(size), None)

    def _axis(self, tokens: Iterable[Token], passable: Sequence[str]) -> str:
        for token in tokens:
            if token.has("x") != token.has("y"):
                return "x" if token.has("x") else "y"
            is_passable = (
                token.unit or token.value is not None or token.has(*DIRECTIONS, "x?", "y?", "any_unit", "each")
            )
            if not (is_passable or token.text in passable):
                break
        return ""

    def owner(self, token: Token) -> str:
        """The variable that a number or a step is tied to by the words right beside it: "x", "y" or neither."""
        earlier = self.before(token, 6)
        if token.has("each"):
            return self._axis(self.after(token, 7), _LINKS)
        is_tied_back = earlier and (earlier[0].text in _COPULAS or earlier[0].has(*DIRECTIONS, "x", "y"))
        tied_back = self._axis(earlier, _COPULAS) if is_tied_back else ""
        following = self.after(token, 7)
        is_linked = any(each.text in ("of", "in") for each in following[:3])
        tied_on = self._axis(following, _LINKS if is_linked else ())
        # In "the price of 300 page books", "of" ties less closely than the noun that follows.
        if earlier and earlier[0].text == "of" and tied_on and tied_back:
            return tied_on if tied_on == "x" or self.unit_of(token) else tied_back
        return (tied_on or tied_back) if is_linked else (tied_back or tied_on)

    def is_swapped(self, x_side: Token, y_side: Token, x_unit: Unit | None) -> bool | None:
        """Whether x's number has been given to y and y's to x; None if the wording leaves it in doubt."""
        y_unit = self.unit_of(y_side)
        units_differ = self.x.unit != self.y.unit
        if units_differ and x_unit and y_unit and (x_unit, y_unit) == (self.y.unit, self.x.unit):
            return True
        if units_differ and x_unit and (x_unit, y_unit) == (self.x.unit, self.y.unit):
            return None if x_side.has("each") and self.owner(x_side) == "y" else False
        if (owner := self.owner(x_side)) == "x":
            return False
        if units_differ and x_unit and x_unit == self.y.unit and self.x.unit is None:
            return True if owner == "y" or self.owner(y_side) == "x" else None
        named = [token for token in self.tagged("x", "y", near=y_side) if token.has("x") != token.has("y")]
        has_both = len({token.has("x") for token in named}) == 2
        if owner == "y":
            is_plain = (
                x_side.has("each")
                or not has_word(self.before(x_side, 1), "of")
                or has_word(self.before(x_side, 4), "a", "an")
            )
            return True if has_both and is_plain else None
        if named and not has_both and not (units_differ and x_unit):  # Only one is named: is it beside its own number?
            own, other = (x_side, y_side) if named[0].has("x") else (y_side, x_side)
            is_beside = min(abs(t.index - own.index) for t in named) < min(abs(t.index - other.index) for t in named)
            is_in_order = all((t.index < other.index) == (own.index < other.index) for t in named)
            return False if is_beside or is_in_order or (units_differ and y_unit) or named[0].has("y") else None
        if not has_both or (units_differ and x_unit and x_unit == self.x.unit):
            return False
        is_in_order = named[0].has("x") == (x_side.index < y_side.index)
        is_nearest = min(named, key=lambda token: abs(token.index - x_side.index)).has("x")
        return False if is_in_order or (is_nearest and x_side.value not in (None, 1)) else None

    def _sign(self, token: Token, names: Names) -> int:
        if token.has("faster", "slower"):
            is_duration = names.unit is not None and names.unit.measure == "time"
            return 1 if token.has("faster") != is_duration else -1
        if token.has("better", "worse") and names.more_is_better:
            return 1 if token.has("better") else -1
        return 1 if token.has("up") else -1 if token.has("down") else 0

    def directions(self, amounts: Sequence[Token], step: Step | None) -> tuple[int, int | None]:
        """Which way x moves, and which way y does: 1, −1, 0 for "better" or "worse", or None if unsaid."""

        def distance(token: Token, anchors: Iterable[Token], axis: str) -> float:
            spots = [*((each, 0.0) for each in anchors), *((each, 1.5) for each in self.tagged(axis, near=token))]
            return min(
                (abs(token.index - each.index) + extra + 4 * abs(token.clause - each.clause) for each, extra in spots),
                default=99,
            )

        of_x: list[tuple[float, int, bool]] = []
        of_y: list[tuple[float, int]] = []
        moving = self.tagged(*DIRECTIONS, near=amounts[0])
        for token in moving:
            to_x, to_y = distance(token, [step.token] if step else [], "x"), distance(token, amounts, "y")
            leads_step = (
                step is not None and step.token.has("each") and token.index < step.token.index and not token.has("each")
            )
            gap = self.tokens[amounts[-1].index + 1 : token.index] if token.index > amounts[-1].index else [token] * 9
            ends_amount = (
                len(gap) <= 3
                and all(each.unit or each.tags <= {"glue", "y", "y?"} for each in gap)
                and not (step and step.token in gap)
            )
            if to_x < to_y and not ends_amount and not (leads_step and distance(token, [], "x") > 2.5):
                of_x.append((to_x, self._sign(token, self.x), token.has("each")))
            else:
                of_y.append((to_y, self._sign(token, self.y)))
        is_between = step and any(step.token.index < token.index < amounts[0].index for token in moving[-1:])
        if not of_y and of_x and is_between and step and step.token.has("each") and moving[-1].text.endswith("s"):
            of_y.append(of_x.pop()[:2])  # The verb in "each extra kg of fertiliser raises the yield by".
        x_way = min((each for each in of_x if not each[2]), default=(0, 1))[1] or 1
        return x_way, min(of_y)[1] if of_y else None
