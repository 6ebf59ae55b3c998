import Quarto.Mirror

/-! A strategy in a game that may ignore some traits, and what a step of a case analysis says of it. -/
namespace Quarto

/-- A trait, and whether it is primed. -/
structure Value where
  trait : Nat
  primed : Bool
  deriving DecidableEq, Hashable

/-- All that a formula depends on. Only the steps of a case analysis ignore traits. -/
structure Setup where
  game : Game
  mirror : Mirror
  ignored : List Nat := []

/-- The board of a step: the pieces that it shows, and the cells that it marks as filled last. -/
structure Pattern where
  shown : List Move
  last : List Nat
  deriving DecidableEq

def Pattern.blank : Pattern := ⟨[], []⟩

def Pattern.Fits (b : Pattern) (n : Nat) : Prop := (∀ m ∈ b.shown, m.cell < n) ∧ ∀ c ∈ b.last, c < n

instance (b : Pattern) (n : Nat) : Decidable (b.Fits n) := by unfold Pattern.Fits; infer_instance

namespace Setup
variable (k : Setup)

abbrev size : Nat := k.game.size
abbrev f : Nat → Nat := k.mirror.f
abbrev θ : Nat → Nat := k.mirror.θ

structure Valid : Prop where
  cells : Pairs k.size k.f
  pieces : Pairs k.size k.θ
  lines : ∀ line ∈ k.game.lines, ∀ c ∈ line, c < k.size

instance : Decidable k.Valid :=
  decidable_of_iff (Pairs k.size k.f ∧ Pairs k.size k.θ ∧ ∀ line ∈ k.game.lines, ∀ c ∈ line, c < k.size)
    ⟨fun ⟨a, b, c⟩ => ⟨a, b, c⟩, fun ⟨a, b, c⟩ => ⟨a, b, c⟩⟩

/-- The trait exists and is not ignored. -/
def Counts (trait : Nat) : Prop := trait < k.game.traits ∧ trait ∉ k.ignored

def countedTraits : List Nat := (List.range k.game.traits).filter (· ∉ k.ignored)

@[simp] theorem mem_countedTraits {k : Setup} {t : Nat} : t ∈ k.countedTraits ↔ k.Counts t := by
  simp [countedTraits, Counts]

/-- `Game.Won`, by the traits that count. -/
def Won (p : Position) : Prop :=
  ∃ line ∈ k.game.lines, ∃ v : Value, k.Counts v.trait ∧
    ∀ cell ∈ line, ∃ m ∈ p, m.cell = cell ∧ m.piece.testBit v.trait = v.primed

instance (p : Position) : Decidable (k.Won p) :=
  decidable_of_iff (∃ line ∈ k.game.lines, ∃ trait ∈ k.countedTraits, ∃ primed : Bool,
      ∀ cell ∈ line, ∃ m ∈ p, m.cell = cell ∧ m.piece.testBit trait = primed)
    ⟨fun ⟨line, listed, t, counts, primed, full⟩ => ⟨line, listed, ⟨t, primed⟩, mem_countedTraits.1 counts, full⟩,
      fun ⟨line, listed, _, counts, full⟩ => ⟨line, listed, _, mem_countedTraits.2 counts, _, full⟩⟩

/-- The player to move has a move that wins. -/
def CanWin (p : Position) : Prop := ∃ m, k.game.Legal p m ∧ k.Won (m :: p)

instance (p : Position) : Decidable (k.CanWin p) :=
  decidable_of_iff (∃ c < k.size, ∃ x < k.size, k.game.Legal p ⟨c, x⟩ ∧ k.Won (⟨c, x⟩ :: p))
    ⟨fun ⟨_, _, _, _, wins⟩ => ⟨_, wins⟩, fun ⟨m, wins⟩ => ⟨m.cell, wins.1.1, m.piece, wins.1.2.1, wins⟩⟩

/-- A whole play against the strategy that nobody has won. -/
def Drawn (p : Position) : Prop := k.mirror.Reaches k.game k.Won p ∧ ∀ m, ¬k.game.Legal p m

/-- The two pieces differ only in ignored traits. -/
def Agree (x y : Nat) : Prop := ∀ t, k.Counts t → x.testBit t = y.testBit t

instance (x y : Nat) : Decidable (k.Agree x y) :=
  decidable_of_iff (∀ t < k.game.traits, x.testBit t = y.testBit t ∨ t ∈ k.ignored) (by grind [Agree, Counts])

/-- The position has this piece on this cell, but for ignored traits. -/
abbrev Shows (p : Position) (shown : Move) : Prop := ∃ m ∈ p, m.cell = shown.cell ∧ k.Agree m.piece shown.piece

def EndsOn (p : Position) (b : Pattern) : Prop :=
  (∀ c ∈ b.last, ∃ m ∈ p.take 2, m.cell = c) ∧ ∀ shown ∈ b.shown, k.Shows p shown

instance (p : Position) (b : Pattern) : Decidable (k.EndsOn p b) := by unfold EndsOn; infer_instance

/-- Each drawn play that ends on `board` ends on one of `children` too. -/
def StepHolds (board : Pattern) (children : List Pattern) : Prop :=
  ∀ p, k.Drawn p → k.EndsOn p board → ∃ child ∈ children, k.EndsOn p child

def takeBack (p : Position) (cell : Nat) : Position := p.filter (·.cell ≠ cell)

/-- In each mirrored position that is not won, reachable or not, a winning move remains whichever piece is taken back,
if there was one. -/
def SafeByInduction : Prop :=
  ∀ p, k.mirror.Rounds k.game p → ¬k.Won p → k.CanWin p → ∀ m ∈ p, k.CanWin (takeBack p m.cell)

/-- The claims are about this game. Only a step ignores traits. -/
abbrev full : Setup := { game := k.game, mirror := k.mirror }

theorem won_eq_of_none_ignored (g : Game) (s : Mirror) : Won { game := g, mirror := s } = g.Won := by
  funext p
  simp only [Won, Game.Won, Counts, List.not_mem_nil, not_false_eq_true, and_true, eq_iff_iff]
  exact ⟨fun ⟨l, hl, v, hv, h⟩ => ⟨l, hl, v.trait, hv, v.primed, h⟩,
    fun ⟨l, hl, t, ht, b, h⟩ => ⟨l, hl, ⟨t, b⟩, ht, h⟩⟩

end Setup
end Quarto
