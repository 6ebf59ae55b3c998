// Placement games for every n. The evidence for endlessly many boards is one mirror test, or `no-draws`, which
// does not look at the board at all.
//
// Let each line and each piece lie within r columns of an *anchor* column, and let the lines and pieces at an
// anchor depend only on its distances from the two ends, as far as these are below r. The test asks of each
// line and each piece a question that involves only what lies within 3r of its anchor and of that anchor's
// image, and the opening. Along an axis that grows, f keeps, reverses or shifts by half, and a piece that is
// its own image lies within r of the middle or of an end; if f keeps the axis, there is none or there are
// several. So each question depends only on how far its anchor is from the nearest of the two ends and the
// middle, on which side, and only up to 4r. With more than 16r + 4 columns every such case occurs, and so two
// such boards pass or fail together if their lengths are both even or both odd. That holds of either axis,
// whatever the other's length is. So it is enough to test each progression up to its second term past that
// bound.
#include "checker/every_n.hpp"
#include "checker/placement/claims.hpp"

namespace checker::placement {
namespace {

std::vector<std::uint64_t> terms_to_test(Progression values, std::uint64_t reach) {
  std::vector<std::uint64_t> terms{values.first};
  while (values.step > 0 && (terms.size() < 2 || terms.back() - values.step <= 16 * reach + 4))
    terms.push_back(terms.back() + values.step);
  return terms;
}

std::uint64_t reach_of(const Games& games) {
  std::uint64_t reach = games.strip.reach;
  for (const Line& line : games.rules) {
    for (const std::string& shape :
         line.text.starts_with("covers ") ? line.words : std::vector<std::string>()) {
      if (shape != "edge") reach = std::max(reach, reach_of_shape(line, shape));
    }
  }
  return reach;
}

std::string check_boards(const Games& games, const Lemma& lemma, Evidence& in) {
  std::string body = in.take(in.at("no-draws") ? "no-draws" : "mirror").text + "\n";
  while (in.at("centre") || in.at("axes") || in.at("pieces")) body += in.take_any().text + "\n";
  std::string evidence;
  Size last;
  for (const std::uint64_t n : terms_to_test(lemma.sizes.n, reach_of(games))) {
    for (const std::uint64_t m : terms_to_test(lemma.sizes.m, reach_of(games))) {
      std::istringstream lines(body + "end\n");
      Evidence copy{{lines, "its evidence"}, in.workers};
      evidence = games.check_one(lemma, last = {n, m}, copy);
      copy.take_end();
    }
  }
  return join(evidence, ", on each board up to ", games.strip.sides_of(last), ", which stand for all");
}

Statement read_placement_strips(const Line& game_line, Reader& in) {
  const auto games = std::make_shared<const Games>(
      game_line, in, "game placement",
      std::set<std::string>{"kinds", "copies", "turning", "covers", "ends", "completing", "stuck", "forbid",
                            "centre", "axes", "pieces"});
  require(game_line.word(1) != "build", game_line, "the cells of this board lie in no rows and columns");
  return read_claims_for_every_n(
      games, in, [games](const Lemma& lemma, Evidence& body) { return check_boards(*games, lemma, body); });
}

const Family strips_family({"placement-strips"}, read_placement_strips);

}  // namespace
}  // namespace checker::placement
