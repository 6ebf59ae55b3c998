// The games on the boards of a strip. A family derives a class from this, and adds the arguments that decide
// endlessly many boards at once.
#pragma once

#include "encoder/core/survey.hpp"
#include "encoder/every_n/ledger.hpp"
#include "encoder/every_n/strip.hpp"

namespace pairproof {

// Adds lemmas about endlessly many boards. It is called for round 0, 1, 2, ..., and tries harder each time.
using LemmaSearch = std::function<void(std::size_t round, Ledger&, const Context&)>;

// What it means that a property holds, or fails.
struct Meaning {
  std::string verdict;  // as a survey of one board calls it
  std::string who, does;
};

class StripGames {
 public:
  explicit StripGames(Strip boards) : strip(std::move(boards)) {}
  virtual ~StripGames() = default;

  Strip strip;
  std::string keyword;     // the first word of the game line
  std::string lines;       // of the statement: the rules, and any strategy
  WrittenSubject written;  // without the values of n
  bool has_strategy = false;

  // The statement about one board, in which the claim is expected to hold. Throws InputError if there is no
  // such game.
  [[nodiscard]] virtual Statement statement_on(Size size, const std::string& claim) const = 0;
  // The game's name, for people. It has a game on the board `example`.
  [[nodiscard]] virtual std::string title(Size /*example*/) const { return strip.text; }
  [[nodiscard]] virtual LemmaSearch search(const std::string& claim) const = 0;

  // These take a lemma about endlessly many boards. The first gives the ordinary evidence for one of them.
  [[nodiscard]] virtual CertificateBody unrolled(const std::string& claim, const Lemma& lemma, Size size,
                                                 const Context& context) const = 0;
  [[nodiscard]] virtual std::vector<Exhibit> exhibits(const Lemma& lemma) const = 0;

  // The claim that find or audit decides. Throws InputError if the command does not apply.
  [[nodiscard]] virtual std::string question(const SurveyRequest& request) const = 0;
  [[nodiscard]] virtual Meaning meaning(const std::string& claim, bool holds) const = 0;
};

}  // namespace pairproof
