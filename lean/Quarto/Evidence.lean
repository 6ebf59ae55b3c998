import Quarto.Encoding.Refutations
import Quarto.Trees.Plays
import Quarto.Trees.Walker

/-! Each kind of evidence about a mirror strategy, and the verdict that it gives. -/
namespace Quarto

inductive Evidence
  | refutation (refutation : Refutation)
  /-- Only the rate can fail by a tree. -/
  | tree (tree : Tree) (holds : Bool)
  /-- The moves of both players. -/
  | play (moves : List Move)
  | takeBack (position : Position) (cell : Nat)

/-- The goal says that no play has an ending with a weight. -/
structure Goal.Forbids (k : Setup) (goal : Goal) where
  setup : Setup
  valid : setup.Valid
  question : Question setup
  holds_iff : goal.Holds k ↔ ∀ fate p m, setup.Ends fate p m → question.weight fate p m = 0

namespace Goal
variable {k : Setup} (valid : k.Valid)

def forbids : (goal : Goal) → Option (goal.Forbids k)
  | .neverLoses => some ⟨k.full, valid.full, .byLength _ fun fate _ => if fate = .loses then 1 else 0,
      by simpa [Holds, Question.byLength] using Setup.neverLoses_iff⟩
  | .neverDraws => some ⟨k.full, valid.full, .byLength _ fun fate _ => if fate = .draws then 1 else 0,
      by simpa [Holds, Question.byLength] using Setup.neverDraws_iff valid.full⟩
  | .winsByMove last =>
    some ⟨k.full, valid.full, .byLength _ fun fate move => if fate = .wins ∧ move ≤ last then 0 else 1,
      by simp [Holds, Question.byLength, Setup.WinsByMove]⟩
  | .step _ s =>
    if valid : (s.weakened k).Valid then
      let children := (s.weakened k).distinct (k.images s.upTo s.children)
      some ⟨_, valid, .ofStep valid s.board children, (Setup.stepHolds_iff valid).trans <| by
        simp only [Question.ofStep, ite_eq_right_iff, Nat.one_ne_zero, imp_false, children, Setup.breaks_distinct]⟩
    else none
  | .winRateAtLeast .. | .safeByInduction => none

private def refuse {α : Type} (cause : String) : Except TreeFlaw α := throw { item := none, cause }

def verdictBy (goal : Goal) (evidence : Evidence) : Except TreeFlaw { holds : Bool // goal.Holds k ↔ holds } :=
  match goal, goal.forbids valid, evidence with
  | goal, _, .refutation r =>
    if shown : goal.isShownBy k r then pure ⟨true, by simpa using holds_of_isShownBy valid shown⟩
    else refuse "the proof does not refute the formula"
  | .winRateAtLeast numerator denominator, _, .tree tree holds => do
    let ⟨won, right⟩ ← tree.total valid.full (.byLength _ k.full.wonSequences) (wants_zero := false)
    let all := sequences k.size
    if agrees : numerator * all ≤ denominator * won ↔ holds then return ⟨holds, by subst right; exact agrees⟩
    else refuse s!"the exact rate is {won / won.gcd all}/{all / won.gcd all}"
  | .safeByInduction, _, .takeBack p cell =>
    if rounds : k.mirror.isRounds k.game p then
      if shown : ¬k.full.Won p ∧ k.full.CanWin p ∧
          ∃ m ∈ p, m.cell = cell ∧ ¬k.full.CanWin (Setup.takeBack p m.cell) then
        pure ⟨false, by
          obtain ⟨not_won, wins, m, made, -, no_win⟩ := shown
          simpa using fun safe : Holds k .safeByInduction =>
            no_win (safe p (Mirror.rounds_of_isRounds rounds) not_won wins m made)⟩
      else refuse "the position is won, or has no winning move, or still has one without this piece"
    else refuse "the position is not mirrored"
  | _, some forbids, .tree tree true => do
    let ⟨0, zero⟩ ← tree.total forbids.valid forbids.question (wants_zero := true) | refuse "a play breaks the claim"
    return ⟨true, by simpa using forbids.holds_iff.2 fun _ _ _ => Setup.weight_eq_zero forbids.valid zero.symm⟩
  | _, some forbids, .play moves => do
    let ⟨fate, p, m, ends⟩ ← (forbids.setup.replay [] .start moves).mapError ({ item := none, cause := · })
    if allowed : forbids.question.weight fate p m = 0 then refuse "this play does not break the claim"
    else return ⟨false, by simpa using fun holds => allowed (forbids.holds_iff.1 holds fate p m ends)⟩
  | _, _, _ => refuse "this evidence does not show the verdict"

end Goal
end Quarto
