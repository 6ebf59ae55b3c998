import Claiming.Race.Sum

/-! A count by which there is no pairing. Cells supply weight and lines demand it. If no two cells are inside lines that
demand more than the two supply, a pairing would meet all demand. So there is none if demand exceeds supply. -/
namespace Claiming
variable {α β : Type}

def total (weighted : List (Nat × β)) : Nat := (weighted.map (·.1)).sum

private theorem total_split (keep : Nat × β → Bool) (weighted : List (Nat × β)) :
    total weighted = total (weighted.filter keep) + total (weighted.filter (!keep ·)) := by
  unfold total
  induction weighted with
  | nil => rfl
  | cons x rest ih => cases kept : keep x <;> simp [kept] <;> omega

structure Count (α : Type) where
  supply : List (Nat × α)
  demand : List (Nat × List α)

variable [DecidableEq α]

def Count.affords (count : Count α) (a b : α) : Bool :=
  total (count.demand.filter fun d => a ∈ d.2 && b ∈ d.2) ≤ total (count.supply.filter fun s => s.2 = a || s.2 = b)

def Count.refutes (count : Count α) : Bool :=
  total count.supply < total count.demand && count.demand.all fun (_, line) => line.all fun a =>
    let near : Count α := { count with demand := count.demand.filter (a ∈ ·.2) }
    line.all fun b => b = a || near.affords a b

/-- The first line's pair meets the demand of all lines that contain it, and is of no use to the others. -/
private theorem demand_met (partner : α → α) (count : Count α) (paired : ∀ d ∈ count.demand, ∃ a, a ∈ d.2 ∧
    partner a ∈ d.2 ∧ partner (partner a) = a ∧ count.affords a (partner a)) :
    total count.demand ≤ total count.supply := by
  induction size : count.demand.length using Nat.strongRecOn generalizing count with | _ n ih
  by_cases none : count.demand = []
  · simp [none, total]
  obtain ⟨d, listed⟩ := List.exists_mem_of_ne_nil _ none
  obtain ⟨a, has, hasPartner, back, affords⟩ := paired d listed
  let rest : Count α := ⟨count.supply.filter fun s => !(s.2 = a || s.2 = partner a),
    count.demand.filter fun d => !(a ∈ d.2 && partner a ∈ d.2)⟩
  have := ih _ (size ▸ List.length_filter_lt_length_iff_exists.mpr ⟨d, listed, by simp [has, hasPartner]⟩) rest
    (fun e left => ?_) rfl
  · rw [total_split (fun d => a ∈ d.2 && partner a ∈ d.2) count.demand,
      total_split (fun s => s.2 = a || s.2 = partner a) count.supply]
    exact Nat.add_le_add (of_decide_eq_true affords) this
  obtain ⟨listed, without⟩ := List.mem_filter.mp left
  obtain ⟨b, has, hasPartner, back', affords⟩ := paired e listed
  refine ⟨b, has, hasPartner, back', decide_eq_true (Nat.le_trans ?_ (Nat.le_trans (of_decide_eq_true affords) ?_))⟩
  · rw [total_split (fun d => !(a ∈ d.2 && partner a ∈ d.2)) (count.demand.filter _)]
    simp only [rest, List.filter_filter, Bool.and_comm]
    exact Nat.le_add_right ..
  · simp only [rest, List.filter_filter]
    have apart : b ≠ a ∧ b ≠ partner a ∧ partner b ≠ a ∧ partner b ≠ partner a := by simp at without; grind
    exact Nat.le_of_eq (congrArg total (List.filter_congr fun s _ => by simp; grind))

theorem Count.no_pairing {count : Count α} (h : count.refutes) (partner : α → α) :
    ¬∀ d ∈ count.demand, HasPair partner (· ∈ d.2) := by
  simp only [refutes, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true, Bool.or_eq_true] at h
  refine fun paired => Nat.not_le.mpr h.1 (demand_met partner count fun d listed => ?_)
  obtain ⟨a, has, hasPartner, differ, back⟩ := paired d listed
  have := (h.2 d listed a has _ hasPartner).resolve_left differ
  exact ⟨a, has, hasPartner, back, by simpa [affords, List.filter_filter, Bool.and_comm] using this⟩

end Claiming
