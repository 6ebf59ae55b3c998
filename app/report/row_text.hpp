// The rows of a table for a terminal, and as CSV.
#pragma once

#include "app/report/row_log.hpp"
#include "app/report/text.hpp"

namespace pairproof {

// An aligned table, and a last line that counts the rows by verdict. Of many rows it has the first few, and
// those that lack the `expected` verdict, or any; unless the style is verbose.
std::string rows_text(const RowLog& log, const std::optional<std::string>& expected, const Style& style);
// As prove_text, with the tables before the tally, which counts their results too.
std::string prove_text(const std::vector<Job>& jobs, const std::vector<const RowLog*>& tables,
                       const Style& style);

void write_rows_csv(const Sink& write, const RowLog& log);

}  // namespace pairproof
