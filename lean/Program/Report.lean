import Program.Visible
import Reading.Failure

/-! What a run was asked, and what it has found. All that it prints of its input goes through `say` or `warn`. -/
namespace Program

structure Options where
  folder : Option System.FilePath := none
  cadical : Option System.FilePath := none
  /-- The names that `--claim` picks. Without any, all are picked. -/
  claims : List String := []
  allowRefuted : Bool := false
  quiet : Bool := false

structure Tally where
  checked : Nat := 0
  unchecked : Nat := 0
  /-- Of all that the statements claim. -/
  names : Array String := #[]
  /-- The names that were picked, and that this program cannot check. -/
  beyond : Array String := #[]
  /-- What `--allow-refuted` lets pass. -/
  refuted : Array Failure := #[]

abbrev Run := ReaderT Options (StateT Tally Check)

def warn (line : String) : IO Unit := IO.eprintln s!"pairproof-lean: {visible line}"

def say (line : String) : Run Unit := do
  unless (← read).quiet do
    IO.println (visible line)
    (← IO.getStdout).flush

def sayChecked (verdict evidence : String) : Run Unit := do
  say s!"{verdict}."
  say s!"  evidence: {evidence}"
  modify fun tally => { tally with checked := tally.checked + 1 }

/-- Not even `-q` hides this. -/
def sayUnchecked (folder : System.FilePath) (label reason : String) : Run Unit := do
  let line := s!"not checked {label}: {reason}."
  if (← read).quiet then warn s!"{folder}: {line}" else say line
  modify fun tally => { tally with unchecked := tally.unchecked + 1 }

def saySkipped (folder : System.FilePath) (label : String) : Run Unit :=
  sayUnchecked folder label "--claim leaves it out"

def sayBeyond (folder : System.FilePath) (name label reason : String) : Run Unit := do
  sayUnchecked folder label reason
  modify fun tally => { tally with beyond := tally.beyond.push name }

def noteRefuted (place cause : String) : Run Unit :=
  modify fun tally => { tally with refuted := tally.refuted.push ⟨.rejected, s!"{place}: {cause}"⟩ }

def sayVerdict (place label : String) (asStated : Bool) (meaning evidence : String) : Run Unit := do
  sayChecked s!"{if asStated then "proved" else "refuted"} {label}: {meaning}" evidence
  unless asStated do noteRefuted place "is refuted"

end Program
