#include <atomic>

#include "app/cli/command.hpp"
#include "app/cli/watchdog.hpp"
#include "app/pipeline/evidence_reader.hpp"
#include "app/report/html.hpp"

namespace pairproof::cli {
namespace {

Exit report(const Arguments& arguments, const Families& families) {
  const Settings settings = settings_of(arguments);
  const fs::path page = arguments.required("output").text;
  const std::string extension = lower(page.extension().string());
  if (fs::is_regular_file(fs::symlink_status(page)) && extension != ".html" && extension != ".htm") {
    throw InputError({page.string()}, "this file would be replaced, but it is not an .html file");
  }
  Progress progress(progress_mode(arguments));
  std::string html;
  std::atomic<Status> status = Status::unknown;  // until `html` is whole
  const auto conclude = [&] {
    progress.finish();
    if (status == Status::unknown) throw OutOfBudget(out_of_time);
    replace_file(page, html);
    const char* verdict = status == Status::proved ? "every claim is proved" : "a claim is refuted";
    if (!arguments.has("quiet")) write_to_stderr(fmt::format("Wrote {}: {}.\n", page.string(), verdict));
    return exit_of(status);
  };
  Watchdog watchdog(arguments, settings.deadline, conclude, [] {});
  progress.update("checking the evidence");
  const std::vector<Job> jobs = read_checked_evidence(arguments.only_operand("evidence folder"), families,
                                                      settings.jobs, settings.deadline);
  html = report_html(jobs);
  status = status_of(jobs);
  return watchdog.finish();
}

}  // namespace

Command report_command() {
  return {"report",
          "write a page for a referee",
          "DIR -o FILE.html",
          "Check all the evidence under DIR, and explain it on one page that needs no network. If the checker\n"
          "rejects any of it, no page is written.\n",
          {"output", "timeout", "jobs", "quiet", "verbose"},
          "pairproof report evidence -o report.html",
          "the page is written, and every claim is proved",
          "the page is written, and a claim or step is refuted",
          true,
          report};
}

}  // namespace pairproof::cli
