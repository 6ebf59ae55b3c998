import Quarto.Symmetry.Children

/-! A whole case analysis shows `never-draws`.

Call a board excluded if no drawn play of the full game ends on it. Such a play is drawn in the weakened game of a step
too. So if the step holds, the play ends on the image of a child, and undoing the symmetry gives a drawn play that ends
on the child itself. Hence a step's board is excluded once its children's are. Every play ends on the cover's. -/
namespace Quarto

structure Step where
  board : Pattern
  /-- The cited lines. -/
  lines : List (List Nat)
  children : List Pattern
  upTo : UpTo
  deriving DecidableEq

namespace Step
variable (step : Step) (k : Setup)

def weakened : Setup := { k with game.lines := step.lines }

/-- Each drawn play of the step's weakened game that ends on its board ends on the image of a child's board. -/
def Holds : Prop := (step.weakened k).StepHolds step.board (k.images step.upTo step.children)

abbrev WellFormed : Prop := (∀ line ∈ step.lines, line ∈ k.game.lines) ∧ ∀ b ∈ step.children, k.game.HasBoard b

variable {step k}

theorem reaches_weakened {p : Position} (cited : ∀ line ∈ step.lines, line ∈ k.game.lines)
    (reached : k.mirror.Reaches k.game k.full.Won p) :
    k.mirror.Reaches (step.weakened k).game (step.weakened k).Won p := by
  have weaker {q} : (step.weakened k).Won q → k.full.Won q := fun ⟨line, listed, v, counts, full⟩ =>
    ⟨line, cited line listed, v, ⟨counts.1, List.not_mem_nil⟩, full⟩
  induction reached with
  | start => exact .start
  | round _ legal not_won no_win ih => exact ih.round legal (mt weaker not_won) fun r free => mt weaker (no_win r free)

theorem Holds.excludes (holds : step.Holds k) (valid : k.Valid) (formed : step.WellFormed k)
    (children : ∀ b ∈ step.children, k.Excludes b) : k.Excludes step.board := fun p drawn on_board =>
  have ⟨_, listed, ends⟩ := holds p ⟨reaches_weakened (k := k) formed.1 drawn.1, drawn.2⟩ on_board
  Setup.excludes_of_mem_images valid (fun b is_child => ⟨formed.2 b is_child, children b is_child⟩) listed p drawn ends

end Step

/-- The boards that the steps exclude, if each step comes before its children. -/
def excludedBy : List Step → List Pattern
  | [] => []
  | step :: later =>
    let known := excludedBy later
    if ∀ b ∈ step.children, b ∈ known then step.board :: known else known

variable {k : Setup} {steps : List Step}

theorem excludes_of_mem_excludedBy (valid : k.Valid) (proved : ∀ step ∈ steps, step.WellFormed k ∧ step.Holds k) :
    ∀ b ∈ excludedBy steps, k.Excludes b := by
  induction steps with
  | nil => nofun
  | cons step later ih =>
    obtain ⟨⟨formed, holds⟩, others⟩ := List.forall_mem_cons.1 proved
    simp only [excludedBy]
    split
    next known =>
      exact List.forall_mem_cons.2 ⟨holds.excludes valid formed fun b hb => ih others b (known b hb), ih others⟩
    next => exact ih others

theorem neverDraws_of_analysis (valid : k.Valid) (proved : ∀ step ∈ steps, step.WellFormed k ∧ step.Holds k)
    (covers : .blank ∈ excludedBy steps) : k.mirror.NeverDraws k.game := by
  refine fun p reached => Classical.byContradiction fun full => ?_
  rw [← Setup.won_eq_of_none_ignored k.game k.mirror] at reached
  exact excludes_of_mem_excludedBy valid proved _ covers p ⟨reached, fun m legal => full ⟨m, legal⟩⟩ ⟨nofun, nofun⟩

end Quarto
