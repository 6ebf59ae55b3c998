// explain has two jobs: a case analysis for a Quarto strategy, and a small proof of who wins a game.
#pragma once

#include "app/cli/command.hpp"

namespace pairproof::cli {

inline constexpr const char* explain_folder = "explain";
inline constexpr const char* explain_file = "explain.toml";

// `given` is what the operand states.
Exit explain_analysis(const Arguments& arguments, Settings settings, const Statement& given,
                      const Families& families);
// The game is that of --game, unless a statement is given.
Exit explain_winner(const Arguments& arguments, Settings settings, const std::optional<Statement>& given,
                    const Families& families);

// `complaint` says what is not as the user has claimed or expected, if anything.
Exit present_explanation(const Arguments& arguments, const FinishedSurvey& finished,
                         const std::string& complaint);

}  // namespace pairproof::cli
