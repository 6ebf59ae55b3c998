import Quarto.Symmetry.Boards
import Quarto.Symmetry.Renamings
import Quarto.Symmetry.Search

/-! The children of a step count up to symmetry. This file lists their images, and shows that a drawn play that ends on
an image gives one that ends on the child itself. -/
namespace Quarto

/-- The kinds of symmetry up to which a step's children count. -/
structure UpTo where
  (board flips renamings : Bool)
  deriving DecidableEq

namespace Setup
variable (k : Setup)

/-- A symmetry of the full game that keeps the strategy and the set of ignored traits. -/
abbrev MovesBoards (t : Symmetry) : Prop := k.full.IsSymmetry t ∧ k.Commutes t ∧ k.KeepsIgnored t

/-- The children's boards under the symmetries of the given kinds. `k` has all the lines of the game. -/
def images (upTo : UpTo) (children : List Pattern) : List Pattern :=
  if children.isEmpty then []
  else
    let under (all : List Symmetry) (boards : List Pattern) :=
      (all.filter (k.MovesBoards ·)).flatMap fun t => boards.map (·.map t)
    under (if upTo.board then k.boardSymmetries.map ({ cell := ·.val }) else [{}]) <|
      under ((allRenamings k.game.traits upTo.renamings upTo.flips).map fun ρ => { piece := (ρ[·]!) }) children

/-- No drawn play of the full game ends on the board. -/
def Excludes (b : Pattern) : Prop := ∀ p, k.full.Drawn p → ¬k.EndsOn p b

variable {k} {b : Pattern}

theorem Valid.full (valid : k.Valid) : k.full.Valid := { valid with }

theorem Excludes.map {t : Symmetry} (valid : k.Valid) (moves : k.MovesBoards t) (h : k.game.HasBoard b ∧ k.Excludes b) :
    k.game.HasBoard (b.map t) ∧ k.Excludes (b.map t) := by
  refine ⟨moves.1.hasBoard h.1, fun _ ⟨reached, full⟩ ends => ?_⟩
  obtain ⟨p, earlier, rfl⟩ := exists_reaches_before valid.full moves.1 moves.2.1 reached
  have image := image_of_reaches valid.full moves.1 earlier
  exact h.2 p ⟨earlier, fun _ legal => full _ ((image.legal legal.has).2 legal)⟩
    ((image.endsOn (weak := k) rfl moves.2.2 List.map_take.symm h.1).1 ends)

theorem excludes_of_mem_images {upTo : UpTo} {children : List Pattern} (valid : k.Valid)
    (excluded : ∀ child ∈ children, k.game.HasBoard child ∧ k.Excludes child) (listed : b ∈ k.images upTo children) :
    k.Excludes b := by
  simp only [images, List.mem_ite_nil_left, List.mem_flatMap, List.mem_map, List.mem_filter, decide_eq_true_eq]
    at listed
  obtain ⟨-, _, ⟨-, moves⟩, _, ⟨_, ⟨-, renames⟩, child, is_child, rfl⟩, rfl⟩ := listed
  exact (Excludes.map valid moves (Excludes.map valid renames (excluded child is_child))).2

end Setup
end Quarto
