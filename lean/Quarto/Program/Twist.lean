import Program.Report
import Quarto.Program.Books

/-! Checks who wins Quarto with the twist. A verdict is reported only where `Books.check` gives its proof. -/
open Program
namespace Quarto.Program

structure Twist where
  line : Line
  grid : Grid
  /-- Each with its line, and the verdict that proves it. -/
  claims : List (TwistClaim × Line × Bool)

def twistName : TwistClaim → String
  | .firstPlayerWins => "first-player-wins"
  | .secondPlayerWins => "second-player-wins"
  | .drawn => "drawn"

/-- `TwistClaim.Holds` in words, or its negation. -/
def twistMeaning (holds : Bool) : TwistClaim → String
  | .firstPlayerWins => s!"the first player {if holds then "can" else "cannot"} force a win"
  | .secondPlayerWins => s!"the second player {if holds then "can" else "cannot"} force a win"
  | .drawn => s!"{if holds then "neither player" else "one of the players"} can force a win"

def readTwist (game : Line) : Reader Twist := do
  let grid ← readGrid game
  let claims ← readAll "claim" fun (earlier : Array (TwistClaim × _)) line => do
    let name := line.words.headD ""
    let some claim := [.firstPlayerWins, .secondPlayerWins, .drawn].find? (twistName · == name)
      | fail line s!"without a strategy there is no claim {name}"
    require (earlier.all (·.1 != claim)) line s!"{name} is stated twice"
    require (grid.size ≤ 16) line "there are no books above 16 cells" .beyond
    return (claim, line, ← readTruth line)
  return ⟨game, grid, claims⟩

def Twist.inWords (twist : Twist) : List String :=
  gameInWords twist.grid twist.grid.game "The first player hands over a piece. From then on a move puts the piece in \
    hand on any empty cell, and then hands over any unused piece." ++
    twist.claims.map fun (claim, _, expected) => s!"Claim {twistName claim} = {expected}."

def Twist.check (twist : Twist) (name : String) (path : System.FilePath) : Run Unit := do
  let some (claim, line, expected) := twist.claims.find? (twistName ·.1 == name) | fail path s!"there is no claim {name}"
  let (holds, evidence, heads) ← Reader.onFile (file := path) do
    return (← takeHead [twist.line.text, line.text], ← readBooks twist.grid)
  match evidence.check twist.grid.game claim holds with
  | .error (book, flaw) =>
    let place := (if book == 0 then none else heads[book - 1]?).elim path.toString fun head =>
      toString { head with number := head.number + flaw.line }
    fail place flaw.cause (if flaw.isLimit then .beyond else .rejected)
  | .ok _right =>
    sayVerdict (path.withExtension "").toString s!"{twistName claim} = {expected}" (holds == expected)
      (twistMeaning holds claim) <| "; ".intercalate <| evidence.books.map fun book =>
        s!"a book by which the {if book.second then "second" else "first"} player \
          {if book.wins then "wins" else "never loses"}, with {counted book.lines.length "line"}"

end Quarto.Program
