import Results.Quoting

/-! Results about games of lines that Lean's kernel checks alone. Their statements mention only `Claiming.lean`. -/
namespace Claiming

/-- Galvin, 1999, by the three diagrams of that note. -/
theorem galvin : (inARow 4 (box [4, 4])).Drawn :=
  (evidence% "../certificates/tictactoe-4x4/drawn.cert").proves (.box [4, 4] (.row 4)) .drawn (by decide +kernel)

/-- By blocks and pairs, which is Dante Martin's idea. -/
theorem seven_cubed : (inARow 7 (box [7, 7, 7])).Drawn :=
  (evidence% "Results/evidence/seven-cubed.cert").proves (.box [7, 7, 7] (.row 7)) .drawn (by decide +kernel)

/-- Zetters, 1980, by a tiling. -/
theorem eight_in_a_row : (inARow 8 plane).BreakerWins :=
  (evidence% "Results/evidence/eight-in-a-row.cert").proves (.plane (.row 8)) .breakerWins (by decide +kernel)

end Claiming
