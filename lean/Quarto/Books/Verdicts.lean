import Quarto.Books.Arena

/-! From books to the claims about who wins with the twist. The result is `Game.withTwist_iff`. -/
namespace Quarto
open Walks

instance (g : Game) (p : Position) : Decidable (g.Won p) := decidable_of_iff _ (Iff.of_eq (congrFun g.plain_won p))

/-- There is a second piece, no first move wins, and flips take any first piece to any other. -/
def Game.StartsAlike (g : Game) : Prop :=
  1 < g.size ∧ g.plain.MovesCells id ∧
    ∀ piece < g.size, g.plain.MovesPieces (· ^^^ piece) ∧ ∀ c < g.size, ¬g.Won [⟨c, piece⟩]

instance (g : Game) : Decidable g.StartsAlike := by unfold Game.StartsAlike; infer_instance

namespace Game.StartsAlike
variable {g : Game} {wins chooses : Bool}

theorem live (h : g.StartsAlike) : g.Live [] 0 :=
  ⟨.start, ⟨Nat.two_pow_pos _, nofun⟩, fun c legal => (h.2.2 0 (Nat.two_pow_pos _)).2 c legal.1⟩

theorem achieves_iff (h : g.StartsAlike) {piece : Nat} (unused : g.Unused [] piece) :
    g.Achieves wins chooses [] piece ↔ g.Achieves wins chooses [] 0 := by
  simpa using achieves_image (t := { piece := (· ^^^ piece) }) (wins := wins) (chooses := chooses) .start
    ⟨h.2.1, (h.2.2 piece unused.1).1⟩ .rfl (Nat.two_pow_pos _)

theorem first_wins_iff (h : g.StartsAlike) : g.WithTwist .firstPlayerWins ↔ g.PlacerLoses [] 0 :=
  ⟨fun ⟨_, unused, loses⟩ => (h.achieves_iff (wins := true) (chooses := false) unused).1 loses,
    fun loses => ⟨0, h.live.unused, loses⟩⟩

theorem second_wins_iff (h : g.StartsAlike) : g.WithTwist .secondPlayerWins ↔ g.PlacerWins [] 0 :=
  ⟨fun wins => wins 0 h.live.unused,
    fun wins _ unused => (h.achieves_iff (wins := true) (chooses := true) unused).2 wins⟩

theorem drawn_iff (h : g.StartsAlike) :
    g.TwistDrawn ↔ ¬g.WithTwist .secondPlayerWins ∧ ¬g.WithTwist .firstPlayerWins := by
  refine and_congr (by simp [WithTwist]) ?_
  simp only [WithTwist, not_exists, not_and]
  refine forall₂_congr fun piece unused => ⟨fun ⟨c, next, legal, spare, no_win⟩ loses =>
    no_win ((loses c legal).2.2 next spare), fun holds_out => Classical.byContradiction fun none => ?_⟩
  refine holds_out fun c legal => ⟨(h.2.2 piece unused.1).2 c legal.1, ?_, fun next spare =>
    Classical.byContradiction fun no_win => none ⟨c, next, legal, spare, no_win⟩⟩
  have : 1 < 2 ^ g.traits := h.1
  exact ⟨if piece = 0 then 1 else 0, by grind, by grind⟩

theorem withTwist_iff (h : g.StartsAlike) {claim : WinnerClaim} :
    g.WithTwist claim ↔ claim.Says fun second => g.AchievesAt second true [] 0 := by
  have drawn : g.WithTwist .drawn ↔ _ := h.drawn_iff
  cases claim <;> simp [drawn, h.first_wins_iff, h.second_wins_iff, WinnerClaim.Says, AchievesAt, Achieves, and_comm]

end Game.StartsAlike

/-- The body of a certificate. -/
structure TwistEvidence where
  /-- Each as the images of the cells. -/
  symmetries : List (Array Nat)
  books : List (Book Move)

def Game.checkTwist (g : Game) (claim : WinnerClaim) (holds : Bool) (evidence : TwistEvidence) :
    Except BookFlaw (PLift (g.WithTwist claim ↔ holds)) := do
  let .isTrue ⟨small, starts, same_pieces⟩ :=
    (inferInstance : Decidable (g.plain.IsSmall ∧ g.StartsAlike ∧ g.plain.MovesPieces id))
    | throw { cause := "this game has no books" }
  let maps ← evidence.symmetries.mapM fun images =>
    if tested : g.plain.MovesCells (images[·]!) then pure (Subtype.mk _ tested)
    else throw { cause := "false symmetry: it maps a line to no line" }
  let arena := Arena.of small same_pieces (⟨id, starts.2.1⟩ :: maps)
  let ⟨right⟩ ← claim.check holds evidence.books (Can := fun second wins => g.AchievesAt second wins [] 0)
    (weaken := fun _ _ => Achieves.draws)
    (exclusive := fun second => by cases second <;> exact fun wins holds_out => holds_out wins)
    fun book => (arena.graph book.second book.wins).check book ⟨[], 0, starts.live⟩
  return ⟨starts.withTwist_iff.trans right⟩

/-- **If the books pass, the verdict is true**, for any lines. -/
theorem Game.withTwist_iff {g : Game} {claim : WinnerClaim} (holds : Bool) (evidence : TwistEvidence)
    (passes : (g.checkTwist claim holds evidence).isOk) : g.WithTwist claim ↔ holds :=
  match g.checkTwist claim holds evidence, passes with
  | .ok right, _ => right.down

end Quarto
