#include <atomic>

#include "app/cli/command.hpp"
#include "app/cli/watchdog.hpp"
#include "app/pipeline/evidence_reader.hpp"
#include "app/report/html.hpp"
#include "app/report/latex.hpp"

namespace pairproof::cli {
namespace {

enum class ReportFormat { html, latex };

ReportFormat format_of(const fs::path& path) {
  const std::string extension = boost::to_lower_copy(path.extension().string());
  if (extension == ".tex") return ReportFormat::latex;
  if (extension == ".html" || extension == ".htm" || is_stream(path)) return ReportFormat::html;
  throw InputError({path.string()},
                   "this is not an .html file or a .tex file, and report writes no other kind");
}

bool is_our_report(const fs::path& file) {
  return is_our_html(file) || file_starts_with(file, boost::trim_copy(std::string(latex_notice)));
}

Exit report(const Arguments& arguments, const Families& families) {
  const Settings settings = settings_of(arguments);
  const fs::path page = arguments.required("output").text;
  const ReportFormat format = format_of(page);
  require_replaceable(page, is_our_report, "-o");
  Progress progress(progress_mode(arguments));
  std::string text;
  std::atomic<Status> status = Status::unknown;  // until `text` is whole
  const auto conclude = [&] {
    progress.finish();
    if (status == Status::unknown) throw OutOfBudget(out_of_time);
    require_replaceable(page, is_our_report, "-o");
    replace_file(page, text);
    const char* verdict = status == Status::proved ? "every claim is proved" : "a claim is refuted";
    if (!arguments.has("quiet"))
      write_to_stderr(fmt::format("Wrote {}: {}.\n", visible(page.string()), verdict));
    return exit_of(status);
  };
  CurrentView current;
  Watchdog watchdog(arguments, settings.deadline, conclude, [&] { current.remove(); });
  progress.update("checking the evidence");
  const std::vector<Job> jobs = read_checked_evidence(arguments.only_operand("evidence folder"), families,
                                                      current, settings.jobs, settings.deadline);
  progress.update("drawing");
  const Outline outline =
      outline_of(jobs, is_stream(page) ? std::nullopt : std::optional(fs::absolute(page).parent_path()));
  text = format == ReportFormat::html ? report_html(outline) : report_latex(outline);
  status = status_of(jobs);
  return watchdog.finish();
}

}  // namespace

Command report_command() {
  return {"report",
          "write a page for a referee, or LaTeX for a paper",
          "DIR -o (FILE.html | FILE.tex)",
          "Check all the evidence under DIR, and explain it on one page that needs no network, or in a\n"
          "document for pdflatex whose TikZ figures can be copied into a paper. If the checker rejects any of\n"
          "the evidence, nothing is written.\n",
          {"output", "timeout", "jobs", "quiet", "verbose"},
          "pairproof report evidence -o report.html",
          "the report is written, and every claim is proved",
          "the report is written, and a claim or step is refuted",
          true,
          report};
}

}  // namespace pairproof::cli
