import FreeCell.Rules
import Std.Data.HashSet
/-! Print what the rules and the recurrences give on small boards, as lines of JSON. -/
open FreeCell

def places (t r : Nat) : List (Place t r) :=
  [.source, .parent] ++ (List.finRange t).map .column ++ (List.finRange r).map .cell

/-- Every move from every board that can be reached, as the piles before it and after it. -/
def allMoves (ends : Ends) (n t r : Nat) : Array (List (List (List Nat))) := Id.run do
  let places := places t r
  let mut waiting := [places.map (stackAt n .source)]
  let mut seen := Std.HashSet.ofList waiting
  let mut moves := #[]
  repeat
    let before :: others := waiting | break
    waiting := others
    for start in places do
      for stop in places do
        if let some board := move ends n (fun place => before[places.idxOf place]!) start stop then
          let after := places.map board
          moves := moves.push [before, after]
          unless seen.contains after do
            seen := seen.insert after
            waiting := after :: waiting
  return moves

/-- The value that Result 14 gives. -/
def fewest (n t r : Nat) : Ends → Option Nat
  | .toParent => F r n t
  | .toEmpty => P r n t
  | .wholeColumn => P r n (t + 1)

def main (arguments : List String) : IO Unit := do
  let [slots, cards] := arguments.map String.toNat! | throw (.userError "give slots and cards")
  for (name, ends) in
      [("toParent", Ends.toParent), ("toEmpty", .toEmpty), ("wholeColumn", .wholeColumn)] do
    for t in [0:slots + 1] do
      for r in [0:slots + 1 - t] do
        for n in [1:cards + 1] do
          let value := (fewest n t r ends).elim "null" toString
          IO.println s!"[\"{name}\", {n}, {t}, {r}, {value}, {(allMoves ends n t r).toList}]"
