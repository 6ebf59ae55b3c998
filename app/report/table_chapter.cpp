#include "app/report/table_chapter.hpp"

#include <algorithm>

#include "app/pipeline/table_folder.hpp"

namespace pairproof {
namespace {

constexpr std::size_t most_rows_in_a_report = 120;  // and as many more that are refuted
constexpr std::size_t most_statements_quoted = 12;
constexpr std::size_t most_outcomes_listed = 24;

// Of the last graph that a statement lists, whose vertices are 0, 1 and so on. A large one has only its size.
std::string graph6_in(const std::string& statement) {
  constexpr std::size_t most_vertices = 20;
  constexpr std::size_t bits = 6;
  std::size_t size = 0;
  std::set<std::pair<std::string, std::string>> edges;
  for (const std::string& line : split(statement, "\n")) {
    const std::vector<std::string> words = split(line, " ");
    if (line.starts_with("edge ")) edges.emplace(words.at(1), words.at(2));
    if (!line.starts_with("vertices ")) continue;
    size = words.size() - 1;
    edges.clear();
  }
  if (size > most_vertices) return fmt::format("{} vertices", size);
  std::string text(1 + (size * (size - 1) / 2 + bits - 1) / bits, '?');
  text[0] = static_cast<char>('?' + size);
  for (std::size_t b = 0, pair = 0; b < size; ++b) {
    for (std::size_t a = 0; a < b; ++a, ++pair) {
      if (!edges.contains({std::to_string(a), std::to_string(b)})) continue;
      char& sign = text[1 + pair / bits];
      sign = static_cast<char>(sign + (1 << (bits - 1 - pair % bits)));
    }
  }
  return text;
}

// In the words of find, which states a claim for each verdict. Empty if the row has no such claim.
std::string verdict_found_in(const Job& row) {
  struct Name {
    const char* claim;
    Verdict verdict;
    const char* name;
  };
  for (const auto& [claim, verdict, name] : {Name{"breaker-wins", Verdict::holds, "breaker-wins"},
                                             {"breaker-wins", Verdict::fails, "maker-wins"},
                                             {"first-player-wins", Verdict::holds, "first-wins"},
                                             {"second-player-wins", Verdict::holds, "second-wins"},
                                             {"drawn", Verdict::holds, "drawn"},
                                             {"first-player-wins", Verdict::fails, "first-cannot-win"}}) {
    if (checked_verdict(row.results, claim) == verdict) return name;
  }
  return "";
}

class TableChapterBuilder {
 public:
  TableChapterBuilder(std::vector<const Job*> rows, std::function<std::string(const std::string&)> anchor)
      : rows_(std::move(rows)),
        anchor_(std::move(anchor)),
        folder_(fs::absolute(rows_.at(0)->file).parent_path()),
        label_(table_label_in(folder_).value_or(TableLabel())) {
    std::ranges::sort(rows_, {}, &Job::n);
  }

  Chapter build(const std::string& path) {
    const Statement& first = rows_[0]->statement;
    const std::string game = label_.game.ends_with(" -") ? label_.game.substr(0, label_.game.size() - 1) +
                                                               counted(label_.graphs, "graph")
                                                         : label_.game;
    chapter_.anchor = anchor_(fs::canonical(folder_).filename().string());
    chapter_.headline = {label_.options.empty() ? game : game + " (" + label_.options + ")"};
    chapter_.is_named_by_game = first.title.empty();
    chapter_.heading = first.title.empty() ? chapter_.headline.game : first.title;
    chapter_.source = first.source;
    add_verdict();
    add_outcomes();
    add_table();
    if (!first.not_checked.empty()) add_part(not_checked_section(first));
    add_statements();
    add_instructions(path);
    return std::move(chapter_);
  }

 private:
  [[nodiscard]] std::string verdict_of_row(const Job& row) const {
    const bool is_found = label_.command == "find" && row.status() == Status::proved;
    const std::string verdict = is_found ? verdict_found_in(row) : "";
    return verdict.empty() ? status_name(row.status()) : verdict;
  }

  void add_verdict() {
    std::map<std::string, std::set<std::size_t>> numbers;
    for (const Job* row : rows_) numbers[verdict_of_row(*row)].insert(row->n.value_or(0));
    std::string& words = chapter_.headline.verdict;
    for (const auto& [verdict, values] : numbers) {
      words += fmt::format("{}{} in {}", words.empty() ? "" : "; ", verdict, counted(values.size(), "row"));
      if (label_.graphs == 0) words += fmt::format(" (n = {})", RowValues(values).text());
    }
    words = "The verdict is " + words + ".";
    if (label_.graphs > rows_.size())
      words += fmt::format(" Only {} of the {} graphs have evidence here.", rows_.size(), label_.graphs);
    if (numbers.contains(status_name(Status::refuted))) chapter_.headline.tone = Headline::Tone::bad;
    chapter_.tally = tally_of(rows_);
  }

  // One line for all the rows of which the checker says the same. What is refuted comes first.
  void add_outcomes() {
    std::map<std::tuple<bool, std::string, std::string>, std::vector<std::pair<const Job*, const Result*>>>
        groups;
    for (const Job* row : rows_) {
      for (const Result& result : row->results) {
        if (result.checked && !result.claim->part_of())
          groups[{result.checked->proved, result.claim->label(), result.checked->outcome}].emplace_back(
              row, &result);
      }
    }
    for (const auto& [key, members] : groups) {
      if (chapter_.rows.size() == most_outcomes_listed) return;
      const auto& [row, result] = members[0];
      const std::string& label = std::get<1>(key);
      chapter_.rows.push_back({anchor_(chapter_.anchor + " " + label), result->status(),
                               fmt::format("{}, in {}", label, counted(members.size(), "row")),
                               std::get<2>(key),
                               fmt::format("for n = {}, {}", row->n.value_or(0),
                                           result->checked.value_or(Confirmation()).evidence)});
    }
  }

  void add_table() {
    std::set<std::string> counts;  // the claims whose numbers were found
    for (const Job* row : rows_) {
      for (const Result& result : row->results) {
        if (label_.command == "find" && result.claim->number()) counts.insert(result.claim->name());
      }
    }
    Table table{"", {{"n", label_.graphs > 0 ? "graph6" : "game", "verdict"}}};
    table.rows[0].insert(table.rows[0].end(), counts.begin(), counts.end());
    for (const Job* row : rows_) {
      const std::size_t room = (row->status() == Status::refuted ? 2 : 1) * most_rows_in_a_report;
      if (table.rows.size() > room) continue;
      const Subject& subject = *row->statement.subject;
      std::vector<std::string> cells{
          std::to_string(row->n.value_or(0)),
          label_.graphs > 0 ? graph6_in(subject.statement_lines()) : headline_of(subject, {}).game,
          verdict_of_row(*row)};
      for (const std::string& name : counts) {
        const Result* count = find_checked(row->results, name);
        cells.push_back(count != nullptr && count->status() == Status::proved ? count->claim->value() : "");
      }
      table.rows.push_back(std::move(cells));
    }
    Section section{"The table", "Each row has its evidence in a folder of its own, which is named after n."};
    if (const std::size_t shown = table.rows.size() - 1; shown < rows_.size()) {
      section.text += fmt::format(
          " Of the {} rows, {} are shown: the first, and then those that are refuted. {}.", rows_.size(), shown,
          label_.command == "find" ? "find --csv lists all" : "prove --json lists all");
    }
    section.tables.push_back(std::move(table));
    add_part(std::move(section));
  }

  void add_part(Section section) {
    std::string anchor = anchor_(chapter_.anchor + " " + section.heading);
    chapter_.parts.push_back({std::move(anchor), std::move(section)});
  }

  void add_statements() {
    const std::size_t quoted = rows_.size() <= most_statements_quoted ? rows_.size() : 1;
    for (std::size_t i = 0; i < quoted; ++i)
      chapter_.words += fmt::format("Row n = {}\n{}", rows_[i]->n.value_or(0), rows_[i]->words);
    if (quoted < rows_.size()) chapter_.words += "pairproof-check prints the statements of the other rows.\n";
  }

  void add_instructions(const std::string& path) {
    if (std::ranges::any_of(rows_, &Job::needs_upgrade))
      chapter_.instructions.push_back(
          {"Rewrite what an earlier release wrote", {"pairproof", "upgrade", path}});
    Instruction check{"Check the evidence", {"pairproof-check", path}};
    if (chapter_.headline.tone == Headline::Tone::bad) check.words.emplace_back("--allow-refuted");
    chapter_.instructions.push_back(check);
    const Job& last = *rows_.back();
    const std::string row = (fs::path(path) / row_name(last.n.value_or(0))).string();
    chapter_.instructions.push_back(
        {"Explain one row, with its pictures", {"pairproof", "report", row, "-o", "row.html"}});
    if (!opponents_of(*last.statement.subject, last.results).empty())
      chapter_.instructions.push_back({"Play against the strategy of one row", {"pairproof", "play", row}});
  }

  std::vector<const Job*> rows_;
  std::function<std::string(const std::string&)> anchor_;
  fs::path folder_;
  TableLabel label_;
  Chapter chapter_;
};

}  // namespace

Chapter table_chapter(std::vector<const Job*> rows, const std::string& path,
                      const std::function<std::string(const std::string&)>& anchor) {
  return TableChapterBuilder(std::move(rows), anchor).build(path);
}

}  // namespace pairproof
