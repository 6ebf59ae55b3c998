// The rows and columns of a table that may be no part of the game: titles, counts, ids and closing zeros.
#include <map>
#include <span>

#include "encoder/core/input/sets/table.hpp"

namespace pairproof::sets {
namespace {

using TableRows = std::vector<TableRow>;

constexpr std::string_view digits = "0123456789";
constexpr std::string_view heading_words =
    "edge edges hyperedge hyperedges hypergraph set sets line lines block blocks winning game plane cell cells "
    "vertex vertices node nodes point points row rows column columns diagonal diagonals members source target "
    "id name total end generated exported";
constexpr std::string_view id_headings =
    "id no no. nr index name label edge edge_id hyperedge set set_id line block";
constexpr std::size_t rows_for_a_pattern = 3;

bool has_letter(const std::string& name) {
  return name.find_first_not_of("0123456789+-._") != std::string::npos;
}
std::string stem_of(const std::string& name) { return name.substr(0, name.find_last_not_of(digits) + 1); }

// "r1c12" is "a9a9", and "Edges" is "w".
std::string shape_of(const std::string& name) {
  std::string shape;
  for (const char c : name) {
    const char kind = digits.find(c) == std::string_view::npos ? 'a' : '9';
    if (kind == 'a' && (shape.ends_with('a') || shape.ends_with('w'))) {
      shape.back() = 'w';
    } else if (!shape.ends_with(kind)) {
      shape += kind;
    }
  }
  return shape;
}

std::map<std::string, std::size_t> name_counts(const TableRows& rows) {
  std::map<std::string, std::size_t> counts;
  for (const TableRow& row : rows) {
    for (const std::string& name : row.names) ++counts[name];
  }
  return counts;
}

bool repeats_a_name(const TableRow& row) {
  return std::set(row.names.begin(), row.names.end()).size() < row.names.size();
}
bool repeats_first(const TableRow& row) { return std::ranges::count(row.names, row.names[0]) > 1; }
bool all_bare(const TableRows& rows) { return std::ranges::all_of(rows, &TableRow::is_bare); }
bool all_longer(const TableRows& rows, std::size_t size) {
  return std::ranges::all_of(rows, [&](const TableRow& row) { return row.names.size() > size; });
}
void drop_first_column(TableRows& rows) {
  for (TableRow& row : rows) row.names.erase(row.names.begin());
}

// Whether a column counts the rows from 0 or 1, after the same letters in each if it has any.
bool counts_rows(std::span<const TableRow> rows, std::size_t column) {
  const std::string stem = stem_of(rows[0].names[column]);
  const auto first = to_number(rows[0].names[column].substr(stem.size()));
  if (!first || *first > 1) return false;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::string& name = rows[i].names[column];
    if (stem_of(name) != stem || to_number(name.substr(stem.size())) != *first + i) return false;
  }
  return true;
}

// Finds the rows whose words are unlike the cells of the others.
class TextRows {
 public:
  explicit TextRows(const TableRows& rows) {
    std::map<std::string, std::size_t> rows_with_shape;
    for (const TableRow& row : rows) {
      std::set<std::string> shapes;
      for (const std::string& name : std::set(row.names.begin(), row.names.end())) {
        ++rows_with_name_[name];
        shapes.insert(shape_of(name));
      }
      for (const std::string& shape : shapes) ++rows_with_shape[shape];
    }
    for (const auto& [shape, count] : rows_with_shape) {
      if (2 * count > rows.size()) usual_shapes_.insert(shape);
    }
  }

  [[nodiscard]] bool is_unshared(const std::string& name) const { return rows_with_name_.at(name) == 1; }
  [[nodiscard]] bool is_strange(const std::string& name) const {
    return has_letter(name) && is_unshared(name) && !usual_shapes_.contains(shape_of(name));
  }
  [[nodiscard]] bool is_heading_word(const std::string& name) const {
    return is_unshared(name) && is_among(lower(stem_of(name)), heading_words) &&
           (is_strange(name) || stem_of(name) == name);
  }
  [[nodiscard]] bool cells_are_numbers() const { return usual_shapes_ == std::set<std::string>{"9"}; }

 private:
  std::map<std::string, std::size_t> rows_with_name_;
  std::set<std::string> usual_shapes_;
};

// Returns the last row dropped above the first set, which may name the columns.
std::vector<std::string> drop_titles(TableRows& rows, Doubts& doubts) {
  if (rows.size() < 2) return {};
  const TextRows text(rows);
  const auto is_strange = [&](const std::string& name) { return text.is_strange(name); };
  const auto is_unshared = [&](const std::string& name) { return text.is_unshared(name); };
  const auto is_text = [&](const std::string& name) { return !has_letter(name) || text.is_unshared(name); };
  const auto is_heading = [&](const std::string& name) { return text.is_heading_word(name); };
  TableRows kept;
  std::vector<std::string> header;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const TableRow& row = rows[i];
    const bool on_top = kept.empty() && i + 1 < rows.size();
    const bool set_apart = on_top && (rows[i + 1].gap.rule || !rows[i + 1].is_bare);
    const auto strange = static_cast<std::size_t>(std::ranges::count_if(row.names, is_strange));
    const bool is_title =
        (std::ranges::any_of(row.names, is_heading) && std::ranges::all_of(row.names, is_text)) ||
        (on_top && strange > 0 && std::ranges::all_of(row.names, is_unshared) &&
         (set_apart || text.cells_are_numbers()));
    if (row.is_bare && is_title) {
      doubts.note(
          "title", row.line,
          "the row is read as a title or header and left out, as is any like it; if it is a winning set, "
          "put it in braces");
      if (on_top) header = row.names;
      continue;
    }
    const bool is_outer = on_top || i + 1 == rows.size();
    const bool ruled_off = on_top && rows[i + 1].gap.rule && std::ranges::all_of(row.names, is_unshared);
    if (row.is_bare && (ruled_off || (is_outer && (strange > 1 || strange == row.names.size())))) {
      doubts.note(
          "possible title", row.line,
          "the row is read as a winning set, though it is unlike the others; if it is a title or header, "
          "start it with \"# \"");
    }
    kept.push_back(row);
  }
  rows = std::move(kept);
  return header;
}

// A header that starts with an empty field, as pandas writes it above its index.
bool drop_index_header(TableRows& rows, Doubts& doubts) {
  if (rows.size() < 2 || !all_bare(rows) || !rows[0].gap.comma || rows[0].line != 0) return false;
  const std::span<const TableRow> body(rows.begin() + 1, rows.end());
  const auto is_wider = [&](const TableRow& row) { return row.names.size() == rows[0].names.size() + 1; };
  if (!counts_rows(body, 0) || std::ranges::none_of(body, is_wider)) return false;
  for (std::size_t i = 0; i < rows[0].names.size(); ++i) {
    if (rows[0].names[i] != std::to_string(i) && !has_letter(rows[0].names[i])) return false;
  }
  doubts.note("title", rows[0].line,
              "the row is read as a header and left out; if it is a winning set, put it in braces");
  rows.erase(rows.begin());
  return true;
}

void drop_counts(TableRows& rows, Doubts& doubts) {
  if (rows.size() < 2 || !rows[0].is_bare || rows[0].names.size() > 3 ||
      !std::ranges::all_of(rows[0].names, is_number))
    return;
  const TableRow first = rows[0];
  const TableRows body(rows.begin() + 1, rows.end());
  std::vector<std::uint64_t> counts;
  for (const std::string& name : first.names) counts.push_back(to_number(name).value_or(0));
  const auto names = name_counts(body);
  std::uint64_t highest = 0;
  for (const auto& entry : names) highest = std::max(highest, to_number(entry.first).value_or(0));
  const auto fits = [&](std::uint64_t sets, std::uint64_t cells) {
    return sets == body.size() && cells >= highest;
  };
  const auto is_exact = [&](std::uint64_t cells) { return cells == names.size() || cells == highest; };

  const bool has_format = counts.size() == 3 && is_among(first.names[2], "1 10 11");
  if (has_format && counts[2] > 1 && counts[0] + counts[1] == body.size())
    doubts.refuse(first.line,
                  "the row looks like an hMETIS header; name the file .hgr, or put this set in braces");
  bool exact = counts[0] == body.size() || is_exact(counts[0]);
  bool possible = exact;
  if (counts.size() > 1) {
    exact = (fits(counts[0], counts[1]) && is_exact(counts[1])) ||
            (fits(counts[1], counts[0]) && is_exact(counts[0]));
    possible = exact || fits(counts[0], counts[1]) || fits(counts[1], counts[0]) ||
               (has_format && counts[0] == body.size() && body.size() > 1 && counts[1] > 2);
  }
  if (!possible) return;
  const bool odd_size =
      std::ranges::none_of(body, [&](const TableRow& row) { return row.names.size() == counts.size(); });
  if (!has_format && (repeats_a_name(first) || !body[0].is_bare || (exact && odd_size && body.size() > 1))) {
    doubts.note("counts", first.line,
                "the row is read as counting the sets or cells, and left out; if it is a winning set, put it "
                "in braces");
    rows.erase(rows.begin());
  } else {
    doubts.note(
        "counts", first.line,
        "the row is read as a winning set, though it also counts the sets and cells as an hMETIS header "
        "does; if it is one, delete it or name the file .hgr");
  }
}

void check_header(const std::vector<std::string>& header, const TableRows& rows, const Doubts& doubts) {
  if (header.size() < 2 || !all_bare(rows) || rows[0].names.size() != header.size()) return;
  if (is_among(lower(header.back()), "weight cost size count"))
    doubts.refuse(rows[0].line, fmt::format("the column {} holds no cells; delete it", cite(header.back())));
  std::set<std::string> ids;
  for (const TableRow& row : rows) ids.insert(row.names[0]);
  const bool has_ids = is_among(lower(header[0]), id_headings) || is_among(lower(header[1]), id_headings);
  if (header.size() == 2 && has_ids && ids.size() < rows.size())
    doubts.refuse(rows[0].line,
                  "each row seems to put one cell in one set; write each set on a row of its own");
}

// A later column may hold ids or remarks. Only in a full table is it plain which entries are its own.
void check_later_columns(const std::vector<std::string>& header, TableRows& rows, Doubts& doubts) {
  const auto is_full = [&](const TableRow& row) { return row.is_bare && row.names.size() == header.size(); };
  for (std::size_t column = 1; column < header.size(); ++column) {
    if (!is_among(lower(header[column]), "id index name label note notes comment comments remark remarks"))
      continue;
    if (!std::ranges::all_of(rows, is_full))
      doubts.refuse(rows[0].line, fmt::format("the column {} holds no cells; delete it", cite(header[column])));
    doubts.note("column", rows[0].line,
                fmt::format("the column {} is left out; if it holds cells, rename it", cite(header[column])));
    for (TableRow& row : rows) row.names.erase(row.names.begin() + static_cast<std::ptrdiff_t>(column));
    return;
  }
  const auto ends_in_text = [](const TableRow& row) {
    return is_number(row.names[0]) && has_letter(row.names.back());
  };
  if (!header.empty() && std::ranges::all_of(rows, ends_in_text))
    doubts.note("column", rows[0].line,
                "the text after the numbers is read as cells; if it is a remark, delete it");
}

void drop_ids(TableRows& rows, bool announced, Doubts& doubts) {
  if (rows.size() < 2 || !all_bare(rows) || !all_longer(rows, 1)) return;
  const auto starts_alike = [&](const TableRow& row) { return row.names[0] == rows[0].names[0]; };
  if (std::ranges::all_of(rows, starts_alike) && is_among(lower(rows[0].names[0]), heading_words)) {
    doubts.note("keyword", rows[0].line,
                "the word that starts every row is left out; if it is a cell, put the sets in braces");
    drop_first_column(rows);
    if (!all_longer(rows, 1)) return;
    announced = counts_rows(rows, 0);
  }
  const auto counts = name_counts(rows);
  std::set<std::string> ids;
  std::set<std::string> other_shapes;
  for (const TableRow& row : rows) {
    ids.insert(row.names[0]);
    for (std::size_t i = 1; i < row.names.size(); ++i) other_shapes.insert(shape_of(row.names[i]));
  }
  const auto is_foreign = [&](const std::string& id) { return !other_shapes.contains(shape_of(id)); };
  const auto is_unique = [&](const std::string& id) { return counts.at(id) == 1; };
  const bool foreign = std::ranges::all_of(ids, is_foreign);
  const bool counting = counts_rows(rows, 0);
  const bool wide = std::ranges::any_of(rows, [](const TableRow& row) { return row.names.size() > 2; });
  const bool like_labels = counting && is_among(lower(stem_of(rows[0].names[0])), "e l s w edge line set") &&
                           std::ranges::all_of(ids, is_unique);
  if ((announced && ids.size() == rows.size()) ||
      (counting && ((foreign && wide) || std::ranges::any_of(rows, repeats_first)))) {
    doubts.note(
        "ids", rows[0].line,
        "the first entry of each row is read as its id, and left out; if it is a cell, put the sets in braces");
    drop_first_column(rows);
  } else if (foreign || like_labels ||
             (counting && wide && is_number(rows[0].names[0]) && rows.size() >= rows_for_a_pattern)) {
    doubts.note("ids", rows[0].line,
                "the first entry of each row is read as a cell, though the column looks like ids; if it holds "
                "ids, put a colon after each");
  }
}

void drop_sizes(TableRows& rows, Doubts& doubts) {
  const auto starts_with_size = [](const TableRow& row) {
    return to_number(row.names[0]) == row.names.size() - 1;
  };
  if (rows.size() < 2 || !all_bare(rows) || !all_longer(rows, 1) ||
      !std::ranges::all_of(rows, starts_with_size))
    return;
  if (std::ranges::any_of(rows, repeats_first)) {
    doubts.note(
        "sizes", rows[0].line,
        "the first entry of each row is read as the size of its set, and left out; if it is a cell, put "
        "the sets in braces");
    drop_first_column(rows);
  } else if (rows.size() >= rows_for_a_pattern || all_longer(rows, 2)) {
    doubts.note(
        "sizes", rows[0].line,
        "the first entry of each row is read as a cell, though it also counts the rest; if it is a size, "
        "put a colon after it");
  }
}

void drop_closing_zeros(TableRows& rows, Doubts& doubts) {
  const std::string last = rows[0].names.back();
  const auto ends_alike = [&](const TableRow& row) { return row.names.back() == last; };
  if (rows.size() < 2 || !all_bare(rows) || !all_longer(rows, 1) || !is_among(last, "0 -1") ||
      !std::ranges::all_of(rows, ends_alike))
    return;
  if (!all_longer(rows, 2)) {
    doubts.note(
        "zero", rows[0].line,
        fmt::format("the {} that ends every row is read as a cell; if it only closes the row, delete it",
                    last));
    return;
  }
  doubts.note(
      "zero", rows[0].line,
      fmt::format("the {} that ends every row is read as closing it, as in DIMACS; if it is a cell, put the "
                  "sets in braces",
                  last));
  for (TableRow& row : rows) row.names.pop_back();
}

// "E = {e1, e2}" beside "e1 = ..." lists the sets, but "1: 2 3" may be a cell with its neighbours.
void check_labels(TableRows& rows, Doubts& doubts) {
  std::set<std::string> labels;
  for (const TableRow& row : rows) labels.insert(row.label);
  const auto counts = name_counts(rows);
  const auto names_a_set = [&](const std::string& name) {
    return has_letter(name) && labels.contains(name) && counts.at(name) == 1;
  };
  std::erase_if(rows, [&](const TableRow& row) {
    if (counts.contains(row.label) || !std::ranges::all_of(row.names, names_a_set)) return false;
    doubts.note("names", row.line,
                "the row is read as naming the other sets, and left out; if it has cells, rename them");
    return true;
  });
  const auto is_cell = [&](const std::string& label) { return counts.contains(label) && !names_a_set(label); };
  const auto holds_label = [](const TableRow& row) { return std::ranges::count(row.names, row.label) > 0; };
  if (!rows.empty() && std::ranges::all_of(labels, is_cell) && std::ranges::none_of(rows, holds_label)) {
    doubts.note(
        "labels", rows[0].line,
        "the label is left out, though each label is also a cell; if the rows list neighbours, write each "
        "edge as a set");
  }
}

void refuse_matrix(const TableRows& rows, const Doubts& doubts) {
  const auto is_bits = [](const TableRow& row) {
    return std::ranges::all_of(row.names, [](const std::string& name) { return name == "0" || name == "1"; });
  };
  const auto repeating = std::ranges::find_if(rows, repeats_a_name);
  if (repeating != rows.end() && std::ranges::all_of(rows, is_bits)) {
    doubts.refuse(repeating->line,
                  "the rows look like an incidence matrix, whose sets may be its rows or its columns; list the "
                  "cells of each set");
  }
}

void note_odd_sets(const TableRows& rows, Doubts& doubts) {
  std::map<std::string, std::string> numerals;  // by their value
  for (const TableRow& row : rows) {
    if (row.names.size() == 1) {
      doubts.note("one cell", row.line,
                  fmt::format("{} is read as a winning set of one cell; if it is a title "
                              "or a count, delete it, and if it is several cells, put spaces between them",
                              cite(row.names[0])));
    }
    for (const std::string& name : row.names) {
      const auto value = to_number(name.ends_with(".0") ? name.substr(0, name.size() - 2) : name);
      if (!value) continue;
      const std::string& other = numerals.try_emplace(std::to_string(*value), name).first->second;
      if (other == name) continue;
      doubts.note("numerals", row.line,
                  fmt::format("{} and {} are read as two cells; if they are one, spell them alike", cite(other),
                              cite(name)));
    }
  }
  const auto is_fraction = [](const std::string& name) {
    return !has_letter(name) && name.find('.') != std::string::npos && !name.ends_with(".0");
  };
  const auto ends_in_weight = [&](const TableRow& row) {
    return is_fraction(row.names.back()) && !is_fraction(row.names[0]);
  };
  if (const auto row = std::ranges::find_if(rows, ends_in_weight); row != rows.end())
    doubts.note("weights", row->line,
                "the last entry is read as a cell; if it is a weight, delete that column");
  if (rows.size() == 1 && rows[0].names.size() > 1) {
    doubts.note(
        "one set", rows[0].line,
        "all entries are read as the cells of one winning set; if there are several sets, give each a row "
        "of its own");
  }
}

}  // namespace

void trim_table(Table& table, Doubts& doubts) {
  TableRows& rows = table.rows;
  const bool has_index = drop_index_header(rows, doubts);
  const std::vector<std::string> header = drop_titles(rows, doubts);
  if (rows.empty()) return;
  refuse_matrix(rows, doubts);
  check_header(header, rows, doubts);
  drop_counts(rows, doubts);
  const bool names_ids = header.size() > 1 && is_among(lower(header[0]), id_headings) && all_longer(rows, 2) &&
                         (header.size() == rows[0].names.size() || counts_rows(rows, 0));
  check_later_columns(header, rows, doubts);
  drop_ids(rows, has_index || names_ids, doubts);
  drop_sizes(rows, doubts);
  drop_closing_zeros(rows, doubts);
  check_labels(rows, doubts);
  note_odd_sets(rows, doubts);
}

}  // namespace pairproof::sets
