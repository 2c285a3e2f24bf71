"""Texts of any length, of the kinds on which a careless pattern would take quadratic time."""

PIECES = [
    *">[(*_!?.-,:; \n\t\"'{<#=aAx1Ss♠🂡",
    *["> ", "! ", "? ", "* ", "**a", "* a\n", "a ", "as ", "ha", "a K♥ ", "A ♥K ", "5S ", "5 of "],
    *["1. ", "1) ", "1.", "12:30 ", "2024-03-04 ", "4333 ", "A.K.Q.J ", "10 hcp ", "♠ A K ", "S "],
    *["I ", "my hand ", "N: ", "S: ", "Chad: ", "Ann: ", "Hand 3 ", ":a", ":spades:", "Card("],
]


def long_texts(length):
    """Each piece repeated: before a hand, after one, within one, and before a slip."""
    for piece in PIECES:
        run = piece * ((length - 10) // len(piece))
        yield from (f"{run}5S KH", f"5S KH {run}", f"A {run} K♥", f"5S{run}z")
