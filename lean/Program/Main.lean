import Program.Folder

/-! The command line of pairproof-lean. -/
namespace Program

def help : String := "\
Check pairproof's evidence, with code that is verified in Lean.

Usage: pairproof-lean DIR
       pairproof-lean FILE.cert

It checks the evidence about games of lines, Quarto and placement games, in DIR and the folders within it. It
names each claim that is beyond it, such as a census. Where a formula has no .lrat file, CaDiCaL makes the
proof afresh.

Options:
  --claim NAME       check only this claim or step; analysis is all steps; may be repeated
  --allow-refuted    ask only whether the evidence is sound
  --require-proved   fail if a claim is refuted, as by default; the last of these two counts
  --cadical PATH     a CaDiCaL that writes LRAT; the default is the one that comes with Lean
  -q                 print only the last line, and on standard error what is not checked
  --help             print this text

Examples:
  pairproof-lean certificates/quarto-main
  pairproof-lean build/evidence/quarto-main --claim never-loses --claim never-draws

Exit codes:
  0  verified; the last line is \"s VERIFIED\"
  1  a claim is refuted, or the evidence is wrong, malformed, incomplete or absent
  2  bad usage, an unreadable file or a malformed formula
  3  a claim is beyond this program, or exceeds a limit
  4  the checker or CaDiCaL failed"

def badUsage {α : Type} (cause : String) : Check α := fail "usage" s!"{cause}; see --help" .badInput

def readOptions (options : Options) : List String → Check Options
  | [] => pure options
  | "--allow-refuted" :: rest => readOptions { options with allowRefuted := true } rest
  | "--require-proved" :: rest => readOptions { options with allowRefuted := false } rest
  | ["--claim"] => badUsage "--claim needs a name"
  | "--claim" :: name :: rest => readOptions { options with claims := options.claims ++ [name] } rest
  | "-q" :: rest => readOptions { options with quiet := true } rest
  | ["--cadical"] => badUsage "--cadical needs a path"
  | "--cadical" :: path :: rest => readOptions { options with cadical := some path } rest
  | word :: rest =>
    if word.startsWith "-" then badUsage s!"there is no option {word}"
    else if options.folder.isSome then badUsage "give just one folder"
    else readOptions { options with folder := some word } rest

def run : Run Unit := do
  let some root := (← read).folder | badUsage "give a folder of evidence"
  if root.extension == some "cert" && !(← root.isDir) then checkFile root else checkTree root
  let tally ← get
  for name in (← read).claims do
    require (name ∈ tally.names) root s!"no statement has a claim or step called {name}" .badInput
  require (!tally.names.isEmpty) root "there is no evidence here"
  say s!"{counted tally.checked "result"} checked, {tally.unchecked} not checked."
  unless (← read).allowRefuted do tally.refuted.forM throw
  require tally.beyond.isEmpty root (exit := .beyond)
    s!"beyond this program: {", ".intercalate tally.beyond.toList.eraseDups}. Use pairproof-check, or pick the others \
      with --claim"

/-- A last line that cannot be written must not pass unnoticed. -/
def finish (verdict : String) (code : UInt32) : IO UInt32 :=
  try IO.println verdict *> (← IO.getStdout).flush *> pure code catch _ => pure Exit.failed.code

end Program

open Program in
def main (args : List String) : IO UInt32 := do
  if "--help" ∈ args || "-h" ∈ args then
    IO.println help
    return 0
  let check : Check Unit := do (run.run (← readOptions {} args)).run' {}
  match ← try check.run catch error => pure (.error ⟨.failed, toString error⟩) with
  | .ok () => finish "s VERIFIED" 0
  | .error failure =>
    warn failure.message
    finish "s NOT VERIFIED" failure.exit.code
