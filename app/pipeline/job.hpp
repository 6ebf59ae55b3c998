// A statement on its way through the pipeline, with its results.
#pragma once

#include <set>

#include "encoder/core/result.hpp"
#include "encoder/core/subject.hpp"

namespace pairproof {

// What a survey or an explanation sets out to answer.
struct Question {
  std::shared_ptr<const Subject> subject;
  SharedClaim claim;  // null if there is only one thing to ask of the subject
};

struct Job {
  std::string file;  // as the user named it
  std::string name;  // of its evidence folder
  Statement statement;
  Results results;    // one for each chosen claim, and then the conclusions that the checker draws from them
  std::string words;  // the statement, as the checker put it
  std::map<std::string, std::string> extras;  // files to publish beside the evidence
  std::optional<Question> open_question;      // while more time might still add claims to the statement
  bool needs_upgrade = false;                 // its folder has a certificate that was checked only after one
  std::optional<std::size_t> n;               // if its folder was read as a row of a table

  // All claims, or those that `names` names. The name of a conclusion stands for all its parts.
  void choose(const std::set<std::string>& names = {});
  [[nodiscard]] std::vector<std::string> skipped() const;  // the claims that were not chosen
  void explain_unknowns();                                 // gives each a remark, if it has none
  [[nodiscard]] Status status() const;
  [[nodiscard]] bool is_decided() const;  // none of its results is unknown
};

bool is_conclusion(const Result& result);
Status status_of(const std::vector<Job>& jobs);

}  // namespace pairproof
