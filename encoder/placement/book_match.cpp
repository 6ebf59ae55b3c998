// A person plays against a solved strategy.
#include "encoder/placement/dialogue.hpp"
#include "encoder/placement/exhibits.hpp"
#include "encoder/placement/search/game_graph.hpp"
#include "encoder/placement/subject.hpp"

namespace pairproof::placement {
namespace {

class BookMatch : public Match {
 public:
  BookMatch(const Game& game, const SmallGame& small, std::size_t player, PlainReader& in)
      : game_(game), graph_(small), book_(graph_, player, in), person_(1 - player) {
    opening_ = boost::trim_copy(reply());
  }

  [[nodiscard]] std::string rules() const override {
    return fmt::format("You are the {} player, against a strategy that {}.\n{}{}{}", ordinal_of(person_),
                       book_.aim().fate == Fate::wins ? "always wins" : "never loses",
                       rules_text(game_, person_), opening_, opening_.empty() ? "" : "\n");
  }

  [[nodiscard]] Picture board() const override { return position_picture(game_, play_); }
  [[nodiscard]] std::string off_the_board() const override { return pieces_left(game_, play_, person_); }

  [[nodiscard]] std::optional<std::string> ending() const override {
    if (graph_.count_moves(position()) > 0) return std::nullopt;
    return ending_text(game_, play_, {"first player", "second player"});
  }

  std::string move(const Source& input) override {
    play_.push_back(read_legal_move(game_, play_, input));
    opening_.clear();
    const std::string yours = "You play " + move_text(game_, play_.back()) + ".";
    return yours + reply();
  }

  bool undo() override {
    for (std::size_t made = play_.size(); made-- > 0;) {
      if (game_.player_after(made) != person_) continue;
      play_.resize(made);
      return true;
    }
    return false;
  }

  std::string hint() override {
    return hint_against(graph_, book_, position(), [&](Move move) { return move_text(game_, move); });
  }

  [[nodiscard]] Json moves() const override { return moves_json(game_, play_); }

 private:
  [[nodiscard]] SmallPosition position() const {
    SmallPosition now;
    for (const Move move : play_) now = graph_.after(now, move);
    return now;
  }

  std::string reply() {
    std::vector<std::string> made;
    while (game_.player_after(play_.size()) != person_ && !ending()) {
      play_.push_back(book_.choose(position()));
      made.push_back(move_text(game_, play_.back()));
    }
    return made.empty() ? "" : " The strategy plays " + listing(made, "and") + ".";
  }

  const Game& game_;
  GameGraph graph_;
  BookPlayer<GameGraph> book_;
  std::size_t person_;
  Moves play_;
  std::string opening_;  // what the strategy did before the person's first move
};

}  // namespace

std::unique_ptr<Match> Subject::match_against_book(std::size_t player, PlainReader& in) const {
  return std::make_unique<BookMatch>(game, small_game(), player, in);
}

}  // namespace pairproof::placement
