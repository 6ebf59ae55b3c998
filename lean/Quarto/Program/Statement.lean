import Quarto.Acceptance
import Quarto.Grid
import Reading

/-! Reads `statement.txt`. The reading is not verified, so `Words.lean` prints what has been read. -/
open Program
namespace Quarto.Program

structure Claim where
  name : String
  value : String

/-- A step as it is written. -/
structure Case where
  place : Line
  name : String
  parent : Option String
  board : Pattern
  impossible : Bool
  lines : List (List Nat)
  upTo : UpTo

structure Statement where
  grid : Grid
  /-- With the traits that the case analysis ignores. -/
  setup : Setup
  claims : List Claim
  cases : List Case
  /-- The names for which only a tree was asked. -/
  treeOnly : List String

def traitName (traits trait : Nat) : String := toString (Char.ofNat ('a'.toNat + (traits - 1 - trait)))

def pieceName (traits : Nat) (ignored : List Nat) (piece : Nat) : String :=
  String.join <| ((List.range traits).reverse.filter (· ∉ ignored)).map fun trait =>
    traitName traits trait ++ if piece.testBit trait then "'" else ""

def pieceNames (g : Game) (ignored : List Nat := []) : List String :=
  (List.range g.size).map (pieceName g.traits ignored)

def readGrid (line : Line) : Reader Grid := do
  let sizes := [("2x2", 2, 2), ("4x4", 4, 2), ("8x8", 8, 2), ("4x4x4", 4, 3)]
  let some (side, axes) := line.words[1]?.bind (List.lookup · sizes)
    | fail line "Quarto is played on 2x2, 4x4, 8x8 or 4x4x4"
  let options := line.words.drop 2
  requireOptions line options ["squares", "torus", "no-diagonals"]
  return { side, axes, squares := "squares" ∈ options, torus := "torus" ∈ options,
           diagonals := "no-diagonals" ∉ options }

/-- The partner of each name. -/
def readPartners (line : Line) (noun : String) (names : List String) : Reader (Array Nat) := do
  let pairs ← readPairs line (lookUp line noun names)
  let arrows := pairs ++ pairs.map Prod.swap
  (Array.range names.length).mapM fun x => do
    let [(_, partner)] := arrows.filter (·.1 == x) | fail line s!"the {noun} {names[x]!} must have exactly one partner"
    return partner

def readClaims : Reader (List Claim) := do
  (← takeAll "claim").foldlM (init := []) fun claims line => do
    let [name, value] := line.words | fail line "a claim must have a name and a value"
    require (claims.all (·.name != name)) line s!"{name} is stated twice"
    if name ∈ ["never-loses", "never-draws", "safe-by-induction", "first-player-wins", "second-player-wins", "drawn"]
    then
      require (value ∈ ["true", "false"]) line "expected 'true' or 'false'"
    else require (name ∈ ["wins-by-move", "win-rate-at-least"]) line s!"Quarto has no claim {name}"
    return claims ++ [⟨name, value⟩]

def readPattern (g : Game) (ignored : List Nat) (line : Line) : Reader Pattern := do
  require (line.words.length == g.size) line s!"a board must have {g.size} words"
  let last := (line.words.zipIdx.filter (·.1 == "x")).map (·.2)
  require (last.length ∈ [0, 2]) line "a board must have two x or none"
  let shown ← (line.words.zipIdx.filter (·.1 ∉ ["x", "."])).mapM fun (word, cell) => do
    return Move.mk cell (← lookUp line "piece" (pieceNames g ignored) word)
  return { shown, last }

def readCase (grid : Grid) (ignored : List Nat) (earlier : List Case) (place : Line) : Reader Case := do
  let (name, g) := (place.rest, grid.game)
  require (earlier.all (·.name != name)) place s!"{name} is stated twice"
  let (parent, board) ← if earlier.isEmpty then do
      require (name == "cover") place "the cover is missing"
      pure (none, Pattern.blank)
    else do
      require (name.startsWith "case-" && !name.contains '/') place "a case must be called case-NAME, without a slash"
      let within ← take "within"
      require (earlier.any (·.name == within.rest)) within "this step is not within an earlier one"
      pure (some within.rest, ← readPattern g ignored (← take "board"))
  let impossible := (← next).keyword == "impossible"
  let reason ← take (if impossible then "impossible" else "by")
  require (!impossible || reason.words.isEmpty) reason "an impossible step cites no line"
  let lines ← reason.words.mapM fun word => do return g.lines[← lookUp reason "line" grid.lineNames word]!
  let all := ["board", "flips", "renamings"]
  let kinds ← match ← take? "up-to" with
    | some line => requireOptions line line.words all *> pure line.words
    | none => pure (if earlier.isEmpty then all else [])
  return { place, name, parent, board, impossible, lines,
           upTo := ⟨"board" ∈ kinds, "flips" ∈ kinds, "renamings" ∈ kinds⟩ }

/-- The ignored traits and the steps. -/
def readAnalysis (grid : Grid) : Reader (List Nat × List Case) := do
  let some head ← take? "analysis" | return ([], [])
  require (head.words == ["never-draws"]) head "only never-draws has a case analysis"
  let ignore ← take "ignore"
  let traits := grid.game.traits
  let ignored ← ignore.words.mapM (lookUp ignore "trait" ((List.range traits).map (traitName traits)))
  let mut cases := [← readCase grid ignored [] (← take "step")]
  while true do
    let some place ← take? "step" | break
    cases := cases ++ [← readCase grid ignored cases place]
  return (ignored, cases)

/-- The names whose evidence is a tree alone. Only those in `choosable` have a choice of two proofs. -/
def readEngines (lines : List Line) (choosable : List String) : Reader (List String) := do
  for line in lines do
    require (line.words.head? ∈ [some "tree", some "sat"]) line "expected 'tree' or 'sat'"
    require (line.rest 1 ∈ choosable) line s!"no claim or step called {line.rest 1} has a choice of two proofs"
    require (lines.countP (·.rest 1 == line.rest 1) == 1) line s!"{line.rest 1} has two engine lines"
  return (lines.filter (·.words.head? == some "tree")).map (·.rest 1)

/-- The statement after its `game` line. None if it has no mirror strategy, or a case analysis on a large board. -/
def readStatement (engines : List Line) (game : Line) : Reader (Option Statement) := do
  if "twist" ∈ game.words || (← next).keyword ∈ ["census", "claim", "end"] then return none
  let grid ← readGrid game
  if smallBoard < grid.size && (← peekUntil ["end"]).any (·.keyword == "analysis") then return none
  let f ← readPartners (← take "cells") "cell" ((List.range grid.size).map grid.cellName)
  let θ ← readPartners (← take "pieces") "piece" (pieceNames grid.game)
  let claims ← readClaims
  let (ignored, cases) ← readAnalysis grid
  let onPlays := (claims.map (·.name)).filter (· ∈ ["never-loses", "never-draws"])
  let treeOnly ← readEngines engines <|
    if grid.size ≤ smallBoard then onPlays ++ (cases.filter (!·.impossible)).map (·.name) else []
  let setup : Setup := { game := grid.game, mirror := ⟨(f.getD · 0), (θ.getD · 0)⟩, ignored }
  return some { grid, setup, claims, cases, treeOnly }

/-- The children of an impossible step play no part. -/
def Statement.stepOf (statement : Statement) (case : Case) : Step :=
  let children := statement.cases.filter fun other => other.parent == some case.name && !case.impossible
  { case with children := children.map (·.board) }

def Statement.analysis (statement : Statement) : List (String × Step) :=
  statement.cases.map fun case => (case.name, statement.stepOf case)

end Quarto.Program
