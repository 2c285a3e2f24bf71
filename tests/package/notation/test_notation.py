import json
import pickle
import re
import sys
import unicodedata
from contextlib import suppress
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handsort import Card, HandsortError, NotationError, fewest_moves, parse_hand
from handsort.cards import RANKS, SYMBOLS, card_name, printed_rank, show
from handsort.freecell.stack import read_stack
from handsort.notation import read_hand
from tests.known import cases
from tests.package.notation.long_texts import long_texts
from tests.package.strategies import DECK, hands

REFUSED = {row["text"] for row in cases("hands") if row["form"] == "refused"}
# The offending text, its position, and words that the message must hold.
CAUSES = {
    "": ("", 0, "no cards"),
    "AS KX 7H": ("KX", 3, "character 4"),
    "5H9D2": ("2", 4, "no suit"),
    "AKs": ("A", 0, "no suit"),
    "A K Q J": ("A K Q J", 0, "suits are missing"),
    "11S 4D": ("11", 0, "not a rank"),
    "AS 🃏": ("🃏", 3, "joker"),
    "AS 🂬": ("🂬", 3, "knight"),
    "AS ?? KD": ("??", 3, "hidden card"),
    "AK4.QJ3.9876": ("AK4.QJ3.9876", 0, "3 suits .* has four"),
    "R♠ V♥": ("R", 0, "the ranks are A, K, Q, J"),
    "N:" + (DEAL := "AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"): (
        DEAL,
        2,
        "deal of several hands",
    ),
    "<b>AS</b>": ("<", 0, "not understood"),
    "SH" * 53: ("SH" * 53, 0, "limit of 104 cards"),
    "S13 H1": ("13", 1, "not a rank"),
    "A♥️ 2♦️ Z♣️": ("Z", 8, "not a rank"),
    "D♠ K♥": ("D", 0, "the ranks are"),
    "♠AD5 ♥K": ("D", 2, "unlike the other suits"),
    "5H 9S 7": ("7", 6, "no suit"),
    "ASH": ("ASH", 0, "may be a word"),
    "AS H ?D xC": ("H", 3, "no rank"),
    "two aces": ("aces", 4, "not understood"),
    '{"S": 5, "H": 3}': ('{"S":', 0, "JSON object"),
    "AS joker": ("joker", 3, r"joker.*fewest_moves\(items, key="),
    "A? K?": ("?", 1, "UTF-8"),
    "A\ufffd": ("\ufffd", 1, "UTF-8"),
    "♠- ♥-": ("♠", 0, "no rank"),
    "AK4 QJ3 987 65": ("AK4 QJ3 987 65", 0, "has 11 ranks.* 13 ranks in four groups"),
    "AK4 QJ3 987 532": ("AK4 QJ3 987 532", 0, "has 12 ranks"),
    "9C 4D * QS": ("*", 6, r"joker.*fewest_moves\(items, key="),
    "**5♠** K♥ _": ("_", 10, "hidden card"),
    "I " * 31 + "5S": ("I " * 29 + "I", 0, "too much text"),
    "S" + " " * 10_000: (" ", 10_000, "limit of 10,000"),
    "A♠ K♥ ?": ("?", 6, "hidden card"),
    "♠AKJ4 ♥Q93 ♦K87 ♣Q5?": ("♣Q5", 16, "may be a card"),
    "KQJT8.A73.QJ765. 10": ("10", 17, "beside 13 cards"),
    "Mine is AQ74 AK9 K3 AQ76 :D": ("Mine", 0, "not understood"),
    "As South you hold ♠AK ♥Q9": ("South", 3, "not understood: write a hand such as 5S KH 2D$"),
    "♠ ♥ ♦ ♣ 7": ("7", 8, "no suit"),
    "AS x2": ("x2", 3, "no suit"),
    "5S KH 2D thx": ("thx", 9, "may be a word"),
    "♠ AK ♥ Q9 ah": ("ah", 10, "may be a word"),
    "Skat\nAKJ4.Q93.K87.Q52": ("Skat", 0, "may be a word"),
    "Hearts - K Spades, 9 Clubs": ("Hearts", 0, 'or "Clubs" is no part of a card'),
    "A♠…10♠": ("A♠…10♠", 0, "left out"),
    "K♥ A♠...10♠": ("A♠...10♠", 3, "left out"),
    "♠AK ♥Q ♦2 ♣3\n♠Q ♥J ♦43 ♣2": ("♠Q", 13, "one hand at a time"),
    "Me 5S KH You: 2D 3C": ("You", 9, "not understood"),
    "rank: K suit: S": ("rank", 0, "other than a hand"),
    "S5H": ("H", 2, "no rank"),
    "♠ 5 ♥ 9 ♦": ("♠", 0, 'or "♦" is no part of a card'),
    "5-4-3-1": ("5-4-3-1", 0, "is a shape"),
    "Contract: 4♠": ("Contract", 0, "other than a hand"),
    "Pik: A D": ("Pik", 0, "other than a hand"),
    "К♠": ("К", 0, "cyrillic"),
    "Aâ™\xa0": ("â", 1, "garbled"),
    "H2: SA DK": ("H2: SA DK", 0, "two different hands"),
    "A … 10": ("A … 10", 0, "suits are missing"),
    "of hearts": ("hearts", 3, "no rank"),
    "♠AKJ4 ♥Q93 ♦K87 ♣Q52\n♠Q": ("♠Q", 21, "beside 13 cards"),
    "♠ AK ♠ Q7\n♥ Q9 ♥ AJ": ("♠ Q7", 5, "one hand at a time"),
    "Hand: 5♠ K♥\nSorted: K♥ 5♠": ("Sorted", 12, "not understood"),
    "md|3SAKJ4HQ93DK87CQ52,,,|": ("md|", 0, "LIN record"),
    "https://example.org/?s=sakq": ("https://example.org/?s=sakq", 0, "link"),
    (PAIR := "AKJ4 Q93 K87 Q52\nT72 AJ85 A4 T943"): (PAIR, 0, "13 ranks in four groups"),
    "SAKQJHAKQDAKQCAKQST987HJT9DJT9CJT9": ("ST987", 17, "one hand at a time"),
}


def read(text):
    return " ".join(map(str, parse_hand(text)))


@pytest.mark.parametrize("row", [row for row in cases("hands") if "cards" in row])
def test_known_forms(row):
    assert read(row["text"]) == row["cards"]


@pytest.mark.parametrize("name", ["lost_readings", "released_readings"])
def test_what_a_release_read_is_still_read(name):
    rows = cases(name)
    assert [(row["text"], read(row["text"])) for row in rows] == [
        (row["text"], row["cards"]) for row in rows
    ]


@pytest.mark.parametrize("row", cases("misreads"), ids=lambda row: row["text"][:20])
def test_text_that_invites_a_wrong_reading(row):
    allowed = {"wrong": [row["cards"]], "allowed": [row["cards"], None], "required": [None]}
    try:
        cards = read(row["text"])
    except NotationError:
        cards = None
    assert cards in allowed[row["refusal"]]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("5 H 9 S", "5H 9S"),
        ("H 5, S 9", "5H 9S"),
        ("AS-KH/7D|2C", "AS KH 7D 2C"),
        ("ＡＳ　１０Ｈ", "AS TH"),
        ("♠1\u200b0", "TS"),
        ("ace_of_spades AceOfHearts", "AS AH"),
        ("the deuce of clubs & the king of spades", "2C KS"),
        ("spade king, club two", "KS 2C"),
        ("Ace spades, 7 hearts", "AS 7H"),
        ("spades, hearts, hearts", "?S ?H ?H"),
        ("S-H-D", "?S ?H ?D"),
        ("AS ?H ?D xC", "AS ?H ?D ?C"),
        ("♠A-K-4 ♥— ♦Q", "AS KS 4S QD"),
        ("Spades: A K\nHearts: void\nClubs: 10 9", "AS KS TC 9C"),
        ("SHAKQD2C3", "AH KH QH 2D 3C"),
        ("S:AK4.QJ3..2", "AS KS 4S QH JH 3H 2C"),
        ("AKQJ - T9876 5432", "AS KS QS JS TD 9D 8D 7D 6D 5C 4C 3C 2C"),
        ("AKx-Qxx-xxx-Jxxx", "AS KS ?S QH ?H ?H ?D ?D ?D JC ?C ?C ?C"),
        ("[12/03/2024, 10:32] Ann: I had A♠ K♥!", "AS KH"),
        ("> **Hand:** `A♠ K♥` (2 cards)", "AS KH"),
        ("Seat 3: Hero shows [Ah Kd]", "AH KD"),
        ('"hand": ["5S", "?D"],', "5S ?D"),
        ("S: S:AK H:Q", "AS KS QH"),
        ("♠ 5-4-3-1", "5S 4S 3S AS"),
        ("-♠ AKQJT9♥ AKQJT9♦ 2♣", "AH KH QH JH TH 9H AD KD QD JD TD 9D 2C"),
        ("S: AK4", "AS KS 4S"),
        ("♠ AKJ 10 4 ♥ Q 10", "AS KS JS TS 4S QH TH"),
        ("A king of hearts and a 7 of clubs", "KH 7C"),
        ("a spade, two hearts and one club", "?S ?H ?H ?C"),
        ("4♠ 4♥ 3♦ 2♣", "4S 4H 3D 2C"),
        ("HAD2", "AH 2D"),
        ("S A D 10 8 5", "AS TD 8D 5D"),
        ("ace of spades, 7 hearts", "AS 7H"),
        ("10 clubs, 9 hearts, 2 clubs", "TC 9H 2C"),
        ("10 clubs, 9 hearts", "TC 9H"),
        ("[(1,'Hearts'),(7,'Clubs')]", "AH 7C"),
        ("1 Spades, 5 Hearts, 9 Clubs", "AS 5H 9C"),
        ("2 spades, 1 heart, 2 spades", "?S ?S ?H ?S ?S"),
        (":6spades: :9hearts:", "6S 9H"),
        ("5♠...K♥...2♦", "5S KH 2D"),
        ("♠J...♠K...♠5", "JS KS 5S"),
        (":ks: :qh:", "KS QH"),
        ("N :kc: :2c: :9h:", "KC 2C 9H"),
        ("♠Ax ♥x2", "AS ?S ?H 2H"),
        ("kqt2.at.j6.8", "KS QS TS 2S AH TH JD 6D 8C"),
        ("K♠ Q♠ - 9♠ 4♥", "KS QS 9S 4H"),
        ("S: C H D", "?C ?H ?D"),
        ("♠AK ♥Q HCP: 9", "AS KS QH"),
        ("SH" * 52, " ".join(["?S ?H"] * 52)),
        ("S" + " " * 9_999, "?S"),
    ],
    ids=lambda value: value[:20],
)
def test_other_spellings(text, cards):
    assert read(text) == cards


@pytest.mark.parametrize("text", sorted(REFUSED | set(CAUSES)), ids=lambda text: text[:20])
def test_a_refusal_points_at_its_cause(text):
    part, position, cause = CAUSES[text]
    with pytest.raises(NotationError, match=cause) as refusal:
        parse_hand(text)
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (error.text, error.position) == (part, position)


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("S2 H1 D5 C5", {"2S AH 5D 5C", " ".join("?" + suit for suit in "SSHDDDDDCCCCC")}),
        ("S9 5 H", {"9S 5S", "9S 5H"}),
        ("Spades: 2, Clubs: 1", {"2S AC", "?S ?S ?C"}),
        ("10 spades, 2 hearts", {"TS 2H", " ".join("?" + suit for suit in "S" * 10 + "HH")}),
        ("JD: 5S KH", {"JD 5S KH", "5S KH"}),
        ("2 spades, 3 hearts", {"2S 3H", "?S ?S ?H ?H ?H"}),
    ],
)
def test_text_with_two_meanings_shows_a_working_spelling_of_each(text, meanings):
    with pytest.raises(NotationError, match="two different hands") as refusal:
        parse_hand(text)
    assert {read(way) for way in re.findall('"(.*?)"', str(refusal.value))[1:]} == meanings


def test_notes():
    assert read_hand("AS KH 2S").notes() == read_hand("♣QJ♥K♣3").notes() == []
    assert read_hand("SSH").notes() == []
    assert read_hand("AS KH AS").notes() == ["Repeated, as in a game with two packs: A♠."]
    assert read_hand("84.AJT82.Q954.T8").grouped
    assert read_hand("♠AK ♥Q").grouped


FEW = settings(max_examples=30)
CARD_FORMS = [
    str,
    lambda card: str(card).lower(),
    lambda card: card.suit + card.rank,
    lambda card: card.suit + printed_rank(card),
    lambda card: printed_rank(card) + SYMBOLS[card.suit],
    lambda card: SYMBOLS[card.suit] + "\ufe0f" + printed_rank(card),
    lambda card: card.rank + "♤♡♧♢"["SHCD".index(card.suit)],
    lambda card: f"!{card.suit.lower()}{card.rank}",
    lambda card: unicodedata.lookup(f"PLAYING CARD {card_name(card).upper()}"),
]
SEPARATORS = [" ", ", ", ";", "\t", "\r\n", ".", "-", " | ", "\xa0"]


@FEW
@given(hands(20), st.sampled_from(CARD_FORMS), st.sampled_from(["", *SEPARATORS]))
def test_cards_read_back(hand, form, separator):
    assert list(parse_hand(separator.join(map(form, hand)))) == hand


@FEW
@given(hands(13), st.sampled_from([" and ", *SEPARATORS]), st.sampled_from([str, str.title]))
def test_words_read_back(hand, separator, case):
    assert list(parse_hand(case(separator.join(map(card_name, hand))))) == hand


@FEW
@given(hands(20), st.sampled_from([("", ""), (" ", ""), (" ", " "), ("\n", " ")]))
def test_a_suit_followed_by_its_ranks_reads_back(hand, spacing):
    between, within = spacing
    runs = groupby(hand, lambda card: SYMBOLS[card.suit])
    text = between.join(within.join([suit, *map(printed_rank, run)]) for suit, run in runs)
    assert list(parse_hand(text)) == hand


BRIDGE_FORMS = [
    lambda held: ".".join(held),
    lambda held: ".".join(ranks or "-" for ranks in held),
    lambda held: " ".join(ranks or "-" for ranks in held),
    lambda held: "S{}H{}D{}C{}".format(*held),
    lambda held: "♠{} ♥{} ♦{} ♣{}".format(*held).replace("T", "10"),
    lambda held: "\n".join(" ".join(ranks) or "-" for ranks in held),
    lambda held: "{}♠ {}♥ {}♦ {}♣".format(*(ranks or "-" for ranks in held)),
    lambda held: "S: {}\nH: {}\nD: {}\nC: {}".format(*(" ".join(r) or "—" for r in held)),
]


@st.composite
def bridge_hands(draw):
    hand = draw(st.randoms(use_true_random=True)).sample(DECK, 13)
    hand.sort(key=lambda card: ("SHDC".index(card.suit), RANKS.index(card.rank)))
    held = ["".join(card.rank for card in hand if card.suit == suit) for suit in "SHDC"]
    return hand, draw(st.sampled_from(BRIDGE_FORMS))(held)


@st.composite
def listed_hands(draw):
    hand = draw(st.randoms(use_true_random=True)).sample(DECK, draw(st.integers(3, 13)))
    form = draw(st.sampled_from([*CARD_FORMS, card_name]))
    return hand, draw(st.sampled_from([" ", ", ", "\n"])).join(map(form, hand))


LABELS = [
    "",
    "Hand: ",
    "My hand is ",
    "Line 12: ",
    "N: ",
    "South\n",
    "Zoë: ",
    "3) ",
    "> ",
    "\u202a",
]
ENDINGS = ["", ".", "!", "\n", " (12 HCP)", ", 9 points.", " (4432)", " 5-4-3-1", "\u202c"]


@FEW
@given(bridge_hands() | listed_hands(), st.sampled_from(LABELS), st.sampled_from(ENDINGS))
def test_a_hand_is_read_inside_its_wrapping(written, label, ending):
    hand, text = written
    assert list(parse_hand(label + text + ending)) == hand


@pytest.mark.parametrize("hand", ["5♠ K♥ 2♦", "♠AKJ4 ♥Q93 ♦K87 ♣Q52", "AKJ4.Q93.K87.Q52"])
def test_wrapping_that_could_be_cards_is_taken_off_or_refused(hand):
    labelled = [label + hand for label in ("S: ", "Chad: ", "Hand 2: ", "Hand 2 ", "3. ")]
    assert {read(text) for text in [*labelled, hand + "?", hand + "…"]} == {read(hand)}
    for ending in " (10)", " [7]", " 10", ",9", " - 4", " :D":
        with pytest.raises(NotationError) as refusal:
            parse_hand(hand + ending)
        assert refusal.value.position >= len(hand)


@FEW
@given(
    st.lists(
        st.builds(Card, st.none() | st.sampled_from(RANKS), st.sampled_from("SHCD")), min_size=1
    )
)
def test_what_the_package_writes_reads_back(hand):
    names = list(map(str, hand))
    printed = [show(hand), " ".join(names), json.dumps(names), repr(tuple(hand))]
    for text in printed:
        assert list(parse_hand(text)) == hand


PIECES = [*"AKT1029xSHDC♠♥?!.-:, \n…🂡\ufe0f", " of ", "ace", "spades", "void", "N:", "and"]


@settings(max_examples=200)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=16).map("".join))
def test_any_text_gives_a_hand_or_a_refusal_that_points_into_it(text):
    try:
        hand = parse_hand(text)
    except NotationError as error:
        assert text[error.position :].startswith(error.text)  # noqa: PT017
        assert len(str(error).splitlines()) == 1  # noqa: PT017
    else:
        assert parse_hand(show(hand)) == hand


def test_only_text_is_read():
    with pytest.raises(HandsortError, match="must be text"):
        parse_hand(b"AS")


@pytest.mark.parametrize("kind", [set, frozenset])
def test_a_set_is_no_hand(kind):
    with pytest.raises(HandsortError, match="a set keeps no order"):
        fewest_moves(kind(["5S", "KH", "2S"]))


def test_the_keys_of_a_dict_keep_their_order():
    assert fewest_moves(dict.fromkeys(["5S", "KH", "2S"]).keys()) == fewest_moves("5S KH 2S")


@pytest.mark.parametrize(
    "cards", ["", "9 8 7", "9H 8", "9H 8S haha", "9H * 7D", "9H joker", "9.8.7", ["9H", "8"]]
)
def test_the_refusal_of_a_stack_shows_a_stack(cards):
    with pytest.raises(HandsortError, match=r": write a stack such as 9H 8S 7D$") as refusal:
        read_stack(cards)
    assert "hand" not in str(refusal.value)


def calls_to_read(text):
    """How many functions, ours or built in, are called in reading a text."""
    events = []
    sys.setprofile(lambda *_: events.append(None))
    try:
        with suppress(NotationError):
            parse_hand(text)
    finally:
        sys.setprofile(None)
    return len(events)


def test_the_steps_of_reading_grow_no_faster_than_the_text():
    texts = list(zip(long_texts(1_000), long_texts(3_000), strict=True))[::3]
    assert [a[:20] for a, b in texts if calls_to_read(b) > 3.2 * calls_to_read(a)] == []


@pytest.mark.parametrize("mark", [">", "> "])
def test_any_depth_of_quotation_is_taken_off(mark):
    assert read(mark * (9_990 // len(mark)) + "5S KH") == "5S KH"
