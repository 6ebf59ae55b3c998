// Moves and strategies as people write them: read leniently, written plainly.
#pragma once

#include "encoder/core/json.hpp"
#include "encoder/placement/rules/axes.hpp"
#include "encoder/support/text.hpp"

namespace pairproof::placement {

// "r2c2", "X on r2c2" or "r2c3 r3c3". It need not be legal.
Move read_move(const Game& game, const Source& source, std::size_t player);
std::string move_text(const Game& game, Move move);
std::string move_text(const Game& game, std::size_t kind, const Cells& cells);
std::string sample_move(const Game& game, std::size_t player);
Json moves_json(const Game& game, const Moves& moves);

// half-turn, mirror, flip or half-shift. The half-turn of a cycle is a rotation.
std::optional<Axes> axes_called(const Game& game, const Source& source);
bool names_centre(const Game& game, const Source& source);
// These two throw InputError if the board has none.
Permutation map_by(const Game& game, Axes axes, const Origin& origin);
Move the_centre(const Game& game, const Strategy& strategy, const Origin& origin);

// f: a grid of labels, pairs in brackets, or one of those names. Adds to `notes` what it may have misread.
Permutation read_partners(const Game& game, const Source& source, std::vector<std::string>& notes);
// theta: pairs in brackets, or same.
Permutation read_kind_swaps(const Game& game, const Source& source);

// By place in the frame: the number of each pair, and "." elsewhere.
std::vector<std::string> partner_labels(const Game& game, const Permutation& f);
std::string partners_text(const Game& game, const Permutation& f, std::string_view row_end);
std::string kind_swaps_text(const Game& game, const Permutation& theta);

}  // namespace pairproof::placement
