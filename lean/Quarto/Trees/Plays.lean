import Quarto.Trees.Endings

/-! Replays one play against a strategy, on a board of any size, to find how it ends. -/
namespace Quarto
variable {k : Setup} {p : Position}

/-- The cells of the line that do not have the value. -/
def lacking (p : Position) (line : List Nat) (trait : Nat) (value : Bool) : List Nat :=
  line.filter fun c => !p.any fun m => m.cell == c && m.piece.testBit trait == value

theorem mem_lacking {line : List Nat} {c trait : Nat} {value : Bool} :
    c ∈ lacking p line trait value ↔ c ∈ line ∧ ¬∃ m ∈ p, m.cell = c ∧ m.piece.testBit trait = value := by
  simp [lacking]

/-- For each line and value, two cells lack the value, or one does and cannot get it. This is tested much sooner than
every move is tried. -/
def Setup.isQuiet (k : Setup) (p : Position) : Bool :=
  k.game.lines.all fun line => k.countedTraits.all fun trait => [false, true].all fun value =>
    match lacking p line trait value with
    | [] => false
    | [gap] => (List.range k.size).all fun x => x.testBit trait != value || !k.game.Legal p ⟨gap, x⟩
    | c :: d :: _ => c != d

theorem Setup.not_won_of_isQuiet (quiet : k.isQuiet p) : ¬k.Won p := by
  intro ⟨line, listed, ⟨trait, value⟩, counts, shares⟩
  simp only [isQuiet, List.all_eq_true, mem_countedTraits] at quiet
  have test := quiet line listed trait counts value (by simp)
  have none_lack : lacking p line trait value = [] :=
    List.eq_nil_iff_forall_not_mem.2 fun c lacks => (mem_lacking.1 lacks).2 (shares c (mem_lacking.1 lacks).1)
  simp [none_lack] at test

theorem Setup.no_win_of_isQuiet (quiet : k.isQuiet p) (r : Move) (legal : k.game.Legal p r) : ¬k.Won (r :: p) := by
  intro ⟨line, listed, ⟨trait, value⟩, counts, shares⟩
  simp only [isQuiet, List.all_eq_true, mem_countedTraits] at quiet
  have test := quiet line listed trait counts value (by simp)
  have supplied : ∀ c ∈ lacking p line trait value, r.cell = c ∧ r.piece.testBit trait = value := fun c lacks => by
    have := shares c (mem_lacking.1 lacks).1
    have := (mem_lacking.1 lacks).2
    grind
  split at test
  next => cases test
  next gap one =>
    obtain ⟨rfl, fits⟩ := supplied gap (by simp [one])
    simpa [fits, legal] using List.all_eq_true.1 test r.piece (List.mem_range.2 legal.2.1)
  next c d _ two => exact bne_iff_ne.1 test ((supplied c (by simp [two])).1.symm.trans (supplied d (by simp [two])).1)

structure Ending (k : Setup) where
  fate : Fate
  position : Position
  move : Move
  ends : k.Ends fate position move

/-- Requires the moves of both players, to the end of the game. -/
def Setup.replay (k : Setup) (p : Position) (reached : k.mirror.Reaches k.game k.Won p) :
    List Move → Except String (Ending k)
  | [] => throw "the play stops before the game is over"
  | m :: later =>
    if legal : k.game.Legal p m then
      let finish (fate : Fate) (ends : k.fate p m = some fate) (moves : Nat) : Except String (Ending k) :=
        if later.length < moves then pure ⟨fate, p, m, reached, legal, ends⟩
        else throw s!"the play was over after move {p.length + moves}"
      if quiet : k.isQuiet (m :: p) then
        have not_won := not_won_of_isQuiet quiet
        have no_win := no_win_of_isQuiet quiet
        match later with
        | [] => throw "the play stops before the strategy's reply"
        | r :: rest =>
          if r ≠ k.mirror.reply m then throw s!"move {p.length + 2} is not the strategy's reply"
          else if full : k.size ≤ p.length + 2 then
            finish .draws (fate_eq_draws.2 ⟨not_won, fun ⟨r, h⟩ => no_win r h.1 h.2, full⟩) 2
          else k.replay _ (reached.round legal not_won no_win) rest
      else if won : k.Won (m :: p) then finish .loses (fate_eq_loses.2 won) 1
      else if wins : ∃ r ∈ later.take 1, k.game.Legal (m :: p) r ∧ k.Won (r :: m :: p) then
        finish .wins (by rw [Setup.fate, if_neg won, if_pos (c := k.CanWin _) (wins.imp fun _ h => h.2)]) 2
      else throw s!"the mirror player declines a win at move {p.length + 2}"
    else throw s!"move {p.length + 1} is illegal"

end Quarto
