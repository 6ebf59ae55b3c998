// The text of audit, census and find: the checked results, and then the verdict with what explains it.
#include "app/report/text.hpp"
#include "encoder/statement/notation.hpp"

namespace pairproof {
namespace {

std::string page(const Survey& survey, const std::string& body, const std::string& meaning,
                 const Style& style) {
  const bool unknown = survey.verdict == "unknown";
  const bool bad = survey.verdict == "loses" || survey.verdict == "fails";
  const Status tone = unknown ? Status::unknown : bad ? Status::refuted : Status::proved;
  std::string line =
      wrap(fmt::format("{}: {}.", survey.verdict, unknown ? survey.why_unknown + meaning : meaning), "");
  line.replace(0, survey.verdict.size(), painted(survey.verdict, tone, style));
  if (style.quiet || survey.job.results.empty()) return line;
  return table_text(survey.job, style) + "\n" + body + (body.empty() ? "" : "\n") + line;
}

std::string exhibits_text(const Job& job, ClaimKind kind) {
  std::string text;
  if (const Result* result = job.find(kind)) {
    for (const Exhibit& exhibit : exhibits_of(job.statement, *result))
      text += exhibit_text(job.statement.board(), exhibit);
  }
  return text;
}

std::string likeness_text(const Statement& statement, const std::optional<Likeness>& likeness) {
  if (!likeness) return "  It is none of the bundled strategies in disguise.\n";
  const quarto::Game& game = *statement.quarto;
  const auto& [cells, pieces] = likeness->disguise;
  const Permutation none = identity(game.size());
  if (cells == none && pieces == none) return fmt::format("  It is the strategy of {}.\n", likeness->paper);
  std::string text =
      wrap(fmt::format("It is the strategy of {} in disguise: rename the traits {} to {}{}", likeness->paper,
                       game.trait_names(game.size() - 1), quarto::renaming_text(game, pieces),
                       cells == none ? "." : ", and move each cell to the one shown:"),
           "  ");
  Picture images;
  for (const std::size_t cell : cells) images.words.push_back(game.board().names[cell]);
  return cells == none ? text : text + draw(game.board(), images);
}

std::string explanation(const Survey& survey, const std::optional<Likeness>& likeness) {
  const Job& job = survey.job;
  const quarto::Game& game = *job.statement.quarto;
  const quarto::Strategy& strategy = job.statement.strategy;
  const std::optional<std::size_t> broken = quarto::broken_line(game, strategy);
  const std::optional<Mask> flips = quarto::flipped_traits(strategy);
  std::string text = broken ? fmt::format("  f does not map lines to lines: the image of {} is no line.\n",
                                          game.board().lines[*broken].name())
                            : "  f maps lines to lines.\n";
  text += flips ? fmt::format("  theta flips a fixed set of traits: {}.\n", game.trait_names(*flips))
                : "  theta does not flip a fixed set of traits.\n";
  text += likeness_text(job.statement, likeness);
  const Result* checked = job.find(ClaimKind::win_rate);
  if (const auto rate = checked != nullptr ? checked->claim.rate : survey.unchecked_rate) {
    text +=
        fmt::format("  Its win rate against a uniform opponent is {} = {}.\n", rate->text(), percent(*rate));
  }
  if (survey.unchecked_rate)
    text +=
        "  That rate is not checked, as its tree is vast. To check it, prove the claim win-rate-at-least.\n";
  if (const Result* induction = job.find(ClaimKind::safe_by_induction)) {
    text += fmt::format("  The paper's induction {}.\n",
                        induction->holds() == true ? "goes through" : "does not go through");
  }
  return text + exhibits_text(job, ClaimKind::safe_by_induction);
}

}  // namespace

std::string audit_text(const Survey& survey, const std::optional<Likeness>& likeness, const Style& style) {
  const Job& job = survey.job;
  if (job.statement.pairing) {
    const Result* result = job.find(ClaimKind::blocks_every_line);
    const std::string meaning =
        result == nullptr ? "" : result->checked->outcome.substr(0, result->checked->outcome.size() - 1);
    return page(survey, exhibits_text(job, ClaimKind::blocks_every_line), meaning, style);
  }
  std::string meaning;
  if (survey.verdict == "loses")
    meaning = fmt::format("the first player can win on move {}",
                          job.find(ClaimKind::never_loses)->finding.play->size());
  if (survey.verdict == "can-be-drawn") meaning = "the strategy never loses, but the first player can draw";
  if (survey.verdict == "always-wins") meaning = "the second player wins every play";
  if (const Result* latest = job.find(ClaimKind::wins_by_move))
    meaning += fmt::format(", by move {} at the latest", latest->claim.number);
  const std::string play =
      exhibits_text(job, ClaimKind::never_loses) + exhibits_text(job, ClaimKind::never_draws);
  return page(survey, explanation(survey, likeness) + (play.empty() ? "" : "\n" + play), meaning, style);
}

std::string census_text(const Survey& survey, const Style& style) {
  const Result* result = survey.job.find(ClaimKind::census);
  if (result == nullptr) return page(survey, "", "", style);
  const quarto::Game& game = *survey.job.statement.quarto;
  std::string body = fmt::format(
      "The safe classes. To look at one: pairproof audit --game '{}' and its options.\n", game.name());
  for (const quarto::SafeClass& safe : result->finding.safe_classes) {
    body += fmt::format("  {:<12} {:>4} pairs  {:>8} = {}\n      --cells '{}' --pieces '{}'\n",
                        safe.always_wins ? "always-wins" : "can-be-drawn", safe.pairs, percent(safe.win_rate),
                        safe.win_rate.text(), grid_text(game.board(), pair_labels(safe.strategy), "/"),
                        pieces_text(game, safe.strategy));
  }
  if (result->finding.safe_classes.empty()) body = "No class is safe.\n";
  const auto& [pairs, classes] = result->claim.counts;
  const auto row = [](const char* verdict, auto left, auto right) {
    return fmt::format("  {:<13}{:>12}{:>16}\n", verdict, left, right);
  };
  body += "\n" + row("", "classes", "pairs") + row("always-wins", classes.always_wins, pairs.always_wins) +
          row("can-be-drawn", classes.can_be_drawn, pairs.can_be_drawn) +
          row("loses", classes.loses, pairs.loses);
  return page(survey, body,
              fmt::format("{} pairs always win, {} can be drawn, and {} lose", pairs.always_wins,
                          pairs.can_be_drawn, pairs.loses),
              style);
}

std::string find_text(const Survey& survey, const Style& style) {
  const Job& job = survey.job;
  const positional::Game& game = *job.statement.pairing;
  std::string body;
  if (job.find(ClaimKind::blocks_every_line) != nullptr) {
    body += job.statement.diagrams[0].stones.empty()
                ? "O answers each move with the other cell of its label:\n"
                : "O answers each opening as a diagram shows, up to symmetry, and then follows its pairs:\n";
    for (const positional::Diagram& diagram : job.statement.diagrams)
      body += "\n" + draw(game.board, diagram_picture(game, diagram));
  } else if (const Result* winner = job.find(ClaimKind::breaker_wins)) {
    body += fmt::format(
        "X makes at most {} moves before {}.\n", winner->finding.depth.value_or(0),
        winner->holds() == true ? "pairs or the Erdős-Selfridge potential take over" : "a line is complete");
  }
  std::string meaning;
  if (survey.verdict == "breaker-wins") meaning = "O can block every line";
  if (survey.verdict == "maker-wins")
    meaning = "X can complete a line. That is no win in the ordinary game, where O's lines count too";
  if (const Result* pairing = job.find(ClaimKind::has_pairing);
      pairing != nullptr && pairing->holds() == false) {
    meaning += ". There is no pairing from the start, which by itself does not say who wins";
  }
  return page(survey, body, meaning, style);
}

}  // namespace pairproof
