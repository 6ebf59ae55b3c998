import Quarto.Encoding.Clauses
import Quarto.Plays.Play

/-! How a play sets the variables, and the literals from which the constraints are made. -/
namespace Quarto

namespace Setup
variable (k : Setup)

def cells : List Nat := List.range k.size
/-- The pairs of `f`, each by its earlier cell. -/
def pairs : List Nat := k.cells.filter fun c => c < k.f c
def pairOf (c : Nat) : Nat := if c < k.f c then c else k.f c
def traits : List Nat := List.range k.game.traits
def valuesOf (traits : List Nat) : List Value := traits.flatMap fun t => [⟨t, false⟩, ⟨t, true⟩]
def values : List Value := valuesOf k.countedTraits

/-- The value, if there is one, that `x` has exactly when `θ x` has the trait primed. -/
def source (trait : Nat) : Option Value :=
  (valuesOf k.traits).find? fun v => k.cells.all fun x => (k.θ x).testBit trait == (x.testBit v.trait == v.primed)

/-- The trait is primed on the cell. The later cell of a pair has a variable only where the trait has no source. -/
def primed (c trait : Nat) : Lit :=
  if c < k.f c then (Var.primed c trait).lit
  else match k.source trait with
    | some v => (Var.primed (k.f c) v.trait).lit.is v.primed
    | none => (Var.primed c trait).lit

def has (c : Nat) (v : Value) : Lit := (k.primed c v.trait).is v.primed
/-- The piece on the cell is like `x` in the trait. -/
def like (c x trait : Nat) : Lit := k.has c ⟨trait, x.testBit trait⟩
/-- The first player takes the cell, and leaves its partner to the second. -/
def opened (c : Nat) : Lit := if c < k.f c then (Var.opens c).lit else (Var.opens (k.f c)).lit.not
def before (p q : Nat) : Lit := if p < q then (Var.before p q).lit else (Var.before q p).lit.not
def filledAt (c p : Nat) : Lit := if k.pairOf c = p then k.opened c else before (k.pairOf c) p

end Setup

/-- Against `safe-by-induction`: a winning move, and the cell whose piece is taken back. -/
structure Threat where
  line : List Nat := []
  value : Value := ⟨0, false⟩
  gap : Nat := 0
  takenBack : Nat := 0

/-- The assignment that a play gives. `rounds` counts the whole rounds of a lost play, or those before a threat. -/
def Play.meaning (y : Play) (k : Setup) (rounds : Nat) (threat : Threat := {}) : Var → Prop
  | .primed c t => (y.piece c).testBit t = true
  | .place x p => y.piece p = x ∨ y.piece p = k.θ x
  | .opens p => y.time p % 2 = 0
  | .before p q => y.time p / 2 < y.time q / 2
  | .answered p => y.time p / 2 < rounds
  | .placed c => y.time c ≤ 2 * rounds
  | .win line v => ∀ c ∈ line, y.time c ≤ 2 * rounds ∧ y.Has c v
  | .inHand p v => ∃ c < k.size, ¬y.FilledAt c p ∧ y.Has c v
  | .shared line gap v => ∀ c ∈ line, c ≠ gap → y.Has c v
  | .oneShort line gap p => ¬y.MissesWinAt k p ∧ ¬y.FilledAt gap p ∧ ∀ c ∈ line, c ≠ gap → y.FilledAt c p
  | .last p => y.IsLast k p
  | .equal s t i => ∀ c ∈ k.pairs.take i, (y.piece c).testBit s = (y.piece c).testBit t
  | .inLine line => line = threat.line
  | .byValue v => v = threat.value
  | .gap c => c = threat.gap
  | .takenBack c => c = threat.takenBack
  | .stays c => y.time c / 2 < rounds ∧ c ≠ threat.takenBack
  | .spare v => ∃ c < k.size, ¬(y.time c / 2 < rounds ∧ c ≠ threat.takenBack) ∧ y.Has c v

namespace Setup
variable {k : Setup} {y : Play} {rounds c p q : Nat} {threat : Threat}

@[simp] theorem mem_cells : c ∈ k.cells ↔ c < k.size := List.mem_range
@[simp] theorem mem_traits {t : Nat} : t ∈ k.traits ↔ t < k.game.traits := List.mem_range
theorem mem_pairs : p ∈ k.pairs ↔ p < k.size ∧ p < k.f p := by simp [pairs]
theorem lt_of_mem_pairs (hp : p ∈ k.pairs) : p < k.size := (mem_pairs.1 hp).1

@[simp] theorem mem_values {v : Value} : v ∈ k.values ↔ k.Counts v.trait := by
  obtain ⟨t, b⟩ := v
  cases b <;> simp [values, valuesOf]

theorem pairOf_mem (hk : k.Valid) (hc : c < k.size) : k.pairOf c ∈ k.pairs := by
  have := hk.cells c hc
  grind [mem_pairs, pairOf]

theorem round_pairOf (hy : y.Mirrored k) (hc : c < k.size) : y.time (k.pairOf c) / 2 = y.time c / 2 := by
  have := hy.time_partner c hc
  grind [pairOf]

theorem time_partner_ne (hk : k.Valid) (hy : y.Mirrored k) (hc : c < k.size) : y.time (k.f c) ≠ y.time c :=
  fun h => (hk.cells c hc).2.1 (hy.time_inj _ (hk.cells c hc).1 _ hc h)

/-- A round has two moves, so it has room for one pair only. -/
theorem round_ne (hk : k.Valid) (hy : y.Mirrored k) (hp : p ∈ k.pairs) (hq : q ∈ k.pairs) (h : p ≠ q) :
    y.time p / 2 ≠ y.time q / 2 := by
  rw [mem_pairs] at hp hq
  have fp := hk.cells p hp.1
  have : y.time p ≠ y.time q := fun e => h (hy.time_inj p hp.1 q hq.1 e)
  have : y.time (k.f p) ≠ y.time q := fun e => by have := hy.time_inj _ fp.1 q hq.1 e; grind
  have := time_partner_ne hk hy hp.1
  have := hy.time_partner p hp.1
  omega

theorem holds_primed (hk : k.Valid) (hy : y.Mirrored k) (hc : c < k.size) {t : Nat} :
    (k.primed c t).Holds (y.meaning k rounds threat) ↔ (y.piece c).testBit t = true := by
  unfold primed
  split
  · simp [Play.meaning]
  split
  next v found =>
    obtain ⟨partner_lt, -, back⟩ := hk.cells c hc
    have follows := List.all_eq_true.1 (List.find?_some found :) _ (mem_cells.2 (hy.piece_lt _ partner_lt))
    rw [← hy.piece_partner _ partner_lt, back] at follows
    simp only [holds_is, holds_lit, Play.meaning]
    grind
  next => simp [Play.meaning]

theorem holds_has (hk : k.Valid) (hy : y.Mirrored k) (hc : c < k.size) {v : Value} :
    (k.has c v).Holds (y.meaning k rounds threat) ↔ y.Has c v := by
  simp [has, holds_primed hk hy hc, Play.Has]

theorem holds_like (hk : k.Valid) (hy : y.Mirrored k) (hc : c < k.size) {x t : Nat} :
    (k.like c x t).Holds (y.meaning k rounds threat) ↔ (y.piece c).testBit t = x.testBit t := holds_has hk hy hc

theorem holds_opened (hk : k.Valid) (hy : y.Mirrored k) (hc : c < k.size) :
    (k.opened c).Holds (y.meaning k rounds) ↔ y.time c % 2 = 0 := by
  have := time_partner_ne hk hy hc
  have := hy.time_partner c hc
  unfold opened
  split <;> simp only [holds_not, holds_lit, Play.meaning]
  omega

theorem holds_before (hk : k.Valid) (hy : y.Mirrored k) (hp : p ∈ k.pairs) (hq : q ∈ k.pairs) (h : p ≠ q) :
    (before p q).Holds (y.meaning k rounds) ↔ y.time p / 2 < y.time q / 2 := by
  have := round_ne hk hy hp hq h
  unfold before
  split <;> simp only [holds_not, holds_lit, Play.meaning]
  omega

theorem holds_filledAt (hk : k.Valid) (hy : y.Mirrored k) (hc : c < k.size) (hp : p ∈ k.pairs) :
    (k.filledAt c p).Holds (y.meaning k rounds) ↔ y.FilledAt c p := by
  have same := round_pairOf hy hc
  unfold filledAt Play.FilledAt
  split
  next h => rw [holds_opened hk hy hc, ← h]; omega
  next h =>
    have := round_ne hk hy (pairOf_mem hk hc) hp h
    rw [holds_before hk hy (pairOf_mem hk hc) hp h]
    omega

theorem holds_last (hy : y.Mirrored k) (hc : c < k.size) :
    (Var.last (k.pairOf c)).lit.Holds (y.meaning k rounds) ↔ y.IsLast k c := by
  simp only [holds_lit, Play.meaning, Play.IsLast, round_pairOf hy hc]

end Setup
end Quarto
