import Placement.Rules
import Walks.Winners

/-! Mirror strategies in placement games, and what each claim says. -/
namespace Placement

def Player.ofBool (second : Bool) : Player := if second then .second else .first

def Game.Has (g : Game) (claim : Walks.WinnerClaim) : Prop := claim.Says fun second => g.CanWin (.ofBool second)

/-- The mirror player moves second, or opens. It is meant for turns of one move. -/
structure Mirror where
  /-- The partner of each cell, and of each kind. -/
  (f θ : Array Nat)
  opening : Option Piece

def Mirror.player (s : Mirror) : Player := if s.opening.isSome then .first else .second

/-- `map` lists the image of each cell. -/
def imageOf (map : Array Nat) (cells : Nat) : Nat :=
  map.size.fold (init := 0) fun c _ image => if cells.testBit c then image ||| 2 ^ map[c] else image

/-- The mirror move, if there is such a piece. -/
def Mirror.reply (s : Mirror) (g : Game) (x : Piece) : Option Piece :=
  let cells := imageOf s.f x.cells
  g.pieces.find? fun y => y.cells = cells && y.kind = s.θ[x.kind]! && y.owner = x.owner.other

/-- How a play has ended, and after how many moves of both players. -/
structure Ending where
  outcome : Outcome
  moves : Nat
  deriving DecidableEq

namespace Mirror
variable (s : Mirror) (g : Game)

/-- What follows the opponent's move `x`: the end of the play, or else a reply after which it goes on. -/
def round (p : Position) (x : Piece) : Ending ⊕ Piece :=
  match g.outcome (x :: p) with
  | some outcome => .inl ⟨outcome, p.length + 1⟩
  | none =>
    let moves := g.moves (x :: p)
    if g.completing s.player = .wins s.player ∧ ∃ y ∈ moves, (g.completer (y :: x :: p)).isSome then
      .inl ⟨.wins s.player, p.length + 2⟩
    else match (s.reply g x).filter (· ∈ moves) with
      | none => .inl ⟨.wins s.player.other, p.length + 1⟩
      | some y => (g.outcome (y :: x :: p)).elim (.inr y) (.inl ⟨·, p.length + 2⟩)

inductive EndsFrom : Position → Ending → Prop
  | now {p x e} (legal : x ∈ g.moves p) (ends : s.round g p x = .inl e) : EndsFrom p e
  | later {p x y e} (legal : x ∈ g.moves p) (replies : s.round g p x = .inr y) (onward : EndsFrom (y :: x :: p) e) :
      EndsFrom p e

/-- Some play against the strategy ends so. -/
def Ends (e : Ending) : Prop :=
  match g.outcome s.opening.toList with
  | some outcome => e = ⟨outcome, s.opening.toList.length⟩
  | none => s.EndsFrom g s.opening.toList e

end Mirror

inductive PlayClaim
  | neverLoses
  | neverDraws
  | winsByMove (move : Nat)

def PlayClaim.allows (player : Player) (e : Ending) : PlayClaim → Bool
  | .neverLoses => e.outcome ≠ .wins player.other
  | .neverDraws => e.outcome ≠ .draw
  | .winsByMove move => e.outcome = .wins player ∧ e.moves ≤ move

def Mirror.Has (s : Mirror) (g : Game) (claim : PlayClaim) : Prop := ∀ e, s.Ends g e → claim.allows s.player e

end Placement
