"""Finding the explanation that a question asks for.

Questions are reduced to the field's canonical terms, and scored against each topic's phrasings. Nothing is
downloaded, fitted or stored.
"""

import math
import re
import tomllib
from collections import Counter
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.linalg import LinearOperator, cg

from problem_bank.explanations.topics import Topic, topics

SURE, LEAD, POSSIBLE = 0.2, 0.02, 0.09
"""The score at which a topic is given outright, its lead over the next, and the score at which it is offered."""
ELSEWHERE = 1.3
"""How far other subjects must outscore the best topic before the question is turned away."""
RIDGE = 0.6
LONGEST_PHRASE = 5
LONGEST_QUESTION = 500
_FILLER = frozenset(
    (
        "a an the is are was be it its i im me my we you do does did to of in on for and or so this that "
        "these there please pls um uh ok okay hey hi like just really even actually exactly can could would "
        "tell explain about again thing here with what whats how why when which where who as at by if get u "
        "ur lol idk wait still dont understand"
    ).split()
)
_WORD = re.compile(r"\d*\.\d+|[^\W_][\w\u0304]*\*?|[%+±*^|]")


@cache
def _synonyms() -> dict[str, str]:
    groups = tomllib.loads(Path(__file__).with_name("synonyms.toml").read_text(encoding="utf-8"))["synonyms"]
    return {
        " ".join(_WORD.findall(_plain(phrase))): name for name, phrases in groups.items() for phrase in (name, *phrases)
    }


def _plain(text: str) -> str:
    return re.sub(r"(?<=\w)['’](?=\w)", "", text.lower()).replace("−", "-")


@lru_cache(maxsize=10_000)
def _stem(word: str) -> str:
    is_a_value = re.fullmatch(r"\d\d+|\d*\.\d+", word) and word not in ("95", "99", "90", "0.05")
    return "0number" if is_a_value else re.sub(r"(?<=\w{4})(?:ing|ed|es|ly|e|s)$|(?<=\w\w[^s])s$", "", word)


def _terms(text: str) -> list[str]:
    """Stems, with the longest phrase at each place replaced by its canonical term."""
    words, synonyms = _WORD.findall(_plain(text)), _synonyms()
    terms, index = [], 0
    while index < len(words):
        length = next((n for n in range(LONGEST_PHRASE, 1, -1) if " ".join(words[index : index + n]) in synonyms), 1)
        phrase = " ".join(words[index : index + length])
        terms.append(_stem(synonyms.get(phrase, phrase)))
        index += length
    return terms


def _features(text: str) -> dict[str, float]:
    terms = _terms(text)
    content = [term for term in terms if term not in _FILLER]
    features = {f"{first} {second}": 0.4 for first, second in pairwise(terms)}
    features |= {
        f"{min(pair)}&{max(pair)}": 0.45 for gap in (1, 2) for pair in zip(content, content[gap:], strict=False)
    }
    features |= {f"~{word[:5]}": 0.4 for word in _WORD.findall(_plain(text)) if word not in _FILLER and word.isalpha()}
    if len(content) == 1:
        features[f"only {content[0]}"] = 1.0
    return features | {term: 0.45 if term in _FILLER else 1.0 for term in terms}


@dataclass(frozen=True)
class Match:
    best: Topic | None
    """The topic asked for, when that is clear."""
    nearest: tuple[Topic, ...]
    """The likeliest topics. Empty for a question on another subject."""


class _Matcher:
    def __init__(self) -> None:
        self.topics = list(topics().values())
        others = tomllib.loads(Path(__file__).with_name("other_subjects.toml").read_text(encoding="utf-8"))["asks"]
        lessons = [*((*topic.asks, topic.title, topic.text) for topic in self.topics), others]
        rows = [[_features(text) for text in texts] for texts in lessons]
        spread = Counter(feature for group in rows for feature in set().union(*group))
        self.rarity = {feature: 1 + math.log(len(rows) / count) for feature, count in spread.items()}
        self.columns = {feature: column for column, feature in enumerate(sorted(spread))}
        self.on_topic = {feature for group in rows[:-1] for row in group for feature in row}
        self.spellings = set(_WORD.findall(_plain(" ".join([*(" ".join(texts) for texts in lessons), *_synonyms()]))))
        self.labels = np.array([label for label, group in enumerate(rows) for _ in group])
        self.examples = self._matrix([row for group in rows for row in group])

    def _matrix(self, rows: list[dict[str, float]]) -> sparse.csr_array:
        weights: list[float] = []
        columns, starts = [], [0]
        for row in rows:
            weighted = {name: weight * self.rarity[name] for name, weight in row.items() if name in self.rarity}
            length = math.hypot(*weighted.values())
            weights += [weight / length for weight in weighted.values()]
            columns += [self.columns[name] for name in weighted]
            starts.append(len(columns))
        return sparse.csr_array((weights, columns, starts), shape=(len(rows), len(self.columns)))

    def _respelled(self, word: str) -> str:
        if word in self.spellings or len(word) < 4:
            return word
        alike = sorted(each for each in self.spellings if each[0] == word[0] and abs(len(each) - len(word)) <= 1)
        return next(iter(get_close_matches(word, alike, n=1, cutoff=0.8)), word)

    def _scores(self, text: str) -> NDArray[np.float64]:
        """Writes the question as a blend of the examples, and totals each topic's share. This equals a ridge
        regression's prediction, but takes milliseconds for one question where fitting it would take seconds."""
        examples = self.examples
        likeness = examples @ self._matrix([_features(text)]).toarray()[0]
        kernel = LinearOperator((len(likeness),) * 2, lambda blend: examples @ (examples.T @ blend) + RIDGE * blend)
        return np.bincount(self.labels, cg(kernel, likeness, rtol=1e-2, maxiter=40)[0]).astype(np.float64)

    def match(self, question: str) -> Match:
        text = re.sub(r"[^\W\d_]+", lambda word: self._respelled(word[0]), _plain(question[:LONGEST_QUESTION]))
        content = [term for term in _terms(text) if term not in _FILLER and not term[0].isdigit()]
        # Words that no topic uses are a sign of another subject.
        familiar = sum(term in self.on_topic for term in content) / len(content) if content else 0.5
        *scores, elsewhere = self._scores(text)
        ranked = sorted(range(len(scores)), key=lambda index: -scores[index])[:3]
        best, second = (scores[index] * familiar for index in ranked[:2])
        if best < POSSIBLE or elsewhere > ELSEWHERE * best:
            return Match(None, ())
        is_sure = best >= SURE and best - second >= LEAD and best > elsewhere
        return Match(self.topics[ranked[0]] if is_sure else None, tuple(self.topics[index] for index in ranked))


@cache
def matcher() -> _Matcher:
    return _Matcher()
