import Quarto.Acceptance
import Quarto.Controls.Losing
import Quarto.Controls.NoLines
import Quarto.Program.Books
import Quarto.Safety
import Quarto.Theorem

/-! The theorems and checks for Quarto, but for `Quarto.Cube`. docs/lean.md says where to start reading. -/
