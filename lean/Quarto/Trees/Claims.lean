import Quarto.Setup

/-! How the plays against a mirror strategy end, and what `wins-by-move` and `win-rate-at-least` say of them. -/
namespace Quarto

/-- Of the strategy's player. -/
inductive Fate
  | wins
  | draws
  | loses
  deriving DecidableEq

def sumBelow (n : Nat) (term : Nat → Nat) : Nat := ((List.range n).map term).sum

/-- In how many ways the first player could choose moves if no line won. With `n` empty cells there are `n * n`. -/
def sequences : (empty : Nat) → Nat
  | n + 2 => (n + 2) * (n + 2) * sequences n
  | _ => 1

namespace Setup
variable (k : Setup)

/-- How the play ends with the first player's move `m` in `p`, or with the answer to it, if it ends then. -/
def fate (p : Position) (m : Move) : Option Fate :=
  if k.Won (m :: p) then some .loses
  else if k.CanWin (m :: p) then some .wins
  else if k.size ≤ p.length + 2 then some .draws
  else none

/-- Some play reaches `p`, and ends so in the round of `m`. -/
def Ends (fate : Fate) (p : Position) (m : Move) : Prop :=
  k.mirror.Reaches k.game k.Won p ∧ k.game.Legal p m ∧ k.fate p m = some fate

/-- The second player wins every play on or before this move, counting the moves of both. -/
def WinsByMove (move : Nat) : Prop := ∀ fate p m, k.Ends fate p m → fate = .wins ∧ p.length + 2 ≤ move

/-- The sum, over all plays from `p`, of a weight for the way in which each ends. -/
def total (weight : Fate → Position → Move → Nat) (p : Position) : Nat :=
  sumBelow k.size fun cell => sumBelow k.size fun piece =>
    let m : Move := ⟨cell, piece⟩
    if ¬k.game.Legal p m then 0
    else match _ends : k.fate p m with
      | some fate => weight fate p m
      | none => total weight (k.mirror.reply m :: m :: p)
termination_by k.size - p.length
decreasing_by simp only [fate, List.length_cons] at *; grind

/-- Against an opponent who moves uniformly at random, all `sequences` are equally likely. A play that is won early
stands for all that start with it. -/
def wonSequences (fate : Fate) (moves : Nat) : Nat := if fate = .wins then sequences (k.size - moves) else 0

def WinRateAtLeast (numerator denominator : Nat) : Prop :=
  numerator * sequences k.size ≤ denominator * k.total (fun fate p _ => k.wonSequences fate (p.length + 2)) []

end Setup
end Quarto
