// A person plays Quarto, with the twist or without, against a solved strategy.
#include "encoder/quarto/exhibits.hpp"
#include "encoder/quarto/notation.hpp"
#include "encoder/quarto/piece_looks.hpp"
#include "encoder/quarto/search/careful_game.hpp"

namespace pairproof::quarto {
namespace {

class BookMatch : public Match {
 public:
  BookMatch(const Game& game, std::size_t player, PlainReader& in)
      : game_(game), careful_(game), book_(careful_, player, in) {
    opening_ = reply();
  }

  [[nodiscard]] std::string rules() const override {
    const char* turn = game_.has_twist()
                           ? "Place the piece that you are handed, and then hand over another: type a cell and "
                             "a piece, such as \"r1c1 2\", or one after the other."
                           : "A move is a cell and a piece, such as \"r1c1 2\".";
    return fmt::format(
        "You are the {} player in {}, against a strategy that {}.\nFill a line with pieces that share a trait "
        "to win.\n{}\n{}\n{}{}",
        ordinal_of(1 - book_.aim().player), game_.name(),
        book_.aim().fate == Fate::wins ? "always wins" : "never loses", signs_legend(game_), turn,
        boost::trim_copy(opening_), opening_.empty() ? "" : "\n");
  }

  [[nodiscard]] Picture board() const override {
    Picture picture = position_picture(game_, position());
    for (const Move move : now_.placed) picture.marks[move.cell].word = piece_sign(game_, move.piece);
    return picture;
  }

  [[nodiscard]] std::string off_the_board() const override {
    std::string text = now_.hand ? fmt::format("You must place {}.", piece_words(game_, *now_.hand)) : "";
    if (free_pieces() != 0)
      text += game_.has_twist() ? (now_.hand ? " Then hand over one of" : "Hand over one of") : "Unused:";
    for (const Piece piece : Members<Piece>{free_pieces()})
      text += fmt::format(" {}={}", piece_sign(game_, piece), piece + 1);
    return text;
  }

  [[nodiscard]] std::optional<std::string> ending() const override {
    if (const std::optional<Win> win = find_win(game_, position())) {
      return fmt::format("{}: every piece in {} is {}.",
                         placer(now_.placed.size() - 1) == book_.aim().player ? "The strategy wins" : "You win",
                         game_.board().lines[win->line].name(), value_word(game_, win->value));
    }
    return now_.placed.size() == game_.size() ? std::optional(ending_text(game_, now_.placed)) : std::nullopt;
  }

  std::string move(const Source& input) override {
    const auto [cell, piece] = read_move(input);
    const State before = now_;
    std::string text;
    if (cell) text = "You put " + place({*cell, game_.has_twist() ? now_.hand.value() : piece.value()}) + ".";
    if (game_.has_twist() && piece && !ending()) {
      now_.hand = piece;
      text += fmt::format(" You hand over {}.", piece_sign(game_, *piece));
    }
    history_.push_back(before);
    opening_.clear();
    return boost::trim_copy(text + reply());
  }

  bool undo() override {
    if (history_.empty()) return false;
    now_ = history_.back();
    history_.pop_back();
    return true;
  }

  std::string hint() override {
    if (const std::optional<Move> win = winning_move()) return fmt::format("Hint: {} wins.", move_words(*win));
    if (game_.has_twist() && !now_.hand) {
      return now_.placed.empty() ? "Hint: all pieces are alike at the start."
                                 : "Hint: undo, and ask before you place the piece.";
    }
    if (free_pieces() == 0) return "Hint: there is one cell left.";
    return hint_against(careful_, book_, careful_position(), [&](Move move) {
      return fmt::format("\"{} {}\"", game_.board().names[move.cell], move.piece + 1);
    });
  }

  [[nodiscard]] Json moves() const override { return moves_json(game_, now_.placed); }

 private:
  struct State {
    Play placed;
    std::optional<Piece> hand;  // of the player who places next
  };

  [[nodiscard]] Position position() const { return position_after(now_.placed); }
  [[nodiscard]] CarefulGame::Position careful_position() const {
    return careful_.position_after(now_.placed, now_.hand.value_or(Piece(0)));
  }
  [[nodiscard]] Mask free_pieces() const {
    return game_.all() & ~position().used & ~(now_.hand ? bit(*now_.hand) : 0);
  }
  // The player who places the piece with this index.
  [[nodiscard]] std::size_t placer(std::size_t index) const {
    return (index + (game_.has_twist() ? 1 : 0)) % 2;
  }

  [[nodiscard]] std::string move_words(Move move) const {
    return piece_sign(game_, move.piece) + " on " + game_.board().names[move.cell];
  }

  [[nodiscard]] std::optional<Move> winning_move() const {
    if (!game_.has_twist()) return find_winning_move(game_, position());
    const Moves moves(game_, position());
    for (const Cell cell : Members<Cell>{game_.all() & ~position().filled}) {
      if (now_.hand && contains(moves.winning[cell], *now_.hand)) return Move{cell, *now_.hand};
    }
    return std::nullopt;
  }

  // With the twist the cell comes while a piece is in hand, and the piece may wait for the next line.
  [[nodiscard]] std::pair<std::optional<Cell>, std::optional<Piece>> read_move(const Source& input) const {
    std::optional<Cell> cell;
    Words rest;
    for (const std::string& text : split(input.text, " ,")) {
      const Word word{text, input.origin};
      const bool is_cell = place_of_r1c1(boost::to_lower_copy(text)) || place_of_a1(boost::to_lower_copy(text));
      if (is_cell && !cell) {
        cell = read_cell(game_.board(), word);
      } else if (!boost::iequals(text, "on")) {
        rest.push_back(word);
      }
    }
    const std::optional<Piece> piece =
        rest.empty() ? std::nullopt : std::optional(read_piece_by_looks(game_, rest));
    if (!game_.has_twist() && (!cell || !piece))
      throw InputError(input.origin, "type a cell and a piece, or help");
    if (now_.hand && !cell)
      throw InputError(input.origin, "type a cell for {} first", piece_sign(game_, *now_.hand));
    if (game_.has_twist() && !now_.hand && (cell || !piece))
      throw InputError(input.origin, "type the number of a piece to hand over");
    if (cell && contains(position().filled, *cell))
      throw InputError(input.origin, "{} is filled", game_.board().names[*cell]);
    if (piece && !contains(free_pieces(), *piece))
      throw InputError(input.origin, "{} is {}", piece_sign(game_, *piece),
                       piece == now_.hand ? "the piece that you place" : "used");
    return {cell, piece};
  }

  std::string place(Move move) {
    now_.placed.push_back(move);
    now_.hand.reset();
    return move_words(move);
  }

  // The strategy's turn, if it has come.
  std::string reply() {
    const bool places_next = placer(now_.placed.size()) == book_.aim().player;
    const bool hands_over_first = game_.has_twist() && now_.placed.empty() && !places_next;
    if (hands_over_first) now_.hand = Piece(0);
    if (hands_over_first) return " The strategy hands over the first piece.";
    if (ending() || !places_next || (game_.has_twist() && !now_.hand)) return "";
    std::optional<Move> last = winning_move();
    if (!last && now_.hand && free_pieces() == 0) last = Move{Cell(first(~position().filled)), *now_.hand};
    if (last) return " The strategy puts " + place(*last) + ".";
    const Move move = book_.choose(careful_position());
    const std::string placed = place({move.cell, now_.hand.value_or(move.piece)});
    if (game_.has_twist()) now_.hand = move.piece;
    return " The strategy puts " + placed + ".";
  }

  const Game& game_;
  CarefulGame careful_;
  BookPlayer<CarefulGame> book_;
  State now_;
  std::vector<State> history_;
  std::string opening_;  // what the strategy did before the person's first move
};

}  // namespace

std::unique_ptr<Match> Subject::match_against_book(std::size_t player, PlainReader& in) const {
  return std::make_unique<BookMatch>(game, player, in);
}

}  // namespace pairproof::quarto
