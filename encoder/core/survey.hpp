// A run that starts without claims, such as an audit. It finds out what is true and states it. Once that has
// been checked, it sums up.
#pragma once

#include <variant>

#include "encoder/core/input/options.hpp"
#include "encoder/core/result.hpp"
#include "encoder/core/subject.hpp"

namespace pairproof {

struct SurveyRequest {
  std::string command;  // audit, census or find
  Options options;
  // The statements that come with the program, by the names of their files.
  std::function<std::map<std::string, Statement>()> bundled;
  bool is_brief = false;  // it wants only what is asked, and no side questions, as a row of a table does
  std::string claim;      // about the winner, if a statement file asks that in place of the options
};

// Where a survey puts what it finds. Each result is checked at once, so a time limit cannot cost it later.
// One thread at a time may use it.
class Notebook {
 public:
  virtual ~Notebook() = default;

  // States a claim about the survey's subject, which expects what was found; nothing happens if nothing was.
  // The check has until `deadline`, and a moment more. Returns false if the claim will not be stated.
  virtual bool adopt(SharedClaim claim, Finding finding, const Deadline& deadline) = 0;
  // Evidence from an earlier run, which can be adopted in place of a search.
  virtual std::optional<Finding> earlier_finding(const SharedClaim& claim) = 0;
  // Puts another subject and its results in place of all the earlier ones, if every one of them is checked in
  // time.
  virtual void restate(std::shared_ptr<const Subject> subject, Results results, const Deadline& deadline) = 0;
};

// Text as it stands, a board, or an exhibit.
using Passage = std::variant<std::string, Picture, Exhibit>;
bool has_picture(const Passage& passage);

struct Summary {
  enum class Standing { unknown, good, bad };

  Standing standing = Standing::unknown;
  std::string name = "unknown";         // of the verdict
  std::vector<std::string> also_meets;  // other values of --expect that this verdict satisfies
  std::string meaning;                  // of the verdict, in a sentence without its full stop
  std::vector<Passage> body;
  Json details = Json::object();
};

class Survey {
 public:
  virtual ~Survey() = default;

  // The game, with the strategy if one is given.
  [[nodiscard]] virtual std::shared_ptr<const Subject> subject() const = 0;
  // The claim that gives the verdict, with either value, if its command may ask several things of a game.
  [[nodiscard]] virtual SharedClaim question() const { return nullptr; }
  // The values that --expect takes.
  [[nodiscard]] virtual std::vector<std::string> expectations() const { return {}; }
  virtual void explore(const Context& context, Notebook& notebook) = 0;
  // `results` are those that were checked, and `subject` is theirs. If time ran out, `explore` may still be
  // running on another thread, so read only what it wrote before it adopted one of them.
  [[nodiscard]] virtual Summary sum_up(const Subject& subject, const Results& results) const = 0;
};

// A game that audit, census or find takes.
class Surveyable {
 public:
  virtual ~Surveyable() = default;

  // Throws InputError if the command does not apply.
  [[nodiscard]] virtual std::unique_ptr<Survey> survey(const SurveyRequest& request) const = 0;
};

std::unique_ptr<Survey> survey_of(const Subject& game, const SurveyRequest& request);

// Decides a claim, and says so in the progress line.
Finding investigate(const Claim& claim, const Context& context);
// The notebook's earlier finding. Once it has been adopted and checked, `read` may look into its certificate.
std::optional<Finding> earlier_finding(Notebook& notebook, const SharedClaim& claim,
                                       std::function<void(const fs::path&, Verdict)> read);
// Adds the exhibits of a checked result.
void show(std::vector<Passage>& body, const Results& results, std::string_view name);

}  // namespace pairproof
