import Claiming.Boards.Rules
import Claiming.Race.Games

/-! A row of `k` cells is a copy of a shape, with one shape for each two opposite directions. So the later files need to
know only about shapes. -/
namespace Claiming

def steps : Nat → List Point
  | 0 => [[]]
  | axes + 1 => [0, 1, -1].flatMap fun s => (steps axes).map (s :: ·)

/-- The steps whose first coordinate other than 0 is 1. -/
def directions : Nat → List Point
  | 0 => []
  | axes + 1 => (directions axes).map (0 :: ·) ++ (steps axes).map (1 :: ·)

variable {axes k : Nat} {start step : Point} {board : Point → Prop} {shapes : List (List Point)}

private theorem mem_steps : step ∈ steps axes ↔ step.length = axes ∧ ∀ s ∈ step, s.natAbs ≤ 1 := by
  induction axes generalizing step with
  | zero => cases step <;> simp [steps]
  | succ axes ih => cases step <;> simp [steps, ih]; grind

private theorem directions_sound (h : step ∈ directions axes) : step ∈ steps axes ∧ ∃ s ∈ step, s ≠ 0 := by
  induction axes generalizing step with
  | zero => cases h
  | succ axes ih =>
    simp only [directions, List.mem_append, List.mem_map] at h
    rcases h with ⟨rest, h, rfl⟩ | ⟨rest, h, rfl⟩
    · simpa [steps] using ih h
    · simpa [steps] using h

private theorem directions_complete (short : ∀ s ∈ step, s.natAbs ≤ 1) (moves : ∃ s ∈ step, s ≠ 0) :
    step ∈ directions step.length ∨ step.map (-·) ∈ directions step.length := by
  induction step with
  | nil => simp at moves
  | cons s rest ih =>
    simp only [List.forall_mem_cons] at short
    obtain rfl | rfl | rfl : s = 0 ∨ s = 1 ∨ s = -1 := by omega
    · simpa [directions] using ih short.2 (by simpa using moves)
    · simpa [directions, mem_steps] using short.2
    · simpa [directions, mem_steps] using short.2

def rowShape (k : Nat) (step : Point) : List Point := (List.range k).map fun (i : Nat) => step.map (i * ·)

def Pattern.shapesOn (axes : Nat) : Pattern → List (List Point)
  | .row k => (directions axes).map (rowShape k)
  | .shapes all => all

/-- Each shape has the origin, and as many coordinates as the board. -/
def areShapes (axes : Nat) (shapes : List (List Point)) : Bool :=
  shapes.all fun shape => shape.contains (.replicate axes 0) && shape.all (·.length == axes)

private theorem place_rowShape : place start (rowShape k step) =
    (List.range k).map fun (i : Nat) => List.zipWith (fun (a s : Int) => a + i * s) start step := by
  simp [place, rowShape, List.zipWith_map_right]

private theorem row_reversed (same : step.length = start.length) :
    ∃ last : Point, last.length = start.length ∧
      ∀ c ∈ place last (rowShape k (step.map (-·))), c ∈ place start (rowShape k step) := by
  refine ⟨List.zipWith (fun (a s : Int) => a + (k - 1) * s) start step, by simp [same], ?_⟩
  simp only [place_rowShape, List.forall_mem_map, List.mem_range]
  refine fun i below => List.mem_map.mpr ⟨k - 1 - i, List.mem_range.mpr (by omega), ?_⟩
  have : ((k - 1 - i : Nat) : Int) = k - 1 - i := by omega
  refine List.ext_getElem (by simp) fun _ _ _ => ?_
  simp only [List.getElem_zipWith, List.getElem_map, this]
  grind

theorem Pattern.proper {pattern : Pattern} (valid : areShapes axes (pattern.shapesOn axes)) (spatial : 0 < axes) :
    (pattern.game board).Proper ∧ (∀ k, pattern = .row k → 0 < k) := by
  have long (k) (row : pattern = .row k) : 0 < k := by
    obtain ⟨axes, rfl⟩ : ∃ n, axes = n + 1 := ⟨axes - 1, by omega⟩
    have : 1 :: .replicate axes 0 ∈ directions (axes + 1) := by simp +contextual [directions, mem_steps]
    have := List.all_eq_true.mp valid (rowShape k _) (by subst row; exact List.mem_map_of_mem this)
    cases k <;> simp_all [rowShape]
  refine ⟨?_, long⟩
  cases pattern with
  | row k =>
    refine ⟨fun _ h => h.1, fun ⟨_, ⟨_, _, _, _, _, _, rfl⟩, empty⟩ => ?_⟩
    exact nomatch empty _ (List.mem_map_of_mem (List.mem_range.mpr (long k rfl)))
  | shapes all =>
    refine ⟨fun _ h => h.1, fun ⟨_, ⟨_, _, shape, listed, _, rfl⟩, empty⟩ => ?_⟩
    have := List.all_eq_true.mp valid shape listed
    exact nomatch empty _ (List.mem_map_of_mem (a := .replicate axes 0) (by simp_all))

theorem Pattern.goal_eq {pattern : Pattern} (valid : areShapes axes (pattern.shapesOn axes)) (spatial : 0 < axes)
    (flat : ∀ p, board p → p.length = axes) :
    (pattern.game board).goal = (copies (pattern.shapesOn axes) board).goal := by
  cases pattern with
  | shapes => rfl
  | row k =>
    have first := List.mem_range.mpr ((Pattern.proper (board := board) valid spatial).2 k rfl)
    ext S
    constructor
    · rintro ⟨_, ⟨inside, start, step, same, short, moves, rfl⟩, all⟩
      obtain rfl : step.length = axes := by simpa [same] using flat _ (inside _ (List.mem_map_of_mem first))
      rw [← place_rowShape] at inside all
      rcases directions_complete short moves with forward | backward
      · exact ⟨_, ⟨inside, start, _, List.mem_map_of_mem forward, by simp [rowShape, same], rfl⟩, all⟩
      · obtain ⟨last, length, sub⟩ := row_reversed (k := k) same
        exact ⟨_, ⟨fun c hc => inside c (sub c hc), last, _, List.mem_map_of_mem backward,
          by simp [rowShape, same, length], rfl⟩, fun c hc => all c (sub c hc)⟩
    · rintro ⟨_, ⟨inside, start, _, listed, same, rfl⟩, all⟩
      obtain ⟨step, forward, rfl⟩ := List.mem_map.mp listed
      obtain ⟨short, moves⟩ := directions_sound forward
      exact ⟨_, ⟨inside, start, step, by simpa using same _ (List.mem_map_of_mem first), (mem_steps.mp short).2, moves,
        place_rowShape⟩, all⟩

/-- A copy starts on one of its own cells. -/
theorem start_mem_place {shape : List Point} (valid : areShapes axes shapes) (listed : shape ∈ shapes)
    (same : ∀ p ∈ shape, p.length = start.length) : start ∈ place start shape := by
  have origin : .replicate axes 0 ∈ shape := by have := List.all_eq_true.mp valid shape listed; simp_all
  have length : axes = start.length := by simpa using same _ origin
  exact List.mem_map.mpr ⟨_, origin, List.ext_getElem (by simp [length]) (by simp)⟩

end Claiming
