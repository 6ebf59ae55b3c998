import Claiming.Race.Won

/-! The rule Potential, which is the theorem of Erdős and Selfridge. A line that lacks `n` cells weighs 2⁻ⁿ. If all of
X's lines weigh less than a half, O keeps them below one by always taking the cell whose lines weigh most. -/
namespace Claiming

/-- In units of 2^-bits, rounded up. -/
def weight (bits lacking : Nat) : Nat := 2 ^ (bits - lacking)

variable {α : Type}

/-- Each line is listed by the cells that it lacks. -/
def potential (bits : Nat) (lines : List (List α)) : Nat := (lines.map (weight bits ·.length)).sum

variable [DecidableEq α] {lines : List (List α)} {c d : α} {bits : Nat}

/-- What a move of X on this cell adds. -/
def danger (bits : Nat) (lines : List (List α)) (c : α) : Nat := potential bits (lines.filter (c ∈ ·))

omit [DecidableEq α] in
private theorem potential_cons (l : List α) :
    potential bits (l :: lines) = weight bits l.length + potential bits lines := by
  simp [potential]

private theorem weight_pred (n : Nat) : weight bits (n - 1) ≤ 2 * weight bits n := by
  unfold weight
  rw [← Nat.pow_succ']
  exact Nat.pow_le_pow_right (by decide) (by omega)

private theorem potential_take :
    potential bits (lines.map (·.erase c)) ≤ potential bits lines + danger bits lines c := by
  unfold danger
  induction lines with
  | nil => simp [potential]
  | cons l rest ih =>
    have := weight_pred (bits := bits) l.length
    by_cases on : c ∈ l <;> simp [on, potential_cons, List.erase_of_not_mem] <;> omega

private theorem potential_lose :
    potential bits (lines.filter (d ∉ ·)) + danger bits lines d = potential bits lines := by
  unfold danger
  induction lines with
  | nil => simp [potential]
  | cons l rest ih => by_cases on : d ∈ l <;> simp_all [potential_cons] <;> omega

private theorem danger_filter (keep : List α → Bool) :
    danger bits (lines.filter keep) c ≤ danger bits lines c := by
  unfold danger
  induction lines with
  | nil => simp
  | cons l rest ih => by_cases on : c ∈ l <;> cases kept : keep l <;> simp_all [potential_cons] <;> omega

private theorem danger_le : danger bits lines c ≤ potential bits lines := by
  have := potential_lose (bits := bits) (lines := lines) (d := c)
  omega

omit [DecidableEq α] in
private theorem exists_greatest [Inhabited α] (f : α → Nat) (bound : Nat) (below : ∀ a, f a ≤ bound) :
    ∃ a, ∀ b, f b ≤ f a := by
  induction bound with
  | zero => exact ⟨default, by grind⟩
  | succ n ih =>
    by_cases reached : ∃ a, f a = n + 1
    · exact reached.imp (by grind)
    · exact ih (by grind)

omit [DecidableEq α] in
private theorem owned_le (owned : [] ∈ lines) : 2 ^ bits ≤ potential bits lines := by
  induction lines with
  | nil => cases owned
  | cons l rest ih =>
    rw [potential_cons]
    rcases List.mem_cons.mp owned with rfl | later
    · exact Nat.le_add_right ..
    · exact Nat.le_add_left_of_le (ih later)

theorem Race.wonWaiting_of_criterion [Inhabited α] {r : Race α} (distinct : ∀ l ∈ lines, l.Nodup)
    (needs : ∀ S, r.other.met S → ∃ l ∈ lines, ∀ c ∈ l, S c)
    (low : ∀ c, potential bits lines + danger bits lines c < 2 ^ bits) : r.WonWaiting .o := by
  let Low (r : Race α) := ∃ lines : List (List α), (∀ l ∈ lines, l.Nodup) ∧
    (∀ S, r.other.met S → ∃ l ∈ lines, ∀ c ∈ l, S c) ∧
    ∀ c, potential bits lines + danger bits lines c < 2 ^ bits
  refine wonWaiting_of_invariant Low ⟨lines, distinct, needs, low⟩ ?_
  rintro r ⟨lines, distinct, needs, low⟩ c
  have below : potential bits (lines.map (·.erase c)) < 2 ^ bits :=
    Nat.lt_of_le_of_lt potential_take (low c)
  have needs' (S) (met : (r.other.take c).met S) : ∃ l ∈ lines.map (·.erase c), ∀ c ∈ l, S c := by
    obtain ⟨l, hl, all⟩ := needs _ met
    exact ⟨l.erase c, List.mem_map_of_mem hl, fun x => by rw [(distinct l hl).mem_erase_iff]; grind⟩
  have distinct' : ∀ l ∈ lines.map (·.erase c), l.Nodup := List.forall_mem_map.mpr fun l hl => (distinct l hl).erase c
  generalize lines.map (·.erase c) = left at below needs' distinct'
  obtain ⟨d, greatest⟩ := exists_greatest (danger bits left) _ fun _ => danger_le
  refine ⟨fun done => ?_, d, left.filter (d ∉ ·), by grind, fun S met => ?_, fun e => ?_⟩
  · obtain ⟨l, hl, all⟩ := needs' _ done
    exact Nat.not_le.mpr below (owned_le (List.eq_nil_iff_forall_not_mem.mpr all ▸ hl))
  · obtain ⟨l, hl, all⟩ := needs' _ met
    exact ⟨l, by grind⟩
  · have := potential_lose (bits := bits) (lines := left) (d := d)
    have := danger_filter (bits := bits) (lines := left) (c := e) (d ∉ ·)
    have := greatest e
    omega

theorem Race.wonWaiting_of_potential [Inhabited α] {r : Race α} (distinct : ∀ l ∈ lines, l.Nodup)
    (needs : ∀ S, r.other.met S → ∃ l ∈ lines, ∀ c ∈ l, S c) (low : 2 * potential bits lines < 2 ^ bits) :
    r.WonWaiting .o :=
  wonWaiting_of_criterion (bits := bits) distinct needs fun c => by
    have := danger_le (bits := bits) (lines := lines) (c := c)
    omega

end Claiming
