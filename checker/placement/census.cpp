// The census. A symmetry of the board turns f into one that fares the same, and so does any renaming of the
// kinds with theta. The checker sorts both into classes itself, and goes through the first members of each two
// classes in order. The certificate must have a tree or a winning play of the opponent for each in turn.
#include "checker/involutions.hpp"
#include "checker/placement/claims.hpp"

namespace checker::placement {
namespace {

constexpr std::size_t max_census_cells = 16;

struct Tally {
  std::uint64_t always_win = 0, can_be_drawn = 0, lose = 0;
  friend bool operator==(const Tally&, const Tally&) = default;
};

std::string describe(const Tally& tally) {
  return join("the mirror strategies that always win number ", tally.always_win,
              ", those that never lose but can be drawn ", tally.can_be_drawn,
              ", and those that can be beaten ", tally.lose);
}

// Two thetas are alike if they have as many swaps. To add one, choose two of the kinds that are left; each
// theta then arises once for each of its swaps.
std::vector<InvolutionClass> theta_classes(std::size_t kinds) {
  std::vector<InvolutionClass> classes{{unmoved(kinds), 1}};
  for (std::size_t swaps = 1, left = kinds; left >= 2; ++swaps, left -= 2) {
    InvolutionClass next = classes.back();
    std::swap(next.least[kinds - left], next.least[kinds - left + 1]);
    next.size = next.size * (left * (left - 1) / 2) / swaps;
    classes.push_back(next);
  }
  return classes;
}

// `beats COUNT MOVE...` has the opponent's moves alone, since the replies vary. The play may end before they
// do.
void require_beaten(const Game& game, const Strategy& strategy, const Line& line) {
  Position position;
  std::optional<Fate> fate;
  for (std::size_t word = 1; word < line.words.size() && !fate; ++word)
    fate = strategy.play_round(game, position, game.read_legal_move(line, word, position));
  require(fate == Fate::loses, line, "these moves do not beat each strategy that they are listed for");
}

class Census {
 public:
  Census(const Game& game, Reader& in) : game_(game), in_(in) {
    std::vector<Permutation> symmetries{unmoved(game.board.size())};
    while (in.at("board-symmetry"))
      symmetries.push_back(read_symmetry(game, in.take("board-symmetry"), symmetries.size()).cells);
    const std::vector<InvolutionClass> f_classes = involution_classes(symmetries);
    for (const InvolutionClass& theta : theta_classes(game.kinds.size())) {
      for (const InvolutionClass& f : f_classes) judge({f.least, theta.least}, f.size * theta.size);
    }
    require(left_to_beat_ == 0, play_, "this play is listed for more strategies than there are");
  }

  Tally tally;
  std::uint64_t trees = 0, plays = 0;

 private:
  void judge(const Strategy& strategy, std::uint64_t members) {
    if (left_to_beat_ == 0 && in_.at("safe")) {
      in_.take("safe", 0);
      const Tree tree = check_tree(game_, strategy, in_);
      tree.require_no_loss();
      (tree.draw ? tally.can_be_drawn : tally.always_win) += members;
      ++trees;
      return;
    }
    if (left_to_beat_ == 0) {
      require(in_.at("beats"), in_.next(), "there is neither a tree nor a play for some strategy");
      play_ = in_.take("beats");
      left_to_beat_ = play_.natural(0);
      require(left_to_beat_ > 0, play_, "this play is listed for no strategy");
      ++plays;
    }
    require_beaten(game_, strategy, play_);
    --left_to_beat_;
    tally.lose += members;
  }

  const Game& game_;
  Reader& in_;
  Line play_;
  std::uint64_t left_to_beat_ = 0;
};

}  // namespace

Claim read_census(const std::shared_ptr<const Subject>& subject, const Line& line) {
  const std::size_t cells = subject->game.board.size();
  require<Exit::limit>(cells <= max_census_cells, line, "a census has a limit of ", max_census_cells, " cells");
  require(cells % 2 == 0, line, "an odd number of cells cannot be put in pairs");
  const Tally claimed{line.natural(0), line.natural(1), line.natural(2)};
  Claim claim;
  claim.name = "census";
  claim.if_holds = describe(claimed);
  claim.text = subject->text;
  claim.text.push_back(line.text);
  claim.check = [=](bool holds, Reader& in) {
    require(holds, in.next(), "a census has no counterexample");
    const Census census(subject->game, in);
    require(census.tally == claimed, in.next(), "the counts are wrong; in truth ", describe(census.tally));
    return counted(census.trees, "tree") + " and " + counted(census.plays, "play");
  };
  return claim;
}

}  // namespace checker::placement
