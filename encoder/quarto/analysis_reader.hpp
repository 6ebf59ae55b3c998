// The [analysis] table of a statement file.
#pragma once

#include "encoder/core/input/toml_table.hpp"
#include "encoder/quarto/rules/analysis.hpp"

namespace pairproof::quarto {

// Each step comes after its parent.
Analysis read_analysis(const TomlValue& table, const Game& game);

}  // namespace pairproof::quarto
