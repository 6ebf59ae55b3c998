#include "encoder/positional/split/planner.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "encoder/board/symmetry.hpp"
#include "encoder/positional/rules/races.hpp"

namespace pairproof::positional {
namespace {

// All that keep the lines of both players, or only the identity if they are too many.
Group symmetries_of_race(const Game& race) {
  constexpr std::size_t most_entries = 1'000'000;  // symmetries times cells
  const std::size_t cells = race.board.size();
  const std::optional<Group> all =
      cells <= max_symmetry_cells ? symmetries(race.board, most_entries / cells) : std::nullopt;
  Group group = all.value_or(Group{identity(cells)});
  const std::set<Cells> o_lines(race.race.o_lines.begin(), race.race.o_lines.end());
  std::erase_if(group, [&](const Permutation& map) { return !keeps_lines(map, o_lines); });
  return group;
}

// The move that completes a line, or else stops one, or else lies on the heaviest lines of both players, as
// Erdős and Selfridge weigh them. Names of subgames depend on it, so a change costs users their evidence.
Cell likely_move(const Game& race) {
  struct Merit {
    bool completes = false, stops = false;
    std::uint64_t weight = 0;
    auto operator<=>(const Merit&) const = default;
  };
  std::vector<Merit> merits(race.board.size());
  for (const char player : {'X', 'O'}) {
    for (const Cells& free : player == 'X' ? live_lines_of_x(race, race.start, race.race.stones)
                                           : live_lines_of_o(race, race.start)) {
      for (const Cell cell : free) merits[cell].weight += potential_weight(free.size());
      if (free.size() != 1) continue;
      Merit& merit = merits[free[0]];
      merit.completes = merit.completes || player == mover_of(race);
      merit.stops = merit.stops || player != mover_of(race);
    }
  }
  const Cells moves = legal_moves(race);
  return *std::ranges::max_element(moves, {}, [&](Cell cell) { return merits[cell]; });
}

class SplitPlanner {
 public:
  SplitPlanner(Split& split, const SplitRequest& request)
      : split_(split), race_(split.race), request_(request), group_(symmetries_of_race(race_)) {
    for (const SplitRequest::Play& play : request.plays) take_preferences(play);
  }

  void plan() {
    const bool is_winner_first = mover_of(race_) == split_.winner;
    Cells start;
    if (is_winner_first && !legal_moves(race_).empty()) start = {winners_move({})};
    if (legal_moves(rest_after(race_, start)).empty())
      throw InputError(request_.origin, "there is nothing to split: the game is over before {} moves",
                       split_.loser());
    fork(start, 1);
    symmetries_.erase(group_.front());
    split_.symmetries.assign(symmetries_.begin(), symmetries_.end());
  }

 private:
  using Stones = std::vector<std::pair<std::size_t, char>>;  // in the order of the cells

  // The least image of a position, which is the same for all its images.
  struct Shape {
    Stones key;
    const Permutation* to_key = nullptr;
  };

  // What the user wants of a position with the winner to move: that it be split, and perhaps after which move.
  struct Preference {
    std::optional<Stones> next;
    Cell move;  // as it was written, which may be in an image of the position
    Origin origin;
  };

  [[nodiscard]] Shape shape_of(const Cells& play) const {
    const Position position = position_after(race_, play);
    Stones stones;
    for (const Cell cell : race_.board.cells()) {
      if (position[cell] != '.') stones.emplace_back(cell, position[cell]);
    }
    Shape least{stones, &group_.front()};
    Stones image = stones;
    for (const Permutation& map : group_) {
      for (std::size_t i = 0; i < stones.size(); ++i) image[i] = {map[stones[i].first], stones[i].second};
      std::ranges::sort(image);
      if (image < least.key) least = {image, &map};
    }
    return least;
  }

  void take_preferences(const SplitRequest::Play& play) {
    for (std::size_t made = mover_of(race_) == split_.winner ? 0 : 1; made <= play.moves.size(); made += 2) {
      const Cells before(play.moves.begin(), play.moves.begin() + static_cast<std::ptrdiff_t>(made));
      Preference& preference = preferences_[shape_of(before).key];
      if (made == play.moves.size()) return;
      const Cell move = play.moves[made];
      const Stones next = shape_of(extended(before, move)).key;
      if (!preference.next) preference = {next, move, play.origin};
      if (preference.next == next) continue;
      throw InputError(play.origin,
                       "{} takes {} here, but another cell in the same position, or its image, at {}",
                       split_.winner, race_.board.names[move], preference.origin.text());
    }
  }

  [[nodiscard]] Cell winners_move(const Cells& play) const {
    const Game rest = rest_after(race_, play);
    const auto preference = preferences_.find(shape_of(play).key);
    if (preference == preferences_.end() || !preference->second.next) return likely_move(rest);
    Cells moves = legal_moves(rest);
    // Of several moves that are alike, the one that was written.
    if (std::ranges::count(moves, preference->second.move) > 0)
      moves.insert(moves.begin(), preference->second.move);
    const auto move = std::ranges::find(moves, *preference->second.next,
                                        [&](Cell cell) { return shape_of(extended(play, cell)).key; });
    ensure(move != moves.end(), "a move has an image in each image of its position");
    return *move;
  }

  // The loser is to move after `play`, for the time that `depth` counts.
  void fork(const Cells& play, std::size_t depth) {
    for (const Cell move : legal_moves(rest_after(race_, play))) {
      const Cells next = extended(play, move);
      const Shape shape = shape_of(next);
      const auto [known, is_new] = covered_.emplace(shape.key, shape.to_key);
      if (!is_new) {
        symmetries_.insert(compose(inverse(*known->second), *shape.to_key));
      } else if (const std::optional<Cells> further = further_fork(next, shape, depth)) {
        fork(*further, depth + 1);
      } else {
        add_subgame(next);
      }
    }
    split_.forks.push_back(play);
  }

  [[nodiscard]] std::optional<Cells> further_fork(const Cells& play, const Shape& shape,
                                                  std::size_t depth) const {
    if (depth >= request_.depth && !preferences_.contains(shape.key)) return std::nullopt;
    if (legal_moves(rest_after(race_, play)).empty()) return std::nullopt;
    const Cells further = extended(play, winners_move(play));
    return legal_moves(rest_after(race_, further)).empty() ? std::nullopt : std::optional(further);
  }

  void add_subgame(const Cells& play) {
    if (split_.subgames.size() == max_subgames)
      throw InputError(request_.origin, "the split exceeds the limit of {} subgames", max_subgames);
    std::string name = "after";
    for (const Cell cell : play)
      name += "-" + (has_plain_names_ ? race_.board.names[cell] : std::to_string(cell + 1));
    split_.subgames.push_back({name, play});
  }

  Split& split_;
  const Game& race_;
  const SplitRequest& request_;
  Group group_;
  bool has_plain_names_ = has_plain_names(race_.board);
  std::map<Stones, Preference> preferences_;
  // After a move of the loser: `to_key` of the first of its kind.
  std::map<Stones, const Permutation*> covered_;
  std::set<Permutation> symmetries_;
};

}  // namespace

bool has_plain_names(const Board& board) {
  constexpr std::size_t longest = 10;
  return std::ranges::all_of(board.names, [](const std::string& name) {
    return name.size() <= longest &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
  });
}

void plan_split(Split& split, const SplitRequest& request) { SplitPlanner(split, request).plan(); }

}  // namespace pairproof::positional
