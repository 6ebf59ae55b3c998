import Quarto.Acceptance
import Quarto.Program.Names

/-! Reads `statement.txt`. The reading is not verified, so `Words.lean` prints what has been read. -/
open Program
namespace Quarto.Program

structure Claim where
  line : Line
  /-- None if it is beyond this program. -/
  goal : Option Goal
  expected : Bool := true

def Claim.name (claim : Claim) : String := claim.line.name

/-- A step as it is written. -/
structure Case where
  place : Line
  name : String
  parent : Option String
  board : Pattern
  impossible : Bool
  lines : List (List Nat)
  upTo : UpTo
  text : List String

structure Statement where
  grid : Grid
  /-- With the traits that the case analysis ignores. -/
  setup : Setup
  claims : List Claim
  cases : List Case
  /-- Each name for which only a `tree`, or only `sat`, was asked. -/
  engines : List (String × String)
  /-- The lines that every certificate repeats, and those that each step's does. -/
  (preamble analysisHead : List String)
  /-- It is that of a folder. A certificate starts at its own step, and has the children only for their boards. -/
  isWhole : Bool

/-- The partner of each name. -/
def readPartners (line : Line) (noun : String) (names : List String) : Reader (Array Nat) := do
  let pairs ← readPairs line (lookUp line noun names)
  let arrows := pairs ++ pairs.map Prod.swap
  (Array.range names.length).mapM fun x => do
    let [(_, partner)] := arrows.filter (·.1 == x) | fail line s!"the {noun} {names[x]!} must have exactly one partner"
    return partner

def readClaim (line : Line) : Reader Claim := do
  let [name, value] := line.words | fail line "a claim must have a name and a value"
  let stated (goal : Option Goal) : Reader Claim := do return ⟨line, goal, ← readTruth line⟩
  match name with
  | "never-loses" => stated (some .neverLoses)
  | "never-draws" => stated (some .neverDraws)
  | "safe-by-induction" => stated (some .safeByInduction)
  | "first-player-wins" | "second-player-wins" | "drawn" => stated none
  | "wins-by-move" => return { line, goal := Goal.winsByMove (← readNatural line value) }
  | "win-rate-at-least" =>
    let [numerator, denominator + 1] ← (value.splitOn "/").mapM (readNatural line)
      | fail line "expected a fraction such as 9999/10000"
    return { line, goal := Goal.winRateAtLeast numerator (denominator + 1) }
  | _ => fail line s!"Quarto has no claim {name}"

def readPattern (g : Game) (ignored : List Nat) (line : Line) : Reader Pattern := do
  require (line.words.length == g.size) line s!"a board must have {g.size} words"
  let last := (line.words.zipIdx.filter (·.1 == "x")).map (·.2)
  require (last.length ∈ [0, 2]) line "a board must have two x or none"
  let shown ← (line.words.zipIdx.filter (·.1 ∉ ["x", "."])).mapM fun (word, cell) => do
    return Move.mk cell (← lookUp line "piece" (pieceNames g ignored) word)
  return { shown, last }

def readCase (grid : Grid) (ignored : List Nat) (isWhole : Bool) (earlier : List Case) (place : Line) :
    Reader Case := do
  let (name, g) := (place.rest, grid.game)
  let text := (place :: (← peekUntil ["step", "verdict", "end"])).map (·.text)
  require (earlier.all (·.name != name)) place s!"{name} is stated twice"
  let (parent, board) ← if earlier.isEmpty && (isWhole || name == "cover") then do
      require (name == "cover") place "the cover is missing"
      pure (none, Pattern.blank)
    else do
      require (name.startsWith "case-" && !name.contains '/') place "a case must be called case-NAME, without a slash"
      let within ← take "within"
      require (if earlier.isEmpty then within.rest != name else earlier.any (·.name == within.rest)) within
        "this step is not within an earlier one"
      pure (some within.rest, ← readPattern g ignored (← take "board"))
  let impossible := (← next).keyword == "impossible"
  let reason ← take (if impossible then "impossible" else "by")
  require (!impossible || reason.words.isEmpty) reason "an impossible step cites no line"
  let lines ← reason.words.mapM fun word => do return g.lines[← lookUp reason "line" grid.lineNames word]!
  let all := ["board", "flips", "renamings"]
  let kinds ← match ← take? "up-to" with
    | some line => requireOptions line line.words all *> pure line.words
    | none => pure (if parent.isNone then all else [])
  return { place, name, parent, board, impossible, lines, text,
           upTo := ⟨"board" ∈ kinds, "flips" ∈ kinds, "renamings" ∈ kinds⟩ }

/-- The ignored traits and the steps. -/
def readAnalysis (grid : Grid) (isWhole : Bool) : Reader (List Nat × List Case) := do
  let some head ← take? "analysis" | return ([], [])
  require (head.words == ["never-draws"]) head "only never-draws has a case analysis"
  require (grid.size ≤ smallBoard) head s!"a case analysis has a limit of {smallBoard} cells" .beyond
  let ignore ← take "ignore"
  let traits := grid.game.traits
  let ignored ← ignore.words.mapM (lookUp ignore "trait" ((List.range traits).map (traitName traits)))
  let mut cases := [← readCase grid ignored isWhole [] (← take "step")]
  while true do
    let some place ← take? "step" | break
    require (cases.length < 10000) place "more than the limit of 10000 steps" .beyond
    cases := cases ++ [← readCase grid ignored isWhole cases place]
  return (ignored, cases)

/-- A tree and a formula are each a whole proof of it. -/
def Statement.hasTwoProofs (statement : Statement) (name : String) : Bool :=
  statement.grid.size ≤ smallBoard && (statement.cases.any (fun case => case.name == name && !case.impossible) ||
    name ∈ ["never-loses", "never-draws"] && statement.claims.any (·.name == name))

def requireEngines (lines : List Line) (hasTwoProofs : String → Bool) : Reader Unit := do
  for line in lines do
    require (line.words.head? ∈ [some "tree", some "sat"]) line "expected 'tree' or 'sat'"
    require (hasTwoProofs (line.rest 1)) line s!"no claim or step called {line.rest 1} has a choice of two proofs"
    require (lines.countP (·.rest 1 == line.rest 1) == 1) line s!"{line.rest 1} has two engine lines"

/-- The statement after its `game` line. None if it has no mirror strategy. -/
def readStatement (engines : List Line) (isWhole : Bool) (game : Line) : Reader (Option Statement) := do
  if (← next).keyword ∈ ["census", "claim", "end"] then return none
  let grid ← readGrid game
  let (cells, pieces) := (← take "cells", ← take "pieces")
  let f ← readPartners cells "cell" grid.cellNames
  let θ ← readPartners pieces "piece" (pieceNames grid.game)
  let claims ← readEachClaim readClaim
  let analysisHead := (← peekUntil ["step", "verdict", "end"]).map (·.text)
  let (ignored, cases) ← readAnalysis grid isWhole
  let statement : Statement := {
    grid, claims, cases, analysisHead, isWhole, preamble := [game, cells, pieces].map (·.text)
    setup := { game := grid.game, mirror := ⟨(f.getD · 0), (θ.getD · 0)⟩, ignored }
    engines := engines.map fun line => (line.rest 1, line.words.headD "") }
  requireEngines engines statement.hasTwoProofs
  return statement

/-- The children of an impossible step play no part. -/
def Statement.stepOf (statement : Statement) (case : Case) : Step :=
  let children := statement.cases.filter fun other => other.parent == some case.name && !case.impossible
  { case with children := children.map (·.board) }

def Statement.analysis (statement : Statement) : List (String × Step) :=
  if statement.isWhole then statement.cases.map fun case => (case.name, statement.stepOf case) else []

end Quarto.Program
