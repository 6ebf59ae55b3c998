import Quarto.Program.Certificates
import Quarto.Program.Refutation
import Quarto.Program.Report
import Quarto.Program.Vacuity
import Quarto.Program.Words

/-! Checks one statement: gathers a refutation for each claim and step that has one, and reports what `accept` makes of
them. Nothing else calls `sayChecked`. Whatever else is claimed is reported as skipped, or as beyond this program. -/
namespace Quarto.Program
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

def Options.picks (options : Options) (part : Part) : Bool :=
  options.claims.isEmpty || part.name ∈ options.claims || part.whole.any (· ∈ options.claims)

/-- For evidence that this program cannot check. If that has the opposite verdict, then either the claim is refuted or
the evidence is wrong. -/
def leaveOut (part : Part) (verdict : Option Bool) (reason : String) : Run (Option (Goal × Found)) := do
  let stem := folder.stem part.name
  let some holds := verdict | fail (stem ++ ".cert") s!"is missing, so nothing decides {part.name}"
  if holds != part.expected then noteRefuted stem "its evidence says that it is refuted"
  sayBeyond folder.path part.name part.label reason
  return none

/-- A formula without a certificate shows that its claim holds, but for that of `has-pairing`. -/
def leaveToChecker (part : Part) : Run (Option (Goal × Found)) := do
  let byFormula := if folder.hasFormula part.name then some (part.name != "has-pairing") else none
  leaveOut folder part ((← folder.verdict part.name) <|> byFormula) "only pairproof-check knows this claim"

/-- An impossible step has no formula in the folder. It cites no line and has no children, so its formula says just that
mirrored moves fill its board. -/
def gatherImpossible (k : Setup) (goal : Goal) (case : Case) : Run Found := do
  let some found ← refuteAfresh (← read).cadical k goal (toString case.place)
    | fail case.place "mirrored moves can fill its board, so the step is not impossible"
  return found

/-- If the folder gives no reason for a missing formula, it has been lost. -/
def gather (statement : Statement) (part : Part) : Run (Option (Goal × Found)) := do
  let (name, stem) := (part.name, folder.stem part.name)
  let case := statement.cases.find? (·.name == name)
  let some goal := (case.map fun case => Goal.step name (statement.stepOf case)) <|>
    [Goal.neverLoses, .neverDraws].find? (nameOf · == name) | leaveToChecker folder part
  let verdict ← folder.verdict name
  if verdict == some false then
    require (!folder.hasFormula name) (stem ++ ".cnf") s!"does not belong with the verdict of {stem}.cert"
    return ← leaveOut folder part verdict "a certificate says that it does not hold"
  if let some case := case.filter (·.impossible) then
    require verdict.isSome (stem ++ ".cert") "is missing"
    return (goal, ← gatherImpossible statement.setup goal case)
  if folder.hasFormula name then
    if let some case := case then
      require (!statement.setup.isVacuous case.board) case.place "the step is vacuous, so no formula proves it"
    return (goal, ← readRefutation (← read).cadical statement.setup goal stem)
  require (name ∈ statement.treeOnly) (stem ++ ".cnf") "is missing"
  leaveOut folder part verdict "its evidence is a tree, with no formula"

/-- A claim whose stated value is `false` is refuted by the proof that it holds. -/
def report (statement : Statement) (evidence : List (Goal × Found)) (result : Result) : Run Unit := do
  let meaning := meaningOf result
  match result with
  | .goal goal =>
    let claim := statement.claims.find? (·.name == nameOf goal)
    let asStated := claim.all (·.value == "true")
    sayChecked s!"{if asStated then "proved" else "refuted"} {claim.elim (nameOf goal) (·.label)}: {meaning}"
      ((evidence.lookup goal).elim "" (·.inWords))
    unless asStated do noteRefuted (folder.stem (nameOf goal)) "is refuted"
  | .analysis =>
    sayChecked s!"proved analysis: {meaning}"
      s!"{counted statement.cases.length "step"}, in a tree with the cover at its root"
  | .secondPlayerWins => sayChecked s!"proved second-player-wins: {meaning}" "the strategy never loses or draws"

def checkFormulas (statement : Statement) (picked : List Part) : Run (List Result) := do
  let evidence ← picked.filterMapM (gather folder statement)
  match accept statement.setup statement.analysis (evidence.map fun (goal, found) => (goal, found.toRefutation)) with
  | .error goal =>
    let found := evidence.lookup goal
    fail (found.elim (nameOf goal) (·.proofFrom)) s!"the proof does not refute {found.elim "it" (·.formulaFrom)}"
  | .ok results => results.forM (report folder statement evidence) *> pure results

/-- There is no `statement` for a census or another game. -/
def checkParts (statement : Option Statement) (parts : List Part) : Run Unit := do
  modify fun tally => { tally with names := tally.names ++ parts.map (·.name) ++ wholesOf parts }
  let (picked, skipped) := parts.partition (← read).picks
  for part in skipped do saySkipped folder.path part.label
  let results ← match statement with
    | some statement => checkFormulas folder statement picked
    | none => picked.filterMapM (leaveToChecker folder) *> pure []
  unless results.any (· matches .analysis) do
    for whole in wholesOf parts do
      if whole ∈ wholesOf skipped then saySkipped folder.path whole
      else sayBeyond folder.path whole whole "not every part of it has been checked"

end Quarto.Program
