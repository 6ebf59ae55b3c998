import Placement.Books
import Placement.Program.Words
import Placement.Trees
import Program.Report

/-! Checks the claims about a placement game. A verdict is reported only where a check gives its proof. -/
open Program Walks
namespace Placement.Program
variable (statement : Statement)

/-- pairproof-check asks that a symmetry commutes with the maps of the strategy, and not just with its moves. -/
private def readSymmetries (strategy : Option Mirror) : Reader (List { t // statement.game.IsSymmetry t }) := do
  let g := statement.game
  let byTag : Std.HashMap (Nat × Nat × Bool) Piece :=
    .ofList (g.pieces.map fun x => ((x.kind, x.cells, x.owner = .first), x))
  let named := if statement.kinds == [""] then 0 else statement.kinds.length
  readAll "symmetry" fun earlier line => do
    require (earlier.size < 1023) line "more than the limit of 1024 symmetries" .beyond
    let kinds ← if named == 0 then pure [0] else (line.words.take named).mapM (lookUp line "kind" statement.kinds)
    let r : Renaming := ⟨(← statement.cells.cells line (line.words.drop named)).toArray, kinds.toArray⟩
    require (r.cells.size == statement.cells.size) line "a symmetry must name each cell once"
    let commute (a b : Array Nat) := a.map (b[·]!) == b.map (a[·]!)
    require (strategy.all fun s => commute s.f r.cells && commute s.θ r.kinds) line
      "false symmetry: it does not commute with the strategy"
    let images := g.pieces.toArray.map fun x =>
      byTag.getD (r.kinds[x.kind]!, imageOf r.cells x.cells, x.owner = .first) x
    let some t := g.testSymmetry r images
      | fail line "false symmetry: it does not keep the lines, the pieces and gravity"
    return t

/-- The words for the evidence, if it shows the verdict. -/
private def readAndCheck (path : System.FilePath) (holds : Bool) : Claim → Reader String
  | .winner claim => do
    let symmetries ← readSymmetries statement none
    let (books, heads) ← readBooks statement.moveReader.read
    match statement.game.checkWinner claim holds symmetries books with
    | .ok _right => return booksInWords books
    | .error flaw => throw (flaw.failure path heads)
  | .plays s claim => do
    let moves := statement.moveReader
    unless holds do
      let line ← take "play" <* takeEnd
      match s.checkPlay statement.game claim (← line.words.mapM (moves.read line)) with
      | .ok _right => return s!"a play of {counted line.words.length "move"}"
      | .error cause => fail line cause
    let symmetries ← readSymmetries statement s
    let first ← next
    let lines ← readAll "at" fun _ line => do
      let [parent, move] := line.words | fail line "expected a position and a move"
      return (← readNatural line parent, ← moves.read line move)
    takeEnd
    match s.checkTree statement.game claim symmetries lines with
    | .ok _right => return s!"a tree of {counted (lines.length + 1) "position"}"
    | .error (number, cause, move) =>
      fail { first with number := first.number + number - 1 } (cause ++ move.elim "" (" " ++ statement.nameOf ·))

def Statement.check (name : String) (path : System.FilePath) : Run Unit := do
  let some (claim, line, expected) := statement.claims.find? (·.2.1.name == name)
    | fail path s!"there is no claim {name}"
  let (holds, evidence) ← Reader.onFile (file := path) do
    let holds ← takeHead (statement.preamble ++ [line.text])
    return (holds, ← readAndCheck statement path holds claim)
  let meaning := match claim with
    | .winner claim => claim.meaning holds
    | .plays _ claim => meaningOf holds claim
  sayVerdict (path.withExtension "").toString line.label (holds == expected) meaning evidence

end Placement.Program
