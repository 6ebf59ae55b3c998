#include "checker/census.hpp"

#include "checker/small_set.hpp"

namespace checker {
namespace {

constexpr std::size_t max_census_cells = 16;

// An involution is a sequence of choices: which of the other unpaired elements the lowest one is paired with.
// Read as the digits of one number, they give its place in lexicographic order.
std::uint64_t rank_of(const Permutation& map) {
  std::uint64_t rank = 0;
  Set unpaired = only(map.size()) - 1;
  for (std::size_t left = map.size(); left > 0; left -= 2) {
    const Set partner = only(map[lowest(unpaired)]);
    unpaired &= unpaired - 1;
    rank = rank * (left - 1) + static_cast<std::uint64_t>(std::popcount(unpaired & (partner - 1)));
    unpaired &= ~partner;
  }
  return rank;
}

// Calls `visit` with `map` completed in each way on the elements `unpaired`, in lexicographic order.
template <class Visit>
void for_each_involution(Permutation& map, Set unpaired, const Visit& visit) {
  if (unpaired == 0) return visit();
  const std::size_t first = lowest(unpaired);
  for (const std::size_t partner : Members<>{unpaired & ~only(first)}) {
    map[first] = partner;
    map[partner] = first;
    for_each_involution(map, unpaired & ~only(first) & ~only(partner), visit);
  }
}

std::string describe_counts(const Counts& counts, bool with_classes) {
  const auto& [strategies, classes, plays] = counts;
  const std::string words = join("the mirror strategies that always win number ", strategies.always_win,
                                 ", those that never lose but can be drawn ", strategies.can_be_drawn,
                                 ", and those that can be beaten ", strategies.lose);
  return !with_classes ? words
                       : join(words, "; up to symmetry, the numbers are ", classes.always_win, ", ",
                              classes.can_be_drawn, " and ", classes.lose);
}

}  // namespace

std::vector<InvolutionClass> involution_classes(const std::vector<Permutation>& group) {
  const std::size_t size = group.front().size();
  std::vector<InvolutionClass> classes;
  std::vector<bool> seen(static_cast<std::size_t>(involution_count(size)));  // by rank
  Permutation map(size);
  Permutation image(size);
  std::size_t rank = 0;
  for_each_involution(map, only(size) - 1, [&] {
    if (seen[rank++]) return;
    InvolutionClass& next = classes.emplace_back(InvolutionClass{map, 0});
    for (const Permutation& symmetry : group) {
      for (std::size_t i = 0; i < size; ++i) image[symmetry[i]] = symmetry[map[i]];
      auto member = seen[rank_of(image)];
      next.size += member ? 0U : 1U;
      member = true;
    }
  });
  return classes;
}

void observe_safe(const Ending& ending, bool& has_draw) {
  require_allowed(ending.fate != Fate::loses, ending);
  if (ending.fate == Fate::draws) has_draw = true;
}

Claim read_census_claim(const Line& line, std::vector<std::string> preamble, std::size_t cells,
                        const std::function<Counts(Reader&)>& count) {
  require<Exit::limit>(cells <= max_census_cells, line, "a census has a limit of ", max_census_cells, " cells");
  require(cells % 2 == 0, line, "an odd number of cells cannot be put in pairs");
  const bool with_classes = line.words.size() > 3;
  Counts claimed{{line.natural(0), line.natural(1), line.natural(2)}};
  if (with_classes) claimed.classes = {line.natural(3), line.natural(4), line.natural(5)};
  Claim claim{
      .name = "census", .if_holds = describe_counts(claimed, with_classes), .text = std::move(preamble)};
  claim.text.push_back(line.text);
  claim.check = [=](bool holds, Reader& in) {
    require(holds, in.next(), "a census has no counterexample");
    const Counts counts = count(in);
    require(counts.strategies == claimed.strategies && (!with_classes || counts.classes == claimed.classes),
            in.next(), "the counts are wrong; in truth ", describe_counts(counts, with_classes));
    return counted(counts.classes.safe(), "tree") + " and " + counted(counts.plays, "play");
  };
  return claim;
}

}  // namespace checker
