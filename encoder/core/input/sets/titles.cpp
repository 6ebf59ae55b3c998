// What stands above the sets. A row is left out only if it is of another kind than the rows under it.
#include <algorithm>

#include "encoder/core/input/sets/stages.hpp"

namespace pairproof::sets {
namespace {

constexpr std::size_t most_titles = 5;
constexpr std::size_t words_of_a_sentence = 3;  // a title with so many may mention a cell, as in "7 points"
constexpr std::string_view id_headings = "id index no no. nr number key name label edge_id set_id";
constexpr std::string_view headings_of_sets = "edge hyperedge set line block";
constexpr std::string_view headings_of_no_cells =
    "id index name label weight cost size count length value note notes comment comments remark remarks "
    "description";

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
    for (const Node& inner : item.items) fields.push_back(inner.text);
  }
  return fields;
}

// "Fano plane (7 points)" is prose, but "top (1, 2)" is a set with its label.
bool may_be_prose(const Node& row) {
  const auto is_word = [](const Node& item) { return item.is_word() && kind_of(item.text) == NameKind::word; };
  return row.items[0].is_word() && std::ranges::all_of(row.items, [&](const Node& item) {
           return item.is_word() ||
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
  if (!body.kinds.contains(NameKind::word) && words > alike) return cells == 0 || words >= words_of_a_sentence;
  if (cells > 0) return false;
  const bool is_written_otherwise = body.has_brackets || (separator_of(row) <= Separator::space &&
                                                          separator_of(body.rows[0]) > Separator::space);
  if (is_written_otherwise && 2 * words > fields.size() && (fields.size() > 1 || body.has_brackets))
    return true;
  return alike == 0 && fields.size() > 1 && !std::ranges::all_of(fields, is_number);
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
  const bool lacks_corner =
      first.items[0].kind == Node::Kind::quoted && first.items.size() == fields.size() + 1;
  if (has_blank_corner && numbers_columns) return first_entries_count(body.rows);
  if (!is_apart || std::ranges::any_of(fields, is_number)) return false;
  if (has_blank_corner && separator_of(row) == separator_of(first)) return true;
  if (lacks_corner && row.items[0].kind == Node::Kind::quoted && first_entries_count(body.rows)) return true;
  const std::string heading = boost::replace_all_copy(boost::to_lower_copy(fields[0]), " ", "_");
  return is_header(row, body) && fields.size() > 1 &&
         (is_among(heading, id_headings) ||
          (separator_of(row) > Separator::space && is_among(heading, headings_of_sets)));
}

void refuse_other_columns(const Node& header, bool has_ids, const Report& report) {
  const std::vector<std::string> fields = fields_of(header);
  for (const std::string& field : std::span(fields).subspan(has_ids ? 1 : 0)) {
    const bool names_sets =
        separator_of(header) > Separator::space && is_among(boost::to_lower_copy(field), headings_of_sets);
    if (!is_among(boost::to_lower_copy(field), headings_of_no_cells) && (has_ids || !names_sets)) continue;
    report.doubt(header.line, "the column " + cite(field), {"one of cells", "rename it"},
                 {"about the sets", "delete it, and give each set a row"});
  }
}

void drop_ids(std::span<Node> rows, const Report& report) {
  std::set<std::string> ids;
  for (Node& row : rows) {
    if (row.items.size() < 2) report.refuse(row.line, "the row has an id and no cells; delete it");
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
