import Claiming.Claims
import Claiming.Strategy.Parts

/-! Tilings of the plane. If no period leads from one listed cell to another, the shifted copies of the listed sets are
disjoint games, and Breaker wins their Sum. That each line contains a set is tested in one rectangle, whose shifts by
the periods cover the plane. -/
namespace Claiming.Tiling
variable {t : Tiling} {p q : Int × Int}

def cross (p q : Int × Int) : Int := p.1 * q.2 - p.2 * q.1

def minus (p q : Int × Int) : Int × Int := (p.1 - q.1, p.2 - q.2)

/-- Of the periods' parallelogram, with a sign. -/
def area (t : Tiling) : Int := cross t.first t.second

/-- By Cramer's rule. -/
def isPeriod (t : Tiling) (p : Int × Int) : Bool := cross p t.second % t.area == 0 && cross t.first p % t.area == 0

theorem isPeriod_iff (independent : t.area ≠ 0) : t.isPeriod p ↔ t.IsPeriod p := by
  simp only [isPeriod, Bool.and_eq_true, beq_iff_eq, ← Int.dvd_iff_emod_eq_zero]
  constructor
  · rintro ⟨⟨a, ha⟩, b, hb⟩
    refine ⟨a, b, Prod.ext (Int.eq_of_mul_eq_mul_left independent ?_) (Int.eq_of_mul_eq_mul_left independent ?_)⟩ <;>
      grind [area, cross]
  · rintro ⟨a, b, rfl⟩
    exact ⟨⟨a, by grind [area, cross]⟩, b, by grind [area, cross]⟩

private theorem IsPeriod.combine (hp : t.IsPeriod p) (hq : t.IsPeriod q) (m n : Int) :
    t.IsPeriod (m * p.1 + n * q.1, m * p.2 + n * q.2) := by
  obtain ⟨a, b, rfl⟩ := hp
  obtain ⟨c, d, rfl⟩ := hq
  exact ⟨m * a + n * c, m * b + n * d, by grind⟩

/-- In the order in which they first appear, which is how the strategy numbers them. -/
def cells (t : Tiling) : List (Int × Int) := t.sets.flatten.eraseDups

def numbered (t : Tiling) : Lines := let cells := t.cells; t.sets.map (·.map cells.idxOf)

def isDisjoint (t : Tiling) : Bool :=
  let cells := t.cells
  t.area != 0 && cells.all fun p => cells.all fun q => p == q || !t.isPeriod (minus p q)

private theorem mem_cells {set : List (Int × Int)} (listed : set ∈ t.sets) (on : p ∈ set) : p ∈ t.cells := by
  simpa [cells] using ⟨set, listed, on⟩

private theorem shift_unique (h : t.isDisjoint) {v w : Int × Int} (hp : p ∈ t.cells) (hq : q ∈ t.cells)
    (hv : t.IsPeriod v) (hw : t.IsPeriod w) (same : shifted v p = shifted w q) : p = q ∧ v = w := by
  simp only [isDisjoint, Bool.and_eq_true, List.all_eq_true, Bool.or_eq_true, bne_iff_ne, beq_iff_eq] at h
  simp only [shifted, List.cons.injEq, and_true] at same
  have : minus p q = (1 * w.1 + -1 * v.1, 1 * w.2 + -1 * v.2) := by grind [minus]
  have : t.isPeriod (minus p q) := (isPeriod_iff h.1).mpr (this ▸ hw.combine hv 1 (-1))
  obtain rfl : p = q := by simpa [this] using h.2 p hp q hq
  exact ⟨rfl, Prod.ext (by omega) (by omega)⟩

def ofPoint (c : Point) : Int × Int := (c.getD 0 0, c.getD 1 0)

theorem breaks_all (disjoint : t.isDisjoint) (breaks : Breaks t.numbered) :
    (Race.mk .none (.ofLines t.Has)).WonWaiting .o := by
  refine Race.SumOf.wonWaiting (ι := { v // t.IsPeriod v }) (zone := fun v c => ∃ p ∈ t.cells, c = shifted v p)
    (part := fun v => ⟨.none, .ofLines (· ∈ t.sets.map (·.map (shifted v)))⟩) ⟨fun v => ?_, nofun, ?_⟩ fun c => ?_
  · have back {set p} (listed : set ∈ t.sets) (on : p ∈ set) : t.cells[t.cells.idxOf p]?.getD (0, 0) = p := by
      simp [List.idxOf_lt_length_of_mem (mem_cells listed on)]
    have := breaks.images (f := fun i => shifted v (t.cells[i]?.getD (0, 0)))
      (g := fun c => t.cells.idxOf (minus (ofPoint c) v)) (by
        simp only [numbered, List.forall_mem_map]
        exact fun set listed p on => by simp [back listed on, shifted, ofPoint, minus])
    have same : t.numbered.map (·.map fun i => shifted v (t.cells[i]?.getD (0, 0))) =
        t.sets.map (·.map (shifted v)) := by
      simp only [numbered, List.map_map, List.map_inj_left, Function.comp]
      exact fun set listed p on => by rw [back listed on]
    rwa [same] at this
  · rintro S ⟨_, ⟨set, listed, v, period, rfl⟩, all⟩
    exact ⟨⟨v, period⟩, _, List.mem_map_of_mem listed, List.forall_mem_map.mpr fun p on =>
      ⟨⟨p, mem_cells listed on, rfl⟩, all _ (List.mem_map_of_mem on)⟩⟩
  · by_cases covered : ∃ v : { v // t.IsPeriod v }, ∃ p ∈ t.cells, c = shifted v p
    · obtain ⟨v, p, hp, rfl⟩ := covered
      exact ⟨v, fun w ⟨q, hq, same⟩ => Subtype.ext (shift_unique disjoint hq hp w.2 v.2 same.symm).2⟩
    · exact ⟨⟨_, 0, 0, rfl⟩, fun w h => (covered ⟨w, h⟩).elim⟩

/-- Where the shape's origin may lie so that the shape contains a listed set. -/
def places (t : Tiling) (shape : List (Int × Int)) : List (Int × Int) :=
  t.sets.flatMap fun set => (shape.map (minus (set.headD (0, 0)))).filter fun start => set.all (minus · start ∈ shape)

/-- The rectangle has one cell of each class. There are too few places if it is vast, so that is tested first. -/
def serves (t : Tiling) (shape : List (Int × Int)) : Bool :=
  let places := t.places shape
  let height := t.first.1.gcd t.second.1
  let width := t.area.natAbs / height
  t.area.natAbs ≤ places.length && 0 < height && t.isPeriod (0, width) &&
    (List.range width).any (fun (skew : Nat) => t.isPeriod (height, skew)) &&
    (List.range height).all fun (row : Nat) => (List.range width).all fun (column : Nat) =>
      places.any fun start => t.isPeriod (minus (row, column) start)

private theorem serves_sound {shape : List (Int × Int)} (independent : t.area ≠ 0) (h : t.serves shape)
    (p : Int × Int) : ∃ start ∈ t.places shape, t.IsPeriod (minus p start) := by
  simp only [serves, Bool.and_eq_true, decide_eq_true_eq, List.any_eq_true, List.all_eq_true, List.mem_range,
    isPeriod_iff independent] at h
  generalize t.first.1.gcd t.second.1 = height at h
  generalize t.area.natAbs / height = width at h
  obtain ⟨⟨⟨⟨_, tall⟩, across⟩, skew, wide, down⟩, all⟩ := h
  let column := p.2 - p.1 / height * skew
  have rows :=
    And.intro (Int.emod_nonneg p.1 (b := height) (by omega)) (Int.emod_lt_of_pos p.1 (b := height) (by omega))
  have columns :=
    And.intro (Int.emod_nonneg column (b := width) (by omega)) (Int.emod_lt_of_pos column (b := width) (by omega))
  obtain ⟨start, listed, period⟩ := all (p.1 % height).toNat (by omega) (column % width).toNat (by omega)
  rw [Int.toNat_of_nonneg rows.1, Int.toNat_of_nonneg columns.1, Int.emod_def, Int.emod_def] at period
  have whole := down.combine across (p.1 / height) (column / width)
  refine ⟨start, listed, cast (congrArg _ ?_) (period.combine whole 1 1)⟩
  simp only [minus, Prod.mk.injEq]
  generalize column / width = m
  simp only [column]
  generalize p.1 / height = n
  grind

theorem has_set {shapes : List (List Point)} (valid : areShapes 2 shapes) (disjoint : t.isDisjoint)
    (h : shapes.all fun shape => t.serves (shape.map ofPoint)) {l : List Point} (line : (copies shapes plane).line l) :
    ∃ s, t.Has s ∧ ∀ c ∈ s, c ∈ l := by
  obtain ⟨inside, start, shape, listed, same, rfl⟩ := line
  match start, inside _ (start_mem_place valid listed same) with
  | [row, column], _ =>
  obtain ⟨corner, serving, period⟩ :=
    serves_sound (by simp_all [isDisjoint]) (List.all_eq_true.mp h shape listed) (row, column)
  simp only [places, List.mem_flatMap, List.mem_filter, List.all_eq_true, decide_eq_true_eq] at serving
  obtain ⟨set, has, _, sub⟩ := serving
  refine ⟨_, ⟨set, has, _, period, rfl⟩, List.forall_mem_map.mpr fun p on => ?_⟩
  obtain ⟨offset, within, eq⟩ := List.mem_map.mp (sub p on)
  match offset, same offset within with
  | [down, right], _ => exact List.mem_map.mpr ⟨_, within, by simp [ofPoint, minus, shifted] at eq ⊢; omega⟩

def partner (t : Tiling) : Int × Int → Int × Int :=
  partnerIn (t.sets.map fun set => (set.headD (0, 0), set.getD 1 (0, 0)))

def isOfPairs (t : Tiling) : Bool := t.sets.all fun
  | [p, q] => p != q && t.partner p == q && t.partner q == p
  | _ => false

theorem has_pairs (disjoint : t.isDisjoint) (pairs : t.isOfPairs) :
    ∃ partner : Point → Point, ∀ s, t.Has s → HasPair partner (· ∈ s) := by
  have : ∀ c : Point, ∃ d : Point,
      ∀ p ∈ t.cells, ∀ v, t.IsPeriod v → c = shifted v p → d = shifted v (t.partner p) := by
    intro c
    by_cases covered : ∃ p ∈ t.cells, ∃ v, t.IsPeriod v ∧ c = shifted v p
    · obtain ⟨p, hp, v, hv, rfl⟩ := covered
      exact ⟨shifted v (t.partner p), fun q hq w hw same => by
        obtain ⟨rfl, rfl⟩ := shift_unique disjoint hp hq hv hw same; rfl⟩
    · exact ⟨c, fun p hp v hv same => (covered ⟨p, hp, v, hv, same⟩).elim⟩
  obtain ⟨partner, spec⟩ := Classical.axiomOfChoice this
  refine ⟨partner, ?_⟩
  rintro _ ⟨set, listed, v, hv, rfl⟩
  have pair := List.all_eq_true.mp pairs set listed
  split at pair
  next p q =>
    simp only [Bool.and_eq_true, bne_iff_ne, beq_iff_eq] at pair
    have hp := mem_cells (p := p) listed (by simp)
    have hq := mem_cells (p := q) listed (by simp)
    have there := pair.1.2 ▸ spec _ p hp v hv rfl
    have back := pair.2 ▸ spec _ q hq v hv rfl
    exact ⟨shifted v p, by simp, by simp [there],
      there ▸ fun same => pair.1.1 (shift_unique disjoint hp hq hv hv same.symm).1, by rw [there, back]⟩
  next => cases pair

end Claiming.Tiling
