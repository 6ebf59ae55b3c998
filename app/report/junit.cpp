#include "app/report/junit.hpp"

#include <algorithm>

#include "app/report/drawing.hpp"
#include "app/report/markup.hpp"

namespace pairproof {
namespace {

constexpr std::string_view opening =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"pairproof\">\n";

struct TestCase {
  std::string name;
  Status status;
  double seconds;
  std::string message;
  std::string details;
};

std::vector<TestCase> cases_of(const Job& job) {
  std::vector<TestCase> cases;
  for (const Result& result : job.results) {
    std::string details;
    for (const Exhibit& exhibit : result.exhibits()) details += exhibit_text(exhibit);
    cases.push_back({result.claim->label(), result.status(), result.finding.effort.seconds,
                     result.checked ? result.checked->outcome : result.finding.remark, details});
  }
  return cases;
}

std::string suite(const Job& job, const std::vector<TestCase>& cases) {
  std::string body;
  double seconds = 0;
  for (const TestCase& test : cases) {
    seconds += test.seconds;
    body += fmt::format(R"(    <testcase name="{}" classname="{}" time="{:.3f}")", escaped(test.name),
                        escaped(job.name), test.seconds);
    if (test.status == Status::proved) {
      body += "/>\n";
      continue;
    }
    // Some viewers show only the body, so it repeats the message.
    body += fmt::format(">\n      <{0} type=\"{1}\" message=\"{2}\">{3}</{0}>\n    </testcase>\n",
                        test.status == Status::refuted ? "failure" : "error", status_name(test.status),
                        escaped(test.message), escaped(test.message + "\n" + test.details));
  }
  return fmt::format(
      "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"0\" time=\"{:.3f}\">\n{}  "
      "</testsuite>\n",
      escaped(job.statement.title.empty() ? job.file : job.statement.title), cases.size(),
      std::ranges::count(cases, Status::refuted, &TestCase::status),
      std::ranges::count(cases, Status::unknown, &TestCase::status), seconds, body);
}

std::string document(const std::string& suites) { return fmt::format("{}{}</testsuites>\n", opening, suites); }

}  // namespace

std::string prove_junit(const std::vector<Job>& jobs, const std::vector<const RowLog*>& tables) {
  std::string suites;
  for (const Job& job : jobs) suites += suite(job, cases_of(job));
  for (const RowLog* table : tables) {
    std::vector<TestCase> cases;
    for (std::size_t index = 0; index < table->size(); ++index) {
      const LoggedRow row = table->at(index);
      for (const LoggedResult& result : row.results) {
        cases.push_back({row_name(row.row.n) + "/" + result.label, result.status,
                         result.json.value("seconds", 0.0), result.words, row.row.game});
      }
    }
    const TablePlan& plan = table->plan();
    suites += suite({plan.file, plan.name, {.title = plan.title}}, cases);
  }
  return document(suites);
}

std::string rows_junit(const RowLog& log, const std::optional<std::string>& expected) {
  std::vector<TestCase> cases;
  for (std::size_t index = 0; index < log.size(); ++index) {
    const LoggedRow row = log.at(index);
    TestCase& test = cases.emplace_back(
        TestCase{row_name(row.row.n), Status::proved, row.seconds, row.remark, row.row.game});
    if (!row.has_verdict()) {
      test.status = Status::unknown;
    } else if (expected && row.verdict != *expected) {
      test.status = Status::refuted;
      test.message = fmt::format("expected {}, but the verdict is {}", *expected, row.verdict);
    }
  }
  return document(suite({log.plan().source->name(), log.plan().name}, cases));
}

std::string survey_junit(const FinishedSurvey& survey, const std::string& complaint) {
  std::vector<TestCase> cases = cases_of(survey.job);
  TestCase verdict{"verdict", complaint.empty() ? Status::proved : Status::refuted, 0, complaint, ""};
  if (survey.is_unknown()) verdict = {"verdict", Status::unknown, 0, survey.why_unknown, ""};
  cases.push_back(verdict);
  return document(suite(survey.job, cases));
}

std::string error_junit(const std::string& message) {
  return document(suite({"pairproof", "pairproof"}, {{"run", Status::unknown, 0, message, ""}}));
}

bool is_our_junit(const fs::path& file) { return file_starts_with(file, opening); }

}  // namespace pairproof
