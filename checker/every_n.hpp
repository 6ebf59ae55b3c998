// A claim about endlessly many games, which differ only in the length n of their board, and perhaps in a width
// m. Each game is what a statement of its own would be: the checker writes that statement, and reads it.
//
// The evidence is a list of *lemmas*. Each says that the property holds, or that it fails, for one board, with
// that board's ordinary evidence; or for a progression of boards, by an argument that the family checks.
#pragma once

#include <memory>

#include "checker/statement.hpp"
#include "checker/strip.hpp"

namespace checker {

// Written as `7`, or as `2,4,...`.
struct Progression {
  std::uint64_t first = 1, step = 0;  // 0 for a single value

  [[nodiscard]] bool has(std::uint64_t value) const {
    return step == 0 ? value == first : value >= first && (value - first) % step == 0;
  }
  friend bool operator==(Progression, Progression) = default;
};

Progression read_progression(const Line& line, std::size_t word);
std::ostream& operator<<(std::ostream& out, Progression values);

struct Sizes {
  Progression n, m;

  [[nodiscard]] bool has(Size size) const { return n.has(size.n) && m.has(size.m); }
};

struct Lemma {
  Line head;
  std::string claim;
  bool holds = false;
  Sizes sizes;
};

class Games {
 public:
  // `start` begins the game line of each. Its further lines are those that follow with one of the `keywords`.
  Games(const Line& game_line, Reader& in, std::string start, const std::set<std::string>& keywords);

  Strip strip;
  std::vector<Sizes> stated, excepted;
  Size example;
  std::vector<Line> rules;
  std::vector<std::string> text;                    // all lines of the statement so far
  std::string remarks;                              // whole lines for a referee
  std::function<std::string(Size)> strategy_lines;  // further lines of each game, if it has any

  // The statement of one game, without its strategy and its claims.
  [[nodiscard]] std::string lines(Size size) const;
  [[nodiscard]] Statement statement(const Place& where, Size size, const std::string& claim) const;
  // Checks the ordinary evidence that the lemma is true of one board.
  std::string check_one(const Lemma& lemma, Size size, Evidence& in) const;

  [[nodiscard]] Sizes read_sizes(const Line& line) const;
  [[nodiscard]] std::string describe(const Sizes& sizes) const;  // "n = 2, 4, ..."

  // Says for which board `work` has failed, if it does.
  template <class Work>
  auto on_board(const Place& where, Size size, Work work) const {  // NOLINT(modernize-use-nodiscard)
    try {
      return work();
    } catch (const Failure& failure) {
      fail(failure.exit, where, "for ", describe({{size.n}, {size.m}}), ": ", failure.what());
    }
  }

 private:
  std::string start_;
};

// Checks a lemma about endlessly many boards, and says what its evidence was.
using CheckLemma = std::function<std::string(const Lemma&, Evidence&)>;

Statement read_claims_for_every_n(const std::shared_ptr<const Games>& games, Reader& in,
                                  const CheckLemma& check);

}  // namespace checker
