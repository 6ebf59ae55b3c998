#include "encoder/placement/search/search.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include "encoder/game_graph/win_rate.hpp"
#include "encoder/placement/search/keys.hpp"

namespace pairproof::placement {
namespace {

class MirrorPlays {
 public:
  using Position = SmallPosition;
  using Move = placement::Move;

  MirrorPlays(const SmallGame& game, const Strategy& strategy, const Symmetries& symmetries)
      : game_(game), strategy_(strategy), keys_(game, symmetries, [&](Move move) {
          const std::optional<Move> reply = strategy.mirror_move(game, move);
          return reply ? piece_weight(game, move, 0) + piece_weight(game, *reply, 1) : 0;
        }) {}

  [[nodiscard]] bool may_end(Fate /*fate*/, std::size_t length) const { return length <= game_.board.size(); }

  // While a play goes on, each reply has been the mirror move.
  [[nodiscard]] Position after(Position position, Move move) const {
    game_.put(position, move);
    game_.put(position, strategy_.mirror_move(game_, move).value());
    return position;
  }

  [[nodiscard]] Rounds<Move> expand(const Position& position, const Moves& path, std::size_t max_length) const {
    const bool goes_on = position.length + 2U < max_length;
    Keys::Sums sums = keys_.empty();  // without the opening, which every position has
    for (const Move move : path) keys_.add(sums, move);
    Rounds<Move> rounds;
    for (const Move move : game_.moves()) {
      if (!game_.allows(position, move)) continue;
      Position next = position;
      const Round round = play_round(game_, strategy_, next, move);
      if (round.fate) {
        rounds.endings.push_back({move, *round.fate, next.length, 1, round.takes_win});
      } else if (goes_on) {
        rounds.continuations.push_back({move, keys_.after(sums, move)});
      }
    }
    return rounds;
  }

 private:
  const SmallGame& game_;
  const Strategy& strategy_;
  Keys keys_;
};

}  // namespace

SearchResult search(const SmallGame& game, const Strategy& strategy, const MirrorQuery<Move>& query,
                    const Deadline& deadline) {
  SearchResult result{.tree = {{}, symmetries_of(game, strategy)}};
  const Play start = play_out(game, strategy, query.opposing);
  if (start.fate) {
    if (query.breaks(*start.fate, start.moves.size())) result.play = start;
    if (start.fate == Fate::draws) result.tree.shortest_draw = query.opposing;
    if (start.fate == Fate::wins) result.tree.latest_win = start.moves.size();
    return result;
  }
  MirrorPlays plays(game, strategy, result.tree.symmetries);
  MirrorResult<Move> found =
      MirrorSearch(plays, query, deadline).run(game.position_after(start.moves), start.moves.size());
  if (found.opposing) return {play_out(game, strategy, *found.opposing), found.is_shortest};
  return {.tree = {std::move(found.tree), result.tree.symmetries}};
}

std::optional<Rates> win_rates(const SmallGame& game, const Strategy& strategy, const Deadline& deadline) {
  using Natural =
      boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;
  constexpr std::size_t max_rated_positions = 100'000;
  const Play start = play_out(game, strategy, {});
  if (start.fate) return start.fate == Fate::wins ? Rates() : Rates{"0/1", 0};
  MirrorPlays plays(game, strategy, symmetries_of(game, strategy));
  const auto rate = WinRateCounter<Natural, MirrorPlays>(plays, max_rated_positions, deadline)
                        .run(game.position_after(start.moves));
  if (!rate) return std::nullopt;
  return Rates{rate->wins.str() + "/" + rate->total.str(), rate->careful};
}

}  // namespace pairproof::placement
