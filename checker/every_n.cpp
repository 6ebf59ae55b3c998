#include "checker/every_n.hpp"

#include <numeric>

namespace checker {
namespace {

constexpr std::uint64_t max_length = 1'000'000;
constexpr std::uint64_t max_boards_compared = 4'000'000;

bool any_has(const std::vector<Sizes>& all, Size size) {
  return std::ranges::any_of(all, [&](const Sizes& sizes) { return sizes.has(size); });
}

// Past the greatest first term, it repeats with the least common multiple of the steps which progressions have
// a number. So the numbers up to this one show all that can happen.
std::uint64_t horizon(const Place& where, const std::vector<Sizes>& all, Progression Sizes::*side) {
  std::uint64_t start = 0;
  std::uint64_t period = 1;
  for (const Sizes& sizes : all) {
    start = std::max(start, (sizes.*side).first);
    period = std::lcm(period, std::max<std::uint64_t>((sizes.*side).step, 1));
    require<Exit::limit>(period <= max_length, where, "the steps have no common multiple up to ", max_length);
  }
  return start + period;
}

// What the lemmas come to, board by board.
struct Comparison {
  std::optional<Size> undecided, contrary;  // the least of each; no board after a contrary one counts
};

// `shown[1]` has the boards for which the property holds, and `shown[0]` those for which it fails.
Comparison compare(const Place& where, const Games& games, bool expected,
                   const std::array<std::vector<Sizes>, 2>& shown) {
  std::vector<Sizes> all;
  for (const auto& some : {games.stated, games.excepted, shown[0], shown[1]})
    all.insert(all.end(), some.begin(), some.end());
  const Size last{horizon(where, all, &Sizes::n), horizon(where, all, &Sizes::m)};
  require<Exit::limit>(last.n * last.m <= max_boards_compared, where, "more than the limit of ",
                       max_boards_compared, " boards would have to be compared");
  Comparison found;
  for (Size size; size.n <= last.n; ++size.n) {
    for (size.m = 1; size.m <= last.m; ++size.m) {
      const bool is_excepted = any_has(games.excepted, size);
      if (!is_excepted && !any_has(games.stated, size)) continue;
      const bool claimed = expected != is_excepted;
      if (any_has(shown.at(claimed ? 0 : 1), size)) return {found.undecided, size};
      if (!found.undecided && !any_has(shown.at(claimed ? 1 : 0), size)) found.undecided = size;
    }
  }
  return found;
}

std::string check_lemmas(const Games& games, const Claim& claim, bool is_proved, const CheckLemma& check,
                         Evidence& in) {
  std::array<std::vector<Sizes>, 2> shown;
  std::vector<std::string> evidence;
  std::size_t single_boards = 0;
  while (in.at("holds-for") || in.at("fails-for")) {
    const bool holds = in.at("holds-for");
    const Line head = in.take_any();
    const Lemma lemma{head, claim.name, holds, games.read_sizes(head)};
    const auto [n, m] = lemma.sizes;
    if (n.step == 0 && m.step == 0) {
      games.check_one(lemma, {n.first, m.first}, in);
      ++single_boards;
    } else {
      evidence.push_back(join("for ", games.describe(lemma.sizes), " ", check(lemma, in)));
    }
    shown.at(holds ? 1 : 0).push_back(lemma.sizes);
  }
  if (single_boards > 0) evidence.push_back(counted(single_boards, "board") + " by ordinary evidence");

  const auto [undecided, contrary] = compare(in.next(), games, claim.expected, shown);
  const auto name = [&](std::optional<Size> size) {
    return size ? games.describe({{size->n}, {size->m}}) : "";
  };
  if (is_proved) {
    require(!contrary, in.next(), "the evidence refutes the claim for ", name(contrary));
    require(!undecided, in.next(), "nothing decides the claim for ", name(undecided));
    return joined(evidence, "; ");
  }
  require(contrary.has_value(), in.next(), "the evidence refutes the claim for no board");
  return join("it is false for ", name(contrary),
              undecided ? ", and open for " + name(undecided) : ", and for no smaller board", ": ",
              joined(evidence, "; "));
}

std::string describe_all(const Games& games, const std::vector<Sizes>& all) {
  std::vector<std::string> parts;
  parts.reserve(all.size());
  for (const Sizes& sizes : all) parts.push_back(games.describe(sizes));
  return joined(parts, " and for ");
}

}  // namespace

Progression read_progression(const Line& line, std::size_t word) {
  const std::string& text = line.word(word);
  const std::size_t comma = text.find(',');
  Progression values{line.to_natural(text.substr(0, comma))};
  if (comma != std::string::npos) {
    constexpr std::string_view dots = ",...";
    require(text.ends_with(dots), line, "expected a number, or a progression such as 2,4,...");
    const std::uint64_t second = line.to_natural(text.substr(comma + 1, text.size() - dots.size() - comma - 1));
    require(second > values.first, line, "a progression must rise");
    values.step = second - values.first;
  }
  require(values.first > 0, line, "a board needs a column");
  require<Exit::limit>(std::max(values.first, values.step) <= max_length, line,
                       "a number exceeds the limit of ", max_length);
  return values;
}

std::ostream& operator<<(std::ostream& out, Progression values) {
  out << values.first;
  if (values.step > 0)
    out << ", " << values.first + values.step << ", " << values.first + 2 * values.step << ", ...";
  return out;
}

Games::Games(const Line& game_line, Reader& in, std::string start, const std::set<std::string>& keywords)
    : strip(game_line), text{game_line.text}, start_(std::move(start)) {
  const auto take_sizes = [&](const char* keyword) {
    const Line line = in.take(keyword);
    text.push_back(line.text);
    return read_sizes(line);
  };
  do {
    stated.push_back(take_sizes("for"));
  } while (in.at("for"));
  while (in.at("except")) excepted.push_back(take_sizes("except"));
  const Sizes shown = take_sizes("example");
  example = {shown.n.first, shown.m.first};
  while (std::ranges::any_of(keywords, [&](const std::string& keyword) { return in.at(keyword); }))
    text.push_back(rules.emplace_back(in.take_any()).text);
}

Sizes Games::read_sizes(const Line& line) const {
  require(line.words.size() == (strip.has_m ? 2 : 1), line, "expected the values of n",
          strip.has_m ? ", and those of m" : "");
  return {read_progression(line, 0), strip.has_m ? read_progression(line, 1) : Progression()};
}

std::string Games::describe(const Sizes& sizes) const {
  return join("n = ", sizes.n, strip.has_m ? join(" with m = ", sizes.m) : "");
}

std::string Games::lines(Size size) const {
  std::string all = join(start_, ' ', strip.name(size), '\n');
  for (const Line& line : rules) all += line.text + "\n";
  return all;
}

Statement Games::statement(const Place& where, Size size, const std::string& claim) const {
  return on_board(where, size, [&] {
    std::istringstream all(
        join(lines(size), strategy_lines ? strategy_lines(size) : "", "claim ", claim, " true\nend\n"));
    Reader in(all, "its statement");
    Statement one = read_statement(in);
    in.take_end();
    return one;
  });
}

std::string Games::check_one(const Lemma& lemma, Size size, Evidence& in) const {
  const Statement one = statement(lemma.head, size, lemma.claim);
  return on_board(lemma.head, size, [&] { return one.claims.front().check(lemma.holds, in); });
}

Statement read_claims_for_every_n(const std::shared_ptr<const Games>& games, Reader& in,
                                  const CheckLemma& check) {
  std::string rules;  // of the example. Some depend on the claim, so there may be several versions
  const auto read = [&](const Line& line) {
    Claim claim = read_claim(line, games->text, true);
    const Statement example = games->statement(line, games->example, claim.name);
    const std::string words = example.words.substr(0, example.words.rfind("\nClaim ") + 1);
    if (rules.find(words) == std::string::npos) rules += words;

    const auto outcome = [&](bool holds) {
      return holds ? example.claims.front().if_holds : example.claims.front().if_fails;
    };
    std::string theorem = "for " + describe_all(*games, games->stated);
    if (!games->excepted.empty())
      theorem = join("for ", describe_all(*games, games->excepted), ": ", outcome(!claim.expected),
                     "; and with those exceptions, ", theorem);
    theorem += ": " + outcome(claim.expected);
    claim.if_holds = claim.if_fails = "the claim is false for at least one board";
    (claim.expected ? claim.if_holds : claim.if_fails) = theorem;
    claim.check = [games, check, stated = claim](bool holds, Evidence& body) {
      return check_lemmas(*games, stated, holds == stated.expected, check, body);
    };
    return claim;
  };
  const std::vector<Claim> claims = read_claims(in, read);
  return {join("Games: one on each board ", games->strip.sides(), ", all by the same rules. Here is that for ",
               games->describe({{games->example.n}, {games->example.m}}), ".\n", rules, games->remarks),
          claims};
}

}  // namespace checker
