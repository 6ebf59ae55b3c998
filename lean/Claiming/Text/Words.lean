import Claiming.Certificate
import Claiming.Text.Statement

/-! A statement and a verdict in words. They are made from the values that `Certificate.sound` speaks of, and not from
the file. Only the names of cells are taken from there, and no two cells have one name. -/
open Program
namespace Claiming.Text

private def spaced (words : List String) : String := " ".intercalate words

private def slashed (sets : List (List String)) : String := " / ".intercalate (sets.map spaced)

/-- Such as XXX/.X., with the top row first. -/
private def picture (shape : List Point) : String :=
  let span (axis : Nat) : List Int :=
    let values := shape.map (·.getD axis 0)
    let least := values.min?.getD 0
    (List.range (values.max?.getD 0 - least + 1).toNat).map fun (offset : Nat) => least + offset
  "/".intercalate <| (span 0).map fun row =>
    .ofList <| (span 1).map fun column => if [row, column] ∈ shape then 'X' else '.'

private def patternInWords : Pattern → String
  | .row k => s!"A line is {counted k "cell"} in a row, along an axis or any diagonal."
  | .shapes all => s!"A line is a shifted copy of one of these shapes: {spaced (all.map picture)}"

namespace Statement
variable (statement : Statement)

private def nameOf (cell : Nat) : String := statement.names.all[cell]!

private def namesOf (cells : List Point) : List String :=
  cells.map (statement.nameOf <| numberIn statement.rules.sides ·)

private def gameInWords : List String :=
  match statement.rules with
  | .box sides pattern =>
    [s!"Game: the board {"x".intercalate (sides.map toString)}, with {counted (sizeOfBox sides) "cell"}. \
      {patternInWords pattern}"]
  | .plane pattern => [s!"Game: the cells are those of an infinite grid. {patternInWords pattern}"]
  | .listed size lines =>
    s!"Game: {counted size "cell"} and {counted lines.length "winning line"}." ::
      s!"  cells: {spaced ((List.range size).map statement.nameOf)}" ::
      lines.map fun line => s!"  line: {spaced (statement.namesOf line)}"

private def strategyInWords : Claim → List String
  | .sets all => [s!"Strategy: O promises a stone in each of these sets: {slashed (all.map statement.namesOf)}"]
  | .tiling t =>
    [s!"Strategy: O promises a stone in each of these sets, and in all their repetitions by {t.first.1} down and \
      {t.first.2} right, and by {t.second.1} down and {t.second.2} right: {slashed (t.sets.map (·.map nameOnPlane))}"]
  | .diagrams all => (all.zipIdx 1).map fun (diagram, number) =>
    s!"Diagram {number}: the moves, with X first, are [{spaced (diagram.stones.map statement.nameOf)}], and the \
      pairs are [{slashed (diagram.pairs.map fun (a, b) => [a, b].map statement.nameOf)}]"
  | _ => []

private def startInWords (start : Start) : String :=
  s!"X starts with stones on [{spaced (statement.namesOf start.x)}], O on [{spaced (statement.namesOf start.o)}], and \
    {if start.xFirst then "X" else "O"} moves first"

def inWords (claims : List Claim) : List String :=
  statement.gameInWords ++
    [s!"  X and O take turns to put a stone on a free cell. \
        {statement.start.elim "The board starts empty, and X moves first" statement.startInWords}.",
      "  In the Maker-Breaker game X wins by owning a whole line, and O by preventing that.",
      "  In the ordinary game the first to own a whole line wins."] ++
    claims.flatMap statement.strategyInWords

/-- A verdict about any other start than the empty board repeats it. -/
def startOf : Claim → String
  | .breakerWinsFrom start | .firstPlayerWinsFrom start | .drawnFrom start => s!", where {statement.startInWords start}"
  | _ => ""

end Statement

/-- `Claim.Holds`, or its negation. -/
def meaningOf : Verdict → String
  | ⟨.breakerWins, true⟩ | ⟨.breakerWinsFrom _, true⟩ => "Maker (X) cannot force a line in the Maker-Breaker game"
  | ⟨.breakerWins, false⟩ | ⟨.breakerWinsFrom _, false⟩ => "Maker (X) can force a line in the Maker-Breaker game"
  | ⟨.firstPlayerWins, true⟩ | ⟨.firstPlayerWinsFrom _, true⟩ => "X can force a win in the ordinary game"
  | ⟨.firstPlayerWins, false⟩ | ⟨.firstPlayerWinsFrom _, false⟩ => "X cannot force a win in the ordinary game"
  | ⟨.drawn, true⟩ | ⟨.drawnFrom _, true⟩ => "neither player can force a win in the ordinary game"
  | ⟨.drawn, false⟩ | ⟨.drawnFrom _, false⟩ => "one player can force a win in the ordinary game"
  | ⟨.hasPairing, true⟩ => "some disjoint pairs put a pair inside every line"
  | ⟨.hasPairing, false⟩ => "no disjoint pairs put a pair inside every line, which says nothing about who wins"
  | ⟨.erdosSelfridge, true⟩ =>
    "the lines, each weighing 2^-(its cells), and those through any one cell counted twice, weigh less than 1, so by \
      Erdős and Selfridge O can block every line"
  | ⟨.erdosSelfridge, false⟩ => "the lines do not meet the criterion of Erdős and Selfridge"
  | ⟨.diagrams _, true⟩ => "the diagrams answer every way in which X can play, so O can block every line"
  | ⟨.sets _, true⟩ | ⟨.tiling _, true⟩ =>
    "every line contains a set, and O, moving second, can put a stone in every set, so O can block every line"
  | ⟨.diagrams _, false⟩ | ⟨.sets _, false⟩ | ⟨.tiling _, false⟩ => "the strategy does not block every line"

def evidenceInWords (evidence : Evidence) : String :=
  let sized (strategy : Strategy) := s!"a strategy of {counted strategy.plan.size "node"}"
  match evidence with
  | .strategyFrom _ _ _ strategy => sized strategy
  | .stops _ ofO ofX => s!"{sized ofO} by which O stops X, and {sized ofX} by which X stops O"
  | .strategy ordinary winner strategy =>
    s!"{sized strategy} for {if winner == .x then "X" else "O"}, in the \
      {if ordinary then "ordinary" else "Maker-Breaker"} game"
  | .weights => "the weights of the lines"
  | .pairs all => counted all.length "pair"
  | .count count => s!"a count: the lines demand {total count.demand}, but the cells supply only {total count.supply}"
  | .diagrams all _ => counted all.length "diagram"
  | .sets all strategy => s!"{sized strategy} in the game of {counted all.length "set"}"
  | .tiling t _ strategy => s!"{sized strategy} in the game of {counted t.sets.length "set"}, which tile the plane"
  | .window rows columns strategy => s!"{sized strategy} for X, in a window of {rows} by {columns} cells"

def failureOf (place : String) : Flaw → Failure
  | .symmetry number => ⟨.rejected, s!"{place}: symmetry {number} is false: it maps a line to no line"⟩
  | .node number => ⟨.rejected, s!"{place}: node {number} is not won by its rule"⟩
  | .start => ⟨.rejected, s!"{place}: the start is not won by its rule"⟩
  | .inBlock number flaw => failureOf s!"{place}, block {number}" flaw
  | .unreadable message retired => ⟨if retired then .badInput else .rejected, message⟩
  | .other cause => ⟨.rejected, s!"{place}: {cause}"⟩

end Claiming.Text
