"""The list of stored battles: making, opening and deleting them, the examples, and which battle is live."""

import json
import secrets
import sqlite3
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from ...rules.core.dice import Dice
from ...rules.core.refusal import Refusal
from ...rules.draft import Draft
from ...rules.model.battle import Battle, Changes, Clock, Setting, battle_of
from ...rules.model.field import Field
from ...rules.visibility.numbering import number_from_the_start
from ..catalog.preset_maps import PRESETS
from ..protocol import stored_rows, wire
from ..protocol.requests import OpenBattle, OpenBlank, OpenExample, Opening
from ..scenario.load_scenario import Scenario, read_scenario, with_turns
from ..scenario.run_script import play
from . import facts, pending_store
from .identities import identify
from .journal import Guard, Journal, write_things

EXAMPLES = Path(__file__).parents[1] / "examples"
# In the order shown. The first is what a new table opens on.
ABOUT = {
    "goblin-gap": "A knight’s run-up and overrun",
    "shield-walls": "Two walls of 10 × 3, shield to shield",
    "heavy-horse": "A squadron against a deep line of set spears",
    "gorge-bridge": "A thin line holds a broken bridge",
    "open-flank": "A wall is taken in the flank",
    "door-and-brink": "A shove at a door, and at a brink",
    "hold-the-gate": "An ogre and a mob try to burst a gate",
    "four-lines": "Goblin lines one to four deep",
    "cliff-path": "A fight on a cliff path",
    "pile-on": "Six goblins grapple a fighter in plate",
    "tavern-brawl": "A 5e brawl, with a monk",
    "fist-and-plate": "A Dragon Heresy fist against armour",
    "spears-and-lance": "A lance against two ranks of set spears",
}


def read_example(key: str) -> Scenario:
    if key not in ABOUT:
        raise Refusal(f"There is no example called “{key}”.")
    return read_scenario((EXAMPLES / f"{key}.json").read_bytes())


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


_STOPPED = "script stopped in "  # With a battle's id, the name of a fact.


@cache
def _example_name(key: str) -> str:
    return str(json.loads((EXAMPLES / f"{key}.json").read_bytes())["name"])


class BattleStore:
    """The battles in the database. Writes join the caller's transaction."""

    def __init__(self, db: sqlite3.Connection, dice: Dice) -> None:
        self._db = db
        self._dice = dice

    def live(self) -> str:
        """Return the live battle's id. A new database opens the first example."""
        found = facts.get(self._db, facts.LIVE_BATTLE)
        return found or self.open(OpenExample(do="open_example", example=next(iter(ABOUT))))

    def has_done(self, command_id: str) -> bool:
        """Whether a command was done, in any battle: the table may have moved on before a page sends it again."""
        found = self._db.execute(
            "SELECT 1 FROM actions WHERE command = :id UNION ALL SELECT 1 FROM openings WHERE command = :id",
            {"id": command_id},
        )
        return bool(found.fetchall())

    def holds(self, id_: str) -> bool:
        return bool(self._db.execute("SELECT 1 FROM battles WHERE id = ? AND deleted IS NULL", (id_,)).fetchall())

    def require(self, id_: str) -> None:
        if not self.holds(id_):
            raise Refusal("There is no such battle.")

    def read(self, id_: str, locked: Guard) -> Battle:
        """Load a battle's present state, even a deleted one's."""
        with locked():
            things = self._db.execute("SELECT key, value FROM things WHERE battle = ?", (id_,)).fetchall()
        if not things:
            raise Refusal("There is no such battle.")
        return battle_of(stored_rows.from_things(things))

    def set_deleted(self, id_: str, *, deleted: bool) -> None:
        """Mark a battle as deleted, or take the mark off. Its rows are never removed."""
        when = _now() if deleted else None
        if not self._db.execute("UPDATE battles SET deleted = ? WHERE id = ?", (when, id_)).rowcount:
            raise Refusal("There is no such battle.")

    def new_id(self, example: str | None = None) -> str:
        id_ = secrets.token_hex(6)
        self._db.execute("INSERT INTO battles (id, example, began) VALUES (?, ?, ?)", (id_, example, _now()))
        return id_

    def open(self, opening: Opening | Scenario, command_id: str | None = None) -> str:
        """Make a battle the live one, and give its id."""
        id_ = self.shelve(opening, command_id)
        facts.put(self._db, facts.LIVE_BATTLE, id_)
        return id_

    def shelve(self, opening: Opening | Scenario, command_id: str | None = None) -> str:
        """Find or make the battle that `opening` asks for, and return its id."""
        if command_id:
            pending_store.note_done(self._db, command_id)
        if isinstance(opening, Scenario):
            return self._begin(opening)
        if isinstance(opening, OpenBlank):
            field = Field(opening.columns, opening.rows, opening.orientation, opening.surface)
            hint = "Paint the ground, add creatures and drag out formations with the tools on the left."
            battle = Battle(Setting(opening.name, field, opening.system, hint=hint), Clock(sides=("party",)))
            return self._begin(Scenario(battle, []))
        if isinstance(opening, OpenBattle):
            self.require(opening.battle)
            return opening.battle
        return self._example(opening)

    def _example(self, opening: OpenExample) -> str:
        found = self._db.execute(
            "SELECT id FROM battles WHERE example = ? AND deleted IS NULL ORDER BY rowid DESC LIMIT 1",
            (opening.example,),
        ).fetchone()
        if found and not opening.afresh:
            return str(found[0])
        return self._begin(read_example(opening.example), opening.example)

    def _begin(self, scenario: Scenario, example: str | None = None) -> str:
        """Store a new battle. Its script becomes its first actions, as far as the first step that is refused."""
        id_, battle = self.new_id(example), scenario.battle
        with_turns(battle)
        number_from_the_start(numbered := Draft(battle))
        battle.apply(numbered.changes)
        start = battle.whole()
        identify(start, Changes(), stored_rows.pack(stored_rows.to_things(start)))
        battle.apply(start)
        write_things(self._db, id_, stored_rows.to_things(start))
        journal = Journal(self._db, id_)
        for number, played in enumerate(play(scenario, self._dice), 1):
            if isinstance(action := played.result, Refusal):
                step = f"step {number} of {len(scenario.script)}, “{played.step.do}”"
                stopped = f"Its script stopped at {step}, which the rules refuse: {action}"
                facts.put(self._db, _STOPPED + id_, stopped)
                break
            row = journal.doing(battle, action)
            journal.write(row, None)
            journal.head = row.head
        return id_

    def view(self, open_: str, party: int, *, placed: bool) -> wire.Shelf:
        """List the battles, examples and preset maps for the library's page.

        `open_` is the battle on the page that asks, and `placed` whether any of the live party is in it already.
        """
        live = self.live()
        found = self._db.execute(
            "SELECT id, example, began, deleted, setting.value, clock.value, "
            "(SELECT max(number) FROM actions WHERE battle = id) FROM battles "
            "JOIN things setting ON setting.battle = id AND setting.key = 'setting' "
            "JOIN things clock ON clock.battle = id AND clock.key = 'clock' ORDER BY battles.rowid DESC"
        ).fetchall()
        examples = {id_: example for id_, example, *_ in found}
        open_example = examples.get(open_)  # A restore may have taken that battle away since the page asked.
        stops = dict(self._db.execute("SELECT name, value FROM facts WHERE instr(name, ?) = 1", (_STOPPED,)))
        battles: list[wire.BattleView] = []
        for id_, _, began, deleted, setting, clock, version in found:
            battles.append(
                {
                    "id": id_,
                    "name": json.loads(setting)["name"],
                    "round": json.loads(clock)["round"],
                    "began": began,
                    "live": id_ == live,
                    "deleted": bool(deleted),
                    "version": version or 0,
                }
            )
            if stopped := stops.get(_STOPPED + id_):
                battles[-1]["stopped"] = stopped
        return {
            "examples": [
                {"key": key, "name": _example_name(key), "about": about, "live": key == open_example}
                for key, about in ABOUT.items()
            ],
            "battles": battles,
            "presets": [(key, preset.name, preset.held) for key, preset in PRESETS.items()],
            "party": party,
            # Players who have tried an example do not mean to take its cast into their own battles.
            "wanted": placed or not examples[live],
        }
