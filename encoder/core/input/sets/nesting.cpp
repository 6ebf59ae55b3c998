// Which brackets are the list, which the sets and which coordinates.
#include <map>

#include "encoder/core/input/listed_board.hpp"
#include "encoder/core/input/sets/table.hpp"

namespace pairproof::sets {
namespace {

constexpr std::string_view keys_of_sets =
    "edges hyperedges sets lines blocks winning_sets winningsets winning_lines wins facets triples e";
constexpr std::string_view keys_of_cells =
    "vertices nodes points cells positions elements universe ground_set v";
constexpr std::string_view containers =
    "set frozenset list tuple array np.array matrix c hypergraph incidencestructure blockdesign rec dict "
    "dict_values";
constexpr std::string_view generators = "range seq combinations permutations product subsets table tuples";

bool has_key(const Node& node, std::string_view keys) {
  return is_among(replace_all(lower(node.label), " ", "_"), keys);
}
bool is_group(const Node& node) { return !node.is_word(); }
bool is_ellipsis(const std::string& word) {
  return word.find("..") != std::string::npos || word.find("…") != std::string::npos || word == "⋯" ||
         is_among(word, "\\dots \\ldots \\cdots \\vdots");
}

// A word, or an object that holds only words: a title, a count and the like.
bool is_detail(const Node& node) {
  return node.is_word() || (node.height() == 1 && !node.items.empty() && node.items[0].is_labelled());
}

void replace_by(Node& node, Node&& part) {
  Node taken = std::move(part);
  if (node.is_labelled()) taken.label = node.label;
  taken.gap = node.gap;
  node = std::move(taken);
}

// The items of a row, cut before each one that `starts` a part. Nothing unless each of several parts has two.
template <class Starts>
std::vector<Node> parts_of(const Node& row, Node::Kind kind, Starts starts) {
  if (row.items.empty() || std::none_of(row.items.begin() + 1, row.items.end(), starts)) return {};
  std::vector<Node> parts;
  for (const Node& item : row.items) {
    if (parts.empty() || starts(item)) {
      if (!parts.empty() && parts.back().items.size() < 2) return {};
      parts.push_back({kind, item.gap, item.line});
    }
    parts.back().items.push_back(item);
  }
  if (parts.back().items.size() < 2) return {};
  return parts;
}

// What tells tuples that are coordinates from tuples that are sets.
struct TupleEvidence {
  bool same_length = true;
  bool entry_repeats = false;  // as in (1,1), which is no set
  bool tuple_repeats = false;  // sets share cells, but a list has no reason to repeat a set
  bool has_braces = false;
};

TupleEvidence evidence_in(const std::vector<Node>& lists) {
  TupleEvidence evidence;
  std::set<std::vector<std::string>> seen;
  for (const Node& list : lists) {
    for (const Node& tuple : list.items) {
      if (tuple.is_word()) continue;
      std::vector<std::string> entries;
      for (const Node& entry : tuple.items) entries.push_back(entry.text);
      if (!seen.empty() && seen.begin()->size() != entries.size()) evidence.same_length = false;
      if (std::set(entries.begin(), entries.end()).size() < entries.size()) evidence.entry_repeats = true;
      if (!seen.insert(entries).second) evidence.tuple_repeats = true;
      if (tuple.kind == Node::Kind::curly && list.kind == Node::Kind::row) evidence.has_braces = true;
    }
  }
  return evidence;
}

class NestingReader {
 public:
  explicit NestingReader(Doubts& doubts) : doubts_(doubts) {}

  Table read(std::vector<Node> rows) {
    drop_title_with_brackets(rows);
    for (Node& row : rows) shape_row(row);
    rows = spread_rows(std::move(rows));
    choose_rows(rows);
    Node list;
    if (rows.size() == 1 && rows[0].height() == 1) split_matrix(rows[0]);
    if (rows.size() == 1 && rows[0].height() > 1) {
      list = std::move(rows[0]);
      note_head(list);
    } else {
      list.items = std::move(rows);
    }
    check_coordinates(list);
    Table table;
    for (const Node& set : list.items) table.rows.push_back(row_of(set));
    if (cells_) table.cells = row_of(*cells_);
    return table;
  }

 private:
  static bool is_words_then_list(const Node& row) {
    return row.items.size() > 1 && !row.items.back().is_word() &&
           std::all_of(row.items.begin(), row.items.end() - 1, [](const Node& item) { return item.is_word(); });
  }

  // Such as "Fano plane (7 points)".
  void drop_title_with_brackets(std::vector<Node>& rows) {
    if (rows.size() < 2 || !is_words_then_list(rows[0]) || rows[0].height() > 2 ||
        rows[0].items.back().kind != Node::Kind::round || std::ranges::count_if(rows, is_words_then_list) > 1)
      return;
    doubts_.note("title", rows[0].line,
                 "the row is read as a title and left out; if it is a set, write it as the others");
    rows.erase(rows.begin());
  }

  // Leaves a row of words, a row of lists, or the one list that the row held.
  void shape_row(Node& row) {
    if (row.height() == 1) {
      group_by_separators(row);
      return;
    }
    if (is_words_then_list(row) && (row.items.back().text.empty() || row.items.back().height() > 1)) {
      doubts_.note(
          "label", row.line,
          "what stands before the bracket is read as a label, though it has no colon; if it is a cell, "
          "put it inside");
      row.label = row.items[0].text;
      row.items.erase(row.items.begin(), row.items.end() - 1);
    }
    if (row.items.size() == 1) {
      replace_by(row, std::move(row.items[0]));
      simplify(row);
      return;
    }
    for (Node& item : row.items) simplify(item);
  }

  // "1 2; 2 3" and "0,0 0,1" have two levels, as brackets would.
  void group_by_separators(Node& row) {
    std::vector<Node> parts =
        parts_of(row, Node::Kind::row, [](const Node& item) { return item.gap.semicolon; });
    if (parts.empty() && std::ranges::all_of(row.items, [](const Node& item) { return is_number(item.text); }))
      parts =
          parts_of(row, Node::Kind::round, [](const Node& item) { return item.gap.space && !item.gap.comma; });
    if (!parts.empty()) {
      doubts_.note("separators", row.line,
                   "the two kinds of separator are read as making groups; if the row is one set of these "
                   "entries, use one kind");
      row.items = std::move(parts);
      return;
    }
    const auto is_strong = [](const Node& item) { return item.gap.comma || item.gap.semicolon; };
    const auto strong = std::count_if(row.items.begin() + 1, row.items.end(), is_strong);
    if (strong > 0 && static_cast<std::size_t>(strong) + 1 < row.items.size()) {
      doubts_.note("spaces", row.line,
                   "a space is read as separating two cells, as the other separators do; if it is part of a "
                   "name, put the name in quotes");
    }
  }

  // The rows of a MATLAB matrix.
  void split_matrix(Node& list) {
    if (list.kind == Node::Kind::row) return;
    std::vector<Node> parts = parts_of(list, Node::Kind::square, [](const Node& item) {
      return item.gap.semicolon || (item.gap.new_row && !item.gap.comma);
    });
    if (parts.empty()) return;
    doubts_.note("matrix", list.line,
                 "each row inside the brackets is read as a set; if all are one set, use only commas");
    list.items = std::move(parts);
  }

  void note_head(const Node& list) {
    if (list.text.empty() || is_among(lower(list.text), containers)) return;
    doubts_.note("head", list.line,
                 fmt::format("{} is read as a label of what is in its brackets; if it is a function that makes "
                             "other sets, list those",
                             cite(list.text)));
  }

  void leave_out(const Node& part) {
    doubts_.note(
        "left out", part.line,
        fmt::format("{} is left out, as is all else beside the sets, though it may bear on the game; to "
                    "make it a winning set, put it among them",
                    part.is_labelled() ? cite(part.label) : "the text"));
  }

  // Reduces wrappers such as frozenset({...}), and objects, to the list that they hold.
  void simplify(Node& node) {
    if (node.is_word()) return;
    if (is_among(lower(node.text.substr(node.text.rfind('.') + 1)), generators))
      doubts_.refuse(node.line,
                     fmt::format("{} is not evaluated; print the sets, and give that list", cite(node.text)));
    const bool is_object = std::ranges::any_of(node.items, &Node::is_labelled);
    if (is_object && !std::ranges::all_of(node.items, &Node::is_word)) {
      choose_members(node.items);
    } else {
      for (Node& item : node.items) simplify(item);
      drop_first_of_pair(node);
    }
    const bool is_wrapper = is_object || !node.text.empty();
    if (!is_wrapper || node.items.size() != 1 || node.items[0].is_word()) return;
    if (!is_object && node.kind == Node::Kind::curly) return;
    note_head(node);
    replace_by(node, std::move(node.items[0]));
  }

  // (7, [[...]]), (cells, sets) and ("L1", [1, 2, 3]).
  void drop_first_of_pair(Node& pair) {
    if (pair.items.size() != 2 || pair.items[0].height() >= pair.items[1].height()) return;
    if (pair.items[0].is_word()) {
      if (pair.kind != Node::Kind::round && pair.items[0].kind != Node::Kind::quoted) return;
      leave_out(pair.items[0]);
    } else {
      take_cells(pair.items[0]);
    }
    replace_by(pair, std::move(pair.items[1]));
  }

  void take_cells(const Node& list) {
    const auto is_cell = [](const Node& item) {
      return !is_ellipsis(item.text) && !item.is_labelled() && item.height() <= 1 &&
             std::ranges::none_of(item.items, &Node::is_labelled);
    };
    if (cells_ || list.items.size() < 2 || !(list.text.empty() || is_among(lower(list.text), containers)) ||
        !std::ranges::all_of(list.items, is_cell)) {
      leave_out(list);
      return;
    }
    cells_ = list;
    if (has_key(list, keys_of_cells) && list.label.size() > 1) return;
    doubts_.note(
        "cells", list.line,
        "the list beside the sets is read as naming all cells; if it is a winning set, put it among them");
  }

  // Of the members of an object, or the rows of a file, keeps those that hold the sets.
  template <class Keep>
  void keep_only(std::vector<Node>& members, Keep keep) {
    std::vector<Node> kept;
    for (Node& member : members) {
      if (keep(member)) {
        kept.push_back(std::move(member));
      } else if (has_key(member, keys_of_cells) && !is_detail(member)) {
        take_cells(member);
      } else {
        leave_out(member);
      }
    }
    members = std::move(kept);
  }

  static bool is_named_list(const Node& member) { return has_key(member, keys_of_sets) && member.height() > 1; }
  static bool is_nested(const Node& member) { return member.height() > 1 && !has_key(member, keys_of_cells); }

  // Whether one member is the list of sets. The key "e" may also be the fifth of some named sets.
  bool choose_list(std::vector<Node>& members) {
    const auto nested = std::ranges::count_if(members, is_nested);
    const auto named = std::ranges::find_if(members, is_named_list);
    if (std::ranges::count_if(members, is_named_list) == 1 && (nested == 1 || named->label.size() > 1)) {
      keep_only(members, is_named_list);
      return true;
    }
    if (nested == 1) keep_only(members, is_nested);
    return nested == 1;
  }

  void choose_members(std::vector<Node>& members) {
    if (std::ranges::all_of(members, is_detail)) return;
    if (!choose_list(members)) keep_only(members, [](const Node& member) { return !is_detail(member); });
    for (Node& member : members) simplify(member);
  }

  static bool is_row_of_lists(const Node& row) { return row.kind == Node::Kind::row && row.height() > 1; }

  // Rows such as "{1,2}, {2,3}" hold several sets each, but rows such as "(0,0) (0,1)" are one.
  std::vector<Node> spread_rows(std::vector<Node> rows) {
    const auto first = std::ranges::find_if(rows, is_row_of_lists);
    if (first == rows.end()) return rows;
    const TupleEvidence evidence = evidence_in(rows);
    const bool several = std::ranges::count_if(rows, is_row_of_lists) > 1;
    if (several && evidence.same_length && !evidence.has_braces) {
      if (evidence.entry_repeats || evidence.tuple_repeats) return rows;
      if (first->items.back().kind != Node::Kind::row && first->items.back().text.empty()) {
        doubts_.refuse(first->line,
                       "each group may be a winning set or the coordinates of a cell; write sets as {1, 2}, or "
                       "all in one list, as [[(1,2), (1,3)], ...] if they have coordinates");
      }
    }
    std::vector<Node> spread;
    for (Node& row : rows) {
      if (!is_row_of_lists(row)) {
        spread.push_back(std::move(row));
        continue;
      }
      for (Node& item : row.items) {
        if (item.kind == Node::Kind::word && item.text == "and") continue;
        if (item.is_word()) refuse_word_among_sets(item);
        spread.push_back(std::move(item));
      }
    }
    return spread;
  }

  [[noreturn]] void refuse_word_among_sets(const Node& word) const {
    doubts_.refuse(
        word.line,
        fmt::format("{} stands among the sets but in none; put it in brackets, or delete it", cite(word.text)));
  }

  void choose_rows(std::vector<Node>& rows) {
    const auto is_setting = [](const Node& row) {
      return row.kind == Node::Kind::row && row.is_labelled() && row.items.size() == 1 && row.height() == 1;
    };
    if (std::ranges::any_of(rows, [](const Node& row) { return row.kind != Node::Kind::row; }))
      keep_only(rows, [&](const Node& row) { return !is_setting(row); });
    if (rows.size() < 2) return;
    if (std::ranges::count_if(rows, is_nested) == 1) {
      for (const Node& row : rows) {
        const bool has_text = row.kind == Node::Kind::row && !is_number(row.items[0].text);
        if (!is_nested(row) && !row.is_labelled() && !has_text)
          doubts_.refuse(row.line, "this stands outside the list of sets; move it inside, or delete it");
      }
    }
    if (choose_list(rows)) return;
    const auto is_cell_list = [](const Node& row) { return has_key(row, keys_of_cells); };
    const auto listed = std::ranges::find_if(rows, is_cell_list);
    if (listed == rows.end()) return;
    // "V" may be the name of one set among others, but then it is hardly the largest by itself.
    const auto as_large = [&](const Node& row) { return row.items.size() >= listed->items.size(); };
    if (listed->label.size() > 1 ? std::ranges::count_if(rows, is_cell_list) == 1
                                 : listed == rows.begin() && std::ranges::count_if(rows, as_large) == 1)
      keep_only(rows, [&](const Node& row) { return !is_cell_list(row); });
  }

  void check_coordinates(const Node& list) {
    const auto first = std::ranges::find_if(list.items, [](const Node& set) { return set.height() > 1; });
    if (first == list.items.end()) return;
    const TupleEvidence evidence = evidence_in(list.items);
    const bool in_one_list = list.kind != Node::Kind::row && !first->is_labelled();
    const bool are_tuples = std::ranges::find_if(first->items, is_group)->kind == Node::Kind::round &&
                            first->kind == Node::Kind::curly;
    if (!evidence.same_length ||
        !(evidence.entry_repeats || evidence.tuple_repeats || in_one_list || are_tuples)) {
      doubts_.refuse(
          first->line,
          "this is one of several lists of sets, or else a set of cells with coordinates; give one list "
          "of sets, with equally many coordinates for each cell if they have any");
    }
    if (evidence.entry_repeats && evidence.tuple_repeats) return;
    doubts_.note(
        "coordinates", first->line,
        "each innermost group is read as the coordinates of one cell; if those are the winning sets, put "
        "them all in one list");
  }

  TableRow row_of(const Node& set) {
    if (set.is_word()) refuse_word_among_sets(set);
    if (set.items.empty())
      doubts_.refuse(set.line, "a set is empty, so Maker would have won at the start; delete it");
    note_head(set);
    TableRow row{{}, set.line, set.label, set.kind == Node::Kind::row && !set.is_labelled(), set.gap};
    for (const Node& cell : set.items) row.names.push_back(name_of(cell));
    return row;
  }

  void check_entry(const Node& entry) const {
    if (entry.is_labelled()) {
      doubts_.refuse(entry.line,
                     fmt::format("the key {} stands where a cell should; write each set as a list of "
                                 "its cells",
                                 cite(entry.label)));
    }
    if (is_ellipsis(entry.text))
      doubts_.refuse(entry.line,
                     fmt::format("{} leaves something out; write out every set and cell", cite(entry.text)));
  }

  // The name of a cell, with "_" for whatever would split it in a certificate or a .pg file.
  std::string name_of(const Node& cell) {
    check_entry(cell);
    if (cell.height() > 1)
      doubts_.refuse(cell.line, "the brackets are nested more deeply than a list of sets of coordinates");
    std::string written = cell.text;
    for (const Node& entry : cell.items) {
      check_entry(entry);
      written += (written.empty() ? "" : ",") + entry.text;
    }
    std::string name = written;
    if (cell.kind != Node::Kind::word) {
      const bool has_index =
          written.find_first_of("([") != 0 && written.find_first_of(" ,") == std::string::npos;
      const std::string separators = std::string(name_separators) + (has_index ? "" : "()[]");
      name = fmt::format("{}", fmt::join(split(written, separators), "_"));
    }
    if (name.empty()) doubts_.refuse(cell.line, "a cell has no name");
    const auto [known, is_new] = spellings_.try_emplace(name, written);
    if (known->second != written) {
      doubts_.refuse(cell.line, fmt::format("{} and {} would both be named {}; rename one", cite(known->second),
                                            cite(written), cite(name)));
    }
    if (is_new) check_name(cell, name);
    return name;
  }

  void check_name(const Node& cell, const std::string& name) {
    if (one_line(name) != name || name.starts_with(':') || name.ends_with(':'))
      doubts_.refuse(cell.line, fmt::format("{} is no cell name; delete its stray sign", cite(name)));
    if (cell.kind == Node::Kind::quoted && name != cell.text) {
      doubts_.note("quoted", cell.line,
                   fmt::format("{} is read as the one cell {}; if it is several, take the quotes away",
                               cite(cell.text), name));
    }
    if (name.find_first_of(":=\\<>") != std::string::npos ||
        is_among(lower(name), "null none nan true false and * .")) {
      doubts_.note(
          "odd name", cell.line,
          fmt::format("{} is read as the name of a cell, though it looks like markup or a missing value; "
                      "if it is no cell, delete it",
                      cite(name)));
    }
  }

  Doubts& doubts_;
  std::optional<Node> cells_;
  std::map<std::string, std::string> spellings_;  // of each name, as the file has it
};

}  // namespace

Table table_of(std::vector<Node> rows, Doubts& doubts) { return NestingReader(doubts).read(std::move(rows)); }

}  // namespace pairproof::sets
