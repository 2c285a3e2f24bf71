"""Keys for building a hand by tapping. `picker.js` marks the ones that are taken."""

import json
from collections import Counter

from handsort.cards import RANKS, SUITS, SYMBOLS, Card, Hand, card_name, printed_rank
from handsort.decks import GAMES
from site_src.live.drawing.faces import face
from site_src.live.drawing.markup import Html, button, tag

COPIES = {name: Counter(game.cards) for name, game in GAMES.items()}


def picker() -> Html:
    """A key for each card, and one for each suit alone."""
    cards = (_key(Card(rank, suit)) for suit in SUITS for rank in RANKS)
    suits = (_key(Card(None, suit)) for suit in SUITS)
    editing = (
        button("Remove", "remove", aria_label="Remove last"),
        button("Clear", "clear"),
        tag("button.button.primary", "Done", type="button", data_done=True),
    )
    keys = tag("div.keypad", tag("div.pack", cards), tag("div.buttons", suits, editing))
    words = tag("p.tally", "Tapped so far.")
    tapped = tag("template", tag("div.baize.tapped", words, tag("div.hand")))
    return tag("details.picker", tag("summary", "Build a hand by tapping"), keys, tapped)


def after_tap(hand: Hand, card: Card, game: str) -> Hand:
    """Add a card, or put it back if the hand holds every copy that the game has."""
    if card.rank and hand.count(card) >= max(COPIES[game][card], 1):
        return tuple(held for held in hand if held != card)
    return (*hand, card)


def _key(card: Card) -> Html:
    most = {game: copies[card] for game, copies in COPIES.items() if copies[card] > 1}
    return tag(
        "button.key-card",
        face(printed_rank(card), card.suit, aria_hidden="true"),
        tag("span.unseen", f"Add {card_name(card)}"),
        type="button",
        data_do=f"add:{card}",
        data_key=card,
        data_text=(printed_rank(card) or "?") + SYMBOLS[card.suit],
        data_most=json.dumps(most) if most else None,
        # A suit alone can be added any number of times, so its key is no toggle.
        aria_pressed="false" if card.rank else None,
    )
