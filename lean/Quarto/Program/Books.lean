import Quarto.Books.Verdicts
import Quarto.Program.Names
import Walks.Text

/-! Reads the books of the twist. A fault here can do no harm, since whatever is read is tested. -/
open Program Walks
namespace Quarto.Program

/-- The body of a certificate, with the line at which each book starts. -/
def readTwistEvidence (grid : Grid) : Reader (TwistEvidence × List Line) := do
  let symmetries ← readAll "symmetry" fun earlier line => do
    require (earlier.size < 2047) line "more than the limit of 2048 symmetries" .beyond
    readCellMap grid line line.words
  let cells := grid.cellNames
  let (books, heads) ← readBooks fun line word => do
    let [cell, digit] := word.splitOn "," | fail line s!"there is no move {word}"
    let [digit] := digit.toList | fail line s!"there is no move {word}"
    return Move.mk (← lookUp line "cell" cells cell) (← readDigit line digit)
  return (⟨symmetries, books⟩, heads)

/-- A text that cannot be read gives no books, which prove nothing. -/
def booksIn (text : String) : TwistEvidence :=
  let read : Reader TwistEvidence := do
    takeHeader "certificate"
    let grid ← readGrid (← take "game")
    discard (take "claim" *> takeVerdict)
    return (← readTwistEvidence grid).1
  (read.onBytes "" text.toUTF8).toOption.getD ⟨[], []⟩

end Quarto.Program
