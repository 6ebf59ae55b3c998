// A person plays X against pairing diagrams.
#include "encoder/core/input/cell_notation.hpp"
#include "encoder/positional/claims/subject.hpp"
#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/positional/play/follower.hpp"
#include "encoder/positional/play/set_match.hpp"

namespace pairproof::positional {
namespace {

constexpr double hint_seconds = 10;

class DiagramMatch : public Match {
 public:
  explicit DiagramMatch(const Subject& subject)
      : game_(subject.game), follower_(game_, subject.diagrams), history_{follower_.start()} {}

  [[nodiscard]] std::string rules() const override { return match_rules(game_); }

  [[nodiscard]] Picture board() const override {
    Picture picture = position_picture(game_, position());
    if (const auto line = game_.completed_line(position())) picture.marked = {game_.board.lines[*line].cells};
    return picture;
  }

  [[nodiscard]] std::optional<std::string> ending() const override {
    if (!follower_.is_over(history_.back())) return std::nullopt;
    return match_ending(game_, position());
  }

  std::string move(const Source& input) override {
    const Cell cell = read_cell(game_.board, {input.text, input.origin});
    if (position()[cell] != '.') throw InputError(input.origin, "{} is taken", game_.board.names[cell]);
    history_.push_back(follower_.after(history_.back(), cell));
    const Cells& stones = history_.back().stones;
    const std::string yours = "You take " + game_.board.names[cell] + ".";
    return stones.size() % 2 == 1 ? yours : yours + " O takes " + game_.board.names[stones.back()] + ".";
  }

  bool undo() override {
    if (history_.size() == 1) return false;
    history_.pop_back();
    return true;
  }

  std::string hint() override {
    if (const auto cell = follower_.winning_move(history_.back(), Deadline::after(hint_seconds))) {
      return "Hint: " + game_.board.names[*cell] + " leads to a win.";
    }
    return fmt::format("Hint: O blocks every line whatever you do, so any move, such as {}, leads to a draw.",
                       game_.board.names[position().find('.')]);
  }

  [[nodiscard]] Json moves() const override { return play_json(game_.board, history_.back().stones); }

 private:
  [[nodiscard]] Position position() const { return game_.after(history_.back().stones); }

  const Game& game_;
  Follower follower_;
  std::vector<Progression> history_;
};

}  // namespace

std::unique_ptr<Match> Subject::match(const Origin& file) const {
  if (!sets.empty()) return match_against_sets(game, sets, game.board);
  if (diagrams.empty())
    throw InputError(
        file,
        "there are no diagrams or sets to play against; keep the evidence with prove -o DIR, and play DIR");
  return std::make_unique<DiagramMatch>(*this);
}

}  // namespace pairproof::positional
