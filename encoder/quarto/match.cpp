// A person plays the first player against a mirror strategy.
#include <algorithm>

#include "encoder/quarto/exhibits.hpp"
#include "encoder/quarto/formulas/play_formula.hpp"
#include "encoder/quarto/notation.hpp"
#include "encoder/quarto/search/search.hpp"

namespace pairproof::quarto {
namespace {

constexpr double hint_seconds = 60;

class QuartoMatch : public Match {
 public:
  explicit QuartoMatch(const Subject& subject) : arena_(subject.game, subject.strategy), game_(arena_.game) {}

  [[nodiscard]] std::string rules() const override {
    return fmt::format(
        "You move first in {}. Fill a line with pieces that share a trait to win.\n"
        "A move is a piece and a cell, such as \"{} {}\".\n",
        game_.name(), game_.piece_name(Piece(1)), game_.board().names[0]);
  }

  [[nodiscard]] Picture board() const override { return position_picture(game_, position_after(play())); }

  [[nodiscard]] std::string off_the_board() const override {
    std::string unused = "Unused:";
    for (const Piece piece : Members<Piece>{game_.all() & ~position_after(play()).used})
      unused += " " + game_.piece_name(piece);
    return unused;
  }

  [[nodiscard]] std::optional<std::string> ending() const override {
    if (!ending_of(game_, play())) return std::nullopt;
    return ending_text(game_, play());
  }

  std::string move(const Source& input) override {
    const Move move = read_move(input);
    const Position position = position_after(play());
    if (contains(position.filled, move.cell))
      throw InputError(input.origin, "{} is filled", game_.board().names[move.cell]);
    if (contains(position.used, move.piece))
      throw InputError(input.origin, "{} is used", game_.piece_name(move.piece));
    openings_.push_back(move);
    const Play made = play();
    const std::string yours = "You put " + move_text(game_, move) + ".";
    return made.size() % 2 == 1 ? yours : yours + " The strategy puts " + move_text(game_, made.back()) + ".";
  }

  bool undo() override {
    if (openings_.empty()) return false;
    openings_.pop_back();
    return true;
  }

  std::string hint() override {
    const Deadline deadline = Deadline::after(hint_seconds);
    const std::size_t made = play().size();
    if (const auto win = continuation(true, deadline)) {
      return fmt::format("Hint: {} leads to a win on move {}.", move_text(game_, win->at(made)), win->size());
    }
    if (const auto draw = continuation(false, deadline))
      return fmt::format("Hint: {} leads to a draw.", move_text(game_, draw->at(made)));
    return "Hint: from here the strategy wins whatever you do.";
  }

  [[nodiscard]] Json moves() const override { return moves_json(game_, play()); }

 private:
  [[nodiscard]] Play play() const { return play_out(game_, arena_.strategy, openings_); }

  [[nodiscard]] Move read_move(const Source& input) const {
    Words words;
    for (const Words& row : read_rows(input)) {
      std::ranges::copy_if(row, std::back_inserter(words),
                           [](const Word& word) { return !boost::iequals(word.text, "on"); });
    }
    if (words.size() != 2) throw InputError(input.origin, "type a piece and a cell, or help");
    const bool cell_first =
        boost::to_lower_copy(words[0].text).find_first_of("rl") == 0 || place_of_a1(words[0].text);
    return {read_cell(game_.board(), words[cell_first ? 0 : 1]),
            read_pieces(game_, {words[cell_first ? 1 : 0]})[0]};
  }

  // A play from here that the first player wins, or that is drawn.
  [[nodiscard]] std::optional<Play> continuation(bool winning, const Deadline& deadline) const {
    if (game_.has_trees()) return search(arena_, winning ? is_loss : is_draw, deadline, play()).play;
    const PlayFormula formula = winning ? PlayFormula::of_losses(arena_) : PlayFormula::of_draws(arena_);
    const auto model = sat::Solver(formula.formula(), deadline).solve(formula.fix(openings_));
    return model ? std::optional(formula.decode(*model)) : std::nullopt;
  }

  Arena arena_;
  const Game& game_;
  Play openings_;
};

}  // namespace

std::vector<Opponent> Subject::opponents(const Results& results) const {
  const Opponent mirror{"", ordinal_of(0), [this] { return match({}); }};
  return opponents_in(*this, results, has_strategy() ? std::optional(mirror) : std::nullopt);
}

std::unique_ptr<Match> Subject::match(const Origin& file) const {
  if (!has_strategy()) refuse_match(file);
  return std::make_unique<QuartoMatch>(*this);
}

}  // namespace pairproof::quarto
