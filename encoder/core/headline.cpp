#include "encoder/core/headline.hpp"

namespace pairproof {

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
        find_checked(results, "never-loses")->finding.details.value("play", Json()).size();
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
