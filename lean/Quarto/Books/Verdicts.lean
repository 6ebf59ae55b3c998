import Quarto.Books.Book

/-! From books to the claims about who wins with the twist. The result is `Books.sound`. -/
namespace Quarto

instance (g : Game) (p : Position) : Decidable (g.Won p) := decidable_of_iff _ (Iff.of_eq (congrFun g.plain_won p))

/-- There is a second piece, no first move wins, and flips take any first piece to any other. -/
def Game.StartsAlike (g : Game) : Prop :=
  1 < g.size ∧ g.plain.MovesCells id ∧
    ∀ piece < g.size, g.plain.MovesPieces (· ^^^ piece) ∧ ∀ c < g.size, ¬g.Won [⟨c, piece⟩]

instance (g : Game) : Decidable g.StartsAlike := by unfold Game.StartsAlike; infer_instance

namespace Game.StartsAlike
variable {g : Game} {wins chooses : Bool}

theorem live (h : g.StartsAlike) : g.Live [] 0 :=
  ⟨.start, ⟨Nat.two_pow_pos _, nofun⟩, fun c legal => (h.2.2 0 (Nat.two_pow_pos _)).2 c legal.1⟩

theorem achieves_iff (h : g.StartsAlike) {piece : Nat} (unused : g.Unused [] piece) :
    g.Achieves wins chooses [] piece ↔ g.Achieves wins chooses [] 0 := by
  simpa using achieves_image (t := { piece := (· ^^^ piece) }) (wins := wins) (chooses := chooses) .start
    ⟨h.2.1, (h.2.2 piece unused.1).1⟩ .rfl (Nat.two_pow_pos _)

theorem first_wins_iff (h : g.StartsAlike) : TwistClaim.firstPlayerWins.Holds g ↔ g.PlacerLoses [] 0 :=
  ⟨fun ⟨_, unused, loses⟩ => (h.achieves_iff (wins := true) (chooses := false) unused).1 loses,
    fun loses => ⟨0, h.live.unused, loses⟩⟩

theorem second_wins_iff (h : g.StartsAlike) : TwistClaim.secondPlayerWins.Holds g ↔ g.PlacerWins [] 0 :=
  ⟨fun wins => wins 0 h.live.unused, fun wins _ unused => (h.achieves_iff (wins := true) (chooses := true) unused).2 wins⟩

theorem drawn_iff (h : g.StartsAlike) :
    g.TwistDrawn ↔ ¬TwistClaim.secondPlayerWins.Holds g ∧ ¬TwistClaim.firstPlayerWins.Holds g := by
  refine and_congr (by simp [TwistClaim.Holds]) ?_
  simp only [TwistClaim.Holds, not_exists, not_and]
  refine forall₂_congr fun piece unused => ⟨fun ⟨c, next, legal, spare, no_win⟩ loses =>
    no_win ((loses c legal).2.2 next spare), fun holds_out => Classical.byContradiction fun none => ?_⟩
  refine holds_out fun c legal => ⟨(h.2.2 piece unused.1).2 c legal.1, ?_, fun next spare =>
    Classical.byContradiction fun no_win => none ⟨c, next, legal, spare, no_win⟩⟩
  have : 1 < 2 ^ g.traits := h.1
  exact ⟨if piece = 0 then 1 else 0, by grind, by grind⟩

end Game.StartsAlike

/-- The body of a certificate. -/
structure Books where
  /-- Each as the images of the cells. -/
  symmetries : List (Array Nat)
  books : List Book

/-- What a verdict needs: for each book in turn, its player, unless either will do, and whether it must win. -/
def TwistClaim.needs : TwistClaim → (holds : Bool) → List (Option Bool × Bool)
  | .firstPlayerWins, true => [(false, true)]
  | .firstPlayerWins, false => [(true, false)]
  | .secondPlayerWins, true => [(true, true)]
  | .secondPlayerWins, false => [(false, false)]
  | .drawn, true => [(false, false), (true, false)]
  | .drawn, false => [(none, true)]

def Book.serves (book : Book) (need : Option Bool × Bool) : Bool :=
  need.1.all (· == book.second) && (book.wins || !need.2)

private theorem right_of_needs {g : Game} {claim : TwistClaim} {holds : Bool} (starts : g.StartsAlike)
    (met : ∀ need ∈ claim.needs holds, ∃ book : Book, book.serves need ∧ g.Achieves book.wins book.second [] 0) :
    claim.Holds g ↔ holds := by
  have met : ∀ need ∈ claim.needs holds, ∃ second, need.1.all (· == second) ∧ g.Achieves need.2 second [] 0 := by
    intro ⟨player, wins⟩ needed
    obtain ⟨book, serves, achieves⟩ := met _ needed
    simp only [Book.serves, Bool.and_eq_true] at serves
    cases wins
    · exact ⟨_, serves.1, achieves.draws⟩
    · exact ⟨_, serves.1, (by simpa using serves.2 : book.wins = true) ▸ achieves⟩
  have drawn : TwistClaim.drawn.Holds g ↔ _ := starts.drawn_iff
  cases claim <;> cases holds <;> simp only [drawn, starts.first_wins_iff, starts.second_wins_iff] <;>
    simp [TwistClaim.needs, Game.Achieves] at met <;> grind

namespace Books

/-- A flaw is in the book of that number, from 1, or else in none. -/
def check (evidence : Books) (g : Game) (claim : TwistClaim) (holds : Bool) :
    Except (Nat × BookFlaw) (PLift (claim.Holds g ↔ holds)) := do
  let refuse {α} (cause : String) : Except (Nat × BookFlaw) α := throw (0, { line := 0, cause })
  let .isTrue ⟨small, starts, same_pieces⟩ :=
    (inferInstance : Decidable (g.plain.IsSmall ∧ g.StartsAlike ∧ g.plain.MovesPieces id))
    | refuse "this game has no books"
  let maps ← evidence.symmetries.mapM fun images =>
    if tested : g.plain.MovesCells (images[·]!) then pure (Subtype.mk _ tested)
    else refuse "false symmetry: it maps a line to no line"
  let needs := claim.needs holds
  unless needs.length == evidence.books.length && (evidence.books.zip needs).all fun (book, need) => book.serves need do
    refuse "these books do not show the verdict"
  let arena := Arena.of small same_pieces (⟨id, starts.2.1⟩ :: maps)
  let checked : List { book : Book // g.Achieves book.wins book.second [] 0 } ←
    evidence.books.zipIdx.mapM fun (book, i) => do
      return ⟨book, (← (book.check arena starts.live).mapError (i + 1, ·)).down⟩
  if met : ∀ need ∈ needs, ∃ book ∈ checked, book.val.serves need then
    return ⟨right_of_needs starts fun need needed => (met need needed).elim fun book h => ⟨book, h.2, book.property⟩⟩
  else refuse "these books do not show the verdict"

/-- **If the books pass, the verdict is true**, for any lines. -/
theorem sound {evidence : Books} {g : Game} {claim : TwistClaim} {holds : Bool}
    (passes : (evidence.check g claim holds).isOk) : claim.Holds g ↔ holds :=
  match evidence.check g claim holds, passes with
  | .ok right, _ => right.down

end Books
end Quarto
