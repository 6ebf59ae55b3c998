import Quarto.Encoding.Refutations
import Quarto.Program.Dimacs
import Quarto.Program.Drat
import Quarto.Sat.Solver

/-! From files to a `Refutation`. A fault here can do no harm, since `accept` tests whatever it is given. -/
open Program
namespace Quarto.Program
open Std.Sat Std.Tactic.BVDecide System

/-- A refutation, and where it comes from. -/
structure Found extends Refutation where
  formulaFrom : String
  proofFrom : String

def runs (program : String) (args : Array String) : BaseIO (Option String) := do
  let .ok run ← (IO.Process.output { cmd := program, args }).toBaseIO | return none
  return if run.exitCode == 0 then some run.stdout.trimAscii.copy else none

/-- The one that the user chose, the one linked beside this program, the one of Lean on `PATH`, or that on `PATH`. -/
def findCadical (chosen : Option FilePath) : IO FilePath := do
  if let some path := chosen then return path
  let beside := (← IO.appDir) / "pairproof-lean-cadical"
  if ← beside.pathExists then return beside
  if let some root ← runs "lean" #["--print-prefix"] then
    let bundled := FilePath.mk root / "bin" / "cadical"
    if ← bundled.pathExists then return bundled
  return "cadical"

/-- A formula with the empty clause needs no proof, and CaDiCaL writes none. -/
def trivialProof (cnf : CNF Nat) : Option (Array LRAT.IntAction) :=
  (cnf.clauses.findIdx? (·.isEmpty)).map fun i => #[.addEmpty (cnf.clauses.size + 1) #[i + 1]]

def askSolver (chosen : Option FilePath) (place : String) (cnf : CNF Nat) : Check (Option (Array LRAT.IntAction)) := do
  match ← (findCadical chosen >>= (Sat.solve · cnf)).toBaseIO with
  | .ok proof => pure proof
  | .error error => fail place s!"{error}. Name a CaDiCaL that writes LRAT with --cadical" .failed

def readLrat (path : FilePath) (inputs : Nat) : Check (Array LRAT.IntAction) := do
  match LRAT.parseLRATProof (← readBytes path) with
  | .ok proof =>
    require (proof.any (· matches .addEmpty ..)) path "the proof ends without the empty clause"
    return Sat.tidy inputs proof
  | .error cause => fail path s!"the proof is cut off, or is not LRAT ({cause})"

/-- `accept` makes this test too. Here it names the clause, and spares the solver a formula that may be hard. -/
def requireOwnClauses (k : Setup) (goal : Goal) (path : String) (file : Dimacs) : Check Unit := do
  if let some i := Sat.firstStranger (goal.formula k) (goal.variables k).toArray file.cnf then
    fail s!"{path}:{file.lines[i]!}" "this clause is not in the formula of the statement"

/-- Reads `STEM.cnf`, with `STEM.lrat` or else a proof that CaDiCaL makes now. -/
def readRefutation (cadical : Option FilePath) (k : Setup) (goal : Goal) (stem : String) : Check Found := do
  let (path, lrat, drat) : String × FilePath × FilePath := (stem ++ ".cnf", stem ++ ".lrat", stem ++ ".drat")
  let file ← readDimacs path (goal.variables k).length
  requireOwnClauses k goal path file
  let cnf := file.cnf
  require ((← drat.pathExists) || (← lrat.pathExists)) drat s!"is missing, as is {lrat}"
  if let some proof := trivialProof cnf then return { cnf, proof, formulaFrom := path, proofFrom := "its empty clause" }
  if ← drat.pathExists then
    require (reachesConflict cnf (← readBytes drat)) drat "the proof ends without the empty clause or a conflict"
  if ← lrat.pathExists then
    return { cnf, proof := ← readLrat lrat cnf.clauses.size, formulaFrom := path, proofFrom := lrat.toString }
  let some proof ← askSolver cadical path cnf | fail path "the formula has a model"
  return { cnf, proof, formulaFrom := path, proofFrom := "CaDiCaL, in place of the .drat file" }

/-- For a formula that has no file. None if it has a model. -/
def refuteAfresh (cadical : Option FilePath) (k : Setup) (goal : Goal) (place : String) : Check (Option Found) := do
  let cnf := Sat.toCnf (goal.formula k) (goal.variables k)
  return (← askSolver cadical place cnf).map ({ cnf, proof := ·, formulaFrom := place, proofFrom := "CaDiCaL" })

def Found.inWords (found : Found) : String :=
  s!"{counted found.cnf.clauses.size "clause"} of the formula, and an LRAT refutation of \
    {counted (found.proof.countP (!· matches .del ..)) "lemma"} from {found.proofFrom}"

end Quarto.Program
