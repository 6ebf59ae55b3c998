import Program.Parts
import Quarto.Program.Refutation
import Quarto.Program.Vacuity
import Quarto.Program.Words

/-! Checks a statement about Quarto: gathers a refutation for each claim and step that has one, and reports what
`accept` makes of them. Whatever else is claimed is reported as beyond this program. -/
open Program
namespace Quarto.Program
open System

variable (folder : Folder)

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
    [Goal.neverLoses, .neverDraws].find? (nameOf · == name) | leaveToChecker folder part *> pure none
  let verdict ← folder.verdict name
  if verdict == some false then
    require (!folder.hasFormula name) (stem ++ ".cnf") s!"does not belong with the verdict of {stem}.cert"
    leaveOut folder part verdict "a certificate says that it does not hold"
    return none
  if let some case := case.filter (·.impossible) then
    require verdict.isSome (stem ++ ".cert") "is missing"
    return (goal, ← gatherImpossible statement.setup goal case)
  if folder.hasFormula name then
    if let some case := case then
      require (!statement.setup.isVacuous case.board) case.place "the step is vacuous, so no formula proves it"
    return (goal, ← readRefutation (← read).cadical statement.setup goal stem)
  require (name ∈ statement.treeOnly) (stem ++ ".cnf") "is missing"
  leaveOut folder part verdict "its evidence is a tree, with no formula"
  return none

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

def checkFormulas (statement : Statement) (picked : List Part) : Run (List String) := do
  let evidence ← picked.filterMapM (gather folder statement)
  match accept statement.setup statement.analysis (evidence.map fun (goal, found) => (goal, found.toRefutation)) with
  | .error goal =>
    let found := evidence.lookup goal
    fail (found.elim (nameOf goal) (·.proofFrom)) s!"the proof does not refute {found.elim "it" (·.formulaFrom)}"
  | .ok results =>
    results.forM (report folder statement evidence)
    return if results.any (· matches .analysis) then ["analysis"] else []

end Quarto.Program
