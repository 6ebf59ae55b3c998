// Which brackets are the list, which the sets and which coordinates.
#include <algorithm>
#include <map>

#include "encoder/core/input/listed_board.hpp"
#include "encoder/core/input/sets/stages.hpp"

namespace pairproof::sets {
namespace {

constexpr std::string_view keys_of_cells = "vertices nodes points cells positions elements universe ground_set";
constexpr std::string_view keys_of_rules =
    "first turn to_move player start starts maker breaker black white moves bias misere";
constexpr std::string_view keys_of_columns =
    "from to source target sources targets weight weights labels names ids tags";
constexpr std::string_view containers =
    "set frozenset list tuple array np.array c rec dict dict_values hypergraph";

bool has_key(const Node& node, std::string_view keys) {
  return is_among(boost::replace_all_copy(boost::to_lower_copy(node.label), " ", "_"), keys);
}

void replace_by(Node& node, Node&& part) {
  Node taken = std::move(part);
  if (node.is_labelled()) taken.label = node.label;
  node = std::move(taken);
}

// Whether the innermost lists can only be coordinates: one has an entry twice, as (1,1) does, or stands twice.
bool shows_coordinates(const Nodes& lists) {
  std::set<std::vector<std::string>> seen;
  for (const Node& list : lists) {
    for (const Node& tuple : list.items) {
      std::vector<std::string> entries;
      for (const Node& entry : tuple.items) entries.push_back(entry.text);
      if (entries.empty()) continue;
      if (std::set(entries.begin(), entries.end()).size() < entries.size() || !seen.insert(entries).second)
        return true;
    }
  }
  return false;
}

bool has_tuples_of_one_length(const Nodes& lists) {
  std::set<std::size_t> lengths;
  for (const Node& list : lists) {
    for (const Node& tuple : list.items) lengths.insert(tuple.items.size());
  }
  lengths.erase(0);
  return lengths.size() == 1;
}

class NestingReader {
 public:
  explicit NestingReader(Report& report) : report_(report) {}

  Table read(Nodes rows) {
    refuse_remarks(rows);
    for (Node& row : rows) shape_row(row);
    Nodes sets = spread(std::move(rows));
    choose(sets);
    const bool is_one_list = sets.size() == 1 && sets[0].height() > 1;
    if (is_one_list) sets = Nodes(std::move(sets[0].items));
    if (sets.size() == 1) sets = split_at_semicolons(std::move(sets[0]));
    check_coordinates(sets, is_one_list);
    for (Node& set : sets) name_cells(set);
    if (cells_) name_cells(*cells_);
    refuse_lists_of_other_things(sets);
    return {std::move(sets), std::move(cells_)};
  }

 private:
  // Brackets also hold remarks, as in "a b c (top row)", "Smith (2019)" and "{1, 2} (new)".
  void refuse_remarks(const Nodes& rows) const {
    const bool all_have_words = std::ranges::all_of(rows, [](const Node& row) {
      return row.is_labelled() || (row.items[0].is_word() && !row.items.back().is_word());
    });
    for (const Node& row : rows) {
      const Node& first = row.items[0];
      const Node& last = row.items.back();
      if (row.items.size() < 2 || last.height() != 1 || !last.text.empty()) continue;
      const bool follows_words =
          std::all_of(row.items.begin(), row.items.end() - 1, std::mem_fn(&Node::is_word));
      const bool is_short =
          row.items.size() == 2 || (row.items.size() == 3 && kind_of(first.text) == NameKind::word &&
                                    kind_of(row.items[1].text) != NameKind::word);
      const bool has_label =
          all_have_words && !row.is_labelled() && (is_short || last.kind == Node::Kind::curly);
      if (follows_words ? !has_label
                        : !first.is_word() && first.kind != last.kind && last.kind != Node::Kind::curly) {
        report_.doubt(row.line, "what stands in the last brackets",
                      {"a winning set", follows_words ? "put a colon before it" : "put it in braces"},
                      {"a remark", "put \"# \" before it, or before the row if that is a title"});
      }
    }
  }

  // Leaves a row of words, a row of lists, or the one list that the row held. Words before that are its label.
  void shape_row(Node& row) {
    Nodes& items = row.items;
    if (row.height() == 1) return;
    if (items.size() > 1 && std::all_of(items.begin(), items.end() - 1, std::mem_fn(&Node::is_word))) {
      if (!items.back().text.empty() && items.back().height() == 1) return unwrap(items.back());
      if (items.size() > 2 && is_number(items[0].text)) refuse_word_among_sets(items[0]);
      row.label = items[0].text;
      items.erase(items.begin(), items.end() - 1);
    }
    for (Node& item : items) unwrap(item);
    if (items.size() == 1) replace_by(row, std::move(items[0]));
  }

  // Reduces frozenset({...}) and the like, and objects, to the list that they hold.
  void unwrap(Node& node) {
    if (node.is_word()) return;
    const bool is_call = !node.text.empty() && kind_of(node.text) != NameKind::indexed;  // e1(a, b) has a label
    if (is_call && !is_among(boost::to_lower_copy(node.text), containers))
      report_.refuse(node.line, cite(node.text) +
                                    " is not evaluated; print the sets and give that list, put a colon after a "
                                    "label, or start a title with \"# \"");
    for (Node& item : node.items) {
      if (!is_detail(item)) unwrap(item);
    }
    const bool is_object = std::ranges::any_of(node.items, &Node::is_labelled);
    if (is_object) choose(node.items);
    if ((is_object || is_call) && node.items.size() == 1 && !node.items[0].is_word()) {
      if (is_object && node.items[0].height() == 1) node.items[0].label.clear();
      replace_by(node, std::move(node.items[0]));
    }
  }

  // Such as n = 7, or "about": {"year": 2026}.
  static bool is_detail(const Node& member) {
    const bool is_single = member.is_word() ||
                           (member.kind == Node::Kind::row && member.items.size() == 1 && member.height() == 1);
    const bool is_flat_object = member.height() == 1 && !member.items.empty() && member.items[0].is_labelled();
    return member.is_labelled() && (is_single || is_flat_object);
  }

  // Of the members of an object, or the rows of a file, keeps those that are sets or the list of them.
  void choose(Nodes& members) {
    for (const Node& member : members) {
      if (!has_key(member, keys_of_rules) ||
          (member.height() == 1 && boost::iequals(member.label, "first") && !is_detail(member)))
        continue;
      report_.doubt(member.line, cite(member.label), {"a mere label", "rename it"},
                    {"a rule of the game", "write a .pg file"});
    }
    if (std::ranges::any_of(
            members, [](const Node& member) { return member.kind != Node::Kind::row && !is_detail(member); })) {
      std::erase_if(members, [&](const Node& member) {
        if (is_detail(member))
          report_.note(member.line, cite(member.label) + " is no list of sets, and is left out");
        return is_detail(member);
      });
    }
    const bool has_list = std::ranges::any_of(members, [](const Node& member) { return member.height() > 1; });
    const auto lists_cells = [&](const Node& member) {
      return has_key(member, keys_of_cells) || (has_list && has_key(member, "v"));
    };
    if (members.size() > 1 && std::ranges::count_if(members, lists_cells) == 1) {
      const auto listed = std::ranges::find_if(members, lists_cells);
      if (cells_) report_.refuse(listed->line, "the cells are listed twice; keep one list");
      cells_ = std::move(*listed);
      members.erase(listed);
    }
    const auto is_flat = [](const Node& member) { return member.height() < 2; };
    const auto flat = std::ranges::find_if(members, is_flat);
    if (flat != members.end() && !std::ranges::all_of(members, is_flat))
      report_.refuse(flat->line, (flat->is_labelled() ? cite(flat->label) : "this") +
                                     " stands outside the list of sets; move it inside, or delete it");
    const auto column = std::ranges::find_if(
        members, [](const Node& member) { return member.height() == 1 && has_key(member, keys_of_columns); });
    if (column != members.end())
      report_.doubt(column->line, cite(column->label), {"the label of a set", "rename it"},
                    {"a column of a table", "give each set a list of its own, and nothing else"});
  }

  // Rows such as "{1,2}, {2,3}" hold several sets each, but rows such as "(0,0) (0,1)" are one.
  [[nodiscard]] Nodes spread(Nodes rows) const {
    const auto holds_lists = [](const Node& row) { return row.kind == Node::Kind::row && row.height() > 1; };
    const auto first = std::ranges::find_if(rows, holds_lists);
    const bool may_be_tuples = std::ranges::count_if(rows, holds_lists) > 1 && has_tuples_of_one_length(rows) &&
                               first->items.back().kind != Node::Kind::curly &&
                               first->items.back().text.empty();
    if (may_be_tuples && !shows_coordinates(rows)) {
      report_.doubt(first->line, "each group", {"a winning set", "write it as {1, 2}"},
                    {"the coordinates of a cell", "write each set as {(1,2), (1,3)}"});
    }
    Nodes sets;
    for (Node& row : rows) {
      if (may_be_tuples && holds_lists(row)) row.kind = Node::Kind::curly;
      if (!holds_lists(row)) {
        sets.push_back(std::move(row));
        continue;
      }
      for (Node& item : row.items) {
        if (item.kind == Node::Kind::word && item.text == "and") continue;
        if (item.is_word()) refuse_word_among_sets(item);
        sets.push_back(std::move(item));
      }
    }
    return sets;
  }

  // "1 2; 2 3" and MATLAB's "[1 2; 2 3]", if that is all that the file has.
  [[nodiscard]] static Nodes split_at_semicolons(Node only) {
    const auto starts_set = [&](const Node& item) {
      return item.gap.separator == Separator::semicolon ||
             (item.gap.new_row && item.gap.separator <= Separator::tab);
    };
    Nodes sets;
    for (const Node& item : only.items) {
      if (sets.empty() || starts_set(item)) sets.push_back({Node::Kind::square, {}, item.line});
      sets.back().items.push_back(item);
    }
    const bool are_sets =
        sets.size() > 1 && std::ranges::all_of(sets, [](const Node& set) { return set.items.size() > 1; });
    return are_sets ? sets : Nodes{std::move(only)};
  }

  void check_coordinates(const Nodes& sets, bool is_one_list) const {
    const auto first = std::ranges::find_if(sets, [](const Node& set) { return set.height() > 1; });
    if (first == sets.end()) return;
    const bool are_tuples = first->kind == Node::Kind::curly && first->items.back().kind == Node::Kind::round;
    const bool is_plain = is_one_list && sets.size() > 1 && !first->is_labelled();
    const bool all_have_them = std::ranges::none_of(sets, [](const Node& set) { return set.height() == 1; });
    if (has_tuples_of_one_length(sets) &&
        (are_tuples || (all_have_them && (is_plain || shows_coordinates(sets)))))
      return;
    report_.doubt(first->line, "this", {"one of several lists", "give only the list of sets"},
                  {"a set of cells with coordinates", "write it as {(1,2), (1,3)}, with equally many in each"});
  }

  // V = {1, 2, 3} may list the cells, and E = {e1, e2} the sets.
  void refuse_lists_of_other_things(const Nodes& sets) const {
    std::set<std::string_view> labels;
    for (const Node& set : sets) labels.insert(set.label);
    for (const Node& set : sets) {
      if (!set.is_labelled()) continue;
      const auto is_label = [&](const Node& cell) {
        return kind_of(cell.text) == NameKind::indexed && labels.contains(cell.text);
      };
      const auto is_as_large = [&](const Node& other) { return other.items.size() >= set.items.size(); };
      const bool may_list_cells = &set == sets.data() && has_key(set, "v x") && sets.size() > 1 &&
                                  std::ranges::count_if(sets, is_as_large) == 1;
      if (!may_list_cells && !std::ranges::all_of(set.items, is_label)) continue;
      report_.doubt(set.line, cite(set.label), {"a winning set", "delete its label"},
                    {may_list_cells ? "the list of cells" : "a list of the other sets", "delete the list"});
    }
  }

  [[noreturn]] void refuse_word_among_sets(const Node& word) const {
    report_.refuse(word.line,
                   cite(word.text) + " stands among the sets but in none; put it in brackets, or delete it");
  }

  void check_entry(const Node& entry, const Node& list) const {
    const std::string& word = entry.text;
    require_visible_name(word, report_.origin(entry.line));
    if (entry.is_labelled())
      report_.refuse(entry.line, "the key " + cite(entry.label) +
                                     " stands where a cell should; write each set as a list of its cells");
    if (word.find("..") != std::string::npos || word.find("…") != std::string::npos ||
        is_among(word, "⋯ \\dots \\ldots \\cdots \\vdots"))
      report_.refuse(entry.line, cite(word) + " leaves something out; write out every set and cell");
    const bool is_code = list.kind == Node::Kind::square || list.kind == Node::Kind::round;
    if (is_code && entry.kind == Node::Kind::word &&
        is_among(word, list.text == "c" ? "NA NULL" : "null None nan NaN"))
      report_.doubt(entry.line, cite(word), {"a cell", "put it in quotes"}, {"a missing value", "delete it"});
  }

  // A name has "_" for whatever would split it in a certificate or a .pg file.
  void name_cells(Node& set) {
    if (set.is_word()) refuse_word_among_sets(set);
    if (set.items.empty())
      report_.refuse(set.line, "a set is empty, so Maker would have won at the start; delete it");
    if (set.height() > 2)
      report_.refuse(set.line, "the brackets are nested more deeply than a list of sets of coordinates");
    for (Node& cell : set.items) {
      check_entry(cell, set);
      if (cell.kind == Node::Kind::word &&
          spellings_.try_emplace(cell.text, cell.text).first->second == cell.text)
        continue;
      std::string written = cell.text;
      for (const Node& entry : cell.items) {
        check_entry(entry, cell);
        written += (written.empty() ? "" : ",") + entry.text;
      }
      const bool has_index =
          written.find_first_of("([") != 0 && written.find_first_of(" ,") == std::string::npos;
      cell.text = fmt::format(
          "{}", fmt::join(split(written, std::string(name_separators) + (has_index ? "" : "()[]")), "_"));
      cell.items.clear();
      if (cell.text.empty()) report_.refuse(cell.line, "a cell has no name");
      if (const std::string& known = spellings_.try_emplace(cell.text, written).first->second; known != written)
        report_.refuse(cell.line, fmt::format("{} and {} would both be named {}; rename one", cite(known),
                                              cite(written), cite(cell.text)));
    }
  }

  Report& report_;
  std::optional<Node> cells_;
  std::map<std::string, std::string> spellings_;  // of each name, as the file has it
};

}  // namespace

Table table_of(Nodes rows, Report& report) { return NestingReader(report).read(std::move(rows)); }

}  // namespace pairproof::sets
