// Games, diagrams, sets and pairs in the checker's format, written and read back. See docs/formats.md.
#pragma once

#include "encoder/core/plain_text.hpp"
#include "encoder/positional/rules/sets.hpp"

namespace pairproof::positional {

std::string game_lines(const Game& game);
Game take_game(PlainReader& in);
// The last of those lines: the stones at the start, who is first, and the bias.
std::string start_lines(const Game& game);
void take_start(Game& game, PlainReader& in);

std::string ordinary_lines(const Board& board, const OrdinaryRules& rules);
OrdinaryRules take_ordinary_rules(const Board& board, PlainReader& in);

std::string diagram_lines(const Game& game, const std::vector<Diagram>& diagrams);
std::vector<Diagram> take_diagrams(const Game& game, PlainReader& in);

// The text of `labels_file`, which is empty if no diagram has labels of its own.
std::string label_lines(const Game& game, const std::vector<Diagram>& diagrams);
// Reads to the end. A diagram takes the labels only if each of its pairs has a different one.
void take_labels(const Game& game, std::vector<Diagram>& diagrams, PlainReader& in);
Sets take_sets(const Board& board, PlainReader& in);
Pairs take_pairs(const Board& board, PlainReader& in);

}  // namespace pairproof::positional
