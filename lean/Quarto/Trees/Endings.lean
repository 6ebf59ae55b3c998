import Quarto.Plays.Passes
import Quarto.Trees.Claims

/-! Each claim about plays says that none ends in a certain way. -/
namespace Quarto.Setup
variable {k : Setup} {p q : Position} {m : Move} {fate : Fate}

theorem fate_eq_none : k.fate p m = none ↔ ¬k.Won (m :: p) ∧ ¬k.CanWin (m :: p) ∧ p.length + 2 < k.size := by
  grind [Setup.fate]

theorem fate_eq_draws : k.fate p m = some .draws ↔ ¬k.Won (m :: p) ∧ ¬k.CanWin (m :: p) ∧ k.size ≤ p.length + 2 := by
  grind [Setup.fate]

theorem fate_eq_loses : k.fate p m = some .loses ↔ k.Won (m :: p) := by grind [Setup.fate]

theorem drawn_iff (valid : k.Valid) : k.Drawn q ↔ ∃ p m, k.Ends .draws p m ∧ q = k.mirror.reply m :: m :: p := by
  constructor
  · intro ⟨reached, full⟩
    have : ¬q.length < k.size := fun room => (Game.exists_legal_of_length_lt room).elim full
    cases reached with
    | start => exact absurd (Nat.two_pow_pos _) this
    | round earlier legal not_won no_win =>
      exact ⟨_, _, ⟨earlier, legal,
        fate_eq_draws.2 ⟨not_won, fun ⟨r, h⟩ => no_win r h.1 h.2, by simpa using this⟩⟩, rfl⟩
  · rintro ⟨p, m, ⟨earlier, legal, ends⟩, rfl⟩
    obtain ⟨not_won, no_win, full⟩ := fate_eq_draws.1 ends
    have reached := earlier.round legal not_won fun r free won => no_win ⟨r, free, won⟩
    refine ⟨reached, fun _ free => ?_⟩
    have := (reached.rounds.played valid.mirror).length_lt_of_legal free
    simp only [List.length_cons, size] at *
    omega

theorem neverLoses_iff : k.mirror.NeverLoses k.game ↔ ∀ fate p m, k.full.Ends fate p m → fate ≠ .loses := by
  have := @fate_eq_loses k.full
  simp only [Mirror.NeverLoses, Ends, won_eq_of_none_ignored] at *
  grind

theorem neverDraws_iff (valid : k.full.Valid) :
    k.mirror.NeverDraws k.game ↔ ∀ fate p m, k.full.Ends fate p m → fate ≠ .draws := by
  have : k.mirror.NeverDraws k.game ↔ ∀ q, ¬k.full.Drawn q := by
    simp [Mirror.NeverDraws, Drawn, won_eq_of_none_ignored]
  simp only [this, drawn_iff valid]
  exact ⟨fun none _ p m ends e => none _ ⟨p, m, e ▸ ends, rfl⟩, fun none _ ⟨p, m, ends, _⟩ => none _ p m ends rfl⟩

/-- The full board breaks a step. -/
abbrev Breaks (k : Setup) (board : Pattern) (children : List Pattern) (q : Position) : Prop :=
  k.EndsOn q board ∧ ¬∃ child ∈ children, k.EndsOn q child

theorem stepHolds_iff {board : Pattern} {children : List Pattern} (valid : k.Valid) : k.StepHolds board children ↔
    ∀ fate p m, k.Ends fate p m → ¬(fate = .draws ∧ k.Breaks board children (k.mirror.reply m :: m :: p)) := by
  simp only [StepHolds, drawn_iff valid]
  exact ⟨fun holds _ p m ends ⟨e, breaks⟩ => breaks.2 (holds _ ⟨p, m, e ▸ ends, rfl⟩ breaks.1),
    fun none _ ⟨p, m, ends, e⟩ on_board => Classical.byContradiction fun bare =>
      none _ p m ends ⟨rfl, e ▸ on_board, e ▸ bare⟩⟩

end Quarto.Setup
