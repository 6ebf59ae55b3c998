// Sets that fit a whole progression of boards. They are named on its first board. On the board that is j steps
// longer, the left cap stays where it is, the middle has j + 1 copies, and the right cap is j steps further on.
#pragma once

#include "encoder/core/plain_text.hpp"
#include "encoder/positional/strips/boards.hpp"

namespace pairproof::positional {

struct Caps {
  Progression lengths;
  NameSets left, middle, right;
  Names moves;  // that come first: none; or O's; or on a ring, X's and O's

  [[nodiscard]] NameSets sets() const;
  [[nodiscard]] Game game() const;  // of the sets, as the checker numbers its cells
  [[nodiscard]] std::string set_lines() const;
  [[nodiscard]] bool is_pairing() const;

  // The left cap, each copy of the middle, and the right cap. The board may be a step before the first.
  [[nodiscard]] std::vector<NameSets> parts_on(const StripBoards& boards, std::size_t n) const;
  // The same as `placed` gives them.
  [[nodiscard]] std::optional<Sets> placed_on(const StripBoards& boards, const StripBoard& board,
                                              const Position& position) const;
  // The same caps from the second board on, with the first copy as a part of the left cap.
  [[nodiscard]] Caps without_first_board(const StripBoards& boards) const;
  // Whether, after the moves, they lie apart on free cells and every line contains a set, on every board.
  [[nodiscard]] bool serve_all(StripBoards& boards) const;
};

Caps take_caps(Progression lengths, PlainReader& in);  // from the lines of its sets

// The sets of all the parts, each ascending. Nothing unless they are on free cells, and no two parts share one.
std::optional<Sets> placed(const StripBoard& board, Position position, const std::vector<NameSets>& parts);
// The position after moves of which the last is O's, if they can be made.
std::optional<Position> after_first_moves(const StripBoard& board, const Names& moves);

// The lines of a certificate: the moves, the sets, and how O gets a stone in each. Nothing if O cannot.
std::optional<std::string> caps_evidence(const Caps& caps, const Deadline& deadline);
std::optional<std::string> promises_kept(const Caps& caps, const Deadline& deadline);  // only the last

}  // namespace pairproof::positional
