import Quarto.Books.Claims
import Quarto.Plays.Legal
import Quarto.Symmetry.Maps
import Walks.Effort

/-! What a book shows of a position. Only careful moves matter to that, and symmetries keep it. -/
namespace Quarto
open Walks

/-- The rules alone. Nothing about books looks at the strategy. -/
abbrev Game.plain (g : Game) : Setup := { game := g, mirror := ⟨id, id⟩ }

theorem Game.plain_won (g : Game) : g.plain.Won = g.Won := Setup.won_eq_of_none_ignored g _

/-- The piece in hand completes no line. A move is *careful* if it leads to such a position. -/
structure Game.Live (g : Game) (p : Position) (hand : Nat) : Prop where
  played : g.Played p
  unused : g.Unused p hand
  safe : ∀ c, g.Legal p ⟨c, hand⟩ → ¬g.Won (⟨c, hand⟩ :: p)

/-- The book's player can force a win, or else at least a draw. That player `chooses` the next move, or does not. -/
def Game.Achieves (g : Game) (wins chooses : Bool) (p : Position) (hand : Nat) : Prop :=
  match wins, chooses with
  | true, true => g.PlacerWins p hand
  | true, false => g.PlacerLoses p hand
  | false, true => ¬g.PlacerLoses p hand
  | false, false => ¬g.PlacerWins p hand

namespace Game
variable {g : Game} {p q : Position} {hand : Nat} {wins chooses : Bool}

theorem unused_after {c x : Nat} : g.Unused (⟨c, hand⟩ :: p) x ↔ g.Unused p x ∧ x ≠ hand := by
  simp only [Unused, List.forall_mem_cons]
  grind

theorem placerWins_iff : g.PlacerWins p hand ↔ ∃ c, g.Legal p ⟨c, hand⟩ ∧
    (g.Won (⟨c, hand⟩ :: p) ∨ ∃ next, g.Unused (⟨c, hand⟩ :: p) next ∧ g.PlacerLoses (⟨c, hand⟩ :: p) next) := by
  constructor
  · rintro (⟨c, legal, won⟩ | ⟨c, next, legal, unused, safe, onward⟩)
    · exact ⟨c, legal, .inl won⟩
    · exact ⟨c, legal, .inr ⟨next, unused, fun d free => ⟨(safe d free).1, (safe d free).2, (onward d · free)⟩⟩⟩
  · rintro ⟨c, legal, won | ⟨next, unused, loses⟩⟩
    · exact .now c legal won
    · exact .later c next legal unused (fun d free => ⟨(loses d free).1, (loses d free).2.1⟩)
        fun d back free => (loses d free).2.2 back

theorem PlacerWins.not_loses (wins : g.PlacerWins p hand) : ¬g.PlacerLoses p hand := by
  induction wins with
  | now c legal won => exact fun loses => (loses c legal).1 won
  | later c next legal unused safe _ ih =>
    intro loses
    obtain ⟨d, free, won | ⟨back, spare, lost⟩⟩ := placerWins_iff.1 ((loses c legal).2.2 next unused)
    · exact (safe d free).1 won
    · exact ih d back free spare lost

/-- Who can force a win does not lose. -/
theorem Achieves.draws (h : g.Achieves wins chooses p hand) : g.Achieves false chooses p hand :=
  match wins, chooses, h with
  | false, _, h => h
  | true, true, h => PlacerWins.not_loses h
  | true, false, h => fun wins => wins.not_loses h

/-- A piece that is handed over without care wins at once. -/
private theorem wins_of_careless {c next : Nat} (played : g.Played p) (legal : g.Legal p ⟨c, hand⟩)
    (unused : g.Unused (⟨c, hand⟩ :: p) next) (careless : ¬g.Live (⟨c, hand⟩ :: p) next) :
    g.PlacerWins (⟨c, hand⟩ :: p) next :=
  Classical.byContradiction fun no_win =>
    careless ⟨played.move legal, unused, fun d free won => no_win (.now d free won)⟩

theorem Live.achieves (live : g.Live p hand) (spare : ∃ x, g.Unused p x ∧ x ≠ hand)
    (onward : Decides chooses (fun m : Move => g.Live (⟨m.cell, hand⟩ :: p) m.piece)
      fun m => g.Achieves wins (!chooses) (⟨m.cell, hand⟩ :: p) m.piece) : g.Achieves wins chooses p hand := by
  have legal_of {c next} (after : g.Live (⟨c, hand⟩ :: p) next) : g.Legal p ⟨c, hand⟩ := by
    cases after.played; assumption
  match wins, chooses, onward with
  | true, true, ⟨m, after, loses⟩ => exact placerWins_iff.2 ⟨_, legal_of after, .inr ⟨_, after.unused, loses⟩⟩
  | false, true, ⟨m, after, no_win⟩ => exact fun loses => no_win ((loses _ (legal_of after)).2.2 _ after.unused)
  | true, false, all =>
    refine fun c legal => ⟨live.safe c legal, spare.imp fun _ => unused_after.2, fun next unused => ?_⟩
    exact Classical.byCases (all ⟨c, next⟩) (wins_of_careless live.played legal unused)
  | false, false, all =>
    intro wins
    obtain ⟨c, legal, won | ⟨next, unused, loses⟩⟩ := placerWins_iff.1 wins
    · exact live.safe c legal won
    · exact all ⟨c, next⟩ ⟨live.played.move legal, unused, fun d free => (loses d free).1⟩ loses

/-- The last piece wins nowhere, so the game is drawn. -/
theorem Live.achieves_draw (live : g.Live p hand) (last : ¬∃ x, g.Unused p x ∧ x ≠ hand) :
    g.Achieves false chooses p hand := by
  have none_left (c next : Nat) : ¬g.Unused (⟨c, hand⟩ :: p) next := fun unused =>
    last ⟨next, unused_after.1 unused⟩
  cases chooses
  · intro wins
    obtain ⟨c, legal, won | ⟨next, unused, -⟩⟩ := placerWins_iff.1 wins
    · exact live.safe c legal won
    · exact none_left c next unused
  · obtain ⟨m, legal⟩ := exists_legal_of_length_lt (live.played.length_lt_of_unused live.unused.1 live.unused.2)
    have free : g.Legal p ⟨m.cell, hand⟩ := by have := live.unused; grind [Legal, Unused]
    exact fun loses => (loses _ free).2.1.elim (none_left _)

variable {t : Symmetry}

private theorem unused_image (h : g.plain.Image t p q) {x : Nat} (x_lt : x < g.size) :
    g.Unused q (t.piece x) ↔ g.Unused p x := by
  simp only [Unused, h.forall_mem, h.symmetry.2.1.lt x_lt, x_lt, true_and]
  exact forall₂_congr fun old made => not_congr (h.symmetry.2.1.inj (h.has old made).2 x_lt)

private theorem exists_unused_image (h : g.plain.Image t p q) {P Q : Nat → Prop}
    (same : ∀ x, g.Unused p x → (Q (t.piece x) ↔ P x)) : (∃ x, g.Unused q x ∧ Q x) ↔ ∃ x, g.Unused p x ∧ P x := by
  refine ⟨fun ⟨_, unused, holds⟩ => ?_, fun ⟨x, unused, holds⟩ =>
    ⟨_, (unused_image h unused.1).2 unused, (same x unused).2 holds⟩⟩
  obtain ⟨x, x_lt, rfl⟩ := h.symmetry.2.1.surj unused.1
  have unused := (unused_image h x_lt).1 unused
  exact ⟨x, unused, (same x unused).1 holds⟩

private theorem exists_cell_image (h : g.plain.Image t p q) (hand_lt : hand < g.size) {P Q : Nat → Prop}
    (same : ∀ c, g.Legal p ⟨c, hand⟩ → (Q (t.cell c) ↔ P c)) :
    (∃ c, g.Legal q ⟨c, t.piece hand⟩ ∧ Q c) ↔ ∃ c, g.Legal p ⟨c, hand⟩ ∧ P c := by
  refine ⟨fun ⟨_, legal, holds⟩ => ?_, fun ⟨c, legal, holds⟩ =>
    ⟨_, (h.legal legal.has).2 legal, (same c legal).2 holds⟩⟩
  obtain ⟨c, c_lt, rfl⟩ := h.symmetry.1.1.surj legal.1
  have legal := (h.legal (m := ⟨c, hand⟩) ⟨c_lt, hand_lt⟩).1 legal
  exact ⟨c, legal, (same c legal).1 holds⟩

private theorem not_placerLoses_iff : ¬g.PlacerLoses p hand ↔ ∃ c, g.Legal p ⟨c, hand⟩ ∧
    (g.Won (⟨c, hand⟩ :: p) ∨ (¬∃ next, g.Unused (⟨c, hand⟩ :: p) next ∧ True) ∨
      ∃ next, g.Unused (⟨c, hand⟩ :: p) next ∧ ¬g.PlacerWins (⟨c, hand⟩ :: p) next) := by
  grind [PlacerLoses]

private theorem outcomes_image {p q : Position} {hand : Nat} (played : g.Played p) (h : g.plain.Image t p q)
    (hand_lt : hand < g.size) : (g.PlacerWins q (t.piece hand) ↔ g.PlacerWins p hand) ∧
      (g.PlacerLoses q (t.piece hand) ↔ g.PlacerLoses p hand) := by
  have ih {c next} (legal : g.Legal p ⟨c, hand⟩) (unused : g.Unused (⟨c, hand⟩ :: p) next) :=
    have := played.length_lt_of_legal legal
    outcomes_image (played.move legal) (h.cons legal.has) unused.1
  have won {c} (legal : g.Legal p ⟨c, hand⟩) := g.plain_won ▸ (h.cons legal.has).won
  constructor
  · rw [placerWins_iff, placerWins_iff]
    exact exists_cell_image h hand_lt fun c legal =>
      or_congr (won legal) (exists_unused_image (h.cons legal.has) fun _ unused => (ih legal unused).2)
  · rw [← @Classical.not_not (g.PlacerLoses q _), ← @Classical.not_not (g.PlacerLoses p _)]
    refine not_congr ?_
    rw [not_placerLoses_iff, not_placerLoses_iff]
    exact exists_cell_image h hand_lt fun c legal => or_congr (won legal) <|
      or_congr (not_congr (exists_unused_image (h.cons legal.has) fun _ _ => .rfl))
        (exists_unused_image (h.cons legal.has) fun _ unused => not_congr (ih legal unused).1)
termination_by g.size - p.length
decreasing_by simp only [List.length_cons]; omega

theorem achieves_image (played : g.Played p) (symmetry : g.plain.IsSymmetry t) (perm : (p.map t.move).Perm q)
    (hand_lt : hand < g.size) : g.Achieves wins chooses q (t.piece hand) ↔ g.Achieves wins chooses p hand := by
  have same := outcomes_image played ⟨symmetry, played.in_range, perm⟩ hand_lt
  cases wins <;> cases chooses <;> simp only [Achieves, same]

end Game
end Quarto
