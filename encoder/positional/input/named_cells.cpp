#include "encoder/positional/input/named_cells.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace pairproof::positional {
namespace {

constexpr std::string_view between_marks = " \t\r,;|&/$\\\"`[]{}";
constexpr std::string_view after_a_name = " \t\r,;|&/$\\\"`[]{}()=";

// A name in a game file may have any of those signs in it, so the game's own names are looked for first.
class MarkReader {
 public:
  explicit MarkReader(CellSpellings& spellings)
      : board_(spellings.board), spellings_(spellings.known), longest_name_(spellings.longest_name) {}

  CellMarks read_line(std::string_view line, const Origin& origin) {
    rest_ = line;
    origin_ = origin;
    CellMarks marks;
    while (!rest_.empty()) {
      if (const std::size_t length = length_of_known_name(); length > 0) {
        place(take_cell(length), marks);
      } else if (between_marks.find(rest_[0]) != std::string_view::npos) {
        rest_.remove_prefix(1);
      } else if (rest_[0] == '(' && !pair_) {
        pair_.emplace();
        pair_origin_ = origin;
        rest_.remove_prefix(1);
      } else if (rest_[0] == ')' && pair_) {
        close_pair(marks);
      } else if (rest_[0] == '(') {
        place(take_coordinates(), marks);
      } else {
        place(take_cell(std::max<std::size_t>(rest_.find_first_of(after_a_name), 1)), marks);
      }
    }
    return marks;
  }

  void finish() const {
    if (pair_) throw InputError(pair_origin_, "the last pair has no closing bracket");
  }

 private:
  // Outside a pair, a name is followed by "=".
  [[nodiscard]] std::size_t length_of_known_name() const {
    const std::string_view near =
        rest_.substr(0, std::min(rest_.substr(0, longest_name_).find(' '), longest_name_));
    for (std::size_t length = near.size(); length > 0; --length) {
      const char next = length < rest_.size() ? rest_[length] : ' ';
      const bool may_end = pair_ ? after_a_name.find(next) != std::string_view::npos : next == '=';
      if (may_end && spellings_.contains(near.substr(0, length))) return length;
    }
    return 0;
  }

  std::string take(std::size_t length) {
    std::string word(rest_.substr(0, length));
    rest_.remove_prefix(word.size());
    return word;
  }

  Cell cell_called(const std::string& name) {
    if (!spellings_.contains(name)) spellings_.emplace(name, read_cell(board_, {name, origin_}));
    return spellings_.at(name);
  }

  Cell take_cell(std::size_t length) { return cell_called(take(length)); }

  // A cell such as (1, 2), whose name has no space and may have no brackets.
  Cell take_coordinates() {
    const std::size_t close = rest_.find(')');
    if (close == std::string_view::npos) throw InputError(pair_origin_, "a pair has no closing bracket");
    const std::string written = take(close + 1);
    const std::vector<std::string> parts = split(written, "(), \t");
    for (const char* joint : {",", "_", "-", "."}) {
      const std::string name = fmt::format("{}", fmt::join(parts, joint));
      for (const std::string& spelling : {name, fmt::format("({})", name)}) {
        if (spellings_.contains(spelling)) return spellings_.at(spelling);
      }
    }
    return cell_called(written);
  }

  void skip_spaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size())); }

  void place(Cell cell, CellMarks& marks) {
    if (pair_) {
      pair_->push_back(cell);
      return;
    }
    skip_spaces();
    std::string label;
    if (take(1) == "=") {
      skip_spaces();
      label = take(rest_.find_first_of(" \t\r,;|&/$\"`]()"));
      std::erase_if(label, [](char c) { return c == '{' || c == '}'; });
    }
    if (label.empty() || label.find('=') != std::string::npos) {
      throw InputError(origin_, "{0} is in no pair, such as (a b), and has no mark, such as {0}=X",
                       board_.names[cell]);
    }
    marks.push_back({cell, {label, origin_}});
  }

  void close_pair(CellMarks& marks) {
    const Cells cells = std::exchange(pair_, std::nullopt).value_or(Cells());
    const std::string label = fmt::format("({})", board_.list(cells));
    if (cells.size() != 2)
      throw InputError(origin_, "the pair {} has {} members, not two", cite(label), cells.size());
    if (cells[0] == cells[1])
      throw InputError(origin_, "cell {} is paired with itself", board_.names[cells[0]]);
    for (const Cell cell : cells) marks.push_back({cell, {label, origin_}});
    rest_.remove_prefix(1);
  }

  const Board& board_;
  std::map<std::string, Cell, std::less<>>& spellings_;
  std::size_t longest_name_;
  std::string_view rest_;
  Origin origin_;
  std::optional<Cells> pair_;  // the cells so far, while a bracket is open
  Origin pair_origin_;
};

// Sorts lines of marks into diagrams. Blank lines alone part none, as an editor may put one after every line.
class DiagramSorter {
 public:
  explicit DiagramSorter(const std::function<bool(const CellMark&)>& is_first_move)
      : is_first_move_(is_first_move) {}

  void add_line(CellMarks line) { paragraph_.push_back(std::move(line)); }

  void end_paragraph() {
    const auto has_first_move = [&](const CellMarks& line) {
      return std::ranges::any_of(line, is_first_move_);
    };
    if (opened_ && std::ranges::count_if(paragraph_, has_first_move) == 1) end_diagram();
    for (const CellMarks& line : paragraph_) {
      if (opened_ && has_first_move(line)) end_diagram();
      opened_ = opened_ || has_first_move(line);
      current_.insert(current_.end(), line.begin(), line.end());
    }
    paragraph_.clear();
  }

  void end_diagram() {
    if (!current_.empty()) diagrams_.push_back(std::move(current_));
    current_.clear();
    opened_ = false;
  }

  std::vector<CellMarks> finish() {
    end_paragraph();
    end_diagram();
    return std::move(diagrams_);
  }

 private:
  const std::function<bool(const CellMark&)>& is_first_move_;
  std::vector<CellMarks> diagrams_;
  CellMarks current_;
  bool opened_ = false;  // whether `current_` has a first move
  std::vector<CellMarks> paragraph_;
};

void refuse_repeated_cells(const CellMarks& marks, const Board& board) {
  std::set<Cell> seen;
  for (const CellMark& mark : marks) {
    if (seen.insert(mark.cell).second) continue;
    throw InputError(
        mark.word.origin,
        "cell {} is named twice in one diagram; if another is meant, start it with a line \"Diagram 2\"",
        board.names[mark.cell]);
  }
}

// The checker's "A on a b" becomes "a=A b=A". Any other line stays as it is.
std::string as_marks(const std::string& line) {
  if (line.find(" on ") == std::string::npos) return line;
  const std::vector<std::string> words = split(line, " \t");
  constexpr std::size_t longest_label = 8;
  if (words.size() < 3 || words[1] != "on" || words[0].size() > longest_label ||
      words[0].find_first_of("(=") != std::string::npos)
    return line;
  std::string marks;
  for (std::size_t i = 2; i < words.size(); ++i) marks += fmt::format("{}={} ", words[i], words[0]);
  return marks;
}

// The lines, of which rules and fences are left empty. So is the prose, if this is all that pairproof printed.
std::vector<std::string> lines_with_marks(const Source& source, const Board& board) {
  const std::string text = plain_signs(source.text);
  if (std::ranges::count(text, '\n') > static_cast<std::ptrdiff_t>(max_grid_entries))
    throw InputError(source.origin, "the text exceeds the limit of {} lines", max_grid_entries);
  const bool is_printout = !board.is_grid() && text.starts_with("Game: ");
  std::vector<std::string> lines = lines_of(text);
  for (std::string& line : lines) {
    const bool has_mark = line.find('=') != std::string::npos;
    const bool is_prose = is_printout && (!line.starts_with("    ") || !has_mark);
    if (is_prose || is_rule(line) || (line.starts_with("```") && !has_mark)) line.clear();
    if (!board.is_grid()) line = as_marks(line);
  }
  return lines;
}

}  // namespace

CellSpellings::CellSpellings(const Board& cells) : board(cells) {
  for (const Cell cell : board.cells()) {
    known.emplace(board.names[cell], cell);
    longest_name = std::max(longest_name, board.names[cell].size());
  }
}

bool names_its_cells(const Source& source, const Board& board) {
  if (source.text.find_first_of("(=") == std::string::npos && source.text.find(" on ") == std::string::npos)
    return false;
  for (const char* table : {"{|", "\\begin{"}) {
    if (source.text.find(table) != std::string::npos) return false;
  }
  for (const std::string& line : lines_with_marks(source, board)) {
    const std::size_t begin = line.find_first_not_of(between_marks);
    if (begin == std::string::npos || is_diagram_caption(line)) continue;
    const std::size_t second_word = line.find_first_not_of(" \t", line.find_first_of(" \t", begin));
    const std::size_t equals = line.find('=');
    const std::string first = line.substr(begin, line.find_first_of(" \t&", begin) - begin);
    const bool is_label =
        first.ends_with(')') && first.find_first_of(",=") == std::string::npos;  // such as (1)
    return (line[begin] == '(' && !is_label) || (equals != std::string::npos && equals <= second_word);
  }
  return false;
}

std::vector<CellMarks> read_named_cells(const Source& source, CellSpellings& spellings,
                                        const std::function<bool(const CellMark&)>& is_first_move) {
  const Board& board = spellings.board;
  MarkReader reader(spellings);
  DiagramSorter sorter(is_first_move);
  std::size_t number = 0;
  std::size_t marks = 0;
  for (const std::string& line : lines_with_marks(source, board)) {
    const Origin origin = source.origin.below(number++);
    if (line.size() > max_grid_entries)
      throw InputError(origin, "the line exceeds the limit of {} bytes", max_grid_entries);
    if (line.empty() || is_diagram_caption(line)) {
      sorter.end_paragraph();
      if (!line.empty()) sorter.end_diagram();
      continue;
    }
    CellMarks found = reader.read_line(line, origin);
    marks += found.size();
    if (marks > max_grid_entries)
      throw InputError(origin, "the diagrams exceed the limit of {} entries", max_grid_entries);
    sorter.add_line(std::move(found));
  }
  reader.finish();
  std::vector<CellMarks> diagrams = sorter.finish();
  if (diagrams.empty()) throw InputError(source.origin, "expected a diagram, but no cell is named");
  for (const CellMarks& diagram : diagrams) refuse_repeated_cells(diagram, board);
  return diagrams;
}

std::string named_cells_text(const Board& board, const std::vector<std::string>& words) {
  std::vector<std::string> marks;
  for (const Cell cell : board.cells()) {
    if (words[cell] != ".") marks.push_back(fmt::format("{}={}", board.names[cell], words[cell]));
  }
  return marks.empty() ? board.names[0] + "=." : fmt::format("{}", fmt::join(marks, " "));
}

}  // namespace pairproof::positional
