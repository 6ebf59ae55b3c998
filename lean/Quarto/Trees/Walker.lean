import Std.Data.HashMap
import Quarto.Trees.Keys

/-! The walk through a tree. From the fullest position to the emptiest, it makes every move of the first player and the
strategy's answer. The play ends there, or goes on from the image of a position whose total is known. Each total comes
with its proof, so the types say that `Tree.total` is right. -/
namespace Quarto

structure Tree where
  /-- Each as the images of the cells and of the pieces, of which it moves only one kind. -/
  symmetries : List (Array Nat × Array Nat)
  positions : List Position

structure TreeFlaw where
  /-- The number of the symmetry or position, counting both from 0, or none for the whole. -/
  item : Option Nat
  cause : String
  /-- The move that the cause is about. -/
  move : Option Move := none

/-- `Setup.fate`, for a legal move in a position that is not won. -/
def Tables.fate (tables : Tables) (b : Board) (m : Move) (is_last : Bool) : Option Fate :=
  let placed := b.put m.cell m.piece
  if (tables.winners b (.only m.cell)).has m.piece then some .loses
  else if tables.winners placed (tables.empty placed) &&& tables.unused placed ≠ 0 then some .wins
  else if is_last then some .draws
  else none

variable {k : Setup} {question : Question k}

open Tables Bits in
theorem Tables.fate_eq {p : Position} {m : Move} (small : k.IsSmall) (has : ∀ m ∈ p, k.game.Has m) (not_won : ¬k.Won p)
    (legal : k.game.Legal p m) : (Tables.of k).fate (.of p) m (k.size ≤ p.length + 2) = k.fate p m := by
  have loses : ((of k).winners (.of p) (only m.cell)).has m.piece ↔ k.Won (m :: p) := by
    simp [has_winners small has not_won legal.2.1, has_only (Nat.lt_of_lt_of_le legal.1 (size_le small))]
  simp only [Tables.fate, Setup.fate, loses, decide_eq_true_eq]
  split
  · rfl
  next not_won =>
  replace has : ∀ old ∈ m :: p, k.game.Has old := List.forall_mem_cons.2 ⟨legal.has, has⟩
  have placed : (Board.of p).put m.cell m.piece = .of (m :: p) := rfl
  refine ite_congr (propext ?_) (fun _ => rfl) fun _ => rfl
  generalize m :: p = q at *
  simp only [placed, ne_zero_iff, has_and, Bool.and_eq_true, has_unused small has]
  constructor
  · intro ⟨x, wins, x_lt, unused⟩
    obtain ⟨c, empty, won⟩ := (has_winners small has not_won x_lt).1 wins
    rw [has_empty small has] at empty
    exact ⟨⟨c, x⟩, ⟨empty.1, x_lt, fun old made => ⟨empty.2 old made, unused old made⟩⟩, won⟩
  · intro ⟨r, free, won⟩
    exact ⟨r.piece, (has_winners small has not_won free.2.1).2
      ⟨r.cell, (has_empty small has).2 ⟨free.1, fun old made => (free.2.2 old made).1⟩, won⟩,
      free.2.1, fun old made => (free.2.2 old made).2⟩

namespace Tree

/-- A position that has been walked. -/
private structure Entry (question : Question k) where
  item : Nat
  total : Nat
  position : { p // question.Worth total p }

private structure Walker (question : Question k) where
  valid : k.Valid
  small : k.IsSmall
  tables : { tables // tables = Tables.of k }
  keys : Keys question
  /-- Any ending with a weight is a flaw, which can then be named. -/
  wants_zero : Bool
  known : Std.HashMap UInt64 (Entry question) := {}

/-- Its state tells which items some play has reached. -/
private abbrev Walk := EStateM TreeFlaw (Array Bool)

@[specialize] private def addUp {term : Nat → Nat} (find : (i : Nat) → Walk { v // v = term i }) :
    (n : Nat) → Walk { v // v = sumBelow n term }
  | 0 => pure ⟨0, rfl⟩
  | n + 1 => do
    let ⟨earlier, right⟩ ← addUp find n
    let ⟨last, also_right⟩ ← find n
    return ⟨earlier + last, by simp [right, also_right, sumBelow, List.range_succ]⟩

private def Walker.lookUp (w : Walker question) (p : Position) (rounds : k.mirror.Rounds k.game p)
    (room : p.length < k.size) (missing : TreeFlaw) : Walk { v // v = k.total question.weight p } := do
  let (key, view, ρ) := w.keys.key p
  if let some ⟨item, total, listed⟩ := w.known[key]? then
    let image := ρ.image (view.image p)
    let ⟨q, worth⟩ := if k.ignored.isEmpty then listed else w.keys.align image listed
    if same : image.isPerm q then
      modify (·.set! item true)
      return ⟨total, by
        have first := view.keeps p _ total (rounds.played w.valid.mirror).in_range .rfl
        exact (first.2.1 ((ρ.keeps _ q total first.1 (List.isPerm_iff.1 same)).2.1 worth.2)).symm⟩
  if settled : question.isSettled p then return ⟨0, (question.settled p rounds room settled).symm⟩
  else throw missing

private def Walker.share (w : Walker question) (item : Nat) (p : Position) (rounds : k.mirror.Rounds k.game p)
    (m : Move) (legal : k.game.Legal p m) :
    (fate : Option Fate) → k.fate p m = fate → Walk { v // v = k.share question.weight p m }
  | some fate, ends => do
    let weight := question.weight fate p m
    if w.wants_zero && weight != 0 then
      let outcome := match fate with | .wins => "a late win" | .draws => "a draw" | .loses => "a loss"
      throw ⟨item, s!"the claim is broken by {outcome} after", m⟩
    return ⟨weight, by simp [Setup.share, legal, ends, weight]⟩
  | none, ends => do
    let ⟨total, same⟩ ← w.lookUp _ (rounds.round legal) (Setup.fate_eq_none.1 ends).2.2
      ⟨item, "missing branch: no answer to", m⟩
    return ⟨total, by simp [Setup.share, legal, ends, same]⟩

private def Walker.visit (w : Walker question) (item : Nat) (p : Position) (rounds : k.mirror.Rounds k.game p)
    (not_won : ¬k.Won p) : Walk (Entry question) := do
  have has := (rounds.played w.valid.mirror).in_range
  let b := Board.of p
  let share (m : Move) : Walk { v // v = k.share question.weight p m } :=
    if legal : k.game.Legal p m then
      w.share item p rounds m legal (w.tables.val.fate b m (k.size ≤ p.length + 2)) <| by
        rw [w.tables.property, Tables.fate_eq w.small has not_won legal]
    else pure ⟨0, by simp [Setup.share, legal]⟩
  let ⟨total, right⟩ ← addUp (fun cell => addUp (fun piece => share ⟨cell, piece⟩) k.size) k.size
  return ⟨item, total, p, has, (right.trans Setup.total_eq.symm).symm⟩

/-- The products of the symmetries that move cells, and of those that move pieces. -/
private def groups (tree : Tree) (valid : k.Valid) (unit : Keeper question) :
    Except TreeFlaw (List (Keeper question) × List (Keeper question)) := do
  let mut generators : List (Keeper question) := []
  let ofKind (generators : List (Keeper question)) (moves_cells : Bool) :=
    unit.group (generators.filter fun t => (t.pieces == unit.pieces) == moves_cells)
  for ((cells, pieces), item) in tree.symmetries.zipIdx do
    let t ← (Keeper.test valid question cells pieces).mapError ({ item, cause := · })
    if (ofKind generators (pieces == unit.pieces)).any fun old => old.cells == cells && old.pieces == pieces then
      throw { item, cause := "this symmetry follows from those before it" }
    generators := t :: generators
  return (ofKind generators true, ofKind generators false)

private def walk (tree : Tree) (valid : k.Valid) (small : k.IsSmall) (question : Question k) (wants_zero : Bool) :
    Walk { v // v = k.total question.weight [] } := do
  let .ok unit := Keeper.test valid question (.range k.size) (.range k.size)
    | throw { item := none, cause := "a board of the step is not one of this game" }
  let (moves, renamings) ← ofExcept (tree.groups valid unit)
  let mut w : Walker question :=
    { valid, small, tables := ⟨_, rfl⟩, keys := .of valid unit moves renamings, wants_zero }
  let listed := (tree.positions.zipIdx tree.symmetries.length).mergeSort (·.1.length ≥ ·.1.length)
  set (Array.replicate (tree.symmetries.length + listed.length) false)
  for (p, item) in listed do
    let (key, view, ρ) := w.keys.key p
    let image := ρ.image (view.image p)
    if w.known.contains key then throw { item, cause := "this position is listed already, up to symmetry" }
    if sound : k.mirror.isRounds k.game image ∧ ¬k.Won image then
      let entry ← w.visit item image (Mirror.rounds_of_isRounds sound.1) sound.2
      w := { w with known := w.known.insert key entry }
    else throw { item, cause := "no play reaches this position" }
  let total ← w.lookUp [] .start (Nat.two_pow_pos _) { item := none, cause := "the starting position is missing" }
  for (_, item) in listed do
    unless (← get)[item]! do throw { item, cause := "no play reaches this position" }
  return total

def total (tree : Tree) (valid : k.Valid) (question : Question k) (wants_zero : Bool) :
    Except TreeFlaw { v // v = k.total question.weight [] } :=
  if small : k.IsSmall then
    match (tree.walk valid small question wants_zero).run #[] with
    | .ok total _ => pure total
    | .error flaw _ => throw flaw
  else throw { item := none, cause := "there are no trees above 16 cells" }

end Tree
end Quarto
