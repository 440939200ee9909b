"""The one action of a battle that may be waiting for real dice or for an interrupt, and who is asked for what."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import blake2s
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from ...rules.core.dice import NO_OVERRIDE, Dice, RollOverride, Typed
from ...rules.core.refusal import Refusal, count
from ...rules.draft import Draft
from ...rules.model import commands
from ...rules.model.battle import Battle
from ...rules.model.blows import Offer
from ...rules.model.commands import Command, Played
from ...rules.resolver import Action, actor_of
from ...rules.waiting import Answers, Waiting, WantedRoll, attempt, offer_key
from ..previews import prompts
from ..previews.pending_marks import stakes
from ..protocol.requests import AnswerOrder, HistoryOrder, Opening, Order, Replying
from ..protocol.wire_prompts import Prompt, Stakes
from ..scenario.step_specs import StepSpec, override_of
from ..storage import pending_store
from ..storage.database import Connection
from ..storage.seat_store import Seat
from ..util.english import listed
from ..visibility.viewer import PUBLIC, Viewer
from .keys import Keys
from .seating import Guest, Seating

_THE_GAME_MASTER = "the game master"

_Asked = TypeVar("_Asked")
_Assigned = tuple[_Asked, Seat | None]  # No seat is the game master.


@dataclass(frozen=True, slots=True)
class Pending:
    """An order that has begun, with the dice and the choices that it has been given so far."""

    order: Order
    sender: int | None  # A seat, or the game master.
    sender_name: str
    answers: Answers
    behind: "Pending | None" = None  # A secret action of the game master's, which goes on once this one is over.

    @property
    def command(self) -> Command:
        spec = self.order.command
        assert not isinstance(spec, HistoryOrder | Opening | Replying)
        command = spec.command()
        return replace(command, by=self.sender_name) if isinstance(command, commands.Roll) else command

    @property
    def hand(self) -> RollOverride:
        spec = self.order.command
        return override_of(spec.hand if isinstance(spec, StepSpec) else None)

    def stored(self) -> str:
        """As JSON, for the database."""
        faces = self.answers.faces
        row = _Stored(
            order=self.order,
            sender=self.sender,
            sender_name=self.sender_name,
            faces=faces,
            typed=[key for key, one in faces.items() if isinstance(one, Typed)],
            choices=self.answers.choices,
            behind=self.behind and self.behind.stored(),
        )
        # A sheet that leaves a field out does not mean the same as one that gives its default.
        return row.model_dump_json(by_alias=True, exclude_unset=True)

    @staticmethod
    def read(text: str) -> "Pending":
        row = _Stored.model_validate_json(text)
        faces = {key: Typed(one) if key in row.typed else one for key, one in row.faces.items()}
        behind = Pending.read(row.behind) if row.behind else None
        return Pending(row.order, row.sender, row.sender_name, Answers(faces, row.choices), behind)

    def copy(self) -> "Pending":
        """A copy to put new answers in, which count only once they are on disk."""
        return replace(self, answers=Answers(dict(self.answers.faces), dict(self.answers.choices)))

    def attempt(self, battle: Battle, dice: Dice | None) -> Action | Waiting:
        """Play the order from its start with the answers so far. With no `dice`, any other roll makes it wait."""
        command = self.command
        unaware = self.sender is not None and isinstance(command, Played | commands.Compound)
        return attempt(battle, command, self.hand, self.answers, dice, unaware=unaware)


class _Stored(BaseModel):
    order: Order
    sender: int | None
    sender_name: str
    faces: dict[str, tuple[int, ...]]
    typed: list[str]
    choices: dict[str, str | None]
    behind: str | None = None


class PendingActions:
    """Keeps a battle's waiting action, and makes its prompts.

    It holds no lock of its own, and writes inside the caller's transaction.
    """

    def __init__(self, db: Connection, seating: Seating, keys: Keys, dice: Dice) -> None:
        self._db = db
        self._keys = keys
        self._seating = seating
        self._dice = dice
        self.open: tuple[Pending, Waiting] | None = None
        self.has_row = False  # Even one that was dropped must go, before the battle changes under it.
        self._stakes: dict[tuple[bool, bool], Stakes | None] = {}  # By whether the viewer is blind, and has rough odds.

    def load(self, battle_id: str, battle: Battle) -> None:
        """Take up the stored action. One that can no longer be played is dropped: none of it had happened yet."""
        text = pending_store.load(self._db, battle_id)
        self.open, self.has_row = None, text is not None
        self._stakes.clear()
        if text:
            with suppress(ValidationError):
                self.open = self.resumed(battle, Pending.read(text))

    @staticmethod
    def resumed(battle: Battle, pending: Pending | None) -> tuple[Pending, Waiting] | None:
        """An action and what it waits for on the battle as it now is, or None if it can no longer be done."""
        with suppress(Refusal):
            if pending and isinstance(waiting := pending.attempt(battle, None), Waiting):
                return pending, waiting
        return None

    def write(self, battle_id: str, pending: Pending | None) -> None:
        pending_store.save(self._db, battle_id, pending.stored() if pending else None)

    def adopt(self, waiting: tuple[Pending, Waiting] | None) -> None:
        """Make this the waiting action. Call it once what was written is committed."""
        self.open, self.has_row = waiting, waiting is not None
        self._stakes.clear()

    def note_done(self, *order_ids: str) -> None:
        """Record orders that get no row in the history, such as answers, so that they cannot apply twice."""
        pending_store.note_done(self._db, *order_ids)

    def _masked(self, text: str) -> str:
        """A keyed digest of text with an id in it: the key of a roll or an offer, or a target who is hidden."""
        return blake2s(text.encode(), key=self._keys.of["gm"].encode(), digest_size=8).hexdigest()

    def _targets(self, known: Draft, offer: Offer) -> list[str]:
        return [blow.target if known.find(blow.target) else self._masked(blow.target) for blow in offer.blows]

    def _seat_for(self, battle: Battle, pending: Pending, want: WantedRoll) -> Seat | None:
        roller = want.roller
        return self._seating.player_of(battle, roller) if roller else self._seating.numbered(pending.sender)

    def _asked(self, battle: Battle, pending: Pending, want: WantedRoll) -> tuple[bool, Seat | None]:
        """Whether anyone rolls this by hand, and if so the player who does. Otherwise it is the game master."""
        seat, once = self._seat_for(battle, pending, want), pending.order.typed
        if seat and (seat.real_dice or (once and seat.id == pending.sender)):
            return True, seat
        from_the_gm = pending.sender is None
        return (once and from_the_gm) or (self._seating.real_dice and (from_the_gm or not seat)), None

    def advance(self, battle: Battle, pending: Pending) -> Action | Waiting:
        """Roll all that nobody rolls by hand, until the action is done or someone must be asked."""
        if not (pending.order.typed or self._seating.any_real_dice()):
            return pending.attempt(battle, self._dice)
        while isinstance(result := pending.attempt(battle, None), Waiting):
            ours = [want for want in result.rolls if not self._asked(battle, pending, want)[0]]
            if not ours:
                break
            pending.answers.faces.update({want.key: self._dice(want.kind, want.who, want.throw) for want in ours})
        return result

    def answered(self, battle: Battle, guest: Guest, answer: AnswerOrder) -> Pending:
        """The waiting action with some answers added. If any of them is refused, none is taken."""
        assert self.open
        (pending, waiting), seat = self.open, self._seating.seat_of(guest)
        answers, known = pending.copy().answers, Draft(battle, blind=guest.role != "gm")
        wants = {self._masked(want.key): want for want in waiting.rolls}
        offers = {self._masked(offer_key(one)): one for one in waiting.offers}

        def require_own(owner: Seat | None) -> None:
            if guest.role != "gm" and not (seat and owner and seat.id == owner.id):
                raise Refusal("That is not yours to answer.")

        for key in (*answer.faces, *answer.roll):
            if want := wants.get(key):
                require_own(self._asked(battle, pending, want)[1])
                given = answer.faces.get(key)
                answers.faces[want.key] = (
                    self._dice(want.kind, want.who, want.throw) if given is None else _read(want, given)
                )
        for key, target in answer.choices.items():
            if offer := offers.get(key):
                require_own(self._seating.player_of(battle, offer.who))
                targets = dict(zip(self._targets(known, offer), (blow.target for blow in offer.blows), strict=True))
                if target is not None and target not in targets:
                    raise Refusal("That is not one of the targets on offer.")
                answers.choices[offer_key(offer)] = target and targets[target]
        if answers == pending.answers:
            raise Refusal("That has already been answered.")
        return replace(pending, answers=answers)

    def _assignments(self, battle: Battle, known: Draft) -> tuple[list[_Assigned[WantedRoll]], list[_Assigned[Offer]]]:
        """The rolls and offers, each with its player. The game master's are left out if they are for the unseen."""
        assert self.open
        pending, waiting = self.open
        rolls = [(want, self._asked(battle, pending, want)[1]) for want in waiting.rolls]
        seen = [(want, seat) for want, seat in rolls if seat or not want.roller or known.find(want.roller)]
        return seen, [(offer, self._seating.player_of(battle, offer.who)) for offer in waiting.offers]

    def is_secret(self, battle: Battle) -> bool:
        """Whether the players have no sign that an action waits. The order of play is never a secret."""
        assert self.open
        turns = isinstance(self.open[0].command, commands.Initiative | commands.NextRound | commands.NextTurn)
        return not turns and self.prompt_for(battle, Guest("table", ""), PUBLIC.of(battle)) is None

    def waiting_for(self, battle: Battle, guest: Guest) -> str:
        return _waiting_for(*self._assignments(battle, Draft(battle, blind=guest.role != "gm")))

    def _stakes_for(self, battle: Battle, pending: Pending, viewer: Viewer) -> Stakes | None:
        """The waiting action's marks, cached. Of the game master's overrides, players are shown only `allow`."""
        blind = viewer.blind
        if (key := (blind, viewer.rough)) not in self._stakes:
            hand = replace(NO_OVERRIDE, allow=pending.hand.allow) if blind and pending.sender is None else pending.hand
            self._stakes[key] = stakes(battle, pending.command, hand, viewer)
        return self._stakes[key]

    def prompt_for(self, battle: Battle, guest: Guest, viewer: Viewer) -> Prompt | None:
        """What a guest is asked, or told is being waited for. None if he is to know of nothing."""
        if not self.open:
            return None
        (pending, waiting), seat = self.open, self._seating.seat_of(guest)
        known, command = Draft(battle, blind=viewer.blind), pending.command
        rolls, offers = self._assignments(battle, known)
        in_the_open = pending.sender is not None or (
            isinstance(command, Played) and known.find(actor_of(Draft(battle), command))
        )
        if isinstance(command, commands.Area):  # It stays on every board, unless only the unseen are rolled for.
            in_the_open = bool(rolls) and not known.hides_hex(command.origin)
        if isinstance(command, commands.Compound):  # The players wait only for what they will see rolled.
            in_the_open = in_the_open or bool(rolls) or any(known.find(offer.who) for offer, _ in offers)
        if guest.role != "gm" and not (in_the_open or any(owner for _, owner in (*rolls, *offers))):
            return None

        def ours(owner: Seat | None) -> bool:
            return guest.role == "gm" or bool(seat and owner and seat.id == owner.id)

        at_stake = None if waiting.offers else self._stakes_for(battle, pending, viewer)
        return {
            "id": pending.order.id,
            "title": prompts.title(known, waiting),
            "waiting_for": _waiting_for(rolls, offers),
            "so_far": prompts.so_far(known, waiting, viewer),
            "stakes": at_stake,
            "rolls": [
                prompts.dice_wanted(
                    known, waiting.so_far, want, self._masked(want.key), owner.name if owner else None, at_stake, viewer
                )
                for want, owner in rolls
                if ours(owner)
            ],
            "offers": [
                prompts.offered(
                    known,
                    offer,
                    self._masked(offer_key(offer)),
                    self._targets(known, offer),
                    owner.name if owner else None,
                    viewer,
                )
                for offer, owner in offers
                if ours(owner)
            ],
        }


def _waiting_for(rolls: Sequence[_Assigned[WantedRoll]], offers: Sequence[_Assigned[Offer]]) -> str:
    names = list(dict.fromkeys(seat.name if seat else _THE_GAME_MASTER for _, seat in (*rolls, *offers)))
    return f"Waiting for {listed(names or [_THE_GAME_MASTER])} to {'decide' if offers else 'roll'}"


def _read(want: WantedRoll, faces: tuple[int, ...]) -> Typed:
    throw = want.throw
    if len(faces) != throw.count:
        raise Refusal(f"That roll takes {count(throw.count, 'face')}, not {len(faces)}.")
    for face in faces:
        if not 1 <= face <= throw.sides:
            raise Refusal(f"A d{throw.sides} has no {face}: its faces go from 1 to {throw.sides}.")
    return Typed(faces)
