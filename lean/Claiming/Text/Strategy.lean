import Claiming.Strategy.Syntax
import Claiming.Text.Cells

/-! Reads a strategy. No theorem depends on this: what it returns is checked. It is as strict as pairproof-check, so
that a file has one reading. -/
open Program
namespace Claiming.Text

/-- Refuses a line that only an older format has. -/
def refuseRetired (keywords : List String) : Reader Unit := do
  require ((← next).keyword ∉ keywords) (← next)
    s!"this evidence has a rule that is retired. Rewrite it with: pairproof upgrade {(← next).file}" .badInput

def readSymmetries (names : Names) : Reader (List Symmetry) :=
  readAll "symmetry" fun _ line => do
    let images ← names.cells line
    require (images.length == names.size && areDistinct images) line "a symmetry must name each cell once"
    let sources := images.zipIdx.foldl (fun all (image, cell) => all.set! image cell) (.replicate names.size 0)
    return ⟨images.toArray, sources⟩

private def readNumbered (line : Line) (word : String) (defined : Nat) : Reader Nat := do
  let number ← readNatural line word
  require (1 ≤ number && number ≤ defined) line s!"number {number} is not defined above"
  return number

/-- What the text of a node may refer to. -/
private structure Scope where
  names : Names
  winner : Player
  blocks : Array Block
  symmetries : Nat
  nodes : Nat

namespace Scope
variable (scope : Scope)

private def readLink (line : Line) : List String → Reader Link
  | [node] => do return ⟨(← readNumbered line node scope.nodes) - 1, 0⟩
  | [node, symmetry] => do
    return ⟨(← readNumbered line node scope.nodes) - 1, ← readNumbered line symmetry scope.symmetries⟩
  | _ => fail line "expected the number of a node, and perhaps of a symmetry"

private def readMove : Reader Nat := do
  let line ← take "move"
  let [word] := line.words | fail line "expected one cell"
  scope.names.cell line word

private def readBranch (freeCells : Nat) : Reader Reason := do
  let move ← if scope.winner == .x && (← isAt "move") then some <$> scope.readMove else pure none
  let answers ← readAll "answer" fun _ line => do
    let (link, _ :: cells@(_ :: _)) := line.words.span (· != "to")
      | fail line "expected 'to' and the moves that are answered"
    let reply ← if scope.winner == .o && 1 < freeCells then some <$> scope.readMove else pure none
    return { link := ← scope.readLink line link, reply, cells := ← scope.names.cells line cells }
  return .branch move answers

private def readSum : Reader Reason := do
  let line ← take "pairs"
  let pairs := (← readPairs line (scope.names.cell line)).map fun (a, b) => Part.mk 0 [a, b]
  if let some rest ← take? "then" then return .sum pairs (← scope.readLink rest rest.words)
  let parts ← readAll "part" fun _ line => do
    let block ← readNumbered line (line.words.headD "") scope.blocks.size
    let images ← scope.names.cells line line.words.tail
    require (scope.blocks[block - 1]?.any (·.size == images.length)) line "the block has another number of cells"
    return Part.mk block images
  return .sum (pairs ++ parts) none

/-- A cell without a label is its own partner. -/
private def readPartners (line : Line) (word : String) : Reader Leaf := do
  let (labels, size) := (word.toUTF8, scope.names.size)
  require (labels.size == size) line "expected a label or a dot for each cell"
  let mut firstWith := Array.replicate 256 size
  let mut partners := Array.range size
  for cell in [:size] do
    let label := (labels.get! cell).toNat
    let first := firstWith[label]!
    if label == '.'.toNat then continue
    if first == size then firstWith := firstWith.set! label cell
    else if partners[first]! == first then partners := (partners.set! first cell).set! cell first
  require (size.all fun cell _ => labels.get! cell == '.'.toUInt8 || partners[cell]! != cell) line
    "a label does not stand exactly twice"
  let digits (unit : Nat) :=
    partners.foldl (fun bytes cell => bytes.push (cell / unit).toUInt8) (.emptyWithCapacity size)
  return .pairs (digits 1) (if size ≤ 256 then .empty else digits 256)

private def readPosition (line : Line) (word : String) : Reader Position := do
  require (word.length == scope.names.size && word.all (· ∈ ['.', 'X', 'O'])) line "expected one of . X O for each cell"
  let own := if scope.winner == .x then 'X' else 'O'
  return word.foldl (init := .emptyWithCapacity word.length) fun marks c =>
    marks.push (if c == '.' then .free else if c == own then .own else .other)

/-- A node, which still needs those that follow it. -/
private def readEntry : Reader ((Unit → Entries) → Entries) := do
  let line ← take "node"
  require ((← readNatural line (line.words.headD "")) == scope.nodes + 1) line s!"expected node {scope.nodes + 1}"
  let onlyForO : Reader Unit := require (scope.winner == .o) line "such a leaf is no win for X"
  match line.words.tail with
  | "threats" :: moves => return .leaf (.threats (← scope.names.cells line moves))
  | ["pairs", labels] => onlyForO; return .leaf (← scope.readPartners line labels)
  | ["potential"] => onlyForO; return .leaf .potential
  | [picture] =>
    let position ← scope.readPosition line picture
    refuseRetired ["set", "potential"]
    if scope.winner == .o && (← isAt "pairs") then return .position position (← scope.readSum)
    return .position position (← scope.readBranch (position.count .free))
  | _ => fail line "expected a position or a leaf, and no more"

private instance : Inhabited Entries := ⟨.done⟩

private partial def entriesIn (scope : Scope) (unread : Unread) (_ : Unit) : Entries :=
  if unread.next.keyword == "start" then .done else
    match scope.readEntry.run unread with
    | .ok entry unread => entry (entriesIn { scope with nodes := scope.nodes + 1 } unread)
    | .error failure _ => .unreadable failure.message (failure.exit matches .badInput)

end Scope

/-- What the text of a `start` depends on. -/
structure Opening where
  stones : Nat := 0
  xFirst : Bool := true

private def readPlan (names : Names) (winner : Player) (blocks : Array Block) (start : Opening) : Reader Plan := do
  let symmetries ← readSymmetries names
  refuseRetired ["fork"]
  let scope := Scope.mk names winner blocks symmetries.length
  let entries := (scope 0).entriesIn (← get) ()
  let size ← skipTo "start" (counting := "node")
  let (line, scope) := (← take "start", scope size)
  if line.words.isEmpty then
    return ⟨symmetries, entries, size, none, ← scope.readBranch (names.size - start.stones)⟩
  let opening ← if winner == .o && !start.xFirst && (← isAt "move") then some <$> scope.readMove else pure none
  return ⟨symmetries, entries, size, opening, .sum [] (← scope.readLink line line.words)⟩

/-- An older format had no strategy for sets but that of their blocks, which `ofSets` tells apart from a lost one. -/
def readStrategy (names : Names) (winner : Player) (ofSets := false) (start : Opening := {}) : Reader Strategy := do
  let blocks ← readAll "block" fun earlier line => do
    let (names, sets) ← readNamedSets ((line.words.splitOn "/").map (line, ·))
    return ⟨names.size, sets, ← readPlan names .o earlier {}⟩
  if ofSets then refuseRetired ["end"]
  return ⟨blocks, ← readPlan names winner blocks.toArray start⟩

end Claiming.Text
