import Claiming.Race.Goal

/-! A *race* is two goals. X wins it by meeting X's goal first, and O wins if X does not. The ordinary game is a race,
and so is a Maker-Breaker game, in which O has no lines. Here is the rule Embed: a win carries over to a better race. -/
namespace Claiming

/-- As one of the players sees it. -/
structure Race (α : Type) where
  own : Goal α
  other : Goal α

namespace Race
variable {α β : Type} {r : Race α} {s : Race β} {f : α → β} {g : β → α}

def move (r : Race α) (c : α) : Race α := ⟨r.own.take c, r.other.lose c⟩

/-- After the other player's move. -/
def suffer (r : Race α) (c : α) : Race α := ⟨r.own.lose c, r.other.take c⟩

def swap (r : Race α) : Race α := ⟨r.other, r.own⟩

/-- The player is to move, and can force a line before the other has one. -/
inductive Wins : Race α → Prop
  | now {r : Race α} (c) (alive : ¬r.other.Done) (line : (r.own.take c).Done) : Wins r
  | later {r : Race α} (c) (onward : ∀ d, Wins ((r.move c).suffer d)) : Wins r

theorem Wins.alive (wins : r.Wins) : ¬r.other.Done := by
  induction wins with
  | now _ alive _ => exact alive
  | later c _ ih => exact fun done => ih c ((Goal.done_lose.mpr done).take c)

theorem Wins.possible (wins : r.Wins) : r.own.met fun _ => True := by
  induction wins with
  | @now r _ _ line => exact r.own.mono line (by simp)
  | @later r c _ ih => exact r.own.mono (ih c) (by simp)

/-- `s` is no worse than `r`. -/
structure Embeds (f : α → β) (g : β → α) (r : Race α) (s : Race β) : Prop where
  own : r.own.Embeds f g s.own
  other : s.other.Embeds g f r.other

theorem Embeds.move (h : Embeds f g r s) (c : α) : Embeds f g (r.move c) (s.move (f c)) :=
  ⟨h.own.take c, h.other.lose c⟩

theorem Embeds.suffer (h : Embeds f g r s) (d : β) : Embeds f g (r.suffer (g d)) (s.suffer d) :=
  ⟨h.own.lose d, h.other.take d⟩

theorem Embeds.swap (h : Embeds f g r s) : Embeds g f s.swap r.swap := ⟨h.other, h.own⟩

theorem embeds_id {r s : Race α} (own : ∀ S, r.own.met S → s.own.met S) (other : ∀ S, s.other.met S → r.other.met S) :
    Embeds id id r s := ⟨Goal.embeds_id own, Goal.embeds_id other⟩

theorem Wins.embed (wins : r.Wins) (h : Embeds f g r s) : s.Wins := by
  induction wins generalizing s with
  | now c alive line => exact .now (f c) (mt h.other.done alive) ((h.own.take c).done line)
  | later c _ ih => exact .later (f c) fun d => ih (g d) ((h.move c).suffer d)

end Race
end Claiming
