#include "encoder/core/input/sets/numbered.hpp"

#include "encoder/core/input/listed_board.hpp"

namespace pairproof::sets {
namespace {

// The rows that are neither blank nor comments.
class NumberedRows {
 public:
  explicit NumberedRows(const Source& source) : text_(plain_signs(source.text)), origin_(source.origin) {}

  std::optional<Row> next() {
    while (at_ < text_.size()) {
      const std::size_t end = std::min(text_.find('\n', at_), text_.size());
      const std::string line = text_.substr(at_, end - at_);
      Row row{split(line.substr(0, line.find_first_of("%#")), " \t,;"), origin_.below(line_)};
      at_ = end + 1;
      ++line_;
      if (!row.words.empty() && row.words[0] != "c") return row;
    }
    return std::nullopt;
  }

 private:
  std::string text_;
  Origin origin_;
  std::size_t at_ = 0;
  std::size_t line_ = 0;
};

struct Header {
  Origin origin;
  std::uint64_t cells = 0;
  std::uint64_t sets = 0;
  bool set_weights = false;   // one starts each set
  bool cell_weights = false;  // a row for each cell follows the sets
};

std::uint64_t number_in(const Row& row, std::size_t index) {
  if (const auto number = to_number(row.words[index])) return *number;
  throw InputError(row.origin,
                   "{} is not a whole number; if the cells have names, use a .txt file with no header",
                   cite(row.words[index]));
}

Row numbered_set(const Row& row, const Header& header) {
  Row set{{}, row.origin};
  if (header.set_weights) number_in(row, 0);
  for (std::size_t i = header.set_weights ? 1 : 0; i < row.words.size(); ++i) {
    const std::uint64_t cell = number_in(row, i);
    if (cell == 0 || cell > header.cells)
      throw InputError(row.origin, "there is no vertex {}: by the header, they run from 1 to {}", cell,
                       header.cells);
    set.words.push_back(std::to_string(cell));
  }
  if (set.words.empty()) throw InputError(row.origin, "this set has a weight but no vertex");
  return set;
}

SetList read_body(NumberedRows& rows, const Header& header) {
  ListedBoard listed;
  for (std::uint64_t cell = 1; cell <= header.cells; ++cell)
    listed.add_cell(std::to_string(cell), header.origin);
  for (std::uint64_t i = 0; i < header.sets; ++i) {
    const std::optional<Row> row = rows.next();
    if (!row)
      throw InputError(header.origin, "the header announces {} sets, but the file has {}", header.sets, i);
    listed.add_line(numbered_set(*row, header));
  }
  for (std::uint64_t i = 0; header.cell_weights && i < header.cells; ++i) {
    const std::optional<Row> row = rows.next();
    if (!row)
      throw InputError(header.origin, "the header announces {} vertex weights, but the file has {}",
                       header.cells, i);
    if (row->words.size() > 1)
      throw InputError(row->origin, "expected the weight of vertex {}, alone on its line", i + 1);
    number_in(*row, 0);
  }
  if (const std::optional<Row> row = rows.next())
    throw InputError(row->origin, "the file goes on, but its header announces only {} sets", header.sets);
  SetList list{listed.finish(header.origin), {}, listed.origins()};
  if (header.set_weights || header.cell_weights) {
    list.notes.push_back(header.origin.text() +
                         ": the header announces weights, which are left out, since any one set wins the game");
  }
  return list;
}

}  // namespace

bool has_problem_line(const Source& source) {
  const std::optional<Row> row = NumberedRows(source).next();
  return row && row->words.size() > 2 && row->words[0] == "p" && is_number(row->words[2]) &&
         is_among(boost::to_lower_copy(row->words[1]), "hs cnf edge col ds td tw htd sc");
}

SetList read_pace(const Source& source) {
  NumberedRows rows(source);
  const Row first = rows.next().value_or(Row{{}, source.origin});
  if (first.words.size() != 4 || !boost::iequals(first.words[1], "hs")) {
    throw InputError(first.origin,
                     "of the headers like {}, only \"p hs VERTICES SETS\" announces a list of sets",
                     cite(fmt::format("{}", fmt::join(first.words, " "))));
  }
  return read_body(rows, {first.origin, number_in(first, 2), number_in(first, 3)});
}

SetList read_hmetis(const Source& source) {
  NumberedRows rows(source);
  const Row first = rows.next().value_or(Row{{}, source.origin});
  const std::uint64_t format = first.words.size() == 3 ? number_in(first, 2) : 0;
  if (first.words.size() < 2 || first.words.size() > 3 || !is_among(std::to_string(format), "0 1 10 11")) {
    throw InputError(
        first.origin,
        "an hMETIS file starts with the numbers of sets and of vertices, and then 1, 10 or 11 if it has "
        "weights; a list with no header needs the extension .txt");
  }
  return read_body(rows,
                   {first.origin, number_in(first, 1), number_in(first, 0), format % 10 == 1, format >= 10});
}

}  // namespace pairproof::sets
