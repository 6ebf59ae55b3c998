// A family of games: it recognises their names, and reads what is said of them. CONTRIBUTING.md shows how
// to add one.
#pragma once

#include "encoder/core/endless.hpp"
#include "encoder/core/input/game_name.hpp"
#include "encoder/core/input/options.hpp"
#include "encoder/core/input/toml_table.hpp"
#include "encoder/core/subject.hpp"

namespace pairproof {

// The words that belong to a family, so that the core can say when one is used with another family's game.
struct Vocabulary {
  std::string title;                          // of its games: "Quarto"
  std::vector<std::string> examples;          // of their names
  std::vector<std::string> extensions;        // of its game files, with the dot
  std::vector<std::string> surveys;           // the commands that take its games
  std::vector<std::string> strategy_keys;     // under [strategy], and as options of audit
  std::vector<std::string> claims;            // under [claims]
  std::map<std::string, std::string> tables;  // further keys of a statement file, and what they hold
};

class Family {
 public:
  virtual ~Family() = default;

  [[nodiscard]] virtual Vocabulary vocabulary() const = 0;
  // `words` are those of a name, and there is at least one. A file is recognised by its extension.
  [[nodiscard]] virtual bool recognises(const std::vector<std::string>& words) const = 0;
  [[nodiscard]] virtual bool takes_a_path(const std::vector<std::string>& /*words*/) const {
    return false;
  }  // after them

  // A game without a strategy.
  [[nodiscard]] virtual std::shared_ptr<const Subject> read_game(const GameName& game) const = 0;
  // The subject and claims of a statement file, in which every key is of this family's vocabulary.
  [[nodiscard]] virtual Statement read_toml(const GameName& game, const TomlValue& file) const = 0;
  // The same for a file about every n.
  [[nodiscard]] virtual Statement read_endless(const EndlessGame& game, const TomlValue& /*file*/) const {
    refuse_endless(game.pattern.name().source);
  }
  // The same from the checker's format, if the next line names a game of this family.
  [[nodiscard]] virtual std::optional<Statement> read_plain(PlainReader& in) const = 0;
  // The cells and lines of a game file of this family, for another family's rules. Throws InputError if it has
  // more.
  [[nodiscard]] virtual std::optional<Board> bare_board(const GameName& /*file*/) const { return std::nullopt; }
  // If the file is a certificate of this family with a rule that the checker has retired: its text by today's
  // rules, which is yet to be checked. Throws if the old text is too wrong for that.
  [[nodiscard]] virtual std::optional<std::string> upgraded(const fs::path& /*certificate*/) const {
    return std::nullopt;
  }
};

using Families = std::vector<std::shared_ptr<const Family>>;

// Examples of the games that a command takes, or of all games, as a phrase.
std::string game_examples(const Families& families, const std::string& command = "");

// Throws InputError if no family knows the game.
const Family& family_of(const GameName& game, const Families& families);

struct GameOption {
  std::shared_ptr<const Subject> subject;
  Vocabulary vocabulary;  // of its family
};

// The game of --game, or its family if --n has no end. Throws InputError if an option gives a strategy for
// another family's games.
GameOption read_game_option(const Options& options, const Families& families);
// The same for a game in its place, such as one row of a table.
GameOption read_game_option(const GameName& game, const Options& options, const Families& families);

}  // namespace pairproof
