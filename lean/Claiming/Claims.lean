import Claiming.Boards.Listing
import Claiming.Lemmas.Diagrams

/-! What `pairproof-lean` means by each claim about a game of lines. A referee of that program reads this; the theorems
of `Results` do not mention it. -/
namespace Claiming

/-- Some disjoint pairs put a pair inside every line. -/
def Game.HasPairing {Cell : Type} (g : Game Cell) : Prop :=
  ∃ partner : Cell → Cell, ∀ l, g.line l → ∃ c, c ∈ l ∧ partner c ∈ l ∧ partner c ≠ c ∧ partner (partner c) = c

/-- The game whose lines are these sets, on just their cells. -/
def Game.ofSets {Cell : Type} (set : List Cell → Prop) : Game Cell := ⟨fun c => ∃ s, set s ∧ c ∈ s, set⟩

/-- Each line contains a set, and Breaker can put a stone in every set, of which none is empty. -/
def Game.BlockedBy {Cell : Type} (g : Game Cell) (set : List Cell → Prop) : Prop :=
  (∀ l, g.line l → ∃ s, set s ∧ ∀ c ∈ s, c ∈ l) ∧ ¬set [] ∧ (Game.ofSets set).BreakerWins

/-- Sets on the plane that repeat. Each pair of numbers is a row and a column. -/
structure Tiling where
  first : Int × Int
  second : Int × Int
  sets : List (List (Int × Int))
  deriving DecidableEq

def Tiling.IsPeriod (t : Tiling) (shift : Int × Int) : Prop :=
  ∃ a b : Int, shift = (a * t.first.1 + b * t.second.1, a * t.first.2 + b * t.second.2)

def shifted (shift p : Int × Int) : Point := [p.1 + shift.1, p.2 + shift.2]

def Tiling.Has (t : Tiling) (cells : List Point) : Prop :=
  ∃ set ∈ t.sets, ∃ shift, t.IsPeriod shift ∧ cells = set.map (shifted shift)

/-- `sets`, `tiling` and `diagrams` are the forms of `blocks-every-line`. The last three are the first three, from a
start that has stones or in which O is first. -/
inductive Claim
  | breakerWins
  | firstPlayerWins
  | drawn
  | hasPairing
  | erdosSelfridge
  | sets (sets : List (List Point))
  | tiling (tiling : Tiling)
  | diagrams (diagrams : List Diagram)
  | breakerWinsFrom (start : Start)
  | firstPlayerWinsFrom (start : Start)
  | drawnFrom (start : Start)
  deriving DecidableEq

def Claim.Holds (rules : Rules) : Claim → Prop
  | .breakerWins => rules.game.BreakerWins
  | .firstPlayerWins => rules.game.FirstWins
  | .drawn => rules.game.Drawn
  | .hasPairing => rules.game.HasPairing
  | .erdosSelfridge => ∃ t bits, rules.listing = some t ∧ (∀ l ∈ t.lines, l.Nodup) ∧
    ∀ c, potential bits t.lines + danger bits t.lines c < 2 ^ bits
  | .sets all => rules.game.BlockedBy (· ∈ all)
  | .tiling t => rules.game.BlockedBy t.Has
  | .diagrams all => ∃ t, rules.listing = some t ∧ Diagrams.AnswerStart ⟨t.numbered, t.size, all⟩
  | .breakerWinsFrom start => ¬rules.game.WinsFrom false start
  | .firstPlayerWinsFrom start => rules.game.WinsFrom true start
  | .drawnFrom start => ¬rules.game.WinsFrom true start ∧ ¬rules.game.WinsFrom true start.swap

end Claiming
