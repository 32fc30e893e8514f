"""Claims: what a text can say about a card or a trait. Nothing here knows what the card really does."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

ATTACKS = frozenset({"melee", "ranged", "grenade"})
AIMED_MOVEMENTS = frozenset({"push", "hook", "grapple", "teleport", "homing"})
"""Movements that look for an enemy. Like attacks, they are threats that a stance may or may not escape."""


@dataclass(frozen=True)
class Harm:
    """An amount of harm, before wounds add up to damage."""

    damage: int = 0
    wounds: int = 0

    def __add__(self, other: Harm) -> Harm:
        return Harm(self.damage + other.damage, self.wounds + other.wounds)

    def __bool__(self) -> bool:
        return bool(self.damage or self.wounds)


@dataclass(frozen=True)
class Enemies:
    """Which enemies are meant. A part that the words leave open is None."""

    side: str | None = None
    """aimed, opposite, both, left, right or inward."""
    rank: str | None = None
    """nearest, farthest or all."""
    distance: int | None = None
    """0 is the player's own cell."""
    within: bool = False
    """Nearer than `distance` counts too."""
    onward: bool = False
    """Further than `distance` counts too."""
    single: bool = False
    """One enemy only, however many share the cell."""

    @property
    def located(self) -> bool:
        return any(part is not None for part in (self.side, self.rank, self.distance))


@dataclass(frozen=True)
class Case:
    """A state of the track. `enemies` is None where the rest of the text tells who is meant."""

    kind: Literal["present", "absent", "tie", "crowd", "centre"]
    enemies: Enemies | None = None
    denied: bool = False
    """As after "unless"."""


When = tuple[tuple[Case, ...], ...]
"""A condition: it holds when every group has a case that holds. The empty condition always holds."""


@dataclass(frozen=True)
class Travel:
    """Somebody changes cell: the player, or the `movers`."""

    movers: Enemies | None = None
    heading: str | None = None
    """A side, or centre, outward, enemy, from_enemy, beside_enemy, swap, you, mirror, end or stay."""
    goal: Enemies | None = None
    """The enemies that the heading refers to."""
    cells: int | None = None
    at_most: bool = False
    arrives: bool = False
    """The movement ends on the cell that it heads for, however far that is."""
    lands: bool = False
    """The words leave no doubt that it arrives: "onto their cell", not merely "to the enemy"."""
    when: When = ()
    afterwards: bool = False
    """The text says that this follows what it told before."""


@dataclass(frozen=True)
class Strike:
    """Harm is dealt: by this card, or by the named attack of a trait's owner."""

    targets: Enemies = Enemies()
    harm: Harm | None = None
    attack: str | None = None
    extra: bool = False
    instead_of: Harm | None = None
    doubled: bool = False
    hurts_self: bool = False
    when: When = ()


@dataclass(frozen=True)
class Spares:
    """The card leaves these enemies alone."""

    enemies: Enemies


@dataclass(frozen=True)
class Shield:
    """The player is, or is not, safe from these threats."""

    threats: frozenset[str]
    safe: bool = True
    sweeping: bool = False
    """Said of all attacks or all cards, so a claim that names a threat overrides it."""
    stance: str | None = None
    """The stance that the sentence names, which may be another card's."""
    harm: Harm | None = None
    """What a threat that gets through is said to do."""


@dataclass(frozen=True)
class SendsBack:
    """Whoever makes one of these attacks on the player is harmed. No `harm` means the attack's own."""

    attacks: frozenset[str]
    harm: Harm | None = None
    happens: bool = True
    sweeping: bool = False
    counted: bool = True
    """False for a bare "the damage", which may mean the attack's harm of either kind."""
    redirected: bool = False
    """The words say that the attack's harm goes elsewhere: "reflects", "instead of you"."""
    guarding: bool = False
    extra: bool = False
    instead_of: Harm | None = None
    shared: bool = False
    """The player is harmed as well."""
    doubled: bool = False


@dataclass(frozen=True)
class Passers:
    """What becomes of an enemy who walks, jumps or is pushed into the player's cell."""

    outcome: Literal["turned", "stopped", "barred", "harmed", "sent_away"]
    happens: bool = True
    manner: str = "walk"


@dataclass(frozen=True)
class Meets:
    """This card does, or does not, get its way against an enemy's stance."""

    stance: str
    prevails: bool


@dataclass(frozen=True)
class ActsAs:
    """The card does what the plain card of this kind does."""

    kind: str


@dataclass(frozen=True)
class Health:
    """The trait's owner can take this much more damage."""

    extra: int


@dataclass(frozen=True)
class AddsUp:
    """A reminder of the general rule: this many wounds make 1 damage."""

    wounds: int


@dataclass(frozen=True)
class Further:
    """The trait lengthens walks or jumps by `cells`, or to `cells` if `total`."""

    movements: frozenset[str]
    cells: int | None
    total: bool = False
    doubles: bool = False
    which: str = "every"
    """every, last, later (all but the first), two (the first two), or a count from 1."""
    once_a_game: bool = False
    lengths: frozenset[int] = frozenset()
    """Only the cards of these lengths, when the text names them."""


@dataclass(frozen=True)
class Remark:
    """A plain fact, such as `passes_pawns`, that holds or does not."""

    fact: str
    holds: bool = True


Claim = (
    Travel
    | Strike
    | Spares
    | Shield
    | SendsBack
    | Passers
    | Meets
    | ActsAs
    | Health
    | AddsUp
    | Further
    | Remark
)


def clashes(claim: Claim, others: Iterable[Claim]) -> bool:
    """Whether the same text also claims the opposite. Designers seldom do, so one of the two is misread."""
    match claim:
        case Shield():
            return any(
                isinstance(other, Shield)
                and (other.threats, other.stance, other.safe) == (claim.threats, claim.stance, not claim.safe)
                for other in others
            )
        case Passers() | SendsBack():
            return replace(claim, happens=not claim.happens) in others
        case Remark(fact="you_move", holds=False):
            return any(
                isinstance(other, Travel) and not (other.movers or other.when) and other.heading
                for other in others
            )
    return False


def is_sketchy(claim: Claim) -> bool:
    """Whether a claim lacks a part that any plain wording of it has, as a misreading often does."""
    match claim:
        case Travel(movers=Enemies(located=False)) | Travel(movers=Enemies(), heading=None):
            return True
        case Travel(goal=Enemies(distance=0)):
            return True
        case Travel(cells=None, arrives=False):
            return claim.heading is None or not claim.when
        case Strike():
            is_out_of_reach = claim.attack == "melee" and bool(claim.targets.distance)
            return claim.harm is None and (is_out_of_reach or not claim.targets.located)
        case SendsBack():
            return claim.happens and claim.harm is None and not claim.redirected
    return False


@dataclass(frozen=True)
class Statement:
    """A claim with the words that made it."""

    claim: Claim
    sentence: str
    doubtful: bool = False
    """The words only suggest the claim, so its failure is no more than a warning."""


@dataclass(frozen=True)
class Unread:
    """A sentence that yielded no claim, with those of its words that the vocabulary lacks."""

    sentence: str
    unknown_words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reading:
    """All that was made of one text."""

    statements: tuple[Statement, ...] = ()
    unread: tuple[Unread, ...] = ()
