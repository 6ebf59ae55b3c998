import Results.Quoting

/-! Controls, which show that the statements of `Claiming.lean` are not empty: each player can win, and the two kinds of
game differ. -/
namespace Claiming

theorem maker_wins_three_by_three : (inARow 3 (box [3, 3])).MakerWins :=
  Classical.not_not.mp <|
    (evidence% "evidence/three-by-three-maker.cert").refutes (.box [3, 3] (.row 3)) .breakerWins (by decide +kernel)

theorem three_by_three_is_drawn : (inARow 3 (box [3, 3])).Drawn :=
  (evidence% "evidence/three-by-three-drawn.cert").proves (.box [3, 3] (.row 3)) .drawn (by decide +kernel)

theorem first_wins_three_four_three : (inARow 3 (box [3, 4])).FirstWins :=
  (evidence% "evidence/three-four-three.cert").proves (.box [3, 4] (.row 3)) .firstPlayerWins (by decide +kernel)

/-- Evidence for one game proves nothing of another, even of one that has the same cells. -/
example : (Certificate.flaw ⟨.box [4, 4] (.row 3), ⟨.drawn, true⟩,
    evidence% "../../certificates/tictactoe-4x4/drawn.cert"⟩).isSome := by decide +kernel

end Claiming
