import Program.Statements

/-! Finds the statements in a folder, and in those within it. -/
namespace Program
open System

/-- What macOS adds to a copy, and what pairproof keeps that is no evidence. -/
def isPassedOver (name : String) : Bool := name.startsWith "._" || name.startsWith ".pairproof-"

/-- That of the target, for a link. Lean puts U+FFFD for a byte of a name that is not UTF-8, and so cannot find the
entry, which may be a folder of evidence. -/
def typeOfEntry (folder : FilePath) (name : String) : Check IO.FS.FileType := do
  let path := folder / name
  require (!name.contains '\uFFFD') path "this program cannot open a name that is not UTF-8" .badInput
  let entry ← attempt path path.symlinkMetadata
  if entry.type != .symlink then return entry.type
  let .ok target ← path.metadata.toBaseIO | fail path "this link leads nowhere, so evidence may be missing"
  return target.type

/-- Links are followed, and each real folder is checked once. -/
def checkTree (root : FilePath) : Run Unit := do
  require (← root.isDir) root "is not a folder" .badInput
  let mut (waiting, seen) := ([root], ([] : List FilePath))
  while true do
    let folder :: rest := waiting | break
    waiting := rest
    let real ← attempt folder (IO.FS.realPath folder)
    if seen.contains real then continue
    seen := real :: seen
    let names := (← attempt folder folder.readDir).toList.map (·.fileName) |>.filter (!isPassedOver ·) |>.mergeSort
    let entries ← names.mapM fun name => return (name, ← typeOfEntry folder name)
    let ofType (type : IO.FS.FileType) := (entries.filter (·.2 == type)).map (·.1)
    checkFolder folder (ofType .file)
    waiting := (ofType .dir).map (fun (name : String) => folder / name) ++ waiting

end Program
