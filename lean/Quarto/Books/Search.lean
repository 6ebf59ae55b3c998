import Quarto.Bits.Board
import Quarto.Books.Aims

/-! The plain search below a book: minimax over careful moves, without a table. As a move, `⟨c, x⟩` puts the piece in
hand on `c`, and hands over `x`. -/
namespace Quarto
open Bits Walks

/-- `tryList` for the members of a set, of which there are fewer than `bound`. -/
@[specialize] def tryBits (chooses : Bool) (visit : Nat → Effort → Effort) : (bound : Nat) → Bits → Effort → Effort
  | 0, _, e => e.answer false
  | bound + 1, s, e =>
    if s = 0 then e.answer !chooses
    else if !s.has s.lowest then e.answer false
    else
      let e := visit s.lowest e
      if e.succeeds == chooses then e else tryBits chooses visit bound (s &&& ~~~only s.lowest) e

theorem decides_of_tryBits {chooses : Bool} {visit : Nat → Effort → Effort} {good : Nat → Prop} {bound : Nat} {s : Bits}
    {e : Effort} (success : (tryBits chooses visit bound s e).succeeds)
    (sound : ∀ i, s.has i → ∀ e, (visit i e).succeeds → good i) : Decides chooses (s.has ·) good := by
  fun_induction tryBits chooses visit bound s e with
  | case1 | case3 => simp at success
  | case2 => simp_all [Decides]
  | case4 _ s e _ member => have := sound s.lowest (by simpa using member) e; cases chooses <;> grind [Decides]
  | case5 _ s e _ member _ _ ih =>
    have member : s.has s.lowest := by simpa using member
    have := sound s.lowest member e
    have rest := ih success fun i has => sound i (by simp_all)
    have := fun i => has_only (j := i) (lt_of_has member)
    simp only [has_without] at rest
    cases chooses <;> grind [Decides]

namespace Tables
variable (tables : Tables)

/-- The pieces that may be handed over, once the piece in hand is on the board. -/
@[inline] def careful (placed : Board) : Bits := tables.unused placed &&& ~~~tables.winners placed (tables.empty placed)

/-- Tries the careful moves. `visit` gets the board after each. -/
@[inline] def tryMoves (chooses : Bool) (b : Board) (hand : Nat) (visit : Move → Board → Effort → Effort)
    (e : Effort) : Effort :=
  let tryPieces (cell : Nat) (e : Effort) :=
    let placed := b.put cell hand
    tryBits chooses (fun next => visit ⟨cell, next⟩ placed) 17 (tables.careful placed) e
  tryBits chooses tryPieces 17 (tables.empty b) e

def carefulMoves (b : Board) (hand : Nat) : List Move :=
  (tables.empty b).addTo [] fun moves cell =>
    (tables.careful (b.put cell hand)).addTo moves fun moves next => ⟨cell, next⟩ :: moves

def countMoves (b : Board) (hand : Nat) : Nat :=
  (tables.empty b).sum fun cell => (tables.careful (b.put cell hand)).size

def fewestRepliesFirst (b : Board) (hand : Nat) : List Move :=
  let ranked := (tables.carefulMoves b hand).map fun m => (tables.countMoves (b.put m.cell hand) m.piece, m)
  (ranked.mergeSort (·.1 ≤ ·.1)).map (·.2)

/-- The piece in hand is the last. -/
@[inline] def isLast (b : Board) (hand : Nat) : Bool := tables.unused b &&& ~~~only hand = 0

/-- `depth` is the number of empty cells. -/
def search (tables : @& Tables) (wins : Bool) :
    (depth : Nat) → (chooses : Bool) → Board → (hand : Nat) → Effort → Effort
  | 0, _, _, _, e => e.answer false
  | depth + 1, chooses, b, hand, e =>
    if tables.isLast b hand then e.answer !wins
    else if e.isSpent then e.answer false
    else if depth < 6 then
      tables.tryMoves chooses b hand (e := e) fun m placed e =>
        search tables wins depth (!chooses) placed m.piece (e.spend 1)
    else
      let moves := tables.fewestRepliesFirst b hand
      tryList chooses (fun m => search tables wins depth (!chooses) (b.put m.cell hand) m.piece) moves
        (e.spend moves.length)

variable {g : Game} {p : Position} {hand : Nat} {wins chooses : Bool}

theorem live_after_iff (small : g.plain.IsSmall) (live : g.Live p hand) {c next : Nat} :
    g.Live (⟨c, hand⟩ :: p) next ↔
      ((of g.plain).empty (.of p)).has c ∧ ((of g.plain).careful ((Board.of p).put c hand)).has next := by
  have free : ((of g.plain).empty (.of p)).has c ↔ g.Legal p ⟨c, hand⟩ := by
    have := live.unused
    rw [has_empty small live.played.in_range]
    grind [Game.Legal, Game.Unused]
  suffices ∀ _ : g.Legal p ⟨c, hand⟩, g.Live (⟨c, hand⟩ :: p) next ↔
      ((of g.plain).careful (.of (⟨c, hand⟩ :: p))).has next by
    refine ⟨fun after => ?_, fun ⟨empty, careful⟩ => (this (free.1 empty)).2 careful⟩
    have legal : g.Legal p ⟨c, hand⟩ := by cases after.played; assumption
    exact ⟨free.2 legal, (this legal).1 after⟩
  intro legal
  have played := live.played.move legal
  have winners := fun next_lt => has_winners (x := next) (cells := (of g.plain).empty (.of (⟨c, hand⟩ :: p))) small
    played.in_range (g.plain_won ▸ live.safe c legal) next_lt
  simp only [has_empty small played.in_range, g.plain_won] at winners
  simp only [careful, has_without, Bool.and_eq_true, has_unused small played.in_range, Bool.not_eq_true',
    ← Bool.not_eq_true]
  constructor
  · refine fun after => ⟨after.unused, fun wins => ?_⟩
    obtain ⟨d, empty, won⟩ := (winners after.unused.1).1 wins
    exact after.safe d ⟨empty.1, after.unused.1, fun old made => ⟨empty.2 old made, after.unused.2 old made⟩⟩ won
  · exact fun ⟨unused, safe⟩ => ⟨played, unused, fun d free won =>
      safe ((winners unused.1).2 ⟨d, ⟨free.1, fun old made => (free.2.2 old made).1⟩, won⟩)⟩

theorem isLast_iff (small : g.plain.IsSmall) (live : g.Live p hand) :
    (of g.plain).isLast (.of p) hand ↔ ¬∃ x, g.Unused p x ∧ x ≠ hand := by
  have := fun x => has_only (j := x) (Nat.lt_of_lt_of_le live.unused.1 (size_le small))
  have : ∀ x, ((of g.plain).unused (.of p)).has x ↔ g.Unused p x := fun _ => has_unused small live.played.in_range
  simp only [isLast, decide_eq_true_eq, eq_zero_iff, has_without]
  grind

theorem achieves_of_tryMoves {visit : Move → Board → Effort → Effort} {e : Effort} (small : g.plain.IsSmall)
    (live : g.Live p hand) (goes_on : ¬(of g.plain).isLast (.of p) hand)
    (success : ((of g.plain).tryMoves chooses (.of p) hand visit e).succeeds)
    (sound : ∀ m e, g.Live (⟨m.cell, hand⟩ :: p) m.piece → (visit m (.of (⟨m.cell, hand⟩ :: p)) e).succeeds →
      g.Achieves wins (!chooses) (⟨m.cell, hand⟩ :: p) m.piece) : g.Achieves wins chooses p hand := by
  refine live.achieves (Classical.not_not.1 (mt (isLast_iff small live).2 goes_on)) ?_
  have all := decides_of_tryBits success fun c empty _ success => decides_of_tryBits success fun next careful e =>
    sound ⟨c, next⟩ e ((live_after_iff small live).2 ⟨empty, careful⟩)
  simp only [live_after_iff small live]
  cases chooses
  · exact fun m ⟨empty, careful⟩ => all m.cell empty m.piece careful
  · obtain ⟨c, empty, next, careful, good⟩ := all
    exact ⟨⟨c, next⟩, ⟨empty, careful⟩, good⟩

theorem mem_carefulMoves (small : g.plain.IsSmall) (live : g.Live p hand) {m : Move} :
    m ∈ (of g.plain).carefulMoves (.of p) hand ↔ g.Live (⟨m.cell, hand⟩ :: p) m.piece := by
  rw [carefulMoves, live_after_iff small live, mem_addTo fun _ cell =>
    mem_addTo (s := (of g.plain).careful ((Board.of p).put cell hand)) (adds := (m = ⟨cell, ·⟩))
      fun _ _ => List.mem_cons]
  cases m
  grind

theorem achieves_of_search {depth : Nat} {e : Effort} (small : g.plain.IsSmall) (live : g.Live p hand)
    (success : ((of g.plain).search wins depth chooses (.of p) hand e).succeeds) : g.Achieves wins chooses p hand := by
  induction depth generalizing chooses p hand e with
  | zero => simp [search] at success
  | succ depth ih =>
    rw [search] at success
    split at success
    next last =>
      obtain rfl : wins = false := by simpa using success
      exact live.achieves_draw ((isLast_iff small live).1 last)
    next goes_on =>
      split at success
      · simp at success
      split at success
      · exact achieves_of_tryMoves small live goes_on success fun _ _ after => ih after
      have listed (m : Move) :
          m ∈ (of g.plain).fewestRepliesFirst (.of p) hand ↔ g.Live (⟨m.cell, hand⟩ :: p) m.piece := by
        simp [fewestRepliesFirst, ← mem_carefulMoves small live]
      refine live.achieves (Classical.not_not.1 (mt (isLast_iff small live).2 goes_on)) ?_
      simpa only [listed] using decides_of_tryList success fun m among _ => ih ((listed m).1 among)

end Tables
end Quarto
