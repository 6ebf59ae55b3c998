#include "encoder/positional/strips/caps_reader.hpp"

#include <boost/algorithm/string.hpp>

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/core/input/listed_board.hpp"
#include "encoder/positional/input/set_reader.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t widest_part = 64;

struct GivenPart {
  NameSets sets;
  std::size_t width = 0;  // as far as it shows
  bool is_grid = false;
};

class PartReader {
 public:
  explicit PartReader(StripBoards& boards) : boards_(boards), board_(long_board(boards)) {}

  [[nodiscard]] GivenPart read(const TomlValue* value) const {
    if (value == nullptr) return {};
    if (value->type == TomlValue::Type::list)
      return value->members.empty() ? GivenPart() : of_sets(read_named_sets(*value));
    const Source& text = value->text();
    std::vector<Words> rows = read_table(text);
    std::erase_if(rows, [](const Words& row) { return row.empty(); });
    if (rows.empty()) return {};
    const bool may_be_sets = lists_sets(text.text);
    if (may_be_sets && is_grid_of_pairs(rows))
      throw InputError(text.origin,
                       "{} may be a grid of labels, or sets of cells. For the first, use other labels; for the "
                       "second, a list of strings",
                       value->key);
    const bool names_a_cell = std::ranges::any_of(rows[0], [](const Word& word) {
      return word.text.starts_with('r') && word.text.find('c') != word.text.npos;
    });
    if (may_be_sets || names_a_cell || board_.game.board.form == Layout::Form::edges)
      return of_sets(read_named_sets(Source{boost::replace_all_copy(text.text, "/", "\n"), text.origin}));
    return of_grid(rows, *value);
  }

 private:
  static const StripBoard& long_board(StripBoards& boards) {
    const std::size_t rows =
        boards.at(std::max<std::size_t>(boards.last_stone, 2 * boards.strip.reach + 3)).rows;
    return boards.at(std::max(boards.last_stone, std::min(widest_part, max_cells / rows)));
  }

  [[nodiscard]] bool is_upright() const { return boards_.strip.counts_rows && board_.game.board.is_grid(); }

  // Each word names a cell, and none stands twice in a set.
  [[nodiscard]] bool lists_sets(const std::string& text) const {
    return std::ranges::all_of(split(plain_signs(text), "/\n})]"), [&](const std::string& set) {
      std::set<Cell> cells;
      return std::ranges::all_of(split(set, std::string(name_separators) + "([\t"),
                                 [&](const std::string& name) {
                                   const std::optional<Cell> cell = find_cell(board_.game.board, name);
                                   return cell && cells.insert(*cell).second;
                                 });
    });
  }

  [[nodiscard]] bool has_shape(const std::vector<Words>& rows) const {
    return (is_upright() ? rows[0].size() : rows.size()) == board_.rows &&
           std::ranges::all_of(rows, [&](const Words& row) { return row.size() == rows[0].size(); });
  }

  [[nodiscard]] bool is_grid_of_pairs(const std::vector<Words>& rows) const {
    std::map<std::string, std::size_t> times;
    for (const Words& row : rows) {
      for (const Word& word : row) ++times[word.text];
    }
    return has_shape(rows) && std::ranges::all_of(times, [](const auto& entry) { return entry.second == 2; });
  }

  [[nodiscard]] GivenPart of_sets(NamedSets named) const {
    const NameSets sets = board_.names(read_sets(empty_game("sets", board_.game.board), named));
    return {sets, boards_.last_column(sets)};
  }

  [[nodiscard]] GivenPart of_grid(const std::vector<Words>& rows, const TomlValue& value) const {
    GivenPart part{{}, is_upright() ? rows.size() : rows[0].size(), true};
    if (!has_shape(rows)) {
      throw InputError(
          value.source.origin,
          "{} must be sets of cells, or a grid with {} and no gaps, where \".\" is a cell in no pair",
          value.key, counted(board_.rows, is_upright() ? "column" : "row"));
    }
    if (part.width > board_.length)
      throw InputError(value.source.origin, "{} exceeds the limit of {} for its width", value.key,
                       board_.length);
    CellMarks labels;
    for (const Cell cell : board_.game.board.cells()) {
      const std::size_t column = board_.column[cell] - 1;
      if (column >= part.width) continue;
      const Word& word = is_upright() ? rows[column][board_.row[cell]] : rows[board_.row[cell]][column];
      if (!is_unpaired(word)) labels.push_back({cell, word});
    }
    for (const auto& [a, b] : pairs_of_labels(board_.game.board, labels))
      part.sets.push_back(board_.names(Cells{a, b}));
    return part;
  }

  const StripBoards& boards_;
  const StripBoard& board_;
};

void read_widths(const TomlValue& value, std::array<GivenPart, 3>& parts) {
  std::string text;
  for (const TomlValue& member : value.list()) text += member.text_or_integer().text + " ";
  const std::vector<std::string> words = split(plain_signs(text), " ,;[]\t\n");
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const std::optional<std::uint64_t> width =
        words.size() == parts.size() ? to_number(words[i]) : std::nullopt;
    if (!width || *width > widest_part) {
      throw InputError(value.source.origin,
                       "widths are three numbers up to {}: those of left, block and right, as in \"1, 2, 0\"",
                       widest_part);
    }
    if (parts.at(i).is_grid && parts.at(i).width != *width)
      throw InputError(value.source.origin, "the grid of {} has the width {}, not {}", caps_keys.at(i),
                       parts.at(i).width, *width);
    parts.at(i).width = *width;
  }
}

// Returns the least length of the scope.
std::size_t require_fit(const std::array<GivenPart, 3>& parts, const Scope& scope, const Origin& origin) {
  const Progression lengths{parts[0].width + parts[2].width, parts[1].width};
  std::size_t least = max_endless_start;
  for (const auto& all : {scope.stated, scope.excepted}) {
    for (const Sizes& sizes : all) {
      least = std::min(least, sizes.n.first);
      for (const std::size_t n : {sizes.n.first, sizes.n.term(1)}) {
        if (lengths.has(n)) continue;
        throw InputError(origin,
                         "caps of the widths {} and {}, with blocks of the width {}, make no board with n = "
                         "{}; change the values of n, or give widths",
                         parts[0].width, parts[2].width, lengths.step, n);
      }
    }
  }
  return least;
}

}  // namespace

CapsReading read_caps(const TomlValue& strategy, StripBoards& boards, const Scope& scope) {
  const TomlValue& block = strategy.require("block");
  const PartReader reader(boards);
  std::array parts{reader.read(strategy.find("left")), reader.read(&block),
                   reader.read(strategy.find("right"))};
  if (const TomlValue* widths = strategy.find("widths")) read_widths(*widths, parts);
  const auto& [left, middle, right] = parts;
  if (middle.sets.empty() || middle.width == 0)
    throw InputError(block.source.origin, "the block needs a pair or a set, and a width");
  const std::size_t least = require_fit(parts, scope, block.source.origin);

  CapsReading reading{{{left.width + middle.width + right.width, middle.width},
                       left.sets,
                       boards.shifted(middle.sets, static_cast<long>(left.width)),
                       boards.shifted(right.sets, static_cast<long>(left.width + middle.width))}};
  // The checker tests them from their first board on, which should be none that the statement leaves out.
  const std::size_t settled = reading.caps.lengths.first + boards.last_stone +
                              boards.last_column(reading.caps.sets()) + 2 * boards.strip.reach;
  for (Caps later = reading.caps; later.lengths.first <= std::min(least + middle.width, settled);
       later = later.without_first_board(boards)) {
    if (!later.serve_all(boards)) continue;
    reading.caps = later;
    break;
  }
  for (std::size_t i = 0; i < parts.size(); ++i) {
    Names lists;
    for (const Names& set : parts.at(i).sets) lists.push_back(toml_string(boost::join(set, " ")));
    if (!lists.empty())
      reading.written += fmt::format("{} = [{}]\n", caps_keys.at(i), boost::join(lists, ", "));
  }
  reading.written += fmt::format("widths = [{}, {}, {}]\n", left.width, middle.width, right.width);
  return reading;
}

}  // namespace pairproof::positional
