import Quarto.Trees.Plays

/-! The first player's moves in one play show that a strategy loses, or can be drawn. -/
namespace Quarto.Mirror
variable {s : Mirror} {g : Game}

/-- These moves with their mirror replies, and then the others, are a play that ends so. -/
def endsAfter (s : Mirror) (g : Game) (fate : Fate) (answered others : List Move) : Bool :=
  let moves := answered.flatMap (fun m => [m, s.reply m]) ++ others
  (Setup.replay { game := g, mirror := s } [] .start moves).toOption.any (·.fate = fate)

theorem not_neverLoses_of_play (moves : List Move) (win : Move) (test : s.endsAfter g .loses moves [win]) :
    ¬s.NeverLoses g := fun safe =>
  have ⟨ending, _, loses⟩ := (Option.any_eq_true ..).1 test
  (Setup.neverLoses_iff (k := { game := g, mirror := s })).1 safe _ _ _ ending.ends (of_decide_eq_true loses)

theorem not_neverDraws_of_play (moves : List Move)
    (test : Setup.Valid { game := g, mirror := s } ∧ s.endsAfter g .draws moves []) : ¬s.NeverDraws g := fun decisive =>
  have ⟨ending, _, draws⟩ := (Option.any_eq_true ..).1 test.2
  (Setup.neverDraws_iff (k := { game := g, mirror := s }) test.1).1 decisive _ _ _ ending.ends (of_decide_eq_true draws)

end Quarto.Mirror
