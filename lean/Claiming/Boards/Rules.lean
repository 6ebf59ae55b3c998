import Claiming

/-! The games that `pairproof-lean` reads, as games of `Claiming.lean`. A referee of that program reads this; the
theorems of `Results` do not mention it. -/
namespace Claiming

/-- The shape, moved so that its origin is on `start`. -/
def place (start : Point) (shape : List Point) : List Point := shape.map (List.zipWith (· + ·) start)

/-- A line is a shifted copy of one of the shapes. -/
def copies (shapes : List (List Point)) (board : Point → Prop) : Game Point where
  cell := board
  line cells := (∀ c ∈ cells, board c) ∧
    ∃ start, ∃ shape ∈ shapes, (∀ p ∈ shape, p.length = start.length) ∧ cells = place start shape

inductive Pattern
  | row (k : Nat)
  | shapes (shapes : List (List Point))

def Pattern.game : Pattern → (Point → Prop) → Game Point
  | .row k => inARow k
  | .shapes all => copies all

inductive Rules
  | box (sides : List Int) (pattern : Pattern)
  | plane (pattern : Pattern)
  /-- The cells are `[0]`, `[1]`, and so on. -/
  | listed (size : Nat) (lines : List (List Point))

def Rules.game : Rules → Game Point
  | .box sides pattern => pattern.game (Claiming.box sides)
  | .plane pattern => pattern.game Claiming.plane
  | .listed size lines => ⟨Claiming.box [size], (· ∈ lines)⟩

/-- The stones that are on the board at the start, and who moves first. -/
structure Start where
  x : List Point
  o : List Point
  xFirst : Bool
  deriving DecidableEq

/-- The players exchange their names. -/
def Start.swap (start : Start) : Start := ⟨start.o, start.x, !start.xFirst⟩

/-- X can force a line, and if `race`, before O has one. It is meant for a start at which nobody owns a line. -/
def Game.WinsFrom (g : Game Point) (race : Bool) : Start → Prop
  | ⟨x, o, true⟩ => g.Forces race x o
  | ⟨x, o, false⟩ => (∃ d, g.Free x o d) ∧ ∀ d, g.Free x o d → (race → ¬g.Owns (d :: o)) ∧ g.Forces race x (d :: o)

end Claiming
