import Reading

/-! What a statement about any game claims, as far as the keywords tell. That is enough to name each claim, and to miss
its evidence. -/
namespace Program

/-- A claim, step, subgame, cover or census: whatever has files of its own. -/
structure Part where
  name : String
  label : String := name
  /-- The verdict that proves it. -/
  expected : Bool := true
  /-- The name of what follows from this part and others: `analysis`, or a split claim. -/
  whole : Option String := none

def partsOf (lines : List Line) : List Part :=
  let split := (lines.find? (·.keyword == "split")).bind (·.words.head?)
  lines.filterMap fun line =>
    match line.keyword, line.words with
    | "claim", name :: _ => some { name, label := line.label, expected := line.rest 1 != "false" }
    | "step", _ => some { name := line.rest, whole := "analysis" }
    | "subgame", name :: _ => some { name, whole := split }
    | "cover", _ => some { name := "cover", whole := split }
    | "census", _ => some { name := "census" }
    | _, _ => none

def wholesOf (parts : List Part) : List String := (parts.filterMap (·.whole)).eraseDups

end Program
