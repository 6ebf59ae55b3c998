import Claiming.Race.Sum
import Claiming.Strategy.Syntax

/-! The test for Sum, one part at a time. O gets a stone in each set of the part, so the lines that contain one are
dropped, and the rest of the race is played with X on all its cells. -/
namespace Claiming

/-- O gets a stone in each of these sets, moving second. -/
def Breaks (sets : Lines) : Prop := (Board.race ⟨[], sets⟩).WonWaiting .o

theorem breaks_pair : Breaks [[0, 1]] :=
  Race.wonWaiting_of_pairs (1 - ·) fun S ⟨l, hl, all⟩ => ⟨0, by simp_all⟩

theorem Breaks.images {α : Type} {sets : Lines} {f : Nat → α} {g : α → Nat} (breaks : Breaks sets)
    (back : ∀ l ∈ sets, ∀ c ∈ l, g (f c) = c) : (Race.mk .none (.ofLines (· ∈ sets.map (·.map f)))).WonWaiting .o :=
  breaks.embed (f := f) (g := g) ⟨fun _ _ _ ⟨_, listed, _⟩ => (nomatch listed), (Goal.embeds_images back).2⟩

def Position.giveAway (p : Position) (cells : List Nat) : Position := cells.foldl (·.put · .other) p

theorem Position.mark_giveAway (p : Position) (cells : List Nat) (c : Nat) :
    (p.giveAway cells).mark c = if c ∈ cells then .other else p.mark c := by
  unfold giveAway
  induction cells generalizing p with
  | nil => simp
  | cons d rest ih =>
    rw [List.foldl_cons, ih]
    simp only [mark, put, lookup_eq, update_eq]
    grind

namespace State
variable {b : Board} {s : State b}

def without (s : State b) (sets : Lines) (cells : List Nat) : State b where
  position := s.position.giveAway cells
  lines := s.lines.filter fun l => !sets.any (·.all (has l))
  listed l h := s.listed l (List.mem_filter.mp h).1

theorem won_of_without {sets : Lines} {cells : List Nat} (inside : ∀ l ∈ sets, ∀ c ∈ l, c ∈ cells)
    (free : ∀ c ∈ cells, s.position.mark c = .free) (block : (Race.mk .none (.ofLines (· ∈ sets))).WonWaiting .o)
    (rest : (s.without sets cells).race.WonWaiting .o) : s.race.WonWaiting .o := by
  refine Race.SumOf.wonWaiting (zone := fun inBlock c => decide (c ∈ cells) = inBlock)
    (part := fun inBlock => bif inBlock then ⟨.none, .ofLines (· ∈ sets)⟩ else (s.without sets cells).race)
    ⟨(Bool.rec rest block ·), ?_, ?_⟩ fun c => ⟨_, fun _ => Eq.symm⟩
  · rintro (_ | _) S met
    · obtain ⟨l, hl, all⟩ := met
      exact ⟨l, hl, by simp only [without, Position.mark_giveAway] at all; grind⟩
    · exact met.elim
  · rintro S ⟨l, hl, all⟩
    by_cases has : ∃ set ∈ sets, ∀ c ∈ set, c ∈ l
    · obtain ⟨set, listed, sub⟩ := has
      exact ⟨true, set, listed, by have := inside set listed; grind⟩
    · refine ⟨false, l, List.mem_filter.mpr ⟨hl, by simpa using has⟩, ?_⟩
      simp only [without, Position.mark_giveAway]
      grind

/-- What is left after the parts, if each is a copy of a block. -/
def afterParts (s : State b) (blocks : Array Lines) : List Part → Option (State b)
  | [] => s
  | part :: parts =>
    match blocks[part.block]? with
    | none => none
    | some sets =>
      if sets.all (·.all (· < part.images.length)) then
        (s.without (sets.map (·.map (part.images.getD · 0))) part.images).afterParts blocks parts
      else none

def areApart (s : State b) : List Nat → Bool
  | [] => true
  | c :: rest => s.isFree c && !has rest c && s.areApart rest

private theorem areApart_iff {cells : List Nat} :
    s.areApart cells ↔ cells.Nodup ∧ ∀ c ∈ cells, s.position.mark c = .free := by
  induction cells <;> grind [areApart, isFree]

theorem won_of_afterParts {blocks : Array Lines} {parts : List Part} {rest : State b}
    (broken : ∀ sets ∈ blocks, Breaks sets) (apart : s.areApart (parts.flatMap (·.images)))
    (h : s.afterParts blocks parts = some rest) (won : rest.race.WonWaiting .o) : s.race.WonWaiting .o := by
  fun_induction afterParts with
  | case1 => exact Option.some.inj h ▸ won
  | case2 | case4 => cases h
  | case3 s part parts sets listed within ih =>
    simp only [areApart_iff, List.flatMap_cons, List.nodup_append, List.forall_mem_append] at apart ih
    simp only [List.all_eq_true, decide_eq_true_eq] at within
    obtain ⟨⟨distinct, others, disjoint⟩, free, later⟩ := apart
    refine won_of_without ?_ free
      ((broken sets (Array.mem_of_getElem? listed)).images (g := part.images.idxOf) fun l hl c hc => ?_)
      (ih ⟨others, fun c hc => ?_⟩ h)
    · simp only [List.forall_mem_map]
      exact fun l hl c hc => by simp [within l hl c hc]
    · simp [within l hl c hc, distinct.idxOf_getElem]
    · simp only [without, Position.mark_giveAway]
      rw [if_neg fun on => disjoint c on c hc rfl, later c hc]

end State
end Claiming
