import Claiming.Text.Evidence
import Claiming.Text.Words
import Program.Parts

/-! Checks the claims about a game of lines. A verdict is reported only where `Certificate.sound` applies. -/
open Claiming Claiming.Text
namespace Program

/-- A claim as it is stated. -/
structure Stated where
  line : Line
  /-- None if it is beyond this program. -/
  claim : Option Claim
  expected : Bool

def Stated.name (stated : Stated) : String := stated.line.name

def Stated.label (stated : Stated) : String := " = ".intercalate stated.line.words

structure LinesStatement extends Statement where
  /-- What each certificate repeats, before its claim. -/
  preamble : List String
  claims : List Stated

/-- The statement after its `game` line. None if it is beyond this program. -/
def readLinesStatement (game : Line) : Reader (Option LinesStatement) := do
  let preamble := (game :: (← peekUntil ["claim", "verdict", "end"])).map (·.text)
  let some statement ← readStatement game | return none
  let claims ← readEachClaim fun line => do
    let (claim, expected) ← statement.readClaim line
    return Stated.mk line claim expected
  return some { statement with preamble, claims }

/-- It takes the proof of what it says, about the rules that have been printed. -/
private def report (statement : Statement) (c : Certificate) (_right : c.verdict.Right statement.rules)
    (stated : Stated) (place : String) : Run Unit := do
  sayVerdict place stated.label (c.verdict.holds == stated.expected)
    (meaningOf c.verdict ++ statement.startOf c.verdict.claim) (evidenceInWords c.evidence)

def checkCertificate (statement : LinesStatement) (stated : Stated) (path : System.FilePath) : Run Unit := do
  let (holds, found) ← Reader.onFile (file := path) do
    let holds ← takeHead (statement.preamble ++ [stated.line.text])
    let some claim := stated.claim | return (holds, none)
    let evidence ← readEvidence statement.toStatement ⟨claim, holds⟩
    return (holds, evidence.map (claim, ·))
  let place := (path.withExtension "").toString
  let some (claim, evidence) := found | do
    if holds != stated.expected then noteRefuted place "its evidence says that it is refuted"
    sayBeyond (path.parent.getD path) stated.name stated.label "only pairproof-check knows this kind of evidence"
  let certificate : Certificate := ⟨statement.rules, ⟨claim, holds⟩, evidence⟩
  match checked : certificate.flaw with
  | some flaw => throw (failureOf path.toString flaw)
  | none => report statement.toStatement certificate (certificate.sound (by simp [checked])) stated place

def checkLines (folder : Folder) (statement : LinesStatement) (part : Part) : Run Unit := do
  let some stated := statement.claims.find? (·.name == part.name) | leaveToChecker folder part
  if part.name == "has-pairing" && "has-pairing.cert" ∉ folder.files then return ← leaveToChecker folder part
  checkCertificate statement stated (← folder.onlyCertificate part.name)

end Program
