// Results for a terminal.
#pragma once

#include "app/pipeline/survey.hpp"
#include "app/report/exhibit.hpp"

namespace pairproof {

struct Style {
  bool colour = false;
  bool quiet = false;    // only the verdict
  bool verbose = false;  // also the sizes of the trees
};

// The board, with its marked cells in brackets. A cube is shown layer by layer.
std::string draw(const Board& board, const Picture& picture);
std::string exhibit_text(const Board& board, const Exhibit& exhibit);
std::string wrap(const std::string& text, const std::string& indent);
std::string painted(const std::string& text, Status status, const Style& style);

// The statement in the checker's words, and a line for each result.
std::string table_text(const Job& job, const Style& style);
std::string prove_text(const std::vector<Job>& jobs, const Style& style);

std::string audit_text(const Survey& survey, const std::optional<Likeness>& likeness, const Style& style);
std::string census_text(const Survey& survey, const Style& style);
std::string find_text(const Survey& survey, const Style& style);

}  // namespace pairproof
