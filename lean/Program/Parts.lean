import Program.Certificates
import Program.Outline
import Program.Report

/-! The parts of one statement. Each is handed to the checker of its game, or is reported as skipped, or as beyond this
program. -/
namespace Program
open System

/-- A folder that has a statement. -/
structure Folder where
  path : FilePath
  files : List String
  /-- The lines of its statement. -/
  text : List String

variable (folder : Folder)

def Folder.stem (name : String) : String := (folder.path / name).toString

def Folder.hasFormula (name : String) : Bool := name ++ ".cnf" ∈ folder.files

/-- What the certificate of this name says, if there is one. -/
def Folder.verdict (name : String) : Check (Option Bool) := do
  if name ++ ".cert" ∈ folder.files then readVerdict folder.text (folder.stem name ++ ".cert") else return none

def Folder.requireNoFormula (name other : String) : Check Unit :=
  [".cnf", ".drat", ".lrat"].forM fun extension =>
    require (name ++ extension ∉ folder.files) (folder.stem name ++ extension) s!"does not belong with {other}"

def Folder.certificate (name : String) : Check FilePath := do
  require (name ++ ".cert" ∈ folder.files) (folder.stem name ++ ".cert") s!"is missing, so nothing decides {name}"
  return folder.stem name ++ ".cert"

def Folder.onlyCertificate (name : String) : Check FilePath := do
  let path ← folder.certificate name
  folder.requireNoFormula name path.toString
  return path

def Options.picks (options : Options) (part : Part) : Bool :=
  options.claims.isEmpty || part.name ∈ options.claims || part.whole.any (· ∈ options.claims)

/-- For evidence that this program cannot check. If that has the opposite verdict, then either the claim is refuted or
the evidence is wrong. A formula without a certificate shows that its claim holds, but for that of `has-pairing`. -/
def leaveToChecker (part : Part) : Run Unit := do
  let stem := folder.stem part.name
  let byFormula := if folder.hasFormula part.name then some (part.name != "has-pairing") else none
  let some holds := (← folder.verdict part.name) <|> byFormula
    | fail (stem ++ ".cert") s!"is missing, so nothing decides {part.name}"
  if holds != part.expected then noteRefuted stem "its evidence says that it is refuted"
  sayBeyond folder.path part.name part.label "only pairproof-check knows this claim"

/-- `check` must report each part that it is given, and says which wholes it has concluded. -/
def checkParts (parts : List Part) (check : List Part → Run (List String)) : Run Unit := do
  modify fun tally => { tally with names := tally.names ++ parts.map (·.name) ++ wholesOf parts }
  let (picked, skipped) := parts.partition (← read).picks
  for part in skipped do saySkipped folder.path part.label
  let concluded ← check picked
  for whole in (wholesOf parts).removeAll concluded do
    if whole ∈ wholesOf skipped then saySkipped folder.path whole
    else sayBeyond folder.path whole whole "not every part of it has been checked"

end Program
