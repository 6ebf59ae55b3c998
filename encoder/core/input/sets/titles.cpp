// What stands above the sets. A row is left out only if it is of another kind than the rows under it.
#include <algorithm>

#include "encoder/core/input/sets/stages.hpp"

namespace pairproof::sets {
namespace {

constexpr std::size_t most_titles = 5;
constexpr std::size_t words_of_a_sentence = 3;  // a title with so many may mention a cell, as in "7 points"
constexpr std::string_view id_headings = "id index no no. nr edge_id set_id";
constexpr std::string_view name_headings = "number key name label row";  // of ids, or of cells
constexpr std::string_view headings_of_sets = "edge hyperedge set line block";
constexpr std::string_view headings_of_no_cells =
    "id index name label weight cost size count length value note notes comment comments remark remarks "
    "description score capacity distance probability type kind colour color";
constexpr std::string_view ends_of_an_edge = "source,target from,to u,v";

// The rows under the titles.
struct Body {
  explicit Body(std::span<const Node> all) : rows(all) {
    for (const Node& row : rows) add(row);
    has_brackets = std::ranges::all_of(rows, [](const Node& row) { return row.height() > 1; });
  }

  void add(const Node& node) {
    if (node.is_word() && names.insert(node.text).second) kinds.insert(kind_of(node.text));
    for (const Node& item : node.items) add(item);
  }

  std::span<const Node> rows;
  std::set<std::string_view> names;
  std::set<NameKind> kinds;
  bool has_brackets = false;
};

Separator separator_of(const Node& row) {
  Separator strongest = Separator::none;
  for (const Node& item : std::span(row.items).subspan(1)) strongest = std::max(strongest, item.gap.separator);
  return strongest;
}

// Its words, with those in round brackets. Between stronger separators, "Cell 1" is one.
std::vector<std::string> fields_of(const Node& row) {
  std::vector<std::string> fields;
  const bool has_phrases = separator_of(row) > Separator::space;
  for (const Node& item : row.items) {
    const bool goes_on = has_phrases && !fields.empty() && item.gap.separator == Separator::space &&
                         kind_of(fields.back()) == NameKind::word;
    if (item.is_word() && goes_on) fields.back() += " " + item.text;
    if (item.is_word() && !goes_on) fields.push_back(item.text);
    if (!item.is_word() && !item.text.empty()) fields.push_back(item.text);
    if (!item.text.empty()) continue;
    for (const Node& inner : item.items) fields.push_back(inner.text);
  }
  return fields;
}

// "Fano plane (7 points)" and "Lines of PG(2,2)" are prose, but "top (1, 2)" is a set with its label.
bool may_be_prose(const Node& row) {
  const auto is_word = [](const Node& item) { return item.is_word() && kind_of(item.text) == NameKind::word; };
  return row.items[0].is_word() && std::ranges::all_of(row.items, [&](const Node& item) {
           return item.is_word() || (!item.text.empty() && row.items.size() > 2 && is_word(row.items[1])) ||
                  (item.kind == Node::Kind::round && std::ranges::any_of(item.items, is_word));
         });
}

bool is_title(const Node& row, const Body& body) {
  if (!may_be_prose(row) || (row.is_labelled() && body.rows[0].is_labelled() && !body.has_brackets))
    return false;
  const std::vector<std::string> fields = fields_of(row);
  const auto count = [&](auto test) { return static_cast<std::size_t>(std::ranges::count_if(fields, test)); };
  const std::size_t words = count([](const std::string& name) { return kind_of(name) == NameKind::word; });
  const std::size_t cells = count([&](const std::string& name) { return body.names.contains(name); });
  const std::size_t alike = count([&](const std::string& name) { return body.kinds.contains(kind_of(name)); });
  const bool is_sentence = words >= words_of_a_sentence && separator_of(row) <= Separator::space &&
                           (row.is_labelled() || boost::to_lower_copy(fields[0]) != fields[0]);
  if (!body.kinds.contains(NameKind::word) && words > alike) return cells == 0 || is_sentence;
  if (cells > 0) return false;
  const bool is_written_otherwise = body.has_brackets || (separator_of(row) <= Separator::space &&
                                                          separator_of(body.rows[0]) > Separator::space);
  if (is_written_otherwise && 2 * words > fields.size() && (fields.size() > 1 || body.has_brackets))
    return true;
  return alike == 0 && fields.size() > 1 && (words > 0 || body.rows.size() > 1) &&
         !std::ranges::all_of(fields, is_number);
}

std::string joined_small(std::span<const std::string> fields) {
  return boost::to_lower_copy(fmt::format("{}", fmt::join(fields, ",")));
}

// Whether it has a field for each column.
bool is_header(const Node& row, const Body& body) {
  const Node& first = body.rows[0];
  if (!row.is_bare() || row.height() > 1 || !first.is_bare() || separator_of(row) != separator_of(first))
    return false;
  return separator_of(row) > Separator::space || row.items.size() == first.items.size();
}

// By a heading such as "id", or by none, as R and pandas write their row names.
bool announces_ids(const Node& row, const Body& body) {
  const Node& first = body.rows[0];
  const std::vector<std::string> fields = fields_of(row);
  if (!row.is_bare() || row.height() > 1 || !std::ranges::all_of(body.rows, &Node::is_bare)) return false;
  bool numbers_columns = true;
  for (std::size_t i = 0; i < fields.size(); ++i) numbers_columns &= fields[i] == std::to_string(i);
  const bool is_apart =
      std::ranges::none_of(fields, [&](const std::string& name) { return body.names.contains(name); });
  const bool has_blank_corner = row.gap.empty_fields > first.gap.empty_fields && first.items.size() > 1;
  const bool is_heading = first.items[0].kind == Node::Kind::quoted ||
                          is_among(joined_small(fields), ends_of_an_edge) ||
                          std::ranges::count(fields, NameKind::word, kind_of) == 0;
  const bool lacks_corner = is_heading && fields.size() > 1 && first.items.size() == fields.size() + 1;
  if (has_blank_corner && numbers_columns) return first_entries_count(body.rows);
  if (!is_apart || std::ranges::any_of(fields, is_number)) return false;
  if (has_blank_corner && separator_of(row) == separator_of(first)) return true;
  if (lacks_corner && first_entries_count(body.rows)) return true;
  const std::string heading = boost::replace_all_copy(boost::to_lower_copy(fields[0]), " ", "_");
  return is_header(row, body) && fields.size() > 1 &&
         (is_among(heading, id_headings) || is_among(heading, name_headings) ||
          (separator_of(row) > Separator::space && is_among(heading, headings_of_sets)));
}

void refuse_other_columns(const Node& header, bool has_ids, const Report& report) {
  const std::vector<std::string> all = fields_of(header);
  const auto fields = std::span(all).subspan(
      has_ids && boost::to_lower_copy(stem_of(all[0])) != boost::to_lower_copy(stem_of(all.back())) ? 1 : 0);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const std::string& field = fields[i];
    const bool names_sets = !has_ids && separator_of(header) > Separator::space &&
                            is_among(boost::to_lower_copy(field), headings_of_sets);
    const bool ends_a_series = i > 1 && index_of(fields[i - 2]) && index_of(fields[i - 1]) && !index_of(field);
    const bool follows_an_edge = i == 2 && is_among(joined_small(fields.first(2)), ends_of_an_edge);
    if (is_among(boost::to_lower_copy(field), headings_of_no_cells) || names_sets || ends_a_series ||
        follows_an_edge) {
      report.doubt(header.line, "the column " + cite(field), {"one of cells", "delete the header"},
                   {"about the sets", "delete the column, and give each set a row"});
    }
  }
}

// A heading such as "name" may as well stand above cells, unless the column counts or is of its own kind.
void refuse_doubtful_ids(const Node& header, const Body& body, const Report& report) {
  const std::string& heading = header.items[0].text;
  if (!is_among(boost::to_lower_copy(heading), name_headings) || first_entries_count(body.rows)) return;
  std::set<NameKind> kinds;
  for (const Node& row : body.rows) {
    for (const Node& item : std::span(row.items).subspan(1)) {
      if (item.is_word()) kinds.insert(kind_of(item.text));
    }
  }
  if (std::ranges::none_of(body.rows,
                           [&](const Node& row) { return kinds.contains(kind_of(row.items[0].text)); }))
    return;
  report.doubt(header.line, "the column " + cite(heading), {"one of cells", "delete the header"},
               {"the names of the sets", "call it \"id\""});
}

// Words above rows that count themselves and are one longer are a title, unless they are set in, as pandas
// prints.
void refuse_indented_header(const Node& title, const Body& body, const Report& report) {
  if (title.gap.indents && !body.rows[0].gap.indents && body.rows[0].items.size() == title.items.size() + 1 &&
      first_entries_count(body.rows)) {
    report.doubt(title.line, "the row", {"a title", "start it with \"# \""},
                 {"a header of all columns but the first, which has ids", "start it with \"id\""});
  }
}

void drop_ids(std::span<Node> rows, const Report& report) {
  std::set<std::string> ids;
  const std::string first_id = rows[0].items[0].text;
  for (Node& row : rows) {
    if (row.items.size() < 2) report.refuse(row.line, "the row has an id and no cells; delete it");
    if (is_number(first_id) && kind_of(row.items[0].text) == NameKind::word)
      report.doubt(row.line, "the row", {"a winning set", "give it a number as its id"},
                   {"a total or a remark", "delete it"});
    if (!ids.insert(row.items[0].text).second)
      report.refuse(row.line,
                    "the id stands twice, as if each row put one cell in one set; give each set one row");
    row.items.erase(row.items.begin());
  }
}

// Whether the first `count` rows are titles, of which the last may be a header.
bool are_titles(const Nodes& rows, std::size_t count, const Body& body) {
  std::set<std::string> seen;
  for (std::size_t i = 0; i < count; ++i) {
    const bool is_last = i + 1 == count;
    if (!is_title(rows[i], body) && !(is_last && announces_ids(rows[i], body))) return false;
    const std::vector<std::string> fields = fields_of(rows[i]);
    const auto is_word = [](const std::string& name) { return kind_of(name) == NameKind::word; };
    if (!is_last && std::ranges::none_of(fields, is_word)) return false;
    if (std::ranges::any_of(fields, [&](const std::string& name) { return seen.contains(name); })) return false;
    seen.insert(fields.begin(), fields.end());
  }
  return true;
}

}  // namespace

void drop_titles(Nodes& rows, Report& report) {
  std::size_t most = 0;
  while (most < most_titles && most + 1 < rows.size() && may_be_prose(rows[most])) ++most;
  for (std::size_t count = most; count > 0; --count) {
    const Body body{std::span(rows).subspan(count)};
    if (count > body.rows.size() + (body.has_brackets ? most_titles : 0) || !are_titles(rows, count, body))
      continue;
    const Node& last = rows[count - 1];
    const bool has_ids = announces_ids(last, body);
    if (has_ids || is_header(last, body)) refuse_other_columns(last, has_ids, report);
    if (has_ids) refuse_doubtful_ids(last, body, report);
    if (!has_ids) refuse_indented_header(last, body, report);
    for (const Node& row : std::span(rows).first(count)) {
      report.note(row.line, has_ids && &row == &last ? "the row is a header, and the first column has ids"
                                                     : "the row is a title or a header, and no winning set");
    }
    if (has_ids) drop_ids(std::span(rows).subspan(count), report);
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(count));
    return;
  }
}

}  // namespace pairproof::sets
