import Claiming
import Claiming.Race.Won

/-! A game of `Claiming.lean` is a race, although it allows no passes and ends on a full board. So what is won as a race
is won as a game. Strategy stealing follows. -/
namespace Claiming.Game
variable {Cell : Type} {g : Game Cell} {ordinary : Bool} {mine theirs : List Cell}

/-- No line is empty, or leaves the board. -/
structure Proper (g : Game Cell) : Prop where
  inside : ∀ l, g.line l → ∀ c ∈ l, g.cell c
  unowned : ¬g.Owns []

def goal (g : Game Cell) : Goal Cell := .ofLines g.line

/-- The ordinary game, as either player sees it; or else the Maker-Breaker game, as Maker does. -/
def race (g : Game Cell) (ordinary : Bool) : Race Cell := ⟨g.goal, if ordinary then g.goal else .none⟩

def goalAt (g : Game Cell) (mine theirs : List Cell) : Goal Cell :=
  ⟨fun S => g.goal.met fun c => c ∈ mine ∨ g.Free mine theirs c ∧ S c, fun h _ => g.goal.mono h (by grind)⟩

/-- The race that is left when these stones are on the board. -/
def raceAt (g : Game Cell) (ordinary : Bool) (mine theirs : List Cell) : Race Cell :=
  ⟨g.goalAt mine theirs, if ordinary then g.goalAt theirs mine else .none⟩

private theorem done_at : (g.goalAt mine theirs).Done ↔ g.Owns mine := by
  simp [Goal.Done, goalAt, goal, Goal.ofLines, Owns]

private theorem other_done : (g.raceAt ordinary mine theirs).other.Done ↔ ordinary ∧ g.Owns theirs := by
  cases ordinary
  · simp [raceAt, Goal.Done, Goal.none]
  · simp [raceAt, done_at]

private theorem raceAt_start (proper : g.Proper) : g.raceAt ordinary [] [] = g.race ordinary := by
  have : g.goalAt [] [] = g.goal := Goal.ext fun S =>
    ⟨fun h => g.goal.mono h (by simp), fun ⟨l, hl, all⟩ => ⟨l, hl, by have := proper.inside l hl; grind [Free]⟩⟩
  simp [raceAt, race, this]

/-- A move `c` that is a pass is no better than any other, `c'`. -/
private theorem move_embeds {c c' : Cell} (same : g.Free mine theirs c → c' = c) :
    Race.Embeds id id ((g.raceAt ordinary mine theirs).move c) (g.raceAt ordinary (c' :: mine) theirs) := by
  refine Race.embeds_id (fun S met => g.goal.mono met (by grind [Free])) fun S met => ?_
  cases ordinary
  · exact met
  · exact g.goal.mono met (by grind [Free])

private theorem embeds_move {c : Cell} (free : g.Free mine theirs c) :
    Race.Embeds id id (g.raceAt ordinary (c :: mine) theirs) ((g.raceAt ordinary mine theirs).move c) := by
  refine Race.embeds_id (fun S met => g.goal.mono met (by grind [Free])) fun S met => ?_
  cases ordinary
  · exact met
  · exact g.goal.mono met (by grind [Free])

private theorem embeds_suffer {d d' : Cell} (same : g.Free mine theirs d → d' = d) :
    Race.Embeds id id (g.raceAt ordinary mine (d' :: theirs)) ((g.raceAt ordinary mine theirs).suffer d) := by
  refine Race.embeds_id (fun S met => g.goal.mono met (by grind [Free])) fun S met => ?_
  cases ordinary
  · exact met
  · exact g.goal.mono met (by grind [Free])

private theorem suffer_embeds {d : Cell} (free : g.Free mine theirs d) :
    Race.Embeds id id ((g.raceAt ordinary mine theirs).suffer d) (g.raceAt ordinary mine (d :: theirs)) := by
  refine Race.embeds_id (fun S met => g.goal.mono met (by grind [Free])) fun S met => ?_
  cases ordinary
  · exact met
  · exact g.goal.mono met (by grind [Free])

private theorem exists_stand_in (room : ∃ c, g.Free mine theirs c) (c : Cell) :
    ∃ c', g.Free mine theirs c' ∧ (g.Free mine theirs c → c' = c) := by grind

private theorem exists_free (wins : (g.raceAt ordinary mine theirs).Wins) (playing : ¬g.Owns mine) :
    ∃ c, g.Free mine theirs c :=
  Classical.byContradiction fun full => playing (g.goal.mono wins.possible (by grind))

private theorem wins_of_forces (forces : g.Forces ordinary mine theirs) (alive : ordinary → ¬g.Owns theirs) :
    (g.raceAt ordinary mine theirs).Wins := by
  induction forces with
  | now c free line =>
    exact .now c (by simpa [other_done] using alive)
      ((embeds_move (ordinary := ordinary) free).own.done (done_at.mpr line))
  | later c free room safe _ ih =>
    refine .later c fun d => ?_
    obtain ⟨d', free', same⟩ := exists_stand_in room d
    exact ((ih d' free' (safe · d' free')).embed (embeds_suffer same)).embed ((embeds_move free).suffer d)

private theorem forces_of_wins {r : Race Cell} (wins : r.Wins) (embeds : r.Embeds id id (g.raceAt ordinary mine theirs))
    (playing : ¬g.Owns mine) : g.Forces ordinary mine theirs := by
  have compose {a b c : Race Cell} (p : a.Embeds id id b) (q : b.Embeds id id c) : a.Embeds id id c :=
    Race.embeds_id (fun S h => q.own S S (by simp) (p.own S S (by simp) h))
      fun S h => p.other S S (by simp) (q.other S S (by simp) h)
  induction wins generalizing mine theirs with
  | now c alive line =>
    obtain ⟨c', free, same⟩ := exists_stand_in (exists_free ((Race.Wins.now c alive line).embed embeds) playing) c
    exact .now c' free (done_at.mp ((compose (embeds.move c) (move_embeds same)).own.done line))
  | later c onward ih =>
    obtain ⟨c', free, same⟩ := exists_stand_in (exists_free ((Race.Wins.later c onward).embed embeds) playing) c
    by_cases line : g.Owns (c' :: mine)
    · exact .now c' free line
    have moved := compose (embeds.move c) (move_embeds same)
    have next (d : Cell) (free : g.Free (c' :: mine) theirs d) := compose (moved.suffer d) (suffer_embeds free)
    refine .later c' free ?_ (fun race d free owns => ?_) fun d free => ih d (next d free) line
    · exact Classical.byContradiction fun full =>
        line (g.goal.mono ((onward c).embed (moved.suffer c)).possible (by grind))
    · exact ((onward d).embed (next d free)).alive (other_done.mpr ⟨race, owns⟩)

theorem forces_iff_wins_at (playing : ¬g.Owns mine) (alive : ordinary → ¬g.Owns theirs) :
    g.Forces ordinary mine theirs ↔ (g.raceAt ordinary mine theirs).Wins :=
  ⟨(wins_of_forces · alive), (forces_of_wins · (Race.embeds_id (fun _ => id) fun _ => id) playing)⟩

/-- The same when the other player is to move. -/
theorem forces_iff_wins_waiting [Inhabited Cell] (playing : ¬g.Owns mine) :
    ((∃ d, g.Free mine theirs d) ∧
      ∀ d, g.Free mine theirs d → (ordinary → ¬g.Owns (d :: theirs)) ∧ g.Forces ordinary mine (d :: theirs)) ↔
      ∀ d, ((g.raceAt ordinary mine theirs).suffer d).Wins := by
  constructor
  · intro ⟨room, all⟩ d
    obtain ⟨d', free, same⟩ := exists_stand_in room d
    exact (wins_of_forces (all d' free).2 (all d' free).1).embed (embeds_suffer same)
  · refine fun all => ⟨?_, fun d free => ⟨fun race owns => ?_, forces_of_wins (all d) (suffer_embeds free) playing⟩⟩
    · exact Classical.byContradiction fun full => playing (g.goal.mono (all default).possible (by grind))
    · exact ((all d).embed (suffer_embeds free)).alive (other_done.mpr ⟨race, owns⟩)

theorem forces_iff_wins (proper : g.Proper) : g.Forces ordinary [] [] ↔ (g.race ordinary).Wins := by
  rw [← raceAt_start proper]
  exact forces_iff_wins_at proper.unowned fun _ => proper.unowned

/-- Strategy stealing: the first player can follow the second's strategy, since a stone of the other's never helps. -/
theorem firstWins_of_secondWins (proper : g.Proper) : g.SecondWins → g.FirstWins := by
  rintro ⟨⟨c, cell⟩, second⟩
  obtain ⟨alive, forces⟩ := second c cell
  refine (forces_iff_wins proper).mpr ((wins_of_forces forces fun _ => alive).embed (Race.embeds_id ?_ ?_))
  · exact fun S met => g.goal.mono met (by grind)
  · exact fun S ⟨l, hl, all⟩ => ⟨l, hl, by have := proper.inside l hl; grind [Free]⟩

theorem drawn_iff (proper : g.Proper) : g.Drawn ↔ ¬g.FirstWins :=
  ⟨(·.1), fun h => ⟨h, mt (firstWins_of_secondWins proper) h⟩⟩

theorem Forces.makerBreaker (forces : g.Forces ordinary mine theirs) : g.Forces false mine theirs := by
  induction forces with
  | now c free line => exact .now c free line
  | later c free room _ _ ih => exact .later c free room nofun ih

/-- The race as its winner sees it. -/
def raceFor (g : Game Cell) (ordinary : Bool) : Player → Race Cell
  | .x => g.race ordinary
  | .o => (g.race ordinary).swap

theorem forces_iff_of_won {winner : Player} (proper : g.Proper) (won : (g.raceFor ordinary winner).Won winner) :
    g.Forces ordinary [] [] ↔ winner = .x := by
  rw [forces_iff_wins proper]
  cases winner
  · exact ⟨fun _ => rfl, fun _ => Race.WonMoving.wins won⟩
  · exact ⟨fun wins => (won.2 wins).elim, nofun⟩

theorem breakerWins_iff (proper : g.Proper) : g.BreakerWins ↔ (Race.mk .none g.goal).WonWaiting .o :=
  ⟨fun h => ⟨fun done => proper.unowned (g.goal.mono done nofun),
      mt (forces_iff_wins (ordinary := false) proper).mpr h⟩,
    fun won => mt (forces_iff_wins (ordinary := false) proper).mp won.2⟩

end Claiming.Game
