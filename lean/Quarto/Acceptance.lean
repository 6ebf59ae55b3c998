import Quarto.Evidence
import Quarto.Winning

/-! The verified core of `pairproof-lean` for mirror strategies. The program reads a statement and its files, calls
`accept`, and prints as checked the results that it returns. `holds_of_accept` says that they are true, whatever was
read. -/
namespace Quarto

/-- Each step of the analysis holds, and together they cover every play. -/
def IsComplete (k : Setup) (analysis : List (String × Step)) (results : List Result) : Prop :=
  (∀ named ∈ analysis, named.2.WellFormed k ∧ .verdict (.step named.1 named.2) true ∈ results) ∧
    .blank ∈ excludedBy (analysis.map (·.2))

instance (k : Setup) (analysis : List (String × Step)) (results : List Result) :
    Decidable (IsComplete k analysis results) := by unfold IsComplete; infer_instance

/-- What follows from the verdicts. -/
def conclusions (k : Setup) (analysis : List (String × Step)) (results : List Result) : List Result :=
  (if IsComplete k analysis results then [.analysis] else []) ++
    if .verdict .neverLoses true ∈ results ∧ (.verdict .neverDraws true ∈ results ∨ IsComplete k analysis results)
    then [.secondPlayerWins] else []

/-- All that the evidence shows, or else a flaw, with the number of the evidence that has it. -/
def accept (k : Setup) (analysis : List (String × Step)) (evidence : List (Goal × Evidence)) :
    Except (Nat × TreeFlaw) (List Result) :=
  if valid : k.Valid then
    let tasks := evidence.zipIdx.map fun ((goal, evidence), i) => Task.spawn fun _ =>
      match goal.verdictBy valid evidence with
      | .ok ⟨holds, right⟩ => Except.ok (⟨.verdict goal holds, right⟩ : { result : Result // result.Holds k })
      | .error flaw => Except.error (i, flaw)
    match tasks.mapM (·.get) with
    | .ok verdicts => .ok (verdicts.unattach.eraseDups ++ conclusions k analysis verdicts.unattach)
    | .error flaw => .error flaw
  else .error (0, { item := none, cause := "f or theta is no pairing" })

variable {k : Setup} {analysis : List (String × Step)} {results : List Result}

theorem holds_of_mem_conclusions (valid : k.Valid) (right : ∀ result ∈ results, result.Holds k) :
    ∀ result ∈ conclusions k analysis results, result.Holds k := by
  have holds {goal : Goal} (listed : .verdict goal true ∈ results) : goal.Holds k :=
    Iff.mpr (right (.verdict goal true) listed) rfl
  have by_steps (complete : IsComplete k analysis results) : k.mirror.NeverDraws k.game :=
    neverDraws_of_analysis valid (covers := complete.2) <| List.forall_mem_map.2 fun named listed =>
      (complete.1 named listed).imp_right holds
  simp only [conclusions, List.mem_append, List.mem_ite_nil_right, List.mem_singleton]
  rintro _ (⟨complete, rfl⟩ | ⟨⟨safe, decisive⟩, rfl⟩)
  · exact by_steps complete
  · exact Mirror.secondWins valid.mirror (holds safe) (decisive.elim holds by_steps)

/-- **Whatever `accept` returns is true**, for any lines, `f`, `θ`, steps and evidence. -/
theorem holds_of_accept {evidence : List (Goal × Evidence)} (accepted : accept k analysis evidence = .ok results) :
    ∀ result ∈ results, result.Holds k := by
  simp only [accept] at accepted
  split at accepted
  next valid =>
    split at accepted <;> cases accepted
    next verdicts _ =>
    have right : ∀ result ∈ verdicts.unattach, result.Holds k := fun _ listed => (List.mem_unattach.1 listed).1
    exact List.forall_mem_append.2
      ⟨by simpa only [List.mem_eraseDups] using right, holds_of_mem_conclusions valid right⟩
  next => cases accepted

end Quarto
