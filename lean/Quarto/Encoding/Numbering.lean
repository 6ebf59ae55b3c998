import Quarto.Encoding.Board

/-! pairproof's numbering: variable `i` of a `.cnf` file is the `i`-th of these lists. Nothing need be proved of them.
A model by names gives a model by numbers under any list, so a wrong one can only make a check fail. -/
namespace Quarto.Setup
variable (k : Setup)

def boardVariables : List Var :=
  k.pairs.flatMap (fun p => k.traits.map (.primed p)) ++
    (k.traits.filter fun t => (k.source t).isNone).flatMap (fun t => k.pairs.map fun p => .primed (k.f p) t) ++
    k.lesserPieces.flatMap fun x => k.pairs.map (.place x)

def orderVariables : List Var :=
  k.pairs.map .opens ++ k.pairs.flatMap fun p => (k.pairs.filter (p < ·)).map (.before p)

def missedWinVariables : List Var :=
  k.pairs.flatMap (fun p => k.values.map (.inHand p)) ++
    k.game.lines.flatMap fun line => line.flatMap fun gap =>
      k.values.map (.shared line gap) ++ k.pairs.map (.oneShort line gap)

def lossVariables : List Var :=
  k.boardVariables ++ k.orderVariables ++ k.pairs.map .answered ++ k.cells.map .placed ++
    k.game.lines.flatMap (fun line => k.values.map (.win line)) ++ k.missedWinVariables

/-- Also those of a step. -/
def drawVariables : List Var := k.boardVariables ++ k.orderVariables ++ k.missedWinVariables ++ k.pairs.map .last

/-- `answered` stands for `filled`. -/
def inductionVariables : List Var :=
  k.boardVariables ++ k.pairs.map .answered ++ k.game.lines.map .inLine ++ k.values.map .byValue ++ k.cells.map .gap ++
    k.cells.map .takenBack ++ k.cells.map .stays ++ k.values.map .spare

end Quarto.Setup
