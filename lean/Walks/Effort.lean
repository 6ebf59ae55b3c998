/-! One step of minimax, within a limit. -/
namespace Walks

/-- One of the `options` is good if the book's player chooses, and otherwise all are. -/
def Decides {α : Type} (chooses : Bool) (options good : α → Prop) : Prop :=
  if chooses then ∃ a, options a ∧ good a else ∀ a, options a → good a

/-- An answer, and how many positions may still be made. They share one number, so that a search allocates little. -/
structure Effort where
  private code : Nat

namespace Effort

def start (positions : Nat) : Effort := ⟨2 * positions⟩
@[inline] def succeeds (e : Effort) : Bool := e.code % 2 == 1
@[inline] def isSpent (e : Effort) : Bool := e.code < 2
@[inline] def spend (e : Effort) (positions : Nat) : Effort := ⟨e.code - positions - positions⟩
@[inline] def answer (e : Effort) (succeeds : Bool) : Effort := ⟨e.code - e.code % 2 + succeeds.toNat⟩

@[simp] theorem succeeds_answer {e : Effort} {b : Bool} : (e.answer b).succeeds = b := by
  cases b <;> simp [succeeds, answer] <;> omega

end Effort

/-- Visits the items until one decides: by a success if the book's player chooses, and otherwise by a failure. -/
@[specialize] def tryList {α : Type} (chooses : Bool) (visit : α → Effort → Effort) : List α → Effort → Effort
  | [], e => e.answer !chooses
  | a :: rest, e =>
    let e := visit a e
    if e.succeeds == chooses then e else tryList chooses visit rest e

theorem decides_of_tryList {α : Type} {chooses : Bool} {visit : α → Effort → Effort} {good : α → Prop} {all : List α}
    {e : Effort} (success : (tryList chooses visit all e).succeeds)
    (sound : ∀ a ∈ all, ∀ e, (visit a e).succeeds → good a) : Decides chooses (· ∈ all) good := by
  fun_induction tryList chooses visit all e <;> cases chooses <;> grind [Decides, Effort.succeeds_answer]

end Walks
