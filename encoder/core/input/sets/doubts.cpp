// The ways in which a row or a column without brackets may be something else than it is written as. None of
// these changes the reading: each only refuses it.
#include <algorithm>
#include <map>

#include "encoder/core/input/sets/stages.hpp"

namespace pairproof::sets {
namespace {

constexpr std::string_view missing_values = "na n/a #n/a <na> nan nil null none - -- ? . * _";
constexpr std::string_view heading_words =
    "edge edges hyperedge hyperedges hypergraph set sets line lines block blocks winning game cell cells "
    "vertex vertices node nodes point points members source target from to first second third id name total "
    "end "
    "example";
constexpr std::string_view variables = "u,v u,v,w x,y x,y,z i,j i,j,k s,t";
constexpr std::string_view joining_words = "and or to with vs vs. versus";
constexpr std::size_t rows_for_a_pattern = 3;

const Reading& as_set() {
  static const Reading reading{"a winning set", "put it in braces"};
  return reading;
}
const Reading& as_cell() {
  static const Reading reading{"a cell", "put each set in braces"};
  return reading;
}

bool is_heading_word(const std::string& name) { return is_among(boost::to_lower_copy(name), heading_words); }

// The same for "Ann", "ann" and their full-width forms, and for "5", "05" and "5.0".
std::u32string plain_form(const std::string& name) {
  const auto number = to_number(name.ends_with(".0") ? name.substr(0, name.size() - 2) : name);
  std::u32string form = code_points(number ? std::to_string(*number) : name);
  for (char32_t& c : form) {
    if (c >= U'！' && c <= U'～') c = c - U'！' + U'!';
    if (c >= U'A' && c <= U'Z') c = c - U'A' + U'a';
  }
  return form;
}

class Doubts {
 public:
  Doubts(const Nodes& sets, const Report& report) : sets_(sets), report_(report) {
    for (const Node& set : sets) {
      widest_ = std::max(widest_, set.items.size());
      if (set.is_bare()) ++bare_rows_;
      for (const Node& cell : set.items) ++uses_[cell.text];
    }
    for (const auto& [name, uses] : uses_) entries_[kind_of(name)] += uses;
  }

  void refuse_any() const {
    std::map<std::u32string, std::string> spellings;
    std::map<std::u32string, const Node*> accented;
    for (const Node& set : sets_) {
      for (const Node& cell : set.items) {
        of_accents(cell, accented);
        if (set.kind == Node::Kind::row) of_spelling(cell, spellings);
      }
    }
    if (sets_.size() > 1 && sets_[0].is_bare()) {
      of_counts(sets_[0]);
      of_header(sets_[0]);
    }
    if (sets_.size() == 1 && sets_[0].is_bare() &&
        std::ranges::all_of(sets_[0].items, is_heading_word, &Node::text))
      report_.doubt(sets_[0].line, "the row", as_set(), {"a header", "list the sets under it"});
    if (sets_.size() > 1 && widest_ > 2 && std::ranges::all_of(sets_, &Node::is_bare)) {
      of_first_column();
      of_last_column();
    }
    for (const Node& set : sets_) {
      of_separators(set);
      if (set.kind != Node::Kind::row) {
        of_footer(set);
        continue;
      }
      of_lone_entry(set);
      for (const Node& cell : set.items) of_stray_entry(cell, set);
      of_label(set);
    }
    of_neighbours();
    of_joined_cells();
  }

 private:
  [[nodiscard]] bool is_apart(const Node& set) const {
    return std::ranges::all_of(set.items, [&](const Node& cell) { return uses_.at(cell.text) == 1; });
  }

  [[nodiscard]] std::size_t entries(NameKind kind) const {
    return entries_.contains(kind) ? entries_.at(kind) : 0;
  }

  // Whether the entries that `pick` takes from each set are of kinds that no others have.
  template <class Pick>
  [[nodiscard]] bool is_of_its_own_kind(Pick pick) const {
    std::map<NameKind, std::size_t> column;
    for (const Node& set : sets_) ++column[kind_of(pick(set).text)];
    return std::ranges::all_of(column, [&](const auto& kind) { return entries(kind.first) == kind.second; });
  }

  // As in hMETIS: the number of sets and that of cells, in any order, and perhaps a code for weights.
  void of_counts(const Node& top) const {
    const Nodes& items = top.items;
    const bool has_code = items.size() == 3 && is_among(items[2].text, "1 10 11");
    if ((items.size() != 2 && !has_code) || sets_.size() < rows_for_a_pattern) return;
    const std::uint64_t first = to_number(items[0].text).value_or(0);
    const std::uint64_t second = to_number(items[1].text).value_or(0);
    std::set<std::string> names;
    std::uint64_t highest = 0;
    for (const Node& set : std::span(sets_).subspan(1)) {
      for (const Node& cell : std::span(set.items).subspan(has_code ? 1 : 0)) {
        names.insert(cell.text);
        highest = std::max(highest, to_number(cell.text).value_or(0));
      }
    }
    const auto fit = [&](std::uint64_t rows, std::uint64_t cells) {
      const bool counts_rows = rows == sets_.size() - 1 || (has_code && rows + cells == sets_.size() - 1);
      return counts_rows && cells >= std::max<std::uint64_t>(highest, names.size());
    };
    if (fit(first, second) || fit(second, first))
      report_.doubt(top.line, "the row", as_set(),
                    {"a count of the sets and cells", "delete it, or name the file .hgr"});
  }

  void of_header(const Node& top) const {
    const auto all = [&](auto test) { return std::ranges::all_of(top.items, test, &Node::text); };
    const auto is_numbered = [&](const std::string& stem, std::size_t from) {
      return all([&, column = from](const std::string& name) mutable {
        return name == stem + std::to_string(column++);
      });
    };
    const auto starts_small = [](const Node& cell) {
      return boost::to_lower_copy(cell.text)[0] == cell.text[0];
    };
    const auto body = std::span(sets_).subspan(1);
    const std::string stem = stem_of(top.items[0].text);
    const NameKind kind = kind_of(top.items[0].text);
    std::string names;
    for (const Node& cell : top.items) names += (names.empty() ? "" : ",") + cell.text;
    const bool is_alone_apart =
        body.size() > 1 && std::ranges::none_of(body, [&](const Node& set) { return is_apart(set); });
    const bool has_other_case =
        std::ranges::any_of(top.items, starts_small) != std::ranges::any_of(body[0].items, starts_small) ||
        std::ranges::all_of(top.items, starts_small) != std::ranges::all_of(body[0].items, starts_small);
    const bool numbers_columns =
        (stem.size() > 1 || is_among(stem, "V X") || (is_alone_apart && !stem.empty())) &&
        kind_of(stem) != NameKind::indexed && (is_numbered(stem, 0) || is_numbered(stem, 1)) &&
        stem_of(body[0].items[0].text) != stem;
    const bool has_own_kind = entries(kind) == top.items.size() &&
                              all([&](const std::string& name) { return kind_of(name) == kind; });
    const bool is_unlike = body[0].gap.rule || std::ranges::any_of(top.items, is_heading_word, &Node::text) ||
                           (is_alone_apart && kind == NameKind::word) || has_other_case || numbers_columns ||
                           has_own_kind || is_among(boost::to_lower_copy(names), variables);
    const bool is_of_pandas =
        is_numbered("", 0) && top.items.size() > 1 &&
        (top.items.size() == widest_
             ? widest_ > 2 && uses_.at("0") == 1 && uses_.at("1") > 1 &&
                   top.items[1].gap.separator == Separator::comma && !slides()
             : body[0].items[0].text == "0" && body.size() > 1 && first_entries_count(body));
    const bool is_written_otherwise = kind == NameKind::word &&
                                      top.items.back().gap.separator == Separator::space &&
                                      body[0].items.back().gap.separator > Separator::space;
    if ((is_apart(top) && is_unlike) || is_of_pandas || is_written_otherwise)
      report_.doubt(top.line, "the row", as_set(), {"a title or a header", "start it with \"# \""});
  }

  // As in 1 2 4 / 2 3 5 / 3 4 6: each set is the one before with 1 added, and has the cell that starts the
  // next.
  [[nodiscard]] bool slides() const {
    if (sets_[0].items.size() < 2 || sets_[0].items[1].text != sets_[1].items[0].text) return false;
    const auto follows = [&](const Node& before, const Node& after) {
      const bool wraps = after.text == sets_[0].items[0].text;
      return wraps || index_of(after.text) == index_of(before.text).value_or(0) + 1;
    };
    for (std::size_t i = 1; i < sets_.size(); ++i) {
      if (!std::ranges::equal(sets_[i - 1].items, sets_[i].items, follows)) return false;
    }
    return true;
  }

  void of_first_column() const {
    const std::string stem = stem_of(sets_[0].items[0].text);
    const auto is_row_of_a_board = [](const Node& set) {  // a1 b1 c1
      return std::ranges::all_of(
          set.items, [&](const Node& cell) { return index_of(cell.text) == index_of(set.items[0].text); });
    };
    const auto has_stem = [&](const auto& name) { return stem_of(name.first) == stem; };
    const bool has_own_stem =
        !stem.empty() && static_cast<std::size_t>(std::ranges::count_if(uses_, has_stem)) == sets_.size() &&
        std::ranges::all_of(sets_, [&](const Node& set) { return uses_.at(set.items[0].text) == 1; }) &&
        !std::ranges::all_of(sets_, is_row_of_a_board);
    const bool are_numbers = stem.empty() && sets_.size() >= rows_for_a_pattern && !slides();
    const bool are_sizes = std::ranges::all_of(
        sets_, [](const Node& set) { return to_number(set.items[0].text) == set.items.size() - 1; });
    if (are_sizes || (first_entries_count(sets_) && (has_own_stem || are_numbers)) ||
        is_of_its_own_kind([](const Node& set) -> const Node& { return set.items[0]; })) {
      report_.doubt(sets_[0].line, "the first entry of each row", as_cell(),
                    {are_sizes ? "the size of its set" : "the id of its set", "delete that column"});
    }
  }

  void of_last_column() const {
    for (const char* filler : {"0", "-1"}) {
      const auto ends_so = [&](const Node& set) { return set.items.back().text == filler; };
      const auto count = static_cast<std::size_t>(std::ranges::count_if(sets_, ends_so));
      if (count == 0 || count < uses_.at(filler)) continue;
      report_.doubt(std::ranges::find_if(sets_, ends_so)->line, cite(filler), as_cell(),
                    {"padding, or the end of its set, as in DIMACS", "delete it"});
    }
    if (is_of_its_own_kind([](const Node& set) -> const Node& { return set.items.back(); })) {
      report_.doubt(sets_[0].line, "the last entry of each row", as_cell(),
                    {"a weight or a remark", "delete that column"});
    }
  }

  // As in "(7 rows)", among rows without brackets.
  void of_footer(const Node& set) const {
    const auto is_stray = [&](const Node& cell) {
      return uses_.at(cell.text) == 1 && cell.gap.separator <= Separator::space &&
             (set.items.size() == 1 || kind_of(cell.text) == NameKind::word);
    };
    if (set.kind != Node::Kind::curly && bare_rows_ > 0 && std::ranges::any_of(set.items, is_stray))
      report_.doubt(set.line, "the row", as_set(), {"a remark", "start it with \"# \""});
  }

  // As in "Author: John Smith", among rows that have no label, or have numbered ones.
  void of_label(const Node& set) const {
    if (!set.is_labelled() || set.is_under_heading) return;
    const bool is_odd =
        &set == sets_.data() && sets_.size() > 2 && !index_of(set.label) && index_of(sets_[1].label);
    if (bare_rows_ > 0 || is_odd)
      report_.doubt(set.line, "the row", {"a winning set with its label", "put the set in braces"},
                    {"a remark", "start it with \"# \""});
  }

  // As in "123, 145, 167" and "abc ade", where no name stands twice and none has a character twice.
  void of_joined_cells() const {
    const std::string& first = sets_[0].items[0].text;
    const auto may_be_set = [&](const auto& entry) {
      const std::string& name = entry.first;
      return entry.second == 1 && name.size() == first.size() &&
             std::set(name.begin(), name.end()).size() == name.size() &&
             (is_number(name) || (kind_of(name) == NameKind::word && name == boost::to_lower_copy(name) &&
                                  std::ranges::is_sorted(name)));
    };
    if (bare_rows_ == sets_.size() && first.size() > (sets_.size() == 1 ? 1 : 2) &&
        std::ranges::all_of(uses_, may_be_set))
      report_.doubt(sets_[0].line, cite(first), as_cell(), {"a set", "write it as {a, b}"});
  }

  void of_separators(const Node& set) const {
    const bool are_numbers = std::ranges::all_of(set.items, is_number, &Node::text);
    std::set<Separator> kinds;
    for (const Node& cell : std::span(set.items).subspan(1))
      kinds.insert(cell.gap.separator == Separator::tab && are_numbers ? Separator::space : cell.gap.separator);
    kinds.erase(Separator::none);
    if (kinds.size() < 2) return;
    report_.doubt(
        set.line, "what stands between two kinds of separator", {"single cells", "use only one kind"},
        {"groups", "put a name in quotes, coordinates in round brackets, and each set on a row of its own"});
  }

  void of_lone_entry(const Node& set) const {
    const std::string& name = set.items[0].text;
    if (set.items.size() > 1 && (sets_.size() > 1 || name.find('-', 1) == std::string::npos)) return;
    if (set.items.size() > 1) report_.doubt(set.line, cite(name), as_cell(), {"a set", "write it as {a, b}"});
    report_.doubt(set.line, cite(name), {"a winning set of one cell", "put it in braces"},
                  {"a title, a count or several cells", "delete it, or put spaces between them"});
  }

  void of_spelling(const Node& cell, std::map<std::u32string, std::string>& spellings) const {
    const std::string& name = cell.text;
    if (is_among(boost::to_lower_copy(name), missing_values))
      report_.doubt(cell.line, cite(name), as_cell(), {"a missing value", "delete it"});
    if (name.ends_with('.'))
      report_.doubt(cell.line, "the full stop of " + cite(name), {"part of a name", as_cell().edit},
                    {"the end of a label or a sentence", "delete it, or put a colon for it"});
    if (const std::string& other = spellings.try_emplace(plain_form(name), name).first->second; other != name) {
      report_.doubt(cell.line, cite(other) + " and " + cite(name), {"two cells", as_cell().edit},
                    {"one", "spell them alike"});
    }
  }

  // An accented letter is one character in most files, and two in some, as in those with the file names of
  // macOS.
  void of_accents(const Node& cell, std::map<std::u32string, const Node*>& accented) const {
    constexpr char32_t first_latin = 0xc0;
    constexpr char32_t first_accent = 0x300;
    constexpr char32_t last_accent = 0x36f;
    std::u32string outline;
    for (const char32_t c : code_points(cell.text)) {
      if (c >= first_accent && c <= last_accent && !outline.empty()) outline.pop_back();
      outline += c >= first_latin && c <= last_accent ? first_accent : c;
    }
    if (outline.find(first_accent) == std::u32string::npos) return;
    const std::string& other = accented.try_emplace(outline, &cell).first->second->text;
    if (other.size() != cell.text.size()) {
      report_.doubt(cell.line,
                    cite(other) + " and " + cite(cell.text) + ", whose accents are stored in two ways,",
                    {"two cells", "rename one"}, {"one", "copy one over the other"});
    }
  }

  void of_stray_entry(const Node& cell, const Node& set) const {
    const std::string& name = cell.text;
    const NameKind kind = kind_of(name);
    const std::size_t short_names =
        entries(NameKind::number) + entries(NameKind::letter) + entries(NameKind::indexed);
    const bool trails =
        &cell == &set.items.back() && set.items.size() > 2 && kind_of(set.items[1].text) != kind;
    const bool leads = &cell == set.items.data() && set.items.size() == 2 &&
                       (widest_ > 2 || boost::to_lower_copy(name) != name);
    const bool joins = &cell != set.items.data() && &cell != &set.items.back() && is_among(name, joining_words);
    const bool is_stray_word = kind == NameKind::word && short_names > 0 &&
                               (uses_.at(name) == 1 || trails || leads) &&
                               (2 * short_names >= entries(kind) || entries(NameKind::number) > 0);
    const bool is_stray_figure = (kind == NameKind::fraction && short_names + entries(NameKind::word) > 0) ||
                                 (kind == NameKind::other && 2 * entries(kind) < short_names);
    if (is_stray_word || is_stray_figure || joins) {
      report_.doubt(cell.line, cite(name) + ", which is unlike the other entries,",
                    {"a cell", "put its set in braces"},
                    {"a title, a remark or a weight", "delete it, or start the remark with \"# \""});
    }
  }

  // "1: 2 3", where every label is a cell, and in no set of its own.
  void of_neighbours() const {
    const auto may_be_so = [&](const Node& set) {
      return set.kind == Node::Kind::row && uses_.contains(set.label) &&
             std::ranges::count(set.items, set.label, &Node::text) == 0;
    };
    if (!std::ranges::all_of(sets_, may_be_so)) return;
    report_.doubt(sets_[0].line, "each row", {"a set with its label", "put the sets in braces"},
                  {"a cell with its neighbours", "write each edge as a set"});
  }

  const Nodes& sets_;
  const Report& report_;
  std::size_t widest_ = 0;
  std::size_t bare_rows_ = 0;
  std::map<std::string, std::size_t> uses_;  // of each name
  std::map<NameKind, std::size_t> entries_;
};

void refuse_matrix(const Nodes& sets, const Report& report) {
  const auto has_bits = [](const Node& set) {
    return set.items.size() > 2 &&
           std::ranges::all_of(set.items, [](const Node& cell) { return is_among(cell.text, "0 1"); });
  };
  if (!std::ranges::all_of(sets, has_bits)) return;
  report.refuse(sets[0].line,
                "the rows look like an incidence matrix, whose sets may be its rows or its columns; list the "
                "cells of each set");
}

}  // namespace

void refuse_doubts(const Nodes& sets, const Report& report) {
  if (sets.empty()) return;
  refuse_matrix(sets, report);
  Doubts(sets, report).refuse_any();
}

}  // namespace pairproof::sets
