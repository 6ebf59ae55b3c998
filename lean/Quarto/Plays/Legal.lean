import Quarto.Mirror

/-! Positions that legal moves make. By counting, such a position has a legal move until every cell and every piece
is used. -/
namespace Quarto

theorem exists_not_mem_of_length_lt {l : List Nat} {n : Nat} (h : l.length < n) : ∃ x < n, x ∉ l := by
  refine Classical.byContradiction fun none => ?_
  have := (List.nodup_range (n := n)).length_le_of_subset (l₂ := l) (fun x hx => by grind)
  grind

theorem length_lt_of_not_mem {l : List Nat} {n x : Nat} (distinct : l.Nodup) (small : ∀ a ∈ l, a < n) (hx : x < n)
    (h : x ∉ l) : l.length < n := by
  have := (List.nodup_cons.2 ⟨h, distinct⟩).length_le_of_subset (l₂ := List.range n) (fun a ha => by grind)
  grind

inductive Game.Played (g : Game) : Position → Prop
  | start : g.Played []
  | move {p : Position} {m : Move} (earlier : g.Played p) (legal : g.Legal p m) : g.Played (m :: p)

variable {g : Game} {p : Position} {m : Move}

theorem Game.exists_legal_of_length_lt (h : p.length < g.size) : ∃ m, g.Legal p m := by
  obtain ⟨c, hc, empty⟩ := exists_not_mem_of_length_lt (l := p.map (·.cell)) (by simpa using h)
  obtain ⟨x, hx, unused⟩ := exists_not_mem_of_length_lt (l := p.map (·.piece)) (by simpa using h)
  exact ⟨⟨c, x⟩, hc, hx, by grind⟩

namespace Game.Played

theorem in_range (h : g.Played p) : ∀ m ∈ p, m.cell < g.size ∧ m.piece < g.size := by
  induction h with
  | start => simp
  | move _ legal ih => exact List.forall_mem_cons.2 ⟨⟨legal.1, legal.2.1⟩, ih⟩

theorem distinct (h : g.Played p) : (p.map (·.cell)).Nodup ∧ (p.map (·.piece)).Nodup := by
  induction h with
  | start => simp
  | move _ legal ih => have := legal.2.2; grind

theorem eq_of_cell_eq (h : g.Played p) : ∀ a ∈ p, ∀ b ∈ p, a.cell = b.cell → a = b := by
  induction h with
  | start => simp
  | move _ legal ih => have := legal.2.2; grind

theorem eq_of_piece_eq (h : g.Played p) : ∀ a ∈ p, ∀ b ∈ p, a.piece = b.piece → a = b := by
  induction h with
  | start => simp
  | move _ legal ih => have := legal.2.2; grind

theorem length_lt_of_empty (h : g.Played p) {c : Nat} (hc : c < g.size) (empty : ∀ m ∈ p, m.cell ≠ c) :
    p.length < g.size := by
  simpa using length_lt_of_not_mem h.distinct.1 (by have := h.in_range; grind) hc (by grind)

theorem length_lt_of_unused (h : g.Played p) {x : Nat} (hx : x < g.size) (unused : ∀ m ∈ p, m.piece ≠ x) :
    p.length < g.size := by
  simpa using length_lt_of_not_mem h.distinct.2 (by have := h.in_range; grind) hx (by grind)

theorem length_lt_of_legal (h : g.Played p) (legal : g.Legal p m) : p.length < g.size :=
  h.length_lt_of_empty legal.1 fun old ho => (legal.2.2 old ho).1

theorem cell_filled (h : g.Played p) (full : ∀ m, ¬g.Legal p m) {c : Nat} (hc : c < g.size) : ∃ m ∈ p, m.cell = c :=
  Classical.byContradiction fun _ =>
    (exists_legal_of_length_lt (h.length_lt_of_empty hc (by grind))).elim full

theorem piece_used (h : g.Played p) (full : ∀ m, ¬g.Legal p m) {x : Nat} (hx : x < g.size) : ∃ m ∈ p, m.piece = x :=
  Classical.byContradiction fun _ =>
    (exists_legal_of_length_lt (h.length_lt_of_unused hx (by grind))).elim full

end Game.Played
end Quarto
