import Quarto.Grid
import Quarto.Mirror
import Reading

/-! The names of Quarto's boards, cells and pieces. -/
open Program
namespace Quarto

def Grid.cellNames (grid : Grid) : List String := (List.range grid.size).map grid.cellName

namespace Program

def traitName (traits trait : Nat) : String := toString (Char.ofNat ('a'.toNat + (traits - 1 - trait)))

def pieceName (traits : Nat) (ignored : List Nat) (piece : Nat) : String :=
  String.join <| ((List.range traits).reverse.filter (· ∉ ignored)).map fun trait =>
    traitName traits trait ++ if piece.testBit trait then "'" else ""

def pieceNames (g : Game) (ignored : List Nat := []) : List String :=
  (List.range g.size).map (pieceName g.traits ignored)

/-- A piece in a tree or a book. -/
def readDigit (line : Line) (digit : Char) : Reader Nat := do
  let some piece := "0123456789abcdef".toList.idxOf? digit | fail line s!"there is no piece {digit}"
  return piece

def readGrid (line : Line) : Reader Grid := do
  let sizes := [("2x2", 2, 2), ("4x4", 4, 2), ("8x8", 8, 2), ("4x4x4", 4, 3)]
  let some (side, axes) := line.words[1]?.bind (List.lookup · sizes)
    | fail line "Quarto is played on 2x2, 4x4, 8x8 or 4x4x4"
  let options := line.words.drop 2
  requireOptions line options ["twist", "squares", "torus", "no-diagonals"]
  return { side, axes, squares := "squares" ∈ options, torus := "torus" ∈ options,
           diagonals := "no-diagonals" ∉ options }

/-- The image of each cell. -/
def readCellMap (grid : Grid) (line : Line) (words : List String) : Reader (Array Nat) := do
  let images ← words.mapM (lookUp line "cell" grid.cellNames)
  require (images.isPerm (.range grid.size)) line "a symmetry must name each cell once"
  return images.toArray

/-- `g` is the game that the theorems are given, and `grid` has its names. -/
def gameInWords (grid : Grid) (g : Game) (moves : String) : List String :=
  s!"Game: Quarto with {g.size} cells and pieces, and {counted g.lines.length "winning line"}:" ::
    (grid.lineNames.zip g.lines).map (fun (name, line) => s!"  {name}: {" ".intercalate (line.map grid.cellName)}") ++
    [s!"  {moves} Whoever completes a line whose pieces share a trait wins."]

end Program
end Quarto
