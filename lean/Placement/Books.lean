import Placement.Claims
import Placement.Keys
import Walks.Book

/-! Placement games, in the form that a book takes. `Game.checkWinner` gives the proof of a verdict. -/
namespace Placement.Game
open Walks
variable {g : Game} {t : Symmetry} {p q : Position} {player : Player} {good : Outcome → Prop}

theorem Image.forces (h : g.Image t p q) : g.Forces player good q ↔ g.Forces player good p := by
  constructor <;> intro forces
  · induction forces generalizing p with
    | over ended is_good => exact .over (h.outcome ▸ ended) is_good
    | choose goes_on turn image _ ih =>
      obtain ⟨x, legal, rfl⟩ := h.exists_legal image
      exact .choose (h.outcome ▸ goes_on) (h.mover ▸ turn) legal (ih (h.cons (mem_pieces legal)))
    | answer goes_on turn _ ih =>
      exact .answer (h.outcome ▸ goes_on) (h.mover ▸ turn) fun x legal =>
        ih _ ((h.legal (mem_pieces legal)).2 legal) (h.cons (mem_pieces legal))
  · induction forces generalizing q with
    | over ended is_good => exact .over (h.outcome ▸ ended) is_good
    | choose goes_on turn legal _ ih =>
      exact .choose (h.outcome ▸ goes_on) (h.mover ▸ turn) ((h.legal (mem_pieces legal)).2 legal)
        (ih (h.cons (mem_pieces legal)))
    | answer goes_on turn _ ih =>
      refine .answer (h.outcome ▸ goes_on) (h.mover ▸ turn) fun _ image => ?_
      obtain ⟨x, legal, rfl⟩ := h.exists_legal image
      exact ih x legal (h.cons (mem_pieces legal))

theorem Forces.mono {better : Outcome → Prop} (h : g.Forces player better p) (weaker : ∀ o, better o → good o) :
    g.Forces player good p := by
  induction h with
  | over ended is_good => exact .over ended (weaker _ is_good)
  | choose goes_on turn legal _ ih => exact .choose goes_on turn legal ih
  | answer goes_on turn _ ih => exact .answer goes_on turn ih

/-- Let the two strategies play each other. -/
theorem Forces.meet {also : Outcome → Prop} (h : g.Forces player good p) (other : g.Forces player.other also p) :
    ∃ o, good o ∧ also o := by
  induction h with
  | over ended is_good => cases other <;> grind
  | choose goes_on turn legal _ ih => cases other <;> cases player <;> grind [Player.other]
  | @answer p goes_on turn _ ih => cases other <;> cases player <;> cases _ : g.mover p <;> grind [Player.other]

/-- What a book must get for its player. -/
def meets (player : Player) (wins : Bool) (o : Outcome) : Bool := o = .wins player || (!wins && o = .draw)

/-- The step of a search or of a book. `moves` are the legal ones, in any order. -/
theorem forces_of_decides {moves : List Piece} (goes_on : g.outcome p = none) (all : ∀ x, x ∈ moves ↔ x ∈ g.moves p)
    (decides : Decides (g.mover p = player) (· ∈ moves) fun x => g.Forces player good (x :: p)) :
    g.Forces player good p := by
  by_cases turn : g.mover p = player <;> simp only [Decides, turn, all, decide_true, decide_false] at decides
  · exact decides.elim fun _ h => .choose goes_on turn h.1 h.2
  · exact .answer goes_on turn decides

variable (g)

/-- The legal moves, each with those that it leaves. Those that leave the fewest come first. -/
private def ordered (p : Position) (moves : List Piece) : List (Piece × List Piece) :=
  (moves.map fun x => (x, if (g.completer (x :: p)).isSome then [] else g.moves (x :: p))).mergeSort
    (·.2.length ≤ ·.2.length)

/-- `moves` are those of `p`, or none if a line has ended the game. -/
private def search (player : Player) (wins : Bool) : (depth : Nat) → Position → (moves : List Piece) → Effort → Effort
  | 0, _, _, e => e.answer false
  | depth + 1, p, moves, e =>
    if moves.isEmpty then e.answer ((g.outcome p).any (meets player wins))
    else if e.isSpent then e.answer false
    else tryList (g.mover p = player) (fun next => search player wins depth (next.1 :: p) next.2) (g.ordered p moves)
      (e.spend moves.length)

private def openMoves (p : Position) : List Piece := if (g.completer p).isSome then [] else g.moves p

variable {g} in
private theorem openMoves_eq (some_move : ¬(g.openMoves p).isEmpty) :
    g.openMoves p = g.moves p ∧ g.outcome p = none := by
  simp only [openMoves, outcome] at *
  cases _ : g.completer p <;> simp_all

variable {g} in
private theorem forces_of_search {wins : Bool} {depth : Nat} {e : Effort}
    (success : (g.search player wins depth p (g.openMoves p) e).succeeds) :
    g.Forces player (meets player wins ·) p := by
  induction depth generalizing p e with
  | zero => simp [search] at success
  | succ depth ih =>
    rw [search] at success
    split at success
    · obtain ⟨_, ended, is_good⟩ := (Option.any_eq_true ..).1 (Effort.succeeds_answer ▸ success)
      exact .over ended is_good
    next some_move =>
    split at success
    · simp at success
    obtain ⟨moves, goes_on⟩ := openMoves_eq some_move
    have listed {next} : next ∈ g.ordered p (g.openMoves p) ↔ ∃ x ∈ g.moves p, (x, g.openMoves (x :: p)) = next := by
      simp only [ordered, List.mem_mergeSort, List.mem_map, moves]; rfl
    have decides := decides_of_tryList (good := fun next => g.Forces player (meets player wins ·) (next.1 :: p)) success
      fun _ among _ found => by obtain ⟨x, -, rfl⟩ := listed.1 among; exact ih found
    refine forces_of_decides goes_on (fun _ => .rfl) ?_
    by_cases turn : g.mover p = player <;> simp only [Decides, listed, turn, decide_true, decide_false] at decides ⊢
    · obtain ⟨_, ⟨x, legal, rfl⟩, forces⟩ := decides
      exact ⟨x, legal, forces⟩
    · exact fun x legal => decides _ ⟨x, legal, rfl⟩

def graph (symmetries : List { t // g.IsSymmetry t }) (player : Player) (wins : Bool) :
    Graph g.State (Nat × Nat) fun p => g.Forces player (meets player wins ·) p :=
  let keys : Keys g (g.Forces player (meets player wins ·)) :=
    .of (symmetries.map fun ⟨t, symmetry⟩ => ⟨t, fun p => (Image.map symmetry p.property).forces⟩)
      fun _ _ image => image.forces.1
  { successors p := if (g.completer p).isSome then []
      else (g.moves p).attach.map fun ⟨x, legal⟩ => ((x.kind, x.cells), p.after x legal)
    chooses p := g.mover p = player
    moves p := p.val.length
    key p := (keys.least p).1
    Entry := { q // g.Forces player (meets player wins ·) q }
    store := keys.store
    isLinked known p := (g.outcome p).isNone && Effort.succeeds (tryList (g.mover p = player)
      (fun x e => e.answer (keys.isKnown (known[·]?) (p.after x.val x.property))) (g.moves p).attach (.start 0))
    linked known p linked := by
      rw [Bool.and_eq_true, Option.isNone_iff_eq_none] at linked
      have decides := decides_of_tryList (good := fun x => g.Forces player (meets player wins ·) (x.val :: p)) linked.2
        fun _ _ _ found => Keys.good_of_isKnown (Effort.succeeds_answer ▸ found)
      exact forces_of_decides linked.1 (fun _ => .rfl) (by simpa [Decides] using decides)
    searchLimit := 200000000 / g.pieces.length
    search p := g.search player wins 65 p (g.openMoves p)
    found _ _ := forces_of_search }

/-- A move is its kind and its cells. -/
def checkWinner (claim : WinnerClaim) (holds : Bool) (symmetries : List { t // g.IsSymmetry t })
    (books : List (Book (Nat × Nat))) : Except BookFlaw (PLift (g.Has claim ↔ holds)) := do
  let ⟨right⟩ ← claim.check holds books
    (Can := fun second wins => g.Forces (.ofBool second) (meets (.ofBool second) wins ·) [])
    (weaken := fun _ _ forces => forces.mono (by grind [meets]))
    (exclusive := fun second wins holds_out => by
      obtain ⟨o, both⟩ := wins.meet (also := (meets (.ofBool !second) false ·)) (by cases second <;> exact holds_out)
      cases second <;> grind [meets, Player.ofBool])
    fun book => (g.graph (⟨{}, g.isSymmetry_id⟩ :: symmetries) (.ofBool book.second) book.wins).check book ⟨[], nofun⟩
  return ⟨by simpa [meets, Has, CanWin] using right⟩

end Placement.Game
