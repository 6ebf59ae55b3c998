#include "encoder/core/family.hpp"

#include <algorithm>

namespace pairproof {

const Family& family_of(const GameName& game, const Families& families) {
  for (const auto& family : families) {
    if (std::ranges::count(family->vocabulary().extensions, game.extension) > 0) return *family;
  }
  if (game.words.empty()) throw InputError(game.source.origin, "the game is empty");
  std::vector<std::string> examples;
  std::vector<std::string> extensions;
  for (const auto& family : families) {
    if (family->recognises(game.words)) return *family;
    const Vocabulary words = family->vocabulary();
    for (const std::string& example : words.examples) examples.push_back(cite(example));
    extensions.insert(extensions.end(), words.extensions.begin(), words.extensions.end());
  }
  if (!extensions.empty()) examples.push_back("the path of a " + listing(extensions, "or") + " file");
  throw InputError(game.source.origin, "unknown game {}; games look like {}", cite(game.source.text),
                   listing(examples, "or"));
}

std::shared_ptr<const Subject> read_game_option(const Options& options, const Families& families) {
  const GameName game(options.required("game"), {});
  const Family& family = family_of(game, families);
  std::shared_ptr<const Subject> subject = family.read_game(game);
  std::vector<std::string> own = family.vocabulary().strategy_keys;
  for (const auto& other : families) {
    for (const std::string& key : other->vocabulary().strategy_keys) {
      if (!options.has(key) || std::ranges::count(own, key) > 0) continue;
      for (std::string& option : own) option.insert(0, "--");
      throw InputError({"--" + key}, "this game needs {} instead", own.empty() ? "none" : listing(own, "and"));
    }
  }
  return subject;
}

}  // namespace pairproof
