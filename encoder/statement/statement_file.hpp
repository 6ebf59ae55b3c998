// Statement files: the TOML that users write.
#pragma once

#include "encoder/core/input/toml_table.hpp"
#include "encoder/statement/statement.hpp"

namespace pairproof {

// The path of a game file is relative to `folder`. The statement may claim nothing.
Statement read_statement(const Source& source, const fs::path& folder);
Statement read_statement_file(const fs::path& path);

// Adds the steps of an [analysis] table, each after its parent.
void read_analysis(const TomlValue& table, Statement& statement);

// A statement without an analysis. `game` is the value for that key.
std::string statement_toml(const Statement& statement, const std::string& game);

}  // namespace pairproof
