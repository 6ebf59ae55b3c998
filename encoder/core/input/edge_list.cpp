#include "encoder/core/input/edge_list.hpp"

#include <algorithm>
#include <span>

#include "encoder/support/format.hpp"

namespace pairproof {
namespace {

struct EdgeRow : Row {
  bool has_data = false;  // NetworkX's braces, which leave no doubt that it is an edge
};

constexpr const char* no_directions = "these games need an undirected graph";

// A row in its parts. Only one of the last two is there.
struct RowParts {
  std::string names, data, comment;
};

// NetworkX writes a vertex of a grid as (0, 1), which becomes 0_1, and one of a quotient as frozenset({0, 1}).
RowParts parts_of_row(std::string_view text, const Origin& origin) {
  RowParts parts;
  std::size_t depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char sign = text[i];
    const bool starts_word =
        depth == 0 && (i == 0 || std::string_view(" ,;").find(text[i - 1]) != std::string_view::npos);
    if (starts_word && (sign == '{' || sign == '#' || sign == '%')) {
      (sign == '{' ? parts.data : parts.comment).assign(text.substr(i));
      break;
    }
    if (sign == '(') {
      ++depth;
    } else if (sign == ')' && depth > 0) {
      --depth;
    } else if (depth == 0 || std::string_view(" '{}").find(sign) == std::string_view::npos) {
      parts.names += depth > 0 && sign == ',' ? '_' : sign;
    }
  }
  if (depth > 0) throw InputError(origin, "a bracket is not closed");
  return parts;
}

void refuse_directions(const RowParts& parts, const Origin& origin) {
  const std::vector<std::string> remark = split(boost::to_lower_copy(parts.comment), "#% ");
  if (!remark.empty() && is_among(remark[0], "directed asym"))
    throw InputError(origin, "this says that the graph is directed, and {}; delete it to forget the directions",
                     no_directions);
  if (parts.names.find("->") != std::string::npos || parts.names.find("→") != std::string::npos ||
      (parts.names.starts_with("digraph") && parts.data == "{"))
    throw InputError(origin, "this is a directed graph, and {}", no_directions);
}

// NetworkX's braces after a row would settle these.
void refuse_doubtful_row(const std::string& text, const std::vector<std::string>& words, const Origin& origin) {
  const auto ends_in_colon = [](const std::string& word) { return word.ends_with(':'); };
  if (text.starts_with('[') || text.find("), (") != std::string::npos ||
      std::ranges::any_of(words, ends_in_colon))
    throw InputError(origin, "expected an edge a row, as two vertices with a space between: 1 2");
  for (const std::string& word : words) {
    if (word.find('#') != std::string::npos)
      throw InputError(origin,
                       "the # in {} could start a comment; put a space before it, or {{}} after the row",
                       cite(word));
  }
  if (words.size() == 1 && (text.starts_with('(') || words[0].find('-', 1) != std::string::npos)) {
    throw InputError(origin,
                     "{} could be an edge or one vertex; write an edge as in 1 2, or put {{}} after a vertex",
                     cite(text));
  }
}

EdgeRow edge_row(const Source& row) {
  const std::string text = plain_signs(row.text);
  const RowParts parts = parts_of_row(text, row.origin);
  refuse_directions(parts, row.origin);
  std::vector<std::string> words = split(parts.names, " ,;");
  if (words.size() == 3 && is_among(words[1], "- --")) words.erase(words.begin() + 1);
  for (std::string& word : words) {
    if (word.size() > 2 && word.starts_with('"') && word.ends_with('"')) word = word.substr(1, word.size() - 2);
  }
  if (!parts.data.empty() && (words.empty() || parts.data.find('}') == std::string::npos))
    throw InputError(row.origin, "expected an edge a row, as in 1 2, with no braces around them");
  if (parts.data.empty() && !words.empty()) refuse_doubtful_row(text, words, row.origin);
  return {{words, row.origin}, !parts.data.empty()};
}

std::set<std::string> names_after_first(const std::vector<EdgeRow>& rows) {
  std::set<std::string> names;
  for (const EdgeRow& row : std::span(rows).subspan(1))
    names.insert(row.words.begin(), row.words.begin() + std::min<std::ptrdiff_t>(std::ssize(row.words), 2));
  return names;
}

// Throws InputError if the first row could as well be an edge.
bool has_headings(const std::vector<EdgeRow>& rows) {
  const EdgeRow& top = rows[0];
  if (rows.size() < 2 || top.has_data) return false;
  const std::set<std::string> names = names_after_first(rows);
  const std::string text = boost::to_lower_copy(fmt::format("{}", fmt::join(top.words, " ")));
  const auto is_new_word = [&](const std::string& word) { return !names.contains(word) && !is_number(word); };
  if (std::ranges::all_of(top.words, is_new_word)) {
    for (const char* known : {"source target", "from to", "node1 node2", "src dst", "vertex1 vertex2"}) {
      if (text.starts_with(known)) return true;
    }
    const bool is_matching = names.size() == 2 * (rows.size() - 1);  // in which every row has new names
    if (std::ranges::all_of(names, is_number) || !is_matching) {
      throw InputError(top.origin,
                       "{} could be a heading or a part of the graph; put # before it, or {{}} after it",
                       cite(text));
    }
  }
  const std::size_t edges = rows.size() - 1;
  const std::uint64_t first = to_number(top.words[0]).value_or(0);
  const bool could_count = top.words.size() == 1 ? first >= names.size() || first == edges
                                                 : first >= names.size() && to_number(top.words[1]) == edges;
  if (could_count && top.words.size() <= 2) {
    throw InputError(
        top.origin,
        "{} could count the vertices or edges, or be a part of the graph; put # before it, or {{}} "
        "after it",
        cite(text));
  }
  return false;
}

bool is_weight(const std::string& word) {
  return word.find_first_not_of("0123456789.-+e") == std::string::npos && word.find('.') != std::string::npos;
}

// Further columns are dropped only if they cannot be vertices. `headings` is how many there are, if any.
void drop_weights(std::vector<EdgeRow>& rows, std::size_t headings, std::vector<std::string>& notes) {
  const auto is_long = [](const EdgeRow& row) { return row.words.size() > 2; };
  const auto first = std::ranges::find_if(rows, is_long);
  if (first == rows.end()) return;
  const auto is_odd = [&](const EdgeRow& row) { return row.words.size() != (headings > 0 ? headings : 3); };
  const auto has_weight = [](const EdgeRow& row) { return row.words.size() == 3 && is_weight(row.words[2]); };
  if (std::ranges::any_of(rows, is_odd) || (headings == 0 && std::ranges::none_of(rows, has_weight))) {
    const EdgeRow& longest =
        *std::ranges::max_element(rows, {}, [](const EdgeRow& row) { return row.words.size(); });
    throw InputError(
        longest.origin,
        "an edge has two vertices, and {} could be a weight, a further neighbour or a part of a name; "
        "write one edge a row, with no spaces in names",
        cite(longest.words[2]));
  }
  notes.push_back(first->origin.text() + ": only the first two columns are read; weights play no part");
  for (EdgeRow& row : rows) row.words.resize(2);
}

}  // namespace

std::vector<Source> text_rows(const Source& source) {
  std::vector<Source> rows;
  const std::vector<std::string> lines = lines_of(source.text);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    std::string text = one_line(plain_spaces(lines[i]));
    if (!text.empty()) rows.push_back({std::move(text), source.origin.below(i)});
  }
  return rows;
}

void EdgeCollector::add_vertex(const std::string& name, const Origin& origin) {
  if (has_vertex(name)) return;
  check_graph_size(reading_.graph.size() + 1, 0, origin);
  names_.add_cell(name, origin);
  reading_.graph.vertices.push_back(name);
}

void EdgeCollector::add_edge(const std::string& one, const std::string& other, const Origin& origin) {
  if (one == other)
    throw InputError(origin, "this edge is a loop at {}, and these games need a simple graph; delete it", one);
  const std::size_t a = names_.cell(one, origin);
  const std::size_t b = names_.cell(other, origin);
  const bool is_first_repeat = !edges_.insert(std::minmax(a, b)).second && rows_ == edges_.size();
  if (is_first_repeat) {
    reading_.notes.push_back(
        fmt::format("{}: the edge {} {} is there already. Edges have no direction, and each counts once",
                    origin.text(), one, other));
  }
  ++rows_;
  check_graph_size(1, edges_.size(), origin);
}

GraphReading EdgeCollector::finish(const Origin& origin) {
  check_graph_size(reading_.graph.size(), 0, {origin.name});
  reading_.graph.edges.assign(edges_.begin(), edges_.end());
  return std::move(reading_);
}

GraphReading read_edge_list(const Source& source) {
  std::vector<EdgeRow> rows;
  for (const Source& text : text_rows(source)) {
    EdgeRow row = edge_row(text);
    if (!row.words.empty()) rows.push_back(std::move(row));
  }
  if (rows.empty()) throw InputError({source.origin.name}, "the file has no graph");
  if (std::ranges::all_of(rows, [](const EdgeRow& row) { return row.words.size() == 1 && !row.has_data; }))
    throw InputError(rows[0].origin, "no row is an edge; write one as in 1 2, or put {{}} after a vertex");
  const std::size_t headings = has_headings(rows) ? rows[0].words.size() : 0;
  if (headings > 0) rows.erase(rows.begin());
  std::vector<std::string> notes;
  drop_weights(rows, headings, notes);

  std::vector<std::pair<std::string, Origin>> names;
  for (const EdgeRow& row : rows) {
    for (const std::string& word : row.words) names.emplace_back(word, row.origin);
  }
  if (std::ranges::all_of(names, [](const auto& name) { return is_number(name.first); }))
    std::ranges::stable_sort(names, {}, [](const auto& name) { return to_number(name.first); });
  EdgeCollector edges;
  for (const auto& [name, origin] : names) edges.add_vertex(name, origin);
  for (const EdgeRow& row : rows) {
    if (row.words.size() == 2) edges.add_edge(row.words[0], row.words[1], row.origin);
  }
  GraphReading reading = edges.finish(source.origin);
  reading.notes.insert(reading.notes.begin(), notes.begin(), notes.end());
  return reading;
}

std::string edge_list_text(const Graph& graph) {
  std::string text;
  for (const std::string& vertex : graph.vertices) text += vertex + " {}\n";
  for (const auto& [a, b] : graph.edges)
    text += fmt::format("{} {} {{}}\n", graph.vertices[a], graph.vertices[b]);
  return text;
}

}  // namespace pairproof
