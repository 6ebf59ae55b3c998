// A list of winning sets is read in stages, each in a file of sets/: tokens, a tree of brackets, the meaning of
// their nesting, and the margins of the table that results. Each stage notes what it may have misread.
#include "encoder/core/input/sets_file.hpp"
#include "encoder/core/input/listed_board.hpp"
#include "encoder/core/input/sets/numbered.hpp"
#include "encoder/core/input/sets/table.hpp"

namespace pairproof {
namespace {

// Else its sections would be left out as titles, and its #positions be a winning set.
void refuse_pg_sections(const std::vector<sets::Node>& rows, const sets::Doubts& doubts) {
  for (const sets::Node& row : rows) {
    const sets::Node& first = row.items[0];
    if (first.kind == sets::Node::Kind::word && first.text.starts_with('#'))
      ListedBoard().add_cell(first.text, doubts.origin(row.line));
  }
}

}  // namespace

SetList read_set_list(const Source& source) {
  if (sets::has_problem_line(source)) return sets::read_pace(source);
  sets::Doubts doubts(source);
  std::vector<sets::Node> rows = sets::parse_rows(source, doubts);
  refuse_pg_sections(rows, doubts);
  sets::Table table = sets::table_of(std::move(rows), doubts);
  sets::trim_table(table, doubts);

  ListedBoard listed;
  if (table.cells) {
    for (const std::string& name : table.cells->names) listed.add_cell(name, doubts.origin(table.cells->line));
  }
  for (sets::TableRow& row : table.rows) {
    for (const std::string& name : row.names) {
      if (listed.has(name)) continue;
      if (table.cells) {
        doubts.refuse(row.line,
                      fmt::format("{} is not among the cells listed on line {}; add it, or delete that list",
                                  cite(name), doubts.origin(table.cells->line).line));
      }
      listed.add_cell(name, doubts.origin(row.line));
    }
    listed.add_line({std::move(row.names), doubts.origin(row.line)});
  }
  return {listed.finish(source.origin), doubts.notes(), listed.origins()};
}

SetList read_hypergraph(const Source& source) {
  return sets::has_problem_line(source) ? sets::read_pace(source) : sets::read_hmetis(source);
}

}  // namespace pairproof
