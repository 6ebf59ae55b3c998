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

// Offers each symmetry that maps the colours `from` to `to`, until one is accepted.
bool search(const Board& board, Colours from, Colours to, const Accept& accept) {
  Colours all;
  for (std::size_t before = 0, distinct = 1; distinct > before;) {
    from = refined(board, from);
    to = refined(board, to);
    all = sorted(from);
    if (all != sorted(to)) return false;
    before = distinct;
    distinct = std::set(all.begin(), all.end()).size();
  }
  const auto cell_with = [](const Colours& colours, std::uint64_t colour) {
    return static_cast<std::size_t>(std::ranges::find(colours, colour) - colours.begin());
  };
  const auto repeated = std::ranges::adjacent_find(all);
  if (repeated == all.end()) {
    Permutation map;
    for (const std::uint64_t colour : from) map.push_back(cell_with(to, colour));
    const auto is_kept = [&](const Cells& line) { return board.maps_to_line(map, line); };
    return std::ranges::all_of(board.lines(), is_kept) && accept(map);
  }
  from[cell_with(from, *repeated)] = mix(*repeated);
  for (const Cell image : board.cells()) {
    if (to[image] != *repeated) continue;
    to[image] = mix(*repeated);
    if (search(board, from, to, accept)) return true;
    to[image] = *repeated;
  }
  return false;
}

}  // namespace

bool are_alike(const Board& board, const std::string& from, const std::string& to) {
  const auto keeps_stones = [&](const Permutation& map) {
    return std::ranges::equal(from, map, {}, {}, [&](std::size_t image) { return to[image]; });
  };
  return from == to ||
         search(board, Colours(from.begin(), from.end()), Colours(to.begin(), to.end()), keeps_stones);
}

std::vector<Permutation> all_symmetries(const Board& board) {
  std::vector<Permutation> found;
  search(board, Colours(board.size()), Colours(board.size()), [&](const Permutation& map) {
    found.push_back(map);
    return false;
  });
  return found;
}

}  // namespace checker
