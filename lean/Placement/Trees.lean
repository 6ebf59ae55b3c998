import Std.Data.HashMap
import Placement.Claims
import Placement.Keys

/-! The trees and plays of a mirror strategy. `Mirror.checkTree` and `Mirror.checkPlay` give the proofs of verdicts. -/
namespace Placement.Mirror
open Game
variable {s : Mirror} {g : Game} {t : Symmetry} {p q : Position} {x y : Piece} {e : Ending}

abbrev Commutes (s : Mirror) (g : Game) (t : Symmetry) : Prop :=
  ∀ x ∈ g.pieces, s.reply g (t.piece x) = (s.reply g x).map t.piece

theorem legal_of_round (replies : s.round g p x = .inr y) : y ∈ g.moves (x :: p) := by
  simp only [round] at replies
  repeat' split at replies
  any_goals contradiction
  next z found =>
    cases _ : g.outcome (z :: x :: p) <;> simp_all [Option.filter_eq_some_iff]

theorem round_image (h : g.Image t p q) (commutes : s.Commutes g t) (hx : x ∈ g.pieces) :
    s.round g q (t.piece x) = (s.round g p x).map id t.piece := by
  have after := h.cons hx
  have wins : (∃ y ∈ g.moves (t.piece x :: q), (g.completer (y :: t.piece x :: q)).isSome) ↔
      ∃ y ∈ g.moves (x :: p), (g.completer (y :: x :: p)).isSome := by
    refine ⟨fun ⟨_, legal, wins⟩ => ?_, fun ⟨y, legal, wins⟩ =>
      ⟨_, (after.legal (mem_pieces legal)).2 legal, (after.cons (mem_pieces legal)).2 ▸ wins⟩⟩
    obtain ⟨y, free, rfl⟩ := after.exists_legal legal
    exact ⟨y, free, (after.cons (mem_pieces free)).2 ▸ wins⟩
  simp only [round, after.outcome, h.1.length, wins, commutes x hx]
  cases g.outcome (x :: p) with
  | some => rfl
  | none =>
    dsimp only
    split
    · rfl
    cases reply : s.reply g x with
    | none => rfl
    | some y =>
      have hy : y ∈ g.pieces := List.mem_of_find?_eq_some reply
      by_cases legal : y ∈ g.moves (x :: p) <;> simp [Option.filter, after.legal hy, legal, (after.cons hy).outcome]
      cases g.outcome (y :: x :: p) <;> rfl

theorem endsFrom_image (h : g.Image t p q) (commutes : s.Commutes g t) : s.EndsFrom g q e ↔ s.EndsFrom g p e := by
  constructor <;> intro ends
  · induction ends generalizing p with
    | now image ends =>
      obtain ⟨x, legal, rfl⟩ := h.exists_legal image
      rw [round_image h commutes (mem_pieces legal)] at ends
      exact .now legal (by cases _ : s.round g p x <;> simp_all)
    | later image replies _ ih =>
      obtain ⟨x, legal, rfl⟩ := h.exists_legal image
      rw [round_image h commutes (mem_pieces legal)] at replies
      cases before : s.round g p x <;>
        simp only [before, Sum.map_inl, Sum.map_inr, reduceCtorEq, Sum.inr.injEq] at replies
      subst replies
      exact .later legal before (ih ((h.cons (mem_pieces legal)).cons (mem_pieces (legal_of_round before))))
  · induction ends generalizing q with
    | now legal ends =>
      exact .now ((h.legal (mem_pieces legal)).2 legal) (by simp [round_image h commutes (mem_pieces legal), ends])
    | later legal replies _ ih =>
      exact .later ((h.legal (mem_pieces legal)).2 legal) (by simp [round_image h commutes (mem_pieces legal), replies])
        (ih ((h.cons (mem_pieces legal)).cons (mem_pieces (legal_of_round replies))))

variable (s g) (claim : PlayClaim)

private def Keeps (p : Position) : Prop := ∀ e, s.EndsFrom g p e → claim.allows s.player e

/-- A flaw has the number of its position, and perhaps a move in it. -/
abbrev TreeFlaw := Nat × String × Option Piece

private def visit (keys : Keys g (s.Keeps g claim)) (known : Std.HashMap UInt64 { q // s.Keeps g claim q })
    (p : g.State) (number : Nat) : Except TreeFlaw (PLift (s.Keeps g claim p)) :=
  let flaw (x : { x // x ∈ g.moves p }) : Option String :=
    match round : s.round g p x with
    | .inl e => if claim.allows s.player e then none else "the claim is broken after"
    | .inr y =>
      if keys.isKnown (known[·]?) ((p.after x x.property).after y (legal_of_round round)) then none
      else "missing branch: no answer to"
  match sound : (g.moves p).attach.findSome? fun x => (flaw x).map (·, x.val) with
  | some (cause, x) => throw (number, cause, some x)
  | none => pure ⟨by
      simp only [List.findSome?_eq_none_iff, List.mem_attach, Option.map_eq_none_iff, forall_const] at sound
      rintro e (⟨legal, ends⟩ | ⟨legal, replies, onward⟩) <;> have test := sound ⟨_, legal⟩ <;>
        simp only [flaw] at test <;> split at test <;> simp_all only [reduceCtorEq, Sum.inl.injEq, Sum.inr.injEq]
      · simpa using test
      · simp only [ite_eq_left_iff, reduceCtorEq, imp_false, Decidable.not_not] at test
        exact Keys.good_of_isKnown test e onward⟩

/-- Each of `lines` is an earlier position and a move in it, by its kind and its cells. -/
def checkTree (symmetries : List { t // g.IsSymmetry t }) (lines : List (Nat × Nat × Nat)) :
    Except TreeFlaw (PLift (s.Has g claim)) := do
  let refuse {α} (number : Nat) (cause : String) : Except TreeFlaw α := throw (number, cause, none)
  let .isTrue has := (inferInstance : Decidable (∀ x ∈ s.opening.toList, x ∈ g.pieces))
    | refuse 0 "the opening is no piece of this game"
  let tested ← (⟨{}, g.isSymmetry_id⟩ :: symmetries).mapM fun (t : { t // g.IsSymmetry t }) =>
    if commutes : s.Commutes g t ∧ s.opening.map t.val.piece = s.opening then
      pure ⟨t, fun p => forall_congr' fun _ => imp_congr_left (endsFrom_image (.map t.property p.property) commutes.1)⟩
    else refuse 0 "false symmetry: it does not keep the strategy"
  let keys : Keys g (s.Keeps g claim) :=
    .of tested fun _ _ image keeps e ends => keeps e ((endsFrom_image image (by simp [Commutes])).2 ends)
  match ended : g.outcome s.opening.toList with
  | some outcome =>
    if allowed : claim.allows s.player ⟨outcome, s.opening.toList.length⟩ ∧ lines.isEmpty then
      return ⟨by simpa [Has, Ends, ended] using allowed.1⟩
    else refuse 0 "the opening ends the play"
  | none =>
    let start : g.State := ⟨s.opening.toList, has⟩
    let positions ← lines.foldlM (init := #[start]) fun all (parent, kind, cells) => do
      let some p := all[parent]? | refuse all.size s!"there is no position {parent} yet"
      let some ⟨x, legal⟩ := (g.moves p).attach.find? fun x => x.val.kind == kind && x.val.cells == cells
        | refuse all.size "the move is illegal"
      match round : s.round g p x with
      | .inl _ => refuse all.size "the play is over in this position"
      | .inr y => return all.push ((p.after x legal).after y (legal_of_round round))
    let fullestFirst := (positions.toList.zipIdx.drop 1).mergeSort (·.1.val.length ≥ ·.1.val.length)
    let known ← fullestFirst.foldlM (init := {}) fun known (p, number) => do
      let key := (keys.least p).1
      if known.contains key then refuse number "this position is listed already, up to symmetry"
      return known.insert key (keys.store p (← s.visit g claim keys known p number).down)
    let ⟨keeps⟩ ← s.visit g claim keys known start 0
    return ⟨by simpa [Has, Ends, ended, Keeps] using keeps⟩

/-- The moves of both players from `p`, each by its kind and its cells, to the end of the play. -/
private def replay (p : Position) : List (Nat × Nat) → Except String { e // s.EndsFrom g p e }
  | [] => throw "the play stops before the game is over"
  | move :: later => do
    let find (p : Position) (move : Nat × Nat) := (g.moves p).attach.find? fun x => (x.val.kind, x.val.cells) == move
    let some ⟨x, legal⟩ := find p move | throw s!"move {p.length + 1} is illegal"
    let wrong := s!"move {p.length + 2} is not the strategy's answer"
    let answer := later.head?.bind fun move => (find (x :: p) move).map (·.val)
    match round : s.round g p x, later with
    | .inl e, _ =>
      unless p.length + 1 + later.length == e.moves do throw s!"the play is over after move {e.moves}"
      let wins (y : Piece) := (g.completer (y :: x :: p)).isSome && g.completing s.player = .wins s.player
      let isAnswer (y : Piece) := if (g.moves (x :: p)).any wins then wins y else s.reply g x == y
      unless later.isEmpty || answer.any isAnswer do throw wrong
      return ⟨e, .now legal round⟩
    | .inr _, [] => throw "the play stops before the strategy's reply"
    | .inr y, _ :: rest =>
      unless answer == y do throw wrong
      let ⟨e, onward⟩ ← replay (y :: x :: p) rest
      return ⟨e, .later legal round onward⟩

def checkPlay (moves : List (Nat × Nat)) : Except String (PLift (¬s.Has g claim)) := do
  let opening := s.opening.toList
  unless (opening.map fun x => (x.kind, x.cells)).isPrefixOf moves do throw "move 1 is not the opening"
  let ⟨e, ends⟩ : { e // s.Ends g e } ← match ended : g.outcome s.opening.toList with
    | some outcome =>
      if moves.length == opening.length then pure ⟨⟨outcome, opening.length⟩, by simp [Ends, ended, opening]⟩
      else throw "the opening ends the play"
    | none => do
      let ⟨e, ends⟩ ← s.replay g opening (moves.drop opening.length)
      pure ⟨e, by simpa [Ends, ended] using ends⟩
  if allowed : claim.allows s.player e then throw "this play does not break the claim"
  else return ⟨fun has => allowed (has e ends)⟩

end Placement.Mirror
