#include "encoder/positional/search/symmetries.hpp"

#include <set>

#include "encoder/board/symmetry.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t max_symmetry_entries = 250'000;  // symmetries times cells; so a number fits 16 bits
constexpr std::size_t plies_with_any_group = 2;
constexpr std::size_t max_plies_with_images = 12;
constexpr std::size_t max_image_work = 1600;  // symmetries times plies

}  // namespace

SearchSymmetries::SearchSymmetries(const Game& game, bool is_wanted) : group_{identity(game.board.size())} {
  const std::size_t cells = game.board.size();
  if (is_wanted && cells <= max_symmetry_cells) {
    const std::set<Cells> o_lines(game.race.o_lines.begin(), game.race.o_lines.end());
    std::vector<Permutation> generators = symmetry_generators(game.board, std::string(cells, '.'));
    std::erase_if(generators, [&](const Permutation& map) { return !keeps_lines(map, o_lines); });
    group_ = generate(generators, cells, max_symmetry_entries / cells).value_or(group_);
  }
  for (const Permutation& map : group_) inverses_.push_back(number_of(inverse(map)));
  for (std::size_t cell = 0; cell < cells; ++cell) {
    weights_.x.push_back(scrambled(cell + max_cells));
    weights_.o.push_back(scrambled(cell + 2 * max_cells));
  }
}

bool SearchSymmetries::is_worth_it(std::size_t ply) const {
  return group_.size() > 1 && (ply <= plies_with_any_group ||
                               (ply <= max_plies_with_images && ply * group_.size() <= max_image_work));
}

void SearchSymmetries::look(const ByPlayer<Cells>& stones, View& view) const {
  view.stabiliser.clear();
  std::uint64_t own_key = 0;
  for (std::size_t number = 0; number < group_.size(); ++number) {
    std::uint64_t key = 1;
    for (const Player player : {Player::x, Player::o}) {
      for (const Cell cell : stones[player]) key += weights_[player][group_[number][cell]];
    }
    if (number == 0) own_key = key;
    if (number > 0 && key == own_key) view.stabiliser.push_back(static_cast<std::uint32_t>(number));
    if (number > 0 && key >= view.key) continue;
    view.key = key;
    view.to_least = static_cast<std::uint32_t>(number);
  }
  view.key = scrambled(view.key);
}

std::uint32_t SearchSymmetries::number_of(const Permutation& map) const {
  return static_cast<std::uint32_t>(std::ranges::lower_bound(group_, map) - group_.begin());
}

std::uint32_t SearchSymmetries::product(std::uint32_t outer, std::uint32_t inner) const {
  if (outer == 0 || inner == 0) return std::max(outer, inner);
  return number_of(compose(group_[outer], group_[inner]));
}

}  // namespace pairproof::positional
