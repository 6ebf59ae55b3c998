import Claiming.Race.Won

/-! The rule Sum: O wins disjoint races at once, by answering each move where it was made. There may be infinitely many
of them, as on the plane. A pairing is the simplest case. -/
namespace Claiming.Race
variable {α ι : Type} {r : Race α} {zone : ι → α → Prop} {part : ι → Race α}

/-- O wins each part. O's goal in any part is enough for O's goal, and X's goal needs X's goal in some part. -/
structure SumOf (r : Race α) (zone : ι → α → Prop) (part : ι → Race α) : Prop where
  won : ∀ i, (part i).WonWaiting .o
  own : ∀ i S, (part i).own.met S → r.own.met fun c => zone i c ∧ S c
  other : ∀ S, r.other.met S → ∃ i, (part i).other.met fun c => zone i c ∧ S c

theorem SumOf.alive (sum : r.SumOf zone part) : ¬r.other.Done := fun done =>
  let ⟨i, met⟩ := sum.other _ done
  (sum.won i).alive ((part i).other.mono met (by simp))

theorem SumOf.answer (sum : r.SumOf zone part) (playing : ¬r.own.Done) {d : α} {i : ι}
    (only : ∀ j, zone j d → j = i) : ∃ c part, ((r.suffer d).move c).SumOf zone part := by
  classical
  obtain ⟨c, won⟩ := (sum.won i).answer (fun done => playing (r.own.mono (sum.own i _ done) (by simp))) d
  refine ⟨c, fun j => if j = i then ((part i).suffer d).move c else part j, fun j => ?_, fun j S met => ?_,
    fun S met => ?_⟩
  · split
    · exact won
    · exact sum.won j
  · split at met
    · exact r.own.mono (sum.own i _ met) (by grind)
    · exact r.own.mono (sum.own j _ met) (by grind)
  · obtain ⟨j, met⟩ := sum.other _ met
    refine ⟨j, ?_⟩
    split
    next same => subst same; exact (part j).other.mono met (by grind)
    next => exact (part j).other.mono met (by grind)

theorem SumOf.wonWaiting (sum : r.SumOf zone part) (disjoint : ∀ c, ∃ i, ∀ j, zone j c → j = i) :
    r.WonWaiting .o := by
  refine ⟨sum.alive, ?_⟩
  suffices ∀ s : Race α, s.Wins → ∀ part, ¬s.swap.SumOf zone part from fun wins => this _ wins part sum
  intro s wins
  induction wins with
  | now d playing line =>
    intro _ sum
    obtain ⟨_, only⟩ := disjoint d
    obtain ⟨_, _, next⟩ := sum.answer playing only
    exact next.alive (Goal.done_lose.mpr line)
  | later d onward ih =>
    intro _ sum
    obtain ⟨_, only⟩ := disjoint d
    obtain ⟨c, _, next⟩ := sum.answer (Wins.later d onward).alive only
    exact ih c _ next

/-- The set has both cells of a pair. The pairs are those that `partner` exchanges, so they are disjoint. -/
def _root_.Claiming.HasPair (partner : α → α) (S : α → Prop) : Prop :=
  ∃ a, S a ∧ S (partner a) ∧ partner a ≠ a ∧ partner (partner a) = a

theorem wonWaiting_of_pairs [Inhabited α] (partner : α → α) (paired : ∀ S, r.other.met S → HasPair partner S) :
    r.WonWaiting .o := by
  refine wonWaiting_of_invariant (fun r => ∀ S, r.other.met S → HasPair partner S) paired fun r paired d => ?_
  refine ⟨fun done => ?_, partner d, fun S met => ?_⟩
  · obtain ⟨a, _⟩ := paired _ done
    grind
  · obtain ⟨a, _⟩ := paired _ met
    exact ⟨a, by grind⟩

end Claiming.Race
