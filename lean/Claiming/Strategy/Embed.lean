import Claiming.Strategy.Syntax

/-! The test for Embed: a symmetry maps the position at hand to one that is won, or that is worse for the winner only on
cells that do not matter. -/
namespace Claiming

/-- `f` maps each line to a line, and `g` maps its cells back. -/
def keepsLines (f g : Nat → Nat) (lines : Lines) : Bool :=
  lines.all fun l =>
    let image := l.map f
    l.all (fun c => g (f c) == c) && lines.any fun m => m.all (has image) && m.length == l.length

def KeepsLines (f g : Nat → Nat) (lines : Lines) : Prop :=
  ∀ l ∈ lines, (∀ c ∈ l, g (f c) = c) ∧ ∃ m ∈ lines, ∀ d ∈ m, ∃ c ∈ l, f c = d

theorem keepsLines_sound {f g : Nat → Nat} {lines : Lines} (h : keepsLines f g lines) : KeepsLines f g lines := by
  simp only [keepsLines, List.all_eq_true, Bool.and_eq_true, List.any_eq_true, beq_iff_eq, has_eq,
    decide_eq_true_eq, List.mem_map] at h
  exact fun l hl => let ⟨back, m, hm, sub, _⟩ := h l hl; ⟨back, m, hm, sub⟩

structure Symmetry.Of (σ : Symmetry) (b : Board) : Prop where
  own : KeepsLines σ.source σ.image b.own
  other : KeepsLines σ.image σ.source b.other

def Symmetry.isOf (σ : Symmetry) (b : Board) : Bool :=
  keepsLines σ.source σ.image b.own && keepsLines σ.image σ.source b.other

theorem Symmetry.of_isOf {σ : Symmetry} {b : Board} (h : σ.isOf b) : σ.Of b :=
  have h := Bool.and_eq_true_iff.mp h
  ⟨keepsLines_sound h.1, keepsLines_sound h.2⟩

theorem Symmetry.identity_of (b : Board) : identity.Of b := by
  constructor <;> refine fun l hl => ⟨?_, l, hl, ?_⟩ <;> simp [image, source, identity, lookup_eq]

@[inline] def Mark.isNoWorse (here there : Mark) : Bool := here == there || here == .own || there == .other

/-- `live` has the winner's live lines in the node. -/
def State.embeds {b : Board} (s : State b) (σ : Symmetry) (node : Position) (live : Lines) : Bool :=
  live.all (·.all fun c => (s.position.mark (σ.source c)).isNoWorse (node.mark c)) &&
    s.lines.all fun l =>
      l.all (fun c => (s.position.mark c).isNoWorse (node.mark (σ.image c))) || !s.position.isLive .other l

theorem State.embeds_sound {b : Board} {s : State b} {σ : Symmetry} {node : Position} (symmetry : σ.Of b)
    (h : s.embeds σ node (b.own.filter (node.isLive .own))) : (b.raceAt node).Embeds σ.source σ.image s.race := by
  simp only [embeds, Bool.and_eq_true, List.all_eq_true, Bool.or_eq_true] at h
  constructor
  · rintro S T sub ⟨l, hl, all⟩
    obtain ⟨back, m, hm, image⟩ := symmetry.own l hl
    have good := h.1 l (by grind [Position.isLive])
    refine ⟨m, hm, fun d hd => ?_⟩
    obtain ⟨c, hc, rfl⟩ := image d hd
    have := sub c (back c hc)
    grind [Mark.isNoWorse]
  · rintro S T sub ⟨l, hl, all⟩
    obtain ⟨back, m, hm, image⟩ := symmetry.other l (s.listed l hl)
    have good := (h.2 l hl).resolve_right (by grind [Position.isLive])
    refine ⟨m, hm, fun d hd => ?_⟩
    obtain ⟨c, hc, rfl⟩ := image d hd
    have := sub c (back c hc)
    grind [Mark.isNoWorse]

end Claiming
