/-! The renamings and flips of traits, as maps of pieces. Whoever uses one tests it. -/
namespace Quarto

/-- The lists of `n` different numbers from `choices`. -/
def arrangements (choices : List Nat) : (n : Nat) → List (List Nat)
  | 0 => [[]]
  | n + 1 => choices.flatMap fun x => (arrangements (choices.erase x) n).map (x :: ·)

/-- Takes each trait of `x` from its place in `sources`, and then flips the traits that `flips` has. -/
def renameTraits (sources : List Nat) (flips x : Nat) : Nat :=
  sources.foldr (fun source higher => 2 * higher + (x.testBit source).toNat) 0 ^^^ flips

/-- Each as the list of its images. -/
def allRenamings (traits : Nat) (renames := true) (flips := true) : List (Array Nat) :=
  let orders := if renames then arrangements (List.range traits) traits else [List.range traits]
  orders.flatMap fun sources => (List.range (if flips then 2 ^ traits else 1)).map fun flipped =>
    (Array.range (2 ^ traits)).map (renameTraits sources flipped)

end Quarto
