// What there is to show of a result, in a form that both the terminal and the web page can draw.
#pragma once

#include "app/pipeline/run.hpp"

namespace pairproof {

struct Picture {
  std::vector<std::string> words;  // by cell: a piece, a stone, a label, "x" or "."
  std::vector<Cells> marked;       // lines, or other cells, to draw attention to
  Cells order;                     // the cells in the order of play, if this is a play
  bool of_pieces = false;
};

struct Exhibit {
  std::string caption;
  std::optional<Picture> picture;
  std::vector<std::string> moves;  // one for each of `picture->order`
};

Picture position_picture(const quarto::Game& game, const quarto::Position& position);
Picture step_picture(const Statement& statement, std::size_t step);
Picture diagram_picture(const positional::Game& game, const positional::Diagram& diagram);

std::string move_text(const quarto::Game& game, quarto::Move move);  // "abc'd on r1c1"
std::string ending_text(const quarto::Game& game, const quarto::Play& play);
std::string cited_text(const Statement& statement, std::size_t step);
std::string percent(const quarto::Fraction& rate);

Exhibit play_exhibit(const quarto::Game& game, const quarto::Play& play);
// Nothing unless the checker has accepted the result.
std::vector<Exhibit> exhibits_of(const Statement& statement, const Result& result);

// "never-draws = false", "wins-by-move = 14", "never-loses".
std::string claim_label(const Claim& claim);
const char* status_name(Status status);
// The evidence in the checker's words, or why there is none.
std::string evidence_text(const Result& result);

}  // namespace pairproof
