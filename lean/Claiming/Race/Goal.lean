/-! All that is left of a game for one player is a *goal*: which sets of further cells would complete a line. There is
no board, so any cell may be played, and one that is taken already is a pass. That keeps each rule's proof short. -/
namespace Claiming

structure Goal (α : Type) where
  met : (α → Prop) → Prop
  mono : ∀ {S T : α → Prop}, met S → (∀ c, S c → T c) → met T

namespace Goal
variable {α β : Type} {A : Goal α} {B : Goal β} {f : α → β} {g : β → α}

@[ext] theorem ext {A B : Goal α} (same : ∀ S, A.met S ↔ B.met S) : A = B := by
  cases A; cases B; congr; funext S; exact propext (same S)

/-- The goal of a player who has no lines. -/
def none : Goal α := ⟨fun _ => False, fun h _ => h⟩

def ofLines (line : List α → Prop) : Goal α :=
  ⟨fun S => ∃ l, line l ∧ ∀ c ∈ l, S c, fun ⟨l, hl, all⟩ sub => ⟨l, hl, fun c hc => sub c (all c hc)⟩⟩

/-- After the player's own move. -/
def take (A : Goal α) (c : α) : Goal α := ⟨fun S => A.met fun x => x = c ∨ S x, fun h _ => A.mono h (by grind)⟩

/-- After the other player's move. -/
def lose (A : Goal α) (c : α) : Goal α := ⟨fun S => A.met fun x => x ≠ c ∧ S x, fun h _ => A.mono h (by grind)⟩

/-- The player owns a line. -/
def Done (A : Goal α) : Prop := A.met fun _ => False

theorem Done.met (done : A.Done) (S : α → Prop) : A.met S := A.mono done nofun

theorem Done.take (done : A.Done) (c : α) : (A.take c).Done := done.met _

@[simp] theorem done_lose {c : α} : (A.lose c).Done ↔ A.Done :=
  ⟨fun h => A.mono h (by simp), fun h => h.met _⟩

/-- Whatever meets `A` meets `B`, when it is carried over by `f`. Only the cells that `g` carries back count. -/
def Embeds (f : α → β) (g : β → α) (A : Goal α) (B : Goal β) : Prop :=
  ∀ S T, (∀ a, g (f a) = a → S a → T (f a)) → A.met S → B.met T

theorem Embeds.done (h : Embeds f g A B) : A.Done → B.Done := h _ _ (by simp)

theorem Embeds.take (h : Embeds f g A B) (c : α) : Embeds f g (A.take c) (B.take (f c)) :=
  fun _ _ _ => h _ _ (by grind)

theorem Embeds.lose (h : Embeds f g A B) (d : β) : Embeds f g (A.lose (g d)) (B.lose d) :=
  fun _ _ _ => h _ _ (by grind)

theorem embeds_id {A B : Goal α} (h : ∀ S, A.met S → B.met S) : Embeds id id A B :=
  fun S _ sub met => B.mono (h S met) fun c => sub c rfl

theorem none_embeds : Embeds f g none B := fun _ _ _ => False.elim

/-- Listed lines and their images are the same goal, if `g` undoes `f` on them. -/
theorem embeds_images {lines : List (List α)} (back : ∀ l ∈ lines, ∀ c ∈ l, g (f c) = c) :
    Embeds f g (ofLines (· ∈ lines)) (ofLines (· ∈ lines.map (·.map f))) ∧
      Embeds g f (ofLines (· ∈ lines.map (·.map f))) (ofLines (· ∈ lines)) := by
  constructor
  · rintro S T sub ⟨l, hl, all⟩
    exact ⟨l.map f, List.mem_map_of_mem hl, by grind⟩
  · rintro S T sub ⟨_, image, all⟩
    obtain ⟨l, hl, rfl⟩ := List.mem_map.mp image
    refine ⟨l, hl, fun c hc => ?_⟩
    have := sub (f c) (by rw [back l hl c hc]) (all _ (List.mem_map_of_mem hc))
    rwa [back l hl c hc] at this

end Goal
end Claiming
