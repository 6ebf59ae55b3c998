/-! What the keys of positions are made with. Nothing is proved of a key: a poor one finds no match. -/
namespace Walks

/-- Sums of these rarely collide, where those of `mixHash` often do. -/
@[inline] def scrambled (number : UInt64) : UInt64 :=
  let step (x : UInt64) := (x ^^^ x.shiftRight 32) * 0xD6E8FEB86659FD93
  step (step (step (number + 1)))

/-- All whose rank is least. -/
@[specialize] def leastBy {α : Type} (rank : α → Nat) (all : List α) : List α :=
  let ranked := all.map fun a => (rank a, a)
  let least := (ranked.map (·.1)).min?
  (ranked.filter (some ·.1 == least)).map (·.2)

end Walks
