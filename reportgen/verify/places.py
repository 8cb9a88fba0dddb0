"""Finds the numbers that are not what the run wrote in their place.

A number's place is the words around it. So a number may move with its sentence, and a sentence may be reworded, but
a number that takes the place of another is wrong, even when it is right somewhere else on the page.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from reportgen.verify.tokens import Token

CONTEXT = 8
"""How many neighbours on each side can agree."""
CONVINCING = 1.5
"""By how many neighbours another number's place must fit better before a known number counts as misplaced."""


@dataclass(frozen=True, eq=False)
class Spot:
    """A number and its neighbours, nearest first."""

    token: Token
    before: tuple[str, ...]
    after: tuple[str, ...]

    def fit(self, other: Spot) -> float:
        return _agreeing(self.before, other.before) + _agreeing(self.after, other.after)

    def could_be(self, written: Spot) -> bool:
        """A number may lose its percent or currency sign, as in "16 percent", and may not take another."""
        return self.token.key == written.token.key and self.token.unit in ("", written.token.unit)

    def stands_in(self, written: Spot) -> bool:
        """Whether it has the written number's neighbour on each side where that had one."""
        return written.before[0] in ("", self.before[0]) and written.after[0] in ("", self.after[0])


@dataclass(frozen=True)
class Misplaced:
    found: Spot
    written: Spot | None
    """What the run wrote there, where that can be told."""
    foreign: bool
    """Whether the run wrote this number nowhere on the page."""


def spots(tokens: Sequence[Token]) -> Iterator[Spot]:
    # A passage's ends count as half a neighbour each, which is all that a number standing alone has.
    keys = ("", *(token.key for token in tokens), "")
    for at, token in enumerate(tokens, 1):
        if token.is_number:
            yield Spot(token, keys[at - 1 :: -1][:CONTEXT], keys[at + 1 : at + 1 + CONTEXT])


def misplaced(found: Iterable[Spot], written: Sequence[Spot], strays: bool) -> Iterator[Misplaced]:
    """`strays` says that the format can part a number from its words, as a PDF does with the labels of a chart."""
    by_value = defaultdict(list)
    for spot in written:
        by_value[spot.token.key].append(spot)
    alike = {spot: [each for each in by_value[spot.token.key] if spot.could_be(each)] for spot in found}
    fits = {spot: max(map(spot.fit, same), default=None) for spot, same in alike.items()}
    taken = {same for spot, fit in fits.items() for same in alike[spot] if fit and spot.fit(same) == fit}
    rivals = _rivals(fits, [spot for spot in written if spot not in taken])
    loose = {spot.token.key for spot, fit in fits.items() if spot not in rivals and (fit or 0) < CONVINCING}
    for spot, rival in rivals.items():
        if fits[spot] is None or (rival and (not strays or rival.token.key not in loose)):
            yield Misplaced(spot, rival, foreign=not by_value[spot.token.key])


def _rivals(fits: Mapping[Spot, float | None], vacant: Sequence[Spot]) -> dict[Spot, Spot | None]:
    """Each number that has no place of its own or fits another's better, and the number whose place that is."""
    beside = defaultdict(list)
    for spot in vacant:
        beside["before", spot.before[0]].append(spot)
        beside["after", spot.after[0]].append(spot)
    rivals = {}
    for spot, fit in fits.items():
        near = (*beside["before", spot.before[0]], *beside["after", spot.after[0]])
        rival = max((each for each in near if not spot.could_be(each)), key=spot.fit, default=None)
        if fit is None or (rival and spot.stands_in(rival) and spot.fit(rival) >= fit + CONVINCING):
            rivals[spot] = rival
    return rivals


def _agreeing(ours: Sequence[str], theirs: Sequence[str]) -> float:
    shared = [our for our, _ in takewhile(lambda pair: pair[0] == pair[1], zip(ours, theirs, strict=False))]
    return len(shared) - shared.count("") / 2
