import Claiming.Boards.Listing
import Claiming.Strategy.Check

/-! Games that start with stones on the board, or with a move of O. A strategy that is checked from the numbered
position decides the game. -/
namespace Claiming
variable {t : Listing} {g : Game Point} {own other : List Point}

def Listing.position (t : Listing) (own other : List Point) : Position :=
  ⟨(List.range t.size).map fun n =>
    let c := pointIn t.sides n
    if c ∈ own then .own else if c ∈ other then .other else .free⟩

def Listing.isOwned (t : Listing) (stones : List Point) : Bool := t.lines.any (·.all (· ∈ stones))

/-- No cell has two stones, and the game is not over. -/
def Listing.isOpen (t : Listing) (start : Start) (ordinary : Bool) : Bool :=
  start.x.all (· ∉ start.o) && !t.isOwned start.x && !(ordinary && t.isOwned start.o)

def Listing.aimFrom (t : Listing) (start : Start) (ordinary : Bool) (winner : Player) : Aim :=
  ⟨t.board ordinary winner, winner, if winner = .x then t.position start.x start.o else t.position start.o start.x,
    start.xFirst⟩

/-- For a position that shows `mine` as `m`, and whose free cells are right. -/
private theorem embeds_goals {p : Position} {m : Mark} {mine theirs : List Point} (inside : t.Inside)
    (same : g.goal = t.goal) (shows : ∀ c, box t.sides c →
      (p.mark (numberIn t.sides c) = m ↔ c ∈ mine) ∧ (p.mark (numberIn t.sides c) = .free ↔ g.Free mine theirs c)) :
    (p.goal m t.numbered).Embeds (pointIn t.sides) (numberIn t.sides) (g.goalAt mine theirs) ∧
      (g.goalAt mine theirs).Embeds (numberIn t.sides) (pointIn t.sides) (p.goal m t.numbered) := by
  have back (l : List Point) (hl : l ∈ t.lines) (c : Point) (hc : c ∈ l) := (pointIn_numberIn (inside l hl c hc)).2
  simp only [Goal.Embeds, Game.goalAt, same]
  constructor
  · rintro S T sub ⟨_, image, all⟩
    obtain ⟨l, hl, rfl⟩ := List.mem_map.mp image
    refine ⟨l, hl, fun c hc => ?_⟩
    have := all _ (List.mem_map_of_mem hc)
    have := shows c (inside l hl c hc)
    have := sub (numberIn t.sides c)
    have := back l hl c hc
    grind
  · rintro S T sub ⟨l, hl, all⟩
    refine ⟨_, List.mem_map_of_mem hl, List.forall_mem_map.mpr fun c hc => ?_⟩
    have := all c hc
    have := shows c (inside l hl c hc)
    have := sub c (back l hl c hc)
    grind

private theorem mark_position {c : Point} (on : box t.sides c) : (t.position own other).mark (numberIn t.sides c) =
    if c ∈ own then .own else if c ∈ other then .other else .free := by
  obtain ⟨below, back⟩ := pointIn_numberIn on
  simp [Listing.position, Position.mark, lookup_eq, Listing.size, below, back]

private theorem embeds_aim {start : Start} {ordinary : Bool} {winner : Player} (inside : t.Inside)
    (same : g.goal = t.goal) (cells : g.cell = box t.sides) (apart : ∀ c ∈ start.x, c ∉ start.o) :
    ((t.aimFrom start ordinary winner).board.raceAt (t.aimFrom start ordinary winner).start).Embeds
      (pointIn t.sides) (numberIn t.sides)
      (if winner = .x then g.raceAt ordinary start.x start.o else (g.raceAt ordinary start.x start.o).swap) := by
  have ofWinner (own other : List Point) := (embeds_goals (p := t.position own other) (m := .own) (mine := own)
    (theirs := other) inside same fun c on => by rw [mark_position on, Game.Free, cells]; grind).1
  have ofLoser (own other : List Point) (apart : ∀ c ∈ own, c ∉ other) :=
    (embeds_goals (p := t.position own other) (m := .other) (mine := other) (theirs := own) inside same
      fun c on => by rw [mark_position on, Game.Free, cells]; grind).2
  cases winner <;> cases ordinary
  · exact ⟨ofWinner _ _, Goal.none_embeds⟩
  · exact ⟨ofWinner _ _, ofLoser _ _ apart⟩
  · exact ⟨fun _ _ _ ⟨_, listed, _⟩ => (nomatch listed), ofLoser _ _ (by grind)⟩
  · exact ⟨ofWinner _ _, ofLoser _ _ (by grind)⟩

theorem Rules.winsFrom_iff {rules : Rules} {start : Start} {ordinary : Bool} {winner : Player} (valid : rules.isValid)
    (listing : rules.listing = some t) (playing : t.isOpen start ordinary)
    (met : (t.aimFrom start ordinary winner).Met) : rules.game.WinsFrom ordinary start ↔ winner = .x := by
  have same := goal_listing valid listing
  have owns (stones : List Point) : t.isOwned stones ↔ rules.game.Owns stones := by
    show _ ↔ rules.game.goal.met (· ∈ stones)
    simp [same, Listing.isOwned, Listing.goal, Goal.ofLines]
  obtain ⟨apart, unowned, alive⟩ : (∀ c ∈ start.x, c ∉ start.o) ∧ ¬rules.game.Owns start.x ∧
      (ordinary → ¬rules.game.Owns start.o) := by
    simp only [← owns]
    simp [Listing.isOpen] at playing
    grind
  have embeds := embeds_aim (ordinary := ordinary) (winner := winner) (inside_listing valid listing) same
    (cell_listing listing) apart
  obtain ⟨x, o, _ | _⟩ := start
  · have won := Race.WonOFirst.embed (winner := winner) met embeds
    rw [Game.WinsFrom, Game.forces_iff_wins_waiting unowned]
    cases winner
    · exact iff_of_true (won.2.resolve_left fun done => unowned (rules.game.goal.mono done (by simp))) rfl
    · exact iff_of_false (fun all => let ⟨c, stopped⟩ := won; stopped.2 (all c)) nofun
  · have won := Race.Won.embed (winner := winner) met embeds
    rw [Game.WinsFrom, Game.forces_iff_wins_at unowned alive]
    cases winner
    · exact iff_of_true (Race.WonMoving.wins won) rfl
    · exact iff_of_false won.2 nofun

end Claiming
