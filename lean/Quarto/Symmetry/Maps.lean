import Quarto.Setup
import Quarto.Symmetry.Keeps
import Walks.Permutes

/-! The symmetries of the rules. In the image of a position, the image of a move is legal, or wins, just if the move
did. -/
namespace Quarto
open Walks

structure Symmetry where
  cell : Nat → Nat := id
  piece : Nat → Nat := id

def Symmetry.move (t : Symmetry) (m : Move) : Move := ⟨t.cell m.cell, t.piece m.piece⟩

/-- The cell and the piece exist. -/
abbrev Game.Has (g : Game) (m : Move) : Prop := m.cell < g.size ∧ m.piece < g.size

theorem Game.Legal.has {g : Game} {p : Position} {m : Move} (legal : g.Legal p m) : g.Has m := ⟨legal.1, legal.2.1⟩

namespace Setup
variable (k : Setup)

/-- The images of the lines are the lines. -/
def MovesCells (π : Nat → Nat) : Prop :=
  Permutes k.size π ∧ (∀ line ∈ k.game.lines, ∀ c ∈ line, c < k.size) ∧ k.game.KeepsLines π ∧
    ∀ image ∈ k.game.lines, ∃ line ∈ k.game.lines, SameCells image (line.map π)

/-- The traits that count are exchanged among themselves, and perhaps flipped. -/
def MovesPieces (ρ : Nat → Nat) : Prop :=
  Permutes k.size ρ ∧
    (∀ source ∈ k.countedTraits, ∃ trait ∈ k.countedTraits, k.game.CopiesTrait ρ source trait) ∧
    ∀ trait ∈ k.countedTraits, ∃ source ∈ k.countedTraits, k.game.CopiesTrait ρ source trait

def IsSymmetry (t : Symmetry) : Prop := k.MovesCells t.cell ∧ k.MovesPieces t.piece

instance (π : Nat → Nat) : Decidable (k.MovesCells π) := by unfold MovesCells; infer_instance
instance (ρ : Nat → Nat) : Decidable (k.MovesPieces ρ) := by unfold MovesPieces; infer_instance
instance (t : Symmetry) : Decidable (k.IsSymmetry t) := by unfold IsSymmetry; infer_instance

/-- `q` has the images of the moves of `p`, in any order. -/
structure Image (t : Symmetry) (p q : Position) : Prop where
  symmetry : k.IsSymmetry t
  has : ∀ m ∈ p, k.game.Has m
  perm : (p.map t.move).Perm q

variable {k} {t : Symmetry} {p q : Position} {m : Move}

theorem IsSymmetry.has (h : k.IsSymmetry t) (has : k.game.Has m) : k.game.Has (t.move m) :=
  ⟨h.1.1.lt has.1, h.2.1.lt has.2⟩

theorem IsSymmetry.surj (h : k.IsSymmetry t) (has : k.game.Has m) : ∃ old, k.game.Has old ∧ t.move old = m :=
  have ⟨c, c_lt, cell⟩ := h.1.1.surj has.1
  have ⟨x, x_lt, piece⟩ := h.2.1.surj has.2
  ⟨⟨c, x⟩, ⟨c_lt, x_lt⟩, by simp [Symmetry.move, cell, piece]⟩

namespace Image

theorem cons (h : k.Image t p q) (has : k.game.Has m) : k.Image t (m :: p) (t.move m :: q) :=
  ⟨h.symmetry, List.forall_mem_cons.2 ⟨has, h.has⟩, h.perm.cons _⟩

theorem length (h : k.Image t p q) : q.length = p.length := by simp [← h.perm.length_eq]

theorem forall_mem (h : k.Image t p q) {P : Move → Prop} : (∀ m ∈ q, P m) ↔ ∀ m ∈ p, P (t.move m) := by
  simp only [← h.perm.mem_iff, List.forall_mem_map]

theorem exists_mem (h : k.Image t p q) {P : Move → Prop} : (∃ m ∈ q, P m) ↔ ∃ m ∈ p, P (t.move m) := by
  simp only [← h.perm.mem_iff, List.mem_map]
  exact ⟨fun ⟨_, ⟨m, made, e⟩, holds⟩ => ⟨m, made, e ▸ holds⟩, fun ⟨m, made, holds⟩ => ⟨_, ⟨m, made, rfl⟩, holds⟩⟩

theorem image_has (h : k.Image t p q) : ∀ m ∈ q, k.game.Has m :=
  h.forall_mem.2 fun m made => h.symmetry.has (h.has m made)

theorem legal (h : k.Image t p q) (has : k.game.Has m) : k.game.Legal q (t.move m) ↔ k.game.Legal p m := by
  simp only [Game.Legal, h.forall_mem, (h.symmetry.has has).1, (h.symmetry.has has).2, has.1, has.2, true_and]
  refine forall₂_congr fun old made => and_congr (not_congr ?_) (not_congr ?_)
  · exact h.symmetry.1.1.inj (h.has old made).1 has.1
  · exact h.symmetry.2.1.inj (h.has old made).2 has.2

/-- A line is full of one value just if its image is full of the image of that value. -/
private theorem shares {line image : List Nat} {source trait : Nat} {value flipped : Bool} (h : k.Image t p q)
    (listed : line ∈ k.game.lines) (same : SameCells image (line.map t.cell))
    (copies : ∀ x < k.size, (t.piece x).testBit trait = (x.testBit source ^^ flipped)) :
    (∀ c ∈ image, ∃ m ∈ q, m.cell = c ∧ m.piece.testBit trait = (value ^^ flipped)) ↔
      ∀ c ∈ line, ∃ m ∈ p, m.cell = c ∧ m.piece.testBit source = value := by
  have members : ∀ c, c ∈ image ↔ c ∈ line.map t.cell := fun c => ⟨same.1 c, same.2 c⟩
  simp only [members, List.forall_mem_map, h.exists_mem, Symmetry.move]
  refine forall₂_congr fun c on_line => exists_congr fun m => and_congr_right fun made => ?_
  rw [h.symmetry.1.1.inj (h.has m made).1 (h.symmetry.1.2.1 line listed c on_line), copies _ (h.has m made).2]
  simp

theorem won (h : k.Image t p q) : k.Won q ↔ k.Won p := by
  obtain ⟨⟨-, -, lines_to, lines_from⟩, -, traits_to, traits_from⟩ := h.symmetry
  constructor
  · intro ⟨image, image_listed, v, counts, full⟩
    obtain ⟨line, listed, same⟩ := lines_from image image_listed
    obtain ⟨source, counted, flipped, copies⟩ := traits_from v.trait (mem_countedTraits.2 counts)
    exact ⟨line, listed, ⟨source, v.primed ^^ flipped⟩, mem_countedTraits.1 counted,
      (h.shares listed same copies).1 (by simpa using full)⟩
  · intro ⟨line, listed, v, counts, full⟩
    obtain ⟨image, image_listed, same⟩ := lines_to line listed
    obtain ⟨trait, counted, flipped, copies⟩ := traits_to v.trait (mem_countedTraits.2 counts)
    exact ⟨image, image_listed, ⟨trait, v.primed ^^ flipped⟩, mem_countedTraits.1 counted,
      (h.shares listed same copies).2 full⟩

theorem canWin (h : k.Image t p q) : k.CanWin q ↔ k.CanWin p := by
  constructor
  · intro ⟨_, legal, won⟩
    obtain ⟨m, has, rfl⟩ := h.symmetry.surj legal.has
    exact ⟨m, (h.legal has).1 legal, (h.cons has).won.1 won⟩
  · exact fun ⟨m, legal, won⟩ => ⟨_, (h.legal legal.has).2 legal, (h.cons legal.has).won.2 won⟩

end Image
end Setup
end Quarto
