import Quarto.Rules

/-! Mirror strategies, and what pairproof's claims `never-loses` and `never-draws` say of them. -/
namespace Quarto

deriving instance DecidableEq for Move

instance (g : Game) (p : Position) (m : Move) : Decidable (g.Legal p m) := by unfold Game.Legal; infer_instance

/-- The number of cells, and of pieces. -/
abbrev Game.size (g : Game) : Nat := 2 ^ g.traits

/-- `f` puts the numbers below `n` in pairs. -/
def Pairs (n : Nat) (f : Nat → Nat) : Prop := ∀ x < n, f x < n ∧ f x ≠ x ∧ f (f x) = x

instance (n : Nat) (f : Nat → Nat) : Decidable (Pairs n f) := by unfold Pairs; infer_instance

/-- The second player makes a winning move if there is one, and otherwise answers piece `x` on cell `y` with `θ x`
on `f y`. -/
structure Mirror where
  f : Nat → Nat
  θ : Nat → Nat

namespace Mirror

structure Valid (s : Mirror) (g : Game) : Prop where
  cells : Pairs g.size s.f
  pieces : Pairs g.size s.θ

def reply (s : Mirror) (m : Move) : Move := ⟨s.f m.cell, s.θ m.piece⟩

/-- The mirrored positions: rounds of a move and its reply, whoever may have won. -/
inductive Rounds (s : Mirror) (g : Game) : Position → Prop
  | start : Rounds s g []
  | round {p : Position} {m : Move} (earlier : Rounds s g p) (legal : g.Legal p m) : Rounds s g (s.reply m :: m :: p)

/-- The positions in which the first player is to move against the strategy. `won` is `g.Won`, except in the
weakened games of a case analysis. -/
inductive Reaches (s : Mirror) (g : Game) (won : Position → Prop) : Position → Prop
  | start : Reaches s g won []
  | round {p : Position} {m : Move} (earlier : Reaches s g won p) (legal : g.Legal p m) (not_won : ¬won (m :: p))
      (no_win : ∀ r, g.Legal (m :: p) r → ¬won (r :: m :: p)) : Reaches s g won (s.reply m :: m :: p)

/-- The first player wins no play against the strategy. -/
def NeverLoses (s : Mirror) (g : Game) : Prop :=
  ∀ p, s.Reaches g g.Won p → ∀ m, g.Legal p m → ¬g.Won (m :: p)

/-- No play against the strategy fills the board without a winner. -/
def NeverDraws (s : Mirror) (g : Game) : Prop :=
  ∀ p, s.Reaches g g.Won p → ∃ m, g.Legal p m

end Mirror

/-- The paper's strategy on a board with side 4: mirror each row, and flip the last trait. -/
def paperStrategy : Mirror := { f := (· ^^^ 3), θ := (· ^^^ 1) }

end Quarto
