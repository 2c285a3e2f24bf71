"""The link test: a plan must join the runs of each suit into one chain.

The cycle bound lets its cycles pass through a suit as they please, but a plan's cycles cannot.
Call each kind of arc that arrives at a suit, or leaves it, a port. A run ties the port by which the
hand enters it to the port by which the hand leaves. A plan's cycles arrive at one run and leave
from the run that ends just before it, which ties two ports too. The two sorts of tie alternate
along the finished suit, so together they connect all its ports.

A plan of k moves has at least E − 2k odd cycles, and still has them when two arcs that it ties are
spliced into one. If ties that leave so many cannot connect every suit, k moves are too few.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from handsort.hand.search.by_suit.bound import (
    JOINT,
    STEPS_BACK,
    Arcs,
    Tally,
    kinds_of,
    most_odd_cycles,
    tally_of,
    without,
)

# A kind of arc: the suit that it leaves, the suit that it reaches, and its weight.
Port = tuple[int, int, int]
# At one suit, the ports that the ties so far connect.
Piece = frozenset[Port]
# A run, between the suits before and after it.
Run = tuple[int, int, int]


class Path(NamedTuple):
    """An arc, or several spliced end to end. Only the parity of its weight matters."""

    first: Port
    last: Port
    odd: int


Paths = tuple[Path, ...]


class Graph(NamedTuple):
    """All that the number of odd cycles depends on."""

    tally: Tally
    weightless: Arcs
    odd_loops: int = 0

    def odd_cycles(self) -> int:
        return self.odd_loops + most_odd_cycles(self.tally, self.weightless)

    def spliced(self, arriving: Path, leaving: Path) -> "Graph":
        """Put one path in the place of two."""
        tally, weightless, loops = self
        for (a, _, _), (_, b, _), odd in (arriving, leaving):
            if odd:
                tally -= JOINT[a][b]
                if a == b:
                    loops -= 1
            else:
                weightless = without(weightless, (a, b))
        start, end = arriving.first[0], leaving.last[1]
        if arriving.odd == leaving.odd:
            return Graph(tally, (*weightless, (start, end)), loops)
        return Graph(tally + JOINT[start][end], weightless, loops + 1 if start == end else loops)


def can_link(state: bytes, suits: int, moves: int) -> bool:
    """False if so many moves are too few, judging each tie by itself.

    The cycle bound allows one move to put ♠♥♠♣♥♣ in the order ♠♥♣, but it takes two:

    >>> state = bytes([0, 1, 0, 2, 1, 2])
    >>> can_link(state, 3, 1), can_link(state, 3, 2)
    (False, True)
    """
    graph, needed = Graph(tally_of(state), STEPS_BACK[suits]), len(state) - 1 - 2 * moves
    return all(
        _suit_can_link(suit, runs, graph, needed) for suit, runs in enumerate(_runs(state, suits))
    )


@lru_cache(maxsize=1 << 12)
def _suit_can_link(suit: int, runs: frozenset[Run], graph: Graph, needed: int) -> bool:
    ports = [(a, b, 1) for a, b in kinds_of(graph.tally)] + [(*arc, 0) for arc in graph.weightless]
    ports = [port for port in ports if suit in port[:2]]
    paths, pieces = _paths(ports), _pieces(suit, ports, runs)
    while len(pieces) > 1:
        ties = _ties_out(suit, min(pieces, key=len), paths)
        tie = next((tie for tie in ties if graph.spliced(*tie).odd_cycles() >= needed), None)
        if tie is None:
            return False
        pieces = _tied(pieces, tie[0].last, tie[1].first)
    return True


def can_link_together(state: bytes, suits: int, moves: int) -> bool:
    """The same test, with all the ties made at once. It is stronger, and much dearer."""
    ports = [(a, b, 1) for a, b in pairwise(state)] + [(a, b, 0) for a, b in STEPS_BACK[suits]]
    needed = len(state) - 1 - 2 * moves

    def connects(graph: Graph, paths: Paths, pieces: dict[int, list[Piece]]) -> bool:
        if graph.odd_cycles() < needed:
            return False
        suit = next((suit for suit in pieces if len(pieces[suit]) > 1), None)
        if suit is None:
            return True
        for one, other in _ties_out(suit, min(pieces[suit], key=len), paths):
            tied = {**pieces, suit: _tied(pieces[suit], one.last, other.first)}
            if one == other:  # A loop closes, which is never worse than running on into its twin.
                after, rest = graph, without(paths, one)
            else:
                longer = Path(one.first, other.last, (one.odd + other.odd) % 2)
                after, rest = graph.spliced(one, other), (*without(paths, one, other), longer)
            if connects(after, rest, tied):
                return True
        return False

    pieces = {suit: _pieces(suit, ports, runs) for suit, runs in enumerate(_runs(state, suits))}
    return connects(Graph(tally_of(state), STEPS_BACK[suits]), _paths(ports), pieces)


def _runs(state: bytes, suits: int) -> list[frozenset[Run]]:
    """The kinds of run that each suit has."""
    runs: list[list[Run]] = [[] for _ in range(suits)]
    for run in zip(state, state[1:], state[2:], strict=False):
        runs[run[1]].append(run)
    return list(map(frozenset, runs))


def _paths(ports: list[Port]) -> Paths:
    return tuple([Path(port, port, port[2]) for port in ports])


def _pieces(suit: int, ports: list[Port], runs: Iterable[Run]) -> list[Piece]:
    """A suit's ports, as its runs alone connect them."""
    pieces = [frozenset([port]) for port in dict.fromkeys(ports) if suit in port[:2]]
    for before, _, after in sorted(runs):
        pieces = _tied(pieces, (before, suit, 1), (suit, after, 1))
    return pieces


def _tied(pieces: list[Piece], one: Port, other: Port) -> list[Piece]:
    met = [piece for piece in pieces if one in piece or other in piece]
    return [*(piece for piece in pieces if piece not in met), met[0] | met[-1]]


def _ties_out(suit: int, piece: Piece, paths: Paths) -> Iterator[tuple[Path, Path]]:
    """Each arriving and leaving path whose tie would join this piece to another."""
    kinds = dict.fromkeys(paths)
    arriving = [path for path in kinds if path.last[1] == suit]
    leaving = [path for path in kinds if path.first[0] == suit]
    for one, other in product(arriving, leaving):
        # No cycle takes two steps back at once, since a run lies between them.
        if (one.last in piece) != (other.first in piece) and (one.last[2] or other.first[2]):
            yield one, other
