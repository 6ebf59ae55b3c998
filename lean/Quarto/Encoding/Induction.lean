import Quarto.Encoding.Board
import Quarto.Plays.Passes

/-! The formula of `safe-by-induction`. A counterexample is completed to a mirrored board on which the piece of its
winning move stands on that move's cell. -/
namespace Quarto.Setup
variable (k : Setup)

def isFilled (c : Nat) : Lit := (Var.answered (k.pairOf c)).lit

def atMostOneCell (var : Nat → Var) : Formula :=
  k.cells.flatMap fun c => (k.cells.filter (c < ·)).map fun d => forbid [(var c).lit, (var d).lit]

def notWon : Formula :=
  k.game.lines.flatMap fun line => k.values.map fun v => forbid (line.map k.isFilled ++ line.map (k.has · v))

/-- The gap is the only empty cell of a line that has one value. -/
def winningMove : Formula :=
  k.game.lines.map (fun line => (Var.inLine line).lit) :: k.values.map (fun v => (Var.byValue v).lit) ::
    k.atMostOneCell .gap ++ k.cells.map (fun c => forbid [(Var.gap c).lit, k.isFilled c]) ++
    k.game.lines.flatMap fun line =>
      forbid ((Var.inLine line).lit :: line.map fun c => (Var.gap c).lit.not) :: line.flatMap fun c =>
        imply [(Var.inLine line).lit, (Var.gap c).lit.not] (k.isFilled c) ::
          k.values.map fun v => imply [(Var.inLine line).lit, (Var.byValue v).lit] (k.has c v)

def oneTakenBack : Formula :=
  k.cells.map (fun c => (Var.takenBack c).lit) :: k.atMostOneCell .takenBack ++ k.cells.flatMap fun c =>
    let (taken, stays) := ((Var.takenBack c).lit, (Var.stays c).lit)
    [imply [taken] (k.isFilled c), imply [stays] (k.isFilled c), forbid [stays, taken],
      imply [k.isFilled c, taken.not] stays]

def noWinRemains : Formula :=
  k.values.flatMap fun v =>
    k.cells.map (fun c => imply [(Var.stays c).lit.not, k.has c v] (Var.spare v).lit) ++
      k.game.lines.flatMap fun line => line.map fun gap =>
        forbid ((Var.spare v).lit :: (Var.stays gap).lit.not ::
          (line.filter (· ≠ gap)).flatMap fun c => [(Var.stays c).lit, k.has c v])

def induction : Formula := k.mirroredBoard ++ k.notWon ++ k.winningMove ++ k.oneTakenBack ++ k.noWinRemains

/-- A counterexample, as the formula sees it. -/
structure Unsafe (y : Play) (rounds : Nat) (t : Threat) : Prop where
  mirrored : y.Mirrored k
  not_won : ∀ line ∈ k.game.lines, ∀ v, k.Counts v.trait → ¬∀ c ∈ line, y.time c / 2 < rounds ∧ y.Has c v
  threat : t.line ∈ k.game.lines ∧ k.Counts t.value.trait ∧ t.gap ∈ t.line ∧ ¬y.time t.gap / 2 < rounds ∧
    ∀ c ∈ t.line, y.Has c t.value ∧ (c ≠ t.gap → y.time c / 2 < rounds)
  taken : t.takenBack < k.size ∧ y.time t.takenBack / 2 < rounds
  no_win : ∀ line ∈ k.game.lines, ∀ gap ∈ line, ∀ v, k.Counts v.trait → y.meaning k rounds t (.spare v) →
    ¬y.meaning k rounds t (.stays gap) → ¬∀ c ∈ line, c ≠ gap → y.meaning k rounds t (.stays c) ∧ y.Has c v

variable {k} {y : Play} {rounds : Nat} {t : Threat}

theorem satisfies_induction (valid : k.Valid) (h : k.Unsafe y rounds t) :
    Satisfies (y.meaning k rounds t) k.induction := by
  have filled {c} (c_lt : c < k.size) : (k.isFilled c).Holds (y.meaning k rounds t) ↔ y.time c / 2 < rounds := by
    simp only [isFilled, holds_lit, Play.meaning, round_pairOf h.mirrored c_lt]
  have has {c v} (c_lt : c < k.size) := holds_has (rounds := rounds) (threat := t) (v := v) valid h.mirrored c_lt
  obtain ⟨listed, counts, on_line, empty, others⟩ := h.threat
  simp only [induction, notWon, winningMove, oneTakenBack, noWinRemains, atMostOneCell, satisfies_append,
    satisfies_mirroredBoard valid h.mirrored, satisfies_flatMap, satisfies_map, satisfies_cons, satisfies_nil,
    holds_map, holds_imply, holds_forbid, List.forall_mem_cons, List.forall_mem_append, List.forall_mem_map,
    List.forall_mem_flatMap, List.mem_filter, holds_not, holds_lit, mem_cells, mem_values, true_and, and_true,
    List.not_mem_nil, false_imp_iff, implies_true, decide_eq_true_eq]
  refine ⟨⟨⟨?_, ⟨⟨⟨_, listed, rfl⟩, ⟨_, counts, rfl⟩, ?_⟩, ?_⟩, ?_⟩, ⟨⟨_, h.taken.1, rfl⟩, ?_⟩, ?_⟩,
    fun v counts => ⟨?_, ?_⟩⟩
  · exact fun line listed v counts ⟨full, alike⟩ => h.not_won line listed v counts fun c on_line =>
      have c_lt := valid.lines line listed c on_line
      ⟨(filled c_lt).1 (full c on_line), (has c_lt).1 (alike c on_line)⟩
  · simp only [Play.meaning]; omega
  · exact fun c c_lt ⟨e, full⟩ => empty ((show c = t.gap from e) ▸ (filled c_lt).1 full)
  · refine fun line listed => ⟨fun ⟨e, no_gap⟩ => no_gap _ ((show line = t.line from e) ▸ on_line) rfl,
      fun c among => ?_⟩
    have c_lt := valid.lines line listed c among
    simp only [filled c_lt, has c_lt, Play.meaning]
    grind
  · simp only [Play.meaning]; omega
  · intro c c_lt
    have := h.taken.2
    simp only [filled c_lt, Play.meaning]
    grind
  · exact fun c c_lt ⟨gone, alike⟩ => ⟨c, c_lt, gone, (has c_lt).1 alike⟩
  · exact fun line listed gap among ⟨spare, gone, rest⟩ => h.no_win line listed gap among v counts spare gone
      fun c on_line other => (rest c ⟨on_line, other⟩).imp_right (has (valid.lines line listed c on_line)).1

theorem safeByInduction_of_unsatisfiable (valid : k.Valid) (refuted : Unsatisfiable k.induction) :
    k.SafeByInduction := by
  intro p rounds not_won ⟨w, legal, line, listed, v, counts, full⟩ taken made
  refine Classical.byContradiction fun no_win => ?_
  obtain ⟨y, mirrored, -, -, w_piece, w_time, passes⟩ := (rounds.round legal).exists_play valid
  have played := rounds.played valid.mirror
  have even := rounds.length_even
  have early {m} (made : m ∈ p) : y.piece m.cell = m.piece ∧ y.time m.cell / 2 < p.length / 2 := by
    have := passes.of_mem m made; omega
  have move_on {c} (c_lt : c < k.size) (filled : y.time c / 2 < p.length / 2) :
      ∃ m ∈ p, m.cell = c ∧ m.piece = y.piece c := by
    obtain ⟨m, made, there, piece⟩ := passes.filled mirrored played c_lt (by omega)
    exact ⟨m, made, there, by omega⟩
  refine refuted _ (satisfies_induction (y := y) (rounds := p.length / 2) (t := ⟨line, v, w.cell, taken.cell⟩) valid
    ⟨mirrored, fun line listed v counts all => not_won ⟨line, listed, v, counts, fun c on_line => ?_⟩,
      ⟨listed, counts, ?_, by simp only; omega, fun c on_line => ?_⟩,
      ⟨(played.in_range _ made).1, (early made).2⟩, ?_⟩)
  · obtain ⟨m, made, there, piece⟩ := move_on (valid.lines line listed c on_line) (all c on_line).1
    exact ⟨m, made, there, piece ▸ (all c on_line).2⟩
  · exact Classical.byContradiction fun away =>
      not_won ⟨line, listed, v, counts, fun c on_line => by have := full c on_line; grind⟩
  · obtain ⟨m, among, rfl, alike⟩ := full c on_line
    rcases List.mem_cons.1 among with rfl | old
    · exact ⟨by rwa [Play.Has, w_piece], fun other => absurd rfl other⟩
    · exact ⟨by rwa [Play.Has, (early old).1], fun _ => (early old).2⟩
  · intro line listed gap on_line v counts ⟨spare, spare_lt, gone, fits⟩ empty rest
    simp only [Play.meaning] at gone empty rest
    refine no_win ⟨⟨gap, y.piece spare⟩, ⟨valid.lines line listed gap on_line, mirrored.piece_lt _ spare_lt, ?_⟩,
      line, listed, v, counts, fun c on_line => ?_⟩
    · intro old stays
      obtain ⟨made, other⟩ : old ∈ p ∧ old.cell ≠ taken.cell := by simpa [takeBack] using stays
      have := early made
      have := mirrored.piece_inj _ (played.in_range old made).1 _ spare_lt
      grind
    · by_cases same : c = gap
      · exact ⟨_, List.mem_cons_self, same.symm, fits⟩
      obtain ⟨⟨filled, other⟩, alike⟩ := rest c on_line same
      obtain ⟨m, made, rfl, piece⟩ := move_on (valid.lines line listed c on_line) filled
      exact ⟨m, List.mem_cons_of_mem _ (by simp [takeBack, made, other]), rfl, piece ▸ alike⟩

end Quarto.Setup
