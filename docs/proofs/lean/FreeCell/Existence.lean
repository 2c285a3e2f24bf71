import FreeCell.Game
import FreeCell.Fares
/-! # There are games as short as the recurrences. -/
namespace FreeCell
variable {n a b t u r r' k l i v : Nat} {s : State} {p q y : Position}

/-- The position with every card on its parent needs no slots. -/
theorem legal_home : Legal n t r home := by
  have none {s} (off : s ≠ .on) : count s home n = 0 := count_eq_zero.2 (by grind [home])
  exact ⟨by simp [none], by simp [none], by simp [home]⟩

/-- A parked stack needs one column and no cells. -/
theorem legal_parked : Legal n 1 r (parked n) := by
  have none {s} (off : s ≠ .on) : count s (parked n) (n - 1) = 0 :=
    count_eq_zero.2 (by grind [parked])
  cases n <;> constructor <;> simp_all [count, parked] <;> grind

/-! ## By way of the cells -/

/-- The position `p`, with cards 1 to `i` put in cells. -/
def inCells (p : Position) (i : Nat) : Position := fun c => if 1 ≤ c ∧ c ≤ i then .cell else p c

/-- If the cells are free, the first `i` cards of a pile go to them in `i` moves. -/
theorem game_inCells (h : Legal n t 0 p) (hn : i ≤ n) (room : i ≤ r)
    (pile : ∀ c, c ≤ i → p c = .on) : Game n t r i p (inCells p i) := by
  have legal (i) (room : i ≤ r) : Legal n t r (inCells p i) := by
    have (m : Nat) : cells (inCells p i) m ≤ cells p m + min i m := by
      induction m <;> grind [count, inCells]
    refine ⟨Nat.le_trans (count_le (by grind [inCells])) h.bases, by grind [h.cells], fun c => ?_⟩
    have := h.uncovered c
    grind [inCells, Uncovered]
  induction i with
  | zero => simpa only [show inCells p 0 = p by grind [inCells]] using Game.nil (legal 0 room)
  | succ i ih =>
    have g := ih (by omega) (by omega) (by grind)
    exact g.snoc ⟨i + 1, by grind [inCells, Uncovered]⟩ (legal _ room)

/-- With no columns, dig by way of the cells. -/
theorem dig_by_cells (room : i ≤ r) (hn : i ≤ n) : Game n t r i home (inCells home i) :=
  game_inCells legal_home hn room fun _ _ => rfl

/-- With one column, park by way of the cells. -/
theorem park_by_cells (room : n ≤ r) : Parks (n + 1) 1 r (n + 1 + n) := by
  have back := game_inCells legal_parked n.le_succ room (by grind [parked])
  refine .trans (.snoc (dig_by_cells room n.le_succ) ?_ back.legal) back.backward
  exact ⟨n + 1, by grind [inCells, Uncovered, home, parked]⟩

/-! ## In stages -/

/-- The position with `a` low cards as in `p`, and the high cards as in `q`. -/
def join (a : Nat) (p q : Position) : Position := fun c => if c ≤ a then p c else q (c - a)

/-- The counts of the low and the high cards add up. -/
theorem count_join : count s (join a p q) (a + b) = count s p a + count s q b := by
  rw [count_high]
  congr 1 <;> apply Nat.le_antisymm <;> apply count_le <;> grind [join]

/-- Two legal parts make a legal whole, unless a high card is in a cell while covered. -/
theorem legal_join (hp : Legal a t r p) (hq : Legal b u r' q)
    (top : q 1 = .cell → Uncovered p (a + 1)) : Legal (a + b) (t + u) (r + r') (join a p q) := by
  refine ⟨?_, ?_, fun c => ?_⟩
  · rw [count_join]; exact Nat.add_le_add hp.bases hq.bases
  · rw [count_join]; exact Nat.add_le_add hp.cells hq.cells
  · have := hp.uncovered c
    have := hq.uncovered (c - a)
    grind [join, Uncovered]

/-- The low cards may play while the high cards keep still, in `u` columns and no cells. -/
theorem play_low (g : Game a t r k p q) (hy : Legal b u 0 y) (top : y 1 ≠ .cell) :
    Game (a + b) (t + u) r k (join a p y) (join a q y) :=
  g.map (join a · y) (fun _ h => legal_join h hy (absurd · top))
    fun _ _ ⟨c, h⟩ => ⟨c, by grind [join, Uncovered]⟩

/-- The high cards may play while the low cards are parked. -/
theorem play_high (g : Game b t r k p q) :
    Game (a + b) (t + 1) r k (join a (parked a) p) (join a (parked a) q) := by
  refine g.map (join a (parked a)) (fun _ h => ?_) fun _ _ ⟨c, h⟩ => ⟨a + c, ?_⟩
  · simpa [Nat.add_comm 1] using
      legal_join (@legal_parked a 0) h fun _ => by simp [Uncovered, parked]
  · grind [join, Uncovered, parked]

/-- Park `a` cards, and play on with the rest. -/
theorem park_then (low : Parks a (t + 1) r k) (high : Game b t r l home q) :
    Game (a + b) (t + 1) r (k + l) home (join a (parked a) q) := by
  have first := play_low low (@legal_home b 0 0) (by simp [home])
  rw [show join a home home = home by grind [join, home]] at first
  exact first.trans (play_high high)

/-- Park `a` cards, park `b` beside them, and play a parking of the `a` backward onto those. -/
theorem park_by_split (hb : 1 ≤ b) (first : Parks a (t + 1) r k) (second : Parks b t r l)
    (third : Parks a t r i) : Parks (a + b) (t + 1) r (k + l + i) := by
  have back := play_low third.backward (@legal_parked b 0) (by grind [parked])
  rw [show join a home (parked b) = parked (a + b) by grind [join, home, parked]] at back
  exact (park_then first second).trans back

/-! ## The recurrences -/

/-- Within the reach, park by way of the cells or by a best split. -/
theorem parks_cost (hn : 1 ≤ n) (h : n ≤ reach r (t + 1)) :
    Parks n (t + 1) r (cost r n (t + 1)) := by
  induction n using Nat.strongRecOn generalizing t with | _ n ih
  by_cases easy : n ≤ r + 1
  · obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le' hn
    rw [cost_small (by omega) hn (by omega), show 2 * (n + 1) - 1 = n + 1 + n by omega]
    exact (park_by_cells (by omega)).mono (by omega)
  obtain _ | t := t
  · exact absurd (reach_one ▸ h) easy
  obtain ⟨a, b, rfl, ha, hb, ha', hb', eq⟩ := best_split (by omega) (by omega) h
  exact eq ▸ park_by_split hb (ih a (by omega) ha (by omega))
    (ih b (by omega) hb hb') (ih a (by omega) ha ha')

/-- There is a parking of P(n, t) moves. -/
theorem parking_exists (hn : 1 ≤ n) (h : P r n t = some v) : Parks n t r v := by
  cases t with
  | zero => rw [P] at h; grind
  | succ t => rw [P_eq (by omega)] at h; grind [parks_cost]

/-- There is a dig of D(n, t) moves: park `m` cards, and dig through the rest. -/
theorem dig_exists (hn : 1 ≤ n) (h : F r n t = some v) : ∃ k, v = 2 * k + 1 ∧ Digs n t r k := by
  induction t generalizing n v with
  | zero =>
    exact ⟨n - 1, by grind [F], _, dig_by_cells (by grind [F]) (by omega),
      by grind [Uncovered, inCells]⟩
  | succ t ih =>
    obtain ⟨m, w, hm, hm', hw, rfl⟩ := best_term h
    obtain ⟨k, rfl, q, g, top⟩ := ih (by omega) hw
    by_cases zero : m = 0
    · subst zero
      exact ⟨k, by simp [cost_zero], q, g.mono (by omega), top⟩
    have g := park_then (parks_cost (by omega) hm') g
    rw [show m + (n - m - 1) = n - 1 by omega] at g
    exact ⟨_, by omega, _, g, by grind [Uncovered, join, parked]⟩

end FreeCell
