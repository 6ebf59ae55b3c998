import Std.Data.HashSet
import Quarto.Bits.Board
import Quarto.Symmetry.Views
import Quarto.Trees.Questions

/-! The symmetries of a tree. Each carries the proof that it keeps the total, so it is no matter which are picked. -/
namespace Quarto
open Walks
variable {k : Setup} {question : Question k}

/-- A position on the board, whose total is known. -/
abbrev Question.Worth (question : Question k) (total : Nat) (p : Position) : Prop :=
  (∀ m ∈ p, k.game.Has m) ∧ k.total question.weight p = total

structure Keeper (question : Question k) where
  /-- The image of each cell, and of each piece. -/
  (cells pieces : Array Nat)
  keeps : ∀ p q total, (∀ m ∈ p, k.game.Has m) → (p.map fun m => ⟨cells[m.cell]!, pieces[m.piece]!⟩).Perm q →
    (∀ m ∈ q, k.game.Has m) ∧ (k.total question.weight q = total ↔ k.total question.weight p = total)

namespace Keeper

def image (t : Keeper question) (p : Position) : Position := p.map fun m => ⟨t.cells[m.cell]!, t.pieces[m.piece]!⟩

theorem worth (t : Keeper question) {total : Nat} {p : Position} (h : question.Worth total p) :
    question.Worth total (t.image p) :=
  (t.keeps p _ total h.1 .rfl).imp_right (·.2 h.2)

def test (valid : k.Valid) (question : Question k) (cells pieces : Array Nat) : Except String (Keeper question) :=
  let t : Symmetry := ⟨(cells[·]!), (pieces[·]!)⟩
  if symmetry : k.IsSymmetry t then
    if commutes : k.Commutes t then
      if allows : question.allows t then
        pure ⟨cells, pieces, fun _ _ _ has perm =>
          have image : k.Image t _ _ := ⟨symmetry, has, perm⟩
          ⟨image.image_has, by rw [image.total valid commutes (question.allowed t allows commutes)]⟩⟩
      else throw "false symmetry: it does not keep the step's board and children"
    else throw "false symmetry: it does not commute with the strategy"
  else throw "false symmetry: it does not keep the lines and traits that win"

def after (s t : Keeper question) : Keeper question where
  cells := (Array.range k.size).map (s.cells[t.cells[·]!]!)
  pieces := (Array.range k.size).map (s.pieces[t.pieces[·]!]!)
  keeps p q total has perm := by
    have first := t.keeps p _ total has .rfl
    refine (s.keeps _ q total first.1 (.trans (.of_eq ?_) perm)).imp_right (·.trans first.2)
    rw [List.map_map]
    exact List.map_congr_left fun m made => by simp [(has m made).1, (has m made).2]

/-- All products of the generators. -/
def group (unit : Keeper question) (generators : List (Keeper question)) : List (Keeper question) := Id.run do
  let mut seen : Std.HashSet (Array Nat × Array Nat) := {(unit.cells, unit.pieces)}
  let mut (found, waiting) := ([unit], [unit])
  repeat
    let t :: rest := waiting | break
    waiting := rest
    for product in generators.map (·.after t) do
      unless seen.contains (product.cells, product.pieces) do
        seen := seen.insert (product.cells, product.pieces)
        (found, waiting) := (product :: found, product :: waiting)
  return found

end Keeper

structure Keys (question : Question k) where
  unit : Keeper question
  views : Views (Keeper question)
  /-- For each piece, the renamings that give it the least image. -/
  renamings : Array (List (Keeper question))
  /-- The traits that a key tells. -/
  mask : Nat
  /-- For two pieces that differ only in the other traits: what exchanges them, and their partners. -/
  swaps : Array (Array (Option (Keeper question)))

namespace Keys

/-- Ignored traits decide nothing if the reply's other traits do not depend on them either. -/
def of (valid : k.Valid) (unit : Keeper question) (moves renamings : List (Keeper question)) : Keys question :=
  let pieces := Array.range k.size
  let counted := (k.countedTraits.map (2 ^ ·)).sum
  let mask := if pieces.all fun x => k.θ x &&& counted == k.θ (x &&& counted) &&& counted then counted else k.size - 1
  let swap (x y : Nat) := pieces.map fun z =>
    if z = x then y else if z = y then x else if z = k.θ x then k.θ y else if z = k.θ y then k.θ x else z
  { unit, mask, views := .of k.size moves (·.cells[·]!)
    renamings := pieces.map fun x => leastBy (·.pieces[x]! &&& mask) renamings
    swaps := pieces.map fun x => pieces.map fun y =>
      if x != y && x &&& mask == y &&& mask then (Keeper.test valid question pieces (swap x y)).toOption else none }

variable (keys : Keys question)

/-- Of the images with the least set of filled cells, and the least piece on the first of them, the least. -/
def key (p : Position) : UInt64 × Keeper question × Keeper question := Id.run do
  let mut best : Option (UInt64 × Keeper question × Keeper question) := none
  let mut filled : Bits := 0
  for view in keys.views.get (Board.of p).filled do
    filled := p.foldl (fun cells m => cells ||| .only view.cells[m.cell]!) 0
    let some first := p.find? (view.cells[·.cell]! == filled.lowest) | continue
    for ρ in keys.renamings[first.piece]! do
      let pieces : UInt64 := p.foldl (init := 0) fun digits m =>
        digits ||| (ρ.pieces[m.piece]! &&& keys.mask).toUInt64 <<< (4 * view.cells[m.cell]!.toUInt64)
      if best.all (pieces < ·.1) then best := some (pieces, view, ρ)
  let (pieces, maps) := best.getD (0, keys.unit, keys.unit)
  return (scrambled pieces + filled.toUInt64, maps)

/-- Exchanges pieces that differ only in ignored traits, to have those of `wanted`. -/
def align {total : Nat} (wanted : Position) (p : { p // question.Worth total p }) : { p // question.Worth total p } :=
  wanted.foldl (init := p) fun p m =>
    match (p.val.find? (·.cell == m.cell)).bind (keys.swaps[·.piece]![m.piece]!) with
    | some swap => ⟨swap.image p, swap.worth p.property⟩
    | none => p

end Keys
end Quarto
