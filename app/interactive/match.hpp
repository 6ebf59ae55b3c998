// A game in which a person is the first player, against a statement's strategy.
#pragma once

#include <iosfwd>
#include <memory>

#include "encoder/statement/statement.hpp"
#include "encoder/support/text.hpp"

namespace pairproof {

class Match {
 public:
  virtual ~Match() = default;

  [[nodiscard]] virtual std::string rules() const = 0;
  [[nodiscard]] virtual std::string board() const = 0;
  [[nodiscard]] virtual std::optional<std::string> ending() const = 0;
  // Plays the move and the strategy's reply, and says what they were. Throws InputError for a bad move.
  virtual std::string move(const Source& input) = 0;
  virtual bool undo() = 0;  // false at the start
  virtual std::string hint() = 0;
};

// The statement must outlive the match.
std::unique_ptr<Match> quarto_match(const Statement& statement);
std::unique_ptr<Match> pairing_match(const Statement& statement);

// Reads commands until the input ends. `echo` repeats each, for input that no terminal has shown.
void converse(Match& match, std::istream& in, std::ostream& out, bool echo);

}  // namespace pairproof
