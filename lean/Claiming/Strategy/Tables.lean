/-! Arrays and loops that are quick both in the kernel and when compiled. Each is defined by a bare recursor, which is
several times cheaper for the kernel than what `match` leads to, and is proved equal to the library's function, which
the compiler then uses. -/
namespace Claiming
variable {α : Type}

/-- The kernel remembers each tail that it has computed, so it walks along an array only once. -/
noncomputable def lookup (a : Array α) (i : Nat) (fallback : α) : α :=
  List.rec fallback (fun x _ _ => x) (Nat.rec a.toList (fun _ l => List.rec [] (fun _ tail _ => tail) l) i : List α)

theorem lookup_eq (a : Array α) (i : Nat) (fallback : α) : lookup a i fallback = a[i]?.getD fallback := by
  have : (Nat.rec a.toList (fun _ l => List.rec [] (fun _ tail _ => tail) l) i : List α) = a.toList.drop i := by
    induction i with
    | zero => rfl
    | succ i ih => simp only [ih, ← List.tail_drop]; cases a.toList.drop i <;> rfl
  rw [lookup, this, ← Array.getElem?_toList, ← List.head?_drop]
  cases a.toList.drop i <;> rfl

@[inline] def lookupCompiled (a : Array α) (i : Nat) (fallback : α) : α := a.getD i fallback

@[csimp] theorem lookup_eq_compiled : @lookup = @lookupCompiled := by funext; simp [lookup_eq, lookupCompiled]

/-- Unlike the library's, it does not count the elements first. -/
def update (a : Array α) (i : Nat) (x : α) : Array α := ⟨a.toList.set i x⟩

theorem update_eq (a : Array α) (i : Nat) (x : α) : update a i x = a.setIfInBounds i x := by
  simp [update, ← Array.toList_inj]

@[inline] def updateCompiled (a : Array α) (i : Nat) (x : α) : Array α := a.setIfInBounds i x

@[csimp] theorem update_eq_compiled : @update = @updateCompiled := by funext; exact update_eq ..

noncomputable def has (cells : List Nat) (c : Nat) : Bool :=
  List.rec false (fun x _ later => Bool.rec later true (Nat.beq x c)) cells

@[simp, grind =] theorem has_eq (cells : List Nat) (c : Nat) : has cells c = decide (c ∈ cells) := by
  induction cells with
  | nil => rfl
  | cons x rest ih =>
    show Bool.rec (has rest c) true (Nat.beq x c) = decide (c ∈ x :: rest)
    cases same : Nat.beq x c
    · simp [ih, Ne.symm (Nat.ne_of_beq_eq_false same)]
    · simp [Nat.eq_of_beq_eq_true same]

def hasCompiled (cells : List Nat) (c : Nat) : Bool := cells.any (· == c)

@[csimp] theorem has_eq_compiled : @has = @hasCompiled := by funext; rw [Bool.eq_iff_iff]; simp [hasCompiled]

end Claiming
