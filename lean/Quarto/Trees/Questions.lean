import Quarto.Trees.Totals

/-! What a tree is asked: a weight for each ending, with the positions and symmetries that cannot change the total. -/
namespace Quarto

structure Question (k : Setup) where
  weight : Fate → Position → Move → Nat
  /-- Such a position need not be listed. -/
  isSettled : Position → Bool
  allows : Symmetry → Bool
  settled : ∀ p, k.mirror.Rounds k.game p → p.length < k.size → isSettled p → k.total weight p = 0
  allowed : ∀ t, allows t → k.Commutes t →
    ∀ p q m fate, k.Image t p q → k.game.Has m → weight fate q (t.move m) = weight fate p m

/-- For a weight that depends only on the fate, and on the number of the second player's last move. -/
def Question.byLength (k : Setup) (weight : Fate → Nat → Nat) : Question k where
  weight fate p _ := weight fate (p.length + 2)
  isSettled _ := false
  allows _ := true
  settled := nofun
  allowed _ _ _ _ _ _ _ image _ := by rw [image.length]

namespace Setup
variable (k : Setup)

/-- No play goes on from `p` to end on the board. -/
abbrev Contradicts (p : Position) (b : Pattern) : Prop :=
  ∃ m ∈ p, m.cell ∈ b.last ∨ ∃ shown ∈ b.shown, shown.cell = m.cell ∧ ¬k.Agree m.piece shown.piece

/-- Every play that goes on from `p` to a full board ends on `b`. -/
abbrev Forces (p : Position) (b : Pattern) : Prop :=
  (∀ c ∈ b.last, k.size ≤ p.length + 2 ∧ c < k.size ∧ ∀ m ∈ p, m.cell ≠ c) ∧ ∀ shown ∈ b.shown, k.Shows p shown

abbrev Includes (a b : Pattern) : Prop := (∀ c ∈ b.last, c ∈ a.last) ∧ ∀ shown ∈ b.shown, k.Shows a.shown shown

def SameBoard (a b : Pattern) : Prop := k.Includes a b ∧ k.Includes b a

instance (a b : Pattern) : Decidable (k.SameBoard a b) := by unfold SameBoard; infer_instance

def SameBoards (as bs : List Pattern) : Prop :=
  (∀ a ∈ as, ∃ b ∈ bs, k.SameBoard a b) ∧ ∀ b ∈ bs, ∃ a ∈ as, k.SameBoard a b

instance (as bs : List Pattern) : Decidable (k.SameBoards as bs) := by unfold SameBoards; infer_instance

/-- The images of a step's children have many repeats. -/
def distinct : List Pattern → List Pattern
  | [] => []
  | b :: rest =>
    let others := distinct rest
    if ∃ other ∈ others, k.SameBoard b other then others else b :: others

/-- The symmetry keeps the step's board, and the set of its children. -/
def KeepsStep (board : Pattern) (children : List Pattern) (t : Symmetry) : Prop :=
  k.KeepsIgnored t ∧ (∀ b ∈ board :: children, k.game.HasBoard b) ∧ k.SameBoard (board.map t) board ∧
    k.SameBoards (children.map (·.map t)) children

instance (board : Pattern) (children : List Pattern) (t : Symmetry) : Decidable (k.KeepsStep board children t) := by
  unfold KeepsStep; infer_instance

variable {k} {p q : Position} {m : Move} {a b board : Pattern} {children : List Pattern} {t : Symmetry}

theorem SameBoard.endsOn (h : k.SameBoard a b) : k.EndsOn p a ↔ k.EndsOn p b := by
  have within {a b} (h : k.Includes a b) (ends : k.EndsOn p a) : k.EndsOn p b := by
    refine ⟨fun c marked => ends.1 c (h.1 c marked), fun shown listed => ?_⟩
    obtain ⟨other, listed, same_cell, agree⟩ := h.2 shown listed
    obtain ⟨m, made, there, like⟩ := ends.2 other listed
    exact ⟨m, made, there.trans same_cell, fun t counts => (like t counts).trans (agree t counts)⟩
  exact ⟨within h.1, within h.2⟩

theorem breaks_distinct : k.Breaks board (k.distinct children) p ↔ k.Breaks board children p := by
  refine and_congr_right fun _ => not_congr ?_
  induction children with
  | nil => rfl
  | cons b rest ih =>
    have := fun other (same : k.SameBoard b other) => same.endsOn (p := p)
    simp only [distinct]
    split <;> grind

theorem KeepsStep.breaks (keeps : k.KeepsStep board children t) (h : k.Image t p q)
    (same_end : q.take 2 = (p.take 2).map t.move) : k.Breaks board children q ↔ k.Breaks board children p := by
  obtain ⟨ignored, has, same_board, children_to, children_from⟩ := keeps
  obtain ⟨has_board, has_child⟩ := List.forall_mem_cons.1 has
  have ends {b} := h.endsOn (b := b) rfl ignored same_end
  refine and_congr (same_board.endsOn.symm.trans (ends has_board)) (not_congr ⟨?_, ?_⟩)
  · intro ⟨child, listed, on_child⟩
    obtain ⟨_, among, same⟩ := children_from child listed
    obtain ⟨old, listed, rfl⟩ := List.mem_map.1 among
    exact ⟨old, listed, (ends (has_child old listed)).1 (same.endsOn.2 on_child)⟩
  · intro ⟨old, listed, on_old⟩
    obtain ⟨child, is_child, same⟩ := children_to _ (List.mem_map_of_mem listed)
    exact ⟨child, is_child, same.endsOn.1 ((ends (has_child old listed)).2 on_old)⟩

theorem Contradicts.not_endsOn (h : k.Contradicts p b) (valid : k.Valid) (later : p <:+ q)
    (rounds : k.mirror.Rounds k.game q) (legal : k.game.Legal q m) : ¬k.EndsOn (k.mirror.reply m :: m :: q) b := by
  obtain ⟨old, made, marked | ⟨shown, listed, there, differs⟩⟩ := h <;> replace made := later.mem made <;> intro ends
  · obtain ⟨late, among, there⟩ := ends.1 _ marked
    have := (legal.2.2 old made).1
    have := ((rounds.reply_legal valid.mirror legal).2.2 old (List.mem_cons_of_mem _ made)).1
    obtain rfl | rfl : late = k.mirror.reply m ∨ late = m := by simpa using among
    all_goals omega
  · obtain ⟨other, also_made, same_cell, agrees⟩ := ends.2 shown listed
    have same := ((rounds.round legal).played valid.mirror).eq_of_cell_eq other also_made old (by simp [made])
      (same_cell.trans there)
    exact differs (same ▸ agrees)

theorem Forces.endsOn (h : k.Forces p b) (valid : k.Valid) (early : k.mirror.Rounds k.game p) (later : p <:+ q)
    (rounds : k.mirror.Rounds k.game q) (legal : k.game.Legal q m) : k.EndsOn (k.mirror.reply m :: m :: q) b := by
  refine ⟨fun c marked => ?_, fun shown listed => (h.2 shown listed).imp fun _ h => ⟨by simp [later.mem h.1], h.2⟩⟩
  obtain ⟨nearly_full, c_lt, empty⟩ := h.1 c marked
  obtain rfl : p = q := later.eq_of_length_le <| by
    have := (rounds.played valid.mirror).length_lt_of_legal legal
    have := early.length_even
    have := rounds.length_even
    simp only [size] at *
    omega
  refine Classical.byContradiction fun _ => ?_
  have := ((rounds.round legal).played valid.mirror).length_lt_of_empty c_lt (by simp_all)
  simp only [List.length_cons, size] at *
  omega

end Setup

/-- It counts the drawn plays that break a step. -/
def Question.ofStep {k : Setup} (valid : k.Valid) (board : Pattern) (children : List Pattern) : Question k where
  weight fate p m := if fate = .draws ∧ k.Breaks board children (k.mirror.reply m :: m :: p) then 1 else 0
  isSettled p := k.Contradicts p board ∨ ∃ child ∈ children, k.Forces p child
  allows t := k.KeepsStep board children t
  settled p early _ settled := Setup.total_eq_zero_of_later early fun q m _ later rounds legal _ =>
    if_neg fun ⟨_, on_board, on_none⟩ => (of_decide_eq_true settled).elim
      (Setup.Contradicts.not_endsOn · valid later rounds legal on_board)
      fun ⟨child, listed, forces⟩ => on_none ⟨child, listed, Setup.Forces.endsOn forces valid early later rounds legal⟩
  allowed t keeps commutes p q m _ image has := by
    simp only [commutes.reply has,
      (of_decide_eq_true keeps).breaks ((image.cons has).cons (valid.has_reply has)) rfl]

end Quarto
