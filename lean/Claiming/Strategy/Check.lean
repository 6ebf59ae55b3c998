import Claiming.Strategy.Book

/-! Checks a strategy node by node. Each position is won by a rule that refers only to earlier nodes, so by induction
all of them are won. The result is `Strategy.met_of_check`. -/
namespace Claiming

/-- Where evidence fails. All are numbered from 1, as in the text. -/
inductive Flaw
  | symmetry (number : Nat)
  | node (number : Nat)
  | start
  | inBlock (number : Nat) (flaw : Flaw)
  /-- The text of a node cannot be read, perhaps because only an older format has its rule. -/
  | unreadable (message : String) (retired : Bool)
  | other (cause : String)

/-- What a plan is to show. -/
structure Aim where
  board : Board
  winner : Player
  start : Position
  xFirst : Bool

def Aim.Met (aim : Aim) : Prop :=
  if aim.xFirst then (aim.board.raceAt aim.start).Won aim.winner else (aim.board.raceAt aim.start).WonOFirst aim.winner

/-- From the empty board of `size` cells, with X first. -/
def Board.aim (b : Board) (winner : Player) (size : Nat) : Aim := ⟨b, winner, .replicate size .free, true⟩

theorem Board.won_of_met {b : Board} {winner : Player} {size : Nat} (met : (b.aim winner size).Met) :
    b.race.Won winner := Race.Won.embed (winner := winner) met (b.embeds_start size)

def Book.push (book : Book) (node : Node) : Book := { book with nodes := book.nodes.push node }

def Book.starts (book : Book) (aim : Aim) (plan : Plan) : Bool :=
  let s := aim.board.state aim.start
  if aim.xFirst then book.proves aim.winner s plan.start else book.opens aim.winner s plan.opening plan.start

def Book.check (book : Book) (aim : Aim) (plan : Plan) : Entries → Option Flaw
  | .done => if book.starts aim plan then none else some .start
  | .leaf leaf rest => (book.push (.leaf leaf)).check aim plan (rest ())
  | .position p reason rest =>
    if book.proves aim.winner (aim.board.state p) reason then
      (book.push (.position p (aim.board.own.filter (p.isLive .own)))).check aim plan (rest ())
    else some (.node (book.nodes.size + 1))
  | .unreadable message retired => some (.unreadable message retired)

variable {aim : Aim} {plan : Plan}

theorem Book.met_of_check {book : Book} {entries : Entries} (sound : book.Sound aim.board aim.winner)
    (h : book.check aim plan entries = none) : aim.Met := by
  fun_induction check with
  | case1 book started =>
    unfold starts at started
    rw [Aim.Met, ← aim.board.race_state]
    split <;> simp only [*] at started
    · exact won_of_proves sound started
    · exact won_of_opens sound started
  | case2 => cases h
  | case3 book leaf rest ih => exact ih { sound with nodes := by simpa [push] using sound.nodes } h
  | case4 book p reason rest proved ih =>
    have := aim.board.race_state p ▸ won_of_proves sound proved
    exact ih { sound with nodes := by have := sound.nodes; simp only [push, Array.mem_push]; grind } h
  | case5 | case6 => cases h

def Plan.check (plan : Plan) (blocks : Array Lines) (aim : Aim) : Option Flaw :=
  match plan.symmetries.findIdx? (!·.isOf aim.board) with
  | some index => some (.symmetry (index + 1))
  | none => Book.check ⟨blocks, ⟨.identity :: plan.symmetries⟩, #[]⟩ aim plan plan.entries

theorem Plan.met_of_check {blocks : Array Lines} (broken : ∀ sets ∈ blocks, Breaks sets)
    (h : plan.check blocks aim = none) : aim.Met := by
  unfold check at h
  split at h
  next => cases h
  next symmetric =>
    refine Book.met_of_check ⟨broken, fun σ listed => ?_, by simp⟩ h
    rcases List.mem_cons.mp (Array.mem_def.mp listed) with rfl | listed
    · exact Symmetry.identity_of _
    · exact Symmetry.of_isOf (by simpa using List.findIdx?_eq_none_iff.mp symmetric σ listed)

def Plan.checkAfter (plan : Plan) (aim : Aim) (broken : Array Lines) : List Block → Option Flaw
  | [] => plan.check broken aim
  | block :: rest =>
    match block.plan.check broken (Board.aim ⟨[], block.sets⟩ .o block.size) with
    | some flaw => some (.inBlock broken.size flaw)
    | none => plan.checkAfter aim (broken.push block.sets) rest

/-- The first flaw, if there is one. -/
def Strategy.check (strategy : Strategy) (aim : Aim) : Option Flaw :=
  strategy.plan.checkAfter aim #[[[0, 1]]] strategy.blocks

theorem Strategy.met_of_check {strategy : Strategy} (h : strategy.check aim = none) : aim.Met := by
  have broken : ∀ sets ∈ #[[[0, 1]]], Breaks sets := by simpa using breaks_pair
  unfold check at h
  generalize #[[[0, 1]]] = known, strategy.blocks = blocks at h broken
  fun_induction Plan.checkAfter with
  | case1 => exact Plan.met_of_check broken h
  | case2 => cases h
  | case3 known block rest checked ih =>
    have : Breaks block.sets := Board.won_of_met (Plan.met_of_check broken checked)
    exact ih h (by simp only [Array.mem_push]; grind)

theorem Strategy.won_of_check {strategy : Strategy} {b : Board} {winner : Player} {size : Nat}
    (h : strategy.check (b.aim winner size) = none) : b.race.Won winner := Board.won_of_met (met_of_check h)

end Claiming
