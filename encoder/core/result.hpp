// A claim with what was found and what the checker said of it. Only the checker's word gives a verdict.
#pragma once

#include "encoder/core/claim.hpp"

namespace pairproof {

enum class Status { proved, refuted, unknown };

const char* status_name(Status status);

struct Confirmation {
  bool proved = false;
  std::string outcome;  // in the checker's words, as is the evidence
  std::string evidence;
  fs::path folder;  // in which the evidence was checked
};

struct Result {
  SharedClaim claim;
  Finding finding;
  std::optional<Confirmation> checked;  // without it the result is unknown, whatever was found

  [[nodiscard]] Status status() const;
  [[nodiscard]] Verdict verdict() const;
  // Nothing unless the checker has accepted the result.
  [[nodiscard]] std::vector<Exhibit> exhibits() const;
  [[nodiscard]] fs::path certificate() const;  // the one that the checker has accepted
};

using Results = std::vector<Result>;

// The result of that name, if the checker has accepted it.
const Result* find_checked(const Results& results, std::string_view name);
Verdict checked_verdict(const Results& results, std::string_view name);

// One refutation outweighs any number of unknowns, and nothing at all is unknown.
Status overall(const std::vector<Status>& statuses);

}  // namespace pairproof
