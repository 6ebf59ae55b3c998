import Claiming.Strategy.State

/-! The test for Branch: some moves of the loser are answered, and every other move is no better than one of those. -/
namespace Claiming.State
variable {b : Board} {s : State b} {winner : Player} {answered : List Nat}

/-- Each free cell is on no live line, or an answered cell is on all the live lines that it is on. -/
def isCovered (s : State b) (answered : List Nat) : Bool :=
  let live := b.own.filter (s.position.isLive .own) ++ s.lines.filter (s.position.isLive .other)
  (List.range s.position.size).all fun c => !s.isFree c || has answered c ||
    match live.filter (has · c) with
    | [] => true
    | l :: others => l.any fun e => others.all (has · e) && has answered e

/-- One look for any threat of the winner spares a look for each answered cell. -/
def isBranch (s : State b) (winner : Player) (answered : List Nat) : Bool :=
  !s.loserOwns && (s.position.canComplete .own b.own && answered.any s.isForced ||
    s.isCovered answered && (winner == .o || !answered.isEmpty))

private def OnLive (s : State b) (l : List Nat) : Prop :=
  l ∈ b.own ∧ s.position.isLive .own l ∨ l ∈ s.lines ∧ s.position.isLive .other l

private theorem isCovered_sound (h : s.isCovered answered) {c : Nat} (free : s.isFree c) :
    (∀ l, s.OnLive l → c ∉ l) ∨ ∃ e ∈ answered, ∀ l, s.OnLive l → c ∈ l → e ∈ l := by
  have := List.all_eq_true.mp h c (List.mem_range.mpr (Position.lt_size (by simpa [isFree] using free)))
  simp only [free, Bool.not_true, Bool.false_or, Bool.or_eq_true] at this
  rcases this with listed | dominated
  · exact .inr ⟨c, by simpa using listed, fun _ _ => id⟩
  generalize eq : List.filter (has · c) _ = through at dominated
  have mem (l) : l ∈ through ↔ s.OnLive l ∧ c ∈ l := by simp [← eq, OnLive]; grind
  match through with
  | [] => exact .inl fun l => by simpa using mem l
  | first :: others =>
    obtain ⟨e, on, rest⟩ := List.any_eq_true.mp dominated
    simp at rest
    exact .inr ⟨e, rest.2, fun l => by have := mem l; grind⟩

private theorem dominates {p : Position} {m : Mark} {lines : Lines} {e c : Nat} (stone : m ≠ .free)
    (free : p.mark e = .free) (h : p.mark c = .free → ∀ l ∈ lines, p.isLive m l → c ∈ l → e ∈ l) :
    (p.goal m lines).Dominates e c := by
  rintro S ⟨l, hl, all⟩ without
  have live : p.isLive m l := by grind [Position.isLive]
  exact ⟨l, hl, by have := fun free => h free l hl live; grind⟩

theorem won_of_isBranch (h : s.isBranch winner answered)
    (won : ∀ e ∈ answered, s.isFree e ∧ (s.race.suffer e).WonMoving winner) : s.race.WonWaiting winner := by
  simp only [isBranch, Bool.and_eq_true, Bool.or_eq_true, List.any_eq_true, Bool.not_eq_true'] at h
  obtain ⟨alive, ⟨_, e, he, forced⟩ | ⟨covered, some⟩⟩ := h
  · exact won_of_isForced (won e he).1 forced (won e he).2
  match answered with
  | [] =>
    obtain rfl : winner = .o := by simpa using some
    refine Race.wonWaiting_of_blocked fun S ⟨l, hl, all⟩ => ?_
    have live : s.OnLive l := .inr ⟨hl, by grind [Position.isLive]⟩
    have : s.loserOwns := List.any_eq_true.mpr ⟨l, hl, List.all_eq_true.mpr fun c hc => by
      have := isCovered_sound covered (c := c)
      grind [isFree]⟩
    simp [this] at alive
  | first :: others =>
    refine Race.wonWaiting_of_answers fun c => ?_
    obtain ⟨e, he, better⟩ : ∃ e ∈ first :: others, s.isFree c → ∀ l, s.OnLive l → c ∈ l → e ∈ l := by
      by_cases free : s.isFree c
      · rcases isCovered_sound covered free with idle | ⟨e, he, better⟩
        · exact ⟨first, by simp, by grind⟩
        · exact ⟨e, he, fun _ => better⟩
      · exact ⟨first, by simp, by simp [free]⟩
    simp only [isFree, beq_iff_eq] at better won
    exact (won e he).2.dominated (dominates nofun (won e he).1 fun free l hl live => better free l (.inl ⟨hl, live⟩))
      (dominates nofun (won e he).1 fun free l hl live => better free l (.inr ⟨hl, live⟩))

end Claiming.State
