// A person plays the opponent of a mirror strategy.
#include "encoder/placement/exhibits.hpp"
#include "encoder/placement/input/notation.hpp"
#include "encoder/placement/subject.hpp"

namespace pairproof::placement {
namespace {

constexpr double hint_seconds = 60;

std::string ends_sentence(const Rules& rules) {
  if (rules.ends == Ends::never) return "";
  std::string which;
  if (rules.ends == Ends::one_owner) which = " with their own pieces";
  if (rules.ends == Ends::one_kind) which = " whose pieces are of one kind";
  if (rules.ends == Ends::all_kinds_differ) which = " whose pieces all differ in kind";
  return fmt::format("Whoever fills a line{} {}.\n", which, name_among(completing_names, rules.completing));
}

std::string forbid_sentence(const Rules& rules) {
  if (rules.forbid == Forbid::nothing) return "";
  std::string whose = "any";
  if (rules.forbid == Forbid::own) whose = "the same player's";
  if (rules.forbid == Forbid::opposing) whose = "an opposing";
  return fmt::format("A piece may not touch a line that holds {} piece of its kind.\n", whose);
}

class PlacementMatch : public Match {
 public:
  explicit PlacementMatch(const Subject& subject) : game_(subject.game), strategy_(subject.strategy) {}

  [[nodiscard]] std::string rules() const override {
    const std::string turn = strategy_.opening
                                 ? fmt::format("The mirror player opens with {}, and you are the opponent.",
                                               move_text(game_, *strategy_.opening))
                                 : "You are the opponent of the mirror player, and move first.";
    return fmt::format("{}\n{}{}A player who has no legal move {}.\nA move looks like \"{}\".\n", turn,
                       forbid_sentence(game_), ends_sentence(game_), name_among(stuck_names, game_.stuck),
                       move_text(game_, Move(0)));
  }

  [[nodiscard]] Picture board() const override { return position_picture(game_, play().moves); }

  [[nodiscard]] std::string off_the_board() const override {
    if (!game_.copies) return "";
    std::vector<std::string> left;
    for (std::size_t kind = 0; kind < game_.kinds.size(); ++kind) {
      std::uint64_t copies = *game_.copies;
      for (const Move move : opposing_) copies -= game_.kind(move) == kind ? 1U : 0U;
      left.push_back(fmt::format("{}{}{}", copies, game_.has_named_kinds() ? " of " : "", game_.kinds[kind]));
    }
    return "Your pieces: " + listing(left, "and") + ".";
  }

  [[nodiscard]] std::optional<std::string> ending() const override {
    if (!play().fate) return std::nullopt;
    return ending_text(game_, strategy_, play().moves);
  }

  std::string move(const Source& input) override {
    const Move move = read_move(game_, input);
    const Moves before = play().moves;
    if (!game_.allows(game_.position_after(before), move))
      throw InputError(input.origin, "{}", why_illegal(game_, before, move));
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
    const SearchResult result =
        search(game_, strategy_, {is_loss, max_positions, opposing_}, Deadline::after(hint_seconds));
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

  const Game& game_;
  const Strategy& strategy_;
  Moves opposing_;
};

}  // namespace

std::vector<Opponent> Subject::opponents(const Results& /*results*/) const {
  if (!has_strategy()) return {};
  return {{"", "", [this] { return match({}); }}};
}

std::unique_ptr<Match> Subject::match(const Origin& file) const {
  if (!has_strategy()) refuse_match(file);
  return std::make_unique<PlacementMatch>(*this);
}

}  // namespace pairproof::placement
