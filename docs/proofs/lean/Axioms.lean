import FreeCell
import Lean
/-!
# What the proofs rest on

The build fails here unless everything in `FreeCell` follows from Lean's three standard axioms.
An unfinished proof shows up as one more axiom, and so does a proof that trusts compiled code.
-/
open Lean

run_meta do
  let standard := [``propext, ``Classical.choice, ``Quot.sound]
  let header := (← getEnv).header
  for module in header.moduleNames, contents in header.moduleData do
    if module.getRoot == `FreeCell then
      for name in contents.constNames do
        for assumed in ← collectAxioms name do
          unless standard.contains assumed do
            throwError "{name} rests on the axiom {assumed}"
  logInfo m!"The proofs rest on no axioms but {standard}."
