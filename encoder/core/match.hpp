// A game in which a person plays against a strategy.
#pragma once

#include "encoder/core/result.hpp"
#include "encoder/core/subject.hpp"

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
  [[nodiscard]] virtual Json moves() const = 0;  // of both players so far, in order
};

// A strategy in an evidence folder, which is read only if it is played against.
struct Opponent {
  std::string claim;  // whose certificate has it; empty if the statement does
  std::string side;   // the one that the person plays, if the sides have names
  std::function<std::unique_ptr<Match>()> match;
};

// A subject that one can play against. It must outlive its matches.
class Playable {
 public:
  virtual ~Playable() = default;

  // Against its own strategy. Throws InputError if it has none.
  [[nodiscard]] virtual std::unique_ptr<Match> match(const Origin& file) const = 0;
  // The strategies that it and its checked results hold, the most telling first.
  [[nodiscard]] virtual std::vector<Opponent> opponents(const Results& results) const = 0;
};

[[noreturn]] void refuse_match(const Origin& file);
std::unique_ptr<Match> match_of(const Subject& subject, const Origin& file);
std::vector<Opponent> opponents_of(const Subject& subject, const Results& results);

}  // namespace pairproof
