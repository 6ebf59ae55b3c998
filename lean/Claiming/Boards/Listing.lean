import Claiming.Boards.Patterns
import Claiming.Strategy.State

/-! Lists the lines of a finite game, and numbers its cells as a certificate does. -/
namespace Claiming

def points : List Int → List Point
  | [] => [[]]
  | side :: sides => (List.range side.toNat).flatMap fun (i : Nat) => (points sides).map (Int.ofNat i :: ·)

def inBox : List Int → Point → Bool
  | [], [] => true
  | side :: sides, .ofNat x :: p => Nat.blt x side.toNat && inBox sides p
  | _, _ => false

variable {sides : List Int} {p : Point} {shapes : List (List Point)}

private theorem box_cons {side x : Int} : box (side :: sides) (x :: p) ↔ (0 ≤ x ∧ x < side) ∧ box sides p := by
  simp only [box, List.zip_cons_cons, List.forall_mem_cons, List.length_cons]
  grind

theorem inBox_iff : inBox sides p ↔ box sides p := by
  induction sides generalizing p with
  | nil => cases p <;> simp [inBox, box]
  | cons side sides ih =>
    match p with
    | [] => simp [inBox, box]
    | .ofNat x :: p => simp only [inBox, box_cons, Bool.and_eq_true, ih]; simp
    | .negSucc x :: p => simp [inBox, box_cons]

private theorem mem_points : p ∈ points sides ↔ box sides p := by
  induction sides generalizing p with
  | nil => cases p <;> simp [points, box]
  | cons side sides ih =>
    cases p with
    | nil => simp [points, box]
    | cons x p =>
      simp [points, box_cons, ih]
      exact ⟨by grind, fun h => ⟨x.toNat, by grind⟩⟩

/-- Most copies that leave the board do so at their far end, which is therefore tested first. -/
def copiesIn (sides : List Int) (shapes : List (List Point)) : List (List Point) :=
  shapes.flatMap fun shape =>
    let backwards := shape.reverse
    ((points sides).filter fun start => backwards.all fun p => inBox sides (.zipWith (· + ·) start p)).map
      (place · shape)

private theorem line_copies (valid : areShapes sides.length shapes) {l : List Point} :
    (copies shapes (box sides)).line l ↔ l ∈ copiesIn sides shapes := by
  simp only [copiesIn, List.mem_flatMap, List.mem_map, List.mem_filter, List.all_reverse, List.all_eq_true, inBox_iff,
    mem_points]
  constructor
  · rintro ⟨inside, start, shape, listed, same, rfl⟩
    exact ⟨shape, listed, start, ⟨inside _ (start_mem_place valid listed same), List.forall_mem_map.mp inside⟩, rfl⟩
  · rintro ⟨shape, listed, start, ⟨on, inside⟩, rfl⟩
    have := List.all_eq_true.mp valid shape listed
    exact ⟨List.forall_mem_map.mpr inside, start, shape, listed, by simp_all [on.1], rfl⟩

def Rules.isValid : Rules → Bool
  | .box sides pattern => 0 < sides.length && areShapes sides.length (pattern.shapesOn sides.length)
  | .plane pattern => areShapes 2 (pattern.shapesOn 2)
  | .listed size lines => lines.all fun l => !l.isEmpty && l.all (inBox [size])

theorem Rules.proper {rules : Rules} (valid : rules.isValid) : rules.game.Proper := by
  cases rules with
  | box => simp [isValid] at valid; exact (Pattern.proper valid.2 valid.1).1
  | plane => exact (Pattern.proper valid (by decide)).1
  | listed size lines =>
    simp [isValid, inBox_iff] at valid
    exact ⟨fun l hl => (valid l hl).2,
      fun ⟨l, hl, empty⟩ => (valid l hl).1 (by simpa [List.eq_nil_iff_forall_not_mem] using empty)⟩

/-- Lines among the points of a box. -/
structure Listing where
  sides : List Int
  lines : List (List Point)

def Rules.listing : Rules → Option Listing
  | .box sides pattern => some ⟨sides, copiesIn sides (pattern.shapesOn sides.length)⟩
  | .plane _ => none
  | .listed size lines => some ⟨[size], lines⟩

def Listing.goal (t : Listing) : Goal Point := .ofLines (· ∈ t.lines)

theorem Rules.goal_listing {rules : Rules} {t : Listing} (valid : rules.isValid) (h : rules.listing = some t) :
    rules.game.goal = t.goal := by
  cases rules <;> cases h
  · simp [isValid] at valid
    rw [game, Pattern.goal_eq valid.2 valid.1 fun _ h => h.1]
    exact congrArg Goal.ofLines (funext fun _ => propext (line_copies valid.2))
  · rfl

def Listing.Inside (t : Listing) : Prop := ∀ l ∈ t.lines, ∀ c ∈ l, box t.sides c

theorem Rules.inside_listing {rules : Rules} {t : Listing} (valid : rules.isValid) (h : rules.listing = some t) :
    t.Inside := by
  cases rules <;> cases h <;> simp [isValid, inBox_iff] at valid
  · exact fun _ listed => ((line_copies valid.2).mpr listed).1
  · exact fun l listed => (valid l listed).2

theorem Rules.cell_listing {rules : Rules} {t : Listing} (h : rules.listing = some t) :
    rules.game.cell = Claiming.box t.sides := by
  cases rules <;> cases h
  case box pattern => cases pattern <;> rfl
  case listed => rfl

def sizeOfBox (sides : List Int) : Nat := sides.foldr (·.toNat * ·) 1

/-- Row by row, and layer by layer. -/
def numberIn : List Int → Point → Nat
  | _ :: sides, x :: p => x.toNat * sizeOfBox sides + numberIn sides p
  | _, _ => 0

def pointIn : List Int → Nat → Point
  | [], _ => []
  | _ :: sides, n => Int.ofNat (n / sizeOfBox sides) :: pointIn sides (n % sizeOfBox sides)

theorem pointIn_numberIn (on : box sides p) :
    numberIn sides p < sizeOfBox sides ∧ pointIn sides (numberIn sides p) = p := by
  induction sides generalizing p with
  | nil => cases p <;> simp_all [box, numberIn, sizeOfBox, pointIn]
  | cons side sides ih =>
    match p with
    | [] => simp [box] at on
    | x :: p =>
      obtain ⟨range, on⟩ := box_cons.mp on
      obtain ⟨below, back⟩ := ih on
      have : (x.toNat + 1) * sizeOfBox sides ≤ side.toNat * sizeOfBox sides := Nat.mul_le_mul_right _ (by omega)
      refine ⟨show _ < side.toNat * sizeOfBox sides by grind [numberIn], ?_⟩
      rw [numberIn, pointIn, Nat.mul_add_mod_of_lt below, back, Nat.mul_comm, Nat.mul_add_div (by omega),
        Nat.div_eq_of_lt below]
      simpa using Int.max_eq_left range.1

namespace Listing
variable {t : Listing}

def size (t : Listing) : Nat := sizeOfBox t.sides

def numbered (t : Listing) : Lines := t.lines.map (·.map (numberIn t.sides))

theorem numbered_lt (inside : t.Inside) : ∀ l ∈ t.numbered, ∀ c ∈ l, c < t.size := by
  simp only [numbered, List.forall_mem_map]
  exact fun l hl c hc => (pointIn_numberIn (inside l hl c hc)).1

/-- In the Maker-Breaker game O has no lines. -/
def board (t : Listing) (ordinary : Bool) (winner : Player) : Board :=
  let lines := t.numbered
  match winner with
  | .x => ⟨lines, if ordinary then lines else []⟩
  | .o => ⟨if ordinary then lines else [], lines⟩

theorem won_of_numbered {g : Game Point} {ordinary : Bool} {winner : Player} (inside : t.Inside)
    (same : g.goal = t.goal) (won : (t.board ordinary winner).race.Won winner) :
    (g.raceFor ordinary winner).Won winner := by
  obtain ⟨there, back⟩ := Goal.embeds_images (f := numberIn t.sides) (g := pointIn t.sides)
    fun l hl c hc => (pointIn_numberIn (inside l hl c hc)).2
  have empty : Goal.Embeds (pointIn t.sides) (numberIn t.sides) (.ofLines (· ∈ ([] : Lines))) .none :=
    fun _ _ _ ⟨_, listed, _⟩ => nomatch listed
  refine won.embed (f := pointIn t.sides) (g := numberIn t.sides) ?_
  cases winner <;> cases ordinary <;> simp only [Game.raceFor, Game.race, same]
  · exact ⟨back, Goal.none_embeds⟩
  · exact ⟨back, there⟩
  · exact ⟨empty, there⟩
  · exact ⟨back, there⟩

end Listing
end Claiming
