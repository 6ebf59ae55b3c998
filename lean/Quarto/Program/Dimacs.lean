import Std.Sat.CNF.Basic
import Reading.Failure

/-! Reads a `.cnf` file. A fault here can do no harm, since whatever is read is tested against the formula. -/
open Program
namespace Quarto.Program
open Std.Sat

structure Dimacs where
  cnf : CNF Nat
  /-- For each clause, the line of the file on which it ends. -/
  lines : Array Nat

/-- The formula has `variables` variables, so a clause with any other is rejected. -/
def readDimacs (path : System.FilePath) (variables : Nat) : Check Dimacs := do
  let mut promised : Option Nat := none
  let mut (clauses, lines, clause) := ((#[] : Array (CNF.Clause Nat)), #[], [])
  for (text, number) in (linesOf ((← readText path .badInput).dropPrefix "\uFEFF").copy).zipIdx 1 do
    let place (_ : Unit) := s!"{path}:{number}"
    let words := (text.split Char.isWhitespace).toList.filter (!·.isEmpty)
    if words.isEmpty || text.startsWith "c" then continue
    if promised.isNone then
      let ["p", "cnf", most, count] := words.map (·.copy)
        | fail (place ()) "expected the header 'p cnf VARIABLES CLAUSES'" .badInput
      require (most.isNat && count.isNat) (place ()) "expected two numbers after 'p cnf'" .badInput
      promised := count.toNat?
      continue
    for word in words do
      let some literal := word.toInt? | fail (place ()) s!"'{word}' is not a literal" .badInput
      if literal == 0 then
        (clauses, lines, clause) := (clauses.push clause.reverse, lines.push number, [])
      else if literal.natAbs ≤ variables then
        clause := (literal.natAbs - 1, decide (0 < literal)) :: clause
      else fail (place ()) s!"the formula of this statement has no variable {literal.natAbs}"
  let some count := promised | fail path "expected the header 'p cnf VARIABLES CLAUSES'" .badInput
  require clause.isEmpty path "the last clause does not end with 0" .badInput
  require (count == clauses.size) path s!"the header promises {count} clauses, and there are {clauses.size}" .badInput
  return ⟨⟨clauses⟩, lines⟩

end Quarto.Program
