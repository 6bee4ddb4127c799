"""Reading and marking a choice."""

import re

from problem_bank.marking.notation import normalised
from problem_bank.marking.verdict import Mark, Unreadable, Verdict
from problem_bank.problem import Choice, Option

_LEAD_IN = (
    r"(?:(?:i|think|guess|choose|pick|say|would|i'd|i'll|go|with|my|the|answer|option|choice|"
    r"letter|is|it|it's|its|maybe|probably|must|be|ok|so|um+|hm+|plot)\b[ ,:]*)*"
)
_SLIGHT = {"the", "a", "an", "it", "is", "its", "it's", "i", "think", "of", "one"}


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"-?\d*\.?\d+|[\w']+|[<>=≠]", normalised(text)) if word not in _SLIGHT]


def read_choice(text: str, choice: Choice) -> Option:
    """The option named by its letter, its text, its opening words, or words that no other option has."""
    letters = [choice.letter(option).lower() for option in choice.options]
    plain = normalised(text)
    lettered = re.fullmatch(rf"{_LEAD_IN}\(?([a-z])(?:[).:,!?]* *|[).:,] .*| (?:because|since|i think|-) ?.*)", plain)
    if lettered and lettered[1] in letters and not re.match(r"\(?\w[).,]* (?:or |and )?\(?[a-h]\)?$", plain):
        return choice.options[letters.index(lettered[1])]
    words = _words({"y": "yes", "n": "no"}.get(plain, plain))
    texts = [_words(option.text) for option in choice.options]
    if words:
        for fits in (
            [text == words for text in texts],
            [text[: len(words)] == words for text in texts],
            [
                words[0] not in ("yes", "no") and set(words) <= set(text) and ("not" in words) == ("not" in text)
                for text in texts
            ],
        ):
            if sum(fits) == 1 and (len(words) > 1 or not words[0][-1].isdigit() or len(texts[fits.index(True)]) <= 3):
                return choice.options[fits.index(True)]
    raise Unreadable(f"Choose one option by its letter, {letters[0].upper()} to {letters[-1].upper()}.")


def mark_choice(text: str, choice: Choice) -> Mark:
    option = read_choice(text, choice)
    return Mark(Verdict.MISTAKE if option.mistake else Verdict.CORRECT, option.feedback, option.mistake)
