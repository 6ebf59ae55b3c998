#include "encoder/placement/search/search.hpp"

#include <algorithm>

#include "encoder/placement/search/keys.hpp"
#include "encoder/support/errors.hpp"
#include "encoder/support/position_table.hpp"

namespace pairproof::placement {
namespace {

class Search {
 public:
  Search(const Game& game, const Strategy& strategy, const Query& query, const Deadline& deadline)
      : game_(game),
        strategy_(strategy),
        query_(query),
        deadline_(deadline),
        result_{.tree = {symmetries_of(game, strategy)}},
        keys_(game, strategy, result_.tree.symmetries) {}

  SearchResult run() {
    const Play start = play_out(game_, strategy_, query_.opposing);
    if (start.fate) {
      record(*start.fate, start.moves.size(), query_.opposing);
      return std::move(result_);
    }
    Tree& tree = result_.tree;
    tree.nodes.emplace_back();
    shortest_possible_ = start.moves.size() + 1;
    for (std::size_t node = 0; node < tree.nodes.size() && !result_.play; shortest_possible_ += 2) {
      const std::size_t end = tree.nodes.size();
      tree.layers.push_back(end - node);
      PositionTable<bool> next_layer;
      for (; node < end && !is_settled(); ++node) expand(node, next_layer);
      if (is_cut_off_ && !result_.play) try_random_plays(shortest_possible_ + 2);
    }
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool is_settled() const {
    return result_.play && (!query_.wants_shortest || result_.play->moves.size() <= shortest_possible_);
  }

  [[nodiscard]] Moves path_to(std::size_t node) const {
    const std::vector<Tree::Node>& nodes = result_.tree.nodes;
    Moves path;
    for (; node != 0; node = nodes[node].parent) path.push_back(nodes[node].move);
    path.insert(path.end(), query_.opposing.rbegin(), query_.opposing.rend());
    std::ranges::reverse(path);
    return path;
  }

  // While a play goes on, each reply has been the mirror move.
  [[nodiscard]] Position mirrored(const Moves& opposing) const {
    Position position;
    if (strategy_.opening) game_.put(position, *strategy_.opening);
    for (const Move move : opposing) {
      game_.put(position, move);
      game_.put(position, strategy_.mirror_move(game_, move).value());
    }
    return position;
  }

  void record(Fate fate, std::size_t length, const Moves& opposing) {
    const auto keep_if_shorter = [&](std::optional<Play>& kept) {
      if (!kept || length < kept->moves.size()) kept = play_out(game_, strategy_, opposing);
    };
    if (query_.breaks(fate, length)) keep_if_shorter(result_.play);
    if (fate == Fate::draws) keep_if_shorter(result_.tree.shortest_draw);
    if (fate == Fate::wins) result_.tree.latest_win = std::max(result_.tree.latest_win, length);
  }

  void expand(std::size_t node, PositionTable<bool>& next_layer) {
    deadline_.check();
    std::vector<Tree::Node>& nodes = result_.tree.nodes;
    Moves path = path_to(node);
    const Position position = mirrored(path);
    if (!is_cut_off_) keys_.start_from(path);
    path.emplace_back();
    for (const Move move : game_.moves()) {
      if (!game_.allows(position, move)) continue;
      Position next = position;
      if (const std::optional<Fate> fate = play_round(game_, strategy_, next, move).fate) {
        path.back() = move;
        record(*fate, next.length, path);
      } else if (!result_.play && !is_cut_off_) {
        bool& is_listed = next_layer[keys_.after(move)];
        if (!is_listed) nodes.push_back({static_cast<std::uint32_t>(node), move});
        is_listed = true;
        is_cut_off_ = nodes.size() > query_.limit;
      }
    }
  }

  // The opponent sees one move ahead, and otherwise picks among the moves after which the play goes on.
  void play_at_random(std::uint64_t& seed) {
    Moves path = query_.opposing;
    for (Position position = mirrored(path);
         !result_.play || position.length + 1 < result_.play->moves.size();) {
      Moves going_on;
      path.emplace_back();
      for (const Move move : game_.moves()) {
        if (!game_.allows(position, move)) continue;
        Position next = position;
        path.back() = move;
        const std::optional<Fate> fate = play_round(game_, strategy_, next, move).fate;
        if (fate) record(*fate, next.length, path);
        if (!fate) going_on.push_back(move);
      }
      if (going_on.empty()) return;
      seed = scrambled(seed);
      path.back() = going_on[seed % going_on.size()];
      play_round(game_, strategy_, position, path.back());
    }
  }

  void try_random_plays(std::size_t shortest_left) {
    constexpr std::size_t tries = 5'000;
    std::uint64_t seed = 0;
    for (std::size_t i = 0; i < tries; ++i) {
      deadline_.check();
      play_at_random(seed);
    }
    if (!result_.play)
      throw OutOfBudget(fmt::format("the tree exceeds the limit of {} positions", query_.limit));
    result_.is_shortest = result_.play->moves.size() <= shortest_left;
  }

  const Game& game_;
  const Strategy& strategy_;
  const Query& query_;
  const Deadline& deadline_;
  SearchResult result_;
  Keys keys_;
  std::size_t shortest_possible_ = 0;  // the length of a play that ends with the opponent's move in this layer
  bool is_cut_off_ = false;            // the next layer is too large, so this one is the last
};

}  // namespace

SearchResult search(const Game& game, const Strategy& strategy, const Query& query, const Deadline& deadline) {
  return Search(game, strategy, query, deadline).run();
}

}  // namespace pairproof::placement
