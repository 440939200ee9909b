"""A playtest's report, which `shieldwall simulate --json` prints too, and the Playtest page's messages."""

from typing import Annotated, NotRequired

from pydantic import Field, StringConstraints
from typing_extensions import TypedDict

from ...rules.playtest.run import Layer
from ...rules.playtest.tally import Fate
from ...rules.tactics.catalog import Tactic
from ..validation.fields import Id, Name, Spec


class Share(TypedDict):
    """A share of the runs, with its 95% interval."""

    share: float
    low: float
    high: float


class Mean(TypedDict):
    mean: float
    low: float
    high: float


class StepReport(TypedDict):
    do: str
    outcomes: dict[str, float]
    intervals: dict[str, list[float]]
    error: str | None  # Why it was refused, in the first run that did so.


class RoundReport(TypedDict):
    """The shares of all runs that ended in this round."""

    round: int
    wins: dict[str, float]
    draw: float


class FightReport(TypedDict):
    round_limit: int
    wins: dict[str, Share]
    draw: Share
    out_of_time: Share
    stalled: Share
    no_foe: Share
    rounds: Mean
    ended: list[RoundReport]


class SideReport(TypedDict):
    size: int
    somebody_dies: Share
    ground: Mean
    fates: dict[Fate, Mean]


class CreatureReport(TypedDict):
    name: str
    side: str
    tactic: Tactic | None
    fates: dict[Fate, Share]


class FormationReport(TypedDict):
    name: str
    side: str
    breached: Share


class Mark(TypedDict):
    at: list[int]
    share: float


class Examples(TypedDict):
    side: str
    typical: int
    best: int
    worst: int


class TrialReport(TypedDict):
    vary: dict[str, str]
    steps: list[StepReport]
    fight: FightReport | None
    somebody_dies: Share
    sides: dict[str, SideReport]
    creatures: dict[str, CreatureReport]
    formations: dict[str, FormationReport]
    map: dict[Layer, list[Mark]]
    examples: Examples


class PlaytestReport(TypedDict):
    name: str
    runs: int
    seed: int
    variants: list[TrialReport]


class BenchSide(TypedDict):
    name: str
    colour: int


class BenchFormation(TypedDict):
    id: str
    name: str
    side: str


class BenchCreature(BenchFormation):
    formation: str | None
    tactic: Tactic | None  # A mount has none.
    figures: dict[str, str]  # Some of its fields, as they stand.


class Variable(TypedDict):
    name: str
    title: str
    about: NotRequired[str]
    values: list[str]  # To begin with.
    choices: list[list[str]]  # Where there are only a few: each, and its title.


class Variables(TypedDict):
    title: str
    variables: list[Variable]


class TacticView(TypedDict):
    key: Tactic
    title: str
    about: str


class Bench(TypedDict):
    """The choices that the Playtest form offers for one battle."""

    name: str
    round: int
    sides: list[BenchSide]
    formations: list[BenchFormation]
    creatures: list[BenchCreature]
    tactics: list[TacticView]
    variables: list[Variables]
    fields: list[Variable]
    rounds: int


class PlaytestNews(TypedDict, total=False):
    """One line of a playtest's streamed answer. The last has the report or an error."""

    done: float
    error: str
    playtest: str
    report: PlaytestReport
    made_no_difference: list[str]  # Of the names that were varied.


_Value = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]


class Varied(Spec):
    name: Annotated[str, StringConstraints(min_length=1, max_length=300)]
    values: Annotated[list[_Value], Field(min_length=1, max_length=1000)]


class PlaytestRequest(Spec):
    battle: Id
    runs: Annotated[int, Field(strict=True)]
    rounds: Annotated[int, Field(strict=True)]
    seed: Annotated[int, Field(strict=True, ge=0, le=2**53)] | None = None
    tactics: dict[Id, Name] = Field(default_factory=dict)
    vary: Annotated[list[Varied], Field(max_length=4)] = Field(default_factory=list)


class PlaytestMessages(TypedDict):
    bench: Bench
    wish: PlaytestRequest
    news: PlaytestNews
