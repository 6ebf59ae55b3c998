// A game in which a person plays against a statement's strategy.
#pragma once

#include "encoder/core/exhibit.hpp"
#include "encoder/support/text.hpp"

namespace pairproof {

class Match {
 public:
  virtual ~Match() = default;

  [[nodiscard]] virtual std::string rules() const = 0;
  [[nodiscard]] virtual Picture board() const = 0;
  [[nodiscard]] virtual std::string off_the_board() const { return ""; }  // such as the unused pieces
  [[nodiscard]] virtual std::optional<std::string> ending() const = 0;
  // Plays the move and the strategy's reply, and says what they were. Throws InputError for a bad move.
  virtual std::string move(const Source& input) = 0;
  virtual bool undo() = 0;  // false at the start
  virtual std::string hint() = 0;
};

}  // namespace pairproof
