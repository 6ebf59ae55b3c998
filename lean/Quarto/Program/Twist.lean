import Program.Report
import Quarto.Program.Books

/-! Checks who wins Quarto with the twist. A verdict is reported only where `Game.checkTwist` gives its proof. -/
open Program Walks
namespace Quarto.Program

structure Twist where
  line : Line
  grid : Grid
  /-- Each with its line, and the verdict that proves it. -/
  claims : List (WinnerClaim × Line × Bool)

def readTwist (game : Line) : Reader Twist := do
  let grid ← readGrid game
  let claims ← readEachClaim fun line => do
    let some claim := WinnerClaim.named line.name | fail line s!"without a strategy there is no claim {line.name}"
    require (grid.size ≤ 16) line "there are no books above 16 cells" .beyond
    return (claim, line, ← readTruth line)
  return ⟨game, grid, claims⟩

def Twist.inWords (twist : Twist) : List String :=
  gameInWords twist.grid twist.grid.game "The first player hands over a piece. From then on a move puts the piece in \
    hand on any empty cell, and then hands over any unused piece." ++
    twist.claims.map fun (_, line, _) => s!"Claim {line.label}."

def Twist.check (twist : Twist) (name : String) (path : System.FilePath) : Run Unit := do
  let some (claim, line, expected) := twist.claims.find? (·.1.name == name) | fail path s!"there is no claim {name}"
  let (holds, evidence, heads) ← Reader.onFile (file := path) do
    return (← takeHead [twist.line.text, line.text], ← readTwistEvidence twist.grid)
  match twist.grid.game.checkTwist claim holds evidence with
  | .error flaw => throw (flaw.failure path heads)
  | .ok _right =>
    sayVerdict (path.withExtension "").toString line.label (holds == expected) (claim.meaning holds)
      (booksInWords evidence.books)

end Quarto.Program
