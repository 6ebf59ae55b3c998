#include "encoder/positional/shortcuts/reduction.hpp"

#include <map>

namespace pairproof::positional {
namespace {

constexpr std::size_t max_reduction_steps = 20'000'000;  // a tenth of a second or so

void drop_supersets(Sets& sets, std::size_t cells) {
  std::size_t steps = 0;
  const Incidence through = lines_by_cell(sets, cells);
  for (std::size_t set = 0; set < sets.size() && steps < max_reduction_steps; ++set) {
    if (sets[set].empty()) continue;
    const Cell rarest = std::ranges::min(sets[set], {}, [&](Cell cell) { return through[cell].size(); });
    for (const std::size_t other : through[rarest]) {
      if (other != set && std::ranges::includes(sets[other], sets[set])) sets[other].clear();
    }
    steps += through[rarest].size();
  }
  std::erase(sets, Cells());
}

// Puts a pair in place of the sets of each two twins, and returns whether there were any.
bool take_twins(Sets& sets, std::size_t cells, Sets& pairs, std::size_t& steps) {
  const std::size_t before = pairs.size();
  Incidence through = lines_by_cell(sets, cells);
  std::map<std::vector<std::uint32_t>, Cell> by_sets;
  for (const Cell cell : Below<Cell>{cells}) {
    steps += 1 + through[cell].size();
    const auto [entry, is_new] = by_sets.try_emplace(std::move(through[cell]), cell);
    if (is_new || std::ranges::all_of(entry->first, [&](std::size_t set) { return sets[set].empty(); }))
      continue;
    pairs.push_back({entry->second, cell});
    for (const std::size_t set : entry->first) sets[set].clear();
  }
  std::erase(sets, Cells());
  return pairs.size() > before;
}

}  // namespace

std::vector<Block> reduced(const Game& game, const Deadline& deadline) {
  Sets sets = game.open_lines(game.start);
  drop_supersets(sets, game.board.size());
  Sets pairs;
  for (std::size_t steps = 0; steps < max_reduction_steps && take_twins(sets, game.board.size(), pairs, steps);)
    deadline.check();
  sets.insert(sets.end(), pairs.begin(), pairs.end());
  std::vector<Block> blocks = blocks_of(sets);
  std::ranges::stable_sort(blocks, {}, [](const Block& block) { return block.cells.size(); });
  return blocks;
}

}  // namespace pairproof::positional
