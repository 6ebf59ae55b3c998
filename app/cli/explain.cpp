// explain. The subject writes a statement file, and that very text is read back and proved.
#include "app/cli/command.hpp"
#include "app/cli/watchdog.hpp"
#include "app/report/json.hpp"
#include "app/report/junit.hpp"
#include "encoder/core/explanation.hpp"
#include "encoder/core/statement_file.hpp"

namespace pairproof::cli {
namespace {

constexpr const char* explain_folder = "explain";
constexpr const char* explain_file = "explain.toml";

// A formula knows no symmetry, so that of a step whose cases have thousands of images can take a minute, where
// its tree takes a second. Unless the user asks for formulas, such a step keeps its tree alone.
Settings explain_settings(const Arguments& arguments) {
  constexpr int conflicts_of_some_seconds = 30'000;
  Settings settings = settings_of(arguments);
  if (!arguments.has("engine") && !settings.lrat) settings.second_proof_conflicts = conflicts_of_some_seconds;
  return settings;
}

// A file that explain wrote earlier may be replaced, but not by the run that it is the input of.
void protect_input(const fs::path& input, const std::optional<fs::path>& output) {
  std::error_code missing;
  if (output && fs::equivalent(input, *output / explain_folder / explain_file, missing))
    throw InputError({input.string()}, "the result would replace this file; choose another -o");
}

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

Exit present_explanation(const Arguments& arguments, const FinishedSurvey& finished) {
  const bool is_refuted = finished.summary.standing == Summary::Standing::bad;
  deliver(arguments, arguments.has("json") ? survey_json(finished) : survey_text(finished, style_of(arguments)),
          survey_junit(finished, is_refuted ? finished.summary.meaning : ""));
  if (finished.is_unknown()) return Exit::unknown;
  return is_refuted ? Exit::refuted : Exit::proved;
}

Job job_of_explanation(const Explanation& explanation, const Families& families) {
  const std::string text = fmt::format("# {}{}", replaceable_notice, explanation.statement);
  Job job{explain_folder, explain_folder, read_statement({text, {explain_file, 1}}, {}, families)};
  job.extras[explain_file] = text;
  job.choose();
  return job;
}

Exit explain(const Arguments& arguments, const Families& families) {
  const Settings settings = explain_settings(arguments);
  const ExplanationRequest request{{arguments.only_operand("statement file")},
                                   positive_number(arguments, "lines", "--lines")};
  protect_input(request.file.name, settings.output);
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
    return present_explanation(arguments, finished);
  };
  Watchdog watchdog(arguments, settings.deadline, conclude, [&] { run.wind_up(); });
  const Statement given = read_statement_file(request.file.name, families);
  mention_notes(*given.subject);
  run.update(number, [&](Job& job) {
    job.statement.subject = given.subject;
    job.open_question = {given.subject, nullptr};
  });
  try {
    const Explanation explanation = explanation_of(*given.subject, request, run.context(explain_folder));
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

}  // namespace

Command explain_command() {
  return {
      "explain",
      "write a short case analysis for a Quarto strategy",
      "FILE [--lines K] [-o DIR]",
      "Find a short case analysis of never-draws for the Quarto strategy of a statement file, and have it\n"
      "checked. It has as few steps as the search can find, each of which cites at most K lines. Without\n"
      "--lines, K is the least for which it finds 9 steps or fewer. An analysis in the file is the starting\n"
      "point, even if it is wrong or incomplete. With -o, the evidence and the statement file explain.toml\n"
      "are kept in DIR/explain. A step whose formula is hard gets only its tree, unless --engine is given.\n",
      {"lines", "output", "json", "junit", "engine", "lrat", "timeout", "jobs", "quiet", "verbose"},
      "pairproof explain proofs/quarto-main.toml --lines 4 -o evidence",
      "an analysis was found and checked",
      "the strategy can be drawn",
      true,
      explain};
}

}  // namespace pairproof::cli
