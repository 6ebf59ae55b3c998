/-! Permutations of the first numbers. -/
namespace Walks

/-- `f` permutes the numbers below `n`. -/
def Permutes (n : Nat) (f : Nat → Nat) : Prop := ((List.range n).map f).Perm (List.range n)

instance (n : Nat) (f : Nat → Nat) : Decidable (Permutes n f) := by unfold Permutes; infer_instance

namespace Permutes
variable {n x y : Nat} {f : Nat → Nat}

theorem lt (h : Permutes n f) (hx : x < n) : f x < n :=
  List.mem_range.1 (h.mem_iff.1 (List.mem_map_of_mem (List.mem_range.2 hx)))

theorem surj (h : Permutes n f) (hy : y < n) : ∃ x < n, f x = y := by
  simpa using h.mem_iff.2 (List.mem_range.2 hy)

theorem inj (h : Permutes n f) (hx : x < n) (hy : y < n) : f x = f y ↔ x = y := by
  have differ := List.pairwise_iff_getElem.1 (h.nodup_iff.2 List.nodup_range)
  have := differ x y
  have := differ y x
  grind

end Permutes

end Walks
