import Quarto.Plays.Passes
import Quarto.Symmetry.Maps

/-! The symmetries that commute with the strategy map plays to plays, and the boards of steps to such boards. -/
namespace Quarto

def Pattern.map (t : Symmetry) (b : Pattern) : Pattern := ⟨b.shown.map t.move, b.last.map t.cell⟩

abbrev Game.HasBoard (g : Game) (b : Pattern) : Prop := (∀ m ∈ b.shown, g.Has m) ∧ ∀ c ∈ b.last, c < g.size

namespace Setup
variable (k : Setup)

def Commutes (t : Symmetry) : Prop :=
  ∀ x < k.size, t.cell (k.f x) = k.f (t.cell x) ∧ t.piece (k.θ x) = k.θ (t.piece x)

def KeepsIgnored (t : Symmetry) : Prop := ∀ x < k.size, ∀ y < k.size, k.Agree (t.piece x) (t.piece y) ↔ k.Agree x y

instance (t : Symmetry) : Decidable (k.Commutes t) := by unfold Commutes; infer_instance
instance (t : Symmetry) : Decidable (k.KeepsIgnored t) := by unfold KeepsIgnored; infer_instance

variable {k} {t : Symmetry} {p q : Position} {m : Move} {b : Pattern}

theorem Commutes.reply (h : k.Commutes t) (has : k.game.Has m) :
    k.mirror.reply (t.move m) = t.move (k.mirror.reply m) := by
  simp [Mirror.reply, Symmetry.move, (h _ has.1).1, (h _ has.2).2]

theorem Valid.has_reply (valid : k.Valid) (has : k.game.Has m) : k.game.Has (k.mirror.reply m) :=
  ⟨(valid.cells _ has.1).1, (valid.pieces _ has.2).1⟩

theorem IsSymmetry.hasBoard (h : k.IsSymmetry t) (has : k.game.HasBoard b) : k.game.HasBoard (b.map t) :=
  ⟨List.forall_mem_map.2 fun m shown => h.has (has.1 m shown), List.forall_mem_map.2 fun c x => h.1.1.lt (has.2 c x)⟩

/-- `weak` may ignore other traits than the game of which `t` is a symmetry. -/
theorem Image.endsOn {weak : Setup} (h : k.Image t p q) (same_size : weak.size = k.size) (keeps : weak.KeepsIgnored t)
    (same_end : q.take 2 = (p.take 2).map t.move) (has : k.game.HasBoard b) :
    weak.EndsOn q (b.map t) ↔ weak.EndsOn p b := by
  have inj {m c} (made : m ∈ p) := h.symmetry.1.1.inj (y := c) (h.has m made).1
  simp only [EndsOn, Shows, Pattern.map, List.forall_mem_map, same_end, h.exists_mem]
  refine and_congr (forall₂_congr fun c marked => ?_) (forall₂_congr fun shown listed => ?_)
  · have := fun m (late : m ∈ p.take 2) => inj (List.mem_of_mem_take late) (has.2 c marked)
    generalize p.take 2 = late at this
    simp only [List.mem_map]
    exact ⟨fun ⟨_, ⟨m, made, e⟩, there⟩ => ⟨m, made, (this m made).1 (by subst e; exact there)⟩,
      fun ⟨m, made, there⟩ => ⟨_, ⟨m, made, rfl⟩, (this m made).2 there⟩⟩
  · exact exists_congr fun m => and_congr_right fun made => and_congr (inj made (has.1 _ listed).1)
      (keeps _ (same_size ▸ (h.has m made).2) _ (same_size ▸ (has.1 _ listed).2))

theorem image_of_reaches (valid : k.Valid) (symmetry : k.IsSymmetry t) (reached : k.mirror.Reaches k.game k.Won p) :
    k.Image t p (p.map t.move) :=
  ⟨symmetry, (reached.rounds.played valid.mirror).in_range, .rfl⟩

theorem exists_reaches_before (valid : k.Valid) (symmetry : k.IsSymmetry t) (commutes : k.Commutes t)
    (reached : k.mirror.Reaches k.game k.Won q) : ∃ p, k.mirror.Reaches k.game k.Won p ∧ p.map t.move = q := by
  induction reached with
  | start => exact ⟨[], .start, rfl⟩
  | round _ legal not_won no_win ih =>
    obtain ⟨p, earlier, rfl⟩ := ih
    obtain ⟨m, has, rfl⟩ := symmetry.surj legal.has
    have image := image_of_reaches valid symmetry earlier
    refine ⟨_, earlier.round ((image.legal has).1 legal) (mt (image.cons has).won.2 not_won) fun r free won => ?_,
      by simp [commutes.reply has]⟩
    obtain ⟨r, free, won⟩ := (image.cons has).canWin.2 ⟨r, free, won⟩
    exact no_win r free won

end Setup
end Quarto
