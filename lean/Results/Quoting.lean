import Lean.Elab.Deriving.ToExpr
import Lean.Elab.Term
import Claiming.Text.Evidence

/-! The term `evidence% "FILE"`, which stands for the evidence in a certificate, spelt out for the kernel. Nothing here
is trusted: whatever it gives is checked against the statement of a theorem. -/
open Lean Elab
namespace Claiming

instance : ToExpr ByteArray where
  toTypeExpr := mkConst ``ByteArray
  toExpr bytes := mkApp (mkConst ``ByteArray.mk) (toExpr bytes.data)

-- Given several types at once, Lean derives the instance of the first alone.
deriving instance ToExpr for Player
deriving instance ToExpr for Mark
deriving instance ToExpr for Symmetry
deriving instance ToExpr for Leaf
deriving instance ToExpr for Link
deriving instance ToExpr for Answer
deriving instance ToExpr for Part
deriving instance ToExpr for Reason

private def quoteEntries : Entries → Expr
  | .done => mkConst ``Entries.done
  | .leaf leaf rest => mkApp2 (mkConst ``Entries.leaf) (toExpr leaf) (mkSimpleThunk (quoteEntries (rest ())))
  | .position p reason rest =>
    mkApp3 (mkConst ``Entries.position) (toExpr p) (toExpr reason) (mkSimpleThunk (quoteEntries (rest ())))
  | .unreadable message retired => mkApp2 (mkConst ``Entries.unreadable) (toExpr message) (toExpr retired)

instance : ToExpr Entries := ⟨quoteEntries, mkConst ``Entries⟩

deriving instance ToExpr for Plan
deriving instance ToExpr for Block
deriving instance ToExpr for Strategy
deriving instance ToExpr for Start
deriving instance ToExpr for Diagram
deriving instance ToExpr for Tiling
deriving instance ToExpr for Count
deriving instance ToExpr for Evidence

/-- The path starts from the folder of the file that is being built. -/
elab "evidence% " file:str : term => do
  let path := (System.FilePath.mk (← getFileName)).withFileName file.getString
  match Text.evidenceIn path (← IO.FS.readBinFile path) with
  | .ok evidence => return toExpr evidence
  | .error failure => throwError failure.message

end Claiming
