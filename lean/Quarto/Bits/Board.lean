import Quarto.Bits.Sets
import Quarto.Symmetry.Maps

/-! A position of up to 16 cells as a few words, and the pieces that win in it. Trees and books both ask nothing else of
the rules. -/
namespace Quarto
open Bits

structure Board where
  /-- For each trait, 16 bits: the cells whose piece has it primed. -/
  primed : UInt64 := 0
  unprimed : UInt64 := 0
  filled : Bits := 0
  used : Bits := 0

namespace Board

/-- Puts the four bits of a piece 16 places apart. -/
@[inline] def spread (piece : Nat) : UInt64 := piece.toUInt64 * 0x200040008001 &&& 0x1000100010001

@[inline] def lane (word : UInt64) (trait : Nat) : Bits := (word >>> (16 * trait.toUInt64)).toUInt16

/-- The cells whose piece has the value. -/
@[inline] def having (b : Board) (trait : Nat) (primed : Bool) : Bits :=
  lane (if primed then b.primed else b.unprimed) trait

@[inline] def put (b : Board) (cell piece : Nat) : Board where
  primed := b.primed ||| spread piece <<< cell.toUInt64
  unprimed := b.unprimed ||| (spread piece ^^^ 0x1000100010001) <<< cell.toUInt64
  filled := b.filled ||| only cell
  used := b.used ||| only piece

def of : Position → Board
  | [] => {}
  | m :: p => (of p).put m.cell m.piece

variable {p : Position} {c x trait : Nat} {primed : Bool}

private theorem having_put (b : Board) :
    (b.put c x).having trait primed = b.having trait primed ||| (put {} c x).having trait primed := by
  cases primed <;> simp [having, put, lane, UInt64.shiftRight_or]

private theorem having_one : ∀ c < 16, ∀ x < 16, ∀ trait < 4, ∀ primed,
    (put {} c x).having trait primed = if x.testBit trait = primed then only c else 0 := by decide +kernel

theorem has_having (small : ∀ m ∈ p, m.cell < 16 ∧ m.piece < 16) (trait_lt : trait < 4) :
    ((of p).having trait primed).has c ↔ ∃ m ∈ p, m.cell = c ∧ m.piece.testBit trait = primed := by
  induction p with
  | nil => simp [of, having, lane]
  | cons m _ ih =>
    obtain ⟨⟨cell_lt, piece_lt⟩, others⟩ := List.forall_mem_cons.1 small
    rw [of, having_put, having_one _ cell_lt _ piece_lt _ trait_lt, has_or, Bool.or_eq_true, ih others]
    have := has_only (j := c) cell_lt
    grind [has_zero]

theorem has_filled_and_used (small : ∀ m ∈ p, m.cell < 16 ∧ m.piece < 16) :
    ((of p).filled.has c ↔ ∃ m ∈ p, m.cell = c) ∧ ((of p).used.has c ↔ ∃ m ∈ p, m.piece = c) := by
  induction p with
  | nil => simp [of]
  | cons m _ ih =>
    obtain ⟨⟨cell_lt, piece_lt⟩, others⟩ := List.forall_mem_cons.1 small
    simp only [of, put, has_or, Bool.or_eq_true, has_only cell_lt, has_only piece_lt, ih others]
    grind

end Board

/-- The game has at most 16 cells, and its lines lie on them. -/
def Setup.IsSmall (k : Setup) : Prop := k.game.traits ≤ 4 ∧ ∀ line ∈ k.game.lines, ∀ c ∈ line, c < k.size

instance (k : Setup) : Decidable k.IsSmall := by unfold Setup.IsSmall; infer_instance

/-- What is worked out once for a game. -/
structure Tables where
  /-- Every cell, and every piece. -/
  all : Bits
  counted : Bits
  /-- For each set of cells: the cells that complete a line with it. -/
  gaps : Vector Bits (2 ^ 16)

namespace Tables

def gapsOf (rests : List (Bits × Nat)) (s : Bits) : Bits :=
  ofList ((rests.filter fun (rest, _) => rest &&& ~~~s == 0).map (·.2))

def of (k : Setup) : Tables :=
  let rests := k.game.lines.flatMap fun line => line.map fun gap => (ofList (line.filter (· ≠ gap)), gap)
  { all := ofList (List.range k.size), counted := ofList k.countedTraits, gaps := .ofFn (gapsOf rests ·.val.toUInt16) }

@[inline] def empty (tables : Tables) (b : Board) : Bits := tables.all &&& ~~~b.filled
@[inline] def unused (tables : Tables) (b : Board) : Bits := tables.all &&& ~~~b.used

/-- It has no branch, which would be hard to predict. -/
@[inline] def ifThreatened (tables : Tables) (having cells pieces : Bits) : Bits :=
  pieces &&& -(tables.gaps[having.toNat]'having.toNat_lt &&& cells != 0).toUInt16

/-- `pieces` are those that have the trait primed. -/
@[inline] def winnersBy (tables : Tables) (b : Board) (cells : Bits) (trait : Nat) (pieces : Bits) : Bits :=
  if tables.counted.has trait then
    tables.ifThreatened (b.having trait true) cells pieces |||
      tables.ifThreatened (b.having trait false) cells (~~~pieces)
  else 0

/-- The pieces that complete a line on one of these cells. -/
@[inline] def winners (tables : Tables) (b : Board) (cells : Bits) : Bits :=
  tables.winnersBy b cells 0 0xAAAA ||| tables.winnersBy b cells 1 0xCCCC |||
    tables.winnersBy b cells 2 0xF0F0 ||| tables.winnersBy b cells 3 0xFF00

variable {k : Setup} {p : Position} {s cells : Bits} {c x : Nat}

theorem size_le (small : k.IsSmall) : k.size ≤ 16 := Nat.pow_le_pow_right (by decide) small.1

theorem small_moves (small : k.IsSmall) (has : ∀ m ∈ p, k.game.Has m) : ∀ m ∈ p, m.cell < 16 ∧ m.piece < 16 :=
  fun m made => ⟨Nat.lt_of_lt_of_le (has m made).1 (size_le small), Nat.lt_of_lt_of_le (has m made).2 (size_le small)⟩

theorem has_all (small : k.IsSmall) : (of k).all.has c ↔ c < k.size := by
  have := size_le small
  rw [of, has_ofList (by grind), List.mem_range]

theorem has_empty (small : k.IsSmall) (has : ∀ m ∈ p, k.game.Has m) :
    ((of k).empty (.of p)).has c ↔ c < k.size ∧ ∀ m ∈ p, m.cell ≠ c := by
  have := (Board.has_filled_and_used (c := c) (small_moves small has)).1
  grind [empty, has_without, has_all]

theorem has_unused (small : k.IsSmall) (has : ∀ m ∈ p, k.game.Has m) :
    ((of k).unused (.of p)).has x ↔ x < k.size ∧ ∀ m ∈ p, m.piece ≠ x := by
  have := (Board.has_filled_and_used (c := x) (small_moves small has)).2
  grind [unused, has_without, has_all]

private theorem has_gaps (small : k.IsSmall) :
    ((of k).gaps[s.toNat]'s.toNat_lt).has c ↔ ∃ line ∈ k.game.lines, c ∈ line ∧ ∀ d ∈ line, d ≠ c → s.has d := by
  have on_board : ∀ line ∈ k.game.lines, ∀ c ∈ line, c < 16 := fun line listed c on_line =>
    Nat.lt_of_lt_of_le (small.2 line listed c on_line) (size_le small)
  have within : ∀ line ∈ k.game.lines, ofList (line.filter (· ≠ c)) &&& ~~~s = 0 ↔ ∀ d ∈ line, d ≠ c → s.has d := by
    intro line listed
    simp only [eq_zero_iff, has_without, Bool.and_eq_true,
      has_ofList fun d h => on_board line listed d (List.mem_filter.1 h).1]
    grind
  simp only [of, Vector.getElem_ofFn, gapsOf, Nat.toUInt16, UInt16.ofNat_toNat]
  rw [has_ofList (by grind)]
  simp only [List.mem_map, List.mem_filter, List.mem_flatMap]
  constructor
  · rintro ⟨_, ⟨⟨line, listed, gap, on_line, rfl⟩, test⟩, rfl⟩
    exact ⟨line, listed, on_line, (within line listed).1 (eq_of_beq test)⟩
  · intro ⟨line, listed, on_line, others⟩
    exact ⟨_, ⟨⟨line, listed, c, on_line, rfl⟩, beq_iff_eq.2 ((within line listed).2 others)⟩, rfl⟩

private theorem ifThreatened_eq {tables : Tables} {pieces : Bits} : tables.ifThreatened s cells pieces =
    if tables.gaps[s.toNat]'s.toNat_lt &&& cells = 0 then 0 else pieces := by
  split <;> rename_i h
  · simp [ifThreatened, h, show false.toUInt16 = 0 from rfl]
  · simp [ifThreatened, bne_iff_ne.2 h, show true.toUInt16 = 1 from rfl]

private theorem has_winnersBy {tables : Tables} {b : Board} {trait : Nat} {pieces : Bits}
    (primed : pieces.has x = x.testBit trait ∧ has (~~~pieces) x = !x.testBit trait) :
    (tables.winnersBy b cells trait pieces).has x ↔ tables.counted.has trait ∧
      ∃ c, (tables.gaps[(b.having trait (x.testBit trait)).toNat]'(UInt16.toNat_lt _)).has c ∧ cells.has c := by
  simp only [← Bool.and_eq_true, ← has_and, ← ne_zero_iff, winnersBy, ifThreatened_eq, apply_ite (has · x), has_or,
    has_zero]
  cases h : x.testBit trait <;> simp [primed, h]

theorem has_winners (small : k.IsSmall) (has : ∀ m ∈ p, k.game.Has m) (not_won : ¬k.Won p) (x_lt : x < k.size) :
    ((of k).winners (.of p) cells).has x ↔ ∃ c, cells.has c ∧ k.Won (⟨c, x⟩ :: p) := by
  have by_trait : ((of k).winners (.of p) cells).has x ↔ ∃ trait < 4, (of k).counted.has trait ∧ ∃ c,
      ((of k).gaps[((Board.of p).having trait (x.testBit trait)).toNat]'(UInt16.toNat_lt _)).has c ∧ cells.has c := by
    have : x < 16 := Nat.lt_of_lt_of_le x_lt (size_le small)
    simp only [winners, has_or, Bool.or_eq_true, Nat.exists_lt_succ_right, Nat.not_lt_zero, false_and, exists_false,
      false_or]
    iterate 4 rw [has_winnersBy (by clear x_lt; revert x; decide)]
  have counted : ∀ trait, (of k).counted.has trait ↔ k.Counts trait := fun _ => by
    rw [of, has_ofList (by have := small.1; grind [Setup.mem_countedTraits, Setup.Counts]), Setup.mem_countedTraits]
  simp only [by_trait, counted, has_gaps small]
  constructor
  · intro ⟨trait, trait_lt, counts, c, ⟨line, listed, _, others⟩, among⟩
    simp only [Board.has_having (small_moves small has) trait_lt] at others
    refine ⟨c, among, line, listed, ⟨trait, x.testBit trait⟩, counts, fun d on_line => ?_⟩
    by_cases same : d = c
    · exact ⟨_, List.mem_cons_self, same.symm, rfl⟩
    · exact (others d on_line same).imp fun _ h => ⟨List.mem_cons_of_mem _ h.1, h.2⟩
  · intro ⟨c, among, line, listed, v, counts, full⟩
    have trait_lt := Nat.lt_of_lt_of_le counts.1 small.1
    have needed : c ∈ line ∧ x.testBit v.trait = v.primed := Classical.byContradiction fun _ =>
      not_won ⟨line, listed, v, counts, fun d on_line => by have := full d on_line; grind⟩
    refine ⟨v.trait, trait_lt, counts, c, ⟨line, listed, needed.1, fun d on_line _ => ?_⟩, among⟩
    rw [Board.has_having (small_moves small has) trait_lt]
    have := full d on_line
    grind

end Tables
end Quarto
