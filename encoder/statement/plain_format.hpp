// The checker's own format, in which statement.txt and every certificate are written. See docs/formats.md.
#pragma once

#include "encoder/statement/statement.hpp"
#include "encoder/support/text.hpp"

namespace pairproof {

std::string statement_text(const Statement& statement);
// A certificate is its head, a body, and "end".
std::string certificate_head(const Statement& statement, const Claim& claim, bool holds);

std::string strategy_lines(const quarto::Game& game, const quarto::Strategy& strategy);
std::string moves_line(const char* keyword, const quarto::Game& game, const quarto::Play& moves);

// Reading back. These expect text that the checker has accepted.
Statement read_statement_text(const Source& source);
quarto::Play read_moves(const quarto::Game& game, const std::vector<std::string>& words, const Origin& origin);
positional::Pairs read_pairs(const Board& board, const std::vector<std::string>& words, const Origin& origin);
Permutation read_involution(const quarto::Game& game, const std::vector<std::string>& words,
                            const Origin& origin);

// The names of the claims and steps of any statement.txt, and its text without the title and source.
std::vector<std::string> claim_names_in(const std::string& text);
std::string without_free_text(const std::string& text);

}  // namespace pairproof
