"""Whether a path that has been begun can still spell its word, and for more points than the best so far.

Every test here errs towards yes, so no path is lost by it.
"""

from bisect import bisect
from functools import reduce
from itertools import accumulate
from operator import mul, or_
from typing import NamedTuple

from gridwalk.words.answer import Trail
from gridwalk.words.search.field import Field, Layer, numbers

MAX_TOUR = 30  # prizes, or steps, that are worth putting in order; this bounds the recursion
NOWHERE = -1
FAR = 1 << 20


class Stage(NamedTuple):
    """A path that has been begun."""

    number: int  # of its last tile, or NOWHERE
    spelled: int  # letters
    ahead: int  # the places that it can step to
    free: int  # the tiles that it has not used
    points: int = 0
    times: int = 1
    trail: Trail = None


class Prize(NamedTuple):
    """The most that a tile gives beyond the plain value of its letters."""

    times: int
    extra: int


class Outlook:
    """The tests for one key. `effort` counts the work that they have taken."""

    def __init__(
        self, field: Field, key: str, layers: list[Layer], values: dict[str, int], prizes: dict[int, Prize]
    ) -> None:
        self.field, self.key, self.values, self.prizes = field, key, values, prizes
        self.prized = sum(1 << number for number in prizes)
        self.multiplying = sum(1 << number for number in prizes if prizes[number].times > 1)
        self.fitting = [reduce(or_, [tiles for _, tiles in layer], 0) for layer in layers]
        self.usable = [*accumulate(reversed(self.fitting), or_)][::-1]  # from each place in the key on
        self.effort = self.limit = 0
        self._rings: dict[int, list[int]] = {}
        self._distances: dict[tuple[int, int], int] = {}
        self._gaps: dict[int, dict[int, int]] = {}  # by kind and prize: the steps to the nearest other
        self._failed: dict[tuple[int, tuple[int, ...], int, int], int] = {}

    def aim(self, stage: Stage, best: int) -> int | None:
        """None if the stage cannot lead to more than `best` points; else a prize to make for, or NOWHERE."""
        self.effort += 10
        rest = self.key[stage.spelled :]
        within = stage.free & self.usable[stage.spelled]
        rings = self.field.rings(stage.ahead & self.fitting[stage.spelled], within, len(rest))
        region = sum(rings)
        plain = self._plain_points(rest, region)
        if plain is None or not (region & self.field.long or self._has_room(stage, rest, region)):
            return None
        legs = [(steps, at) for steps, ring in enumerate(rings, 1) for at in numbers(ring & self.prized)]
        self.effort += len(legs)
        return self._tour(legs, len(rest), stage.points + plain, stage.times, best)

    def distance(self, prize: int, number: int) -> int:
        """The fewest steps between a prize and a tile."""
        if (prize, number) not in self._distances:
            self._distances[prize, number] = self._steps(prize, 1 << number)
        return self._distances[prize, number]

    def _steps(self, prize: int, tiles: int) -> int:
        """The fewest steps from a prize to any of some tiles."""
        if prize not in self._rings:
            self._rings[prize] = self.field.rings(1 << prize, self.usable[0], len(self.key))
        return next((steps for steps, ring in enumerate(self._rings[prize]) if ring & tiles), FAR)

    def _plain_points(self, rest: str, region: int) -> int | None:
        """The most that the rest's letters are worth without prizes, or None if the region lacks some."""
        points, wildcards = 0, (region & self.field.wild).bit_count()
        for letter, value in self.values.items():
            wanted = rest.count(letter)
            given = min(wanted, self.field.supply(letter, region))
            points += given * value
            wildcards -= wanted - given
        return points if wildcards >= 0 else None

    def _has_room(self, stage: Stage, rest: str, region: int) -> bool:
        """Whether a region of one-letter tiles can hold the rest. A dead end can only be its last."""
        field = self.field
        if not (region & self.fitting[-1] and self._has_run(stage, rest)):
            return False
        if stage.number == NOWHERE:
            through = region & field.passable(region)
            return through.bit_count() + min(2, (region ^ through).bit_count()) >= len(rest)
        through = region & field.passable(region | 1 << stage.number)
        if self._plain_points(rest[:-1], through) is None or through.bit_count() < len(rest) - 1:
            return False
        if field.moves == 4:  # each step changes colour
            alike = region & (field.dark if field.dark >> stage.number & 1 else ~field.dark)
            return alike.bit_count() >= len(rest) // 2 and (region ^ alike).bit_count() >= -(-len(rest) // 2)
        return region.bit_count() >= len(rest)

    def _has_run(self, stage: Stage, rest: str) -> bool:
        """Whether the run of one letter that starts the rest has enough tiles, and one to end on."""
        run = len(rest) - len(rest.lstrip(rest[0]))
        if run in (1, len(rest)):
            return True
        alike = stage.free & (self.field.holding.get(rest[0], 0) | self.field.wild)
        patch = sum(self.field.rings(stage.ahead, alike, run))
        return patch.bit_count() >= run and bool(patch & self.fitting[stage.spelled + run - 1])

    def _tour(
        self, legs: list[tuple[int, int]], steps: int, points: int, times: int, best: int
    ) -> int | None:
        """As `aim`, by visiting prizes in some order, each by a shortest way. `legs` has the way to each."""
        if points * times > best:
            return min(legs)[1] if legs else NOWHERE
        if not legs or self._takings(legs, steps, points) * times <= best:
            return None
        if min(len(legs), steps) > MAX_TOUR or self.effort > self.limit:
            return max(legs, key=lambda leg: (self.prizes[leg[1]].times - leg[0], -leg[0]))[1]
        for length, at in sorted(legs):
            self.effort += 1 + len(legs) // 3
            left, prize = steps - length, self.prizes[at]
            onward = [(way, to) for _, to in legs if 0 < (way := self.distance(at, to)) <= left]
            state = at, tuple(sorted([to for _, to in onward])), points + prize.extra, times * prize.times
            if self._failed.get(state, -1) < left:  # `best` only rises, so a failure stands
                if self._tour(onward, left, state[2], state[3], best) is not None:
                    return at
                self._failed[state] = left
        return None

    def _takings(self, legs: list[tuple[int, int]], steps: int, points: int) -> int:
        """The most that `points` could become if each prize lay as close to the last as any does to it."""
        spare = steps - min(legs)[0]
        every = [at for _, at in legs]
        multiplying = [at for at in every if self.prizes[at].times > 1]
        room = self._room(every, self.prized, spare)
        extras = sorted([self.prizes[at].extra for at in every], reverse=True)
        factors = sorted([self.prizes[at].times for at in multiplying], reverse=True)
        del factors[min(room, self._room(multiplying, self.multiplying, spare)) :]
        apart = not any(self.prizes[at].extra for at in multiplying)  # else one step may take both
        most = 0
        for taken, times in enumerate(accumulate(factors, mul, initial=1)):
            most = max(most, (points + sum(extras[: room - taken * apart])) * times)
        return most

    def _room(self, prizes: list[int], kind: int, steps: int) -> int:
        """At most how many of some prizes, all of a kind, lie along so many steps."""
        gaps = self._gaps.setdefault(kind, {})
        for at in prizes:
            if at not in gaps:
                gaps[at] = self._steps(at, kind ^ 1 << at)
        return 1 + bisect([*accumulate(sorted([gaps[at] for at in prizes]))], steps)
