import Quarto.Program.Statement

/-! Reads trees, plays and positions. A fault here can do no harm, since `accept` tests whatever it is given. -/
open Program
namespace Quarto.Program
variable (statement : Statement)

/-- The images of a, b, ...: `b a' c d` sends a to b, and b to a'. -/
def readRenaming (g : Game) (line : Line) : Reader (Array Nat) := do
  let letters := (List.range g.traits).map (traitName g.traits)
  let images ← line.words.tail.reverse.mapM fun word => do
    return (← lookUp line "trait" letters (word.dropSuffix "'").copy, word.endsWith "'")
  require ((images.map (·.1)).isPerm (.range g.traits)) line "a renaming must name each trait once"
  return (Array.range g.size).map fun x =>
    (images.zipIdx.map fun ((trait, flipped), source) => if x.testBit source != flipped then 2 ^ trait else 0).sum

def readTree : Reader Tree := do
  let k := statement.setup
  let unmoved := Array.range k.size
  let symmetries ← readAll "symmetry" fun _ line => do
    if (← lookUp line "kind of symmetry" ["cells", "traits"] (line.words.headD "")) == 0 then
      return (← readCellMap statement.grid line line.words.tail, unmoved)
    return (unmoved, ← readRenaming k.game line)
  let pairs := k.pairs
  let positions ← readAll "at" fun _ line => do
    let digits := line.rest.toList
    require (digits.length == pairs.length) line "expected one character for each pair"
    (pairs.zip digits).foldlM (init := []) fun p (cell, digit) => do
      if digit == '.' then return p
      let m : Move := ⟨cell, ← readDigit line digit⟩
      require (k.game.Legal p m) line "a piece is unknown, or there twice"
      return k.mirror.reply m :: m :: p
  return ⟨symmetries, positions⟩

def readMoves (line : Line) : Reader (List Move) := do
  (← readPairs line pure).mapM fun (cell, piece) => do
    return ⟨← lookUp line "cell" statement.grid.cellNames cell,
      ← lookUp line "piece" (pieceNames statement.setup.game) piece⟩

def readTakeBack : Reader Evidence := do
  let k := statement.setup
  let line ← take "position"
  let moves ← readMoves statement line
  let rounds := (moves.filter fun m => m.cell < k.f m.cell).flatMap fun m => [k.mirror.reply m, m]
  require (rounds.isPerm moves) line "the position is not mirrored"
  let back ← take "take-back"
  return .takeBack rounds (← lookUp back "cell" statement.grid.cellNames back.rest)

/-- The body of a certificate that is not `vacuous`. -/
def readBody (goal : Goal) (holds : Bool) : Reader Evidence := do
  if goal matches .safeByInduction then
    require (!holds) (← next) "only a formula can show that this claim holds"
    readTakeBack statement
  else if holds || goal matches .winRateAtLeast .. then return .tree (← readTree statement) holds
  else return .play (← readMoves statement (← take "play"))

end Quarto.Program
