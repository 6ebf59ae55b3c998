// A person plays the opponent of a mirror strategy.
#include "encoder/placement/dialogue.hpp"
#include "encoder/placement/exhibits.hpp"
#include "encoder/placement/subject.hpp"

namespace pairproof::placement {
namespace {

constexpr double hint_seconds = 60;

class PlacementMatch : public Match {
 public:
  PlacementMatch(const Subject& subject, Strategy strategy)
      : subject_(subject), game_(subject.game), strategy_(std::move(strategy)) {}

  [[nodiscard]] std::string rules() const override {
    const std::string turn = strategy_.opening
                                 ? fmt::format("The mirror player opens with {}, and you are the opponent.",
                                               move_text(game_, *strategy_.opening))
                                 : "You are the opponent of the mirror player, and move first.";
    return turn + "\n" + rules_text(game_, 1 - strategy_.player());
  }

  [[nodiscard]] Picture board() const override { return position_picture(game_, play().moves); }

  [[nodiscard]] std::string off_the_board() const override {
    return pieces_left(game_, play().moves, 1 - strategy_.player());
  }

  [[nodiscard]] std::optional<std::string> ending() const override {
    if (!play().fate) return std::nullopt;
    return ending_text(game_, strategy_, play().moves);
  }

  std::string move(const Source& input) override {
    const Moves before = play().moves;
    const Move move = read_legal_move(game_, before, input);
    opposing_.push_back(move);
    const Moves after = play().moves;
    const std::string yours = "You play " + move_text(game_, move) + ".";
    return after.size() == before.size() + 1
               ? yours
               : yours + " The strategy plays " + move_text(game_, after.back()) + ".";
  }

  bool undo() override {
    if (opposing_.empty()) return false;
    opposing_.pop_back();
    return true;
  }

  std::string hint() override {
    if (const std::optional<EveryPlay> every = test_mirror(game_, strategy_);
        every && every->fate == Fate::wins)
      return "Hint: from here the strategy wins whatever you do.";
    const SearchResult result = search(subject_.small_game(), strategy_, {is_loss, max_positions, opposing_},
                                       Deadline::after(hint_seconds));
    const auto next_move = [&](const Play& whole) {
      return move_text(game_, whole.moves.at(play().moves.size()));
    };
    if (result.play)
      return fmt::format("Hint: {} leads to a win on move {}.", next_move(*result.play),
                         result.play->moves.size());
    if (result.tree.shortest_draw)
      return fmt::format("Hint: {} leads to a draw.",
                         move_text(game_, result.tree.shortest_draw->at(opposing_.size())));
    return "Hint: from here the strategy wins whatever you do.";
  }

  [[nodiscard]] Json moves() const override { return moves_json(game_, play().moves); }

 private:
  [[nodiscard]] Play play() const { return play_out(game_, strategy_, opposing_); }

  const Subject& subject_;
  const Game& game_;
  Strategy strategy_;
  Moves opposing_;
};

}  // namespace

std::vector<Opponent> Subject::opponents(const Results& results) const {
  const Opponent mirror{"", ordinal_of(1 - strategy.player()), [this] { return match({}); }};
  return opponents_in(*this, results, has_strategy() ? std::optional(mirror) : std::nullopt);
}

std::unique_ptr<Match> Subject::match_against_mirror(PlainReader& in) const {
  return std::make_unique<PlacementMatch>(*this, take_strategy(game, in));
}

std::unique_ptr<Match> Subject::match(const Origin& file) const {
  if (!has_strategy()) refuse_match(file);
  return std::make_unique<PlacementMatch>(*this, strategy);
}

}  // namespace pairproof::placement
