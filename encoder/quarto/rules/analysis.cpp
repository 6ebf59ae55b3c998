#include "encoder/quarto/rules/analysis.hpp"

#include <algorithm>

#include "encoder/support/errors.hpp"

namespace pairproof::quarto {
namespace {

Pattern moved(const Pattern& pattern, const Permutation& cells) {
  Pattern result{image(cells, pattern.shown), image(cells, pattern.last)};
  for (const Cell cell : Members<Cell>{pattern.shown}) result.pieces[cells[cell]] = pattern.pieces[cell];
  return result;
}

Pattern renamed(Pattern pattern, const Permutation& pieces, Mask ignored) {
  for (const Cell cell : Members<Cell>{pattern.shown}) {
    pattern.pieces[cell] = static_cast<std::uint8_t>(pieces[pattern.pieces[cell]] & ~ignored);
  }
  return pattern;
}

template <class Map>
std::set<Pattern> orbit(const std::set<Pattern>& patterns, const Group& group, Map map) {
  std::set<Pattern> images;
  for (const Pattern& pattern : patterns) {
    if (images.contains(pattern)) continue;
    for (const Permutation& element : group) images.insert(map(pattern, element));
  }
  return images;
}

template <class Map>
void keep_stabilizer(Group& group, const std::set<Pattern>& patterns, Map map) {
  std::erase_if(group, [&](const Permutation& element) {
    return !std::ranges::all_of(
        patterns, [&](const Pattern& pattern) { return patterns.contains(map(pattern, element)); });
  });
}

bool shows(const Pattern& pattern, Move move, Mask ignored) {
  return !contains(pattern.shown, move.cell) || pattern.pieces[move.cell] == (move.piece & ~ignored);
}

// Whether the pairs of cells from `index` on can each get a pair of pieces from their choices.
bool can_deal(const Strategy& strategy, const std::vector<Mask>& choices, std::size_t index, Mask used,
              std::set<Mask>& dead_ends) {
  if (index == choices.size()) return true;
  if (!dead_ends.insert(used).second) return false;
  for (const Piece piece : Members<Piece>{choices[index] & ~used}) {
    if (can_deal(strategy, choices, index + 1, used | bit(piece) | bit(strategy.partner(piece)), dead_ends))
      return true;
  }
  return false;
}

}  // namespace

std::vector<std::size_t> Analysis::children(std::size_t step) const {
  std::vector<std::size_t> found;
  for (std::size_t other = 0; other < steps.size(); ++other) {
    if (steps[other].parent == step) found.push_back(other);
  }
  return found;
}

Arena::Arena(const Game& full_game, Strategy mirror)
    : Arena(full_game, std::move(mirror), symmetries_of(full_game)) {}

Arena::Arena(Game full_game, Strategy mirror, const Symmetries& of_game)
    : game(std::move(full_game)), strategy(std::move(mirror)), symmetries(symmetries_of(of_game, strategy)) {
  ensure(is_free_involution(strategy.f) && is_free_involution(strategy.theta),
         "a mirror strategy pairs everything");
}

Arena::Arena(const Game& full_game, const Strategy& mirror, const Analysis& analysis, std::size_t step)
    : Arena(full_game, mirror) {
  const Mask ignored = analysis.ignored;
  const auto rename = [&](const Pattern& pattern, const Permutation& map) {
    return renamed(pattern, map, ignored);
  };
  game = full_game.weakened(analysis.steps[step].cited, ignored);
  board = analysis.steps[step].board;
  for (const std::size_t child : analysis.children(step)) children.insert(analysis.steps[child].board);

  std::erase_if(symmetries.pieces, [&](const Permutation& map) { return (map[ignored] ^ map[0]) != ignored; });
  if (step == 0) {
    children = orbit(orbit(children, symmetries.pieces, rename), symmetries.cells, moved);
  } else {
    for (const std::set<Pattern>& patterns : {std::set{board}, children}) {
      keep_stabilizer(symmetries.cells, patterns, moved);
      keep_stabilizer(symmetries.pieces, patterns, rename);
    }
  }
  std::erase_if(symmetries.cells, [&](const Permutation& map) {
    return std::ranges::any_of(
        game.lines(), [&](Mask line) { return std::ranges::count(game.lines(), image(map, line)) == 0; });
  });
}

bool Arena::matters(const Position& position) const {
  const auto fits = [&](const Pattern& pattern) {
    for (const Cell cell : Members<Cell>{pattern.shown & position.filled}) {
      if (!shows(pattern, {cell, position.at(cell)}, game.ignored())) return false;
    }
    return true;
  };
  const Mask empty = game.all() & ~position.filled;
  if (!fits(board) || (empty != 0 && (board.last & ~empty) != 0)) return false;
  return std::ranges::none_of(children, [&](const Pattern& child) {
    return (child.shown & empty) == 0 && (child.last == 0 || child.last == empty) && fits(child);
  });
}

std::optional<std::string> why_vacuous(const Game& game, const Strategy& strategy, const Pattern& board,
                                       Mask ignored) {
  const std::vector<std::string>& names = game.board().names;
  if (image(strategy.f, board.last) != board.last) {
    return fmt::format("the cells marked x, {} and {}, are not a pair of f, so they cannot be the last two",
                       names[first(board.last)], names[first(board.last & (board.last - 1))]);
  }
  std::vector<Mask> choices;
  for (const Cell cell : strategy.first_cells()) {
    Mask& pieces = choices.emplace_back();
    for (const Piece piece : game.pieces()) {
      if (shows(board, {cell, piece}, ignored) && shows(board, strategy.reply({cell, piece}), ignored))
        pieces |= bit(piece);
    }
    if (pieces == 0) {
      return fmt::format("{} and {} are a pair of f, but their pieces are no pair of theta", names[cell],
                         names[strategy.f[cell]]);
    }
    std::set<Mask> dead_ends;
    if (!can_deal(strategy, choices, 0, 0, dead_ends)) {
      return fmt::format("the pieces for {} and {} are needed elsewhere on the board", names[cell],
                         names[strategy.f[cell]]);
    }
  }
  return std::nullopt;
}

std::vector<std::string> pattern_words(const Game& game, const Pattern& pattern, Mask ignored) {
  std::vector<std::string> words(game.size(), ".");
  for (const Cell cell : Members<Cell>{pattern.last}) words[cell] = "x";
  for (const Cell cell : Members<Cell>{pattern.shown})
    words[cell] = game.piece_name(Piece(pattern.pieces[cell]), ignored);
  return words;
}

}  // namespace pairproof::quarto
