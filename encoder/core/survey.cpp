#include "encoder/core/survey.hpp"

namespace pairproof {

bool has_picture(const Passage& passage) {
  const auto* exhibit = std::get_if<Exhibit>(&passage);
  return std::holds_alternative<Picture>(passage) || (exhibit != nullptr && exhibit->picture);
}

std::unique_ptr<Survey> survey_of(const Subject& game, const SurveyRequest& request) {
  if (const auto* surveyable = dynamic_cast<const Surveyable*>(&game)) return surveyable->survey(request);
  throw InputError({"--game"}, "{} does not apply to this game; state claims about it, and use prove",
                   request.command);
}

Finding investigate(const Claim& claim, const Context& context) {
  context.report("deciding " + claim.name());
  return decide(claim, context);
}

std::optional<Finding> earlier_finding(Notebook& notebook, const SharedClaim& claim,
                                       std::function<void(const fs::path&, Verdict)> read) {
  std::optional<Finding> finding = notebook.earlier_finding(claim);
  if (finding && finding->earlier) finding->earlier->read = std::move(read);
  return finding;
}

void show(std::vector<Passage>& body, const Results& results, std::string_view name) {
  const Result* result = find_checked(results, name);
  if (result == nullptr) return;
  for (const Exhibit& exhibit : result->exhibits()) body.emplace_back(exhibit);
}

}  // namespace pairproof
