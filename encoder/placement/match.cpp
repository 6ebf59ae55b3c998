// A person plays against a mirror strategy, or a solved one.
#include "encoder/core/input/cell_notation.hpp"
#include "encoder/placement/exhibits.hpp"
#include "encoder/placement/input/notation.hpp"
#include "encoder/placement/search/game_graph.hpp"
#include "encoder/placement/subject.hpp"

namespace pairproof::placement {
namespace {

constexpr double hint_seconds = 60;

// What follows for whoever is the subject of the sentence.
std::string outcome_words(Outcome outcome) {
  if (outcome == Outcome::first || outcome == Outcome::second)
    return fmt::format("makes the {} player win", name_among(stuck_names, outcome));
  return name_among(stuck_names, outcome);
}

std::string ends_sentence(const Rules& rules) {
  if (rules.ends == Ends::never) return "";
  std::string which;
  if (rules.ends == Ends::one_owner) which = " with their own pieces";
  if (rules.ends == Ends::first_owns) which = " with the first player's pieces";
  if (rules.ends == Ends::one_kind) which = " whose pieces are of one kind";
  if (rules.ends == Ends::all_kinds_differ) which = " whose pieces all differ in kind";
  return fmt::format("Whoever fills a line{} {}.\n", which, outcome_words(rules.completing));
}

std::string forbid_sentence(const Rules& rules) {
  if (rules.forbid == Forbid::nothing) return "";
  std::string whose = "any";
  if (rules.forbid == Forbid::own) whose = "the same player's";
  if (rules.forbid == Forbid::opposing) whose = "an opposing";
  return fmt::format("A piece may not touch a line that holds {} piece of its kind.\n", whose);
}

std::string rules_text(const Game& game, std::size_t person) {
  std::string text;
  if (!game.alternates())
    text += fmt::format("A turn of yours is {}, and one of the strategy {}.\n",
                        counted(game.turns[person], "move"), game.turns[1 - person]);
  if (game.has_large_pieces())
    text += fmt::format("Your pieces cover the shape {}{}.\n", game.covers[person].shape,
                        game.turning ? "" : ", which may not be turned");
  if (!game.below.empty())
    text += "A piece must rest on the last row, or on filled cells. For one cell, the column is enough.\n";
  return text + fmt::format("{}{}A player who has no legal move {}.\nA move looks like \"{}\".\n",
                            forbid_sentence(game), ends_sentence(game), outcome_words(game.stuck),
                            sample_move(game, person));
}

std::string pieces_left(const Game& game, const Moves& play, std::size_t person) {
  if (!game.copies) return "";
  std::vector<std::string> left;
  for (std::size_t kind = 0; kind < game.kinds.size(); ++kind) {
    std::uint64_t copies = *game.copies;
    for (std::size_t i = 0; i < play.size(); ++i)
      copies -= game.player_after(i) == person && game.kind(play[i]) == kind ? 1U : 0U;
    left.push_back(fmt::format("{}{}{}", copies, game.has_named_kinds() ? " of " : "", game.kinds[kind]));
  }
  return "Your pieces: " + listing(left, "and") + ".";
}

// With gravity, "3" or "c3" drops a piece into that column.
std::optional<Move> dropped_piece(const Game& game, const Position& position, const Source& input) {
  const std::string text = boost::trim_left_copy_if(boost::to_lower_copy(input.text), boost::is_any_of("c"));
  const std::optional<std::uint64_t> column = to_number(text);
  if (!column || game.below.empty() || game.kinds.size() > 1 || game.has_large_pieces()) return std::nullopt;
  for (const Move move : game.moves()) {
    const auto place = place_of_r1c1(game.board.names[first(game.cells(move))]);
    if (place && place->column == column && game.allows(position, move)) return move;
  }
  throw InputError(input.origin, "no piece can go into column {}", *column);
}

Move read_legal_move(const Game& game, const Moves& play, const Source& input) {
  if (const std::optional<Move> dropped = dropped_piece(game, game.position_after(play), input))
    return *dropped;
  const Move move = read_move(game, input, game.player_after(play.size()));
  if (!game.allows(game.position_after(play), move))
    throw InputError(input.origin, "{}", why_illegal(game, play, move));
  return move;
}

class PlacementMatch : public Match {
 public:
  explicit PlacementMatch(const Subject& subject) : game_(subject.game), strategy_(subject.strategy) {}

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

class BookMatch : public Match {
 public:
  BookMatch(const Game& game, std::size_t player, PlainReader& in)
      : game_(game), graph_(game), book_(graph_, player, in), person_(1 - player) {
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
  [[nodiscard]] Position position() const {
    Position now;
    for (const Move move : play_) now = game_.after(now, move);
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

std::vector<Opponent> Subject::opponents(const Results& results) const {
  const Opponent mirror{"", ordinal_of(1 - strategy.player()), [this] { return match({}); }};
  return opponents_in(*this, results, has_strategy() ? std::optional(mirror) : std::nullopt);
}

std::unique_ptr<Match> Subject::match(const Origin& file) const {
  if (!has_strategy()) refuse_match(file);
  return std::make_unique<PlacementMatch>(*this);
}

std::unique_ptr<Match> Subject::match_against_book(std::size_t player, PlainReader& in) const {
  return std::make_unique<BookMatch>(game, player, in);
}

}  // namespace pairproof::placement
