import Quarto.Symmetry.Boards
import Quarto.Trees.Endings

/-! A tree computes a `total`. Symmetries keep it, and it is zero just if no play ends with a weight. -/
namespace Quarto

theorem sumBelow_eq_zero {n : Nat} {term : Nat → Nat} : sumBelow n term = 0 ↔ ∀ i < n, term i = 0 := by
  simp [sumBelow, List.sum_eq_zero_iff_forall_eq_nat]

theorem _root_.Walks.Permutes.sumBelow_eq {n : Nat} {f old new : Nat → Nat} (h : Walks.Permutes n f)
    (same : ∀ i < n, new (f i) = old i) : sumBelow n new = sumBelow n old := by
  rw [sumBelow, ← (List.Perm.map new h).sum_nat, List.map_map]
  exact congrArg _ (List.map_congr_left fun i below => same i (List.mem_range.1 below))

namespace Setup
variable (k : Setup) (weight : Fate → Position → Move → Nat)

/-- What the plays through one move add to the total. -/
def share (p : Position) (m : Move) : Nat :=
  if k.game.Legal p m then (k.fate p m).elim (k.total weight (k.mirror.reply m :: m :: p)) (weight · p m) else 0

variable {k weight} {p q : Position} {m : Move} {t : Symmetry} {fate : Fate}

theorem total_eq :
    k.total weight p = sumBelow k.size fun cell => sumBelow k.size fun piece => k.share weight p ⟨cell, piece⟩ := by
  rw [total]
  refine congrArg _ (funext fun cell => congrArg _ (funext fun piece => ?_))
  simp only [share, ite_not]
  split
  · split <;> simp [*]
  · rfl

theorem total_eq_zero : k.total weight p = 0 ↔ ∀ m, k.game.Legal p m →
    (k.fate p m).elim (k.total weight (k.mirror.reply m :: m :: p)) (weight · p m) = 0 := by
  rw [total_eq]
  simp only [sumBelow_eq_zero, share, ite_eq_right_iff]
  exact ⟨fun all m legal => all _ legal.1 _ legal.2.1 legal, fun all _ _ _ _ => all _⟩

theorem weight_eq_zero (valid : k.Valid) (none : k.total weight [] = 0) (ends : k.Ends fate p m) :
    weight fate p m = 0 := by
  obtain ⟨reached, legal, ends⟩ := ends
  suffices k.total weight p = 0 by simpa [ends] using total_eq_zero.1 this m legal
  have room := (reached.rounds.played valid.mirror).length_lt_of_legal legal
  clear legal ends
  induction reached with
  | start => exact none
  | round _ legal not_won no_win ih =>
    have goes_on := fate_eq_none.2 ⟨not_won, fun ⟨r, h⟩ => no_win r h.1 h.2, room⟩
    simpa [goes_on] using total_eq_zero.1 (ih (by simp only [List.length_cons] at room; omega)) _ legal

theorem total_eq_zero_of_later {p : Position} (rounds : k.mirror.Rounds k.game p)
    (none : ∀ q m fate, p <:+ q → k.mirror.Rounds k.game q → k.game.Legal q m → k.fate q m = some fate →
      weight fate q m = 0) : k.total weight p = 0 := by
  refine total_eq_zero.2 fun m legal => ?_
  cases ends : k.fate p m with
  | some fate => exact none p m fate List.suffix_rfl rounds legal ends
  | none =>
    have := (fate_eq_none.1 ends).2.2
    exact total_eq_zero_of_later (rounds.round legal) fun q m fate later =>
      none q m fate (List.IsSuffix.trans ⟨[_, _], rfl⟩ later)
termination_by k.size - p.length
decreasing_by simp only [List.length_cons]; omega

theorem Image.total {p q : Position} (h : k.Image t p q) (valid : k.Valid) (commutes : k.Commutes t)
    (keeps : ∀ p q m fate, k.Image t p q → k.game.Has m → weight fate q (t.move m) = weight fate p m) :
    k.total weight q = k.total weight p := by
  rw [total_eq, total_eq]
  refine h.symmetry.1.1.sumBelow_eq fun cell cell_lt => h.symmetry.2.1.sumBelow_eq fun piece piece_lt => ?_
  have has : k.game.Has ⟨cell, piece⟩ := ⟨cell_lt, piece_lt⟩
  have same_fate : k.fate q (t.move ⟨cell, piece⟩) = k.fate p ⟨cell, piece⟩ := by
    simp only [Setup.fate, (h.cons has).won, (h.cons has).canWin, h.length]
  show k.share weight q (t.move ⟨cell, piece⟩) = _
  simp only [share, h.legal has, same_fate, commutes.reply has]
  cases ends : k.fate p ⟨cell, piece⟩ with
  | some fate => simp only [Option.elim, keeps _ _ _ _ h has]
  | none =>
    have := (fate_eq_none.1 ends).2.2
    simp only [Option.elim, ((h.cons has).cons (valid.has_reply has)).total valid commutes keeps]
termination_by k.size - p.length
decreasing_by simp only [List.length_cons]; omega

end Setup
end Quarto
