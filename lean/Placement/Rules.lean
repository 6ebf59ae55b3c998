/-! Placement games: two players put pieces of their own on empty cells. A set of cells has a bit for each. -/
namespace Placement

inductive Player | first | second deriving DecidableEq, Inhabited
inductive Outcome | wins (player : Player) | draw deriving DecidableEq
inductive Ends | never | full | oneOwner | firstOwns | oneKind | allKindsDiffer deriving DecidableEq

def Player.other : Player → Player
  | .first => .second
  | .second => .first

structure Tag where
  kind : Nat
  owner : Player
  deriving DecidableEq, Inhabited

/-- A piece as it lies on the board. Its `support` must be filled first. No rule looks at its `number`. -/
structure Piece extends Tag where
  (number cells support : Nat)
  deriving DecidableEq, Inhabited

structure Game where
  lines : List Nat
  /-- All the moves, legal or not. -/
  pieces : List Piece
  /-- How many of each kind each player has, if that is limited. -/
  copies : Option Nat
  /-- The moves in a turn of the first player, and of the second. -/
  turns : Nat × Nat
  ends : Ends
  /-- By the player who completes a line, or who has no move. -/
  (completing stuck : Player → Outcome)
  (forbidsOwn forbidsOpposing : Bool)

/-- The moves so far, the latest first. -/
abbrev Position := List Piece

abbrev Meet (a b : Nat) : Prop := a &&& b ≠ 0
abbrev Within (a b : Nat) : Prop := a &&& b = a

/-- The cells of the pieces that count. -/
@[specialize] def covered (counts : Tag → Bool) : Position → Nat
  | [] => 0
  | x :: p => (if counts x.toTag then x.cells else 0) ||| covered counts p

def filled : Position → Nat := covered fun _ => true
def used (tag : Tag) (p : Position) : Nat := p.countP (·.toTag = tag)
def kindsOn (line : Nat) (p : Position) : List Nat := (p.filter (Meet ·.cells line)).map (·.kind)

namespace Game
variable (g : Game)

def mover (p : Position) : Player := if p.length % (g.turns.1 + g.turns.2) < g.turns.1 then .first else .second

/-- The two pieces may not touch one line. -/
def forbids (new old : Tag) : Bool :=
  old.kind = new.kind && if old.owner = new.owner then g.forbidsOwn else g.forbidsOpposing

/-- The piece `old` can be part of a line that `new` completes. -/
def helps (new old : Tag) : Bool :=
  match g.ends with
  | .never => false
  | .full | .allKindsDiffer => true
  | .oneOwner => old.owner = new.owner
  | .firstOwns => old.owner = .first
  | .oneKind => old.kind = new.kind

def moves (p : Position) : List Piece :=
  let (mover, filled) := (g.mover p, filled p)
  g.pieces.filter fun x => x.owner = mover && ¬Meet x.cells filled && Within x.support filled &&
    g.copies.all (used x.toTag p < ·) && (!(g.forbidsOwn || g.forbidsOpposing) ||
      g.lines.all fun line => Meet x.cells line → ¬Meet line (covered (g.forbids x.toTag) p))

/-- The player whose last move has completed a line, if it has. -/
def completer : Position → Option Player
  | [] => none
  | x :: p =>
    if g.ends ≠ .never && g.lines.any fun line => Meet x.cells line &&
      Within line (covered (g.helps x.toTag) (x :: p)) && (g.ends = .allKindsDiffer → (kindsOn line (x :: p)).Nodup)
    then x.owner else none

/-- How the game has ended, if it has. -/
def outcome (p : Position) : Option Outcome :=
  match g.completer p with
  | some player => g.completing player
  | none => if g.moves p = [] then g.stuck (g.mover p) else none

/-- The player can force a good outcome. -/
inductive Forces (player : Player) (good : Outcome → Prop) : Position → Prop
  | over {p o} (ended : g.outcome p = some o) (is_good : good o) : Forces player good p
  | choose {p x} (goes_on : g.outcome p = none) (turn : g.mover p = player) (legal : x ∈ g.moves p)
      (onward : Forces player good (x :: p)) : Forces player good p
  | answer {p} (goes_on : g.outcome p = none) (turn : g.mover p ≠ player)
      (onward : ∀ x ∈ g.moves p, Forces player good (x :: p)) : Forces player good p

def CanWin (player : Player) : Prop := g.Forces player (· = .wins player) []

end Game
end Placement
