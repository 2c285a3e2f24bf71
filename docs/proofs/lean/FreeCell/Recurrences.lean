import FreeCell.Rules
/-!
# Where the recurrences are finite, and their best terms

Both parts of a split are smaller than the whole, so each induction for P is on the cards alone.
-/
namespace FreeCell

/-- The most cards that `t ≥ 1` columns can park. -/
def reach (r t : Nat) : Nat := 2 ^ (t - 1) * (r + 1)

/-- P, as a number. It means nothing past `reach`. -/
def cost (r n t : Nat) : Nat := (P r n t).getD 0

variable {r n t a b m v w : Nat}

/-! ## The recurrence P -/

/-- One column parks one more card than there are cells. -/
theorem reach_one : reach r 1 = r + 1 := by simp [reach]

/-- Each further column doubles the reach. -/
theorem reach_double (ht : 2 ≤ t) : reach r t = 2 * reach r (t - 1) := by
  obtain ⟨t, rfl⟩ := Nat.exists_eq_add_of_le' ht
  grind [reach]

/-- A list that has a member has a least one. -/
theorem exists_min_le {l : List Nat} (h : a ∈ l) : ∃ v, l.min? = some v ∧ v ≤ a := by
  cases e : l.min? with
  | none => simp_all
  | some v => exact ⟨v, rfl, (List.min?_eq_some_iff.1 e).2 a h⟩

/-- P(n, t) is the least of the finite costs of splits. -/
theorem P_eq_min (ht : 2 ≤ t) (hn : 2 ≤ n) : ∃ l : List Nat, P r n t = l.min? ∧ ∀ v, v ∈ l ↔
    ∃ a, 1 ≤ a ∧ a < n ∧ ∃ x, P r a t = some x ∧ ∃ y, P r (n - a) (t - 1) = some y ∧
      ∃ z, P r a (t - 1) = some z ∧ x + y + z = v := by
  rw [P, if_neg (by omega), dif_neg (by omega), if_neg (by omega)]
  refine ⟨_, rfl, fun v => ?_⟩
  simp [Option.bind_eq_some_iff]
  grind

/-- The reach is at least the number of slots. -/
theorem le_reach (ht : 1 ≤ t) : t + r ≤ reach r t := by
  induction t with
  | zero => omega
  | succ t ih => have := @reach_double r (t + 1); cases t <;> grind [reach_one]

/-- P is finite just within the reach. -/
theorem P_isSome (ht : 1 ≤ t) : (P r n t).isSome ↔ n ≤ reach r t := by
  induction n using Nat.strongRecOn generalizing t with | _ n ih
  by_cases easy : n ≤ 1 ∨ t = 1
  · have := @le_reach r t ht
    rw [P]; grind [reach_one]
  obtain ⟨l, eq, mem⟩ := @P_eq_min r n t (by omega) (by omega)
  have double := @reach_double r t (by omega)
  have ht' : 1 ≤ t - 1 := by omega
  rw [eq]
  constructor
  · intro h
    obtain ⟨v, hv⟩ := Option.isSome_iff_exists.1 h
    obtain ⟨a, _, ha, _, _, _, hy, _, hz, _⟩ := (mem v).1 (List.min?_mem hv)
    have := (ih (n - a) (by omega) ht').1 (by simp [hy])
    have := (ih a ha ht').1 (by simp [hz])
    omega
  · intro h
    have finite (a s) (ha : a < n) (hs : 1 ≤ s) (h : a ≤ reach r s) :=
      Option.isSome_iff_exists.1 ((ih a ha hs).2 h)
    obtain ⟨x, hx⟩ := finite (n / 2) t (by omega) ht (by omega)
    obtain ⟨y, hy⟩ := finite (n - n / 2) _ (by omega) ht' (by omega)
    obtain ⟨z, hz⟩ := finite (n / 2) _ (by omega) ht' (by omega)
    exact List.isSome_min?_of_mem ((mem _).2 ⟨_, by omega, by omega, x, hx, y, hy, z, hz, rfl⟩)

/-- P is `cost` within the reach, and infinite past it. -/
theorem P_eq (ht : 1 ≤ t) : P r n t = if n ≤ reach r t then some (cost r n t) else none := by
  have := @P_isSome r n t ht
  cases h : P r n t <;> grind [cost]

/-- P(0, t) = 0. -/
theorem cost_zero : cost r 0 t = 0 := by rw [cost, P]; rfl

/-- P(1, t) = 1. -/
theorem cost_one_card (ht : 1 ≤ t) : cost r 1 t = 1 := by rw [cost, P]; grind

/-- P(n, 1) = 2n - 1. -/
theorem cost_one_column (h : n ≤ reach r 1) : cost r n 1 = 2 * n - 1 := by
  rw [cost, P]; grind [reach_one]

/-- No split costs less than P. -/
theorem cost_le_split (ht : 2 ≤ t) (ha : 1 ≤ a) (hb : 1 ≤ b)
    (ha' : a ≤ reach r (t - 1)) (hb' : b ≤ reach r (t - 1)) :
    cost r (a + b) t ≤ cost r a t + cost r b (t - 1) + cost r a (t - 1) := by
  obtain ⟨l, eq, mem⟩ := @P_eq_min r (a + b) t ht (by omega)
  have double := @reach_double r t ht
  have : cost r a t + cost r b (t - 1) + cost r a (t - 1) ∈ l := by
    refine (mem _).2 ⟨a, ha, by omega, _, ?_, _, ?_, _, ?_, rfl⟩ <;> grind [P_eq]
  obtain ⟨v, hv, le⟩ := exists_min_le this
  rwa [cost, eq, hv]

/-- Some split costs just P. -/
theorem best_split (ht : 2 ≤ t) (hn : 2 ≤ n) (h : n ≤ reach r t) :
    ∃ a b, a + b = n ∧ 1 ≤ a ∧ 1 ≤ b ∧ a ≤ reach r (t - 1) ∧ b ≤ reach r (t - 1) ∧
      cost r n t = cost r a t + cost r b (t - 1) + cost r a (t - 1) := by
  obtain ⟨l, eq, mem⟩ := @P_eq_min r n t ht hn
  rw [P_eq (by omega), if_pos h] at eq
  obtain ⟨a, _, _, _, hx, _, hy, _, hz, _⟩ := (mem _).1 (List.min?_mem eq.symm)
  rw [P_eq (by omega)] at hx hy hz
  exact ⟨a, n - a, by grind⟩

/-- P is odd. -/
theorem cost_odd (ht : 1 ≤ t) (hn : 1 ≤ n) (h : n ≤ reach r t) : cost r n t % 2 = 1 := by
  induction n using Nat.strongRecOn generalizing t with | _ n ih
  by_cases easy : n = 1 ∨ t = 1
  · grind [cost_one_card, cost_one_column]
  obtain ⟨a, b, rfl, ha, hb, ha', hb', _⟩ := best_split (by omega) (by omega) h
  have := ih a (by omega) ht ha (by omega)
  have := ih b (by omega) (by omega) hb hb'
  have := ih a (by omega) (by omega) ha ha'
  omega

/-! ## The recurrence F -/

/-- F(n, t + 1) is the least of its finite terms. -/
theorem F_eq_min : ∃ l : List Nat, F r n (t + 1) = l.min? ∧ ∀ v, v ∈ l ↔ ∃ m w,
    m < n ∧ m ≤ reach r (t + 1) ∧ F r (n - m) t = some w ∧ v = 2 * cost r m (t + 1) + w := by
  refine ⟨_, by rw [F], fun v => ?_⟩
  simp [Option.bind_eq_some_iff, P_eq]
  grind

/-- No term is less than F. -/
theorem F_le_term (hm : m < n) (h : m ≤ reach r (t + 1)) (hw : F r (n - m) t = some w) :
    ∃ v, F r n (t + 1) = some v ∧ v ≤ 2 * cost r m (t + 1) + w := by
  obtain ⟨l, eq, mem⟩ := @F_eq_min r n t
  exact eq ▸ exists_min_le ((mem _).2 ⟨m, w, hm, h, hw, rfl⟩)

/-- Some term is just F. -/
theorem best_term (h : F r n (t + 1) = some v) : ∃ m w,
    m < n ∧ m ≤ reach r (t + 1) ∧ F r (n - m) t = some w ∧ v = 2 * cost r m (t + 1) + w := by
  obtain ⟨l, eq, mem⟩ := @F_eq_min r n t
  exact (mem v).1 (List.min?_mem (eq ▸ h))

/-- F(n, t) is finite just when `n ≤ 2^t R`. -/
theorem F_isSome (hn : 1 ≤ n) : (F r n t).isSome ↔ n ≤ 2 ^ t * (r + 1) := by
  show _ ↔ n ≤ reach r (t + 1)
  induction t generalizing n with
  | zero => simp [F, reach_one]
  | succ t ih =>
    have double : reach r (t + 1 + 1) = 2 * reach r (t + 1) := reach_double (by omega)
    simp only [Option.isSome_iff_exists] at ih ⊢
    refine ⟨fun ⟨v, h⟩ => ?_, fun h => ?_⟩
    · obtain ⟨m, w, _, _, hw, _⟩ := best_term h
      have := (ih (by omega)).1 ⟨w, hw⟩
      omega
    · obtain ⟨w, hw⟩ := (@ih (n - n / 2) (by omega)).2 (by omega)
      exact (F_le_term (by omega) (by omega) hw).imp fun _ => And.left

end FreeCell
