import Claiming.Strategy.Embed
import Claiming.Strategy.Leaves

/-! Galvin's diagrams: what it is for them to answer a position, that Breaker then wins, and the test for it. Cells are
numbers, and positions are as Breaker sees them, so X's stones are `.other`. -/
namespace Claiming

structure Diagram where
  /-- X, O, X, ... -/
  stones : List Nat
  pairs : List (Nat × Nat)
  deriving DecidableEq

def partnerIn {α : Type} [DecidableEq α] : List (α × α) → α → α
  | [], c => c
  | (a, b) :: rest, c => if c = a then b else if c = b then a else partnerIn rest c

/-- The position before each move of O, with that move. -/
def repliesAlong (p : Position) : List Nat → List (Position × Nat)
  | x :: o :: rest => (p.put x .other, o) :: repliesAlong ((p.put x .other).put o .own) rest
  | _ => []

/-- The last position, if X is to move in it. -/
def endAlong (p : Position) : List Nat → Option Position
  | [] => p
  | [_] => none
  | x :: o :: rest => endAlong ((p.put x .other).put o .own) rest

structure Diagrams where
  lines : Lines
  size : Nat
  diagrams : List Diagram

namespace Diagrams
variable (d : Diagrams)

def board : Board := ⟨[], d.lines⟩

def start : Position := .replicate d.size .free

def replies : List (Position × Nat) := d.diagrams.flatMap (repliesAlong d.start ·.stones)

/-- The positions that are shown with a pair in every line that has no O. -/
def paired : List Position := d.diagrams.filterMap fun diagram =>
  (endAlong d.start diagram.stones).filter fun p => (d.board.state p).isPaired (partnerIn diagram.pairs)

def Alike (p q : Position) : Prop := ∃ σ : Symmetry, σ.Of d.board ∧ ∀ c < d.size, p.mark c = q.mark (σ.image c)

/-- X is to move. The position is like a paired one; or else no move of X completes a line, and each one fills the board
or has a reply that is answered in its turn. The number bounds the replies in a row. -/
def Answer : Nat → Position → Prop
  | 0, _ => False
  | depth + 1, p =>
    (∃ q ∈ d.paired, d.Alike p q) ∨
      (∃ c, p.mark c = .free) ∧ ∀ c, p.mark c = .free → ¬(p.put c .other).owns .other d.lines ∧
        ((∀ e, (p.put c .other).mark e ≠ .free) ∨
          ∃ reply ∈ d.replies, d.Alike (p.put c .other) reply.1 ∧ reply.1.mark reply.2 = .free ∧
            Answer depth (reply.1.put reply.2 .own))

def AnswerStart : Prop := ∃ depth, d.Answer depth d.start

variable {d} {p q : Position}

private theorem embeds_of_alike (within : ∀ l ∈ d.lines, ∀ c ∈ l, c < d.size) (alike : d.Alike p q) :
    ∃ f g, Race.Embeds f g (d.board.raceAt q) (d.board.raceAt p) := by
  obtain ⟨σ, symmetry, same⟩ := alike
  refine ⟨σ.source, σ.image, d.board.race_state p ▸ State.embeds_sound symmetry ?_⟩
  simp only [State.embeds, Bool.and_eq_true, List.all_eq_true, Bool.or_eq_true]
  exact ⟨by simp [board], fun l hl => .inl fun c hc => by
    simp [Mark.isNoWorse, Board.state, same c (within l ((d.board.state p).listed l hl) c hc)]⟩

private theorem raceAt_put {b : Board} {c : Nat} (free : p.mark c = .free) :
    b.raceAt (p.put c .own) = (b.raceAt p).move c ∧ b.raceAt (p.put c .other) = (b.raceAt p).suffer c := by
  simp [Board.raceAt, Race.move, Race.suffer, Position.goal_take free, Position.goal_lose free]

theorem won_of_answer {depth : Nat} (within : ∀ l ∈ d.lines, ∀ c ∈ l, c < d.size) (h : d.Answer depth p) :
    (d.board.raceAt p).WonWaiting .o := by
  induction depth generalizing p with
  | zero => cases h
  | succ depth ih =>
    rcases h with ⟨q, shown, alike⟩ | ⟨⟨e, room⟩, all⟩
    · obtain ⟨_, _, embeds⟩ := embeds_of_alike within alike
      obtain ⟨_, _, shown⟩ := List.mem_filterMap.mp shown
      exact (d.board.race_state q ▸ State.won_of_isPaired (Option.filter_eq_some_iff.mp shown).2).embed embeds
    have answered (c : Nat) (free : p.mark c = .free) : ((d.board.raceAt p).suffer c).WonMoving .o := by
      rw [← (raceAt_put free).2]
      obtain ⟨alive, full | ⟨⟨q, reply⟩, _, alike, open_, onward⟩⟩ := all c free
      · refine (Race.wonWaiting_of_blocked ?_).moving
        exact fun S ⟨l, hl, _⟩ => alive (Position.owns_iff.mpr ⟨l, hl, by grind⟩)
      · obtain ⟨_, _, embeds⟩ := embeds_of_alike within alike
        exact Race.WonMoving.embed ⟨reply, (raceAt_put open_).1 ▸ ih onward⟩ embeds
    refine Race.wonWaiting_of_answers fun c => ?_
    by_cases free : p.mark c = .free
    · exact answered c free
    · refine (answered e room).dominated ?_ ?_ <;> exact fun S ⟨l, hl, _⟩ _ => ⟨l, hl, by grind⟩

variable (d) (symmetries : List Symmetry)

def areAlike (p q : Position) : Bool :=
  (.identity :: symmetries).any fun σ => (List.range d.size).all fun c => p.mark c == q.mark (σ.image c)

def freeCells (p : Position) : List Nat := (List.range p.size).filter (p.mark · == .free)

/-- `good` has the replies that are known to be answered. -/
def isAnswered (paired : List Position) (good : List (Position × Nat)) (p : Position) : Bool :=
  paired.any (d.areAlike symmetries p) || !(freeCells p).isEmpty && (freeCells p).all fun c =>
    let after := p.put c .other
    !after.owns .other d.lines && ((freeCells after).isEmpty || good.any (d.areAlike symmetries after ·.1))

def goodReplies (paired : List Position) : Nat → List (Position × Nat)
  | 0 => []
  | depth + 1 =>
    let good := goodReplies paired depth
    d.replies.filter fun (p, c) => p.mark c == .free && d.isAnswered symmetries paired good (p.put c .own)

def answerStart : Bool :=
  let paired := d.paired
  let depth := (d.diagrams.map (·.stones.length / 2)).foldl max 0
  d.isAnswered symmetries paired (d.goodReplies symmetries paired depth) d.start

variable {d symmetries}

private theorem mem_freeCells {c : Nat} : c ∈ freeCells p ↔ p.mark c = .free := by
  simpa [freeCells] using Position.lt_size

theorem answerStart_sound (symmetric : ∀ σ ∈ symmetries, σ.Of d.board) (h : d.answerStart symmetries) :
    d.AnswerStart := by
  have alike {p q} (h : d.areAlike symmetries p q) : d.Alike p q := by
    obtain ⟨σ, listed, same⟩ := List.any_eq_true.mp h
    exact ⟨σ, (List.mem_cons.mp listed).elim (· ▸ Symmetry.identity_of _) (symmetric σ), by simpa using same⟩
  suffices ∀ depth p, d.isAnswered symmetries d.paired (d.goodReplies symmetries d.paired depth) p →
      d.Answer (depth + 1) p from ⟨_, this _ _ h⟩
  intro depth
  induction depth using Nat.strongRecOn with | _ depth ih
  intro p h
  simp only [isAnswered, Bool.or_eq_true, Bool.and_eq_true, List.any_eq_true, List.all_eq_true, Bool.not_eq_true',
    List.isEmpty_eq_false_iff_exists_mem, List.isEmpty_iff, List.eq_nil_iff_forall_not_mem, mem_freeCells] at h
  refine h.imp (.imp fun _ => .imp_right alike) (.imp_right fun all c free => ⟨by simp [(all c free).1], ?_⟩)
  refine (all c free).2.imp_right (.imp fun reply ⟨good, same⟩ => ?_)
  cases depth with
  | zero => cases good
  | succ depth =>
    simp only [goodReplies, List.mem_filter, Bool.and_eq_true, beq_iff_eq] at good
    exact ⟨good.1, alike same, good.2.1, ih depth (by omega) _ good.2.2⟩

end Diagrams
end Claiming
