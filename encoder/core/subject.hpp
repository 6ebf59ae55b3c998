// What claims are about: a game, and perhaps a strategy. A family derives one class from this. The class may
// take on further jobs, each by an interface of its own: `Presentable`, `Playable`, `Surveyable` and
// `Explainable`.
#pragma once

#include <map>

#include "encoder/core/claim.hpp"

namespace pairproof {

// A subject as a statement file has it.
struct WrittenSubject {
  std::string game;                          // the value of that key
  std::string strategy;                      // the lines under [strategy]
  std::map<std::string, std::string> files;  // any that `game` names, with their text
  std::string keys;                          // the lines of any further top-level keys
};

// What the user should know of how the input was read.
struct Reading {
  std::vector<std::string> notes;     // each names its file, and is shown even with -q
  std::vector<std::string> left_out;  // rules in the file that are no part of this game: "the limit of 5 moves"
  Json details = Json::object();      // further keys for JSON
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
  // Files that are kept beside the evidence, by name. Each starts with a line that never changes.
  [[nodiscard]] virtual std::map<std::string, std::string> companions() const { return {}; }
  [[nodiscard]] virtual Reading reading() const { return {}; }
  [[nodiscard]] virtual bool has_strategy() const { return false; }  // of its own
};

// A validated statement.
struct Statement {
  std::shared_ptr<const Subject> subject;
  std::vector<SharedClaim> claims;  // those that are part of one result stand together
  std::string title;
  std::string source;
  std::vector<std::string> not_checked;  // what else the source says
  std::vector<std::string> left_out;     // as its subject had it when it was first read

  // Those of its results: the claims, and then what is concluded from them.
  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] std::vector<std::string> conclusions() const;
  [[nodiscard]] SharedClaim find(std::string_view name) const;  // null if it has no such claim
};

// A claim about every n, cut down to the boards on which it was found to be true.
struct Partial {
  Statement statement;
  Finding finding;
  std::size_t last = 0;  // of the values of n
};

}  // namespace pairproof
