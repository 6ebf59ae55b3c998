// explain for a Quarto strategy. The subject writes a statement file, and that very text is read back and
// proved.
#include "app/cli/explain.hpp"
#include "app/cli/watchdog.hpp"
#include "encoder/core/explanation.hpp"
#include "encoder/core/statement_file.hpp"

namespace pairproof::cli {
namespace {

// The summary counts only if the checker has accepted all that the file claims.
FinishedSurvey finished_explanation(Job job, Summary summary, const std::string& why_unknown,
                                    const std::optional<fs::path>& output) {
  if (job.status() != Status::proved) {
    for (const Result& result : job.results) {
      if (!result.checked) return {job, {}, result.finding.remark};
    }
    return {job, {}, why_unknown};
  }
  for (const Result& result : job.results) {
    show(summary.body, job.results, result.claim->name());
    if (result.verdict() == Verdict::fails) summary.details.update(result.finding.shown.details);
  }
  if (summary.standing == Summary::Standing::good) {
    summary.body.emplace_back(
        output ? fmt::format("\nThe analysis is in {}\n",
                             visible((*output / explain_folder / explain_file).string()))
               : "\nWith -o DIR the analysis would be kept, as a statement file with its evidence.\n");
  }
  return {std::move(job), std::move(summary)};
}

Job job_of_explanation(const Explanation& explanation, const Families& families) {
  const std::string text = fmt::format("# {}{}", replaceable_notice, explanation.statement);
  Job job{explain_folder, explain_folder, read_statement({text, {explain_file, 1}}, {}, families)};
  job.extras[explain_file] = text;
  job.choose();
  return job;
}

}  // namespace

Exit explain_analysis(const Arguments& arguments, Settings settings, const Statement& given,
                      const Families& families) {
  // A formula knows no symmetry, so that of a step whose cases have thousands of images can take a minute,
  // where its tree takes a second. Unless the user asks for formulas, such a step keeps its tree alone.
  constexpr int conflicts_of_some_seconds = 30'000;
  if (!arguments.has("engine") && !settings.lrat) settings.second_proof_conflicts = conflicts_of_some_seconds;
  const ExplanationRequest request{{arguments.operands.at(0)}, positive_number(arguments, "lines", "--lines")};
  Progress progress(progress_mode(arguments));
  Run run(settings, families, progress);
  const std::size_t number = run.add({explain_folder, explain_folder});
  // These change only together with the job.
  Summary summary;
  std::string why_unknown = out_of_time;
  const auto conclude = [&] {
    const Job concluded = run.conclude().at(number);
    FinishedSurvey finished;
    run.update(number, [&](Job& /*job*/) {
      finished = finished_explanation(concluded, summary, why_unknown, settings.output);
    });
    const bool is_refuted = finished.summary.standing == Summary::Standing::bad;
    return present_explanation(arguments, finished, is_refuted ? finished.summary.meaning : "");
  };
  Watchdog watchdog(arguments, settings.deadline, conclude, [&] { run.wind_up(); });
  mention_notes(*given.subject);
  run.update(number, [&](Job& job) {
    job.statement.subject = given.subject;
    job.open_question = {given.subject, nullptr};
  });
  try {
    const Explanation explanation =
        dynamic_cast<const Explainable&>(*given.subject).explain(request, run.context(explain_folder));
    const Job written = job_of_explanation(explanation, families);
    run.update(number, [&](Job& job) {
      job = written;
      summary = explanation.summary;
    });
  } catch (const OutOfBudget& error) {
    run.update(number, [&](Job& /*job*/) { why_unknown = error.what(); });
    return watchdog.finish();
  }
  run.prove();
  run.update(number, [](Job& job) { ensure(job.status() != Status::refuted, "an explanation holds"); });
  return watchdog.finish();
}

}  // namespace pairproof::cli
