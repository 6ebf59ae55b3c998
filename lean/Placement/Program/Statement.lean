import Placement.Claims
import Placement.Program.Rules
import Walks.Text

/-! Reads the strategy and the claims of a statement about a placement game. -/
open Program Walks
namespace Placement.Program

inductive Claim
  | winner (claim : WinnerClaim)
  | plays (strategy : Mirror) (claim : PlayClaim)

structure Statement extends Named where
  strategy : Option Mirror
  /-- Each with its line, and the verdict that proves it. -/
  claims : List (Claim × Line × Bool)
  /-- What each certificate repeats, before its claim. -/
  preamble : List String

/-- Reads a move as its kind and its cells. -/
structure MoveReader where
  moves : Std.HashMap String (Nat × Nat)

def Named.moveReader (named : Named) : MoveReader :=
  ⟨.ofList (named.game.pieces.map fun x => (named.nameOf x, x.kind, x.cells))⟩

def MoveReader.read (reader : MoveReader) (line : Line) (word : String) : Reader (Nat × Nat) := do
  let some move := reader.moves[word]? | fail line s!"there is no move {word}"
  return move

private def readSwaps (line : Line) (noun : String) (names : List String) : Reader (Array Nat) := do
  (← readPairs line (lookUp line noun names)).foldlM (init := Array.range names.length) fun map (a, b) => do
    require (a != b && map[a]! == a && map[b]! == b) line s!"a {noun} is there twice"
    return map.swapIfInBounds a b

private def readStrategy (named : Named) : Reader Mirror := do
  require (named.game.turns == (1, 1)) (← next) "a mirror strategy needs turns of one move"
  let opening ← (← take? "opening").mapM fun line => do
    let move ← named.moveReader.read line line.rest
    let some x := (named.game.moves []).find? fun x => (x.kind, x.cells) == move | fail line "the opening is illegal"
    return x
  let f ← readSwaps (← take "partners") "cell" named.cells.all.toList
  return { f, θ := ← readSwaps (← take "pieces") "kind" named.kinds, opening }

private def readClaim (strategy : Option Mirror) (line : Line) : Reader (Claim × Bool) := do
  let name := line.name
  if let some claim := WinnerClaim.named name then return (.winner claim, ← readTruth line)
  let some strategy := strategy | fail line s!"without a strategy there is no claim {name}"
  match name with
  | "never-loses" => return (.plays strategy .neverLoses, ← readTruth line)
  | "never-draws" => return (.plays strategy .neverDraws, ← readTruth line)
  | "wins-by-move" => return (.plays strategy (.winsByMove (← readNatural line (line.rest 1))), true)
  | _ => fail line s!"this game has no claim {name}"

/-- The statement after its `game` line. None for a census, and for a strategy that fits any board. -/
def readStatement (game : Line) : Reader (Option Statement) := do
  let preamble := game :: (← peekUntil ["claim", "verdict", "end"])
  if preamble.any (·.keyword ∈ ["census", "axes"]) then return none
  let named ← readRules game
  let strategy ← if ← isAt "claim" then pure none else some <$> readStrategy named
  let claims ← readEachClaim fun line => do
    let (claim, expected) ← readClaim strategy line
    return (claim, line, expected)
  return some { named with strategy, claims, preamble := preamble.map (·.text) }

end Placement.Program
