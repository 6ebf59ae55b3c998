// What a report shows of a subject.
#pragma once

#include "encoder/core/result.hpp"
#include "encoder/core/subject.hpp"

namespace pairproof {

// What the checked results of a statement come to.
struct Headline {
  // Of the strategy or the game, which may lose although every claim about it is proved.
  enum class Tone { neutral, good, bad };
  // Of statements about one game, a report shows the theorem first, then its argument, and then the rest.
  enum class Role { theorem, argument, aside };

  std::string game;
  std::string verdict;  // whole sentences; if there are none, the checker's words for the first result stand in
  Tone tone = Tone::neutral;
  Role role = Role::aside;
  // Of a mirror strategy: what tells it from others for the same game, as in "f is ..., and θ is ...".
  std::string strategy;
};

class Presentable {
 public:
  virtual ~Presentable() = default;

  [[nodiscard]] virtual Headline headline(const Results& results) const = 0;
  [[nodiscard]] virtual std::vector<Section> exhibits() const = 0;
  // The strategies in the certificates of its checked results, as cases.
  [[nodiscard]] virtual std::vector<Section> proofs(const Results& /*results*/) const { return {}; }
  // The strategies that the subject and its checked results hold, to be played against.
  [[nodiscard]] virtual std::vector<Section> explorations(const Results& /*results*/) const { return {}; }
};

// A subject that is not presentable has the name of its game, and no sections.
Headline headline_of(const Subject& subject, const Results& results);
std::vector<Section> exhibits_of(const Subject& subject);
std::vector<Section> proofs_of(const Subject& subject, const Results& results);
std::vector<Section> explorations_of(const Subject& subject, const Results& results);

// "It holds.", from "it holds." or "it holds".
std::string sentence(std::string words);

}  // namespace pairproof
