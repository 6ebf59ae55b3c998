// Cells get colours that every wanted symmetry keeps. While two cells have one colour, one of them is
// tried against each cell that it could map to. A clash of hashes costs time only: every map is tested.
#include "checker/symmetry_search.hpp"

#include <algorithm>
#include <functional>

namespace checker {
namespace {

using Colours = std::vector<std::uint64_t>;
using Accept = std::function<bool(const Permutation&)>;

// Scatters the bits, with the multipliers of SplitMix64. Any function would be as sound.
std::uint64_t mix(std::uint64_t value) {
  value = (value + 1) * 0x9e3779b97f4a7c15U;
  return (value ^ value >> 31) * 0xbf58476d1ce4e5b9U >> 3;
}

// A cell's new colour tells its old one, and the colours on each of its lines.
Colours refined(const Board& board, const Colours& colours) {
  Colours next(colours.size());
  std::ranges::transform(colours, next.begin(), mix);
  for (const Cells& line : board.lines()) {
    std::uint64_t sum = 0;
    for (const Cell cell : line) sum += mix(~colours[cell]);
    for (const Cell cell : line) next[cell] += mix(sum);
  }
  return next;
}

Colours sorted(Colours colours) {
  std::ranges::sort(colours);
  return colours;
}

// Maps the cells of each colour in `from` to those of that colour in `to`, in order. Both have as many of each.
Permutation matched_in_order(const Board& board, const Colours& from, const Colours& to) {
  Cells sources = board.cells();
  Cells images = board.cells();
  std::stable_sort(sources.begin(), sources.end(), [&](Cell a, Cell b) { return from[a] < from[b]; });
  std::stable_sort(images.begin(), images.end(), [&](Cell a, Cell b) { return to[a] < to[b]; });
  Permutation map(board.size());
  for (std::size_t i = 0; i < map.size(); ++i) map[sources[i]] = images[i];
  return map;
}

enum class Wanted { any, each_once };

// Offers each symmetry that maps the colours `from` to `to`, until one is accepted. If any will do, a guess
// comes first, which spares a level of search for each of many interchangeable cells.
bool search(const Board& board, Colours from, Colours to, Wanted wanted, const Accept& accept) {
  Colours all;
  for (std::size_t before = 0, distinct = 1; distinct > before;) {
    from = refined(board, from);
    to = refined(board, to);
    all = sorted(from);
    if (all != sorted(to)) return false;
    before = distinct;
    distinct = std::set(all.begin(), all.end()).size();
  }
  const auto repeated = std::ranges::adjacent_find(all);
  if (repeated == all.end() || wanted == Wanted::any) {
    const Permutation map = matched_in_order(board, from, to);
    const auto is_kept = [&](const Cells& line) { return board.maps_to_line(map, line); };
    if (std::ranges::all_of(board.lines(), is_kept) && accept(map)) return true;
  }
  if (repeated == all.end()) return false;
  *std::ranges::find(from, *repeated) = mix(*repeated);
  for (const Cell image : board.cells()) {
    if (to[image] != *repeated) continue;
    to[image] = mix(*repeated);
    if (search(board, from, to, wanted, accept)) return true;
    to[image] = *repeated;
  }
  return false;
}

}  // namespace

bool are_alike(const Board& board, const std::string& from, const std::string& to) {
  const auto keeps_stones = [&](const Permutation& map) {
    return std::ranges::equal(from, map, {}, {}, [&](std::size_t image) { return to[image]; });
  };
  return from == to || search(board, Colours(from.begin(), from.end()), Colours(to.begin(), to.end()),
                              Wanted::any, keeps_stones);
}

std::vector<Permutation> all_symmetries(const Board& board) {
  std::vector<Permutation> found;
  search(board, Colours(board.size()), Colours(board.size()), Wanted::each_once, [&](const Permutation& map) {
    found.push_back(map);
    return false;
  });
  return found;
}

}  // namespace checker
