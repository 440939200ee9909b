"""Who moves in a line push: the beaten files that give way, and the winners' files that follow.

It is written over sets of outcomes, so the roll and its odds both come from here.
"""

from collections.abc import Container, Iterable, Mapping, Sequence

from ..core.hexes import step
from ..core.outcomes import ALWAYS, NEVER, Outcomes, any_of
from ..draft import Draft
from ..mechanics import forced_movement
from ..model.creatures import Creature
from ..push.overbear import WeighedPush
from ..push.push_cache import PushCache
from ..space import terrain
from . import breach, ranks
from .breach import Shift
from .file_runs import Runs
from .shield_lock import Lock, ShieldLocks


def defenders(draft: Draft, trial: WeighedPush) -> list[Creature]:
    """The bodies that a pusher meets."""
    return [draft.body_of(draft[id_]) for id_ in trial.clashed.foes]


def _sharing_bodies(trials: Sequence[WeighedPush]) -> list[list[int]]:
    """The numbers of the pushes, grouped so that those whose files have a body in common are together."""
    groups, first = [[number] for number in range(len(trials))], dict[str, int]()
    for number, trial in enumerate(trials):
        for body in trial.pyramid.file:
            if (theirs := groups[first.setdefault(body.id, number)]) is not (ours := groups[number]):
                theirs += ours
                for other in ours:
                    groups[other] = theirs
    return [group for number, group in enumerate(groups) if group[0] == number]


class Files:
    """The files that a line pushes at, as they stand before the rolls."""

    def __init__(self, cache: PushCache, trials: Sequence[WeighedPush], direction: int) -> None:
        self.cache, self.trials, self.direction = cache, trials, direction
        finder = ShieldLocks(cache.draft)
        self.locks: list[list[Lock]] = [
            finder.on(defenders(cache.draft, trial), trial.pyramid, direction) if trial.check else []
            for trial in trials
        ]
        # Those that share a body give way or hold together. Only the groups with a lock on them are here.
        groups = _sharing_bodies(trials) if any(self.locks) else []
        self.locked = [group for group in groups if any(self.locks[number] for number in group)]


class LineMovement:
    """What comes of a line push, given the outcomes in which each pusher wins, and wins by enough to burst a lock."""

    def __init__(self, files: Files, wins: Sequence[Outcomes], bursts: Sequence[Outcomes]) -> None:
        self._files, self._draft = files, files.cache.draft
        self._pushes: dict[str, list[int]] = {}  # By body: the pushes whose files it is in.
        for number, trial in enumerate(files.trials):
            for body in trial.pyramid.file if wins[number] else ():
                self._pushes.setdefault(body.id, []).append(number)
        self.gives = list(wins)  # By push: its file gives way.
        self.strained = [NEVER] * len(wins)  # By push: it wins, but a lock holds its file unless it is burst.
        self._hold_locked_files(wins, bursts)
        self.driven = {id_: driven for id_ in self._pushes if (driven := self._driven(id_))}  # By body.

    def _driven(self, id_: str) -> Outcomes:
        pushes = self._pushes.get(id_, ())
        return self.gives[pushes[0]] if len(pushes) == 1 else any_of(self.gives[number] for number in pushes)

    def _holds(self, lock: Lock) -> Outcomes:
        return ALWAYS if lock.even_if_beaten else ~self._driven(lock.holder.id)

    def _hold_locked_files(self, wins: Sequence[Outcomes], bursts: Sequence[Outcomes]) -> None:
        """Start with every beaten file giving way, and take out those that are held until nothing changes."""
        groups, settled = list(self._files.locked), False
        while not settled:
            settled = True
            for group in groups:
                locks = ((wins[number], lock) for number in group for lock in self._files.locks[number])
                holding = any_of(won & self._holds(lock) for won, lock in locks)
                free = ~holding | any_of(bursts[number] for number in group)
                for number in group:
                    self.strained[number] = wins[number] & holding
                    if (gives := wins[number] & free) is not self.gives[number]:
                        self.gives[number], settled = gives, False
            groups.reverse()  # A chain of locks may run either way along the line.

    def falls(self) -> dict[str, Outcomes]:
        """The outcomes in which each body goes over an edge, for those that might."""
        draft, files = self._draft, self._files
        ways = {id_: files.cache.way_back(draft[id_], files.direction) for id_ in self.driven}
        return forced_movement.toppling(draft, ways, self.driven)

    def shift(self, following: Mapping[str, Outcomes], falls: Mapping[str, Outcomes]) -> Shift:
        """All who move: the driven, and some who follow."""
        both = {id_: following[id_] | driven for id_, driven in self.driven.items() if id_ in following}
        return Shift(self._files.direction, {**self.driven, **following, **both}, falls)

    def following(self, stay: Container[str] = (), through_doors: Iterable[str] = ()) -> dict[str, Outcomes]:
        """The outcomes in which each body steps up: a winner into the hex that he cleared, and his file behind him.

        Those who `stay` do not. Those who have burst `through_doors` are winners too.
        """
        draft, files = self._draft, self._files
        wins = {trial.body.id: gives for trial, gives in zip(files.trials, self.gives, strict=True) if gives}
        wins |= dict.fromkeys(through_doors, ALWAYS)
        followers = _Followers(files.cache, files.direction, wins, self.driven, stay)
        names = dict.fromkeys(one.formation or draft.master_of(one).formation for one in followers.bodies)
        lines = [(one, ranks.standing(draft, one)) for one in map(draft.find_formation, names) if one]
        steps = followers.steps([tie for _, bodies in lines for tie in followers.ties(bodies)])
        for line, bodies in lines:
            # Nor does anyone step past a foe, if that would leave the foe behind his line.
            if not line.breached and (passed := breach.penetrated(draft, line, bodies, self.shift(steps, {}))):
                steps = {id_: some & ~passed for id_, some in steps.items()}
        return {id_: some for id_, some in steps.items() if some}


class _Followers:
    """The winners and the allies behind them. Men in single file move as one, and go by the id of their head."""

    def __init__(
        self,
        cache: PushCache,
        direction: int,
        wins: Mapping[str, Outcomes],
        driven: Mapping[str, Outcomes],
        stay: Container[str],
    ) -> None:
        self._draft = draft = cache.draft
        self._direction, self._wins, self._driven = direction, wins, driven
        self.heads: dict[str, str] = {}  # For each body that might step up.
        self._ahead: dict[str, list[Creature]] = {}  # For each head: those who must make room.
        self.bodies = [draft[id_] for id_ in wins]
        self._sides = sides = {body.id: draft.side_of(body) for body in self.bodies}
        leaders: dict[str, Creature] = {}
        for body in self.bodies:
            if body.id in stay or not (body.standing if body.id in wins else not ranks.hindrance(draft, body)):
                continue
            if (ahead := self._in_the_way(body, leaders.get(body.id))) is None:
                continue
            alone = body.id in wins or len(ahead) > 1 or body.id in driven or ahead[0].id in driven
            self.heads[body.id] = body.id if alone else self.heads[ahead[0].id]
            if alone:
                self._ahead[body.id] = ahead
            for at in body.hexes:
                stance = cache.stances[step(at, direction, -1)]
                if stance and (other := stance[0]).id not in sides and draft.side_of(other) == sides[body.id]:
                    sides[other.id], leaders[other.id] = sides[body.id], body
                    self.bodies.append(other)

    def _in_the_way(self, body: Creature, leader: Creature | None) -> list[Creature] | None:
        """Who stands where a body would step, or None if the ground does not let it."""
        draft, direction = self._draft, self._direction
        if leader and body.sheet.footprint == 1:
            return None if terrain.obstacle(draft, body.at, step(body.at, direction)) else [leader]
        beyond = tuple([step(at, direction) for at in body.hexes])
        if not terrain.slides(draft, body, direction) or (len(beyond) > 1 and terrain.splits(draft, beyond)):
            return None
        return terrain.in_the_way(draft, body, beyond)

    def ties(self, line: Sequence[Creature]) -> list[tuple[str, Creature]]:
        """Each head that would part from a file of a line by stepping up without it, with a man of that file."""
        heads = self.heads
        runs = Runs(line, self._direction, {id_: id_ for id_ in self._driven} | heads)
        found = []
        for a, b in runs.near_pairs():
            if a.kind == b.kind or not a.touches(b):
                continue
            # A file may leave its own rear behind, as long as a third keeps hold of both parts.
            if a.lane == b.lane and any(b.touches(third) for third in runs.beside(a)):
                continue
            for run, other in ((a, b), (b, a)):
                if run.first.id in heads and not run.touches(other, 1):
                    found.append((heads[run.first.id], other.first))
        return found

    def steps(self, ties: Sequence[tuple[str, Creature]]) -> dict[str, Outcomes]:
        """Start with all following, and take out those who have no room, or are tied, until nothing changes."""
        heads, driven, sides = self.heads, self._driven, self._sides
        waits_for = {id_: list(ahead) for id_, ahead in self._ahead.items()}
        for id_, other in ties:
            waits_for[id_].append(other)
        steps = {id_: ~driven.get(id_, NEVER) for id_ in waits_for}
        order, settled = list(steps), False
        while not settled:
            settled = True
            for id_ in order:
                allies = (one.id for one in self._ahead[id_] if one.id in heads and sides[one.id] == sides[id_])
                now = steps[id_] & (self._wins.get(id_, NEVER) | any_of(steps[heads[one]] for one in allies))
                for other in waits_for[id_]:
                    now &= driven.get(other.id, NEVER) | (steps[heads[other.id]] if other.id in heads else NEVER)
                if now is not steps[id_]:
                    steps[id_], settled = now, False
            order.reverse()
        for id_, others in waits_for.items():
            if id_ in self._wins and not steps[id_]:
                self._draft.meet(*others)
        return {id_: steps[head] for id_, head in heads.items()}
