#include "encoder/quarto/search/quick_loss.hpp"

#include <algorithm>

namespace pairproof::quarto {

QuickLoss::QuickLoss(const Game& game, const Permutation& f)
    : game_(game), f_(f), first_cells_(Strategy{f, {}}.first_cells()) {}

void QuickLoss::add_route(const std::array<Cell, 3>& openings) {
  Route route;
  for (std::size_t move = 0; move < 6; ++move) {
    route.cells[move] = move % 2 == 0 ? openings[move / 2] : Cell(f_[openings[move / 2]]);
  }
  for (const Mask line : game_.lines()) {
    Mask moves = 0;
    Mask gaps = line;
    for (std::size_t move = 0; move < 6; ++move) {
      if (contains(line, route.cells[move])) moves |= bit(move);
      gaps &= ~bit(route.cells[move]);
    }
    if (count(moves & 0b111) == 3) route.after_second_opening.push_back(moves & 0b111);
    // A line that the third opening fills must not be won by it, which is the same test.
    if (count(moves & 0b11111) >= 3) route.after_third_opening.push_back(moves & 0b11111);
    if (count(moves) == 3 && contains(moves, 5)) route.threats.emplace_back(moves, Cell(first(gaps)));
  }
  if (!route.threats.empty()) routes_.push_back(std::move(route));
}

void QuickLoss::add_routes(std::size_t highest_pair) {
  const auto old = static_cast<std::ptrdiff_t>(routes_.size());
  for (std::size_t middle = 1; middle < highest_pair; ++middle) {
    for (std::size_t lowest = 0; lowest < middle; ++lowest) {
      std::array pairs{lowest, middle, highest_pair};
      do {
        for (Mask sides = 0; sides < 8; ++sides) {
          std::array<Cell, 3> openings;
          for (std::size_t i = 0; i < 3; ++i) {
            openings[i] = contains(sides, i) ? Cell(f_[first_cells_[pairs[i]]]) : first_cells_[pairs[i]];
          }
          add_route(openings);
        }
      } while (std::next_permutation(pairs.begin(), pairs.end()));
    }
  }
  std::stable_sort(routes_.begin() + old, routes_.end(), [](const Route& a, const Route& b) {
    return a.after_third_opening.size() < b.after_third_opening.size();
  });
}

// Of the eight pieces with a value, two are still unused after six moves. So three pieces that share a
// value are always a threat.
std::optional<Play> QuickLoss::follow(const Route& route, const Permutation& theta, Mask pieces) const {
  std::array<Piece, 6> played;
  const auto shared = [&](Mask moves) {
    Mask values = game_.values();
    for (const std::size_t move : Members<>{moves}) values &= game_.values_of(played[move]);
    return values;
  };
  const auto take = [&](std::size_t move, Piece piece) {
    played[move] = piece;
    played[move + 1] = Piece(theta[piece]);
    return bit(piece) | bit(theta[piece]);
  };
  for (const Piece one : Members<Piece>{pieces}) {
    const Mask used_one = take(0, one);
    for (const Piece two : Members<Piece>{pieces & ~used_one}) {
      const Mask used_two = used_one | take(2, two);
      const auto is_alive = [&](const auto& line) { return shared(line.first & 0b1111) != 0; };
      if (std::ranges::any_of(route.after_second_opening, shared) ||
          std::ranges::none_of(route.threats, is_alive))
        continue;
      for (const Piece three : Members<Piece>{pieces & ~used_two}) {
        const Mask used = used_two | take(4, three);
        const auto threat =
            std::ranges::find_if(route.threats, [&](const auto& line) { return shared(line.first) != 0; });
        if (threat == route.threats.end() || std::ranges::any_of(route.after_third_opening, shared)) continue;
        Play play;
        for (std::size_t move = 0; move < 6; ++move) play.push_back({route.cells[move], played[move]});
        play.push_back(
            {threat->second, Piece(first(game_.pieces_with(Value(first(shared(threat->first)))) & ~used))});
        return play;
      }
    }
  }
  return std::nullopt;
}

std::optional<Play> QuickLoss::find(const Permutation& theta) {
  if (game_.size() != 16) return std::nullopt;
  std::vector<Mask> lowest_pieces{0};  // those of the first 0, 1, 2, ... pairs of theta
  for (const Piece piece : game_.pieces()) {
    if (piece < theta[piece]) lowest_pieces.push_back(lowest_pieces.back() | bit(piece) | bit(theta[piece]));
  }
  for (std::size_t route = 0;; ++route) {
    while (route == routes_.size() && pairs_in_use_ < first_cells_.size()) add_routes(pairs_in_use_++);
    if (route == routes_.size()) return std::nullopt;
    std::optional<Play> play = follow(routes_[route], theta, game_.all());
    if (!play) continue;
    for (const std::size_t pairs : {4U, 3U})
      play = follow(routes_[route], theta, lowest_pieces[pairs]).value_or(*play);
    // What beat this theta is likely to beat the next.
    const auto found = routes_.begin() + static_cast<std::ptrdiff_t>(route);
    std::rotate(routes_.begin(), found, found + 1);
    return play;
  }
}

}  // namespace pairproof::quarto
