// The census. A symmetry of the board turns f into one that fares the same, and so does any renaming of the
// kinds with theta. The checker sorts both into classes itself, and goes through the first members of each two
// classes in order. The certificate must have a tree or a winning play of the opponent for each in turn.
#include "checker/census.hpp"

#include "checker/placement/claims.hpp"

namespace checker::placement {
namespace {

// Two thetas are alike if they have as many swaps. To add one, choose two of the kinds that are left; each
// theta then arises once for each of its swaps.
std::vector<InvolutionClass> theta_classes(std::size_t kinds) {
  std::vector<InvolutionClass> classes{{identity(kinds), 1}};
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
void require_beaten(const Game& game, const Strategy& strategy, const std::vector<Move>& moves,
                    const Place& where) {
  Position position;
  std::optional<Fate> fate;
  for (std::size_t i = 0; i < moves.size() && !fate; ++i) {
    require_legal(game, position, moves[i], where);
    fate = play_round(game, strategy, position, moves[i]);
  }
  require(fate == Fate::loses, where, "these moves do not beat each strategy that they are listed for");
}

class Census {
 public:
  Census(const Game& game, Reader& in) : game_(game), in_(in) {
    std::vector<Permutation> symmetries{identity(game.board.size())};
    while (in.at("board-symmetry"))
      symmetries.push_back(read_symmetry(game, in.take("board-symmetry"), symmetries.size()).cells);
    const std::vector<InvolutionClass> f_classes = involution_classes(symmetries);
    for (const InvolutionClass& theta : theta_classes(game.kinds.size())) {
      for (const InvolutionClass& f : f_classes) judge({f.least, theta.least}, f.size * theta.size);
    }
    require(left_to_beat_ == 0, play_, "this play is listed for more strategies than there are");
  }

  Counts counts;

 private:
  void judge(const Strategy& strategy, std::uint64_t members) {
    if (left_to_beat_ == 0 && in_.at("safe")) {
      in_.take("safe", 0);
      bool has_draw = false;
      check_tree(game_, strategy, in_, {[&](const Ending& ending) { observe_safe(ending, has_draw); }});
      counts.strategies.add_safe(has_draw, members);
      counts.classes.add_safe(has_draw, 1);
      return;
    }
    if (left_to_beat_ == 0) {
      require(in_.at("beats"), in_.next(), "there is neither a tree nor a play for some strategy");
      play_ = in_.take("beats");
      left_to_beat_ = play_.natural(0);
      require(left_to_beat_ > 0, play_, "this play is listed for no strategy");
      moves_ = game_.read_moves(play_, 1);
      ++counts.plays;
    }
    require_beaten(game_, strategy, moves_, play_);
    --left_to_beat_;
    counts.strategies.lose += members;
    ++counts.classes.lose;
  }

  const Game& game_;
  Reader& in_;
  Line play_;
  std::vector<Move> moves_;  // of that line
  std::uint64_t left_to_beat_ = 0;
};

}  // namespace

Claim read_census(const std::shared_ptr<const Subject>& subject, const Line& line) {
  return read_census_claim(line, subject->text, subject->rules.board.size(),
                           [=](Reader& in) { return Census(subject->game(in.next()), in).counts; });
}

}  // namespace checker::placement
