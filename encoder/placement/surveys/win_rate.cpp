// The chance of reaching each position is carried forward, a round at a time. The chances of a round are whole
// numbers over one denominator, which soon outgrows a machine word.
#include "encoder/placement/surveys/win_rate.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <map>
#include <numeric>

#include "encoder/placement/search/keys.hpp"

namespace pairproof::placement {
namespace {

using Natural =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

constexpr std::size_t max_rated_positions = 100'000;

struct Chance {
  Natural uniform;
  double careful = 0;
};

struct Reached {
  Position position;
  Moves opposing;
  Chance chance;
};
using Layer = std::map<std::uint64_t, Reached>;

Moves legal_moves(const Game& game, const Position& position) {
  Moves legal;
  for (const Move move : game.moves()) {
    if (game.allows(position, move)) legal.push_back(move);
  }
  return legal;
}

// The least number that every position's number of moves divides.
Natural common_multiple(const Game& game, const Layer& layer) {
  Natural multiple = 1;
  for (const auto& [key, reached] : layer) {
    const std::size_t moves = legal_moves(game, reached.position).size();
    multiple *= moves / std::gcd(moves, static_cast<std::size_t>(multiple % moves));
  }
  return multiple;
}

Moves careful_moves(const Game& game, const Position& position, const Moves& legal) {
  Moves careful = legal;
  std::erase_if(careful, [&](Move move) {
    Position after = position;
    return !game.play(after, move) && game.winning_move(after);
  });
  return careful.empty() ? legal : careful;
}

std::string in_lowest_terms(const Natural& numerator, const Natural& denominator) {
  Natural common = denominator;
  for (Natural rest = numerator; rest != 0; std::swap(common, rest)) common %= rest;
  return (numerator / common).str() + "/" + (denominator / common).str();
}

}  // namespace

std::optional<WinRate> win_rate(const Game& game, const Strategy& strategy, const Deadline& deadline) {
  const Play start = play_out(game, strategy, {});
  if (start.fate) return start.fate == Fate::wins ? WinRate() : WinRate{"0/1", 0};
  Keys keys(game, strategy, symmetries_of(game, strategy));
  Layer layer{{0, {game.position_after(start.moves), {}, {1, 1}}}};
  Natural denominator = 1;
  Chance won;
  for (std::size_t positions = 0; !layer.empty(); positions += layer.size()) {
    const Natural factor = common_multiple(game, layer);
    denominator *= factor;
    won.uniform *= factor;
    Layer next;
    for (const auto& [key, from] : layer) {
      deadline.check();
      if (positions + next.size() > max_rated_positions) return std::nullopt;
      const Moves legal = legal_moves(game, from.position);
      const Moves careful = careful_moves(game, from.position, legal);
      const Natural share = from.chance.uniform * factor / legal.size();
      keys.start_from(from.opposing);
      for (const Move move : legal) {
        Reached to{from.position, from.opposing, {}};
        to.opposing.push_back(move);
        const std::optional<Fate> fate = play_round(game, strategy, to.position, move).fate;
        if (fate && fate != Fate::wins) continue;
        Chance& chance = fate ? won : next.try_emplace(keys.after(move), std::move(to)).first->second.chance;
        chance.uniform += share;
        if (std::binary_search(careful.begin(), careful.end(), move))
          chance.careful += from.chance.careful / static_cast<double>(careful.size());
      }
    }
    layer = std::move(next);
  }
  return WinRate{in_lowest_terms(won.uniform, denominator), won.careful};
}

}  // namespace pairproof::placement
