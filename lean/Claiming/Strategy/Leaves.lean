import Claiming.Race.Potential
import Claiming.Race.Sum
import Claiming.Strategy.Syntax

/-! The leaves of a strategy: pairs, a low potential, and a run of threats. Each is tested in the position at hand. -/
namespace Claiming.State
variable {b : Board} {s : State b} {winner : Player}

/-- Each live line of the loser has a free pair. -/
@[inline] def isPaired (s : State b) (partner : Nat → Nat) : Bool :=
  s.lines.all fun l => !s.position.isLive .other l || l.any fun c =>
    s.isFree c && let d := partner c; d != c && has l d && s.isFree d && partner d == c

theorem won_of_isPaired {partner : Nat → Nat} (h : s.isPaired partner) : s.race.WonWaiting .o := by
  refine Race.wonWaiting_of_pairs partner fun S ⟨l, hl, all⟩ => ?_
  have live : s.position.isLive .other l := by grind [Position.isLive]
  have := List.all_eq_true.mp h l hl
  simp only [live, Bool.not_true, Bool.false_or] at this
  obtain ⟨c, on, pair⟩ := List.any_eq_true.mp this
  exact ⟨c, by grind [isFree]⟩

/-- The free cells of each live line of the loser. -/
def lacking (s : State b) : Lines := (s.lines.filter (s.position.isLive .other)).map (·.filter s.isFree)

/-- The precision that the format prescribes. -/
def potentialBits : Nat := 40

def hasLowPotential (s : State b) : Bool :=
  s.lacking.all (·.Nodup) && 2 * potential potentialBits s.lacking < 2 ^ potentialBits

theorem won_of_hasLowPotential (h : s.hasLowPotential) : s.race.WonWaiting .o := by
  simp only [hasLowPotential, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at h
  refine Race.wonWaiting_of_potential h.1 (fun S ⟨l, hl, all⟩ => ?_) h.2
  exact ⟨l.filter s.isFree, List.mem_map_of_mem (by grind [Position.isLive]), by grind [isFree]⟩

/-- Each move of the loser is forced, and in the end the winner owns a line. -/
def isRun (s : State b) (winnerMoves : Bool) : List Nat → Bool
  | [] => s.winnerOwns && !s.loserOwns
  | c :: rest =>
    s.isFree c && if winnerMoves then (s.move c).isRun false rest else s.isForced c && (s.suffer c).isRun true rest

theorem won_of_isRun {moves : List Nat} :
    (s.isRun true moves → s.race.WonMoving winner) ∧ (s.isRun false moves → s.race.WonWaiting winner) := by
  induction moves generalizing s with
  | nil =>
    simp only [isRun, Bool.and_eq_true, Bool.not_eq_true']
    exact ⟨fun h => (won_of_line h.1 h.2).moving, fun h => won_of_line h.1 h.2⟩
  | cons c rest ih =>
    simp only [isRun, Bool.and_eq_true, if_true, Bool.false_eq_true, if_false]
    exact ⟨fun ⟨free, run⟩ => ⟨c, race_move free ▸ ih.2 run⟩,
      fun ⟨free, forced, run⟩ => won_of_isForced free forced (race_suffer free ▸ ih.1 run)⟩

def fitsLeaf (s : State b) (winner : Player) (σ : Symmetry) : Leaf → Bool
  | .pairs low high =>
    winner == .o && s.isPaired fun c => let c := σ.image c; σ.source ((low.get! c).toNat + 256 * (high.get! c).toNat)
  | .potential => winner == .o && s.hasLowPotential
  | .threats moves => s.isRun (winner == .x) (moves.map σ.source)

theorem won_of_fitsLeaf {σ : Symmetry} {leaf : Leaf} (h : s.fitsLeaf winner σ leaf) : s.race.Won winner := by
  match winner, leaf with
  | .o, .pairs _ _ => exact won_of_isPaired h
  | .o, .potential => exact won_of_hasLowPotential h
  | .o, .threats _ => exact (won_of_isRun (winner := .o)).2 h
  | .x, .threats _ => exact won_of_isRun.1 h

end Claiming.State
