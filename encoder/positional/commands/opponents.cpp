// The strategies of an evidence folder, for `play`.
#include "encoder/positional/commands/kept_strategies.hpp"
#include "encoder/positional/input/plane_notation.hpp"

namespace pairproof::positional {
namespace {

Opponent opponent_in(const Result& result, const KeptStrategy& kept) {
  return {result.claim->name(), std::string(1, kept.setting.value().person()), [own = kept, result]() mutable {
            own.result = &result;  // a copy, since an opponent may outlive the results
            return match_against_strategy(own.setting.value(), own.text());
          }};
}

// A pairing is a strategy of one node.
Opponent pairing_opponent(const Result& result, const Game& game) {
  const PlainLine pairs = BodyReader(certificate_of(result)).in.take("pairs");
  const Source body{fmt::format("node 1 {}\n{}start 1\n", game.start, plain_line("pairs", pairs.rest.text)),
                    pairs.rest.origin};
  return {result.claim->name(), "X", [game, body] {
            return match_against_strategy({{game, 'O'}}, {game.board, body, false});
          }};
}

Opponent tiling_opponent(const Result& result, const Plane& plane) {
  BodyReader body(certificate_of(result));
  return {result.claim->name(), "X",
          [tiled = PlaneSubject(plane, take_tiling(body.in))] { return tiled.match({}); }};
}

Opponent own_opponent(const pairproof::Subject& subject) {
  return {"", "X", [&subject] { return match_of(subject, {}); }};
}

}  // namespace

std::vector<Opponent> Subject::opponents(const Results& results) const {
  std::vector<Opponent> found;
  for (const KeptStrategy& kept : kept_strategies(*this, results)) {
    if (kept.setting) found.push_back(opponent_in(*kept.result, kept));
    if (kept.form == KeptStrategy::Form::pairing) found.push_back(pairing_opponent(*kept.result, game));
    if (kept.form == KeptStrategy::Form::own) found.push_back(own_opponent(*this));
  }
  return found;
}

std::vector<Opponent> PlaneSubject::opponents(const Results& results) const {
  std::vector<Opponent> found;
  for (const KeptStrategy& kept : kept_strategies(*this, results)) {
    if (kept.setting) found.push_back(opponent_in(*kept.result, kept));
    if (kept.form == KeptStrategy::Form::tiling) found.push_back(tiling_opponent(*kept.result, plane));
    if (kept.form == KeptStrategy::Form::own) found.push_back(own_opponent(*this));
  }
  return found;
}

}  // namespace pairproof::positional
