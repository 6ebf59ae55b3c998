// A run that starts without claims, such as an audit. It finds out what is true and states it. Once that has
// been checked, it sums up.
#pragma once

#include "encoder/core/input/options.hpp"
#include "encoder/core/result.hpp"
#include "encoder/core/subject.hpp"

namespace pairproof {

struct SurveyRequest {
  std::string command;  // audit, census or find
  Options options;
  // The statements that come with the program, by the names of their files.
  std::function<std::map<std::string, Statement>()> bundled;
};

// What a survey found, not yet checked.
struct Discovery {
  Results results;  // in the order of a statement file, so that proving the one that is written adds to them
  std::string why_unknown;

  // States a claim that expects what was found, unless nothing was.
  void adopt(SharedClaim claim, Finding finding);
};

// Text as it stands, a board, or an exhibit.
using Passage = std::variant<std::string, Picture, Exhibit>;

struct Summary {
  enum class Standing { unknown, good, bad };

  Standing standing = Standing::unknown;
  std::string name = "unknown";         // of the verdict
  std::vector<std::string> also_meets;  // other values of --expect that this verdict satisfies
  std::string meaning;                  // of the verdict, in a sentence without its full stop
  std::vector<Passage> body;
  Json details;
};

class Survey {
 public:
  virtual ~Survey() = default;

  // The game, with the strategy if there is one.
  [[nodiscard]] virtual std::shared_ptr<const Subject> subject() const = 0;
  // The values that --expect takes.
  [[nodiscard]] virtual std::vector<std::string> expectations() const { return {}; }
  virtual Discovery explore(const Context& context) = 0;
  // Draws its verdict from checked results only.
  [[nodiscard]] virtual Summary sum_up(const Results& results) const = 0;
};

// Decides a claim, and says so in the progress line.
Finding investigate(const Claim& claim, const Context& context);
// Adds the exhibits of a checked result.
void show(std::vector<Passage>& body, const Results& results, std::string_view name);

}  // namespace pairproof
