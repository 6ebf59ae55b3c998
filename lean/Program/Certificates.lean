import Reading.Failure

/-! The heads of the `.cert` files. They tell what evidence that is beyond this program says, and prove nothing. -/
namespace Program
open System

/-- Whether a certificate says that its claim holds. Above that, it repeats some lines of its statement, in their order.
The body may be vast, and is not read. -/
def readVerdict (statement : List String) (path : FilePath) : Check Bool := do
  let file ← attempt path (IO.FS.Handle.mk path .read)
  discard (attempt path file.getLine)
  let mut unmatched := statement
  repeat
    let line := (linesOf (← attempt path file.getLine)).headD ""
    if line == "verdict holds" then return true
    if line == "verdict fails" then break
    require (!line.isEmpty && !line.startsWith "verdict ") path "expected 'verdict holds' or 'verdict fails'"
    let _ :: later := unmatched.dropWhile (· != line) | fail path "this certificate is of another statement"
    unmatched := later
  return false

/-- Whether a rule stands in place of the tree or the book of a placement game. -/
def isByRule (path : FilePath) : Check Bool := do
  let file ← attempt path (IO.FS.Handle.mk path .read)
  let nextLine : Check String := do return (linesOf (← attempt path file.getLine)).headD ""
  repeat
    let line ← nextLine
    if line.isEmpty || line.startsWith "verdict " then break
  return (← nextLine) ∈ ["mirror", "no-draws"]

end Program
