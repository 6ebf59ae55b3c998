import Quarto.Encoding.Literals

/-! The clauses of a full, mirrored board, with which every formula starts. -/
namespace Quarto.Setup
variable (k : Setup)

/-- The later cell of a pair has `θ` of the piece on the earlier one, in the traits that have no source. -/
def mirrorTraits : Formula :=
  (k.traits.filter fun t => (k.source t).isNone).flatMap fun t => k.pairs.flatMap fun p => k.cells.map fun x =>
    imply (k.traits.map (k.like p x)) (k.like (k.f p) (k.θ x) t)

/-- The pairs of `θ`, each by its lesser piece. -/
def lesserPieces : List Nat := k.cells.filter fun x => x < k.θ x
def differing (x : Nat) : List Nat := k.traits.filter fun t => x.testBit t != (k.θ x).testBit t
def agreeing (x : Nat) : List Nat := k.traits.filter fun t => x.testBit t == (k.θ x).testBit t

/-- `x` and `θ x` lie on exactly one pair of cells. -/
def placeOnce (x : Nat) : Formula :=
  k.pairs.map (fun p => (Var.place x p).lit) ::
    k.pairs.flatMap fun p => (k.pairs.filter (p < ·)).map fun q => forbid [(Var.place x p).lit, (Var.place x q).lit]

/-- A cell with `x` or `θ x` is their place. If they differ in just one trait, the others tell. -/
def placeOfPiece (x p : Nat) : Formula :=
  if (k.differing x).length = 1 then [imply ((k.agreeing x).map (k.like p x)) (Var.place x p).lit]
  else [x, k.θ x].map fun either => imply (k.traits.map (k.like p either)) (Var.place x p).lit

/-- Their place has what they share, and is like `x` in all the other traits or in none. -/
def pieceOfPlace (x p : Nat) : Formula :=
  (k.agreeing x).map (fun t => imply [(Var.place x p).lit] (k.like p x t)) ++
    ((k.differing x).take 1).flatMap fun u => ((k.differing x).drop 1).flatMap fun t =>
      [imply [(Var.place x p).lit, k.like p x u] (k.like p x t),
        imply [(Var.place x p).lit, k.like p x t] (k.like p x u)]

def mirroredBoard : Formula :=
  k.mirrorTraits ++ k.lesserPieces.flatMap fun x =>
    k.placeOnce x ++ k.pairs.flatMap fun p => k.placeOfPiece x p ++ k.pieceOfPlace x p

variable {k} {y : Play} {rounds x p : Nat} {threat : Threat}

theorem eq_of_like {a b : Nat} (ha : a < k.size) (hb : b < k.size)
    (like : ∀ t < k.game.traits, a.testBit t = b.testBit t) : a = b := by
  refine Nat.eq_of_testBit_eq fun t => if h : t < k.game.traits then like t h else ?_
  have : k.size ≤ 2 ^ t := Nat.pow_le_pow_right (by decide) (by omega)
  rw [Nat.testBit_lt_two_pow (by omega), Nat.testBit_lt_two_pow (by omega)]

theorem piece_eq_of_like (hk : k.Valid) (hy : y.Mirrored k) (hp : p < k.size) (hx : x < k.size)
    (like : ∀ l ∈ k.traits.map (k.like p x), l.Holds (y.meaning k rounds threat)) : y.piece p = x :=
  eq_of_like (hy.piece_lt p hp) hx fun _ ht =>
    (holds_like hk hy hp).1 (like _ (List.mem_map_of_mem (mem_traits.2 ht)))

theorem satisfies_mirrorTraits (hk : k.Valid) (hy : y.Mirrored k) :
    Satisfies (y.meaning k rounds threat) k.mirrorTraits := by
  simp only [mirrorTraits, satisfies_flatMap, satisfies_map, holds_imply, mem_cells]
  intro t _ p hp x hx like
  have hp := lt_of_mem_pairs hp
  rw [holds_like hk hy (hk.cells p hp).1, hy.piece_partner p hp, piece_eq_of_like hk hy hp hx like]

theorem satisfies_placeOnce (hk : k.Valid) (hy : y.Mirrored k) (hx : x < k.size) :
    Satisfies (y.meaning k rounds threat) (k.placeOnce x) := by
  obtain ⟨c, hc, rfl⟩ := hy.piece_surj x hx
  have partner := hy.piece_partner c hc
  have hf := hk.cells c hc
  have only : ∀ p ∈ k.pairs, y.meaning k rounds threat (.place (y.piece c) p) → p = k.pairOf c := by
    intro p hp placed
    rw [mem_pairs] at hp
    have := hy.piece_inj p hp.1 c hc
    have := hy.piece_inj p hp.1 _ hf.1
    simp only [Play.meaning, pairOf] at *
    grind
  simp only [placeOnce, satisfies_cons, satisfies_flatMap, satisfies_map, holds_map, holds_forbid, holds_lit,
    List.forall_mem_cons, List.mem_filter, decide_eq_true_eq]
  refine ⟨⟨_, pairOf_mem hk hc, by simp only [Play.meaning, pairOf]; grind⟩, fun p hp q hq both => ?_⟩
  have := only p hp both.1
  have := only q hq.1 both.2.1
  omega

theorem satisfies_placeOfPiece (hk : k.Valid) (hy : y.Mirrored k) (hx : x < k.size) (hp : p < k.size) :
    Satisfies (y.meaning k rounds threat) (k.placeOfPiece x p) := by
  have hθ := (hk.pieces x hx).1
  unfold placeOfPiece
  split
  next single =>
    obtain ⟨u, hu⟩ := List.length_eq_one_iff.1 single
    have differs : ∀ t, t < k.game.traits ∧ x.testBit t ≠ (k.θ x).testBit t ↔ t = u := fun t => by
      simpa [differing] using Iff.of_eq (congrArg (t ∈ ·) hu)
    simp only [satisfies_cons, satisfies_nil, and_true, holds_imply, List.forall_mem_map, holds_like hk hy hp,
      agreeing, List.mem_filter, mem_traits, beq_iff_eq, holds_lit, Play.meaning]
    intro like
    by_cases h : (y.piece p).testBit u = x.testBit u
    · exact .inl (eq_of_like (hy.piece_lt p hp) hx fun t ht => by have := differs t; have := like t; grind)
    · exact .inr (eq_of_like (hy.piece_lt p hp) hθ fun t ht => by have := differs t; have := like t; grind)
  next =>
    simp only [satisfies_map, List.forall_mem_cons, holds_imply, holds_lit]
    exact ⟨fun like => .inl (piece_eq_of_like hk hy hp hx like),
      fun like => .inr (piece_eq_of_like hk hy hp hθ like), nofun⟩

theorem satisfies_pieceOfPlace (hk : k.Valid) (hy : y.Mirrored k) (hp : p < k.size) :
    Satisfies (y.meaning k rounds threat) (k.pieceOfPlace x p) := by
  simp only [pieceOfPlace, satisfies_append, satisfies_map, satisfies_flatMap, satisfies_cons, satisfies_nil,
    holds_imply, List.forall_mem_cons, holds_like hk hy hp, holds_lit, Play.meaning]
  refine ⟨fun t ht => ?_, fun u hu t ht => ?_⟩
  · have := (List.mem_filter.1 ht).2
    grind
  · have := (List.mem_filter.1 (List.mem_of_mem_take hu)).2
    have := (List.mem_filter.1 (List.mem_of_mem_drop ht)).2
    grind

theorem satisfies_mirroredBoard (hk : k.Valid) (hy : y.Mirrored k) :
    Satisfies (y.meaning k rounds threat) k.mirroredBoard := by
  simp only [mirroredBoard, satisfies_append, satisfies_flatMap]
  refine ⟨satisfies_mirrorTraits hk hy, fun x hx => ?_⟩
  have hx := mem_cells.1 (List.mem_filter.1 hx).1
  exact ⟨satisfies_placeOnce hk hy hx, fun p hp =>
    ⟨satisfies_placeOfPiece hk hy hx (lt_of_mem_pairs hp), satisfies_pieceOfPlace hk hy (lt_of_mem_pairs hp)⟩⟩

end Quarto.Setup
