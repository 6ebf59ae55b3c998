import Quarto.Setup

/-! Formulas over named variables. `Numbering.lean` gives the variables pairproof's numbers. -/
namespace Quarto

/-- The variables of docs/formats.md. A pair of `f` goes by its earlier cell, and a pair of `θ` by its lesser piece.
`Play.meaning` says what each stands for. -/
inductive Var
  | primed (cell trait : Nat)
  | place (piece pair : Nat)
  | opens (pair : Nat)
  | before (pair later : Nat)
  | answered (pair : Nat)
  | placed (cell : Nat)
  | win (line : List Nat) (v : Value)
  | inHand (pair : Nat) (v : Value)
  | shared (line : List Nat) (gap : Nat) (v : Value)
  | oneShort (line : List Nat) (gap pair : Nat)
  | last (pair : Nat)
  | equal (trait other pairs : Nat)
  | inLine (line : List Nat)
  | byValue (v : Value)
  | gap (cell : Nat)
  | takenBack (cell : Nat)
  | stays (cell : Nat)
  | spare (v : Value)
  deriving DecidableEq, Hashable, Inhabited

structure Lit where
  var : Var
  positive : Bool
  deriving DecidableEq, Hashable

abbrev Clause := List Lit
abbrev Formula := List Clause

def Var.lit (x : Var) : Lit := ⟨x, true⟩
def Lit.not (l : Lit) : Lit := ⟨l.var, !l.positive⟩
/-- `l` has the truth value `b`. -/
def Lit.is (l : Lit) (b : Bool) : Lit := bif b then l else l.not

/-- One of these is false. -/
def forbid (conjunction : List Lit) : Clause := conjunction.map Lit.not
/-- If all the premises are true, so is the conclusion. -/
def imply (premises : List Lit) (conclusion : Lit) : Clause := conclusion :: forbid premises

def Lit.Holds (σ : Var → Prop) (l : Lit) : Prop := σ l.var ↔ l.positive = true
def Clause.Holds (σ : Var → Prop) (c : Clause) : Prop := ∃ l ∈ c, l.Holds σ
def Satisfies (σ : Var → Prop) (F : Formula) : Prop := ∀ c ∈ F, Clause.Holds σ c
def Unsatisfiable (F : Formula) : Prop := ∀ σ, ¬Satisfies σ F

variable {σ : Var → Prop}

@[simp] theorem holds_lit {x : Var} : x.lit.Holds σ ↔ σ x := by simp [Lit.Holds, Var.lit]

@[simp] theorem holds_not {l : Lit} : l.not.Holds σ ↔ ¬l.Holds σ := by
  cases h : l.positive <;> simp [Lit.Holds, Lit.not, h]

@[simp] theorem holds_is {l : Lit} {b : Bool} : (l.is b).Holds σ ↔ (l.Holds σ ↔ b = true) := by
  cases b <;> simp [Lit.is]

@[simp] theorem holds_forbid {ls : List Lit} : (forbid ls).Holds σ ↔ ¬∀ l ∈ ls, l.Holds σ := by
  simp only [Clause.Holds, forbid, List.mem_map, Classical.not_forall]
  exact ⟨fun ⟨_, ⟨l, hl, e⟩, h⟩ => ⟨l, hl, holds_not.1 (e ▸ h)⟩, fun ⟨l, hl, h⟩ => ⟨_, ⟨l, hl, rfl⟩, holds_not.2 h⟩⟩

@[simp] theorem holds_imply {ls : List Lit} {l : Lit} :
    (imply ls l).Holds σ ↔ ((∀ x ∈ ls, x.Holds σ) → l.Holds σ) := by
  have : (imply ls l).Holds σ ↔ l.Holds σ ∨ (forbid ls).Holds σ := by simp [imply, Clause.Holds]
  rw [this, holds_forbid]
  grind

@[simp] theorem holds_map {α} {xs : List α} {l : α → Lit} :
    Clause.Holds σ (xs.map l) ↔ ∃ x ∈ xs, (l x).Holds σ := by
  simp only [Clause.Holds, List.mem_map]
  grind

@[simp] theorem satisfies_nil : Satisfies σ [] := by simp [Satisfies]

@[simp] theorem satisfies_cons {c : Clause} {F : Formula} : Satisfies σ (c :: F) ↔ c.Holds σ ∧ Satisfies σ F :=
  List.forall_mem_cons

@[simp] theorem satisfies_append {F G : Formula} : Satisfies σ (F ++ G) ↔ Satisfies σ F ∧ Satisfies σ G :=
  List.forall_mem_append

@[simp] theorem satisfies_map {α} {xs : List α} {c : α → Clause} :
    Satisfies σ (xs.map c) ↔ ∀ x ∈ xs, (c x).Holds σ := List.forall_mem_map

@[simp] theorem satisfies_flatMap {α} {xs : List α} {F : α → Formula} :
    Satisfies σ (xs.flatMap F) ↔ ∀ x ∈ xs, Satisfies σ (F x) := List.forall_mem_flatMap

end Quarto
