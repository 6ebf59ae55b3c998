// explain for who wins a game. It is the survey of find, whose engines are asked for a small proof. The text
// comes from the certificate that the checker has accepted.
#include "app/cli/explain.hpp"
#include "app/cli/surveys.hpp"
#include "app/cli/watchdog.hpp"
#include "app/report/drawing.hpp"
#include "encoder/core/presentation.hpp"
#include "encoder/game_graph/solvable.hpp"

namespace pairproof::cli {
namespace {

const Claim* claim_to_explain(const Statement& given, const Arguments& arguments) {
  std::vector<const Claim*> claims;
  std::vector<std::string> names;
  for (const SharedClaim& part : given.claims) {
    const Claim* claim = part->split_claim() != nullptr ? part->split_claim() : part.get();
    if (claim->name() != "breaker-wins" && !is_winner_claim(claim->name())) continue;
    if (std::ranges::count(names, claim->name()) > 0) continue;
    claims.push_back(claim);
    names.push_back(claim->name());
  }
  if (claims.empty()) {
    throw InputError({arguments.operands.at(0)},
                     "this file has neither a Quarto strategy nor a claim about who wins; "
                     "use prove and report for its claims, or explain --game for its game");
  }
  if (!arguments.has("claim")) return claims[0];
  const std::string name = resolve_claim(arguments.required("claim").text, names);
  return claims.at(static_cast<std::size_t>(std::ranges::find(names, name) - names.begin()));
}

Verdict verdict_on(const Claim& claim, const Results& results) {
  Verdict verdict = checked_verdict(results, claim.name());
  for (const std::string& other : winner_claim_names()) {
    if (other != claim.name() && checked_verdict(results, other) == Verdict::holds) verdict = Verdict::fails;
  }
  return verdict;
}

void add_section(std::vector<Passage>& body, const Section& section) {
  body.emplace_back((body.empty() ? "" : "\n") + wrap(section.heading + ". " + section.text, ""));
  body.insert(body.end(), section.figures.begin(), section.figures.end());
  if (!section.proof) return;
  for (const std::size_t index : section.proof->printed()) {
    const Case& one = section.proof->cases[index];
    if (one.words().empty() && !one.figure) continue;
    body.emplace_back("\n");
    body.emplace_back(Exhibit{one.title() + ". " + one.words(), one.figure});
  }
  if (!section.proof->is_small())
    body.emplace_back("\nThat is the top of the proof. With -o DIR, pairproof report DIR shows more of it.\n");
}

void add_proofs(FinishedSurvey& finished, const std::optional<fs::path>& output) {
  Summary& summary = finished.summary;
  const std::vector<Section> sections = proofs_of(*finished.job.statement.subject, finished.job.results);
  // A tiling is stated, and so drawn already.
  if (!finished.job.statement.subject->has_strategy()) summary.body.clear();
  auto figures = static_cast<std::size_t>(std::ranges::count_if(summary.body, has_picture));
  std::size_t cases = 0;
  bool is_whole = true;
  for (const Section& section : sections) {
    add_section(summary.body, section);
    figures += static_cast<std::size_t>(std::ranges::count_if(section.figures, has_picture));
    if (!section.proof) continue;
    figures += section.proof->figures();
    cases += section.proof->cases.size() - 1;
    is_whole = is_whole && !section.proof->is_cut && !section.proof->has_gaps;
  }
  summary.details.update({{"figures", figures}, {"cases", cases}, {"whole", is_whole}});
  summary.meaning +=
      is_whole ? fmt::format(". The proof has {}", figures == 0 ? "no figure" : counted(figures, "figure"))
               : ". No proof was found that is small enough to show whole";
  const std::string folder = (output.value_or("") / explain_folder).string();
  summary.body.emplace_back(output ? fmt::format("\nTo put it into a paper: pairproof report {} -o proof.tex\n",
                                                 shell_word(folder.starts_with('-') ? "./" + folder : folder))
                                   : "\nWith -o DIR the proof would be kept, and report could draw it.\n");
}

}  // namespace

Exit explain_winner(const Arguments& arguments, Settings settings, const std::optional<Statement>& given,
                    const Families& families) {
  const Claim* claim = given ? claim_to_explain(*given, arguments) : nullptr;
  settings.wants_small_proof = true;
  Progress progress(progress_mode(arguments));
  Run run(settings, families, progress);
  SurveyRun survey_run(run, explain_folder);
  const auto conclude = [&] {
    FinishedSurvey finished = survey_run.conclude();
    if (finished.is_unknown()) return present_explanation(arguments, finished, "");
    std::string complaint = unmet_expectation(finished.summary, arguments);
    if (claim != nullptr) {
      const Verdict verdict = verdict_on(*claim, finished.job.results);
      if (verdict == Verdict::unknown)
        return present_explanation(
            arguments, {finished.job, {}, "what was proved does not decide the file's claim " + claim->label()},
            "");
      if (verdict != verdict_of(claim->expected()))
        complaint = "this refutes the file's claim " + claim->label();
    }
    add_proofs(finished, settings.output);
    const Exit exit = present_explanation(arguments, finished, complaint);
    if (!complaint.empty()) tell(complaint);
    return exit;
  };
  Watchdog watchdog(arguments, settings.deadline, conclude, [&] { run.wind_up(); });
  const GameOption game = given ? GameOption{given->subject} : read_game_option(arguments, families);
  SurveyRequest request = survey_request("find", arguments, families);
  request.is_brief = true;
  if (claim != nullptr) request.claim = claim->name();
  const std::shared_ptr<Survey> survey = read_survey(*game.subject, request);
  mention_notes(*survey->subject());
  std::vector<std::string> order = winner_claim_names();
  order.insert(order.begin(), {"blocks-every-line", "has-pairing", "breaker-wins"});
  survey_run.explore(survey, order);
  return watchdog.finish();
}

}  // namespace pairproof::cli
