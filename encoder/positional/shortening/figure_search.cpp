#include "encoder/positional/shortening/figure_search.hpp"

#include "encoder/positional/rules/races.hpp"
#include "encoder/positional/shortening/figure_writer.hpp"
#include "encoder/positional/solver/solver.hpp"
#include "encoder/support/text.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t most_figures = 400;
// In lines that are looked at. The first is some twenty seconds.
constexpr std::size_t whole_work = 2'000'000'000, work_without_rings = whole_work / 10;
constexpr std::size_t most_rings = 2;            // in one figure
constexpr std::size_t rounds_for_a_figure = 40;  // without a gain, before it gives up
constexpr std::size_t most_taken_out = 6;
constexpr std::size_t most_added = 8;  // beyond those, before a round is given up
constexpr std::size_t branches_tried = 6, endings_tried = 6, merges_tried = 12;
// So that the search can leave a local minimum:
constexpr std::size_t rounds_for_a_growth = 30, most_growth = 2;
constexpr double noise = 0.5;
// What a branch is expected to cost beside its own figure: for a move that an ending can answer, for any other
// move, and for a node of the solver's proof.
constexpr double cost_of_an_easy_move = 0.25, cost_of_a_hard_move = 1, cost_of_a_node = 0.3;
constexpr double dearest_merge = 1.5;  // times the cost before it
// The solver gets the first for a position, and more while the first proof cannot be had with less.
constexpr std::size_t least_solver_work = 2'000'000, most_solver_work = 200'000'000, solver_work_step = 10;
constexpr std::size_t work_of_a_node = 2000, nodes_for_a_setup = 10, figures_for_a_branch = 8;

class FigureSearch {
 public:
  FigureSearch(const MaskRace& race, std::size_t rings, std::size_t most_work, const Context& context)
      : race_(race), context_(context), endings_(race, rings), most_work_(most_work) {}

  std::optional<Proof> run() {
    const std::optional<FigureSet> first = first_proof();
    if (!first) return std::nullopt;
    const FigureSet best = improved(*first);
    FigureSet narrow = best;
    narrow.trim(true, random_);
    return proof_of_figures(race_, narrow.unserved().empty() ? narrow : best, endings_);
  }

 private:
  struct Option {
    MaskPosition stones;
    bool is_branch = false;
    double cost = 1;
  };

  [[nodiscard]] bool has_time() const { return work_ + endings_.work() < most_work_ && !deadline_.passed(); }

  // To try each image of each figure in each other.
  [[nodiscard]] std::size_t work_of_a_pass(const FigureSet& set) const {
    return set.figures.size() * set.figures.size() * race_.symmetries.size();
  }

  std::optional<FigureSet> first_proof() {
    for (; solver_work_ <= most_solver_work && has_time(); solver_work_ *= solver_work_step) {
      FigureSet set(race_);
      if (complete(set)) return set;
      if (set.figures.size() >= room_) break;
      std::erase_if(solved_, [](const auto& known) { return !known.second; });
    }
    return std::nullopt;
  }

  FigureSet improved(FigureSet current) {
    FigureSet best = current;
    for (std::size_t idle = 0; idle < rounds_for_a_figure * best.figures.size() && has_time(); ++idle) {
      room_ = current.figures.size() + most_added;
      FigureSet next = current;
      take_out(next);
      if (!complete(next)) continue;
      const std::size_t growth = random_() % rounds_for_a_growth == 0 ? 1 : 0;
      if (next.figures.size() > std::min(current.figures.size() + growth, best.figures.size() + most_growth))
        continue;
      current = std::move(next);
      if (size_of(current) >= size_of(best)) continue;
      if (current.figures.size() < best.figures.size()) idle = 0;
      best = current;
      context_.report("looking for a smaller proof than one of " + counted(best.figures.size(), "figure"));
    }
    return best;
  }

  // Its figures, and then its branches and forced moves.
  std::pair<std::size_t, std::size_t> size_of(const FigureSet& set) {
    constexpr std::size_t moves_for_a_branch = 8;
    std::size_t moves = 0;
    for (const ProofFigure& figure : set.figures)
      moves += figure.is_branch ? moves_for_a_branch : endings_.run_length(figure.stones()).value_or(0);
    return {set.figures.size(), moves};
  }

  void take_out(FigureSet& set) {
    if (random_() % 2 == 0) set.trim(true, random_);
    for (std::size_t left = 1 + random_() % most_taken_out; left > 0 && set.figures.size() > set.fixed();
         --left) {
      const std::size_t index = set.fixed() + random_() % (set.figures.size() - set.fixed());
      set.figures.erase(set.figures.begin() + static_cast<std::ptrdiff_t>(index));
    }
    set.trim(false, random_);
  }

  bool complete(FigureSet& set) {
    for (std::vector<MaskPosition> open = set.unserved(); !open.empty(); open = set.unserved()) {
      if (!serve(hardest_of(open), open, set)) return false;
    }
    work_ += 2 * work_of_a_pass(set);
    set.widen(random_);
    set.prune(random_);
    return true;
  }

  // Those that need a branch come first, so that an ending knows all that it might serve.
  MaskPosition hardest_of(std::vector<MaskPosition> open) {
    shuffle_items(open, random_);
    const auto hard =
        std::ranges::find_if(open, [&](MaskPosition one) { return endings_.replies_in(one) == 0; });
    return hard != open.end() ? *hard : open.at(0);
  }

  // A branch is finished and widened at once, and then often serves other open positions too.
  bool serve(MaskPosition position, const std::vector<MaskPosition>& open, FigureSet& set) {
    work_ += work_of_a_pass(set) / figures_for_a_branch;
    const std::optional<Option> option = best_option(position, open, set);
    if (!option || set.figures.size() >= room_ || !has_time()) return false;
    const std::size_t index = set.figures.size();
    set.figures.emplace_back(race_, option->stones, option->is_branch);
    if (!option->is_branch) return true;
    for (std::vector<MaskPosition> own = set.unserved_in(index); !own.empty(); own = set.unserved_in(index)) {
      if (!serve(hardest_of(own), set.unserved(), set)) return false;
    }
    set.widen(index, random_);
    return true;
  }

  std::optional<Option> best_option(MaskPosition position, const std::vector<MaskPosition>& open,
                                    const FigureSet& set) {
    std::vector<Option> options;
    const Cells replies = shuffled_cells(endings_.replies_in(position), random_);
    for (std::size_t tried = 0; tried < endings_tried && !replies.empty(); ++tried)
      options.push_back(ending_for(position.with_own(replies[tried % replies.size()]), open));
    std::size_t tried = 0;
    for (const Cell reply : replies.empty() ? race_.likely_replies(position, MaskRace::max_board) : Cells()) {
      if (++tried > branches_tried && !options.empty()) break;
      add_branches(options, position.with_own(reply), open, set);
    }
    std::optional<Option> best;
    double best_worth = 0;
    for (const Option& option : options) {
      const ProofFigure figure(race_, option.stones, false);
      const auto served = std::ranges::count_if(open, [&](MaskPosition one) { return figure.serves(one); });
      const double luck = 1 + noise * static_cast<double>(random_()) / std::mt19937::max();
      const double worth = luck * static_cast<double>(served) / option.cost;
      if (worth <= best_worth) continue;
      best_worth = worth;
      best = option;
    }
    return best;
  }

  // The loser's stones in those images of the open positions that a figure with more of them might serve.
  std::vector<Mask> merges_for(MaskPosition stones, const std::vector<MaskPosition>& open) {
    std::vector<Mask> merges;
    work_ += open.size() * race_.symmetries.size();
    for (const MaskPosition position : open) {
      for (std::size_t symmetry = 0; symmetry < race_.symmetries.size(); ++symmetry) {
        const MaskPosition other = race_.image_of(position, symmetry);
        if (at_most_one(stones.own & ~other.own) && (other.given & stones.own) == 0 &&
            (other.given & ~stones.given) != 0)
          merges.push_back(other.given);
      }
    }
    shuffle_items(merges, random_);
    std::ranges::stable_sort(merges, {}, [&](Mask given) { return count(given & ~stones.given); });
    return merges;
  }

  Option ending_for(MaskPosition stones, const std::vector<MaskPosition>& open) {
    std::vector<Mask> merges = merges_for(stones, open);
    for (const Cell cell : shuffled_cells(race_.free(stones), random_)) merges.push_back(bit(cell));
    Mask needed = 0;  // the loser cannot have any of these
    for (const Mask more : merges) {
      const Mask added = more & ~stones.given;
      if (added == 0 || (added & needed) != 0) continue;
      if (endings_.run_length(stones.with_given(added))) {
        stones.given |= added;
      } else if (at_most_one(added)) {
        needed |= added;
      }
    }
    for (const Cell cell : shuffled_cells(stones.own, random_)) {
      const MaskPosition without{stones.own & ~bit(cell), stones.given | bit(cell)};
      if (count(stones.own) > 1 && endings_.run_length(without)) stones = without;
    }
    return {stones};
  }

  void add_branches(std::vector<Option>& options, MaskPosition stones, const std::vector<MaskPosition>& open,
                    const FigureSet& set) {
    std::optional<double> cost = cost_of_branch(stones, set);
    if (!cost) return;
    options.push_back({stones, true, *cost});
    std::size_t tried = 0;
    for (const Mask more : merges_for(stones, open)) {
      if ((more & ~stones.given) == 0) continue;
      if (++tried > merges_tried) break;
      const std::optional<double> wider = cost_of_branch(stones.with_given(more), set, dearest_merge * *cost);
      if (!wider) continue;
      stones.given |= more;
      options.push_back({stones, true, *wider});
    }
  }

  // Nothing if it is not known to be won, or costs too much.
  std::optional<double> cost_of_branch(MaskPosition stones, const FigureSet& set, double most = most_figures) {
    const std::optional<Mask> moves = race_.moves_to_answer(stones);
    if (!moves) return std::nullopt;
    double cost = 1;
    bool is_won = true;
    for (const Cell move : Members<Cell>{*moves & ~set.answered_in(stones)}) {
      const bool is_easy = endings_.replies_in(stones.with_given(bit(move))) != 0;
      cost += is_easy ? cost_of_an_easy_move : cost_of_a_hard_move;
      is_won = is_won && is_easy;
      if (cost > most) return std::nullopt;
    }
    if (is_won) return cost;
    const std::optional<std::size_t> nodes = nodes_to_win(stones);
    if (!nodes) return std::nullopt;
    cost += cost_of_a_node * static_cast<double>(*nodes);
    return cost > most ? std::nullopt : std::optional(cost);
  }

  // As the solver finds, with the loser to move.
  std::optional<std::size_t> nodes_to_win(MaskPosition stones) {
    const auto [known, is_new] = solved_.try_emplace(stones);
    if (!is_new || !has_time()) return known->second;
    Game rest = race_.race;
    rest.start = race_.position(stones);
    rest.breaker_first = race_.winner == 'X';
    const std::optional<Proof> proof =
        solve(rest, {}, {.blocks = false, .is_brief = true, .max_work = solver_work_});
    work_ += proof ? work_of_a_node * (proof->nodes() + nodes_for_a_setup) : solver_work_;
    if (proof && proof->breaker_wins == (race_.winner == 'O')) known->second = proof->nodes();
    return known->second;
  }

  const MaskRace& race_;
  const Context& context_;
  Deadline deadline_ = context_.deadline.halved();
  Endings endings_;
  std::size_t most_work_;
  std::size_t solver_work_ = least_solver_work;
  std::unordered_map<MaskPosition, std::optional<std::size_t>, MaskPosition::Hash> solved_;
  std::size_t work_ = 0;
  std::size_t room_ = most_figures;  // a round is given up if it needs more
  std::mt19937 random_{1};           // NOLINT(cert-msc32-c,cert-msc51-cpp): a search must repeat
};

}  // namespace

std::vector<Proof> find_small_proofs(const Game& race, char winner, const Context& context) {
  if (!MaskRace::suits(race) || has_owned_line(race, race.start)) return {};
  const MaskRace masks(race, winner);
  if (mover_of(race) != winner && !masks.moves_to_answer(masks.start())) return {};
  std::vector<Proof> proofs;
  const auto search = [&](std::size_t rings, std::size_t work) {
    if (std::optional<Proof> proof = FigureSearch(masks, rings, work, context).run())
      proofs.push_back(std::move(*proof));
  };
  search(0, winner == 'O' ? work_without_rings : whole_work);
  if (winner == 'O') search(most_rings, whole_work);
  return proofs;
}

}  // namespace pairproof::positional
