import Claiming.Strategy.Branch
import Claiming.Strategy.Embed
import Claiming.Strategy.Leaves
import Claiming.Strategy.Parts

/-! The test of one node: its position is won by its reason, if all that the reason refers to is won. -/
namespace Claiming

inductive Node
  | leaf (leaf : Leaf)
  /-- With the winner's live lines there. -/
  | position (position : Position) (live : Lines)

/-- What has been checked so far, and may be referred to. -/
structure Book where
  blocks : Array Lines
  symmetries : Array Symmetry
  nodes : Array Node

structure Book.Sound (book : Book) (b : Board) (winner : Player) : Prop where
  blocks : ∀ sets ∈ book.blocks, Breaks sets
  symmetries : ∀ σ ∈ book.symmetries, σ.Of b
  nodes : ∀ p live, .position p live ∈ book.nodes → live = b.own.filter (p.isLive .own) ∧ (b.raceAt p).Won winner

namespace Book
variable {b : Board} (book : Book) (winner : Player)

def serves (link : Link) (s : State b) : Bool :=
  match book.nodes[link.node]?, book.symmetries[link.symmetry]? with
  | some (.leaf leaf), some σ => s.fitsLeaf winner σ leaf
  | some (.position p live), some σ => s.embeds σ p live
  | _, _ => false

/-- The loser takes the cell `c`. -/
def meets (answer : Answer) (s : State b) (c : Nat) : Bool :=
  s.isFree c &&
    let s := s.suffer c
    match answer.reply with
    | none => book.serves winner answer.link s
    | some reply => winner == .o && s.isFree reply && book.serves winner answer.link (s.move reply)

def answers (answers : List Answer) (s : State b) : Bool :=
  answers.all (fun answer => answer.cells.all (book.meets winner answer s)) &&
    s.isBranch winner (answers.flatMap (·.cells))

/-- What is left after a Sum: a link serves it, or the loser has no live line. -/
def finishes (s : State b) : Option Link → Bool
  | some link => book.serves winner link s
  | none => winner == .o && !s.lines.any (s.position.isLive .other)

def proves (s : State b) : Reason → Bool
  | .sum [] rest => book.finishes winner s rest
  | .sum parts@(_ :: _) rest =>
    winner == .o && s.areApart (parts.flatMap (·.images)) &&
      (s.afterParts book.blocks parts).any (book.finishes winner · rest)
  | .branch none answers =>
    if winner == .o then book.answers winner answers s else s.winnerOwns && !s.loserOwns && answers.isEmpty
  | .branch (some c) answers =>
    winner == .x && s.isFree c && !s.winnerOwns &&
      let s := s.move c
      if s.winnerOwns then !s.loserOwns && answers.isEmpty else book.answers winner answers s

/-- The start of a game in which O is first. -/
def opens (s : State b) : Option Nat → Reason → Bool
  | some c, reason => winner == .o && s.isFree c && book.proves winner (s.move c) reason
  | none, .branch none answers => winner == .x && book.answers winner answers s
  | none, reason => winner == .o && book.proves winner s reason

variable {book winner} {s : State b} (sound : book.Sound b winner)
include sound

theorem won_of_serves {link : Link} (h : book.serves winner link s) : s.race.Won winner := by
  unfold serves at h
  split at h
  next => exact State.won_of_fitsLeaf h
  next p live σ node symmetry =>
    obtain ⟨rfl, won⟩ := sound.nodes p live (Array.mem_of_getElem? node)
    exact won.embed (State.embeds_sound (sound.symmetries σ (Array.mem_of_getElem? symmetry)) h)
  next => cases h

theorem won_of_meets {answer : Answer} {c : Nat} (h : book.meets winner answer s c) :
    s.isFree c ∧ (s.race.suffer c).WonMoving winner := by
  obtain ⟨free, h⟩ := Bool.and_eq_true_iff.mp h
  refine ⟨free, State.race_suffer free ▸ ?_⟩
  dsimp only at h
  split at h
  next => exact (won_of_serves sound h).moving
  next reply _ =>
    simp only [Bool.and_eq_true, beq_iff_eq] at h
    obtain ⟨⟨rfl, free⟩, served⟩ := h
    exact ⟨reply, State.race_move free ▸ won_of_serves sound served⟩

theorem won_of_answers {answers : List Answer} (h : book.answers winner answers s) : s.race.WonWaiting winner := by
  simp only [Book.answers, Bool.and_eq_true, List.all_eq_true] at h
  refine State.won_of_isBranch h.2 fun c listed => ?_
  obtain ⟨answer, ha, hc⟩ := List.mem_flatMap.mp listed
  exact won_of_meets sound (h.1 answer ha c hc)

theorem won_of_finishes {rest : Option Link} (h : book.finishes winner s rest) : s.race.Won winner := by
  match rest with
  | some _ => exact won_of_serves sound h
  | none =>
    simp only [finishes, Bool.and_eq_true, beq_iff_eq, Bool.not_eq_true', List.any_eq_false] at h
    obtain ⟨rfl, dead⟩ := h
    exact Race.wonWaiting_of_blocked fun S ⟨l, hl, all⟩ => dead l hl (by grind [Position.isLive])

theorem won_of_proves {reason : Reason} (h : book.proves winner s reason) : s.race.Won winner := by
  match winner, reason with
  | _, .sum [] _ => exact won_of_finishes sound h
  | _, .sum (_ :: _) _ =>
    simp only [proves, Bool.and_eq_true, beq_iff_eq, Option.any_eq_true] at h
    obtain ⟨⟨rfl, apart⟩, _, after, finished⟩ := h
    exact State.won_of_afterParts sound.blocks apart after (won_of_finishes sound finished)
  | .o, .branch none _ => exact won_of_answers sound h
  | .x, .branch none _ =>
    simp [proves] at h
    exact (State.won_of_line h.1.1 h.1.2).moving
  | .x, .branch (some c) _ =>
    simp only [proves, Bool.and_eq_true] at h
    refine ⟨c, State.race_move h.1.1.2 ▸ ?_⟩
    have h := h.2
    split at h
    next line => exact State.won_of_line line (by simp_all)
    next => exact won_of_answers sound h

theorem won_of_opens {opening : Option Nat} {reason : Reason} (h : book.opens winner s opening reason) :
    s.race.WonOFirst winner := by
  unfold opens at h
  split at h <;> simp only [Bool.and_eq_true, beq_iff_eq] at h
  next c =>
    obtain ⟨⟨rfl, free⟩, proved⟩ := h
    exact ⟨c, State.race_move free ▸ won_of_proves sound proved⟩
  next => obtain ⟨rfl, answered⟩ := h; exact won_of_answers sound answered
  next => obtain ⟨rfl, proved⟩ := h; exact (won_of_proves sound proved).moving

end Book

end Claiming
