import Claiming.Text.Evidence
import Quarto.Program.Books

/-! Results whose evidence is too long for the kernel. It is checked by running code, so each theorem adds one axiom,
and with it Lean's compiler and runtime and the C compiler. `scripts/lean.sh` has pairproof find the evidence for the
games of lines, and put it in `.lake/evidence/`. -/
namespace Claiming

/-- A text that cannot be read gives no pairs, which prove none of these. -/
def evidenceOf (text : String) : Evidence := (Text.evidenceIn "" text.toUTF8).toOption.getD (.pairs [])

/-- Patashnik, 1980. -/
theorem qubic : (inARow 4 (box [4, 4, 4])).FirstWins :=
  (evidenceOf (include_str "../.lake/evidence/qubic/first-player-wins.cert")).proves
    (.box [4, 4, 4] (.row 4)) .firstPlayerWins (by native_decide)

/-- rbahl1, and Dante Martin, 2026. -/
theorem six_cubed : (inARow 6 (box [6, 6, 6])).Drawn :=
  (evidenceOf (include_str "../.lake/evidence/six-cubed/breaker-wins.cert")).proves
    (.box [6, 6, 6] (.row 6)) .drawn (by native_decide)

/-- Hsu and others, 2020. -/
theorem eight_eight_five : (inARow 5 (box [8, 8])).Drawn :=
  (evidenceOf (include_str "../.lake/evidence/eight-eight-five/breaker-wins.cert")).proves
    (.box [8, 8] (.row 5)) .drawn (by native_decide)

/-- It follows from the win in gomoku of Allis, van den Herik and Huntjens, 1993. -/
theorem five_in_a_row : (inARow 5 plane).MakerWins :=
  Classical.not_not.mp <| (evidenceOf (include_str "../.lake/evidence/plane-five/breaker-wins.cert")).refutes
    (.plane (.row 5)) .breakerWins (by native_decide)

end Claiming

namespace Quarto

/-- Goossens, 1998. -/
theorem twist_is_drawn : (board 2).TwistDrawn :=
  (Game.withTwist_iff (claim := .drawn) true
    (Program.booksIn (include_str "../../certificates/quarto-twist/drawn.cert")) (by native_decide)).2 rfl

/-- A control: on 2×2 the second player wins, by the plain search alone. -/
theorem small_twist_is_not_drawn : ¬(Grid.game { side := 2, axes := 2 }).TwistDrawn := fun drawn =>
  nomatch (Game.withTwist_iff (claim := .drawn) false ⟨[], [{ second := true, wins := true, lines := [] }]⟩
    (by native_decide)).1 drawn

end Quarto
