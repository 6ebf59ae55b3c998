import Claiming.Lemmas.Pairings
import Claiming.Lemmas.Starts
import Claiming.Lemmas.Tilings

/-! The whole checker for games of lines. Each kind of evidence shows one verdict, and others follow from that. The
result is `Certificate.sound`: if `Certificate.flaw` finds nothing, the verdict is true. -/
namespace Claiming

structure Verdict where
  claim : Claim
  holds : Bool
  deriving DecidableEq

def Verdict.Right (v : Verdict) (rules : Rules) : Prop := v.claim.Holds rules ↔ v.holds

inductive Evidence
  /-- In the ordinary game, or else in the Maker-Breaker game. -/
  | strategy (ordinary : Bool) (winner : Player) (strategy : Strategy)
  | strategyFrom (start : Start) (ordinary : Bool) (winner : Player) (strategy : Strategy)
  /-- O's strategy in the ordinary game, and X's, which is written as O's with the names exchanged. -/
  | stops (start : Start) (ofO ofX : Strategy)
  | pairs (pairs : List (Point × Point))
  | count (count : Count Point)
  /-- The checker weighs the lines itself. -/
  | weights
  | diagrams (diagrams : List Diagram) (symmetries : List Symmetry)
  | sets (sets : List (List Point)) (strategy : Strategy)
  | tiling (tiling : Tiling) (ofPairs : Bool) (strategy : Strategy)
  | window (rows columns : Nat) (strategy : Strategy)

def Evidence.shows : Evidence → Verdict
  | .strategy true winner _ => ⟨.firstPlayerWins, winner == .x⟩
  | .strategy false winner _ => ⟨.breakerWins, winner == .o⟩
  | .strategyFrom start true winner _ => ⟨.firstPlayerWinsFrom start, winner == .x⟩
  | .strategyFrom start false winner _ => ⟨.breakerWinsFrom start, winner == .o⟩
  | .stops start .. => ⟨.drawnFrom start, true⟩
  | .pairs _ | .tiling _ true _ => ⟨.hasPairing, true⟩
  | .weights => ⟨.erdosSelfridge, true⟩
  | .count _ => ⟨.hasPairing, false⟩
  | .diagrams all _ => ⟨.diagrams all, true⟩
  | .sets all _ => ⟨.sets all, true⟩
  | .tiling t false _ => ⟨.tiling t, true⟩
  | .window .. => ⟨.breakerWins, false⟩

/-- Goes on to `next` only if the condition holds. -/
@[macro_inline] def provided (condition : Bool) (cause : String) (next : Option Flaw := none) : Option Flaw :=
  if condition then next else some (.other cause)

@[simp] theorem provided_eq_none {condition : Bool} {cause : String} {next : Option Flaw} :
    provided condition cause next = none ↔ condition ∧ next = none := by cases condition <;> simp [provided]

def Listing.checkStrategy (t : Listing) (ordinary : Bool) (winner : Player) (strategy : Strategy) : Option Flaw :=
  strategy.check ((t.board ordinary winner).aim winner t.size)

def Listing.checkFrom (t : Listing) (start : Start) (ordinary : Bool) (winner : Player) (s : Strategy) : Option Flaw :=
  provided (t.isOpen start ordinary) "at the start a cell has two stones, or the game is over" <|
  s.check (t.aimFrom start ordinary winner)

def containOneOf (lines sets : List (List Point)) : Bool := lines.all fun l => sets.any (·.all (· ∈ l))

/-- With these units no weight is rounded. -/
def Listing.bits (t : Listing) : Nat := (t.lines.map (·.length)).foldl max 0

def Listing.isLight (t : Listing) : Bool :=
  let bits := t.bits
  let all := potential bits t.lines
  t.lines.all (·.Nodup) && all < 2 ^ bits && t.lines.all (·.all fun c => all + danger bits t.lines c < 2 ^ bits)

def Evidence.flawOnBoard (t : Listing) : Evidence → Option Flaw
  | .strategy ordinary winner s => t.checkStrategy ordinary winner s
  | .strategyFrom start ordinary winner s => t.checkFrom start ordinary winner s
  | .stops start ofO ofX => (t.checkFrom start true .o ofO).or (t.checkFrom start.swap true .o ofX)
  | .pairs all =>
    provided (t.lines.all fun l => l.any fun c => let d := partnerIn all c; d ∈ l && d ≠ c && partnerIn all d = c)
      "some line contains no pair"
  | .weights => provided t.isLight "the weights give the other verdict"
  | .count c =>
    provided (containOneOf (c.demand.map (·.2)) t.lines) "a demand is that of no line" <|
    provided c.refutes "the supply is enough, or two cells would serve more than they supply"
  | .diagrams all symmetries =>
    let d : Diagrams := ⟨t.numbered, t.size, all⟩
    provided (symmetries.all (·.isOf d.board)) "false symmetry" <|
    provided (d.answerStart symmetries) "the diagrams do not answer the start, under these symmetries"
  | .sets all s =>
    provided (all.all (·.all (inBox t.sides))) "a set leaves the board" <|
    provided (containOneOf t.lines all) "some line contains no set" <|
    Listing.checkStrategy ⟨t.sides, all⟩ false .o s
  | _ => some (.other "this evidence is for the plane")

def Evidence.flawOnPlane (shapes : List (List Point)) : Evidence → Option Flaw
  | .tiling t ofPairs s =>
    provided t.isDisjoint "the periods are not independent, or shift one cell of the sets onto another" <|
    provided (!ofPairs || t.isOfPairs) "the sets are not disjoint pairs" <|
    provided (shapes.all fun shape => t.serves (shape.map Tiling.ofPoint)) "some line contains no set" <|
    s.check (Board.aim ⟨[], t.numbered⟩ .o t.cells.length)
  | .window rows columns s => Listing.checkStrategy ⟨[rows, columns], copiesIn [rows, columns] shapes⟩ false .x s
  | _ => some (.other "this evidence is for a finite board")

def Evidence.flaw (evidence : Evidence) (rules : Rules) : Option Flaw :=
  match rules with
  | .plane pattern => evidence.flawOnPlane (pattern.shapesOn 2)
  | _ => rules.listing.bind evidence.flawOnBoard

variable {rules : Rules} {evidence : Evidence} {g : Game Point}

private theorem contains_of_goal {t : Listing} {l : List Point} (same : g.goal = t.goal) (line : g.line l) :
    ∃ m ∈ t.lines, ∀ c ∈ m, c ∈ l :=
  show t.goal.met (· ∈ l) from same ▸ ⟨l, line, fun _ => id⟩

private theorem proper_ofSets {set : List Point → Prop} (unowned : ¬set []) : (Game.ofSets set).Proper :=
  ⟨fun l hl _ hc => ⟨l, hl, hc⟩, fun | ⟨[], hl, _⟩ => unowned hl | ⟨c :: _, _, empty⟩ => nomatch empty c (.head _)⟩

private theorem breakerWins_ofSets {set : List Point → Prop} (won : (Race.mk .none (.ofLines set)).WonWaiting .o) :
    ¬set [] ∧ (Game.ofSets set).BreakerWins :=
  have unowned : ¬set [] := fun empty => won.alive ⟨[], empty, nofun⟩
  ⟨unowned, (Game.breakerWins_iff (proper_ofSets unowned)).mpr won⟩

private theorem right_on_board {t : Listing} (valid : rules.isValid) (listing : rules.listing = some t)
    (h : evidence.flawOnBoard t = none) : evidence.shows.Right rules := by
  have same := Rules.goal_listing valid listing
  have winsFrom {start ordinary winner s} (h : t.checkFrom start ordinary winner s = none) :=
    have h := provided_eq_none.mp h
    Rules.winsFrom_iff valid listing h.1 (Strategy.met_of_check h.2)
  cases evidence <;>
    simp only [Evidence.flawOnBoard, Option.or_eq_none_iff, provided_eq_none, containOneOf, reduceCtorEq, and_true] at h
  case strategy ordinary winner _ =>
    have := Game.forces_iff_of_won (Rules.proper valid)
      (Listing.won_of_numbered (Rules.inside_listing valid listing) same (Strategy.won_of_check h))
    cases ordinary <;> cases winner <;>
      simp_all [Evidence.shows, Verdict.Right, Claim.Holds, Game.FirstWins, Game.BreakerWins, Game.MakerWins]
  case strategyFrom ordinary winner _ =>
    have := winsFrom h
    cases ordinary <;> cases winner <;> simp [Evidence.shows, Verdict.Right, Claim.Holds, this]
  case stops => simp [Evidence.shows, Verdict.Right, Claim.Holds, winsFrom h.1, winsFrom h.2]
  case pairs all =>
    refine iff_of_true ⟨partnerIn all, fun l line => ?_⟩ rfl
    obtain ⟨m, listed, sub⟩ := contains_of_goal same line
    obtain ⟨c, on, pair⟩ := List.any_eq_true.mp (List.all_eq_true.mp h m listed)
    exact ⟨c, by grind⟩
  case count count =>
    refine iff_of_false (fun ⟨partner, paired⟩ => Count.no_pairing h.2 partner fun d listed => ?_) nofun
    have contains := List.all_eq_true.mp h.1 _ (List.mem_map_of_mem listed)
    obtain ⟨l, line, sub⟩ : rules.game.goal.met (· ∈ d.2) := same ▸ by simpa [Listing.goal, Goal.ofLines] using contains
    exact (paired l line).imp (by grind)
  case weights =>
    simp only [Listing.isLight, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at h
    refine iff_of_true ⟨t, t.bits, listing, h.1.1, fun c => ?_⟩ rfl
    by_cases on : ∃ l ∈ t.lines, c ∈ l
    · exact let ⟨l, listed, on⟩ := on; h.2 l listed c on
    · rw [danger, List.filter_eq_nil_iff.mpr (by simpa using on)]
      exact h.1.2
  case diagrams =>
    exact iff_of_true ⟨t, listing,
      Diagrams.answerStart_sound (fun σ listed => Symmetry.of_isOf (List.all_eq_true.mp h.1 σ listed)) h.2⟩ rfl
  case sets all _ =>
    simp only [List.all_eq_true, List.any_eq_true, decide_eq_true_eq, inBox_iff] at h
    refine iff_of_true ⟨fun l line => ?_, breakerWins_ofSets ?_⟩ rfl
    · obtain ⟨m, listed, sub⟩ := contains_of_goal same line
      exact (h.2.1 m listed).imp (by grind)
    · exact Listing.won_of_numbered (t := ⟨t.sides, all⟩) (g := .ofSets (· ∈ all)) (ordinary := false) (winner := .o)
        h.1 rfl (Strategy.won_of_check h.2.2)

private theorem right_on_plane {pattern : Pattern} (valid : (Rules.plane pattern).isValid)
    (h : evidence.flawOnPlane (pattern.shapesOn 2) = none) : evidence.shows.Right (.plane pattern) := by
  have same := Pattern.goal_eq (board := plane) valid (by decide) fun _ => id
  cases evidence <;> simp only [Evidence.flawOnPlane, provided_eq_none, reduceCtorEq] at h
  case tiling t ofPairs _ =>
    obtain ⟨disjoint, pairs, served, checked⟩ := h
    have contains (l : List Point) (line : (pattern.game plane).line l) : ∃ s, t.Has s ∧ ∀ c ∈ s, c ∈ l := by
      obtain ⟨m, copy, sub⟩ : (copies (pattern.shapesOn 2) plane).goal.met (· ∈ l) := same ▸ ⟨l, line, fun _ => id⟩
      exact (Tiling.has_set valid disjoint served copy).imp (by grind)
    cases ofPairs
    · exact iff_of_true ⟨contains, breakerWins_ofSets (Tiling.breaks_all disjoint (Strategy.won_of_check checked))⟩ rfl
    · obtain ⟨partner, paired⟩ := Tiling.has_pairs disjoint pairs
      exact iff_of_true ⟨partner, fun l line => let ⟨s, has, sub⟩ := contains l line; (paired s has).imp (by grind)⟩ rfl
  case window rows columns _ =>
    let window : Rules := .box [rows, columns] (.shapes (pattern.shapesOn 2))
    have fits : window.isValid := valid
    have won := Listing.won_of_numbered (Rules.inside_listing fits rfl) (Rules.goal_listing fits rfl)
      (Strategy.won_of_check h)
    refine iff_of_false (not_not_intro ((Game.forces_iff_wins (Rules.proper valid)).mpr ?_)) nofun
    refine (Race.WonMoving.wins won).embed (Race.embeds_id (fun S ⟨l, ⟨inside, copy⟩, all⟩ => ?_) fun _ => id)
    exact show (pattern.game plane).goal.met S from same ▸ ⟨l, ⟨fun c on => (inside c on).1, copy⟩, all⟩

theorem Evidence.sound (valid : rules.isValid) (h : evidence.flaw rules = none) : evidence.shows.Right rules := by
  cases rules with
  | plane => exact right_on_plane valid h
  | _ => exact right_on_board valid rfl h

theorem Game.BlockedBy.breakerWins {set : List Point → Prop} (proper : g.Proper) (blocked : g.BlockedBy set) :
    g.BreakerWins := by
  have sets := proper_ofSets blocked.2.1
  refine (Game.breakerWins_iff proper).mpr (((Game.breakerWins_iff sets).mp blocked.2.2).embed
    (Race.embeds_id (fun _ => id) fun S ⟨l, line, all⟩ => ?_))
  exact let ⟨s, has, sub⟩ := blocked.1 l line; ⟨s, has, fun c on => all c (sub c on)⟩

def Claim.blocks : Claim → Bool
  | .breakerWins | .hasPairing | .erdosSelfridge | .sets _ | .tiling _ | .diagrams _ => true
  | _ => false

/-- Each way to block every line is a win for Breaker. -/
theorem Claim.breakerWins_of_holds {claim : Claim} (valid : rules.isValid) (holds : claim.Holds rules)
    (blocks : claim.blocks) : rules.game.BreakerWins := by
  have proper := Rules.proper valid
  cases claim with
  | breakerWins => exact holds
  | sets | tiling => exact Game.BlockedBy.breakerWins proper holds
  | hasPairing =>
    obtain ⟨partner, paired⟩ := holds
    exact (Game.breakerWins_iff proper).mpr
      (Race.wonWaiting_of_pairs partner fun S ⟨l, line, all⟩ => (paired l line).imp (by grind))
  | erdosSelfridge =>
    obtain ⟨t, _, listing, distinct, light⟩ := holds
    refine (Game.breakerWins_iff proper).mpr (Race.wonWaiting_of_criterion distinct (fun S met => ?_) light)
    exact show t.goal.met S from Rules.goal_listing valid listing ▸ met
  | diagrams =>
    obtain ⟨t, listing, _, answered⟩ := holds
    have inside := Rules.inside_listing valid listing
    have won := (Diagrams.won_of_answer (t.numbered_lt inside) answered).embed (Board.embeds_start _ _)
    exact (Game.breakerWins_iff proper).mpr
      (Listing.won_of_numbered (ordinary := false) (winner := .o) inside (Rules.goal_listing valid listing) won)
  | _ => cases blocks

/-- The verdicts that follow from one, itself among them. Strategy stealing is the step to `drawn`. -/
def Verdict.consequences (v : Verdict) : List Verdict :=
  v :: match v with
    | ⟨.firstPlayerWins, holds⟩ => [⟨.drawn, !holds⟩]
    | ⟨.firstPlayerWinsFrom start, true⟩ => [⟨.drawnFrom start, false⟩, ⟨.drawnFrom start.swap, false⟩]
    | ⟨.breakerWins, false⟩ => [⟨.hasPairing, false⟩]
    | ⟨claim, true⟩ => if claim.blocks then [⟨.breakerWins, true⟩, ⟨.drawn, true⟩] else []
    | _ => []

theorem Verdict.Right.consequence {v w : Verdict} (valid : rules.isValid) (right : v.Right rules)
    (follows : w ∈ v.consequences) : w.Right rules := by
  have stealing := Game.drawn_iff (Rules.proper valid)
  have blocks (claim : Claim) := claim.breakerWins_of_holds valid
  have weaker : rules.game.BreakerWins → ¬rules.game.FirstWins := mt Game.Forces.makerBreaker
  rcases List.mem_cons.mp follows with rfl | follows
  · exact right
  split at follows <;> simp at follows
  next => subst follows; simp_all [Right, Claim.Holds]
  next => rcases follows with rfl | rfl <;> simp_all [Right, Claim.Holds, Start.swap]
  next => subst follows; exact iff_of_false (fun h => nomatch right.mp (blocks .hasPairing h rfl)) nofun
  next claim _ _ _ =>
    have wins := blocks claim (right.mpr rfl) follows.1
    rcases follows.2 with rfl | rfl
    · exact iff_of_true wins rfl
    · exact iff_of_true (stealing.mpr (weaker wins)) rfl

structure Certificate where
  rules : Rules
  verdict : Verdict
  evidence : Evidence

def Certificate.flaw (c : Certificate) : Option Flaw :=
  provided c.rules.isValid "these are no rules of a game" <|
  provided (c.verdict ∈ c.evidence.shows.consequences) "this kind of evidence does not show this verdict" <|
  c.evidence.flaw c.rules

theorem Certificate.sound (c : Certificate) (h : c.flaw.isNone) : c.verdict.Right c.rules := by
  simp only [Option.isNone_iff_eq_none, flaw, provided_eq_none, decide_eq_true_eq] at h
  exact (Evidence.sound h.1 h.2.2).consequence h.1 h.2.1

theorem Evidence.proves (evidence : Evidence) (rules : Rules) (claim : Claim)
    (h : (Certificate.flaw ⟨rules, ⟨claim, true⟩, evidence⟩).isNone) : claim.Holds rules :=
  (Certificate.sound _ h).mpr rfl

theorem Evidence.refutes (evidence : Evidence) (rules : Rules) (claim : Claim)
    (h : (Certificate.flaw ⟨rules, ⟨claim, false⟩, evidence⟩).isNone) : ¬claim.Holds rules :=
  fun holds => nomatch (Certificate.sound _ h).mp holds

end Claiming
