import Claiming.Strategy.State

/-! A strategy as a certificate lists it; docs/formats.md has the text. Nothing is assumed of these values. -/
namespace Claiming

/-- Two maps, which should undo each other. A cell that is beyond them stays where it is. -/
structure Symmetry where
  /-- From the position at hand to the node's. -/
  images : Array Nat
  sources : Array Nat

@[inline] def Symmetry.image (σ : Symmetry) (c : Nat) : Nat := lookup σ.images c c

@[inline] def Symmetry.source (σ : Symmetry) (c : Nat) : Nat := lookup σ.sources c c

def Symmetry.identity : Symmetry := ⟨#[], #[]⟩

inductive Leaf
  /-- The number of each cell's partner, in two bytes. Most nodes of a large strategy are of this kind, and on a board
  of up to 256 cells `high` is empty. -/
  | pairs (low high : ByteArray)
  | potential
  | threats (moves : List Nat)

/-- Nodes are numbered from 0, and symmetries from 1, after the identity. -/
structure Link where
  node : Nat
  symmetry : Nat

structure Answer where
  link : Link
  /-- O's move, if O is the winner. -/
  reply : Option Nat
  /-- The moves of the loser that it answers. -/
  cells : List Nat

/-- Where each cell of a block lies. Block 0 is a pair. -/
structure Part where
  block : Nat
  images : List Nat

inductive Reason
  /-- With X's move, if X is the winner. -/
  | branch (move : Option Nat) (answers : List Answer)
  /-- Without parts it is just a link, as a start may be. -/
  | sum (parts : List Part) (rest : Option Link)

/-- The nodes. Each is read when it is checked, so that the reasons of a large strategy need not all fit in memory. -/
inductive Entries
  | done
  | leaf (leaf : Leaf) (rest : Unit → Entries)
  | position (position : Position) (reason : Reason) (rest : Unit → Entries)
  | unreadable (message : String) (retired : Bool)

structure Plan where
  symmetries : List Symmetry
  entries : Entries
  /-- Their number, which is only printed. -/
  size : Nat
  /-- O's first move, if O is first and the winner, and has no need to pass. -/
  opening : Option Nat
  start : Reason

/-- A Maker-Breaker game, with Breaker's plan. -/
structure Block where
  size : Nat
  sets : Lines
  plan : Plan

structure Strategy where
  blocks : List Block
  plan : Plan

end Claiming
