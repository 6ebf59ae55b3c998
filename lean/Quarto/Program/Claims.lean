import Program.Parts
import Quarto.Program.Bodies
import Quarto.Program.Refutation
import Quarto.Program.Vacuity
import Quarto.Program.Words

/-! Checks a statement about a mirror strategy: gathers the evidence for each claim and step, and reports what `accept`
makes of it. -/
open Program
namespace Quarto.Program
open System

/-- A claim or a step. -/
structure Task where
  (name label : String)
  goal : Goal
  expected : Bool := true
  case : Option Case := none
  /-- What its certificate repeats. -/
  text : List String

def Statement.task (statement : Statement) (name : String) : Option Task :=
  match statement.cases.find? (·.name == name) with
  | some case =>
    let children := statement.cases.filter (·.parent == some name)
    some { name, label := name, case, goal := .step name (statement.stepOf case)
           text := statement.preamble ++ statement.analysisHead ++ (case :: children).flatMap (·.text) }
  | none => do
    let claim ← statement.claims.find? (·.name == name)
    return { name, label := claim.line.label, goal := ← claim.goal, expected := claim.expected
             text := statement.preamble ++ [claim.line.text] }

/-- One proof of a task. -/
structure Gathered where
  task : Task
  /-- Without an extension. -/
  stem : String
  /-- It is another than the task's only if a step fails by being vacuous. -/
  goal : Goal := task.goal
  evidence : Evidence
  holds : Bool := true
  inWords : String
  blame : TreeFlaw → String

variable (statement : Statement) (task : Task)

def ofRefutation (stem : String) (found : Found) : Gathered :=
  { task, stem, evidence := .refutation found.toRefutation, inWords := found.inWords
    blame := fun _ => s!"{found.proofFrom}: the proof does not refute {found.formulaFrom}" }

/-- A vacuous step holds for an empty reason, so pairproof counts it as refuted. -/
def requireNotVacuous : Check Unit :=
  task.case.forM fun case => require (!statement.setup.isVacuous case.board) case.place "the step is vacuous"

/-- A step without lines and children says just that mirrored moves cannot fill its board. CaDiCaL proves that. -/
def gatherVacuous (case : Case) (stem : String) : Run Gathered := do
  let goal := if case.impossible then task.goal else .step "" { case with lines := [], children := [] }
  let some found ← refuteAfresh (← read).cadical statement.setup goal (toString case.place)
    | fail case.place "mirrored moves can fill its board, so the step is not vacuous"
  return { ofRefutation task stem found with goal, holds := case.impossible }

def gatherCertificate (path : FilePath) : Run Gathered := do
  let (holds, start, body) ← Reader.onFile (file := path) do
    let holds ← takeHead task.text
    let start ← next
    let isVacuous := task.case.any fun case => if case.impossible then holds else !holds && start.keyword == "vacuous"
    let body ← if isVacuous then takeBare "vacuous" *> pure none else some <$> readBody statement task.goal holds
    takeEnd
    return (holds, start, body)
  let stem := (path.withExtension "").toString
  match body, task.case with
  | none, some case => gatherVacuous statement task case stem
  | none, none => fail path "only a step can be vacuous"
  | some evidence, _ =>
    requireNotVacuous statement task
    let inWords := match evidence with
      | .tree tree _ => s!"a tree of {counted tree.positions.length "position"}"
      | .play moves => s!"a play of {counted moves.length "move"}"
      | _ => "a position"
    let blame (flaw : TreeFlaw) :=
      let move := flaw.move.elim "" fun m =>
        s!" {pieceName statement.setup.game.traits [] m.piece} on {statement.grid.cellName m.cell}"
      s!"{{ start with number := start.number + flaw.item.getD 0 : Line }}: {flaw.cause}{move}"
    return { task, stem, evidence, holds, inWords, blame }

def gatherFormula (folder : Folder) : Run Gathered := do
  let stem := folder.stem task.name
  require (folder.hasFormula task.name) (stem ++ ".cnf") "is missing"
  requireNotVacuous statement task
  return ofRefutation task stem (← readRefutation (← read).cadical statement.setup task.goal stem)

/-- All the evidence for one verdict, as docs/formats.md lists it. -/
def gather (folder : Folder) : Run (List Gathered) := do
  let name := task.name
  let engine := statement.engines.lookup name
  let hasCertificate := name ++ ".cert" ∈ folder.files
  let formulaSuffices := !statement.hasTwoProofs name && task.goal ∈ [.neverLoses, .neverDraws, .safeByInduction]
  if engine == some "sat" || (formulaSuffices && folder.hasFormula name && !hasCertificate) then
    require (!hasCertificate) (folder.stem name ++ ".cert") "does not belong with its engine line"
    return [← gatherFormula statement task folder]
  let path ← folder.certificate name
  let first ← gatherCertificate statement task path
  let hasChoice := statement.hasTwoProofs name && first.holds
  require (hasChoice || engine.isNone) path "an engine line does not belong with its verdict"
  if hasChoice && engine.isNone then return [first, ← gatherFormula statement task folder]
  folder.requireNoFormula name (if hasChoice then "its engine line" else s!"the verdict of {path}")
  return [first]

/-- Says each result of `accept`, and returns them. -/
def report (all : List Gathered) : Run (List Result) := do
  let results ← match accept statement.setup statement.analysis (all.map fun found => (found.goal, found.evidence)) with
    | .ok results => pure results
    | .error (i, flaw) => throw ⟨.rejected, all[i]?.elim flaw.cause (·.blame flaw)⟩
  for result in results do
    match result with
    | .verdict goal holds =>
      let proofs := all.filter (·.goal == goal)
      for { task, stem, .. } in proofs.eraseDupsBy (·.task.name == ·.task.name) do
        let inWords := "; ".intercalate ((proofs.filter (·.task.name == task.name)).map (·.inWords))
        if goal == task.goal then sayVerdict stem task.label (holds == task.expected) (meaningOf goal holds) inWords
        else sayVerdict stem task.label false s!"it is vacuous, since {meaningOf goal holds}" inWords
    | .analysis =>
      sayChecked "proved analysis: every step holds, so no play against the strategy ends in a draw"
        s!"{counted statement.cases.length "step"}, in a tree with the cover at its root"
    | .secondPlayerWins =>
      sayChecked "proved second-player-wins: the second player can force a win in this game"
        "the strategy never loses or draws"
  return results

def checkFile (path : FilePath) : Run Unit := do discard (report statement [← gatherCertificate statement task path])

/-- Returns the wholes that it has concluded. -/
def checkFolder (folder : Folder) (statement : Statement) (picked : List Part) : Run (List String) := do
  let all ← picked.flatMapM fun part =>
    (statement.task part.name).elim (leaveToChecker folder part *> pure []) (gather statement · folder)
  if .analysis ∈ (← report statement all) then return ["analysis"]
  let steps := all.filter (·.task.case.isSome)
  unless steps.any (!·.holds) && statement.cases.all fun case => steps.any (·.task.name == case.name) do return []
  sayVerdict (folder.stem "analysis") "analysis" false
    "a step fails, so these cases do not show never-draws, which may still be true" "that of the step"
  return ["analysis"]

end Quarto.Program
