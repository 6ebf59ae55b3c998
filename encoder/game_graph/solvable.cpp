#include "encoder/game_graph/solvable.hpp"

#include <fstream>
#include <sstream>

namespace pairproof {
namespace {

struct GameValue {
  const char* claim;
  const char* verdict;  // of find
  const char* meaning;
};

// The first two are by their winners.
constexpr std::array<GameValue, 3> game_values{
    {{"first-player-wins", "first-wins", "the first player can force a win"},
     {"second-player-wins", "second-wins", "the second player can force a win"},
     {"drawn", "drawn", "neither player can force a win"}}};
constexpr const GameValue& drawn_value = game_values[2];

const GameValue* proved_value(const Results& results) {
  const auto* const found = std::ranges::find_if(game_values, [&](const GameValue& value) {
    return checked_verdict(results, value.claim) == Verdict::holds;
  });
  return found == game_values.end() ? nullptr : found;
}

Json book_json(PlayerAim aim, std::size_t lines) {
  return {{"player", ordinal_of(aim.player)},
          {"aim", aim.fate == Fate::wins ? "wins" : "never-loses"},
          {"lines", lines}};
}

Finding finding_of_books(Verdict verdict, const std::vector<HalfSolution>& halves) {
  Finding finding{verdict};
  std::string text = halves.at(0).symmetry_lines;
  for (const HalfSolution& half : halves) {
    const std::string lines = half.write_book();
    text += book_head(half.aim) + lines;
    finding.shown.details["books"].push_back(
        book_json(half.aim, static_cast<std::size_t>(std::ranges::count(lines, '\n'))));
  }
  finding.certificate = short_body(std::move(text));
  return finding;
}

Finding finding_of_mirror(const std::string& claim, const WinningMirror& mirror) {
  return {verdict_of(claim == game_values.at(mirror.player).claim), short_body("mirror\n" + mirror.lines)};
}

// One player's win, or else the strategies by which both avoid a loss.
std::vector<HalfSolution> solve_whole(const Solvable& game, const Context& context) {
  std::vector<HalfSolution> halves;
  for (const std::size_t player : {0U, 1U}) {
    halves.push_back(game.solve_for(player, context));
    if (halves.back().aim.fate == Fate::wins) return {halves.back()};
  }
  return halves;
}

class WinnerClaim : public Claim {
 public:
  WinnerClaim(std::shared_ptr<const Solvable> game, std::string name, bool expected)
      : Claim(std::move(name), expected), game_(std::move(game)) {}

  [[nodiscard]] bool reuses_evidence() const override { return true; }

  [[nodiscard]] Finding run_engine(const Context& context) const override {
    if (const std::optional<WinningMirror> mirror = game_->winning_mirror(context.wants_small_proof))
      return finding_of_mirror(name(), *mirror);
    if (name() == drawn_value.claim) {
      const std::vector<HalfSolution> halves = solve_whole(*game_, context);
      return finding_of_books(verdict_of(halves.size() == 2), halves);
    }
    const std::size_t winner = name() == game_values[0].claim ? 0 : 1;
    const HalfSolution half = game_->solve_for(1 - winner, context);
    return finding_of_books(verdict_of(half.aim.player == winner), {half});
  }

  [[nodiscard]] Finding recall(Verdict verdict, PlainReader& body) const override {
    Finding finding{verdict};
    while (body.at("symmetry")) body.skip();
    while (body.at("book")) {
      const PlayerAim aim = aim_in(body.take("book"));
      std::size_t lines = 0;
      for (; body.at("at"); body.skip()) ++lines;
      finding.shown.details["books"].push_back(book_json(aim, lines));
    }
    return finding;
  }

 private:
  std::shared_ptr<const Solvable> game_;
};

class WinnerSurvey : public Survey {
 public:
  WinnerSurvey(std::shared_ptr<const Subject> subject, std::shared_ptr<const Solvable> game)
      : subject_(std::move(subject)), game_(std::move(game)) {}

  [[nodiscard]] std::shared_ptr<const Subject> subject() const override { return subject_; }

  [[nodiscard]] std::vector<std::string> expectations() const override {
    return {game_values[0].verdict, game_values[1].verdict, drawn_value.verdict};
  }

  void explore(const Context& context, Notebook& notebook) override {
    for (const GameValue& value : game_values) {
      const SharedClaim claim = winner_claim(game_, value.claim, true);
      const std::optional<Finding> earlier = notebook.earlier_finding(claim);
      if (!earlier || earlier->verdict != Verdict::holds) continue;
      notebook.adopt(claim, *earlier, context.deadline);
      return;
    }
    const char* name = drawn_value.claim;
    Finding finding = attempt(name, context, [&] {
      if (const std::optional<WinningMirror> mirror = game_->winning_mirror(context.wants_small_proof)) {
        name = game_values.at(mirror->player).claim;
        return finding_of_mirror(name, *mirror);
      }
      const std::vector<HalfSolution> halves = solve_whole(*game_, context);
      if (halves.size() == 1) name = game_values.at(halves[0].aim.player).claim;
      return finding_of_books(Verdict::holds, halves);
    });
    notebook.adopt(winner_claim(game_, name, true), std::move(finding), context.deadline);
  }

  [[nodiscard]] Summary sum_up(const Subject& /*subject*/, const Results& results) const override {
    const GameValue* value = proved_value(results);
    if (value == nullptr) return {};
    return {.standing = Summary::Standing::good,
            .name = value->verdict,
            .meaning = value->meaning,
            .details = find_checked(results, value->claim)->finding.shown.details};
  }

 private:
  std::shared_ptr<const Subject> subject_;
  std::shared_ptr<const Solvable> game_;
};

// A book or a mirror strategy in a certificate that the checker has accepted.
struct KeptSolution {
  std::string claim;
  fs::path file;
  PlayerAim aim;
  std::string mirror_lines;  // empty for a book

  // With a reader of those lines, or else of the whole file.
  template <class Use>
  [[nodiscard]] std::invoke_result_t<Use, PlainReader&> read(Use use) const {
    std::istringstream lines(mirror_lines);
    std::ifstream whole(file);
    PlainReader in(mirror_lines.empty() ? static_cast<std::istream&>(whole) : lines, file.string());
    return use(in);
  }
};

std::vector<KeptSolution> solutions_in(const Results& results) {
  std::vector<KeptSolution> found;
  for (const Result& result : results) {
    if (!result.checked || !is_winner_claim(result.claim->name())) continue;
    std::ifstream lines(result.certificate());
    for (std::string line; std::getline(lines, line);) {
      if (boost::trim_copy(line) == "mirror") {
        const std::string rest(std::istreambuf_iterator<char>(lines), {});
        const bool is_second = rest.starts_with("axes") || rest.starts_with("partners");
        found.push_back({result.claim->name(), result.certificate(), {is_second ? 1U : 0U, Fate::wins}, rest});
      }
      if (!line.starts_with("book ")) continue;
      const PlayerAim aim{line.starts_with("book first ") ? 0U : 1U,
                          boost::trim_copy(line).ends_with(" wins") ? Fate::wins : Fate::draws};
      found.push_back({result.claim->name(), result.certificate(), aim});
    }
  }
  return found;
}

}  // namespace

const std::vector<std::string>& winner_claim_names() {
  static const std::vector<std::string> names{game_values[0].claim, game_values[1].claim, drawn_value.claim};
  return names;
}

bool is_winner_claim(const std::string& name) { return std::ranges::count(winner_claim_names(), name) > 0; }

bool needs_strategy(const std::vector<TomlValue>& claims) {
  return !std::ranges::all_of(claims, is_winner_claim, &TomlValue::key);
}

SharedClaim winner_claim(std::shared_ptr<const Solvable> game, const std::string& name, bool expected) {
  return std::make_shared<WinnerClaim>(std::move(game), name, expected);
}

std::unique_ptr<Survey> winner_survey(std::shared_ptr<const Subject> subject,
                                      std::shared_ptr<const Solvable> game, const Options& options) {
  for (const std::string option : {"ordinary", "fewest"}) {
    if (options.has(option))
      throw InputError(
          {"--" + option},
          "this option is for games of lines; find solves this game by its own rules, so leave it out");
  }
  return std::make_unique<WinnerSurvey>(std::move(subject), std::move(game));
}

void add_winner(Headline& headline, const Results& results) {
  const GameValue* value = proved_value(results);
  if (value == nullptr) return;
  const std::string words =
      value == &drawn_value ? "The game is a draw: neither player can force a win." : sentence(value->meaning);
  headline.verdict = boost::trim_copy(headline.verdict + " " + words);
  if (headline.tone != Headline::Tone::bad) headline.role = Headline::Role::theorem;
}

std::vector<Section> proofs_in(const Solvable& game, const Results& results) {
  std::vector<Section> sections;
  for (const KeptSolution& kept : solutions_in(results)) {
    Section section = kept.read([&](PlainReader& in) {
      return kept.mirror_lines.empty() ? game.cases_of_book(kept.aim.player, in) : game.section_of_mirror(in);
    });
    section.heading = fmt::format("How the {} player {}", ordinal_of(kept.aim.player),
                                  kept.aim.fate == Fate::wins ? "wins" : "avoids a loss");
    if (section.proof)
      section.text =
          boost::trim_copy(fmt::format("The proof has {}. {}", section.proof->size_text(), section.text));
    section.results = {kept.claim};
    sections.push_back(std::move(section));
  }
  return sections;
}

std::vector<Opponent> opponents_in(const Solvable& game, const Results& results, std::optional<Opponent> own) {
  std::vector<Opponent> opponents;
  for (const KeptSolution& kept : solutions_in(results)) {
    opponents.push_back({kept.claim, ordinal_of(1 - kept.aim.player), [&game, kept] {
                           return kept.read([&](PlainReader& in) {
                             return kept.mirror_lines.empty() ? game.match_against_book(kept.aim.player, in)
                                                              : game.match_against_mirror(in);
                           });
                         }});
  }
  std::stable_partition(opponents.begin(), opponents.end(),
                        [](const Opponent& one) { return one.side == ordinal_of(0); });
  const bool is_about_winner = !results.empty() && std::ranges::all_of(results, [](const Result& one) {
    return is_winner_claim(one.claim->name());
  });
  if (own && !is_about_winner) opponents.insert(opponents.begin(), std::move(*own));
  return opponents;
}

}  // namespace pairproof
