import Lean

/-! Usage: `lake env lean --run Audit.lean MODULE...`

Fails if a declaration of these modules is an axiom or rests on one, besides the three of Lean's own logic. A `sorry` is
an axiom, and so is each use of native evaluation. The exceptions are listed below, each within its own module. It also
fails on `implemented_by` and `extern`, by which the program would run other code than the theorems speak of. -/
open Lean

def isStandard (name : Name) : Bool := [``propext, ``Classical.choice, ``Quot.sound].contains name

/-- The modules that may run code, each with the theorems that do. -/
def native : List (Name × List Name) :=
  [(`Quarto.Cube, [`Quarto.cube_passes]),
    (`Results.Large, [`Claiming.qubic, `Claiming.six_cubed, `Claiming.eight_eight_five, `Claiming.five_in_a_row,
      `Quarto.twist_is_drawn, `Quarto.small_twist_is_not_drawn])]

/-- The kernel lets no theorem use an unsafe declaration, so those are left out. -/
def declarationsOf (env : Environment) (module : Name) : List Name :=
  (env.getModuleIdx? module).elim [] fun index =>
    ((env.header.moduleData[index]!.constants.filter (!·.isUnsafe)).map (·.name)).toList

/-- Each axiom that the modules have or rest on, with one declaration that does. Lean's `collectAxioms` would start
afresh for each of the thousands of clauses of a refutation. -/
def axiomsOf (env : Environment) (modules : List Name) : Array (Name × Name) := Id.run do
  let mut seen : Std.HashSet Name := {}
  let mut found := #[]
  for root in modules.flatMap (declarationsOf env) do
    let mut waiting := [root]
    while true do
      let name :: rest := waiting | break
      waiting := rest
      if seen.contains name then continue
      seen := seen.insert name
      let some constant := env.find? name | continue
      if constant matches .axiomInfo _ then found := found.push (name, root)
      waiting := constant.getUsedConstantsAsSet.toList ++ waiting
  return found

/-- An opaque constant, such as a `partial` one, has no definition that a theorem could speak of. -/
def isSwapped (env : Environment) (name : Name) : Bool :=
  !(env.find? name matches some (.opaqueInfo _)) && ((Compiler.getImplementedBy? env name).isSome || isExtern env name)

def main (args : List String) : IO UInt32 := do
  if args.isEmpty then throw <| .userError "name the modules to audit"
  initSearchPath (← findSysroot)
  let modules := args.map String.toName
  let env ← importModules (modules.toArray.map ({ module := · })) {}
  let mut found := axiomsOf env (modules.removeAll (native.map (·.1)))
  for (module, theorems) in native.filter (·.1 ∈ modules) do
    found := found ++ (axiomsOf env [module]).filter fun (name, _) =>
      !theorems.any fun (user : Name) => (user ++ `_native.native_decide).isPrefixOf name
  let strangers := found.filter (!isStandard ·.1)
  for module in modules do
    for name in declarationsOf env module do
      if isSwapped env name then
        IO.eprintln s!"{name} is compiled to other code than its definition"
        return 1
  for (name, user) in strangers do
    IO.eprintln (if user == name then s!"there is a new axiom, {name}" else s!"{user} rests on the axiom {name}")
  return if strangers.isEmpty then 0 else 1
