import Reading
import Walks.Book

/-! Books, and the claims about who wins, as they are written. -/
open Program
namespace Walks

def WinnerClaim.name : WinnerClaim → String
  | .firstPlayerWins => "first-player-wins"
  | .secondPlayerWins => "second-player-wins"
  | .drawn => "drawn"

def WinnerClaim.named (name : String) : Option WinnerClaim :=
  [firstPlayerWins, secondPlayerWins, drawn].find? (·.name == name)

/-- `WinnerClaim.Says` in words, or its negation. -/
def WinnerClaim.meaning (holds : Bool) : WinnerClaim → String
  | .firstPlayerWins => s!"the first player {if holds then "can" else "cannot"} force a win"
  | .secondPlayerWins => s!"the second player {if holds then "can" else "cannot"} force a win"
  | .drawn => s!"{if holds then "neither player" else "one of the players"} can force a win"

variable {Move : Type}

/-- The rest of a certificate, with the line at which each book starts. -/
def readBooks (readMove : Line → String → Reader Move) : Reader (List (Book Move) × List Line) := do
  let books ← readAll "book" fun _ head => do
    let [player, aim] := head.words | fail head "expected a player and an aim"
    let second := (← lookUp head "player" ["first", "second"] player) == 1
    let wins := (← lookUp head "aim" ["never-loses", "wins"] aim) == 1
    let lines ← readAll "at" fun _ line => do
      return ⟨← readNatural line (line.words.headD ""), ← line.words.tail.mapM (readMove line)⟩
    return (Book.mk second wins lines, head)
  takeEnd
  return books.unzip

def booksInWords (books : List (Book Move)) : String :=
  "; ".intercalate <| books.map fun book => s!"a book by which the {if book.second then "second" else "first"} player \
    {if book.wins then "wins" else "never loses"}, with {counted book.lines.length "line"}"

def BookFlaw.failure (flaw : BookFlaw) (path : System.FilePath) (heads : List Line) : Failure :=
  let place := (if flaw.book == 0 then none else heads[flaw.book - 1]?).elim path.toString fun head =>
    toString { head with number := head.number + flaw.line }
  ⟨if flaw.isLimit then .beyond else .rejected, s!"{place}: {flaw.cause}"⟩

end Walks
