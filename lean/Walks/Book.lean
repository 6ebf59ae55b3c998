import Std.Data.HashMap
import Std.Data.HashSet
import Walks.Effort
import Walks.Winners

/-! The test of books, for any game. A book's positions are settled from the last to the first, each by its moves to
settled ones or by the game's plain search. Each brings its proof, so it is no matter which are listed. -/
namespace Walks

/-- `at PARENT MOVE...`. The start is number 0, and the first line is number 1. -/
structure BookLine (Move : Type) where
  parent : Nat
  moves : List Move

structure Book (Move : Type) where
  /-- It is for the second player. -/
  second : Bool
  /-- Its player wins, and does not just avoid a loss. -/
  wins : Bool
  lines : List (BookLine Move)

structure BookFlaw where
  /-- The numbers of the book and of its line, from 1, or else 0. -/
  (book line : Nat := 0)
  cause : String
  isLimit := false

/-- A game, for one player and aim. `Achieves` says that the player reaches it from a state. -/
structure Graph (State Move : Type) (Achieves : State → Prop) where
  successors : State → List (Move × State)
  /-- The book's player is to move. -/
  chooses : State → Bool
  /-- How many have been made. -/
  moves : State → Nat
  key : State → UInt64
  /-- What is kept of a settled state. -/
  Entry : Type
  store : (s : State) → Achieves s → Entry
  /-- A move leads to a settled state if the player chooses, and otherwise each does. -/
  isLinked : Std.HashMap UInt64 Entry → State → Bool
  linked : ∀ known s, isLinked known s → Achieves s
  searchLimit : Nat
  search : State → Effort → Effort
  found : ∀ s e, (search s e).succeeds → Achieves s

namespace Graph
variable {State Move : Type} [BEq Move] {Achieves : State → Prop} (graph : Graph State Move Achieves) (book : Book Move)

private structure Listed (State : Type) where
  state : State
  key : UInt64
  line : Nat

/-- The positions that the book lists, each once up to symmetry. -/
private def listed (start : State) : Except BookFlaw (Array (Listed State)) := do
  let limit := 20000000
  let mut ends := #[start]
  let mut all : Array (Listed State) := #[]
  let mut seen : Std.HashSet UInt64 := {}
  let mut answered : Std.HashSet UInt64 := {}
  for ⟨parent, moves⟩ in book.lines do
    let line := ends.size
    let some origin := ends[parent]? | throw { line, cause := s!"there is no position {parent} yet" }
    let mut (s, met) := (origin, [])
    for (move, i) in moves.zipIdx do
      if graph.chooses s then met := s :: met
      else if i != 0 then throw { line, cause := "only the first move of a line can be the opponent's" }
      let some next := (graph.successors s).lookup move
        | throw { line, cause := s!"move {i + 1} of this line is not one that a book can have here" }
      s := next
    ends := ends.push s
    unless graph.chooses s || answered.contains (graph.key s) do
      answered := answered.insert (graph.key s)
      met := (graph.successors s).map (·.2) ++ met
    for state in s :: met do
      let key := graph.key state
      unless seen.contains key do
        seen := seen.insert key
        all := all.push { state, key, line }
    if limit < all.size then throw { line, cause := s!"more than the limit of {limit} positions", isLimit := true }
  return all

private def settle (later : Std.HashMap UInt64 graph.Entry) (s : State) (line : Nat) :
    Except BookFlaw (PLift (Achieves s)) :=
  if linked : !later.isEmpty ∧ graph.isLinked later s then pure ⟨graph.linked later s linked.2⟩
  else
    let effort := graph.search s (.start graph.searchLimit)
    if found : effort.succeeds then pure ⟨graph.found s _ found⟩
    else if effort.isSpent then
      let cause := s!"the book is too thin here: the search below it passes its limit of {graph.searchLimit} positions"
      throw { line, cause, isLimit := true }
    else
      let aim := if book.wins then "force a win" else "avoid a loss"
      throw { line, cause := s!"the book's player cannot {aim} from this position, or after a move in it" }

def check (start : State) : Except BookFlaw (PLift (Achieves start)) := do
  let all ← graph.listed book start
  let last := all.foldl (max · <| graph.moves ·.state) 0
  let share := 256
  let later ← (List.range' 1 last).foldrM (init := {}) fun moves later => do
    let level := all.filter (graph.moves ·.state == moves)
    let tasks := (List.range ((level.size + share - 1) / share)).map fun i => Task.spawn fun _ =>
      (level.extract (i * share) ((i + 1) * share)).mapM fun s => do
        return (s.key, graph.store s.state (← graph.settle book later s.state s.line).down)
    tasks.foldlM (init := {}) fun known task => do return known.insertMany (← task.get)
  graph.settle book later start 0

end Graph

/-- What a verdict needs: for each book in turn, its player, unless either will do, and whether it must win. -/
def WinnerClaim.needs : WinnerClaim → (holds : Bool) → List (Option Bool × Bool)
  | .firstPlayerWins, true => [(false, true)]
  | .firstPlayerWins, false => [(true, false)]
  | .secondPlayerWins, true => [(true, true)]
  | .secondPlayerWins, false => [(false, false)]
  | .drawn, true => [(false, false), (true, false)]
  | .drawn, false => [(none, true)]

variable {Move : Type}

def Book.serves (book : Book Move) (need : Option Bool × Bool) : Bool :=
  need.1.all (· == book.second) && (book.wins || !need.2)

/-- `Can second wins` is what a book shows. -/
def WinnerClaim.check (claim : WinnerClaim) (holds : Bool) (books : List (Book Move)) {Can : Bool → Bool → Prop}
    (weaken : ∀ second wins, Can second wins → Can second false)
    (exclusive : ∀ second, Can second true → ¬Can (!second) false)
    (test : (book : Book Move) → Except BookFlaw (PLift (Can book.second book.wins))) :
    Except BookFlaw (PLift (claim.Says (Can · true) ↔ holds)) := do
  let needs := claim.needs holds
  let other : BookFlaw := { cause := "these books do not show the verdict" }
  unless needs.length == books.length && (books.zip needs).all fun (book, need) => book.serves need do throw other
  let checked : List { book : Book Move // Can book.second book.wins } ← (books.zipIdx 1).mapM fun (book, number) => do
    return ⟨book, (← (test book).mapError ({ · with book := number })).down⟩
  if met : ∀ need ∈ needs, ∃ book ∈ checked, book.val.serves need then
    return ⟨by
      have met : ∀ need ∈ claim.needs holds, ∃ second, need.1.all (· == second) ∧ Can second need.2 := by
        intro ⟨player, wins⟩ needed
        obtain ⟨⟨book, can⟩, -, serves⟩ := met _ needed
        simp only [Book.serves, Bool.and_eq_true] at serves
        cases wins
        · exact ⟨_, serves.1, weaken _ _ can⟩
        · exact ⟨_, serves.1, (by simpa using serves.2 : book.wins = true) ▸ can⟩
      have first := exclusive false
      have second := exclusive true
      cases claim <;> cases holds <;> simp [WinnerClaim.needs, Says] at met first second ⊢ <;> grind⟩
  else throw other

end Walks
