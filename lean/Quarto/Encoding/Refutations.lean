import Quarto.Encoding.Broken
import Quarto.Encoding.Faithful
import Quarto.Encoding.Induction
import Quarto.Encoding.Numbering
import Quarto.Goals
import Quarto.Sat.Cnf

/-! The formula of each goal, and the test of its refutation. -/
namespace Quarto
open Std.Sat Std.Tactic.BVDecide

/-- The content of a `.cnf` file and of an `.lrat` file. Nothing is assumed of either. -/
structure Refutation where
  cnf : CNF Nat
  proof : Array LRAT.IntAction

/-- Above this many cells there are no trees or steps, and `never-draws` breaks symmetries. -/
def smallBoard : Nat := 16

namespace Goal

/-- A goal that has only a tree gets no clause, so nothing refutes its formula. -/
def formula (k : Setup) : Goal → Formula
  | .neverLoses => k.full.losses
  | .neverDraws => if k.size ≤ smallBoard then k.full.draws else k.full.draws ++ k.full.breaking
  | .safeByInduction => k.full.induction
  | .step _ s => (s.weakened k).step s.board (k.images s.upTo s.children)
  | .winsByMove _ | .winRateAtLeast .. => []

def variables (k : Setup) : Goal → List Var
  | .neverLoses => k.full.lossVariables
  | .neverDraws => k.full.drawVariables ++ if k.size ≤ smallBoard then [] else k.full.breakingVariables
  | .safeByInduction => k.full.inductionVariables
  | .step _ s => (s.weakened k).drawVariables
  | .winsByMove _ | .winRateAtLeast .. => []

def fits (k : Setup) : Goal → Bool
  | .step _ s => (s.weakened k).Valid ∧ ∀ b ∈ s.board :: k.images s.upTo s.children, b.Fits k.size
  | _ => true

/-- The goal fits the game, each clause is in its formula, and the proof refutes them. -/
def isShownBy (k : Setup) (goal : Goal) (r : Refutation) : Bool :=
  goal.fits k && (Sat.firstStranger (goal.formula k) (goal.variables k).toArray r.cnf).isNone &&
    LRAT.check r.proof r.cnf

theorem holds_of_isShownBy {k : Setup} {goal : Goal} {r : Refutation} (valid : k.Valid) (shown : goal.isShownBy k r) :
    goal.Holds k := by
  simp only [isShownBy, Bool.and_eq_true, Option.isNone_iff_eq_none] at shown
  obtain ⟨⟨fits, own⟩, checked⟩ := shown
  have refuted : Unsatisfiable (goal.formula k) := Sat.unsatisfiable_of_check own checked
  cases goal with
  | neverLoses => exact neverLoses_of_unsatisfiable valid.full refuted
  | neverDraws =>
    simp only [formula] at refuted
    split at refuted
    · exact neverDraws_of_unsatisfiable valid.full refuted
    · exact neverDraws_of_unsatisfiable_breaking valid.full refuted
  | safeByInduction => exact Setup.safeByInduction_of_unsatisfiable valid.full refuted
  | step => exact stepHolds_of_unsatisfiable (of_decide_eq_true fits).1 (of_decide_eq_true fits).2 refuted
  | winsByMove | winRateAtLeast => exact absurd satisfies_nil (refuted fun _ => True)

end Goal
end Quarto
