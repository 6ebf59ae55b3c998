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

std::vector<Section> proofs_of(const Subject& subject, const Results& results) {
  const auto* presentable = dynamic_cast<const Presentable*>(&subject);
  return presentable != nullptr ? presentable->proofs(results) : std::vector<Section>();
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

}  // namespace pairproof
