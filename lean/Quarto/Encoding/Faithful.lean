import Quarto.Encoding.Draws
import Quarto.Encoding.Losses
import Quarto.Plays.Counterexamples

/-! The encoding is faithful, for any lines, `f` and `θ`: a counterexample gives a `Play`, and that gives a model of
the formula. So a claim holds if its formula has no model. -/
namespace Quarto
variable {g : Game} {s : Mirror}

theorem neverLoses_of_unsatisfiable (hk : Setup.Valid { game := g, mirror := s })
    (refuted : Unsatisfiable (Setup.losses { game := g, mirror := s })) : s.NeverLoses g :=
  neverLoses_of_no_lost_play hk fun _ _ lost => refuted _ (Setup.satisfies_losses hk lost)

theorem neverDraws_of_unsatisfiable (hk : Setup.Valid { game := g, mirror := s })
    (refuted : Unsatisfiable (Setup.draws { game := g, mirror := s })) : s.NeverDraws g :=
  neverDraws_of_no_drawn_play hk fun _ drawn => refuted _ (Setup.satisfies_draws (rounds := 0) hk drawn)

variable {k : Setup} {board : Pattern} {children : List Pattern}

theorem stepHolds_of_unsatisfiable (hk : k.Valid) (fits : ∀ b ∈ board :: children, b.Fits k.size)
    (refuted : Unsatisfiable (k.step board children)) : k.StepHolds board children := by
  refine fun p h on_board => Classical.byContradiction fun none => ?_
  obtain ⟨y, drawn, passes⟩ := h.exists_play hk
  exact refuted _ <| Setup.satisfies_step (rounds := 0) hk drawn fits
    ((h.endsOn_iff hk passes (fits _ List.mem_cons_self)).2 on_board) fun child hc ends =>
      none ⟨child, hc, (h.endsOn_iff hk passes (fits _ (List.mem_cons_of_mem _ hc))).1 ends⟩

end Quarto
