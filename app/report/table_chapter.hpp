// The rows of a table as one chapter of a report. Each entry but n is taken from what the checker has read or
// said.
#pragma once

#include "app/report/outline.hpp"

namespace pairproof {

// `rows` are those of one table. `path` leads to its folder from the report's, and `anchor` gives a fresh one.
Chapter table_chapter(std::vector<const Job*> rows, const std::string& path,
                      const std::function<std::string(const std::string&)>& anchor);

}  // namespace pairproof
