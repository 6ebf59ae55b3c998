import Quarto.Twist
import Walks.Winners

/-! What pairproof's claims about who wins say of Quarto with the twist. -/
namespace Quarto

/-- Wherever the player puts `piece`, it does not win, a piece is left to hand over, and with any the other player can
force a win. -/
def Game.PlacerLoses (g : Game) (p : Position) (piece : Nat) : Prop :=
  ∀ cell, g.Legal p ⟨cell, piece⟩ → ¬g.Won (⟨cell, piece⟩ :: p) ∧ (∃ next, g.Unused (⟨cell, piece⟩ :: p) next) ∧
    ∀ next, g.Unused (⟨cell, piece⟩ :: p) next → g.PlacerWins (⟨cell, piece⟩ :: p) next

/-- The first player hands over a piece, and the second places it. -/
def Game.WithTwist (g : Game) : Walks.WinnerClaim → Prop
  | .firstPlayerWins => ∃ piece, g.Unused [] piece ∧ g.PlacerLoses [] piece
  | .secondPlayerWins => ∀ piece, g.Unused [] piece → g.PlacerWins [] piece
  | .drawn => g.TwistDrawn

end Quarto
