#include "app/report/json.hpp"

#include <algorithm>
#include <cmath>

namespace pairproof {
namespace {

void add_notes(Json& json, const Job& job) {
  if (!job.statement.subject) return;  // time ran out while it was read
  if (!job.statement.not_checked.empty()) json["not-checked"] = job.statement.not_checked;
  if (!job.statement.left_out.empty()) json["left-out"] = job.statement.left_out;
  const std::vector<std::string> notes = job.statement.subject->reading().notes;
  if (!notes.empty()) json["notes"] = notes;
}

}  // namespace

Json result_json(const Job& job, const Result& result) {
  const Claim& claim = *result.claim;
  Json json{{"file", job.file},
            {"name", claim.name()},
            {"expected", claim.expected()},
            {"holds", verdict_json(result.verdict())},
            {"status", status_name(result.status())},
            {"seconds", std::round(result.finding.effort.seconds * 1000) / 1000}};
  if (claim.number()) json["value"] = claim.value();
  if (!result.finding.remark.empty()) json["remark"] = result.finding.remark;
  if (result.finding.holds_up_to) json["holds-up-to"] = *result.finding.holds_up_to;
  if (!result.checked) return json;
  json["outcome"] = result.checked->outcome;
  json["evidence"] = result.checked->evidence;
  json.update(result.finding.shown.details);
  return json;
}

std::string prove_json(const std::vector<Job>& jobs, const std::vector<const RowLog*>& tables) {
  Json results = Json::array();
  Json statements = Json::array();
  std::vector<std::string> skipped;
  std::vector<Status> statuses;
  for (const Job& job : jobs) {
    std::ranges::copy(job.skipped(), std::back_inserter(skipped));
    if (job.results.empty()) continue;
    statuses.push_back(job.status());
    for (const Result& result : job.results) results.push_back(result_json(job, result));
    statements.push_back({{"file", job.file}, {"title", job.statement.title}, {"statement", job.words}});
    statements.back().update(job.statement.subject->reading().details);
    add_notes(statements.back(), job);
  }
  std::string error;
  for (const RowLog* table : tables) {
    const TablePlan& plan = table->plan();
    std::ranges::copy(plan.skipped(), std::back_inserter(skipped));
    if (table->size() == 0) continue;
    for (std::size_t index = 0; index < table->size(); ++index) {
      const LoggedRow row = table->at(index);
      for (const LoggedResult& result : row.results) results.push_back(result.json);
      statements.push_back(
          {{"file", plan.file}, {"n", row.row.n}, {"title", plan.title}, {"statement", row.statement}});
    }
    statuses.push_back(table->status());
    if (error.empty()) error = table->bad_input();
  }
  Json json{{"status", status_name(overall(statuses))},
            {"results", results},
            {"skipped", skipped},
            {"statements", statements}};
  if (!error.empty()) json["error"] = error;
  return json_text(json);
}

void write_rows_json(const Sink& write, const RowLog& log) {
  const auto line_of = [](const Json& json) { return boost::trim_right_copy(json_text(json, -1)); };
  write(fmt::format("{{\n  \"game\": {},\n  \"verdicts\": {},\n", line_of(log.plan().source->name()),
                    line_of(log.tally())));
  if (const std::string error = log.bad_input(); !error.empty())
    write("  \"error\": " + line_of(error) + ",\n");
  write("  \"rows\": [\n");
  for (std::size_t index = 0; index < log.size(); ++index) {
    const LoggedRow logged = log.at(index);
    const Row& row = logged.row;
    Json json{{"n", row.n}};
    if (row.graph6.empty()) json["game"] = row.game;
    if (!row.graph6.empty()) json["graph6"] = row.graph6;
    json["verdict"] = logged.verdict;
    if (log.plan().counts_stones) json["stones"] = logged.stones ? Json(*logged.stones) : Json();
    if (!logged.has_verdict()) json["remark"] = logged.remark;
    write("    " + line_of(json) + (index + 1 < log.size() ? ",\n" : "\n"));
  }
  write("  ]\n}\n");
}

std::string survey_json(const FinishedSurvey& survey) {
  Json json{{"verdict", survey.summary.name}};
  json.update(survey.summary.details);
  if (survey.is_unknown()) json["remark"] = survey.why_unknown;
  add_notes(json, survey.job);
  json["statement"] = survey.job.words;
  Json results = Json::array();
  for (const Result& result : survey.job.results) results.push_back(result_json(survey.job, result));
  json["results"] = results;
  return json_text(json);
}

std::string error_json(const std::string& message) { return json_text({{"error", message}}); }

}  // namespace pairproof
