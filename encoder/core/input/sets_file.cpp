#include "encoder/core/input/sets_file.hpp"

#include "encoder/core/input/listed_board.hpp"
#include "encoder/core/input/sets/numbered.hpp"
#include "encoder/core/input/sets/stages.hpp"

namespace pairproof {

const std::vector<std::string>& set_list_extensions() {
  static const std::vector<std::string> extensions{".txt", ".csv", ".tsv", ".json", ".hgr"};
  return extensions;
}

SetList read_set_list(const Source& source) {
  if (sets::has_problem_line(source)) return sets::read_pace(source);
  sets::Report report(source);
  sets::Nodes rows = sets::parse_rows(source, report);
  sets::drop_titles(rows, report);
  const sets::Table table = sets::table_of(std::move(rows), report);
  sets::refuse_doubts(table.sets, report);

  ListedBoard listed;
  if (table.cells) {
    for (const sets::Node& cell : table.cells->items) listed.add_cell(cell.text, report.origin(cell.line));
  }
  for (const sets::Node& set : table.sets) {
    Row row{{}, report.origin(set.line)};
    for (const sets::Node& cell : set.items) {
      row.words.push_back(cell.text);
      if (listed.has(cell.text)) continue;
      if (table.cells) {
        report.refuse(set.line,
                      fmt::format("{} is not among the cells listed on line {}; add it, or delete that list",
                                  cite(cell.text), report.origin(table.cells->line).line));
      }
      listed.add_cell(cell.text, row.origin);
    }
    listed.add_line(row);
  }
  return {listed.finish(source.origin), report.notes(), listed.origins()};
}

SetList read_hypergraph(const Source& source) {
  return sets::has_problem_line(source) ? sets::read_pace(source) : sets::read_hmetis(source);
}

}  // namespace pairproof
