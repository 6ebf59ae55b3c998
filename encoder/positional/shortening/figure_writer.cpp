#include "encoder/positional/shortening/figure_writer.hpp"

#include <map>

#include "encoder/positional/solver/block_games.hpp"

namespace pairproof::positional {
namespace {

Reason sum_of(const Sets& sets) {
  Pairs pairs;
  for (const Block& block : blocks_of(sets)) {
    if (block.sets.size() > 1) return {.sets = sets};
    pairs.emplace_back(block.cells.at(0), block.cells.at(1));
  }
  return {.pairs = pairs};
}

class FigureWriter {
 public:
  FigureWriter(const MaskRace& race, const FigureSet& set, Endings& endings)
      : race_(race), figures_(set.figures), endings_(endings) {}

  Proof write(bool is_winner_first) {
    const MaskPosition stones = race_.start();
    Reason start;
    if (is_winner_first) {
      const Answer opening = answer_by(offers_in(stones).at(0), stones, {});
      start = {.then = opening.link, .move = opening.reply};
    } else {
      start.answers = answers_in(figures_[0]);
      if (is_for_o()) start = {.then = log_.add({race_.position(stones), start})};
    }
    return {is_for_o(), log_, race_.inverses, start};
  }

 private:
  struct Offer {
    std::size_t figure;
    std::uint32_t symmetry;
    MaskPosition image;
  };

  [[nodiscard]] bool is_for_o() const { return race_.winner == 'O'; }

  [[nodiscard]] std::vector<Offer> offers_in(MaskPosition position) const {
    std::vector<Offer> offers;
    for (std::uint32_t symmetry = 0; symmetry < race_.symmetries.size(); ++symmetry) {
      for (std::size_t figure = 0; figure < figures_.size(); ++figure) {
        const MaskPosition image = figures_[figure].images->at(symmetry);
        if (image_serves(image, position)) offers.push_back({figure, symmetry, image});
      }
    }
    return offers;
  }

  // As few as will do, up to the symmetries of the position.
  std::vector<Answer> answers_in(const ProofFigure& branch) {
    const MaskPosition stones = branch.stones();
    const std::vector<Offer> offers = offers_in(stones);
    const auto alike = [&](const Offer& offer) {
      std::vector<Offer> images;
      for (std::size_t symmetry = 0; symmetry < race_.symmetries.size(); ++symmetry) {
        if (branch.images->at(symmetry) != stones) continue;
        const Permutation map = compose(race_.symmetries[symmetry], race_.symmetries[offer.symmetry]);
        const auto number = std::ranges::find(race_.symmetries, map) - race_.symmetries.begin();
        images.push_back(
            {offer.figure, static_cast<std::uint32_t>(number), race_.image_of(offer.image, symmetry)});
      }
      return images;
    };
    const auto gain = [&](const Offer& offer, Mask moves) {
      Mask answered = 0;
      for (std::size_t symmetry = 0; symmetry < race_.symmetries.size(); ++symmetry)
        answered |=
            branch.images->at(symmetry) == stones ? image(race_.symmetries[symmetry], offer.image.given) : 0;
      return std::pair(count(answered & moves), count(offer.image.given & moves));
    };
    std::vector<Answer> answers;
    Mask left = race_.threats_of_winner(stones) != 0 ? branch.moves : race_.free(stones);
    while ((left & branch.moves) != 0) {
      const Offer best =
          std::ranges::max(offers, {}, [&](const Offer& one) { return gain(one, left & branch.moves); });
      ensure((best.image.given & left & branch.moves) != 0, "a figure serves after each move");
      for (const Offer& offer : alike(best)) {
        if ((offer.image.given & left) != 0)
          answers.push_back(answer_by(offer, stones, offer.image.given & left));
        left &= ~offer.image.given;
      }
    }
    return answers;
  }

  // If the winner has all the stones of the figure, O takes a cell that it leaves free, and X is to repeat one.
  Answer answer_by(const Offer& offer, MaskPosition position, Mask moves) {
    Mask replies = offer.image.own & ~position.own;
    if (replies == 0) replies = is_for_o() ? race_.free(position) & ~offer.image.given : offer.image.own;
    if (replies == 0) replies = race_.free(position) & ~bit(first(moves));
    ensure(replies != 0, "the winner has a move");
    const Cell reply(first(replies));
    Answer answer{link_to(offer.figure, Cell(race_.inverses[offer.symmetry][reply]))};
    answer.link.symmetry = offer.symmetry;
    for (const Cell move : Members<Cell>{moves & ~bit(reply)}) answer.moves.push_back(move);
    if (is_for_o()) answer.reply = reply;
    return answer;
  }

  Link link_to(std::size_t index, Cell last) {
    const std::pair key(index, is_for_o() ? Cell() : last);
    if (links_.contains(key)) return links_.at(key);
    const ProofFigure& figure = figures_[index];
    const Link link = figure.is_branch
                          ? add(figure.stones(), last, {.answers = answers_in(figure)})
                          : add_ending(figure.stones(), last, endings_.find(figure.stones()).value());
    return links_[key] = link;
  }

  // X is to move in a node, so one of X's has the `last` move still to make.
  Link add(MaskPosition stones, Cell last, Reason reason) {
    if (is_for_o()) return log_.add({race_.position(stones), std::move(reason)});
    reason.move = last;
    return log_.add({race_.position({stones.own & ~bit(last), stones.given}), std::move(reason)});
  }

  Link add_ending(MaskPosition stones, Cell last, Ending ending) {
    if (!is_for_o() && ending.run.empty()) return add(stones, last, {});
    if (race_.winner_owns_line(stones)) return add(stones, last, {.pairs = Pairs(), .then = add_threats({})});
    if (ending.run.empty()) return add(stones, last, sum_of(ending.sets));
    Answer answer{{}, {ending.run[0]}};
    const Cell reply = ending.run[1];
    if (is_for_o()) {
      answer.reply = reply;
      const MaskPosition next = stones.with_given(bit(ending.run[0])).with_own(reply);
      ending.run.erase(ending.run.begin(), ending.run.begin() + 2);
      answer.link = race_.winner_owns_line(next) ? add_threats({}) : add_ending(next, reply, ending);
    } else {
      answer.link = add_threats({ending.run.begin() + 1, ending.run.end()});
    }
    return add(stones, last, {.answers = {answer}});
  }

  Link add_threats(Cells moves) { return log_.add({.reason = {.threats = std::move(moves)}}); }

  const MaskRace& race_;
  const std::vector<ProofFigure>& figures_;
  Endings& endings_;
  NodeLog log_;
  std::map<std::pair<std::size_t, Cell>, Link> links_;
};

}  // namespace

Proof proof_of_figures(const MaskRace& race, const FigureSet& set, Endings& endings) {
  Proof proof = FigureWriter(race, set, endings).write(set.fixed() == 0);
  const std::optional<Block> lost = prove_blocks(proof, {});
  ensure(!lost, "O wins each ring");
  return proof;
}

}  // namespace pairproof::positional
