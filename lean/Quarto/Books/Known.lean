import Std.Data.HashMap
import Quarto.Books.Search
import Quarto.Symmetry.Renamings
import Quarto.Symmetry.Views

/-! The positions of a book that have been settled, up to symmetry. Each is stored with its proof, and a key only finds
one to compare with. -/
namespace Quarto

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

/-- Positions, each with a piece in hand, from which the book's player achieves the aim. -/
abbrev Known (g : Game) (wins chooses : Bool) :=
  Std.HashMap UInt64 { entry : Position × Nat // g.Achieves wins chooses entry.1 entry.2 }

namespace Known
variable {g : Game} {wins chooses : Bool} (known : Known g wins chooses) (arena : Arena g)

def add (s : State g) (achieves : g.Achieves wins chooses s.position s.hand) : Known g wins chooses :=
  match arena.key s.position s.hand with
  | none => known
  | some (key, π) => known.insert key ⟨(s.position.map (Symmetry.move { cell := π }), s.hand),
      (Game.achieves_image (t := { cell := π }) s.live.played ⟨π.property, arena.same_pieces⟩ .rfl
        s.live.unused.1).2 achieves⟩

def has (p : Position) (hand : Nat) (filled : Bits) : Bool :=
  (arena.key p hand filled).any fun (key, π) => known[key]?.any fun ⟨(q, other), _⟩ =>
    arena.renamings[hand]![other]!.any fun ρ =>
      ρ.val hand = other && (p.map (Symmetry.move ⟨π, ρ⟩)).isPerm q

theorem achieves_of_has {known : Known g wins chooses} {arena : Arena g} {p : Position} {hand : Nat} {filled : Bits}
    (live : g.Live p hand) (found : known.has arena p hand filled) : g.Achieves wins chooses p hand := by
  simp only [has, Option.any_eq_true, List.any_eq_true, Bool.and_eq_true, decide_eq_true_eq, List.isPerm_iff] at found
  obtain ⟨⟨_, π⟩, -, ⟨⟨q, other⟩, achieves⟩, -, ρ, -, maps, perm⟩ := found
  obtain rfl : ρ.val hand = other := maps
  exact (Game.achieves_image (t := ⟨π, ρ⟩) live.played ⟨π.property, ρ.property⟩ perm live.unused.1).1 achieves

end Known
end Quarto
