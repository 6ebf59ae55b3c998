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
    simp only [mark, put, Array.getD_eq_getD_getElem?]
    grind

namespace State
variable {b : Board} {s : State b}

def without (s : State b) (sets : Lines) (cells : List Nat) : State b where
  position := s.position.giveAway cells
  lines := s.lines.filter fun l => !sets.any (·.all fun c => l.any (Nat.beq c))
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

/-- What is left, if the part is a copy of a block on free cells. -/
def afterPart (s : State b) (blocks : Array Lines) (part : Part) : Option (State b) := do
  let sets ← blocks[part.block]?
  guard (part.images.all s.isFree && part.images.Nodup && sets.all (·.all (· < part.images.length)))
  return s.without (sets.map (·.map (part.images.getD · 0))) part.images

theorem won_of_afterPart {blocks : Array Lines} {part : Part} {rest : State b} (broken : ∀ sets ∈ blocks, Breaks sets)
    (h : s.afterPart blocks part = some rest) (won : rest.race.WonWaiting .o) : s.race.WonWaiting .o := by
  simp [afterPart, Option.bind_eq_some_iff, guard] at h
  obtain ⟨sets, listed, ⟨free, distinct, within⟩, rfl⟩ := h
  refine won_of_without ?_ (by simpa [isFree] using free)
    ((broken sets (Array.mem_of_getElem? listed)).images (g := part.images.idxOf) fun l hl c hc => ?_) won
  · simp only [List.forall_mem_map]
    exact fun l hl c hc => by simp [within l hl c hc]
  · simp [within l hl c hc, distinct.idxOf_getElem]

end State
end Claiming
