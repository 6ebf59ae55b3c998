#include "app/report/row_text.hpp"

#include <algorithm>

#include "app/report/drawing.hpp"
#include "app/report/outline.hpp"

namespace pairproof {
namespace {

using RowCells = std::vector<std::string>;

constexpr std::size_t most_rows_in_full = 60;
constexpr std::size_t rows_of_a_sample = 10;  // of the first rows, and again of those that need a look

bool is_of_graphs(const RowLog& log) { return log.plan().source->graph_count() > 0; }

RowCells headings_of(const RowLog& log) {
  RowCells cells{"n", is_of_graphs(log) ? "graph6" : "game", "verdict"};
  if (log.plan().counts_stones) cells.emplace_back("stones");
  return cells;
}

RowCells cells_of(const RowLog& log, const LoggedRow& logged) {
  const Row& row = logged.row;
  RowCells cells{std::to_string(row.n), is_of_graphs(log) ? row.graph6 : one_line(row.game), logged.verdict};
  if (log.plan().counts_stones) cells.push_back(logged.stones ? std::to_string(*logged.stones) : "");
  return cells;
}

// Why it has no verdict, or what is refuted in it. There is room for the checker's words on one claim only.
std::string comment_on(const LoggedRow& row) {
  if (row.verdict == bad_input_verdict) return row.remark;
  std::vector<std::string> labels;
  std::string words = row.remark;
  for (const LoggedResult& result : row.results) {
    if (status_name(result.status) != row.verdict || result.status == Status::proved) continue;
    labels.push_back(result.label);
    words = boost::trim_right_copy_if(result.words, boost::is_any_of("."));
  }
  if (labels.empty()) return words;
  return labels.size() == 1 ? labels[0] + ": " + words : labels_text(labels);
}

// Those that the statement makes of every row, whichever are chosen.
std::vector<std::string> claims_of(const TablePlan& plan) {
  Job all{.statement = plan.unread(plan.chosen.at(0)).statement};
  all.choose();
  std::vector<std::string> labels;
  for (const Result& result : all.results) {
    if (!result.claim->part_of()) labels.push_back(result.claim->label());
  }
  return labels;
}

std::vector<LoggedRow> rows_to_show(const RowLog& log, const std::optional<std::string>& expected,
                                    bool wants_all) {
  std::size_t left = log.count(unknown_verdict) + log.count(bad_input_verdict);
  if (expected) left = log.size() - log.count(*expected);
  const std::size_t start = wants_all || log.size() <= most_rows_in_full ? log.size() : rows_of_a_sample;
  std::vector<LoggedRow> rows;
  for (std::size_t index = 0; index < start || (left > 0 && rows.size() < start + rows_of_a_sample); ++index) {
    LoggedRow row = log.at(index);
    const bool needs_a_look = expected ? row.verdict != *expected : !row.has_verdict();
    if (needs_a_look) --left;
    if (index < start || needs_a_look) rows.push_back(std::move(row));
  }
  return rows;
}

// The first column is set to the right. The last is not padded.
std::string aligned_rows(std::vector<RowCells> rows) {
  constexpr std::size_t widest = 48;  // the graph6 of a large graph has thousands of signs
  std::vector<std::size_t> widths(rows[0].size() - 1);
  for (RowCells& row : rows) {
    for (std::size_t i = 0; i < widths.size(); ++i) {
      std::vector<std::string> signs = characters_of(visible(row[i]));
      if (signs.size() > widest) {
        signs.resize(widest - 3);
        signs.resize(widest, ".");
      }
      row[i] = boost::join(signs, "");
      widths[i] = std::max(widths[i], signs.size());
    }
  }
  std::string text;
  for (const RowCells& row : rows) {
    std::string line = fmt::format("  {:>{}}", row[0], widths[0]);
    for (std::size_t i = 1; i < widths.size(); ++i) line += fmt::format("  {:<{}}", row[i], widths[i]);
    text += boost::trim_right_copy(line + "  " + visible(row.back())) + "\n";
  }
  return text;
}

// A spreadsheet would take a field that starts with one of these signs for a formula. In graph6 that is only
// the graph of one vertex.
std::string csv_field(std::string text) {
  if (text.find_first_of("=+-@") == 0) text.insert(0, "'");
  if (text.find_first_of(",\"\n") == std::string::npos) return text;
  return "\"" + boost::replace_all_copy(text, "\"", "\"\"") + "\"";
}

std::string csv_line(RowCells cells) {
  for (std::string& cell : cells) cell = csv_field(cell);
  return boost::join(cells, ",") + "\n";
}

}  // namespace

std::string rows_text(const RowLog& log, const std::optional<std::string>& expected, const Style& style) {
  std::vector<std::string> counts;
  for (const auto& [verdict, rows] : log.tally()) counts.push_back(fmt::format("{} {}", rows, verdict));
  std::string summary = fmt::format("{}: {}\n", counted(log.size(), "row"), fmt::join(counts, ", "));
  if (style.quiet) return summary;
  std::vector<RowCells> rows{headings_of(log)};
  rows[0].emplace_back();
  for (const LoggedRow& row : rows_to_show(log, expected, style.verbose))
    rows.emplace_back(cells_of(log, row)).push_back(comment_on(row));
  std::string text = aligned_rows(rows);
  if (const std::size_t hidden = log.size() + 1 - rows.size(); hidden > 0)
    text += fmt::format("  and {}, which -v and {} list\n", counted(hidden, "more row"),
                        log.plan().unread ? "--json" : "--csv");
  return text + "\n" + summary;
}

std::string prove_text(const std::vector<Job>& jobs, const std::vector<const RowLog*>& tables,
                       const Style& style) {
  std::string text = prove_text(jobs, style);
  if (tables.empty()) return text;
  text.pop_back();
  text.erase(text.rfind('\n') + 1);  // the tally of the jobs alone
  std::map<Status, std::size_t> counts;
  for (const Job& job : jobs) {
    for (const Result& result : job.results) ++counts[result.status()];
  }
  for (const RowLog* table : tables) {
    for (std::size_t index = 0; index < table->size(); ++index) {
      for (const LoggedResult& result : table->at(index).results) ++counts[result.status];
    }
    if (style.quiet) continue;
    const TablePlan& plan = table->plan();
    text += visible(fmt::format("== {}{}{}", plan.file, plan.title.empty() ? "" : ": ", plan.title)) + "\n";
    text += wrap(visible(fmt::format("Claimed for each row of {}: {}.", plan.source->name(),
                                     labels_text(claims_of(plan)))),
                 "");
    text += "\n" + rows_text(*table, status_name(Status::proved), style) + "\n";
  }
  return text + fmt::format("{} proved, {} refuted, {} unknown\n", counts[Status::proved],
                            counts[Status::refuted], counts[Status::unknown]);
}

void write_rows_csv(const Sink& write, const RowLog& log) {
  write(csv_line(headings_of(log)));
  for (std::size_t index = 0; index < log.size(); ++index) write(csv_line(cells_of(log, log.at(index))));
}

}  // namespace pairproof
