import Quarto.Encoding.Board
import Quarto.Program.Statement

/-! A statement in words. They are made from the values that the theorems speak of, and not from the file. -/
open Program
namespace Quarto.Program

/-- `Goal.Holds` in words, or its negation. -/
def meaningOf (goal : Goal) (holds : Bool) : String :=
  let either (if_holds if_fails : String) := if holds then if_holds else if_fails
  match goal with
  | .neverLoses => either "the first player wins no play against the strategy" "the first player can beat the strategy"
  | .neverDraws => either "no" "some" ++ " play against the strategy ends in a draw"
  | .winsByMove move => either "the second player wins every play" "some play is not won by the second player" ++
    s!" on or before move {move}, counting the moves of both players"
  | .winRateAtLeast numerator denominator => s!"against an opponent who moves uniformly at random, the second player \
    wins with probability {either "at least" "below"} {numerator}/{denominator}"
  | .safeByInduction => either
    "every mirrored position that is not won and has a winning move still has one when any one piece is taken back"
    "some mirrored position that is not won has a winning move, but none once a certain piece is taken back"
  | .step _ step =>
    match step.lines, step.children with
    | [], [] => s!"mirrored moves {either "cannot" "can"} fill its board"
    | _, [] => either "no" "some" ++ " drawn play of its weakened game ends on its board"
    | _, _ => either "each drawn play of its weakened game that ends on its board ends on the image of a child's board"
      "some drawn play of its weakened game ends on its board, and on no image of a child's board"

def draw (grid : Grid) (label : Nat → String) : List String :=
  let width := ((List.range grid.size).map (label · |>.length)).foldl max 0
  (List.range (grid.size / grid.side)).flatMap fun row =>
    let cells := (List.range grid.side).map fun column =>
      let text := label (row * grid.side + column)
      "".pushn ' ' (width - text.length) ++ text
    (if row != 0 && row % grid.side == 0 then [""] else []) ++ ["    " ++ " ".intercalate cells]

namespace Statement
variable (statement : Statement)

def lineName (line : List Nat) : String := statement.grid.lineNames[statement.setup.game.lines.idxOf line]!

def strategyInWords : List String :=
  let k := statement.setup
  let name := pieceName k.game.traits []
  "Strategy: the second player makes a winning move if there is one, and otherwise answers piece x on cell y with \
    theta(x) on f(y)." :: "  f swaps the two cells that have the same number:" ::
    draw statement.grid (fun c => toString (k.pairs.idxOf (k.pairOf c) + 1)) ++
    ["  theta swaps the two pieces of each pair: " ++
      " / ".intercalate (k.lesserPieces.map fun x => s!"{name x} {name (k.θ x)}")]

def caseInWords (case : Case) : List String :=
  let k := statement.setup
  let cited := if case.lines.isEmpty then "no line" else ", ".intercalate (case.lines.map statement.lineName)
  let kinds := [(case.upTo.board, "symmetries of the board"), (case.upTo.flips, "flips of traits"),
    (case.upTo.renamings, "renamings of traits")].filter (·.1) |>.map (·.2)
  let children := if (statement.stepOf case).children.isEmpty then ""
    else if kinds.isEmpty then " Its children count as they stand."
    else s!" Its children count up to {", ".intercalate kinds}."
  let isJudged := statement.isWhole || (statement.cases.take 1).any (·.name == case.name)
  let reason := if !isJudged then "is not checked by this certificate."
    else if case.impossible then "claims that mirrored moves cannot fill its board."
    else s!"cites {cited}.{children}"
  let label (c : Nat) := if c ∈ case.board.last then "x"
    else (case.board.shown.find? (·.cell == c)).elim "." (pieceName k.game.traits k.ignored ·.piece)
  match case.parent with
  | none => [s!"  Step {case.name} {reason} Every play ends on its board."]
  | some parent => s!"  Step {case.name}, a child of {parent}, {reason} Its board:" ::
      draw statement.grid label

def analysisInWords : List String :=
  let k := statement.setup
  let ignoring := if k.ignored.isEmpty then ""
    else ", ignoring " ++ ", ".intercalate (k.ignored.map (traitName k.game.traits))
  if statement.cases.isEmpty then []
  else s!"Case analysis of never-draws: each step has a weakened game, in which only the lines that it cites \
    win{ignoring}. On a board, a dot is any piece, and x marks the two cells that are filled last." ::
    statement.cases.flatMap statement.caseInWords

def inWords : List String :=
  gameInWords statement.grid statement.setup.game "A move puts any unused piece on any empty cell." ++
    statement.strategyInWords ++ statement.claims.map (s!"Claim {·.line.label}.") ++ statement.analysisInWords

end Statement
end Quarto.Program
