import Claiming.Text.Statement
import Placement.Rules

/-! Reads the rules of a placement game. The reading is not verified, so `Words.lean` prints what has been read. -/
open Program Claiming.Text
namespace Placement.Program

/-- A game, with the names of its cells and kinds. -/
structure Named where
  game : Game
  cells : Names
  /-- One empty name, if they have none. -/
  kinds : List String

def setOf (cells : List Nat) : Nat := cells.foldl (· ||| 2 ^ ·) 0

def Named.namesIn (named : Named) (set : Nat) : List String :=
  (named.cells.all.toList.zipIdx.filter (set.testBit ·.2)).map (·.1)

def Named.nameOf (named : Named) (x : Piece) : String :=
  ",".intercalate ((named.kinds[x.kind]! :: named.namesIn x.cells).filter (!·.isEmpty))

/-- A named board: its size as it is written, its sides, and whether it wraps. -/
private structure Box where
  size : String
  sides : List Int
  torus : Bool

private def Box.copies (box : Box) (line : Line) (pattern : String) (turning := true) : Reader (List Nat × Names) := do
  let (rules, names) ← readBox line box.size pattern box.torus turning
  let lines := rules.listing.elim [] (·.lines)
  return ((lines.map fun cells => setOf (cells.map (Claiming.numberIn rules.sides))).eraseDups, names)

private def readSet (names : Names) (line : Line) : Reader Nat := do
  require (!line.words.isEmpty) line "a set needs a cell"
  return setOf (← requireDistinct line (← names.cells line))

private def readBoard (game : Line) : Reader (Option Box × List Nat × Names) := do
  match game.words.tail with
  | ["sets"] =>
    let cells ← take "cells"
    let names := Names.of (← requireDistinct cells cells.words)
    return (none, (← readAll "line" fun _ => readSet names).eraseDups, names)
  | "tictactoe" :: size :: pattern :: options =>
    requireOptions game options ["torus"]
    let box : Box := ⟨size, (size.splitOn "x").map (·.toInt?.getD 0), !options.isEmpty⟩
    return (box, ← box.copies game pattern)
  | _ => fail game "expected a board such as 'tictactoe 4x4 k=4' or 'sets'"

private def readSpots (box : Option Box) (names : Names) (covers : Line) (turning : Bool) (shape keyword : String) :
    Reader (List Nat) := do
  if shape == "X" then return (List.range names.size).map (2 ^ ·)
  if shape == "listed" then
    let lines := (← take keyword) :: (← takeAll keyword)
    for line in lines do
      require (lines.head?.any (·.words.length == line.words.length)) line "a player's pieces must be of one size"
    return (← lines.mapM (readSet names)).eraseDups
  let some box := box | fail covers "a shape needs a flat board"
  return (← box.copies covers s!"shape={shape}" turning).1

private def takeOption {α : Type} (keyword : String) (options : List (String × α)) : Reader α := do
  let line ← take keyword
  let some value := options.lookup line.rest | fail line s!"{line.rest} is no value of '{keyword}'"
  return value

private def readTurns : Reader (Nat × Nat) := do
  let some line ← take? "turns" | return (1, 1)
  let [first, second] ← line.words.mapM (readNatural line) | fail line "expected two numbers"
  require ([first, second].all fun moves => 0 < moves && moves ≤ 64) line "a turn has from 1 to 64 moves"
  return (first, second)

/-- Each cell that rests on another, with that one. -/
private def readGravity (box : Option Box) (names : Names) : Reader (List (Nat × Nat)) := do
  let some line ← take? "gravity" | return []
  unless line.words.isEmpty do return ← readPairs line (names.cell line)
  let some [_, Int.ofNat columns] := box.map (·.sides) | fail line "gravity needs a flat board"
  return (List.range (names.size - columns)).map fun cell => (cell, cell + columns)

/-- The lines after `game`, up to the strategy. -/
def readRules (line : Line) : Reader Named := do
  let (box, lines, cells) ← readBoard line
  require (cells.size ≤ 64) line "a placement game has a limit of 64 cells" .beyond
  let kindsLine ← take "kinds"
  require (kindsLine.words.length ≤ 8) kindsLine "more than the limit of 8 kinds" .beyond
  let kinds := if kindsLine.words.isEmpty then [""] else kindsLine.words
  let limit ← take "copies"
  let copies ← if limit.rest == "unlimited" then pure none else some <$> readNatural limit limit.rest
  require (copies != some 0) limit "the players have no pieces"
  let turning ← if ← isAt "turning" then takeOption "turning" [("true", true), ("false", false)] else pure true
  let covers ← take "covers"
  require (covers.words.length ∈ [1, 2]) covers "expected one shape, or one for each player"
  let ofFirst ← readSpots box cells covers turning covers.words[0]! "spot"
  let ofSecond ← covers.words[1]?.elim (pure ofFirst) (readSpots box cells covers turning · "second-spot")
  require ((ofFirst ++ ofSecond).eraseDups.length ≤ 4096) covers "more than the limit of 4096 spots" .beyond
  let ends ← takeOption "ends" [("never", Ends.never), ("full", .full), ("one-owner", .oneOwner),
    ("first-owns", .firstOwns), ("one-kind", .oneKind), ("all-kinds-differ", .allKindsDiffer)]
  let decisive : List (String × (Player → Outcome)) := [("wins", .wins), ("first", fun _ => .wins .first),
    ("loses", (.wins ·.other)), ("second", fun _ => .wins .second)]
  let completing ← takeOption "completing" decisive
  let stuck ← takeOption "stuck" (("draws", fun _ => .draw) :: decisive)
  let (forbidsOwn, forbidsOpposing) ← takeOption "forbid"
    [("nothing", false, false), ("own", true, false), ("opposing", false, true), ("both", true, true)]
  let (turns, resting) := (← readTurns, ← readGravity box cells)
  let supportOf (spot : Nat) := setOf ((resting.filter fun (a, b) => spot.testBit a && !spot.testBit b).map (·.2))
  let pieces := [(Player.first, ofFirst), (.second, ofSecond)].flatMap fun (owner, spots) =>
    spots.mergeSort.flatMap fun spot =>
      (List.range kinds.length).map fun kind => Piece.mk ⟨kind, owner⟩ 0 spot (supportOf spot)
  let numbered := pieces.zipIdx.map fun (x, number) => { x with number }
  let game : Game := { lines, pieces := numbered, copies, turns, ends, completing, stuck, forbidsOwn, forbidsOpposing }
  let named : Named := { game, cells, kinds }
  let moves := Std.HashMap.ofList (pieces.map fun x => ((x.kind, x.cells), named.nameOf x))
  require (areDistinct moves.values) kindsLine "two moves have one name"
  require (!(named.game.moves []).isEmpty) (← next) "the first player has no move" .beyond
  return named

end Placement.Program
