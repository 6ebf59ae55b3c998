// The census. The checker sorts all f and all theta into classes itself, and keeps a table with one
// entry for each two classes. A safe class settles its entry with a tree. A play that the first player wins
// settles every entry whose first members give the replies in it. No entry may be left.
#include "checker/involutions.hpp"
#include "checker/quarto/all_symmetries.hpp"
#include "checker/quarto/claims.hpp"
#include "checker/quarto/play.hpp"
#include "checker/quarto/tree.hpp"

namespace checker::quarto {
namespace {

using Bits = std::vector<Set>;  // a set of classes
constexpr std::size_t word_bits = 64;

struct Tally {
  std::uint64_t always_win = 0, can_be_drawn = 0, lose = 0;
  friend bool operator==(const Tally&, const Tally&) = default;
};

struct Counts {
  Tally strategies, classes;
  friend bool operator==(const Counts&, const Counts&) = default;
};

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

    const Tree tree = check_tree(game_, strategy, Scope{}, in);
    tree.require_no_loss();
    const bool always_wins = head.choice(0, "always-wins", "can-be-drawn");
    const std::uint64_t size = cells_.classes[row].size * pieces_.classes[column].size;
    const std::string rate = lowest_terms(tree.wins, sequences(game_.size()));
    require(always_wins == (tree.draw_line == 0), head, "the tree gives the other verdict");
    require(head.natural(1) == size, head, "the class has ", counted(size, "pair"), " of f and theta");
    require(head.word(2) == rate, head, "the win rate is ", rate);
    const auto verdict = always_wins ? &Tally::always_win : &Tally::can_be_drawn;
    counts_.strategies.*verdict += size;
    counts_.classes.*verdict += 1;
  }

  void read_loss(const Line& line) {
    const std::vector<Move> moves = game_.read_moves(line);
    Strategy replies{identity(game_.size()), identity(game_.size())};
    for (std::size_t i = 1; i < moves.size(); i += 2) {
      replies.f[moves[i - 1].cell] = moves[i].cell;
      replies.theta[moves[i - 1].piece] = moves[i].piece;
    }
    require(replay(game_, replies, moves, line) == Ending::first_wins, line, "the first player does not win");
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
    counts_.strategies.lose = strategies - counts_.strategies.always_win - counts_.strategies.can_be_drawn;
    counts_.classes.lose = entries - counts_.classes.always_win - counts_.classes.can_be_drawn;
    return counts_;
  }

 private:
  const Game& game_;
  Side cells_, pieces_;
  std::vector<Bits> settled_;  // a word of classes of theta at a time, for each class of f
  Counts counts_;
};

std::string describe(const Counts& counts) {
  const auto& [strategies, classes] = counts;
  return join("the mirror strategies that always win number ", strategies.always_win,
              ", those that never lose but can be drawn ", strategies.can_be_drawn,
              ", and those that can be beaten ", strategies.lose, "; up to symmetry, the numbers are ",
              classes.always_win, ", ", classes.can_be_drawn, " and ", classes.lose);
}

}  // namespace

Claim read_census(const Game& game, const Line& game_line, const Line& line) {
  require<Exit::limit>(game.size() <= max_tree_cells, line, "a census has a limit of ", max_tree_cells,
                       " cells");
  const Counts claimed{{line.natural(0), line.natural(1), line.natural(2)},
                       {line.natural(3), line.natural(4), line.natural(5)}};
  Claim claim;
  claim.name = "census";
  claim.if_holds = describe(claimed);
  claim.text = {game_line.text, line.text};
  claim.check = [=](bool holds, Reader& in) {
    require(holds, in.next(), "a census has no counterexample");
    Census census(game);
    while (in.at("class")) census.read_safe_class(in);
    std::size_t plays = 0;
    for (; in.at("play"); ++plays) census.read_loss(in.take("play"));
    const Counts counts = census.finish(in.next());
    require(counts == claimed, in.next(), "the counts are wrong; in truth ", describe(counts));
    return counted(counts.classes.always_win + counts.classes.can_be_drawn, "tree") + " and " +
           counted(plays, "play");
  };
  return claim;
}

}  // namespace checker::quarto
