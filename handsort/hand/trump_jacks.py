"""The jacks that leave their own suits to lead the trumps, in euchre and skat."""

from typing import NamedTuple

from handsort.cards import SUITS, Card, Hand, card_name
from handsort.decks import Sizes

# The jacks' suits, from the highest, for each suit of trumps.
GAMES = {
    "euchre": {"S": "SC", "H": "HD", "C": "CS", "D": "DH"},
    "skat": dict.fromkeys(SUITS, "CSHD"),
}


class TrumpJacks(NamedTuple):
    """One of `GAMES`, with this suit as trumps."""

    game: str
    trumps: str

    @property
    def cards(self) -> Hand:
        """From the highest.

        >>> print(*TrumpJacks("euchre", "H").cards)
        JH JD
        """
        return tuple(Card("J", suit) for suit in GAMES[self.game][self.trumps])

    def regrouped(self, sizes: Sizes) -> Sizes:
        """The sizes of the game's suits once its jacks have joined the trumps.

        >>> TrumpJacks("skat", "H").regrouped((8, 8, 8, 8))
        (7, 11, 7, 7)
        """
        regrouped = dict(zip(SUITS, sizes or (), strict=True))
        for jack in self.cards:
            regrouped[jack.suit] -= 1
            regrouped[self.trumps] += 1
        return tuple(regrouped.values())

    def __str__(self) -> str:
        if self.game == "skat":
            return "in skat all four jacks are trumps"
        return f"in euchre the left bower, the {card_name(self.cards[1])}, is a trump"
