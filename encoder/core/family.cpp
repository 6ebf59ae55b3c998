#include "encoder/core/family.hpp"

#include <algorithm>

#include "encoder/core/input/graph_game.hpp"

namespace pairproof {
namespace {

void refuse_foreign_options(const Options& options, const Vocabulary& own, const Families& families) {
  for (const auto& family : families) {
    const Vocabulary other = family->vocabulary();
    for (const std::string& key : other.strategy_keys) {
      if (!options.has(key) || std::ranges::count(own.strategy_keys, key) > 0) continue;
      std::vector<std::string> needed = own.strategy_keys;
      for (std::string& option : needed) option.insert(0, "--");
      throw InputError({"--" + key}, "this game needs {} instead",
                       needed.empty() ? "none" : listing(needed, "and"));
    }
    for (const auto& [key, contents] : other.tables) {
      if (options.has(key) && !own.tables.contains(key))
        throw InputError({"--" + key},
                         "this option is for games of lines; this game has its own rules, so leave it out");
    }
  }
}

}  // namespace

std::string game_examples(const Families& families, const std::string& command) {
  std::vector<std::string> examples;
  std::vector<std::string> extensions;
  for (const auto& family : families) {
    const Vocabulary words = family->vocabulary();
    if (!command.empty() && std::ranges::count(words.surveys, command) == 0) continue;
    for (const std::string& example : words.examples) examples.push_back(cite(example));
    extensions.insert(extensions.end(), words.extensions.begin(), words.extensions.end());
  }
  if (!extensions.empty()) examples.push_back("the path of a " + listing(extensions, "or") + " file");
  return listing(examples, "or");
}

const Family& family_of(const GameName& game, const Families& families) {
  // A name may end in a path, as "misere fano.txt" does.
  std::error_code error;
  const bool may_be_name = game.words.size() > 1 && !fs::exists(game.path, error);
  for (const auto& family : families) {
    if (may_be_name && family->takes_a_path(game.words)) return *family;
  }
  for (const auto& family : families) {
    if (std::ranges::count(family->vocabulary().extensions, game.extension) > 0) return *family;
  }
  if (game.words.empty()) throw InputError(game.source.origin, "the game is empty");
  for (const auto& family : families) {
    if (family->recognises(game.words)) return *family;
  }
  refuse_bare_graph(game);
  throw InputError(game.source.origin, "unknown game {}; games look like {}", cite(game.source.text),
                   game_examples(families));
}

GameOption read_game_option(const Options& options, const Families& families) {
  if (!is_endless(options)) return read_game_option({options.required("game"), {}}, options, families);
  const EndlessGame game = read_endless_game(as_statement_file(options, {}), {});
  const Family& family = family_of(game.pattern.with_size({}), families);
  const Vocabulary own = family.vocabulary();
  refuse_foreign_options(options, own, families);
  return {family.read_endless(game, as_statement_file(options, own.strategy_keys)).subject, own};
}

GameOption read_game_option(const GameName& game, const Options& options, const Families& families) {
  const Family& family = family_of(game, families);
  GameOption read{family.read_game(game), family.vocabulary()};
  refuse_foreign_options(options, read.vocabulary, families);
  return read;
}

}  // namespace pairproof
