/-! How a check fails. The exit codes are those of pairproof-check, where 3 is for a limit. -/
namespace Program

inductive Exit
  | rejected
  | badInput
  | beyond
  | failed

def Exit.code : Exit → UInt32
  | .rejected => 1
  | .badInput => 2
  | .beyond => 3
  | .failed => 4

structure Failure where
  exit : Exit
  message : String

abbrev Check := ExceptT Failure IO

variable {m : Type → Type} [Monad m] [MonadExcept Failure m] {Place : Type} [ToString Place]

@[inline] def fail {α : Type} (place : Place) (cause : String) (exit : Exit := .rejected) : m α :=
  throw ⟨exit, s!"{place}: {cause}"⟩

/-- The message is made only if it is needed. -/
@[macro_inline] def require (condition : Bool) (place : Place) (cause : String) (exit : Exit := .rejected) : m Unit :=
  if condition then pure () else fail place cause exit

/-- Runs an action on a file, and turns an error of the system into a failure. -/
def attempt {α : Type} (path : System.FilePath) (action : IO α) (exit : Exit := .badInput) : Check α := do
  match ← action.toBaseIO with
  | .ok result => pure result
  | .error error => fail path ((toString error).replace "\n" " ") exit

def readBytes (path : System.FilePath) : Check ByteArray := attempt path (IO.FS.readBinFile path)

def readText (path : System.FilePath) (exit : Exit := .rejected) : Check String := do
  let some text := String.fromUTF8? (← readBytes path) | fail path "the file is not UTF-8 text" exit
  return text

/-- The lines of a text, without their ends. -/
def linesOf (text : String) : List String :=
  (text.dropSuffix "\n" |>.split '\n').toList.map fun line => (line.dropSuffix "\r").copy

def counted (count : Nat) (noun : String) : String := s!"{count} {noun}{if count = 1 then "" else "s"}"

end Program
