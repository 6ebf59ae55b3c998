import Walks.Keys
import Walks.Permutes
import Walks.Text

/-! Books, which decide who wins any game. Lake loads the compiled library by this module. -/
