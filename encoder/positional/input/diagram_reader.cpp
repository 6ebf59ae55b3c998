#include "encoder/positional/input/diagram_reader.hpp"

#include <algorithm>

#include "encoder/core/input/latex.hpp"
#include "encoder/positional/input/diagram_marks.hpp"
#include "encoder/positional/input/name_layout.hpp"
#include "encoder/positional/input/named_cells.hpp"
#include "encoder/positional/rules/diagrams.hpp"

namespace pairproof::positional {
namespace {

constexpr int seconds_to_choose_an_order = 10;
constexpr std::string_view name_the_pairs = "name the pairs, as in (a b)(c d)";

// One source: the diagrams that name their cells, or else the rows of its grids.
struct DiagramSource {
  Origin origin;
  std::vector<Diagram> named;
  std::optional<GridRows> grid;
};

void add_diagrams_of(const Game& game, const std::vector<CellMarks>& marked, std::vector<Diagram>& diagrams) {
  for (const CellMarks& marks : marked) {
    if (diagrams.size() >= max_diagrams)
      throw InputError(marks[0].word.origin, "more than the limit of {} diagrams", max_diagrams);
    diagrams.push_back(diagram_of(game, marks));
  }
}

std::vector<CellMarks> in_order_of_cells(const Game& game, const GridRows& grid) {
  std::vector<CellMarks> marked;
  for (const Words& words : cut_into_grids(grid.rows, game.board)) marked.push_back(marks_in_order(words));
  return marked;
}

bool is_grid_of_diagrams(const Game& game, const Source& source) {
  try {
    std::vector<Diagram> diagrams;
    add_diagrams_of(game, in_order_of_cells(game, read_grid_rows(source, game.board)), diagrams);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

DiagramSource read_diagram_source(const Game& game, const Source& source, CellSpellings& spellings) {
  if (names_its_cells(source, game.board)) {
    try {
      DiagramSource named{source.origin};
      const auto opens = [&](const CellMark& mark) { return is_first_move(game, mark); };
      add_diagrams_of(game, read_named_cells(source, spellings, opens), named.named);
      return named;
    } catch (const InputError&) {
      if (!is_grid_of_diagrams(game, source)) throw;  // its labels may be (1) and (2)
    }
  }
  return {source.origin, {}, read_grid_rows(source, game.board)};
}

// What all the sources say when their grids are laid in one order.
struct LaidDiagrams {
  std::string order;  // in words
  std::vector<Diagram> diagrams;
  std::optional<InputError> error;
  bool side_by_side = false;  // whether some row runs through several grids
};

// By the layout if there is one, and else in the order of the cells. Nothing if some grid has another shape.
std::optional<LaidDiagrams> lay_diagrams(const Game& game, const std::vector<DiagramSource>& sources,
                                         const NameLayout* layout) {
  LaidDiagrams laid{layout == nullptr ? "in the game file's order of cells"
                                      : "by the cells' names, " + layout->description(game.board)};
  try {
    for (const DiagramSource& source : sources) {
      if (laid.diagrams.size() + source.named.size() > max_diagrams)
        throw InputError(source.origin, "more than the limit of {} diagrams", max_diagrams);
      laid.diagrams.insert(laid.diagrams.end(), source.named.begin(), source.named.end());
      if (!source.grid) continue;
      const std::optional<std::vector<CellMarks>> marked =
          layout == nullptr ? std::optional(in_order_of_cells(game, *source.grid)) : layout->lay(*source.grid);
      if (!marked) return std::nullopt;
      if (layout != nullptr && marked->size() * layout->box.rows() > source.grid->rows.size())
        laid.side_by_side = true;
      add_diagrams_of(game, *marked, laid.diagrams);
    }
  } catch (const InputError& error) {
    laid.error = error;
  }
  return laid;
}

// Chooses the order in which the grids lie over a game from a file, and says why.
class OrderChooser {
 public:
  OrderChooser(const Game& game, const std::vector<DiagramSource>& sources, const DiagramSource& first_grid)
      : game_(game),
        origin_(first_grid.origin),
        has_headings_(first_grid.grid && first_grid.grid->of_columns != Headings::none),
        in_file_order_(lay_diagrams(game, sources, nullptr).value_or(LaidDiagrams())) {
    const std::vector<NameLayout> layouts = layouts_by_name(game.board);
    names_are_places_ = !layouts.empty();
    for (const NameLayout& layout : layouts) {
      if (std::optional<LaidDiagrams> laid = lay_diagrams(game, sources, &layout))
        by_names_.push_back(std::move(*laid));
    }
    // Two grids of 2x4 below one another are also two of 4x2 side by side, which is the less likely reading.
    if (!std::ranges::all_of(by_names_, &LaidDiagrams::side_by_side))
      std::erase_if(by_names_, [](const LaidDiagrams& laid) { return laid.side_by_side; });
  }

  DiagramReading choose() {
    if (by_names_.empty()) {
      return take(in_file_order_,
                  fmt::format("({}), because {}", first_cells(),
                              names_are_places_ ? "their names do not fit the shape of the grids"
                                                : "their names are no coordinates such as r1c1 or a1"));
    }
    std::vector<LaidDiagrams> readable;
    std::ranges::copy_if(by_names_, std::back_inserter(readable),
                         [](const LaidDiagrams& laid) { return !laid.error; });
    if (readable.empty() && (in_file_order_.error || has_headings_)) return take(by_names_[0], "");
    if (readable.empty()) {
      return take(in_file_order_, fmt::format("({}), because by their names there is an error ({})",
                                              first_cells(), cause_of(by_names_[0])));
    }
    if (!in_file_order_.error && !has_headings_) {
      if (std::ranges::all_of(readable, [&](const LaidDiagrams& laid) { return agree(laid, in_file_order_); }))
        return take(in_file_order_, fmt::format("({}), and their names give the same diagrams", first_cells()));
      if (blocks(in_file_order_)) {
        return take(
            in_file_order_,
            fmt::format("({}), and not by their names, because in that order the diagrams block every line",
                        first_cells()));
      }
    }
    return choose_by_names(readable);
  }

 private:
  DiagramReading choose_by_names(const std::vector<LaidDiagrams>& readable) {
    const std::string aside = fmt::format("(not in the game file's order, {})", first_cells());
    if (readable.size() == 1 || agree(readable[0], readable[1])) return take(readable[0], aside);
    const bool first_blocks = blocks(readable[0]);
    if (first_blocks == blocks(readable[1]))
      return take(readable[0], aside + "; the letters also fit as rows, and the verdict is then the same");
    throw InputError(
        origin_,
        "the cells' names fit the grids with the letters as columns or as rows, and the diagrams block "
        "every line only with the letters as {}; head the columns and rows with their letters and "
        "numbers, or {}",
        first_blocks ? "columns" : "rows", name_the_pairs);
  }

  [[nodiscard]] DiagramReading take(const LaidDiagrams& laid, const std::string& remark) const {
    if (laid.error) {
      const std::string message = laid.error->what();  // "file:line: cause"
      const std::size_t colon = message.find(": ");
      throw InputError({message.substr(0, colon)}, "{} (the grids were laid {})", message.substr(colon + 2),
                       laid.order);
    }
    return {laid.diagrams, {fmt::format("{}: the grids were laid {} {}.", origin_.name, laid.order, remark)}};
  }

  static std::string cause_of(const LaidDiagrams& laid) { return laid.error ? laid.error->what() : ""; }

  [[nodiscard]] std::string first_cells() const {
    constexpr std::ptrdiff_t shown = 6;
    const std::vector<std::string>& names = game_.board.names;
    const auto end = names.begin() + std::min(shown, std::ssize(names));
    return fmt::format("{}{}", fmt::join(names.begin(), end, " "), end == names.end() ? "" : " ...");
  }

  [[nodiscard]] bool agree(const LaidDiagrams& one, const LaidDiagrams& other) const {
    return std::ranges::equal(one.diagrams, other.diagrams, [&](const Diagram& a, const Diagram& b) {
      return a.stones == b.stones && game_.pairs_line(a.pairs) == game_.pairs_line(b.pairs);
    });
  }

  [[nodiscard]] bool blocks(const LaidDiagrams& laid) const {
    try {
      return !DiagramBook(game_, laid.diagrams, deadline_).fault();
    } catch (const OutOfBudget&) {
      throw OutOfBudget(fmt::format(
          "{}: the grids can be laid in several orders, and judging them exceeds the limit of {} seconds; {}",
          origin_.name, seconds_to_choose_an_order, name_the_pairs));
    }
  }

  const Game& game_;
  Origin origin_;
  bool has_headings_;  // they say where each entry lies, so the file's order has no precedence
  LaidDiagrams in_file_order_;
  std::vector<LaidDiagrams> by_names_;  // those whose shape fits
  bool names_are_places_ = false;
  Deadline deadline_ = Deadline::after(seconds_to_choose_an_order);
};

DiagramReading read_and_lay(const Game& game, const std::vector<Source>& sources) {
  std::vector<DiagramSource> read;
  read.reserve(sources.size());
  CellSpellings spellings(game.board);
  for (const Source& source : sources) read.push_back(read_diagram_source(game, source, spellings));
  const auto first_grid =
      std::ranges::find_if(read, [](const DiagramSource& source) { return source.grid.has_value(); });
  if (game.is_listed() && first_grid != read.end()) return OrderChooser(game, read, *first_grid).choose();
  LaidDiagrams laid = lay_diagrams(game, read, nullptr).value_or(LaidDiagrams());
  if (laid.error) throw InputError(*laid.error);
  return {std::move(laid.diagrams), {}};
}

}  // namespace

DiagramReading read_diagrams(const Game& game, const std::vector<Source>& sources) {
  if (sources.size() > max_diagrams)
    throw InputError(sources[max_diagrams].origin, "more than the limit of {} diagrams", max_diagrams);
  return without_or_with_fonts([&](const auto& fonts) {
    std::vector<Source> texts;
    std::ranges::transform(sources, std::back_inserter(texts), fonts);
    return read_and_lay(game, texts);
  });
}

std::string diagram_text(const Game& game, const Diagram& diagram) {
  const std::vector<std::string> words = diagram_words(game, diagram);
  return game.is_listed() ? named_cells_text(game.board, words) : grid_text(game.board, words, "\n");
}

}  // namespace pairproof::positional
