// What claims are about: a game, and perhaps a strategy. A family derives one class from this.
#pragma once

#include <map>

#include "encoder/core/headline.hpp"
#include "encoder/core/match.hpp"
#include "encoder/core/result.hpp"

namespace pairproof {

class Survey;
struct SurveyRequest;
struct Explanation;
struct ExplanationRequest;

// A subject as a statement file has it.
struct WrittenSubject {
  std::string game;                          // the value of that key
  std::string strategy;                      // the lines under [strategy]
  std::map<std::string, std::string> files;  // any that `game` names, with their text
  std::string keys;                          // the lines of any further top-level keys
};

// In an evidence folder: how the author labelled the statement's figures, which the checker has no use for.
// `Family::read_plain` finds its lines after the statement's `end`, and must not rely on them.
inline constexpr const char* labels_file = "labels.txt";

class Subject {
 public:
  virtual ~Subject() = default;

  // In the checker's format, from the `game` line on.
  [[nodiscard]] virtual std::string statement_lines() const = 0;
  // Nothing if no statement file can say it.
  [[nodiscard]] virtual std::optional<WrittenSubject> written() const { return std::nullopt; }

  [[nodiscard]] virtual std::vector<Section> exhibits() const { return {}; }
  [[nodiscard]] virtual Headline headline(const Results& results) const;
  // For a report: the strategies that it and its checked results hold, to be looked into.
  [[nodiscard]] virtual std::vector<Section> explorations(const Results& /*results*/) const { return {}; }
  // Files that a report needs beside the evidence, by name. Each starts with a line that never changes.
  [[nodiscard]] virtual std::map<std::string, std::string> companions() const { return {}; }
  // What the user should know of how the input was read. Each names its file, and is shown even with -q.
  [[nodiscard]] virtual std::vector<std::string> notes() const { return {}; }
  // The rules in the user's file that are no part of this game, such as "the limit of 5 moves".
  [[nodiscard]] virtual std::vector<std::string> left_out() const { return {}; }
  [[nodiscard]] virtual Json details() const { return Json::object(); }  // further keys for JSON

  [[nodiscard]] virtual bool has_strategy() const { return false; }  // of its own
  // The strategies that it and its checked results hold, the most telling first. It must outlive them.
  [[nodiscard]] virtual std::vector<Opponent> opponents(const Results& results) const;

  // Each throws InputError if this subject has none. The subject must outlive a match.
  [[nodiscard]] virtual std::unique_ptr<Survey> survey(const SurveyRequest& request) const;
  [[nodiscard]] virtual std::unique_ptr<Match> match(const Origin& file) const;
  // Also throws OutOfBudget, if it finds none.
  [[nodiscard]] virtual Explanation explain(const ExplanationRequest& request, const Context& context) const;
};

// A validated statement.
struct Statement {
  std::shared_ptr<const Subject> subject;
  std::vector<SharedClaim> claims;  // those that are part of one result stand together
  std::string title;
  std::string source;
  std::vector<std::string> left_out;  // as its subject had it when it was first read

  // Those of its results: the claims, and then what is concluded from them.
  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] std::vector<std::string> conclusions() const;
  [[nodiscard]] SharedClaim find(std::string_view name) const;  // null if it has no such claim
};

}  // namespace pairproof
