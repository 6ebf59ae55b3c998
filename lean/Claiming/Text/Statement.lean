import Claiming.Lemmas.Starts
import Claiming.Lemmas.Tilings
import Claiming.Text.Cells

/-! Reads a statement about a game of lines. The reading is not verified, so `Words.lean` prints what has been read. -/
open Program
namespace Claiming.Text

structure Statement where
  rules : Rules
  /-- Of the cells, on a finite board. -/
  names : Names
  /-- None for the empty board with X first. -/
  start : Option Start
  /-- What `blocks-every-line` means here: the statement's diagrams, sets or tiling. -/
  strategy : Option Claim

def _root_.Claiming.Rules.sides : Rules → List Int
  | .box sides _ => sides
  | .listed size _ => [size]
  | .plane _ => []

/-- The same shape, sorted, and with its first cell at the origin. -/
private def anchored (shape : List Point) : List Point :=
  let sorted := shape.mergeSort
  place ((sorted.headD []).map (-·)) sorted

private def readOrientations (line : Line) (picture : String) (turning : Bool) : Reader (List (List Point)) := do
  let rows := (picture.splitOn "/").map (·.toList)
  let shape : List (Int × Int) := rows.zipIdx.flatMap fun (signs, row) =>
    (signs.zipIdx.filter (·.1 == 'X')).map fun (_, column) => (row, column)
  require (!shape.isEmpty && rows.flatten.all (· ∈ ['X', '.'])) line "expected a shape such as XXX/.X."
  require ((shape.length :: rows.length :: rows.map (·.length)).all (· ≤ maxShape)) line
    s!"the shape exceeds the limit of {maxShape} cells, rows or columns" .beyond
  unless turning do return [anchored (shape.map fun (row, column) => [row, column])]
  return List.eraseDups <| [shape, shape.map Prod.swap].flatMap fun shape =>
    [(1, 1), (1, -1), (-1, 1), (-1, -1)].map fun (down, right) =>
      anchored (shape.map fun (row, column) => [down * row, right * column])

private def readPattern (line : Line) (word : String) (turning := true) : Reader Pattern := do
  if let some picture := word.dropPrefix? "shape=" then return .shapes (← readOrientations line picture.copy turning)
  let some length := word.dropPrefix? "k=" | fail line "expected lines such as k=4 or shape=XX/X."
  let k ← readNatural line length.copy
  require (0 < k) line "a line needs a cell"
  return .row k

private def listedGame (size : Nat) (lines : Lines) : Rules :=
  .listed size ((distinctSets lines).map (·.map fun (cell : Nat) => [cell]))

/-- A torus is read as a list of lines, which is printed in full. A line may wrap around, if it has no cell twice. -/
private def onTorus (sides : List Int) (shapes : List (List Point)) : Rules :=
  listedGame (sizeOfBox sides) <| List.filter areDistinct <| shapes.flatMap fun shape => (points sides).map fun start =>
    (place start shape).map fun p => numberIn sides (.zipWith (· % ·) p sides)

def readBox (line : Line) (size lines : String) (torus : Bool) (turning := true) : Reader (Rules × Names) := do
  let sides := (← (size.splitOn "x").mapM (readNatural line)).map Int.ofNat
  require (2 ≤ sides.length && sides.all (0 < ·)) line "expected a size such as 4x4"
  require (sides.length ≤ maxAxes) line s!"more than the limit of {maxAxes} dimensions" .beyond
  requireFewCells line (sizeOfBox sides)
  let pattern ← readPattern line lines turning
  match pattern with
  | .row k => require (sides.any (k ≤ ·)) line "no line fits the board" .beyond
  | .shapes _ => require (sides.length == 2) line "a shape needs a flat board"
  let rules := if torus then onTorus sides (pattern.shapesOn sides.length) else .box sides pattern
  require (rules.listing.any (!·.lines.isEmpty)) line "no line fits the board" .beyond
  return (rules, .ofBox sides)

private def readPlane (line : Line) (lines : String) (hexagonal : Bool) : Reader Rules := do
  let pattern ← readPattern line lines
  let .row k := pattern | require (!hexagonal) line "a shape needs a square grid" *> pure (.plane pattern)
  require (k ≤ maxShape) line s!"a line exceeds the limit of {maxShape} cells" .beyond
  return .plane (if hexagonal then .shapes ([[0, 1], [1, 0], [1, 1]].map (rowShape k)) else pattern)

private def readListed : Reader (Rules × Names) := do
  let cells ← take "cells"
  requireFewCells cells cells.words.length
  let names := Names.of (← requireDistinct cells cells.words)
  let lines ← ((← take "line") :: (← takeAll "line")).mapM fun line => do
    require (!line.words.isEmpty) line "a line needs a cell"
    requireDistinct line (← names.cells line)
  return (listedGame names.size lines, names)

private def readStart (rules : Rules) (names : Names) : Reader (Option Start) := do
  let stones (keyword : String) : Reader (List Point) := do
    let some line ← take? keyword | return []
    require (!line.words.isEmpty) line "the line ends too early"
    return (← names.cells line).map (pointIn rules.sides)
  let (line, x, o) := (← next, ← stones "maker", ← stones "breaker")
  discard (requireDistinct line (x ++ o))
  let first ← take? "first"
  for line in first do require (line.words ∈ [["maker"], ["breaker"]]) line "expected 'maker' or 'breaker'"
  return (some ⟨x, o, first.all (·.words == ["maker"])⟩).filter (· != ⟨[], [], true⟩)

private def readCoordinate (line : Line) (word : String) : Reader Int := do
  let some value := word.toInt?.filter fun value => toString value == word && value.natAbs ≤ maxCoordinate
    | fail line s!"'{word}' is not a whole number between -{maxCoordinate} and {maxCoordinate}"
  return value

private def takeSets : Reader (List Line) :=
  readAll "set" fun _ line => require (!line.words.isEmpty) line "a set needs a cell" *> pure line

def nameOnPlane (p : Int × Int) : String := s!"r{p.1}c{p.2}"

def readTiling : Reader Tiling := do
  let periods ← take "periods"
  let [a, b, c, d] ← periods.words.mapM (readCoordinate periods) | fail periods "expected four numbers"
  let (names, sets) ← readNamedSets ((← takeSets).map fun line => (line, line.words))
  let points ← names.all.mapM fun name => do
    let some [row, column] := (name.dropPrefix? "r").map (·.copy.splitOn "c")
      | fail periods s!"expected a cell such as r0c-3, not {name}"
    return (← readCoordinate periods row, ← readCoordinate periods column)
  let tiling : Tiling := ⟨(a, b), (c, d), sets.map (·.map (points[·]!))⟩
  require tiling.isDisjoint periods "the periods are not independent, or shift one cell of the sets onto another"
  return tiling

def readDisjointPairs (names : Names) (taken : List Nat := []) : Reader (List (Nat × Nat)) := do
  let line ← take "pairs"
  let pairs ← readPairs line (names.cell line)
  require (areDistinct (taken ++ pairs.flatMap fun (a, b) => [a, b])) line "a cell has a stone, or is in two pairs"
  return pairs

private def readStrategyOn (rules : Rules) (names : Names) : Reader (Option Claim) := do
  if rules matches .plane _ then return ← if ← isAt "periods" then (some ∘ .tiling) <$> readTiling else pure none
  if ← isAt "set" then
    let sets ← (← takeSets).mapM fun line => names.cells line >>= requireDistinct line
    return some (.sets ((distinctSets sets).map (·.map (pointIn rules.sides))))
  some <$> .diagrams <$> readAll "diagram" fun earlier line => do
    require (earlier.size < 10000) line "more than the limit of 10000 diagrams" .beyond
    let stones ← requireDistinct line (← names.cells line)
    return ⟨stones, ← readDisjointPairs names stones⟩

/-- The rules that `Claiming.lean` does not have, and splits. -/
private def keywordsBeyond : List String :=
  ["o-lines", "o-line", "openings", "times", "moves", "split", "bias"]

/-- The statement after its `game` line, and up to its claims. None if it is beyond this program. -/
def readStatement (game : Line) : Reader (Option Statement) := do
  if (← peekUntil ["verdict", "end"]).any (·.keyword ∈ keywordsBeyond) then return none
  let (rules, names) ← match game.words with
    | ["tictactoe", size, lines] => readBox game size lines false
    | ["tictactoe", size, lines, "torus"] => readBox game size lines true
    | ["plane", lines] => (·, .of []) <$> readPlane game lines false
    | ["plane", lines, "hexagonal"] => (·, .of []) <$> readPlane game lines true
    | ["sets"] => readListed
    | _ => fail game "expected a game such as 'tictactoe 4x4 k=4', 'plane shape=XX/X.' or 'sets'"
  let start ← if rules matches .plane _ then pure none else readStart rules names
  let some start := start | return some ⟨rules, names, none, ← readStrategyOn rules names⟩
  if (← next).keyword ∈ ["diagram", "set"] || rules.listing.any (!·.isOpen start true) then return none
  return some ⟨rules, names, start, none⟩

/-- A `claim` line: what it is about, unless that is beyond this program, and the value that it expects. -/
def Statement.readClaim (statement : Statement) (line : Line) : Reader (Option Claim × Bool) := do
  let [name, value] := line.words | fail line "a claim must have a name and a value"
  if name ∈ ["fewest-stones", "fewest-stones-ordinary"] then return (none, true)
  require (value ∈ ["true", "false"]) line "expected 'true' or 'false'"
  if let some start := statement.start then
    let known := [("breaker-wins", some (.breakerWinsFrom start)),
      ("first-player-wins", some (.firstPlayerWinsFrom start)), ("drawn", some (Claim.drawnFrom start)),
      ("has-pairing", none), ("erdos-selfridge", none), ("blocks-every-line", none)]
    let some claim := known.lookup name | fail line s!"this statement cannot have the claim {name}"
    return (claim, value == "true")
  let finite := !statement.rules matches .plane _
  let some claim := match name with
      | "breaker-wins" => some Claim.breakerWins
      | "first-player-wins" => if finite then some .firstPlayerWins else none
      | "drawn" => some .drawn
      | "erdos-selfridge" => if finite then some .erdosSelfridge else none
      | "has-pairing" => some .hasPairing
      | "blocks-every-line" => statement.strategy
      | _ => none
    | fail line s!"this statement cannot have the claim {name}"
  return (claim, value == "true")

end Claiming.Text
