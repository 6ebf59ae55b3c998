import Claiming.Race.Won
import Claiming.Strategy.Tables

/-! Positions as the checker holds them, and the race that each stands for. Cells are numbers. A number that is beyond a
position counts as the loser's, so no rule has to test a size. -/
namespace Claiming

abbrev Lines := List (List Nat)

/-- The lines of the winner and of the loser. -/
structure Board where
  own : Lines
  other : Lines

def Board.race (b : Board) : Race Nat := ⟨.ofLines (· ∈ b.own), .ofLines (· ∈ b.other)⟩

/-- What is on a cell, as the winner sees it. -/
inductive Mark
  | own
  | free
  | other
  deriving DecidableEq

/-- Most of a check is spent here, and the derived test is not inlined. -/
@[inline] def Mark.beq : Mark → Mark → Bool
  | .own, .own | .free, .free | .other, .other => true
  | _, _ => false

instance : BEq Mark := ⟨Mark.beq⟩

instance : LawfulBEq Mark where
  rfl {m} := by cases m <;> rfl
  eq_of_beq {m n} := by cases m <;> cases n <;> decide

abbrev Position := Array Mark

namespace Position
variable {p : Position} {c : Nat} {m : Mark} {lines : Lines}

@[inline] def mark (p : Position) (c : Nat) : Mark := lookup p c .other

@[inline] def put (p : Position) (c : Nat) (m : Mark) : Position := update p c m

theorem lt_size (free : p.mark c = .free) : c < p.size := by
  simp only [mark, lookup_eq] at free
  grind

theorem mark_put (free : p.mark c = .free) (x : Nat) : (p.put c m).mark x = if x = c then m else p.mark x := by
  have := lt_size free
  simp only [mark, put, lookup_eq, update_eq]
  grind

/-- The goal of the player whose stones are `m`. -/
def goal (p : Position) (m : Mark) (lines : Lines) : Goal Nat :=
  ⟨fun S => ∃ l ∈ lines, ∀ c ∈ l, p.mark c = m ∨ p.mark c = .free ∧ S c, by grind⟩

theorem goal_take (free : p.mark c = .free) (stone : m ≠ .free) :
    (p.put c m).goal m lines = (p.goal m lines).take c := by
  ext S
  refine exists_congr fun l => and_congr_right fun _ => forall₂_congr fun x _ => ?_
  grind [mark_put]

theorem goal_lose {n : Mark} (free : p.mark c = .free) (stone : m ≠ .free) (hostile : n ≠ m ∧ n ≠ .free) :
    (p.put c n).goal m lines = (p.goal m lines).lose c := by
  ext S
  refine exists_congr fun l => and_congr_right fun _ => forall₂_congr fun x _ => ?_
  grind [mark_put]

def isLive (p : Position) (m : Mark) (l : List Nat) : Bool := l.all fun c => p.mark c == m || p.mark c == .free

def owns (p : Position) (m : Mark) (lines : Lines) : Bool := lines.any (·.all (p.mark · == m))

theorem owns_iff : p.owns m lines ↔ (p.goal m lines).Done := by simp [owns, goal, Goal.Done]

def completesAt (p : Position) (m : Mark) (lines : Lines) (c : Nat) : Bool :=
  lines.any fun l => l.all (fun x => x == c || p.mark x == m) && has l c

theorem done_of_completesAt (free : p.mark c = .free) (h : p.completesAt m lines c) :
    ((p.goal m lines).take c).Done := by
  obtain ⟨l, hl, all⟩ := List.any_eq_true.mp h
  exact ⟨l, hl, by grind⟩

/-- The line is live, and lacks at most one cell. -/
def isNear (p : Position) (m : Mark) : List Nat → Bool
  | [] => true
  | c :: rest =>
    if p.mark c == m then p.isNear m rest else p.mark c == .free && rest.all fun x => x == c || p.mark x == m

def canComplete (p : Position) (m : Mark) (lines : Lines) : Bool := lines.any (p.isNear m)

theorem canComplete_of_done : ((p.goal m lines).take c).Done → p.canComplete m lines := by
  rintro ⟨l, hl, all⟩
  refine List.any_eq_true.mpr ⟨l, hl, ?_⟩
  clear hl
  induction l with
  | nil => rfl
  | cons x rest ih => grind [isNear]

end Position

/-- A position, with the lines on which the loser still counts. -/
structure State (b : Board) where
  position : Position
  lines : Lines
  listed : ∀ l ∈ lines, l ∈ b.other

namespace State
variable {b : Board} {s : State b} {c : Nat}

def race (s : State b) : Race Nat := ⟨s.position.goal .own b.own, s.position.goal .other s.lines⟩

@[inline] def isFree (s : State b) (c : Nat) : Bool := s.position.mark c == .free

@[inline] def move (s : State b) (c : Nat) : State b := { s with position := s.position.put c .own }

@[inline] def suffer (s : State b) (c : Nat) : State b := { s with position := s.position.put c .other }

theorem race_move (free : s.isFree c) : (s.move c).race = s.race.move c := by
  have free : s.position.mark c = .free := by simpa [isFree] using free
  simp [race, move, Race.move, Position.goal_take free, Position.goal_lose free]

theorem race_suffer (free : s.isFree c) : (s.suffer c).race = s.race.suffer c := by
  have free : s.position.mark c = .free := by simpa [isFree] using free
  simp [race, suffer, Race.suffer, Position.goal_take free, Position.goal_lose free]

def winnerOwns (s : State b) : Bool := s.position.owns .own b.own

def loserOwns (s : State b) : Bool := s.position.owns .other s.lines

theorem won_of_line {winner : Player} (line : s.winnerOwns) (alive : s.loserOwns = false) : s.race.WonWaiting winner :=
  Race.wonWaiting_of_done (Position.owns_iff.mp line) (mt Position.owns_iff.mpr (by simpa [loserOwns] using alive))

/-- The winner can complete a line on this cell, and the loser can complete none. -/
def isForced (s : State b) (c : Nat) : Bool :=
  s.position.completesAt .own b.own c && !s.position.canComplete .other s.lines

theorem won_of_isForced {winner : Player} (free : s.isFree c) (forced : s.isForced c)
    (answer : (s.race.suffer c).WonMoving winner) : s.race.WonWaiting winner := by
  simp only [isForced, Bool.and_eq_true, Bool.not_eq_true', ← Bool.not_eq_true] at forced
  exact Race.wonWaiting_of_threat (Position.done_of_completesAt (by simpa [isFree] using free) forced.1)
    (fun _ => mt Position.canComplete_of_done (by simpa using forced.2)) answer

end State

def Board.raceAt (b : Board) (p : Position) : Race Nat := ⟨p.goal .own b.own, p.goal .other b.other⟩

theorem Board.embeds_start (b : Board) (size : Nat) : Race.Embeds id id (b.raceAt (.replicate size .free)) b.race := by
  have (c : Nat) : Position.mark (.replicate size .free) c = if c < size then .free else .other := by
    simp only [Position.mark, lookup_eq]
    grind
  refine Race.embeds_id ?_ ?_ <;> exact fun S ⟨l, hl, all⟩ => ⟨l, hl, by grind⟩

/-- The loser's dead lines are dropped once, so that no later test has to look at them. -/
def Board.state (b : Board) (p : Position) : State b :=
  ⟨p, b.other.filter (p.isLive .other), fun _ h => (List.mem_filter.mp h).1⟩

theorem Board.race_state (b : Board) (p : Position) : (b.state p).race = b.raceAt p := by
  simp only [State.race, state, raceAt, Race.mk.injEq, true_and]
  ext S
  exact exists_congr fun l => by grind [Position.isLive]

end Claiming
