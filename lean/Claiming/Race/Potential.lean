import Claiming.Race.Won

/-! The rule Potential, which is the theorem of Erdős and Selfridge. A line that lacks `n` cells weighs 2⁻ⁿ. If all of
X's lines weigh less than a half, O keeps them below one by always taking the cell whose lines weigh most. -/
namespace Claiming

/-- Weights are in units of 2⁻⁴⁰, rounded up. -/
def weightOfOwned : Nat := 2 ^ 40

def weight (lacking : Nat) : Nat := 2 ^ (40 - lacking)

variable {α : Type}

/-- Each line is listed by the cells that it lacks. -/
def potential (lines : List (List α)) : Nat := (lines.map (weight ·.length)).sum

variable [DecidableEq α] {lines : List (List α)} {c d : α}

private def danger (lines : List (List α)) (c : α) : Nat := potential (lines.filter (c ∈ ·))

omit [DecidableEq α] in
private theorem potential_cons (l : List α) : potential (l :: lines) = weight l.length + potential lines := by
  simp [potential]

private theorem weight_pred (n : Nat) : weight (n - 1) ≤ 2 * weight n := by
  unfold weight
  rw [← Nat.pow_succ']
  exact Nat.pow_le_pow_right (by decide) (by omega)

private theorem potential_take : potential (lines.map (·.erase c)) ≤ potential lines + danger lines c := by
  unfold danger
  induction lines with
  | nil => simp [potential]
  | cons l rest ih =>
    have := weight_pred l.length
    by_cases on : c ∈ l <;> simp [on, potential_cons, List.erase_of_not_mem] <;> omega

private theorem potential_lose : potential (lines.filter (d ∉ ·)) + danger lines d = potential lines := by
  unfold danger
  induction lines with
  | nil => simp [potential]
  | cons l rest ih => by_cases on : d ∈ l <;> simp_all [potential_cons] <;> omega

private theorem danger_filter (keep : List α → Bool) : danger (lines.filter keep) c ≤ danger lines c := by
  unfold danger
  induction lines with
  | nil => simp
  | cons l rest ih => by_cases on : c ∈ l <;> cases kept : keep l <;> simp_all [potential_cons] <;> omega

private theorem danger_le : danger lines c ≤ potential lines := by
  have := potential_lose (lines := lines) (d := c)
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
private theorem owned_le (owned : [] ∈ lines) : weightOfOwned ≤ potential lines := by
  induction lines with
  | nil => cases owned
  | cons l rest ih =>
    rw [potential_cons]
    rcases List.mem_cons.mp owned with rfl | later
    · exact Nat.le_add_right ..
    · exact Nat.le_add_left_of_le (ih later)

theorem Race.wonWaiting_of_potential [Inhabited α] {r : Race α} (distinct : ∀ l ∈ lines, l.Nodup)
    (needs : ∀ S, r.other.met S → ∃ l ∈ lines, ∀ c ∈ l, S c) (low : 2 * potential lines < weightOfOwned) :
    r.WonWaiting .o := by
  let Low (r : Race α) := ∃ lines : List (List α), (∀ l ∈ lines, l.Nodup) ∧
    (∀ S, r.other.met S → ∃ l ∈ lines, ∀ c ∈ l, S c) ∧ ∀ c, potential lines + danger lines c < weightOfOwned
  refine wonWaiting_of_invariant Low ⟨lines, distinct, needs, fun c => ?_⟩ ?_
  · have := danger_le (lines := lines) (c := c)
    omega
  rintro r ⟨lines, distinct, needs, low⟩ c
  have below : potential (lines.map (·.erase c)) < weightOfOwned := Nat.lt_of_le_of_lt potential_take (low c)
  have needs' (S) (met : (r.other.take c).met S) : ∃ l ∈ lines.map (·.erase c), ∀ c ∈ l, S c := by
    obtain ⟨l, hl, all⟩ := needs _ met
    exact ⟨l.erase c, List.mem_map_of_mem hl, fun x => by rw [(distinct l hl).mem_erase_iff]; grind⟩
  have distinct' : ∀ l ∈ lines.map (·.erase c), l.Nodup := List.forall_mem_map.mpr fun l hl => (distinct l hl).erase c
  generalize lines.map (·.erase c) = left at below needs' distinct'
  obtain ⟨d, greatest⟩ := exists_greatest (danger left) _ fun _ => danger_le
  refine ⟨fun done => ?_, d, left.filter (d ∉ ·), by grind, fun S met => ?_, fun e => ?_⟩
  · obtain ⟨l, hl, all⟩ := needs' _ done
    exact Nat.not_le.mpr below (owned_le (List.eq_nil_iff_forall_not_mem.mpr all ▸ hl))
  · obtain ⟨l, hl, all⟩ := needs' _ met
    exact ⟨l, by grind⟩
  · have := potential_lose (lines := left) (d := d)
    have := danger_filter (lines := left) (c := e) (d ∉ ·)
    have := greatest e
    omega

end Claiming
