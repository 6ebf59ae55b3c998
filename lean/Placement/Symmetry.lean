import Placement.Rules

/-! Two positions that look alike to the rules, under a symmetry, have the same moves and outcome, and so do the
positions after those moves. -/
namespace Placement

structure Symmetry where
  (cell kind : Nat → Nat := id)
  piece : Piece → Piece := id

/-- `b` is the image of the set `a`. -/
def Maps (π : Nat → Nat) (a b : Nat) : Prop := ∀ c, b.testBit (π c) = a.testBit c

namespace Maps
variable {π : Nat → Nat} {a b c d : Nat}

theorem zero : Maps π 0 0 := by simp [Maps]
theorem or (h : Maps π a b) (k : Maps π c d) : Maps π (a ||| c) (b ||| d) := fun i => by simp [h i, k i]
theorem and (h : Maps π a b) (k : Maps π c d) : Maps π (a &&& c) (b &&& d) := fun i => by simp [h i, k i]

theorem eq (onto : π.Surjective) (h : Maps π a b) (k : Maps π c d) : b = d ↔ a = c := by
  refine ⟨fun same => Nat.eq_of_testBit_eq fun i => by rw [← h, ← k, same],
    fun same => Nat.eq_of_testBit_eq fun j => ?_⟩
  obtain ⟨i, rfl⟩ := onto j
  rw [h, k, same]

theorem meet (onto : π.Surjective) (h : Maps π a b) (k : Maps π c d) : Meet b d ↔ Meet a c :=
  not_congr ((h.and k).eq onto zero)

theorem within (onto : π.Surjective) (h : Maps π a b) (k : Maps π c d) : Within b d ↔ Within a c := (h.and k).eq onto h

theorem id_iff : Maps id a b ↔ a = b := ⟨fun h => (Nat.eq_of_testBit_eq h).symm, fun same _ => same ▸ rfl⟩

end Maps

namespace Game
variable (g : Game) (t : Symmetry)

structure IsSymmetry : Prop where
  onto : t.cell.Surjective
  kinds : t.kind.Injective
  lines_to : ∀ line ∈ g.lines, ∃ image ∈ g.lines, Maps t.cell line image
  lines_from : ∀ image ∈ g.lines, ∃ line ∈ g.lines, Maps t.cell line image
  pieces : (g.pieces.map t.piece).Perm g.pieces
  tag : ∀ x ∈ g.pieces, (t.piece x).toTag = ⟨t.kind x.kind, x.owner⟩
  cells : ∀ x ∈ g.pieces, Maps t.cell x.cells (t.piece x).cells ∧ Maps t.cell x.support (t.piece x).support

theorem isSymmetry_id : g.IsSymmetry {} :=
  ⟨fun c => ⟨c, rfl⟩, fun _ _ same => same, fun line listed => ⟨line, listed, fun _ => rfl⟩,
    fun line listed => ⟨line, listed, fun _ => rfl⟩, by simp, fun _ _ => rfl, fun _ _ => ⟨fun _ => rfl, fun _ => rfl⟩⟩

/-- All that decides the later moves is in `q` the image of what it is in `p`. -/
structure Looks (p q : Position) : Prop where
  symmetry : g.IsSymmetry t
  length : q.length = p.length
  filled : Maps t.cell (filled p) (filled q)
  forbidding : ∀ x ∈ g.pieces, Maps t.cell (covered (g.forbids x.toTag) p) (covered (g.forbids (t.piece x).toTag) q)
  helping : ∀ x ∈ g.pieces, Maps t.cell (covered (g.helps x.toTag) p) (covered (g.helps (t.piece x).toTag) q)
  used : g.copies.isSome → ∀ x ∈ g.pieces, used (t.piece x).toTag q = used x.toTag p
  kinds : g.ends = .allKindsDiffer → ∀ line image, Maps t.cell line image →
    ((kindsOn line p).map t.kind).Perm (kindsOn image q)

def Image (p q : Position) : Prop := g.Looks t p q ∧ g.completer q = g.completer p

variable {g t} {p q : Position} {x y : Piece}

theorem mem_pieces (legal : x ∈ g.moves p) : x ∈ g.pieces := (List.mem_filter.1 legal).1

theorem IsSymmetry.same_tags (h : g.IsSymmetry t) (hx : x ∈ g.pieces) (hy : y ∈ g.pieces) :
    g.forbids (t.piece x).toTag (t.piece y).toTag = g.forbids x.toTag y.toTag ∧
      g.helps (t.piece x).toTag (t.piece y).toTag = g.helps x.toTag y.toTag ∧
      ((t.piece y).toTag = (t.piece x).toTag ↔ y.toTag = x.toTag) := by
  simp only [h.tag x hx, h.tag y hy, forbids, helps, h.kinds.eq_iff, Tag.mk.injEq, true_and]
  cases x.toTag; cases y.toTag; simp

theorem IsSymmetry.any_line (h : g.IsSymmetry t) {P Q : Nat → Prop}
    (same : ∀ line image, Maps t.cell line image → (Q image ↔ P line)) : (∃ l ∈ g.lines, Q l) ↔ ∃ l ∈ g.lines, P l :=
  ⟨fun ⟨image, listed, holds⟩ => (h.lines_from image listed).imp fun _ l => ⟨l.1, (same _ _ l.2).1 holds⟩,
    fun ⟨line, listed, holds⟩ => (h.lines_to line listed).imp fun _ l => ⟨l.1, (same _ _ l.2).2 holds⟩⟩

theorem Looks.cons (h : g.Looks t p q) (hy : y ∈ g.pieces) : g.Looks t (y :: p) (t.piece y :: q) := by
  have cells := (h.symmetry.cells y hy).1
  have some (counts : Bool) :
      Maps t.cell (if counts then y.cells else 0) (if counts then (t.piece y).cells else 0) := by
    cases counts
    · exact .zero
    · exact cells
  refine ⟨h.symmetry, by simp [h.length], cells.or h.filled, fun x hx => ?_, fun x hx => ?_, fun limited x hx => ?_,
    fun ends line image maps => ?_⟩
  · simpa only [covered, h.symmetry.same_tags hx hy] using (some _).or (h.forbidding x hx)
  · simpa only [covered, h.symmetry.same_tags hx hy] using (some _).or (h.helping x hx)
  · simpa [Placement.used, List.countP_cons, h.symmetry.same_tags hx hy] using h.used limited x hx
  · have earlier := h.kinds ends line image maps
    simp only [kindsOn, List.filter_cons, cells.meet h.symmetry.onto maps] at earlier ⊢
    split
    · simpa [h.symmetry.tag y hy] using earlier
    · exact earlier

namespace Image

theorem cons (h : g.Image t p q) (hx : x ∈ g.pieces) : g.Image t (x :: p) (t.piece x :: q) := by
  have after := h.1.cons hx
  have symmetry := h.1.symmetry
  refine ⟨after, ite_congr (propext ?_) (fun _ => by rw [symmetry.tag x hx]) fun _ => rfl⟩
  simp only [Bool.and_eq_true, List.any_eq_true, decide_eq_true_eq]
  refine and_congr_right fun _ => symmetry.any_line fun line image maps => ?_
  refine and_congr (and_congr ((symmetry.cells x hx).1.meet symmetry.onto maps)
    (maps.within symmetry.onto (after.helping x hx))) (imp_congr_right fun ends => ?_)
  rw [← (after.kinds ends line image maps).nodup_iff]
  simp only [List.Nodup, List.pairwise_map (f := t.kind), ne_eq, symmetry.kinds.eq_iff]

theorem map (symmetry : g.IsSymmetry t) (has : ∀ x ∈ p, x ∈ g.pieces) : g.Image t p (p.map t.piece) := by
  induction p with
  | nil =>
    exact ⟨⟨symmetry, rfl, .zero, fun _ _ => .zero, fun _ _ => .zero, fun _ _ _ => rfl, fun _ _ _ _ => .rfl⟩, rfl⟩
  | cons x _ ih => exact (ih fun y made => has y (List.mem_cons_of_mem _ made)).cons (has x List.mem_cons_self)

theorem mover (h : g.Image t p q) : g.mover q = g.mover p := by simp only [Game.mover, h.1.length]

theorem legal (h : g.Image t p q) (hx : x ∈ g.pieces) : t.piece x ∈ g.moves q ↔ x ∈ g.moves p := by
  have symmetry := h.1.symmetry
  have ⟨cells, support⟩ := symmetry.cells x hx
  have copies : g.copies.all (used (t.piece x).toTag q < ·) = g.copies.all (used x.toTag p < ·) := by
    have := (h.1.used · x hx)
    cases limit : g.copies <;> simp_all
  have touches := symmetry.any_line fun _ _ maps =>
    and_congr (cells.meet symmetry.onto maps) (maps.meet symmetry.onto (h.1.forbidding x hx))
  have owner : (t.piece x).owner = x.owner := by rw [symmetry.tag x hx]
  replace touches := not_congr touches
  simp only [not_exists, not_and] at touches
  simp only [moves, List.mem_filter, symmetry.pieces.mem_iff.1 (List.mem_map_of_mem hx), hx, owner, h.mover, copies,
    cells.meet symmetry.onto h.1.filled, support.within symmetry.onto h.1.filled, Bool.and_eq_true, Bool.or_eq_true,
    List.all_eq_true, decide_eq_true_eq, touches]

theorem exists_legal (h : g.Image t p q) (legal : y ∈ g.moves q) : ∃ x ∈ g.moves p, t.piece x = y := by
  obtain ⟨x, hx, rfl⟩ := List.mem_map.1 (h.1.symmetry.pieces.mem_iff.2 (mem_pieces legal))
  exact ⟨x, (h.legal hx).1 legal, rfl⟩

theorem outcome (h : g.Image t p q) : g.outcome q = g.outcome p := by
  have : g.moves q = [] ↔ g.moves p = [] := by
    simp only [List.eq_nil_iff_forall_not_mem]
    exact ⟨fun none x legal => none _ ((h.legal (mem_pieces legal)).2 legal),
      fun none _ legal => (h.exists_legal legal).elim fun x other => none x other.1⟩
  simp only [Game.outcome, h.2, h.mover, this]

end Image

/-- The rules cannot tell the two apart. `tags` has those of all the pieces. -/
def Resembles (g : Game) (tags : List Tag) (p q : Position) : Prop :=
  q.length = p.length ∧ filled p = filled q ∧ g.completer q = g.completer p ∧
    (∀ tag ∈ tags, covered (g.forbids tag) p = covered (g.forbids tag) q ∧
      covered (g.helps tag) p = covered (g.helps tag) q ∧ (g.copies.isSome → used tag q = used tag p)) ∧
    (g.ends = .allKindsDiffer → (p.map fun x => (x.cells, x.kind)).Perm (q.map fun x => (x.cells, x.kind)))

instance (tags : List Tag) : Decidable (g.Resembles tags p q) := by unfold Resembles; infer_instance

theorem Resembles.image {tags : List Tag} (h : g.Resembles tags p q) (all : ∀ x ∈ g.pieces, x.toTag ∈ tags) :
    g.Image {} p q := by
  obtain ⟨length, filled, completer, by_tag, kinds⟩ := h
  refine ⟨⟨g.isSymmetry_id, length, Maps.id_iff.2 filled, fun x hx => Maps.id_iff.2 (by_tag _ (all x hx)).1,
    fun x hx => Maps.id_iff.2 (by_tag _ (all x hx)).2.1, fun limited x hx => (by_tag _ (all x hx)).2.2 limited,
    fun ends line _ maps => ?_⟩, completer⟩
  obtain rfl := Maps.id_iff.1 maps
  simpa [kindsOn, List.filter_map, Function.comp_def] using ((kinds ends).filter (Meet ·.1 line)).map (·.2)

end Game
end Placement
