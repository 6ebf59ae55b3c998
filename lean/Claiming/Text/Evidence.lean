import Claiming.Certificate
import Claiming.Text.Statement
import Claiming.Text.Strategy

/-! Reads the body of a certificate. The claim and the verdict say which kind of evidence is to follow. -/
open Program
namespace Claiming.Text
variable (statement : Statement)

def maxWeight : Nat := 1000000000

private def readWeight (line : Line) : Reader Nat := do
  let weight ← readNatural line (line.words.headD "")
  require (0 < weight && weight ≤ maxWeight) line s!"a weight must be between 1 and {maxWeight}"
  return weight

private def readCount (t : Listing) : Reader Evidence := do
  let supply ← readAll "supply" fun _ line => do
    let [_, cell] := line.words | fail line "expected a weight and a cell"
    return (← readWeight line, pointIn t.sides (← statement.names.cell line cell))
  let lines := Std.HashSet.ofList (t.numbered.map (·.mergeSort))
  let demand ← readAll "demand" fun (earlier : Array (Nat × List Nat)) line => do
    let cells ← statement.names.cells line line.words.tail
    require (cells ∈ lines && earlier.all (·.2 != cells)) line "these are not the cells of a line, or are listed twice"
    return (← readWeight line, cells)
  return .count ⟨supply, demand.map (.map id (·.map (pointIn t.sides)))⟩

private def readAnswered : Reader Evidence := do
  refuseRetired ["diagrams"]
  takeBare "answered"
  let diagrams := if let some (.diagrams all) := statement.strategy then all else []
  return .diagrams diagrams (← readSymmetries statement.names)

private def readOnBoard (t : Listing) (verdict : Verdict) : Reader (Option Evidence) := do
  let strategy (ordinary winner) := some <$> .strategy ordinary winner <$> readStrategy statement.names winner
  let readFrom (start : Start) (winner) :=
    readStrategy statement.names winner (start := ⟨start.x.length + start.o.length, start.xFirst⟩)
  let strategyFrom (start ordinary winner) := some <$> .strategyFrom start ordinary winner <$> readFrom start winner
  match verdict with
  | ⟨.breakerWinsFrom start, holds⟩ => strategyFrom start false (if holds then .o else .x)
  | ⟨.firstPlayerWinsFrom start, holds⟩ => strategyFrom start true (if holds then .x else .o)
  | ⟨.drawnFrom start, false⟩ =>
    if ← isAt "swapped" then takeBare "swapped" *> strategyFrom start.swap true .x else strategyFrom start true .x
  | ⟨.drawnFrom start, true⟩ =>
    return some (.stops start (← readFrom start .o) (← takeBare "swapped" *> readFrom start.swap .o))
  | ⟨.breakerWins, holds⟩ => strategy false (if holds then .o else .x)
  | ⟨.firstPlayerWins, holds⟩ => strategy true (if holds then .x else .o)
  | ⟨.drawn, false⟩ => strategy true .x
  | ⟨.drawn, true⟩ =>
    match (← next).keyword with
    | "race" => takeBare "race" *> strategy true .o
    | "answered" | "diagrams" => readAnswered statement
    | _ => strategy false .o
  | ⟨.hasPairing, true⟩ =>
    return some (.pairs ((← readDisjointPairs statement.names).map (.map (pointIn t.sides) (pointIn t.sides))))
  | ⟨.hasPairing, false⟩ => readCount statement t
  | ⟨.erdosSelfridge, true⟩ => return some .weights
  | ⟨.diagrams _, true⟩ => readAnswered statement
  | ⟨.sets all, true⟩ => return some (.sets all (← readStrategy statement.names .o (ofSets := true)))
  | _ => return none

private def readTiled (tiling : Tiling) (ofPairs : Bool) : Reader Evidence :=
  .tiling tiling ofPairs <$> readStrategy (.of (tiling.cells.map nameOnPlane)) .o (ofSets := true)

private def readWindow : Reader Evidence := do
  let line ← take "window"
  let [rows, columns] ← line.words.mapM (readNatural line) | fail line "expected the numbers of rows and columns"
  require (0 < rows * columns) line "no line fits the board"
  requireFewCells line (rows * columns)
  .window rows columns <$> readStrategy (.ofBox [rows, columns]) .x

private def readOnPlane : Verdict → Reader (Option Evidence)
  | ⟨.tiling tiling, true⟩ => readTiled tiling false
  | ⟨.tiling _, false⟩ => pure none
  | ⟨claim, true⟩ => do readTiled (← readTiling) (claim == .hasPairing)
  | ⟨claim, false⟩ => do if claim == .hasPairing && (← isAt "count") then pure none else readWindow

/-- The rest of the file, after the verdict. None if such evidence is beyond this program. -/
def readEvidence (verdict : Verdict) : Reader (Option Evidence) := do
  let some evidence ← statement.rules.listing.elim (readOnPlane verdict) (readOnBoard statement · verdict) | return none
  takeEnd
  return evidence

/-- A whole file, of whose statement only the evidence is kept: a theorem brings its own statement. -/
def evidenceIn (file : System.FilePath) (bytes : ByteArray) : Except Failure Evidence :=
  Reader.onBytes (file := file) (bytes := bytes) do
    takeHeader "certificate"
    let some statement ← readStatement (← take "game") | fail file "this game is beyond the checker"
    let (some claim, _) ← statement.readClaim (← take "claim")
      | fail file "this claim is beyond the checker"
    let some evidence ← readEvidence statement ⟨claim, ← takeVerdict⟩ | fail file "this evidence is beyond the checker"
    return evidence

end Claiming.Text
