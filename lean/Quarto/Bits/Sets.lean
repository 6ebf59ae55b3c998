/-! Sets of up to 16 cells or pieces, with a bit for each. -/
namespace Quarto

abbrev Bits := UInt16

namespace Bits

@[inline] def has (s : Bits) (i : Nat) : Bool := s.toNat >>> i % 2 == 1

@[inline] def only (i : Nat) : Bits := 1 <<< i.toUInt16

def ofList (members : List Nat) : Bits := members.foldr (only · ||| ·) 0

/-- By a de Bruijn sequence. Nothing is proved of this, nor of the next two. -/
@[inline] def lowest (s : Bits) : Nat :=
  let place : Bits := ((s &&& -s) * 0x09AF).shiftRight 12
  (UInt64.shiftRight 0xCD7EA84FB6935210 (4 * place.toUInt64) &&& 15).toNat

@[inline] def size (s : Bits) : Nat :=
  let pairs : Bits := s - (s.shiftRight 1 &&& 0x5555)
  let fours : Bits := (pairs &&& 0x3333) + (pairs.shiftRight 2 &&& 0x3333)
  (((fours + fours.shiftRight 4 &&& 0x0F0F) * 0x0101).shiftRight 8).toNat

@[specialize] def sum (s : Bits) (term : Nat → Nat) (total := 0) (bound := 16) : Nat :=
  match bound with
  | 0 => total
  | bound + 1 => if s = 0 then total else sum (s &&& s - 1) term (total + term s.lowest) bound

/-- Lets each member add to a list, the highest first. -/
@[specialize] def addTo {α : Type} (s : Bits) (list : List α) (add : List α → Nat → List α) (below := 16) : List α :=
  match below with
  | 0 => list
  | i + 1 => s.addTo (if s.has i then add list i else list) add i

def toList (s : Bits) : List Nat := s.addTo [] fun list i => i :: list

variable {s t : Bits} {i j : Nat}

theorem has_eq_testBit : s.has i = s.toNat.testBit i := by
  simp [has, Bool.beq_eq_decide_eq]

theorem lt_of_has (h : s.has i) : i < 16 :=
  (Nat.pow_lt_pow_iff_right (by decide)).1 <|
    Nat.lt_of_le_of_lt (Nat.ge_two_pow_of_testBit (has_eq_testBit ▸ h)) s.toNat_lt

theorem mem_addTo {α : Type} {list : List α} {add : List α → Nat → List α} {a : α} {adds : Nat → Prop}
    (mem_add : ∀ list i, a ∈ add list i ↔ adds i ∨ a ∈ list) :
    a ∈ s.addTo list add ↔ (∃ i, s.has i ∧ adds i) ∨ a ∈ list := by
  suffices ∀ below, a ∈ s.addTo list add below ↔ (∃ i < below, s.has i ∧ adds i) ∨ a ∈ list by
    have := @lt_of_has s
    grind
  intro below
  induction below generalizing list with
  | zero => simp [addTo]
  | succ _ ih => simp only [addTo, ih, Nat.exists_lt_succ_right]; grind

@[simp] theorem has_zero : has 0 i = false := by simp [has]
@[simp] theorem has_or : has (s ||| t) i = (s.has i || t.has i) := by simp [has_eq_testBit]
@[simp] theorem has_and : has (s &&& t) i = (s.has i && t.has i) := by simp [has_eq_testBit]

@[simp] theorem has_without : has (s &&& ~~~t) i = (s.has i && !t.has i) := by
  simp only [has_eq_testBit, ← UInt16.toNat_toBitVec, BitVec.testBit_toNat, UInt16.toBitVec_and, UInt16.toBitVec_not,
    BitVec.getLsbD_and, BitVec.getLsbD_not]
  grind [BitVec.lt_of_getLsbD]

theorem has_only (small : i < 16) : (only i).has j ↔ j = i := by
  have : (only i).toNat = 2 ^ i := (by decide : ∀ i < 16, (only i).toNat = 2 ^ i) i small
  simp [has_eq_testBit, this, Nat.testBit_two_pow, eq_comm]

theorem has_ofList {members : List Nat} (small : ∀ i ∈ members, i < 16) : (ofList members).has i ↔ i ∈ members := by
  induction members with
  | nil => simp [ofList]
  | cons first _ ih =>
    rw [List.forall_mem_cons] at small
    simp [ofList, has_only small.1, ← ih small.2]

theorem eq_zero_iff : s = 0 ↔ ∀ i, ¬s.has i := by
  refine ⟨by simp +contextual, fun none => UInt16.toNat_inj.1 (Nat.eq_of_testBit_eq fun i => ?_)⟩
  simpa [has_eq_testBit] using none i

theorem ne_zero_iff : s ≠ 0 ↔ ∃ i, s.has i := by simp [eq_zero_iff]

end Bits
end Quarto
