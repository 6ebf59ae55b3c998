import Std.Data.HashSet
import Std.Sat.CNF.Basic
import Reading.Failure

/-! Tells a `.drat` file that reaches its end from one that is cut off. Its lemmas are not checked, and nothing is
proved by it, so this test can only reject. -/
open Program
namespace Quarto.Program
open Std.Sat

/-- Each step of a binary proof ends with a zero byte, and no text has one. -/
def isBinary (drat : ByteArray) : Bool := (drat.findIdx? (· == 0)).isSome

def hasEmptyClause (drat : ByteArray) : Bool :=
  let at? (i : Nat) (c : Char) := drat[i]? == some c.toUInt8
  if isBinary drat then
    drat.size.any fun i _ => at? i 'a' && at? (i + 1) '\x00' && (i == 0 || at? (i - 1) '\x00')
  else drat.size.any fun i _ => at? i '0' && (i == 0 || at? (i - 1) '\n')

/-- A step is `a` or `d`, literals of seven bits a byte with the sign in the lowest, and a zero. -/
def binaryLemmas (drat : ByteArray) : Option (Array (List Int)) := do
  let mut (lemmas, clause) := ((#[] : Array (List Int)), ([] : List Int))
  let mut kind : Option Char := none
  let mut (number, shift) := (0, 0)
  for byte in drat do
    if kind.isNone then
      kind := Char.ofUInt8 byte
      guard (kind == 'a' || kind == 'd')
      continue
    guard (shift < 35)
    (number, shift) := (number + (byte.toNat % 128) <<< shift, shift + 7)
    if byte ≥ 128 then continue
    if number != 0 then clause := (if number % 2 == 0 then 1 else -1) * Int.ofNat (number / 2) :: clause
    else (lemmas, clause, kind) := (if kind == 'a' then lemmas.push clause else lemmas, [], none)
    (number, shift) := (0, 0)
  guard kind.isNone
  return lemmas

def textLemmas (drat : ByteArray) : Option (Array (List Int)) := do
  let mut (lemmas, clause, isDeletion) := ((#[] : Array (List Int)), ([] : List Int), false)
  for line in linesOf ((← String.fromUTF8? drat).dropPrefix "\uFEFF").copy do
    if ["c", "s ", "%RUP", "o proof"].any fun (remark : String) => line.startsWith remark then continue
    for word in (line.split Char.isWhitespace).toList.filter (!·.isEmpty) do
      if word.copy == "d" then
        isDeletion := true
        continue
      let literal ← word.toInt?
      if literal != 0 then clause := literal :: clause
      else (lemmas, clause, isDeletion) := (if isDeletion then lemmas else lemmas.push clause, [], false)
  guard (clause.isEmpty && !isDeletion)
  return lemmas

def propagatesToConflict (clauses : Array (List Int)) : Bool := Id.run do
  let mut trueLiterals : Std.HashSet Int := {}
  repeat
    let before := trueLiterals.size
    for clause in clauses do
      match clause.filter (!trueLiterals.contains ·.neg) with
      | [] => return true
      | literal :: others => if others.all (· == literal) then trueLiterals := trueLiterals.insert literal
    if trueLiterals.size == before then break
  return false

/-- The proof adds the empty clause, or unit propagation on the formula and all lemmas gives a conflict. -/
def reachesConflict (cnf : CNF Nat) (drat : ByteArray) : Bool :=
  hasEmptyClause drat || (if isBinary drat then binaryLemmas drat else textLemmas drat).any fun lemmas =>
    let signed : Literal Nat → Int := fun (index, isPositive) => (if isPositive then 1 else -1) * Int.ofNat (index + 1)
    propagatesToConflict (cnf.clauses.map (·.map signed) ++ lemmas)

end Quarto.Program
