import Std.Data.HashSet
import Quarto.Books.Known

/-! The test of a book. Its positions are settled from the fullest board to the emptiest, each by a move to a settled
one, by every move leading to one, or by the plain search. So it does not matter to the proof which are listed. -/
namespace Quarto

/-- `at PARENT MOVE...`. The start is number 0, and the first line is number 1. -/
structure BookLine where
  parent : Nat
  moves : List Move

structure Book where
  /-- It is for the second player, who is the first to place a piece. -/
  second : Bool
  /-- Its player wins, and does not just avoid a loss. -/
  wins : Bool
  lines : List BookLine

structure BookFlaw where
  /-- The number of the line, or 0. -/
  line : Nat
  cause : String
  isLimit := false

def searchLimit : Nat := 20000000

namespace Book
variable {g : Game} (book : Book) (arena : Arena g)

/-- A listed position, and the line that lists it. -/
private structure Listed (g : Game) extends State g where
  line : Nat

private def choosesAt (pieces : Nat) : Bool := (pieces % 2 == 0) == book.second

/-- The positions that the book lists, each once up to symmetry. -/
private def listed (start : State g) : Except BookFlaw (Array (Listed g)) := do
  let keyOf (s : State g) := (arena.key s.position s.hand).elim 0 (·.1)
  let mut ends := #[start]
  let mut candidates : Array (Listed g) := #[⟨start, 0⟩]
  let mut answered : Std.HashSet UInt64 := {}
  for ⟨parent, moves⟩ in book.lines do
    let line := ends.size
    let some origin := ends[parent]? | throw { line, cause := s!"there is no position {parent} yet" }
    let mut s := origin
    for (move, i) in moves.zipIdx do
      if book.choosesAt s.position.length then candidates := candidates.push ⟨s, line⟩
      else if i != 0 then throw { line, cause := "only the first move of a line can be the opponent's" }
      let some next := (arena.successors s).lookup move
        | throw { line, cause := s!"move {i + 1} is illegal here, or lets the other player complete a line" }
      s := next
    ends := ends.push s
    candidates := candidates.push ⟨s, line⟩
    unless book.choosesAt s.position.length || answered.contains (keyOf s) do
      answered := answered.insert (keyOf s)
      for (_, next) in arena.successors s do candidates := candidates.push ⟨next, line⟩
    if searchLimit < candidates.size then
      throw { line, cause := s!"more than the limit of {searchLimit} positions", isLimit := true }
  let mut seen : Std.HashSet UInt64 := {}
  let mut distinct := #[]
  for candidate in candidates do
    let (repeats, more) := seen.containsThenInsert (keyOf candidate.toState)
    seen := more
    unless repeats do distinct := distinct.push candidate
  return distinct

private abbrev Settled (g : Game) (wins chooses : Bool) := { s : State g // g.Achieves wins chooses s.position s.hand }

private def settle {wins chooses : Bool} (later : Known g wins (!chooses)) (s : Listed g) :
    Except BookFlaw (Settled g wins chooses) :=
  let b := Board.of s.position
  let isKnown (m : Move) (placed : Board) (e : Effort) :=
    e.answer (later.has arena (⟨m.cell, s.hand⟩ :: s.position) m.piece placed.filled)
  if linked : !later.isEmpty ∧ ¬arena.tables.val.isLast b s.hand ∧
      (arena.tables.val.tryMoves chooses b s.hand isKnown (.start 0)).succeeds then
    .ok ⟨s.toState, by
      rw [arena.tables.property] at linked
      exact Tables.achieves_of_tryMoves arena.small s.live linked.2.1 linked.2.2 fun _ _ after found =>
        Known.achieves_of_has after (Effort.succeeds_answer ▸ found)⟩
  else
    let effort := arena.tables.val.search wins (g.size - s.position.length) chooses b s.hand (.start searchLimit)
    if found : effort.succeeds then
      .ok ⟨s.toState, Tables.achieves_of_search arena.small s.live (by rw [← arena.tables.property]; exact found)⟩
    else if effort.isSpent then
      .error ⟨s.line, s!"the book is too thin here: the search below it passes its limit of {searchLimit} positions", true⟩
    else
      let aim := if wins then "force a win" else "avoid a loss"
      .error { line := s.line, cause := s!"the book's player cannot {aim} from this position, or after a move in it" }

/-- Settles the listed positions that have `pieces` pieces, after those that have up to `more` more. -/
private def settleFrom (all : Array (Listed g)) (wins : Bool) :
    (more pieces : Nat) → (chooses : Bool) → Except BookFlaw (Known g wins chooses)
  | 0, _, _ => pure {}
  | more + 1, pieces, chooses => do
    let later ← settleFrom all wins more (pieces + 1) !chooses
    let level := all.filter (·.position.length == pieces)
    let share := 256
    let tasks := (List.range ((level.size + share - 1) / share)).map fun i => Task.spawn fun _ =>
      (level.extract (i * share) ((i + 1) * share)).mapM (settle arena later)
    tasks.foldlM (init := {}) fun known task => do
      return (← task.get).foldl (fun known s => known.add arena s.val s.property) known

/-- The start has piece 0 in the second player's hand. -/
def check (live : g.Live [] 0) : Except BookFlaw (PLift (g.Achieves book.wins book.second [] 0)) := do
  let all ← book.listed arena ⟨[], 0, live⟩
  let known ← settleFrom arena all book.wins g.size 0 book.second
  if found : known.has arena [] 0 0 then return ⟨Known.achieves_of_has live found⟩
  else throw { line := 0, cause := "the start is not settled" }

end Book
end Quarto
