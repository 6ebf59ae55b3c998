import Quarto.Bits.Sets

/-! Picks the symmetries under which a position is looked up. Nothing is proved of that: a poor choice finds no match. -/
namespace Quarto

/-- Sums of these do not collide, as those of `mixHash` do. -/
@[inline] def scrambled (number : UInt64) : UInt64 :=
  let step (x : UInt64) := (x ^^^ x.shiftRight 32) * 0xD6E8FEB86659FD93
  step (step (step (number + 1)))

/-- All whose rank is least. -/
@[specialize] def leastBy {α : Type} (rank : α → Nat) (all : List α) : List α :=
  let ranked := all.map fun a => (rank a, a)
  let least := (ranked.map (·.1)).min?
  (ranked.filter (some ·.1 == least)).map (·.2)

/-- For each set of filled cells, the maps that give it the least image. They are found on first use. -/
structure Views (α : Type) where
  best : Array (Thunk (List α))

def Views.of {α : Type} (cells : Nat) (maps : List α) (apply : α → Nat → Nat) : Views α :=
  ⟨(Array.range (2 ^ cells)).map fun filled => .mk fun _ =>
    leastBy (fun map => (Bits.ofList ((Bits.toList filled.toUInt16).map (apply map))).toNat) maps⟩

def Views.get {α : Type} (views : Views α) (filled : Bits) : List α := (views.best[filled.toNat]?).elim [] (·.get)

end Quarto
