#include "checker/symmetry_search.hpp"

#include <algorithm>
#include <numeric>

namespace checker {
namespace {
constexpr std::uint64_t max_steps = 200'000'000;
constexpr Cell unmapped = max_cells;
}  // namespace

struct SymmetrySearch::Attempt {
  const std::string &from, &to;
  const std::function<bool(const Permutation&)>& accept;
  Cells order;  // in which the cells get their images
  Permutation map;
  std::vector<bool> taken;
  std::uint64_t steps = 0;
};

SymmetrySearch::SymmetrySearch(const Place& where, const Board& board)
    : where_(where),
      board_(board),
      shared_(board.size(), std::vector<unsigned>(board.size())),
      lines_through_(board.size()) {
  for (std::size_t line = 0; line < board.lines().size(); ++line) {
    for (const Cell a : board.lines()[line]) {
      lines_through_[a].push_back(line);
      for (const Cell b : board.lines()[line]) ++shared_[a][b];
    }
  }
}

// Whether the newest image agrees with the earlier ones. Only the test of whole lines decides; counting
// shared lines finds dead ends sooner.
bool SymmetrySearch::fits(const Attempt& attempt, std::size_t depth) const {
  const Cell cell = attempt.order[depth];
  for (std::size_t i = depth + 1; i-- > 0;) {
    const Cell other = attempt.order[i];
    if (shared_[cell][other] != shared_[attempt.map[cell]][attempt.map[other]]) return false;
  }
  return std::ranges::all_of(lines_through_[cell], [&](std::size_t index) {
    const Cells& line = board_.lines()[index];
    return std::ranges::any_of(line, [&](Cell other) { return attempt.map[other] == unmapped; }) ||
           board_.maps_to_line(attempt.map, line);
  });
}

bool SymmetrySearch::extend(Attempt& attempt, std::size_t depth) const {
  if (depth == board_.size()) return attempt.accept(attempt.map);
  // Take the cell that shares most lines with those already mapped, and stones before all others.
  const auto ties = [&](Cell cell) {
    std::size_t sum = attempt.from[cell] == '.' ? 0 : max_cells * max_lines;
    for (std::size_t i = 0; i < std::min<std::size_t>(depth, 32); ++i) sum += shared_[cell][attempt.order[i]];
    return sum;
  };
  const auto next = attempt.order.begin() + static_cast<long>(depth);
  std::iter_swap(next, std::ranges::max_element(next, attempt.order.end(), {}, ties));
  const Cell cell = *next;
  attempt.steps += board_.size();
  require<Exit::limit>(attempt.steps < max_steps, where_, "the search for a symmetry exceeds its limit");
  for (Cell image = 0; image < board_.size(); ++image) {
    if (attempt.taken[image] || attempt.from[cell] != attempt.to[image]) continue;
    attempt.map[cell] = image;
    attempt.taken[image] = true;
    if (fits(attempt, depth) && extend(attempt, depth + 1)) return true;
    attempt.taken[image] = false;
  }
  attempt.map[cell] = unmapped;
  return false;
}

bool SymmetrySearch::search(const std::string& from, const std::string& to,
                            const std::function<bool(const Permutation&)>& accept) const {
  const std::size_t size = board_.size();
  Attempt attempt{from, to, accept, Cells(size), Permutation(size, unmapped), std::vector<bool>(size)};
  std::iota(attempt.order.begin(), attempt.order.end(), 0);
  return extend(attempt, 0);
}

bool SymmetrySearch::relates(const std::string& from, const std::string& to) const {
  return from == to || (std::ranges::is_permutation(from, to) &&
                        search(from, to, [](const Permutation& /*map*/) { return true; }));
}

std::vector<Permutation> SymmetrySearch::all() const {
  std::vector<Permutation> found;
  const std::string empty(board_.size(), '.');
  search(empty, empty, [&](const Permutation& map) {
    found.push_back(map);
    return false;
  });
  return found;
}

}  // namespace checker
