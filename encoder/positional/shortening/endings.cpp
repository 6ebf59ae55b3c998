#include "encoder/positional/shortening/endings.hpp"

#include "encoder/positional/pairings/has_pairing.hpp"
#include "encoder/positional/shortening/rings.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t most_threats_of_x = 6, most_threats_of_o = 3;
constexpr std::size_t replies_tried = 16;
constexpr std::size_t steps_for_a_pairing = 100;

// A pair has two cells, which the lines that hold it share. So there is none if the lines need more than there
// are.
bool may_have_pairing(const std::vector<Mask>& lines) {
  constexpr double rounding = 1e-9;
  Mask cells = 0;
  double needed = 0;
  for (const Mask line : lines) {
    cells |= line;
    needed += 2 / static_cast<double>(
                      std::ranges::count_if(lines, [&](Mask other) { return !at_most_one(line & other); }));
  }
  return needed <= static_cast<double>(count(cells)) + rounding;
}

Sets sets_of_masks(const std::vector<Mask>& masks) {
  Sets sets;
  for (const Mask mask : masks) {
    Cells& cells = sets.emplace_back();
    for (const Cell cell : Members<Cell>{mask}) cells.push_back(cell);
  }
  return sets;
}

}  // namespace

std::optional<Sets> Endings::walked_pairing(const std::vector<Mask>& lines) {
  if (!may_have_pairing(lines)) return std::nullopt;
  work_ += lines.size() * steps_for_a_pairing;
  const std::size_t cells = race_.race.board.size();
  const PairingAnswer answer = find_pairing(sets_of_masks(lines), cells, steps_for_a_pairing, {});
  const auto* pairs = std::get_if<Pairs>(&answer);
  if (pairs == nullptr) return std::nullopt;
  Sets sets;
  for (const auto& [a, b] : needed_pairs(sets_of_masks(lines), cells, *pairs))
    sets.push_back({std::min(a, b), std::max(a, b)});
  return sets;
}

std::optional<Sets> Endings::blocking_sets(MaskPosition stones) {
  const std::vector<Mask> lines = race_.lines_left(stones);
  std::vector<Mask> bundles = lines;
  const bool is_exact = bundle_lines(bundles);
  work_ += lines.size() * lines.size() / 4;
  if (const auto sets = cover_by_rings(bundles, most_rings_, work_)) return sets_of_masks(*sets);
  return is_exact ? std::nullopt : walked_pairing(lines);
}

bool Endings::search(MaskPosition stones, std::size_t threats_left, Ending& ending) {
  work_ += race_.race.board.lines.size();
  if (race_.loser_owns_line(stones)) return false;
  if (race_.winner_owns_line(stones)) return true;
  if (race_.threats_of_loser(stones) != 0) return false;
  if (threats_left == 0) {
    const std::optional<Sets> sets = race_.winner == 'O' ? blocking_sets(stones) : std::nullopt;
    ending.sets = sets.value_or(Sets());
    return sets.has_value();
  }
  const Mask threats = race_.threats_of_winner(stones);
  if (threats == 0) return false;
  const MaskPosition next = stones.with_given(bit(first(threats)));
  Mask replies = race_.threats_of_winner(next);
  if (replies == 0) replies = race_.threats_of_loser(next);
  if (replies == 0 && threats_left > 1) replies = race_.threatening_moves(next);
  if (replies == 0 && threats_left == 1 && race_.winner == 'O') replies = race_.free(next);
  for (const Cell reply : Members<Cell>{replies}) {
    if (!search(next.with_own(reply), threats_left - 1, ending)) continue;
    ending.run.insert(ending.run.begin(), {Cell(first(threats)), reply});
    return true;
  }
  return false;
}

std::optional<Ending> Endings::find(MaskPosition stones) {
  const std::size_t most = race_.winner == 'X' ? most_threats_of_x : most_threats_of_o;
  Ending ending;
  for (std::size_t threats = 0; threats <= (race_.threats_of_winner(stones) == 0 ? 0 : most); ++threats) {
    if (search(stones, threats, ending)) return ending;
  }
  return std::nullopt;
}

std::optional<std::size_t> Endings::run_length(MaskPosition stones) {
  const auto [known, is_new] = run_lengths_.try_emplace(stones);
  if (const std::optional<Ending> ending = is_new ? find(stones) : std::nullopt)
    known->second = static_cast<std::uint8_t>(ending->run.size());
  return known->second;
}

Mask Endings::replies_in(MaskPosition stones) {
  const auto [known, is_new] = replies_.try_emplace(stones);
  for (const Cell reply : is_new ? race_.likely_replies(stones, replies_tried) : Cells()) {
    if (run_length(stones.with_own(reply))) known->second |= bit(reply);
  }
  return known->second;
}

}  // namespace pairproof::positional
