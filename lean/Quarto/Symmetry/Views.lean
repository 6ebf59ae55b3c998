import Quarto.Bits.Sets
import Walks.Keys

/-! Picks the symmetries under which a position is looked up. -/
namespace Quarto
open Walks

/-- For each set of filled cells, the maps that give it the least image. They are found on first use. -/
structure Views (α : Type) where
  best : Array (Thunk (List α))

def Views.of {α : Type} (cells : Nat) (maps : List α) (apply : α → Nat → Nat) : Views α :=
  ⟨(Array.range (2 ^ cells)).map fun filled => .mk fun _ =>
    leastBy (fun map => (Bits.ofList ((Bits.toList filled.toUInt16).map (apply map))).toNat) maps⟩

def Views.get {α : Type} (views : Views α) (filled : Bits) : List α := (views.best[filled.toNat]?).elim [] (·.get)

end Quarto
