"""The proofs of docs/proofs/hand.md, followed step by step and compared with the solver."""

from collections import Counter, defaultdict
from functools import cache
from itertools import (
    combinations,
    combinations_with_replacement,
    count,
    pairwise,
    permutations,
    product,
)
from random import Random

import pytest

from handsort import Move, fewest_moves
from handsort.cards import RED
from handsort.hand.fewest.solve import BUDGET
from handsort.hand.odds.reference import is_sorted
from handsort.hand.patterns import pattern_of
from handsort.hand.rules import RULES, Rule
from handsort.hand.search.by_rank.goal import order_bound
from handsort.hand.search.by_rank.parity import parity_bound
from handsort.hand.search.by_suit.bound import most_odd_cycles, tally_of
from handsort.hand.search.by_suit.goals import SuitGoal, suit_plan
from handsort.hand.worst_case import SMALL_RUNS, double_move, enough_moves

TRIANGLES = [(x, y, z) for x, y, z in permutations("SHCD", 3) if x < min(y, z)]


@cache
def patterns(runs):
    return [p + s for p in patterns(runs - 1) for s in "SHCD" if s != p[-1:]] if runs else [""]


def patterns_up_to(most):
    return [p for runs in range(1, most + 1) for p in patterns(runs)]


def moved(pattern, move):
    return pattern_of(move.apply(pattern))


def carrying(place, gap):
    """The move that takes one run to a gap."""
    return Move(place, place + 1, gap) if gap > place else Move(gap, place, place + 1)


def mirrored(move, runs):
    return Move(*(runs - cut for cut in reversed(tuple(move))))


def alike(a, b):
    return (a in RED) == (b in RED)


def odd_one_out(suits):
    return next(s for s in suits if sum(alike(s, other) for other in set(suits)) == 1)


def mending_the_colours(p):
    if len(p) == 3:
        return carrying(0, 2) if odd_one_out(p) == p[0] else carrying(2, 1)
    return carrying(0, 3 if alike(p[0], p[1]) else 2)


def parting_the_ends(p):
    if p[0] == p[-1]:
        return carrying(len(p) - 1, 0)
    inner = next(n for n in range(1, len(p) - 1) if p.count(p[n]) > 1)
    return carrying(inner, next(n for n in range(len(p)) if n != inner and p[n] == p[inner]))


def four_runs_of_three_suits(p):
    if p[1] == p[3]:
        case, move = four_runs_of_three_suits(p[::-1])
        return case, mirrored(move, 4)
    middle = p.index(odd_one_out(p))
    if p[0] == p[2]:
        return "xyxz", {0: carrying(1, 0), 1: carrying(1, 3), 3: carrying(1, 4)}[middle]
    return "xyzx", {1: carrying(3, 0), 2: carrying(0, 4), 0: Move(0, 2, 4)}[middle]


def five_runs_of_four_suits(p):
    first, second = (n for n in range(5) if p.count(p[n]) == 2)
    if second - first == 2:
        lifted = first + 1
        touching = [n for n in (1, 2, 3, 4) if alike(p[n - 1], p[n]) and not alike(p[n], p[lifted])]
        return "one between", carrying(lifted, touching[0] if touching else 0)
    if first == 1:
        case, move = five_runs_of_four_suits(p[::-1])
        return case, mirrored(move, 5)
    _, y, w, _, z = p
    if alike(y, w):
        return "two alike", Move(0, 2, 4)
    return "two unlike", Move(1, 3, 4 if alike(y, z) else 5)


def by_the_proof(p):
    """The plan that the proof of the worst case gives, as each case and the pattern it leaves."""
    while not is_sorted(p, "if-possible"):
        runs, suits = len(p), len(set(p))
        if runs == suits:
            case, move = "colours", mending_the_colours(p)
        elif runs >= 2 * suits:
            case, move = "double", double_move(p)
            assert len(moved(p, move)) <= runs - 2
        elif runs == 4:
            case, move = four_runs_of_three_suits(p)
        else:
            case, move = "ends", parting_the_ends(p)
            after = moved(p, move)
            assert len(after) < runs
            assert after[0] != after[-1]
            if runs == 6 and len(after) == 5:
                yield case, after
                p, (case, move) = after, five_runs_of_four_suits(after)
        yield case, (p := moved(p, move))


def test_every_case_of_the_worst_case_keeps_its_promise():
    met = set()
    for p in patterns_up_to(8):
        plan = list(by_the_proof(p))
        assert len(plan) <= (len(p) - 1) // 2, p
        if len(p) <= SMALL_RUNS:
            assert suit_plan(p, Rule("if-possible"), BUDGET).lower_bound <= len(plan), p
        for case, after in plan:
            met.add(case)
            assert case in ("double", "ends") or is_sorted(after, "strict"), (p, case)
    assert met == {
        *("colours", "double", "ends", "xyxz", "xyzx"),
        *("one between", "two alike", "two unlike"),
    }


def test_the_proof_sorts_long_hands_within_the_bound():
    random = Random(20)
    for _ in range(200):
        p = pattern_of(random.choices("SHCD"[: random.randint(2, 4)], k=random.randint(9, 60)))
        assert len(list(by_the_proof(p))) <= enough_moves(len(p), Rule("if-possible"))


def test_the_double_move_never_cuts_inside_a_run():
    assert double_move("SSHHSSHH") == Move(2, 4, 6)


@pytest.mark.parametrize("rule", RULES)
def test_a_red_and_a_black_suit_taking_turns_need_the_most(rule):
    for runs in range(1, 27):
        plan = fewest_moves(("SH" * 13)[:runs], rule=rule)
        assert plan.lower_bound == len(plan.moves) == (runs - 1) // 2


def framed(suits, order):
    goal = SuitGoal(suits, order)
    return goal.glue(goal.labels)


@pytest.mark.parametrize("order", Rule("strict").orders("SHCD"))
def test_the_worst_deck_has_few_odd_cycles_in_every_alternating_order(order):
    deck = "SC" * 13 + "HD" * 13
    state, extra = framed(deck, order), (order[0] != "S") + (order[-1] != "D")
    assert len(state) - 1 == 51 + extra
    assert most_odd_cycles(tally_of(state), ((1, 0), (2, 1), (3, 2))) <= extra + 2
    assert fewest_moves(deck, rule=order).lower_bound >= 25


@cache
def neighbours():
    """Each pattern of up to seven runs, and those that a move makes of it."""
    collapse = cache(pattern_of)
    return {
        p: {
            collapse(p[:i] + p[j:k] + p[i:j] + p[k:])
            for i, j, k in combinations(range(len(p) + 1), 3)
        }
        for p in ["", *patterns_up_to(SMALL_RUNS)]
    }


# Every other trump suit and fixed order is one of these with the suits renamed.
@pytest.mark.parametrize("rule", [*map(Rule, [*RULES, "SHCD"]), *(Rule(r, "S") for r in RULES)])
def test_the_bounds_are_exact_for_small_patterns_and_grow_by_one_for_two_runs(rule):
    waiting = {p: near for p, near in neighbours().items() if rule.orders(p)}
    level, worst = {p for p in waiting if p in rule.orders(p)}, {}
    for moves in count():
        if not level:
            break
        worst.update(dict.fromkeys(map(len, level), moves))
        waiting = {p: near for p, near in waiting.items() if p not in level}
        level = {p for p, near in waiting.items() if not near.isdisjoint(level)}
    assert not waiting
    assert worst == {runs: enough_moves(runs, rule) for runs in range(SMALL_RUNS + 1)}
    for runs in range(SMALL_RUNS + 1, 105):
        promises = [enough_moves(fewer, rule) for fewer in range(runs - 1)]
        assert enough_moves(runs, rule) == 1 + max(promises)


def test_three_runs_go_just_when_a_triangle_is_cut():
    for p in patterns(6):
        for cuts in combinations(range(7), 3):
            first, second, third = (p[max(cut - 1, 0) : cut + 1] for cut in cuts)
            inside = cuts[0] > 0 and cuts[2] < 6
            triangle = inside and (second, third) == (third[1] + first[0], first[1] + second[0])
            removed = 6 - len(moved(p, Move(*cuts)))
            assert removed == 3 if triangle else removed < 3


@cache
def odd_cycles(arrows):
    """c(G) by its definition. An arrow is its start, its end and its weight."""
    if not arrows:
        return 0
    (home, start, weight), *rest = arrows

    def closing(at, weight, seen, left):
        if at == home:
            yield weight % 2 + odd_cycles(tuple(left))
        elif at not in seen:
            for n, (a, b, more) in enumerate(left):
                if a == at:
                    yield from closing(b, weight + more, {*seen, at}, left[:n] + left[n + 1 :])

    return max([odd_cycles(tuple(rest)), *closing(start, weight, set(), rest)])


def arrows_of(state):
    steps_back = [(suit + 1, suit, 0) for suit in range(state[-1])]
    return tuple(sorted([*((a, b, 1) for a, b in pairwise(state)), *steps_back]))


def after_splicing(arrows, u, v):
    rest = Counter(arrows) - Counter([u, v])
    return odd_cycles(tuple(sorted([*rest.elements(), (u[0], v[1], u[2] + v[2])])))


def ties_connect(state, moves):
    arrows, needed = arrows_of(state), len(state) - 1 - 2 * moves
    runs = {((a, b, 1), (b, c, 1)) for a, b, c in zip(state, state[1:], state[2:], strict=False)}
    for suit in set(state):
        ports = {arrow for arrow in arrows if suit in arrow[:2]}
        ties = [
            {u, v}
            for u, v in permutations(ports, 2)
            if u[1] == v[0] == suit
            and ((u, v) in runs or (u[2] + v[2] and after_splicing(arrows, u, v) >= needed))
        ]
        if not connected(ports, ties):
            return False
    return True


def connected(ports, ties):
    reached = {min(ports)}
    for _ in ports:
        reached = reached.union(*(tie for tie in ties if tie & reached))
    return reached == ports


def test_the_cycle_bound_and_the_link_test_as_stated_are_those_of_the_search():
    refuted = 0
    for p in patterns_up_to(6)[4:]:
        (order,) = Rule("SHCD").orders(p)
        goal, state = SuitGoal(p, order), framed(p, order)
        bound = (len(state) - odd_cycles(arrows_of(state))) // 2
        fewest = len(suit_plan(p, Rule("SHCD"), BUDGET).moves)
        assert goal.bound(state) == bound <= fewest
        assert ties_connect(state, fewest)
        assert ties_connect(state, bound) != goal.rules_out(state, bound)
        refuted += goal.rules_out(state, bound)
    assert refuted


def orbits(onward):
    left = dict(onward)
    while left:
        orbit = [next(iter(left))]
        while (after := left.pop(orbit[-1])) != orbit[0]:
            orbit.append(after)
        yield orbit


def connecting_splices(state, arrows, suit):
    """Each way to pair all the arrows at a suit that connects its ports. Arrows go by number."""
    entering = [n for n, arrow in enumerate(arrows) if arrow[1] == suit]
    leaving = [n for n, arrow in enumerate(arrows) if arrow[0] == suit]
    triples = zip(state, state[1:], state[2:], strict=False)
    runs = [{(a, b, 1), (b, c, 1)} for a, b, c in triples if b == suit]
    for order in permutations(leaving):
        pairs = list(zip(entering, order, strict=True))
        ties = [{arrows[u], arrows[v]} for u, v in pairs]
        no_two_steps_back = all(arrows[u][2] or arrows[v][2] for u, v in pairs)
        if no_two_steps_back and connected(set().union(*ties), runs + ties):
            yield pairs


def odd_circuits_of_the_best_splicing(state):
    arrows = arrows_of(state)
    at_each_suit = [connecting_splices(state, arrows, suit) for suit in set(state)]
    splicings = ([pair for pairs in choice for pair in pairs] for choice in product(*at_each_suit))
    return max(
        sum(sum(arrows[n][2] for n in circuit) % 2 for circuit in orbits(splicing))
        for splicing in splicings
    )


def test_the_stronger_link_test_passes_every_plan_and_the_search_misses_no_splicing():
    refuted_by_it_alone = 0
    for p in patterns_up_to(5)[4:] + Random(19).sample(patterns(7), 60):
        (order,) = Rule("SHCD").orders(p)
        goal, state = SuitGoal(p, order), framed(p, order)
        moves = (len(state) - odd_circuits_of_the_best_splicing(state)) // 2
        assert moves <= len(suit_plan(p, Rule("SHCD"), BUDGET).moves), p
        assert not goal.rules_out(state, moves, thorough=True), p
        if not goal.rules_out(state, moves - 1):
            refuted_by_it_alone += goal.rules_out(state, moves - 1, thorough=True)
    assert refuted_by_it_alone


def test_the_cycle_bound_holds_for_more_than_four_suits():
    for order in permutations(range(5)):
        state = bytes(pattern_of("".join(map(chr, [0, *order, 4]))), "ascii")
        plan = fewest_moves("♠" + "".join("AKQJT"[place] for place in order), by="rank")
        assert len(state) - 1 - odd_cycles(arrows_of(state)) <= 2 * plan.lower_bound


def test_either_splice_in_the_link_tests_example_leaves_one_odd_cycle():
    arrows = arrows_of(framed("SHSCHC", "SHC"))
    assert after_splicing(arrows, (1, 0, 1), (0, 1, 1)) == 1
    assert after_splicing(arrows, (1, 0, 0), (0, 2, 1)) == 1


def cutting_triangles(hand):
    """Mark triangles and cut them as the proof for long hands does. Yield a tally for each kind."""
    row = list(enumerate(hand))
    unmarked = defaultdict(list)
    for (_, a), (card, b) in pairwise(row):
        unmarked[a, b].append(card)
    moves = 0
    for x, y, z in TRIANGLES:
        kinds = {"X": unmarked[x, y], "Y": unmarked[y, z], "Z": unmarked[z, x]}
        each = min(map(len, kinds.values()))
        # A joint is known by the card on its right.
        marked = {kind.pop(): name for name, kind in kinds.items() for _ in range(each)}
        wasted = 0
        while marked:
            ring = [(gap, marked[card]) for gap, (card, _) in enumerate(row) if card in marked]
            names = [name for _, name in ring]
            if wasted:
                last_x = next(n for n in range(len(ring)) if names[n - 1] + names[n] == "XZ") - 1
                three = sorted([ring[last_x], ring[last_x + 1], ring[names.index("Y")]])
            else:
                good = (t for t in combinations(ring, 3) if "".join(n for _, n in t) in "XZYXZ")
                three = next(good, None)
            if three is None:
                three, wasted = [ring[n] for n in range(len(ring)) if names[n - 1] != names[n]], 1
            for gap, _ in three:
                del marked[row[gap][0]]
            row, moves = list(Move(*(gap for gap, _ in three)).apply(row)), moves + 1
        yield moves, wasted, pattern_of(suit for _, suit in row)


@pytest.mark.parametrize("hand", ["SHC" * 9 + "S", "SH" * 5 + "HC" * 5 + "CS" * 5, *range(6)])
def test_only_one_move_of_each_kind_of_triangle_removes_no_run(hand):
    p = pattern_of(hand if isinstance(hand, str) else Random(hand).choices("SHCD", k=80))
    wasted = 0
    for moves, wasted_here, left in cutting_triangles(p):
        wasted += wasted_here
        assert len(left) == len(p) - 3 * (moves - wasted)
    assert moves


def test_joints_in_three_groups_cost_one_move_that_removes_no_run():
    *_, (moves, _, left) = cutting_triangles("SH" * 5 + "CH" * 4 + "CS" * 5)
    assert (moves, len(left)) == (9, 28 - 3 * (9 - 1))


def test_the_fewest_moves_lie_between_the_bounds_for_long_hands():
    random = Random(22)
    for _ in range(30):
        p = pattern_of(random.choices("SHCD", k=30))
        triangles = most_odd_cycles(tally_of(bytes(map("SHCD".index, p))), ())
        plan = fewest_moves(p)
        assert len(p) - triangles - 4 <= 2 * plan.lower_bound
        assert 2 * len(plan.moves) <= len(p) - triangles + 23


def half_rank(order):
    """The r of the parity: half the rank, modulo 2, of the matrix of pairs out of order."""
    basis = []
    for i, a in enumerate(order):
        row = sum(1 << j for j, b in enumerate(order) if (i - j) * (a - b) < 0)
        for other in basis:
            row = min(row, row ^ other)
        basis += [row] * bool(row)
    return len(basis) // 2


@pytest.mark.parametrize("cards", range(1, 8))
def test_r_is_the_fewest_swaps_of_two_blocks_that_need_not_touch(cards):
    cuts = combinations_with_replacement(range(cards + 1), 4)
    swaps = [(i, j, k, m) for i, j, k, m in cuts if i < j and k < m]
    queue = [tuple(range(cards))]
    distance = {queue[0]: 0}
    for p in queue:
        for i, j, k, m in swaps:
            if (q := p[:i] + p[k:m] + p[j:k] + p[i:j] + p[m:]) not in distance:
                distance[q] = distance[p] + 1
                queue.append(q)
    assert distance == {p: half_rank(p) for p in permutations(range(cards))}
    assert {parity_bound(p) - r for p, r in distance.items()} <= {0, 1}


def sigma(order):
    row = [0, *(place + 1 for place in order), len(order) + 1]
    return {before + 1: card for before, card in pairwise(row)}


def test_r_counts_all_the_orbits_and_the_bound_by_rank_counts_the_odd_ones():
    helped = 0
    for order in permutations(range(7)):
        sizes = [len(orbit) for orbit in orbits(sigma(order))]
        assert 2 * half_rank(order) == 8 - len(sizes)
        assert 2 * order_bound(order) == 8 - sum(size % 2 for size in sizes)
        helped += parity_bound(order) > order_bound(order)
    assert helped == 580


def test_the_papers_swap_lowers_r_by_one():
    for p in list(permutations(range(6)))[1:]:
        a = next(place for place, card in enumerate(p) if place != card)
        z = max(p[a : p.index(a)])
        j, k, m = p.index(z) + 1, p.index(a), (*p, 6).index(z + 1)
        assert half_rank(p[:a] + p[k:m] + p[j:k] + p[a:j] + p[m:]) == half_rank(p) - 1


def test_the_paritys_example():
    # In reverse every pair is out of order, so Q counts the pairs among the chosen cards.
    signs = [(-1) ** (bits.bit_count() * (bits.bit_count() - 1) // 2) for bits in range(16)]
    assert (half_rank([3, 2, 1, 0]), sum(signs)) == (2, -4)
