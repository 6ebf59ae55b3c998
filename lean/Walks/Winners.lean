/-! The claims about who wins a game of two players. -/
namespace Walks

inductive WinnerClaim
  | firstPlayerWins
  | secondPlayerWins
  | drawn
  deriving DecidableEq

/-- `CanWin true` says that the second player can force a win, and `CanWin false` that the first can. -/
def WinnerClaim.Says (CanWin : (second : Bool) → Prop) : WinnerClaim → Prop
  | .firstPlayerWins => CanWin false
  | .secondPlayerWins => CanWin true
  | .drawn => ¬CanWin false ∧ ¬CanWin true

end Walks
