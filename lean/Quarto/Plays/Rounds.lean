import Quarto.Plays.Legal

/-! Rounds of a move and its mirror reply, whoever may have won. The reply is always legal, so they can go on until
the board is full. -/
namespace Quarto

variable {s : Mirror} {g : Game} {p : Position} {m : Move}

theorem Mirror.Reaches.rounds {won : Position → Prop} (h : s.Reaches g won p) : s.Rounds g p := by
  induction h with
  | start => exact .start
  | round _ legal _ _ ih => exact ih.round legal

theorem Mirror.Valid.reply_of_reply (hs : s.Valid g) (legal : g.Legal p m) : s.reply (s.reply m) = m := by
  simp [Mirror.reply, (hs.cells _ legal.1).2.2, (hs.pieces _ legal.2.1).2.2]

def Mirror.isRounds (s : Mirror) (g : Game) : Position → Bool
  | [] => true
  | r :: m :: p => r = s.reply m && g.Legal p m && s.isRounds g p
  | _ => false

theorem Mirror.rounds_of_isRounds (h : s.isRounds g p) : s.Rounds g p := by
  fun_induction isRounds s g p with
  | case1 => exact .start
  | case2 _ _ _ ih =>
    simp only [Bool.and_eq_true, decide_eq_true_eq] at h
    exact h.1.1 ▸ (ih h.2).round h.1.2
  | case3 => cases h

namespace Mirror.Rounds

theorem length_even (h : s.Rounds g p) : p.length % 2 = 0 := by
  induction h <;> grind

theorem reply_mem (hs : s.Valid g) (h : s.Rounds g p) : ∀ m ∈ p, s.reply m ∈ p := by
  induction h with
  | start => simp
  | round _ legal ih => have := hs.reply_of_reply legal; grind

/-- If the reply's cell or piece were taken, then so would be its partner, which the first player has just used. -/
theorem reply_legal (hs : s.Valid g) (h : s.Rounds g p) (legal : g.Legal p m) : g.Legal (m :: p) (s.reply m) := by
  have cell := hs.cells _ legal.1
  have piece := hs.pieces _ legal.2.1
  refine ⟨cell.1, piece.1, List.forall_mem_cons.2 ⟨⟨cell.2.1.symm, piece.2.1.symm⟩, fun old ho => ?_⟩⟩
  have := legal.2.2 _ (h.reply_mem hs old ho)
  simp only [reply] at *
  grind

theorem played (hs : s.Valid g) (h : s.Rounds g p) : g.Played p := by
  induction h with
  | start => exact .start
  | round earlier legal ih => exact (ih.move legal).move (earlier.reply_legal hs legal)

theorem exists_full (hs : s.Valid g) {p : Position} (h : s.Rounds g p) :
    ∃ later, s.Rounds g (later ++ p) ∧ ∀ m, ¬g.Legal (later ++ p) m := by
  by_cases room : ∃ m, g.Legal p m
  · obtain ⟨m, legal⟩ := room
    have := (h.played hs).length_lt_of_legal legal
    obtain ⟨later, full⟩ := exists_full hs (h.round legal)
    exact ⟨later ++ [s.reply m, m], by simpa using full⟩
  · exact ⟨[], h, fun m legal => room ⟨m, legal⟩⟩
termination_by g.size - p.length
decreasing_by simp only [List.length_cons]; omega

end Mirror.Rounds
end Quarto
