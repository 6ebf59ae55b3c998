#include "app/report/text.hpp"

#include <algorithm>

#include "app/report/abridgement.hpp"
#include "app/report/drawing.hpp"
#include "app/report/outline.hpp"

namespace pairproof {
namespace {

std::string painted(const std::string& text, Status status, const Style& style) {
  constexpr int red = 31;
  constexpr int green = 32;
  constexpr int yellow = 33;
  if (!style.colour) return text;
  const int failure_colour = status == Status::refuted ? red : yellow;
  return fmt::format("\x1b[1;{}m{}\x1b[0m", status == Status::proved ? green : failure_colour, text);
}

// The evidence in the checker's words, or why there is none, or less than was asked for.
std::string evidence_text(const Result& result) {
  const std::string& remark = result.finding.remark;
  if (!result.checked) return remark;
  const bool lacks_formula =
      result.verdict() == Verdict::holds && result.finding.effort.settled_by == Engines::tree;
  return result.checked->evidence + (lacks_formula && !remark.empty() ? "; " + remark : "");
}

// A split may have thousands of parts. Of those that are proved, or unknown, the first few stand for the rest.
std::vector<const Result*> results_to_list(const Job& job, const Style& style) {
  constexpr std::size_t most_in_full = 30;
  constexpr std::size_t parts_kept = 8;
  const bool is_in_full = style.verbose || job.results.size() <= most_in_full;
  std::vector<const Result*> listed;
  std::map<Status, std::size_t> parts;
  for (const Result& result : job.results) {
    const bool may_be_held_back = !is_in_full && result.claim->part_of() && result.status() != Status::refuted;
    if (!may_be_held_back || ++parts[result.status()] <= parts_kept) listed.push_back(&result);
  }
  return listed;
}

// The statement in the checker's words, and a line for each result. So many `pictures` will follow.
std::string table_text(const Job& job, const Style& style, std::size_t pictures) {
  std::string text;
  for (const std::string& line : split(style.verbose ? job.words : abridged(job.words, pictures), "\n")) {
    const bool is_row_of_a_grid = line.starts_with("    ");
    text += is_row_of_a_grid ? line + "\n" : wrap(line, line.starts_with(' ') ? "  " : "");
  }
  if (!text.empty()) text += "\n";
  std::size_t width = 0;
  const std::vector<const Result*> listed = results_to_list(job, style);
  for (const Result* result : listed) width = std::max(width, result->claim->label().size());
  for (const Result* one : listed) {
    const Result& result = *one;
    const std::string verdict = fmt::format("{:<8}", status_name(result.status()));
    text += fmt::format("  {} {:<{}} {:6.2f} s  {}\n", painted(verdict, result.status(), style),
                        result.claim->label(), width, result.finding.effort.seconds, evidence_text(result));
    if (style.verbose && result.checked && !result.finding.shown.figures.empty())
      text += "           " + result.finding.shown.figures + "\n";
  }
  if (listed.size() < job.results.size())
    text += fmt::format("  ... and {}, none of them refuted; -v prints all.\n",
                        counted(job.results.size() - listed.size(), "more result"));
  return text;
}

std::string details_text(const Job& job) {
  std::string text;
  for (const Result& result : job.results) {
    const std::vector<Exhibit> exhibits = result.exhibits();
    const bool has_news = result.status() == Status::refuted || is_conclusion(result);
    if (!result.checked || (exhibits.empty() && !has_news)) continue;
    text += "\n" + wrap(fmt::format("{}: {}", result.claim->label(), result.checked->outcome), "");
    for (const Exhibit& exhibit : exhibits) text += exhibit_text(exhibit);
  }
  return text;
}

// A paragraph for each statement, in the words and the order with which a report starts.
std::string headlines_text(const std::vector<Job>& jobs) {
  std::vector<Headline> headlines;
  std::ranges::transform(jobs, std::back_inserter(headlines), full_headline);
  name_strategies(headlines);
  std::string text;
  for (const std::size_t index : reading_order(headlines)) {
    const Headline& headline = headlines[index];
    const Job& job = jobs[index];
    if (headline.verdict.empty()) continue;  // --claim has chosen only steps
    const std::string& name = job.statement.title.empty() ? job.file : job.statement.title;
    text += visible(fmt::format("{} ({})", name, headline.game)) + "\n";
    text +=
        wrap(visible(headline.verdict + " " + headline.strategy + " " + left_out_warning(job.statement)), "  ");
  }
  return text.empty() ? "" : text + "\n";
}

std::string passage_text(const Passage& passage) {
  if (const auto* picture = std::get_if<Picture>(&passage)) return figure_text(*picture);
  if (const auto* exhibit = std::get_if<Exhibit>(&passage)) return exhibit_text(*exhibit);
  return std::get<std::string>(passage);
}

Status tone_of(Summary::Standing standing) {
  if (standing == Summary::Standing::unknown) return Status::unknown;
  return standing == Summary::Standing::good ? Status::proved : Status::refuted;
}

}  // namespace

std::string prove_text(const std::vector<Job>& jobs, const Style& style) {
  std::string text;
  std::map<Status, std::size_t> counts;
  for (const Job& job : jobs) {
    for (const Result& result : job.results) ++counts[result.status()];
    if (style.quiet) continue;
    text += fmt::format("== {}{}{}\n", visible(job.file), job.statement.title.empty() ? "" : ": ",
                        visible(job.statement.title));
    text += table_text(job, style, 0) + details_text(job) + "\n";
  }
  if (!style.quiet) text += headlines_text(jobs);
  const std::string tally = fmt::format("{} proved, {} refuted, {} unknown", counts[Status::proved],
                                        counts[Status::refuted], counts[Status::unknown]);
  return text + painted(tally, status_of(jobs), style) + "\n";
}

std::string survey_text(const FinishedSurvey& survey, const Style& style) {
  const Summary& summary = survey.summary;
  const std::string meaning = survey.is_unknown() ? survey.why_unknown + summary.meaning : summary.meaning;
  std::string line =
      wrap(fmt::format("{}: {}{}", summary.name, meaning, meaning.ends_with("...") ? "" : "."), "");
  line.replace(0, summary.name.size(), painted(summary.name, tone_of(summary.standing), style));
  if (style.quiet || survey.job.results.empty()) return line;
  std::string body;
  for (const Passage& passage : summary.body) body += passage_text(passage);
  const auto pictures = static_cast<std::size_t>(std::ranges::count_if(summary.body, has_picture));
  return table_text(survey.job, style, pictures) + "\n" + body + (body.empty() ? "" : "\n") + line;
}

}  // namespace pairproof
