// The census. The checker sorts all f and all theta into classes itself, and keeps a table with one
// entry for each two classes. A safe class settles its entry with a tree. A play that the first player wins
// settles every entry whose first members give the replies in it. No entry may be left.
#include "checker/census.hpp"

#include "checker/quarto/claims.hpp"
#include "checker/quarto/play.hpp"
#include "checker/quarto/renamings.hpp"
#include "checker/quarto/win_rate.hpp"
#include "checker/symmetry_search.hpp"

namespace checker::quarto {
namespace {

using Bits = std::vector<Set>;  // a set of classes
constexpr std::size_t word_bits = 64;

// The classes of f, or of theta.
class Side {
 public:
  explicit Side(const std::vector<Permutation>& group)
      : classes(involution_classes(group)),
        sending_(group.front().size(), std::vector(group.front().size(), Bits(words()))) {
    for (std::size_t i = 0; i < classes.size(); ++i) {
      for (std::size_t a = 0; a < sending_.size(); ++a)
        sending_[a][classes[i].least[a]][i / word_bits] |= only(i % word_bits);
    }
  }

  [[nodiscard]] std::size_t words() const { return (classes.size() + word_bits - 1) / word_bits; }

  // The classes whose first member gives the cells, or the pieces, of the replies in a play.
  template <class Part>
  [[nodiscard]] Bits agreeing(const std::vector<Move>& moves, Part Move::*part) const {
    Bits bits(words(), ~Set{0});
    for (std::size_t i = 1; i < moves.size(); i += 2) {
      const Bits& some = sending_[moves[i - 1].*part][moves[i].*part];
      for (std::size_t word = 0; word < bits.size(); ++word) bits[word] &= some[word];
    }
    return bits;
  }

  [[nodiscard]] std::size_t index(const Place& where, const Permutation& map) const {
    const auto found = std::ranges::find(classes, map, &InvolutionClass::least);
    require(found != classes.end(), where, "this is not the first member of its class");
    return static_cast<std::size_t>(found - classes.begin());
  }

  std::vector<InvolutionClass> classes;

 private:
  std::vector<std::vector<Bits>> sending_;  // for each a and b, the classes whose first member sends a to b
};

class Census {
 public:
  explicit Census(const Game& game)
      : game_(game),
        cells_(all_symmetries(game.board)),
        pieces_(all_renamings(game)),
        settled_(pieces_.words(), Bits(cells_.classes.size())) {}

  void read_safe_class(Reader& in) {
    const Line head = in.take("class", 3);
    const Line cells = in.take("cells");
    const Line pieces = in.take("pieces");
    const Strategy strategy = read_strategy(game_, cells, pieces);
    const std::size_t row = cells_.index(cells, strategy.f);
    const std::size_t column = pieces_.index(pieces, strategy.theta);
    require(!has(settled_.at(column / word_bits).at(row), column % word_bits), head,
            "this class is listed twice");
    settled_[column / word_bits][row] |= only(column % word_bits);

    bool has_draw = false;
    const WinRate rate(game_, strategy, in, [&](const Ending& ending) { observe_safe(ending, has_draw); });
    const std::uint64_t size = cells_.classes[row].size * pieces_.classes[column].size;
    require(head.choice(0, "always-wins", "can-be-drawn") == !has_draw, head,
            "the tree gives the other verdict");
    require(head.natural(1) == size, head, "the class has ", counted(size, "pair"), " of f and theta");
    require(head.word(2) == rate.exact(), head, "the win rate is ", rate.exact());
    counts_.strategies.add_safe(has_draw, size);
    counts_.classes.add_safe(has_draw, 1);
  }

  void read_loss(const Line& line) {
    const std::vector<Move> moves = read_moves(game_, line);
    Strategy replies{identity(game_.size()), identity(game_.size())};
    for (std::size_t i = 1; i < moves.size(); i += 2) {
      replies.f[moves[i - 1].cell] = moves[i].cell;
      replies.theta[moves[i - 1].piece] = moves[i].piece;
    }
    // `replies` has no answer to the last move. A real strategy has one, so only a completed line is a win.
    Position before_last;
    for (std::size_t i = 0; i + 1 < moves.size(); ++i) before_last.put(moves[i]);
    require(
        replay(game_, replies, moves, line).fate == Fate::loses && game_.completes(before_last, moves.back()),
        line, "the first player does not win");
    const Bits rows = cells_.agreeing(moves, &Move::cell);
    const Bits columns = pieces_.agreeing(moves, &Move::piece);
    Set news = 0;
    for (std::size_t word = 0; word < columns.size(); ++word) {
      for (std::size_t block = 0; columns[word] != 0 && block < rows.size(); ++block) {
        for (const std::size_t row : Members<>{rows[block]}) {
          Set& entries = settled_[word][word_bits * block + row];
          news |= columns[word] & ~entries;
          entries |= columns[word];
        }
      }
    }
    require(news != 0, line, "this play beats no class that was left");
    ++counts_.plays;
  }

  // A class with a tree has no play against it, so the classes without a tree are those that lose.
  Counts finish(const Place& where) {
    std::uint64_t settled = 0;
    for (const Bits& columns : settled_) {
      for (const Set entries : columns) settled += static_cast<std::uint64_t>(std::popcount(entries));
    }
    const std::uint64_t entries = cells_.classes.size() * pieces_.classes.size();
    require(settled == entries, where, "there is neither a tree nor a play for ", entries - settled,
            " of the classes");
    const std::uint64_t strategies = involution_count(game_.size()) * involution_count(game_.size());
    counts_.strategies.lose = strategies - counts_.strategies.safe();
    counts_.classes.lose = entries - counts_.classes.safe();
    return counts_;
  }

 private:
  const Game& game_;
  Side cells_, pieces_;
  std::vector<Bits> settled_;  // a word of classes of theta at a time, for each class of f
  Counts counts_;
};

}  // namespace

Claim read_census(const Game& game, const Line& game_line, const Line& line) {
  return read_census_claim(line, {game_line.text}, game.size(), [=](Reader& in) {
    Census census(game);
    while (in.at("class")) census.read_safe_class(in);
    while (in.at("play")) census.read_loss(in.take("play"));
    return census.finish(in.next());
  });
}

}  // namespace checker::quarto
