import Placement.Symmetry
import Walks.Keys
import Walks.Permutes

/-! Tests the symmetries of a certificate, and picks the one under which a position is looked up. -/
namespace Placement
open Walks

/-- The image of each cell, and of each kind. -/
structure Renaming where
  (cells kinds : Array Nat)

private def extended (images : Array Nat) (i : Nat) : Nat := images[i]?.getD i

private theorem extended_of_le {images : Array Nat} {i : Nat} (beyond : images.size ≤ i) : extended images i = i := by
  simp [extended, beyond]

private theorem bijective {images : Array Nat} (h : Permutes images.size (extended images)) :
    (extended images).Surjective ∧ (extended images).Injective := by
  refine ⟨fun j => ?_, fun i j same => ?_⟩
  · exact (Nat.lt_or_ge j images.size).elim (fun below => (h.surj below).imp fun _ => (·.2)) (⟨j, extended_of_le ·⟩)
  · have := @h.lt _ i
    have := @h.lt _ j
    have := @h.inj _ i j
    have := @extended_of_le images i
    have := @extended_of_le images j
    grind

private def MapsBelow (images : Array Nat) (a b : Nat) : Prop :=
  (∀ c < images.size, b.testBit (extended images c) = a.testBit c) ∧ a < 2 ^ images.size ∧ b < 2 ^ images.size

private instance (images : Array Nat) (a b : Nat) : Decidable (MapsBelow images a b) := by
  unfold MapsBelow; infer_instance

private theorem MapsBelow.maps {images : Array Nat} {a b : Nat} (h : MapsBelow images a b) :
    Maps (extended images) a b := fun c => (Nat.lt_or_ge c images.size).elim (h.1 c) fun beyond => by
  have : 2 ^ images.size ≤ 2 ^ c := Nat.pow_le_pow_right (by decide) beyond
  rw [extended_of_le beyond, Nat.testBit_lt_two_pow (Nat.lt_of_lt_of_le h.2.1 this),
    Nat.testBit_lt_two_pow (Nat.lt_of_lt_of_le h.2.2 this)]

/-- `images` has that of each piece, by its number. -/
def Game.testSymmetry (g : Game) (r : Renaming) (images : Array Piece) : Option { t // g.IsSymmetry t } :=
  let t : Symmetry := ⟨extended r.cells, extended r.kinds, (images[·.number]!)⟩
  if h : Permutes r.cells.size t.cell ∧ Permutes r.kinds.size t.kind ∧
      (∀ line ∈ g.lines, ∃ image ∈ g.lines, MapsBelow r.cells line image) ∧
      (∀ image ∈ g.lines, ∃ line ∈ g.lines, MapsBelow r.cells line image) ∧ (g.pieces.map t.piece).Perm g.pieces ∧
      ∀ x ∈ g.pieces, (t.piece x).toTag = ⟨t.kind x.kind, x.owner⟩ ∧ MapsBelow r.cells x.cells (t.piece x).cells ∧
        MapsBelow r.cells x.support (t.piece x).support then
    some ⟨t, (bijective h.1).1, (bijective h.2.1).2,
      fun line listed => (h.2.2.1 line listed).imp fun _ => (·.imp_right (·.maps)),
      fun line listed => (h.2.2.2.1 line listed).imp fun _ => (·.imp_right (·.maps)), h.2.2.2.2.1,
      fun x hx => (h.2.2.2.2.2 x hx).1, fun x hx => (h.2.2.2.2.2 x hx).2.imp (·.maps) (·.maps)⟩
  else none

/-- A position of the game's own pieces. -/
abbrev Game.State (g : Game) := { p : Position // ∀ x ∈ p, x ∈ g.pieces }

def Game.State.after {g : Game} (p : g.State) (x : Piece) (legal : x ∈ g.moves p) : g.State :=
  ⟨x :: p, List.forall_mem_cons.2 ⟨mem_pieces legal, p.property⟩⟩

/-- The symmetries under which `Good` holds of a position just if it holds of its image. -/
structure Keys (g : Game) (Good : Position → Prop) where
  /-- Those that move the cells alike stand together. -/
  symmetries : List (List { t : Symmetry // ∀ p : g.State, Good (p.val.map t.piece) ↔ Good p })
  tags : List Tag
  resembles : ∀ p q, g.Resembles tags p q → Good q → Good p
  /-- What each piece adds to each part of a view but the first, as in pairproof-check. -/
  planes : List (Piece → Nat)

namespace Keys
variable {g : Game} {Good : Position → Prop}

private def planesOf (g : Game) : List (Piece → Nat) :=
  let bits (count : Nat) (number : Piece → Nat) := (List.range count).map fun bit (x : Piece) =>
    if (number x).testBit bit then x.cells else 0
  let only (condition : Bool) (planes : List (Piece → Nat)) := if condition then planes else []
  let kindsCount := g.ends ∈ [.oneKind, .allKindsDiffer] || g.forbidsOwn || g.forbidsOpposing
  only (g.ends ∈ [.oneOwner, .firstOwns] || g.forbidsOwn != g.forbidsOpposing) (bits 1 (·.owner.ctorIdx)) ++
    only (kindsCount && g.pieces.any (·.kind != 0)) (bits 3 (·.kind)) ++
    only (g.ends = .allKindsDiffer && g.pieces.any (!·.cells.isPowerOfTwo))
      (bits 6 fun x => (x.cells ^^^ (x.cells - 1)).log2) ++
    only g.copies.isSome ([Player.first, .second].map fun owner x =>
      if x.owner = owner then ((1 : UInt64) <<< (8 * x.kind).toUInt64).toNat else 0)

def of (symmetries : List { t : Symmetry // ∀ p : g.State, Good (p.val.map t.piece) ↔ Good p })
    (same : ∀ p q, g.Image {} p q → Good q → Good p) : Keys g Good :=
  let ofCells (t : Symmetry) := g.pieces.map (t.piece · |>.cells)
  let sorted := (symmetries.map fun t => (ofCells t.val, t)).mergeSort (·.1 ≤ ·.1)
  { symmetries := (sorted.splitBy (·.1 == ·.1)).map (·.map (·.2))
    tags := (g.pieces.map (·.toTag)).eraseDups
    resembles p q h := same p q (h.image fun _ hx => List.mem_eraseDups.2 (List.mem_map_of_mem hx))
    planes := planesOf g }

@[inline] private def sum (plane : Piece → Nat) (p : Position) : Nat := p.foldl (· + plane ·) 0

/-- The image of a position that has the least view, and its key. -/
def least (keys : Keys g Good) (p : g.State) : UInt64 × { q // Good q ↔ Good p } :=
  let alike := leastBy (all := keys.symmetries) fun group =>
    group.head?.elim 0 fun t => sum (fun x => (t.val.piece x).cells) p
  let images : List { q // Good q ↔ Good p } := alike.flatten.map fun t => ⟨p.val.map t.val.piece, t.property p⟩
  let best := keys.planes.foldl (fun images plane => leastBy (sum plane ·.val) images) images |>.headD ⟨p, .rfl⟩
  (keys.planes.foldl (fun key plane => scrambled (key + (sum plane best).toUInt64))
    (scrambled (scrambled (filled best).toUInt64 + p.val.length.toUInt64)), best)

def store (keys : Keys g Good) (p : g.State) (good : Good p) : { q // Good q } :=
  let ⟨q, same⟩ := (keys.least p).2
  ⟨q, same.2 good⟩

/-- `find` gives the good position that has a key. -/
@[inline] def isKnown (keys : Keys g Good) (find : UInt64 → Option { q // Good q }) (p : g.State) : Bool :=
  let (key, image) := keys.least p
  (find key).any fun ⟨q, _⟩ => g.Resembles keys.tags image.val q

theorem good_of_isKnown {keys : Keys g Good} {find : UInt64 → Option { q // Good q }} {p : g.State}
    (known : keys.isKnown find p) : Good p := by
  simp only [isKnown, Option.any_eq_true, decide_eq_true_eq] at known
  obtain ⟨⟨q, good⟩, -, resembles⟩ := known
  exact (keys.least p).2.property.1 (keys.resembles _ _ resembles good)

end Keys
end Placement
