#include "encoder/core/presentation.hpp"

namespace pairproof {

Headline headline_of(const Subject& subject, const Results& results) {
  if (const auto* shown = dynamic_cast<const Presentable*>(&subject)) return shown->headline(results);
  const std::string game_line = lines_of(subject.statement_lines()).at(0);
  return {game_line.substr(game_line.find(' ') + 1)};
}

std::vector<Section> exhibits_of(const Subject& subject) {
  const auto* shown = dynamic_cast<const Presentable*>(&subject);
  return shown != nullptr ? shown->exhibits() : std::vector<Section>();
}

std::vector<Section> explorations_of(const Subject& subject, const Results& results) {
  const auto* shown = dynamic_cast<const Presentable*>(&subject);
  return shown != nullptr ? shown->explorations(results) : std::vector<Section>();
}

std::string sentence(std::string words) {
  if (words.empty()) return words;
  words[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(words[0])));
  return words.ends_with('.') ? words : words + ".";
}

Headline mirror_headline(std::string game, const Results& results, const std::string& loss) {
  using Tone = Headline::Tone;
  const Verdict safe = checked_verdict(results, "never-loses");
  const Verdict decisive = checked_verdict(results, "never-draws");
  const bool has_bound = checked_verdict(results, "wins-by-move") == Verdict::holds;
  Headline headline{std::move(game)};
  if (safe == Verdict::fails) {
    const std::size_t moves =
        find_checked(results, "never-loses")->finding.shown.details.value("play", Json()).size();
    headline.verdict = fmt::format("The mirror strategy loses: {} move {}.", loss, moves);
    headline.tone = Tone::bad;
  } else if (has_bound || (safe == Verdict::holds && decisive == Verdict::holds)) {
    headline.verdict = has_bound ? fmt::format("The mirror strategy always wins, by move {} at the latest.",
                                               find_checked(results, "wins-by-move")->claim->value())
                                 : "The mirror strategy always wins.";
    headline.tone = Tone::good;
    headline.role = Headline::Role::theorem;
  } else if (safe == Verdict::holds) {
    headline.verdict = decisive == Verdict::fails ? "The mirror strategy never loses, but it can be drawn."
                                                  : "The mirror strategy never loses.";
  }
  return headline;
}

}  // namespace pairproof
