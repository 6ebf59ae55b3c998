import Quarto.Books.Verdicts
import Quarto.Program.Names

/-! Reads the books of the twist. A fault here can do no harm, since whatever is read is tested. -/
open Program
namespace Quarto.Program

def readBookLine (cells : List String) (line : Line) : Reader BookLine := do
  let moves ← line.words.tail.mapM fun word => do
    let [cell, digit] := word.splitOn "," | fail line s!"there is no move {word}"
    let [digit] := digit.toList | fail line s!"there is no move {word}"
    return Move.mk (← lookUp line "cell" cells cell) (← readDigit line digit)
  return ⟨← readNatural line (line.words.headD ""), moves⟩

/-- The body of a certificate, with the line at which each book starts. -/
def readBooks (grid : Grid) : Reader (Books × List Line) := do
  let symmetries ← readAll "symmetry" fun earlier line => do
    require (earlier.size < 2047) line "more than the limit of 2048 symmetries" .beyond
    readCellMap grid line line.words
  let cells := grid.cellNames
  let books ← readAll "book" fun _ head => do
    let [player, aim] := head.words | fail head "expected a player and an aim"
    let second := (← lookUp head "player" ["first", "second"] player) == 1
    let wins := (← lookUp head "aim" ["never-loses", "wins"] aim) == 1
    return (Book.mk second wins (← readAll "at" fun _ => readBookLine cells), head)
  takeEnd
  return (⟨symmetries, books.map (·.1)⟩, books.map (·.2))

/-- A text that cannot be read gives no books, which prove nothing. -/
def booksIn (text : String) : Books :=
  let read : Reader Books := do
    takeHeader "certificate"
    let grid ← readGrid (← take "game")
    discard (take "claim" *> takeVerdict)
    return (← readBooks grid).1
  (read.onBytes "" text.toUTF8).toOption.getD ⟨[], []⟩

end Quarto.Program
