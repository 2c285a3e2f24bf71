"""The rule on words, in both directions: no wrong hand, and no needless refusal."""

import re
from random import Random

import pytest

from handsort import NotationError, parse_hand
from handsort.notation import read_hand
from tests.known import cases
from tests.package.notation.corpus import CARD_FORMS, DECK, UNIFORM

# Hands that have a digit or a symbol in most cards, so that no word below is spelt like them.
HANDS = [
    "5S KH 2D 9C",
    "5♠ K♥ 2♦ 9♣",
    "♠5 ♥K ♦2 ♣9",
    "5 ♠, K ♥, 2 ♦, 9 ♣",
    "5 of spades, king of hearts, 2 of diamonds",
    "K:hearts: 5:spades: 2:clubs:",
    ":5s: :kh: :2d: :9c:",
    "🂥 🂾 🃂",
    "♠AK4 ♥Q93 ♦87 ♣52",
    "♠ AK4 ♥ Q93 ♦ 87 ♣ 52",
    "♠ A K 4\n♥ Q 9 3\n♦ 8 7\n♣ 5 2",
    "AK4♠ Q93♥ 87♦ 52♣",
    "SAKJ4HQ93DK87CQ52",
    "AKJ4.Q93.K87.Q52",
    "AKJ4 Q93 K87 Q52",
    "♠ ♥ ♦ ♠ ♥ ♣",
    "S H D S H C",
]
BEFORE = ["Skat\n", "Hearts\n", "Hearts - ", "Jack ", "Ah, ", "haha ", "Chad\n", "Task ", "Ace "]
AFTER = [" haha", " HAHA", " xD", " :D", " ❤️", " (hearts)", " thx", " sad", " at", " two", " :cat:"]


def outcome(text):
    """The cards that are read, or the refusal."""
    try:
        return " ".join(map(str, parse_hand(text)))
    except NotationError as refusal:
        return refusal


def quotes(refusal, word):
    return any(word in quoted for quoted in re.findall('"(.*?)"', str(refusal)))


@pytest.mark.parametrize("name", ["texts", "typed_texts", "odd_words"])
def test_a_text_is_read_as_meant_or_refused_where_that_is_allowed(name):
    faults = []
    for row in cases(name):
        got = outcome(row["text"])
        refused = isinstance(got, NotationError) and quotes(got, row.get("word") or "")
        if got != row["cards"] and not (refused and row["must"] == "read or refuse"):
            faults.append((row["text"], got))
    assert faults == []


@pytest.mark.parametrize("hand", HANDS)
def test_a_word_at_either_end_of_any_notation_adds_no_card(hand):
    cards = " ".join(map(str, parse_hand(hand)))
    texts = {word + hand: word for word in BEFORE} | {hand + word: word for word in AFTER}
    missed = [
        text
        for text, word in texts.items()
        if outcome(text) != cards and not quotes(outcome(text), word.strip(" \n-,:()\ufe0f"))
    ]
    assert missed == []


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("5S KH 2D haha", "haha"),
        ("5s kh 2d ahah", "ahah"),
        ("5s kh 2d ha", "ha"),
        ("5s Kh 2d ah", "ah"),
        ("Ah, 5s Kh 2d", "Ah"),
        ("5♠ K♥ ah 2♦", "ah"),
        ("5S KH 2D XD", "XD"),
        ("A♠ K♥ :D", ":D"),
        ("A♠ hearts K♥", "hearts"),
        ("skat s7 hk d9", "skat"),
        ("stack", "stack"),
        ("haha", "haha"),
        ("a ♠ and K♥", "a ♠"),
        ("♠ ♥ ♦ ❤️", "❤"),
        ("spade heart club hearts", "hearts"),
        ("S H D (S)", "S"),
        ("♠AKJ4 Q93 ♦K87", "Q93"),
        ("♠A ♥K ♦9 4", "4"),
        ("♠A ♥5 7 ♦9", "7"),
        ("5S *** KH", "***"),
        ("♠ 5, ♥ K, ♦ 2, 7", "7"),
        ("♠ A ♥ K (9)", "9"),
        ("♠ A K ♥ Q 9 two", "two"),
        ("♠ A K ♥ Q 9 k", "k"),
        ("AK.Q9.0.32", "0"),
        ("♠x3 ♥x2", "♠x3"),
        ("♠AK ♥Q9 1♠", "1♠"),
        ("♠AKJ4 ♥Q93 ♦K87 ♣Q52 1♠", "1♠"),
        ("♠ A K J 4 ♥ Q 9 3 ♦ K 8 7 ♣ Q 9 8 7", "7"),
        ("K♥ 9♦-6♦", "9♦-6♦"),
    ],
)
def test_a_refusal_points_at_the_word(text, word):
    with pytest.raises(NotationError) as refusal:
        parse_hand(text)
    assert refusal.value.text == word


@pytest.mark.parametrize("kind", UNIFORM)
def test_a_hand_spelt_one_way_is_read(kind):
    random = Random(kind)
    written = [UNIFORM[kind](random, kind) for _ in range(15)]
    missed = [text for text, hand in written if outcome(text) != " ".join(map(str, hand))]
    # A few have a second meaning, as "Q♦...3♦" and "2 spades 3 hearts" do.
    assert len(missed) <= 2
    assert all(isinstance(outcome(text), NotationError) for text in missed)


def test_sure_cards_mix_freely_with_no_note():
    random, forms = Random(0), ["letters", "poker", "lower case", "symbols", "words", "pictures"]
    no_aces = [card for card in DECK if card.rank != "A"]
    for _ in range(100):
        hand = random.sample(no_aces, random.randint(2, 13))
        reading = read_hand(" ".join(CARD_FORMS[random.choice(forms)](card) for card in hand))
        assert (list(reading.hand), reading.notes()) == (hand, [])


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Shdshc", "?S ?H ?D ?S ?H ?C"),
        ("SSH D CC", "?S ?S ?H ?D ?C ?C"),
        ("AsKh 5d 9c", "AS KH 5D 9C"),
        ("asks", "AS KS"),
        ("Ks ah 5d", "KS AH 5D"),
        ("A of H, K♠", "AH KS"),
        ("AS xS xD KD", "AS ?S ?D KD"),
        ("SAK H5 D3", "AS KS 5H 3D"),
        ("♠A K 4 ♥Q ♦7 ♣3", "AS KS 4S QH 7D 3C"),
        ("Spades: A, K and 4; Hearts: Q, 9", "AS KS 4S QH 9H"),
        ("Spades: ace, 7; Hearts: 9", "AS 7S 9H"),
        ("Spades A and 7, hearts Q, 9 and 5", "AS 7S QH 9H 5H"),
        ("♠A 7 ♥K ♦Q", "AS 7S KH QD"),
        ("** Flop ** [ Jd, Ah, Tc ]", "JD AH TC"),
        ("a ♠ k ♥ 7 ♦", "AS KH 7D"),
        ("K♥-9♦-6♦", "KH 9D 6D"),
        ("K♥ 9♦-8♦", "KH 9D 8D"),
        ("♠Q-8-4 ♥K-9", "QS 8S 4S KH 9H"),
    ],
)
def test_an_ordinary_spelling_is_read(text, cards):
    assert outcome(text) == cards


LABELS = [
    "Chad: ",
    "Dad: ",
    "Jack D: ",
    "AJ: ",
    "Ann ❤️: ",
    "+44 7700 900123: ",
    "Skat: ",
    "Hearts game, round 2: ",
    "4th: ",
    "AS DEALT: ",
    "Not sorted: ",
    "Sorted by suit: ",
    "Hand after bidding: ",
    "Player C: ",
    "Here is the hand that I was dealt at the club, in the order I picked it up: ",
    "3/12/24, 6:42 PM - Chad: ",
    "[6:42 p.m.] Ann: ",
    "Chad 6:42 PM\n",
    "Ann, [12.03.2024 18:42]\n",
    "2024-03-04T18:42:00Z ann: ",
    "Sat 18:42 Ann: ",
    "[2024-03-04] ",
]


@pytest.mark.parametrize("hand", ["5♠ K♥ 2♦", "♠AK4 ♥Q9", "AKJ4.Q93.K87.Q52", ":5s: :kh: :2d:"])
def test_labels_and_time_stamps_are_taken_off(hand):
    texts = [label + hand for label in LABELS] + [f"{hand} 18:42"]
    assert [text for text in texts if read_hand(text) != read_hand(hand)] == []


@pytest.mark.parametrize(
    "text",
    [
        "I got a Qh, a 7s",
        "A Q♥ and a 7♠",
        "a ♥Q and a ♠7",
        "I have a HQ and a S7",
        "a 🂽 and the 🂧",
        "A queen of hearts, a 7 of spades",
        "1. Q♥\n2. 7♠",
        "1) queen of hearts 2) 7 of spades",
        "Q♥ void♦ 7♠",
    ],
)
def test_articles_numbering_and_voids_are_no_cards(text):
    assert read_hand(text) == read_hand("QH 7S")
