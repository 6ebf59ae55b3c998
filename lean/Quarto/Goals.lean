import Quarto.Analysis
import Quarto.Trees.Claims

/-! What can be claimed of a mirror strategy, and concluded. -/
namespace Quarto

inductive Goal
  | neverLoses
  | neverDraws
  | winsByMove (move : Nat)
  | winRateAtLeast (numerator denominator : Nat)
  | safeByInduction
  | step (name : String) (step : Step)
  deriving DecidableEq

def Goal.Holds (k : Setup) : Goal → Prop
  | .neverLoses => k.mirror.NeverLoses k.game
  | .neverDraws => k.mirror.NeverDraws k.game
  | .winsByMove move => k.full.WinsByMove move
  | .winRateAtLeast numerator denominator => k.full.WinRateAtLeast numerator denominator
  | .safeByInduction => k.full.SafeByInduction
  | .step _ s => s.Holds k

inductive Result
  | verdict (goal : Goal) (holds : Bool)
  | analysis
  | secondPlayerWins
  deriving DecidableEq

def Result.Holds (k : Setup) : Result → Prop
  | .verdict goal holds => goal.Holds k ↔ holds
  | .analysis => k.mirror.NeverDraws k.game
  | .secondPlayerWins => k.game.SecondWins []

end Quarto
