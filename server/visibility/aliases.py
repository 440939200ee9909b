"""Opaque ids for the table screen and the players.

A true id is made from a name, and a picture's from its bytes, so either could tell what is behind a disguise. Every
message to the public is passed through `Aliases.conceal`, and every message from it through `Aliases.reveal`.
"""

import secrets
from collections.abc import Callable
from hashlib import blake2s
from operator import itemgetter
from typing import Any, TypeVar, cast

from ...rules.model.battle import Battle, Changes
from ...rules.model.creatures import Creature
from ..protocol import wire
from . import state_view
from .viewer import Viewer

_Message = TypeVar("_Message")
_Translate = Callable[[str], str]

# The keys, in any message, whose value is an id or a list of ids. tests/server/visibility/test_aliased_fields.py fails
# if a message gains a string that is neither under one of these nor declared to hold no id.
_CREATURES = ("who", "by", "actor", "actors", "target", "targets", "rides", "against", "creature", "creatures", "stay")
_FORMATIONS = ("formation", "formations", "disbanded")
_PICTURES = ("picture", "portrait")
# These hold no id, and are too long or too common to search for one.
_PLAIN = frozenset({
    "entry", "log", "entries", "grounds", "edges", "rows", "after", "notes", "strains", "options", "path", "hexes",
    "name", "side", "colour", "icon", "at", "facing", "footprint", "size", "conditions", "brink", "health", "cue",
    "acted", "ending",
})  # fmt: skip
_NO_SUCH_ID = secrets.token_hex(16)


def _translated(value: Any, keys: dict[str, _Translate], own: _Translate | None = None) -> Any:  # noqa: ANN401
    """A copy of some JSON with its ids translated. `own` is for this value if it is an id, or for its "id"."""
    kind = type(value)
    if kind is dict:
        copy = value.copy()
        for key in value.keys() - _PLAIN:
            if part := value[key]:
                translate = own if key == "id" else keys.get(key)
                if type(part) is str:
                    copy[key] = translate(part) if translate else part
                elif translate or type(part) is dict or type(part) is list:
                    copy[key] = _translated(part, keys, translate)
        return copy
    if kind is str and own and value:
        return own(value)
    if (kind is list or kind is tuple) and value and (own or type(value[0]) is dict):
        return [_translated(part, keys, own) for part in value]
    return value


def _public_name(creature: Creature | None, party: str) -> str:
    """The name that goes into a foe's alias, so that one who comes back under another name is not known by it."""
    return creature.name if creature and creature.sheet.side != party else ""


class Aliases:
    """Makes the aliases of every battle, and remembers those that it has given out."""

    def __init__(self, secret: str) -> None:
        self._key = blake2s(secret.encode(), person=b"aliases").digest()
        self._given: dict[tuple[str, ...], str] = {}
        self._true: dict[str, str] = {}

    def _alias(self, size: int, *parts: str) -> str:
        """A keyed digest of `parts`, of which the first is the true id."""
        alias = self._given.get(parts)
        if alias is None:
            alias = blake2s("\n".join(parts).encode(errors="replace"), key=self._key, digest_size=size).hexdigest()
            self._true[alias] = parts[0]
            self._given[parts] = alias
        return alias

    def picture(self, id_: str) -> str:
        return self._alias(16, id_)

    def true_id(self, alias: str) -> str | None:
        return self._true.get(alias)

    def conceal(self, message: _Message, battle_id: str, battle: Battle, before: Changes | None = None) -> _Message:
        """A message with aliases for its ids. `before` has what the action that it tells of has replaced."""
        old, party = before.creatures if before else {}, battle.setting.party
        old_party = before.setting.party if before and before.setting else party

        def creature(id_: str) -> str:
            return self._alias(6, id_, battle_id, _public_name(battle.creatures.get(id_) or old.get(id_), party))

        def gone(id_: str) -> str:
            return self._alias(6, id_, battle_id, _public_name(old.get(id_) or battle.creatures.get(id_), old_party))

        keys: dict[str, _Translate] = {
            **dict.fromkeys((*_CREATURES, "tokens", "holders"), creature),
            **dict.fromkeys(_FORMATIONS, lambda id_: self._alias(6, id_, battle_id)),
            **dict.fromkeys(_PICTURES, self.picture),
            "gone": gone,
        }
        return cast(_Message, _translated(message, keys))

    def conceal_patch(
        self, patch: wire.Patch, battle_id: str, battle: Battle, before: Changes, viewer: Viewer
    ) -> wire.Patch:
        """Like `conceal`. A creature whose alias changes is removed and sent again, with all that names it."""
        if changed := _with_new_aliases(battle, before):
            patch, sent = patch.copy(), {token["id"] for token in patch.get("tokens", ())}
            linked = (
                state_view.token(battle, one, viewer)
                for id_, one in battle.creatures.items()
                if id_ not in sent and not changed.isdisjoint((id_, one.rides, *(hold.by for hold in one.holds)))
            )
            patch["tokens"] = [*patch.get("tokens", ()), *filter(None, linked)]
            patch["gone"] = [*patch.get("gone", ()), *sorted(changed)]
            patch["clock"] = state_view.clocks(battle)["public"]
        if before.creatures and len(tokens := patch.get("tokens", ())) > 1:
            # The order in which the rules came to them may owe something to the hidden.
            patch = patch | {"tokens": sorted(tokens, key=itemgetter("at", "name"))}
        return self.conceal(patch, battle_id, battle, before)

    def reveal(self, message: object) -> object:
        """A message from the public, not yet validated, with true ids for its aliases. Other ids name nothing."""

        def true(alias: str) -> str:
            return self._true.get(alias, _NO_SUCH_ID)

        revealed = _translated(message, dict.fromkeys((*_CREATURES, *_FORMATIONS), true))
        command = revealed.get("command") if isinstance(revealed, dict) else None
        if isinstance(command, dict) and isinstance(choices := command.get("choices"), dict):
            command["choices"] = {key: _translated(target, {}, true) for key, target in choices.items()}
        for order in (revealed, command):
            if isinstance(order, dict) and isinstance(places := order.get("places"), dict):
                order["places"] = {true(alias): at for alias, at in places.items()}
        return revealed


def _with_new_aliases(battle: Battle, before: Changes) -> set[str]:
    """Those who were in view before an action, and are in view under another alias after it."""
    party = battle.setting.party
    old_party = before.setting.party if before.setting else party
    return {
        id_
        for id_, old in (before.creatures if party == old_party else battle.creatures | before.creatures).items()
        if old
        and (new := battle.creatures.get(id_))
        and (old.sheet is not new.sheet or party != old_party)
        and not (old.hidden or new.hidden)
        and _public_name(old, old_party) != _public_name(new, party)
    }
