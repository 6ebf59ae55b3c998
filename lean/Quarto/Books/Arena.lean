import Quarto.Books.Search
import Quarto.Symmetry.Renamings
import Quarto.Symmetry.Views
import Walks.Book

/-! The twist, in the form that a book takes. A settled position is stored with its proof, and its key only finds it
again for comparison. -/
namespace Quarto
open Walks

/-- A game with the twist, and its tested symmetries. -/
structure Arena (g : Game) where
  small : g.plain.IsSmall
  tables : { tables // tables = Tables.of g.plain }
  views : Views { π // g.plain.MovesCells π }
  same_pieces : g.plain.MovesPieces id
  /-- By two pieces: those that map the first to the second. -/
  renamings : Array (Array (List { ρ // g.plain.MovesPieces ρ }))

/-- A position that careful moves reach. -/
structure State (g : Game) where
  position : Position
  hand : Nat
  live : g.Live position hand

namespace Arena
variable {g : Game} (arena : Arena g)

def of (small : g.plain.IsSmall) (same_pieces : g.plain.MovesPieces id) (maps : List { π // g.plain.MovesCells π }) :
    Arena g :=
  let all := (allRenamings g.traits).filterMap fun images =>
    if tested : g.plain.MovesPieces (images[·]!) then some (Subtype.mk _ tested) else none
  { small, same_pieces, tables := ⟨_, rfl⟩, views := .of g.size maps (·.val)
    renamings := (Array.range g.size).map fun x => (Array.range g.size).map fun y => all.filter (·.val x == y) }

/-- Each careful move, and the state after it. -/
def successors (s : State g) : List (Move × State g) :=
  (arena.tables.val.carefulMoves (.of s.position) s.hand).attach.map fun ⟨m, careful⟩ =>
    (m, ⟨⟨m.cell, s.hand⟩ :: s.position, m.piece,
      (Tables.mem_carefulMoves arena.small s.live).1 (arena.tables.property ▸ careful)⟩)

/-- Up to renamings and flips, a position is its filled cells and the ways in which the traits divide them. -/
private def hashUnder (π : Nat → Nat) (p : Position) (hand : Nat) : UInt64 :=
  let b := p.foldl (fun (b : Board) m => b.put (π m.cell) (m.piece ^^^ hand)) {}
  let part (trait : Nat) := scrambled ((b.having trait true).toUInt64 <<< 16 ||| b.filled.toUInt64)
  part 0 + part 1 + part 2 + part 3

/-- The key of a position, and the map of cells that gives it. -/
def key (p : Position) (hand : Nat) (filled := (Board.of p).filled) : Option (UInt64 × { π // g.plain.MovesCells π }) :=
  (arena.views.get filled).foldl (init := none) fun best π =>
    let hash := hashUnder π.val p hand
    if best.all (hash < ·.1) then some (hash, π) else best

end Arena

/-- The book is for the second player if `second`, who is the first to place a piece. -/
abbrev Game.AchievesAt (g : Game) (second wins : Bool) (p : Position) (hand : Nat) : Prop :=
  g.Achieves wins ((p.length % 2 == 0) == second) p hand

namespace Arena
variable {g : Game} (arena : Arena g) {second wins : Bool}

private abbrev Entry (g : Game) (second wins : Bool) := { s : Position × Nat // g.AchievesAt second wins s.1 s.2 }

private theorem achievesAt_image {t : Symmetry} {p q : Position} {hand : Nat} (live : g.Live p hand)
    (symmetry : g.plain.IsSymmetry t) (perm : (p.map t.move).Perm q) :
    g.AchievesAt second wins q (t.piece hand) ↔ g.AchievesAt second wins p hand := by
  simp only [Game.AchievesAt, ← perm.length_eq, List.length_map,
    Game.achieves_image live.played symmetry perm live.unused.1]

private def store (s : State g) (achieves : g.AchievesAt second wins s.position s.hand) : Entry g second wins :=
  match arena.key s.position s.hand with
  | none => ⟨(s.position, s.hand), achieves⟩
  | some (_, π) => ⟨(s.position.map (Symmetry.move { cell := π }), s.hand),
      (achievesAt_image (t := { cell := π }) s.live ⟨π.property, arena.same_pieces⟩ .rfl).2 achieves⟩

private def isKnown (known : Std.HashMap UInt64 (Entry g second wins)) (p : Position) (hand : Nat) (filled : Bits) :=
  (arena.key p hand filled).any fun (key, π) => known[key]?.any fun ⟨(q, other), _⟩ =>
    arena.renamings[hand]![other]!.any fun ρ => ρ.val hand = other && (p.map (Symmetry.move ⟨π, ρ⟩)).isPerm q

private theorem achieves_of_isKnown {arena : Arena g} {known : Std.HashMap UInt64 (Entry g second wins)} {p : Position}
    {hand : Nat} {filled : Bits} (live : g.Live p hand) (found : arena.isKnown known p hand filled) :
    g.AchievesAt second wins p hand := by
  simp only [isKnown, Option.any_eq_true, List.any_eq_true, Bool.and_eq_true, decide_eq_true_eq, List.isPerm_iff]
    at found
  obtain ⟨⟨_, π⟩, -, ⟨⟨q, other⟩, achieves⟩, -, ρ, -, maps, perm⟩ := found
  obtain rfl : ρ.val hand = other := maps
  exact (achievesAt_image (t := ⟨π, ρ⟩) live ⟨π.property, ρ.property⟩ perm).1 achieves

def graph (second wins : Bool) : Graph (State g) Move fun s => g.AchievesAt second wins s.position s.hand :=
  let chooses (s : State g) := (s.position.length % 2 == 0) == second
  { successors := arena.successors
    chooses
    moves s := s.position.length
    key s := (arena.key s.position s.hand).elim 0 (·.1)
    Entry := Entry g second wins
    store := arena.store
    isLinked known s := !arena.tables.val.isLast (.of s.position) s.hand && Effort.succeeds
      (arena.tables.val.tryMoves (chooses s) (.of s.position) s.hand (e := .start 0) fun m placed e =>
        e.answer (arena.isKnown known (⟨m.cell, s.hand⟩ :: s.position) m.piece placed.filled))
    linked known s linked := by
      rw [arena.tables.property, Bool.and_eq_true] at linked
      refine Tables.achieves_of_tryMoves arena.small s.live (by simpa using linked.1) linked.2 fun _ _ after found => ?_
      have turn : (((s.position.length + 1) % 2 == 0) == second) = !chooses s := by
        rcases Nat.mod_two_eq_zero_or_one s.position.length with parity | parity <;> simp [chooses, Nat.add_mod, parity]
      exact turn ▸ achieves_of_isKnown after (Effort.succeeds_answer ▸ found)
    searchLimit := 20000000
    search s := arena.tables.val.search wins (g.size - s.position.length) (chooses s) (.of s.position) s.hand
    found s _ found := Tables.achieves_of_search arena.small s.live (arena.tables.property ▸ found) }

end Arena
end Quarto
