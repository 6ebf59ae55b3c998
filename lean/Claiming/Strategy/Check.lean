import Claiming.Strategy.Branch
import Claiming.Strategy.Embed
import Claiming.Strategy.Leaves
import Claiming.Strategy.Parts

/-! Checks a strategy node by node. Each position is won by a rule that refers only to earlier nodes, so by induction
all of them are won. The result is `Strategy.won_of_check`. -/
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

end Book

/-- Where evidence fails. All are numbered from 1, as in the text. -/
inductive Flaw
  | symmetry (number : Nat)
  | node (number : Nat)
  | start
  | inBlock (number : Nat) (flaw : Flaw)
  | other (cause : String)

def Book.push (book : Book) (node : Node) : Book := { book with nodes := book.nodes.push node }

def Book.check (book : Book) (b : Board) (winner : Player) (size : Nat) (start : Reason) : List Entry → Option Flaw
  | [] => if book.proves winner (b.state (.replicate size .free)) start then none else some .start
  | .leaf leaf :: rest => (book.push (.leaf leaf)).check b winner size start rest
  | .position p reason :: rest =>
    if book.proves winner (b.state p) (reason ()) then
      (book.push (.position p (b.own.filter (p.isLive .own)))).check b winner size start rest
    else some (.node (book.nodes.size + 1))

variable {b : Board} {winner : Player} {size : Nat}

theorem Book.won_of_check {book : Book} {start : Reason} {entries : List Entry} (sound : book.Sound b winner)
    (h : book.check b winner size start entries = none) : b.race.Won winner := by
  fun_induction check with
  | case1 book proved => exact (b.race_state _ ▸ won_of_proves sound proved).embed (b.embeds_start size)
  | case2 => cases h
  | case3 book leaf rest ih => exact ih { sound with nodes := by simpa [push] using sound.nodes } h
  | case4 book p reason rest proved ih =>
    have := b.race_state p ▸ won_of_proves sound proved
    exact ih { sound with nodes := by have := sound.nodes; simp only [push, Array.mem_push]; grind } h
  | case5 => cases h

def Plan.check (plan : Plan) (blocks : Array Lines) (b : Board) (winner : Player) (size : Nat) : Option Flaw :=
  match plan.symmetries.findIdx? (!·.isOf b) with
  | some index => some (.symmetry (index + 1))
  | none => Book.check ⟨blocks, ⟨.identity :: plan.symmetries⟩, #[]⟩ b winner size plan.start plan.entries

theorem Plan.won_of_check {plan : Plan} {blocks : Array Lines} (broken : ∀ sets ∈ blocks, Breaks sets)
    (h : plan.check blocks b winner size = none) : b.race.Won winner := by
  unfold check at h
  split at h
  next => cases h
  next symmetric =>
    refine Book.won_of_check ⟨broken, fun σ listed => ?_, by simp⟩ h
    rcases List.mem_cons.mp (Array.mem_def.mp listed) with rfl | listed
    · exact Symmetry.identity_of b
    · exact Symmetry.of_isOf (by simpa using List.findIdx?_eq_none_iff.mp symmetric σ listed)

def Plan.checkAfter (plan : Plan) (b : Board) (winner : Player) (size : Nat) (broken : Array Lines) :
    List Block → Option Flaw
  | [] => plan.check broken b winner size
  | block :: rest =>
    match block.plan.check broken ⟨[], block.sets⟩ .o block.size with
    | some flaw => some (.inBlock broken.size flaw)
    | none => plan.checkAfter b winner size (broken.push block.sets) rest

/-- The first flaw of a strategy on the empty board of `size` cells, with X first. -/
def Strategy.check (strategy : Strategy) (b : Board) (winner : Player) (size : Nat) : Option Flaw :=
  strategy.plan.checkAfter b winner size #[[[0, 1]]] strategy.blocks

theorem Strategy.won_of_check {strategy : Strategy} (h : strategy.check b winner size = none) : b.race.Won winner := by
  have broken : ∀ sets ∈ #[[[0, 1]]], Breaks sets := by simpa using breaks_pair
  unfold check at h
  generalize #[[[0, 1]]] = known, strategy.blocks = blocks at h broken
  fun_induction Plan.checkAfter with
  | case1 => exact Plan.won_of_check broken h
  | case2 => cases h
  | case3 known block rest checked ih =>
    have : Breaks block.sets := Plan.won_of_check broken checked
    exact ih h (by simp only [Array.mem_push]; grind)

end Claiming
