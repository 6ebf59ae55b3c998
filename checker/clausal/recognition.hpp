// Guesses what kind of file this is, from its first bytes.
//
// A referee need not read this. A guess can refuse a file, pass over a byte-order mark or part of a proof, or
// choose one of four ways to read a proof. Whichever steps are then read, each is checked against the whole
// formula, so a wrong guess can reject a good proof but never accept a bad one.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace checker::clausal {

// Whether a line that starts so is a solver's remark: a comment, its answer, or picosat's or Glucose's header.
inline bool is_remark(std::string_view start) {
  return start.starts_with('c') || start.starts_with("s ") || start.starts_with("%RUP") ||
         start.starts_with("o proof");
}

// These refuse a file that needs converting, and give the command for that.
void refuse_packed(std::string_view start, const std::string& file);
void refuse_frat(std::string_view start, const std::string& proof_file, const std::string& formula_file);
// Refuses a file that starts as neither DRAT nor LRAT can.
void refuse_other_formats(std::string_view start, const std::string& file);

bool looks_binary(std::string_view start);

enum class Kind { drat, lrat };
std::optional<Kind> guess_kind(std::string_view start, bool binary);  // nothing, if the start fits both

}  // namespace checker::clausal
