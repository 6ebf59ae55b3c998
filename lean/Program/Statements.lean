import Program.Lines
import Quarto.Program.Claims

/-! Reads a statement, prints it, and hands its claims to the checker of its game. -/
namespace Program
open System

inductive Subject
  | quarto (statement : Quarto.Program.Statement)
  | lines (statement : LinesStatement)
  | beyond

def Subject.inWords : Subject → List String
  | .quarto statement => statement.inWords
  | .lines statement => statement.inWords (statement.claims.filterMap (·.claim))
  | .beyond => ["It is beyond this program."]

/-- The parts that can have only a certificate. -/
def Subject.withoutFormula : Subject → List String
  | .quarto statement => (statement.cases.filter (·.impossible)).map (·.name)
  | _ => []

def isOfLines (game : Line) : Bool := game.words.headD "" ∈ ["tictactoe", "sets", "plane"]

def readSubject (engines : List Line) : Reader Subject := do
  let game ← take "game"
  if game.words.head? == some "quarto" then return (← Quarto.Program.readStatement engines game).elim .beyond .quarto
  unless isOfLines game do return .beyond
  for line in engines do fail line "no claim about a game of lines has a choice of two proofs"
  return (← readLinesStatement game).elim .beyond .lines

def sayStatement (path : FilePath) (words : List String) : Run Unit :=
  (s!"Statement: {path}" :: words ++ [""]).forM say

def extensions : List String := [".cert", ".cnf", ".drat", ".lrat"]

def checkFolder (folder : FilePath) (files : List String) : Run Unit := do
  let path := folder / "statement.txt"
  let evidence := files.filter fun file => extensions.any fun (extension : String) => file.endsWith extension
  if "statement.txt" ∉ files then return ← require evidence.isEmpty folder "has evidence but no statement.txt"
  let (text, leftOut, subject) ← Reader.onFile (file := path) do
    takeHeader "statement"
    let text ← peekUntil ["end"]
    discard (["title", "source", "not-checked"].mapM takeAll)
    let leftOut := (← takeAll "left-out").map (·.rest)
    let subject ← readSubject (← takeAll "engine")
    if subject matches .beyond then discard (takeUntil ["end"])
    takeEnd
    return (text, leftOut, subject)
  let parts := partsOf text
  require (!parts.isEmpty) path "the statement claims nothing"
  sayStatement path <| subject.inWords ++ if leftOut.isEmpty then [] else
    [s!"Left out of the file that this game came from (this is not checked): {"; ".intercalate leftOut}."]
  let expected := parts.flatMap fun part =>
    (if part.name ∈ subject.withoutFormula then [".cert"] else extensions).map (part.name ++ ·)
  for file in evidence do
    require (file ∈ expected) (folder / file) "no claim accounts for this file"
  let folder : Folder := ⟨folder, evidence, text.map (·.text)⟩
  checkParts folder parts fun picked =>
    match subject with
    | .quarto statement => Quarto.Program.checkFormulas folder statement picked
    | .lines statement => picked.forM (checkLines folder statement) *> pure []
    | .beyond => picked.forM (leaveToChecker folder) *> pure []
  say ""

/-- A certificate on its own. Only that of a game of lines is within this program. -/
def checkFile (path : FilePath) : Run Unit := do
  let (parts, statement, holds) ← Reader.onFile (file := path) do
    takeHeader "certificate"
    let parts := partsOf (← peekUntil ["verdict"])
    let game ← take "game"
    let statement ← if isOfLines game then readLinesStatement game else pure none
    if statement.isNone then discard (takeUntil ["verdict"])
    return (parts, statement, ← Claiming.Text.readVerdict)
  require (!parts.isEmpty) path "the statement claims nothing"
  sayStatement path (statement.elim Subject.beyond .lines).inWords
  checkParts ⟨path, [], []⟩ parts fun picked => do
    if let some statement := statement then
      let [stated] := statement.claims | fail path "a certificate must state one claim and no more"
      unless picked.isEmpty do checkCertificate statement stated path
    else for part in picked do
      if parts.length == 1 && holds != part.expected then noteRefuted path.toString "says that it is refuted"
      sayBeyond path part.name part.label "only pairproof-check knows this claim"
    return []
  say ""

end Program
