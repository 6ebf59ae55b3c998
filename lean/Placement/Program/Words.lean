import Placement.Program.Statement

/-! A statement in words. They are made from the values that the proofs speak of, and not from the file. -/
open Program
namespace Placement.Program

private def playerInWords : Player → String
  | .first => "the first player"
  | .second => "the second player"

private def outcomeInWords : Outcome → String
  | .wins player => s!"{playerInWords player} wins"
  | .draw => "the game is drawn"

private def endsInWords : Ends → Option String
  | .never => none
  | .full => "A full line ends the game"
  | .oneOwner => "A full line ends the game if its pieces have one owner"
  | .firstOwns => "A full line ends the game if all its pieces are the first player's"
  | .oneKind => "A full line ends the game if its pieces are of one kind, whoever owns them"
  | .allKindsDiffer => "A full line ends the game if no two of its pieces are of one kind, whoever owns them"

private def Named.pieceInWords (named : Named) (x : Piece) : String :=
  " ".intercalate ((if named.kinds == [""] then [] else [named.kinds[x.kind]!, "on"]) ++ named.namesIn x.cells)

private def Named.inWords (named : Named) : List String :=
  let g := named.game
  let spaced := " ".intercalate
  let forEach (sentence : Player → String) := [sentence .first, sentence .second]
  let linesCount := g.ends != .never || g.forbidsOwn || g.forbidsOpposing
  let piecesOf (player : Player) := (g.pieces.filter (·.owner = player)).map fun x =>
    named.pieceInWords x ++ if x.support = 0 then "" else s!" (once {spaced (named.namesIn x.support)} is filled)"
  let forbids (whose : String) := s!"A piece may not touch a line that holds {whose} player's piece of its kind."
  "Game: two players take turns to put a piece of their own on empty cells." :: List.map ("  " ++ ·) (
    s!"cells: {spaced named.cells.all.toList}" ::
      (if named.kinds == [""] then "All pieces are of one kind." else s!"kinds: {spaced named.kinds}") ::
      (if linesCount then g.lines.map fun line => s!"line: {spaced (named.namesIn line)}" else []) ++
      forEach (fun player => s!"The moves of {playerInWords player}: {" / ".intercalate (piecesOf player)}") ++
      g.copies.toList.map (s!"Each player has {counted · "piece"} of each kind.") ++
      (if g.turns = (1, 1) then []
        else [s!"A turn of the first player is {counted g.turns.1 "move"}, and one of the second {g.turns.2}. \
          The game may end within a turn."]) ++
      (if g.forbidsOwn then [forbids "the same"] else []) ++
      (if g.forbidsOpposing then [forbids "the other"] else []) ++
      (endsInWords g.ends).elim [] (fun words => s!"{words}." :: forEach fun player =>
        s!"If {playerInWords player} fills such a line, {outcomeInWords (g.completing player)}.") ++
      forEach fun player => s!"If {playerInWords player} has no legal move, {outcomeInWords (g.stuck player)}.")

private def strategyInWords (s : Mirror) (named : Named) : List String :=
  let pairs (map : Array Nat) (names : List String) := " / ".intercalate <|
    (map.toList.zipIdx.filter fun (partner, i) => i < partner).map fun (partner, i) => s!"{names[i]!} {names[partner]!}"
  [s!"Strategy: the mirror player moves {s.opening.elim "second" (s!"first, and opens with {named.pieceInWords ·}")}. \
    That player completes a line if that is legal and wins, and otherwise answers kind x on cells y with theta(x) on \
    f(y). If that is no legal move, the strategy has broken down, and has lost.",
    s!"  f swaps these cells, and keeps any other: {pairs s.f named.cells.all.toList}",
    s!"  theta swaps these kinds, and keeps any other: {pairs s.θ named.kinds}"]

def Statement.inWords (statement : Statement) : List String :=
  statement.toNamed.inWords ++ statement.strategy.elim [] (strategyInWords · statement.toNamed) ++
    statement.claims.map (s!"Claim {·.2.1.label}.")

/-- `Mirror.Has` in words, or its negation. -/
def meaningOf (holds : Bool) : PlayClaim → String
  | .neverLoses => if holds then "the mirror player loses no play, and the strategy never breaks down"
    else "the opponent can beat the strategy, or make it break down"
  | .neverDraws => s!"{if holds then "no" else "some"} play against the strategy ends in a draw"
  | .winsByMove move =>
    (if holds then "the mirror player wins every play" else "some play is not won by the mirror player") ++
    s!" on or before move {move}, counting the moves of both players"

end Placement.Program
