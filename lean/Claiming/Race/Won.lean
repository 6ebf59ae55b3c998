import Claiming.Race.Wins

/-! What it is for either player to have won a race, and the rule Branch. After this file the two players are alike,
but for the rules that only O has. A race is always seen by its *winner*; the other player is the *loser*. -/
namespace Claiming

inductive Player
  | x
  | o
  deriving DecidableEq

namespace Race
variable {α β : Type} {r : Race α} {s : Race β} {f : α → β} {g : β → α} {winner : Player}

/-- The loser owns no line, is to move, and loses. -/
def WonWaiting (r : Race α) : Player → Prop
  | .x => ¬r.other.Done ∧ (r.own.Done ∨ ∀ d, (r.suffer d).Wins)
  | .o => ¬r.other.Done ∧ ¬r.swap.Wins

/-- The same with the winner to move. -/
def WonMoving (r : Race α) (winner : Player) : Prop := ∃ c, (r.move c).WonWaiting winner

/-- The same with X to move. -/
def Won (r : Race α) : Player → Prop
  | .x => r.WonMoving .x
  | .o => r.WonWaiting .o

/-- The same with O to move. -/
def WonOFirst (r : Race α) : Player → Prop
  | .x => r.WonWaiting .x
  | .o => r.WonMoving .o

theorem WonWaiting.alive (won : r.WonWaiting winner) : ¬r.other.Done := by cases winner <;> exact won.1

theorem WonMoving.alive : r.WonMoving winner → ¬r.other.Done := fun ⟨_, won⟩ => mt Goal.done_lose.mpr won.alive

theorem WonMoving.wins : r.WonMoving .x → r.Wins
  | ⟨c, alive, .inl line⟩ => .now c (mt Goal.done_lose.mpr alive) line
  | ⟨c, _, .inr onward⟩ => .later c onward

theorem WonWaiting.embed (won : r.WonWaiting winner) (h : Embeds f g r s) : s.WonWaiting winner := by
  have alive := mt h.other.done won.alive
  cases winner
  · exact ⟨alive, won.2.imp h.own.done fun onward d => (onward (g d)).embed (h.suffer d)⟩
  · exact ⟨alive, fun wins => won.2 (wins.embed h.swap)⟩

theorem WonMoving.embed (won : r.WonMoving winner) (h : Embeds f g r s) : s.WonMoving winner :=
  let ⟨c, won⟩ := won
  ⟨f c, won.embed (h.move c)⟩

theorem Won.embed (won : r.Won winner) (h : Embeds f g r s) : s.Won winner := by
  cases winner
  · exact WonMoving.embed won h
  · exact WonWaiting.embed (winner := .o) won h

theorem WonOFirst.embed (won : r.WonOFirst winner) (h : Embeds f g r s) : s.WonOFirst winner := by
  cases winner
  · exact WonWaiting.embed (winner := .x) won h
  · exact WonMoving.embed won h

/-- An extra stone never hurts its owner. -/
theorem WonWaiting.moving [Inhabited α] (won : r.WonWaiting winner) : r.WonMoving winner :=
  ⟨default, won.embed (embeds_id (fun _ h => r.own.mono h (by grind)) fun _ h => r.other.mono h (by grind))⟩

theorem Won.moving [Inhabited α] (won : r.Won winner) : r.WonMoving winner := by
  cases winner
  · exact won
  · exact WonWaiting.moving won

theorem wonWaiting_of_done (line : r.own.Done) (alive : ¬r.other.Done) : r.WonWaiting winner := by
  cases winner
  · exact ⟨alive, .inl line⟩
  · exact ⟨alive, fun wins => wins.alive line⟩

theorem wonWaiting_of_blocked (blocked : ∀ S, ¬r.other.met S) : r.WonWaiting .o :=
  ⟨blocked _, fun wins => blocked _ wins.possible⟩

theorem wonWaiting_of_answers [Inhabited α] (answer : ∀ d, (r.suffer d).WonMoving winner) : r.WonWaiting winner := by
  have alive : ¬r.other.Done := fun done => (answer default).alive (done.take _)
  cases winner
  · exact ⟨alive, .inr fun d => (answer d).wins⟩
  · refine ⟨alive, fun wins => ?_⟩
    cases wins with
    | now d _ line => exact (answer d).alive line
    | later d onward => exact let ⟨c, won⟩ := answer d; won.2 (onward c)

theorem WonWaiting.answer (won : r.WonWaiting .o) (playing : ¬r.own.Done) (d : α) : (r.suffer d).WonMoving .o := by
  refine Classical.byContradiction fun none => won.2 (.later d fun c => Classical.byContradiction fun lost => ?_)
  exact none ⟨c, fun line => won.2 (.now d playing (Goal.done_lose.mp line)), lost⟩

/-- O wins by keeping up an invariant under which X has no line. -/
theorem wonWaiting_of_invariant [Inhabited α] (holds : Race α → Prop) (start : holds r)
    (step : ∀ r, holds r → ∀ d, ¬(r.other.take d).Done ∧ ∃ c, holds ((r.suffer d).move c)) :
    r.WonWaiting .o := by
  refine ⟨fun done => (step r start default).1 (done.take _), ?_⟩
  suffices ∀ r : Race α, r.Wins → ¬holds r.swap from fun wins => this _ wins start
  intro r wins
  induction wins with
  | now d _ line => exact fun h => (step _ h d).1 line
  | later d _ ih => exact fun h => let ⟨c, next⟩ := (step _ h d).2; ih c next

/-- If the winner threatens to complete a line, and the loser cannot do so first, only the block needs an answer. -/
theorem wonWaiting_of_threat {e : α} (threat : (r.own.take e).Done) (slow : ∀ d, ¬(r.other.take d).Done)
    (answer : (r.suffer e).WonMoving winner) : r.WonWaiting winner := by
  have : Inhabited α := ⟨e⟩
  refine wonWaiting_of_answers fun d => ?_
  by_cases same : d = e
  · exact same ▸ answer
  · exact ⟨e, wonWaiting_of_done (r.own.mono threat (by grind)) (mt Goal.done_lose.mp (slow d))⟩

/-- Without `e`, the cell `c` is of no use. -/
def _root_.Claiming.Goal.Dominates (A : Goal α) (e c : α) : Prop := ∀ S, A.met S → ¬S e → (A.lose c).met S

/-- Exchanging the two cells embeds the race after the better move in the race after the worse. -/
theorem WonMoving.dominated [DecidableEq α] {e c : α} (won : (r.suffer e).WonMoving winner)
    (own : r.own.Dominates e c) (other : r.other.Dominates e c) : (r.suffer c).WonMoving winner := by
  let exchange (a : α) := if a = c then e else if a = e then c else a
  have twice : ∀ a, exchange (exchange a) = a := by grind
  refine won.embed (f := exchange) (g := exchange) ⟨fun S T sub met => ?_, fun S T sub met => ?_⟩
  · exact r.own.mono (own _ met (by simp)) fun a => by have := sub a (twice a); grind
  · have := fun a => sub a (twice a)
    by_cases has : e = c ∨ S e
    · exact r.other.mono met fun a => by have := this a; have := sub e (twice e); grind
    · exact r.other.mono (other _ met has) fun a => by have := this a; grind

end Race
end Claiming
