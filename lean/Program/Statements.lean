import Placement.Program.Claims
import Program.Lines
import Quarto.Program.Claims
import Quarto.Program.Twist

/-! Reads a statement, prints it, and hands its claims to the checker of its game. -/
namespace Program
open System

inductive Subject
  | quarto (statement : Quarto.Program.Statement)
  | twist (statement : Quarto.Program.Twist)
  | placement (statement : Placement.Program.Statement)
  | lines (statement : LinesStatement)
  | beyond

def Subject.inWords : Subject → List String
  | .quarto statement | .twist statement | .placement statement => statement.inWords
  | .lines statement => statement.inWords (statement.claims.filterMap (·.claim))
  | .beyond => ["It is beyond this program."]

def readSubject (engines : List Line) (isWhole : Bool) : Reader Subject := do
  let game ← take "game"
  let isQuarto := game.words.head? == some "quarto"
  if isQuarto && "twist" ∉ game.words then
    return (← Quarto.Program.readStatement engines isWhole game).elim .beyond .quarto
  unless isQuarto || game.words.headD "" ∈ ["tictactoe", "sets", "plane", "placement"] do return .beyond
  if game.words.getD 1 "" ∈ ["domination", "total-domination", "edges", "build", "progression", "hex"] then
    return .beyond
  for line in engines do fail line "no claim about this game has a choice of two proofs"
  if isQuarto then return .twist (← Quarto.Program.readTwist game)
  if game.words.head? == some "placement" then return (← Placement.Program.readStatement game).elim .beyond .placement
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
    discard (take? "title" *> take? "source" *> takeAll "not-checked")
    let leftOut := (← takeAll "left-out").map (·.rest)
    let subject ← readSubject (← takeAll "engine") true
    if subject matches .beyond then discard (takeUntil ["end"])
    takeEnd
    return (text, leftOut, subject)
  let parts := partsOf text
  require (!parts.isEmpty) path "the statement claims nothing"
  sayStatement path <| subject.inWords ++ if leftOut.isEmpty then [] else
    [s!"Left out of the file that this game came from (this is not checked): {"; ".intercalate leftOut}."]
  let expected := parts.flatMap fun part => extensions.map (part.name ++ ·)
  for file in evidence do
    require (file ∈ expected) (folder / file) "no claim accounts for this file"
  let folder : Folder := ⟨folder, evidence, text.map (·.text)⟩
  checkParts folder parts fun picked =>
    match subject with
    | .quarto statement => Quarto.Program.checkFolder folder statement picked
    | .twist statement | .placement statement => do
      for part in picked do
        let path ← folder.onlyCertificate part.name
        if ← isByRule path then leaveToChecker folder part else statement.check part.name path
      return []
    | .lines statement => picked.forM (checkLines folder statement) *> pure []
    | .beyond => picked.forM (leaveToChecker folder) *> pure []
  say ""

/-- A certificate on its own. -/
def checkFile (path : FilePath) : Run Unit := do
  let (parts, subject, holds) ← Reader.onFile (file := path) do
    takeHeader "certificate"
    let parts := partsOf (← peekUntil ["verdict"])
    let subject ← readSubject [] false
    if subject matches .beyond then discard (takeUntil ["verdict"])
    return (parts, subject, ← takeVerdict)
  let part :: _ := parts | fail path "the statement claims nothing"
  sayStatement path subject.inWords
  let leave (part : Part) : Run Unit := do
    if parts.length == 1 && holds != part.expected then noteRefuted path.toString "says that it is refuted"
    sayBeyond path part.name part.label "only pairproof-check knows this claim"
  let own := if subject matches .beyond then parts else [{ part with whole := none }]
  checkParts ⟨path, [], []⟩ own fun picked => do
    for part in picked do
      match subject with
      | .quarto statement => (statement.task part.name).elim (leave part) (Quarto.Program.checkFile statement · path)
      | .twist statement | .placement statement => if ← isByRule path then leave part else statement.check part.name path
      | .lines statement => (statement.claims.take 1).forM (checkCertificate statement · path)
      | .beyond => leave part
    return []
  say ""

end Program
