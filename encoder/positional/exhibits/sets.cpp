#include "encoder/positional/exhibits/sets.hpp"

#include <algorithm>
#include <map>

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/support/text.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t max_blocks_shown = 100;
constexpr std::size_t alphabet = 26;

// The part of a board around some of its cells. Layers, and far-flung rows and columns, are shown only where
// they have one of those cells. A small graph is shown whole, since a block means little without the edges.
class Crop {
 public:
  Crop(const Layout& board, const Places& places, const Cells& cells) {
    constexpr long max_span = 24;
    constexpr std::size_t max_whole_graph = 64;
    Board part;
    if (board.graph && board.size() <= max_whole_graph) {
      part = {board};
      for (const Cell cell : cells) within_[cell] = cell;
    } else if (places.of_cell.empty() || !lay_out(part, places, cells, max_span)) {
      part = {};
      numbers_ = {};
      for (const Cell cell : cells) {
        within_[cell] = Cell(part.size());
        part.names.push_back(board.names[cell]);
      }
    }
    blank_.emplace(part, std::vector<Mark>(part.size())).numbers = numbers_;
  }

  [[nodiscard]] Picture blank() const { return blank_.value(); }
  Cell operator[](Cell cell) const { return within_.at(cell); }
  Cells operator[](Cells cells) const {
    for (Cell& cell : cells) cell = within_.at(cell);
    return cells;
  }

 private:
  bool lay_out(Board& part, const Places& places, const Cells& cells, long max_span) {
    std::size_t size = 1;
    for (std::size_t axis = places.has_layers ? 0 : 1; axis < 3; ++axis) {
      std::set<long> used;
      for (const Cell cell : cells) used.insert(places.of_cell[cell].at(axis));
      const bool is_compact = !places.has_layers && *used.rbegin() - *used.begin() < max_span;
      for (long between = *used.begin(); is_compact && between < *used.rbegin(); ++between)
        used.insert(between);
      const std::vector<long>& numbers = numbers_.emplace_back(used.begin(), used.end());
      for (const Cell cell : cells) {
        const auto place = std::ranges::find(numbers, places.of_cell[cell].at(axis)) - numbers.begin();
        within_[cell] = Cell(within_[cell] * numbers.size() + static_cast<std::size_t>(place));
      }
      part.sides.push_back(numbers.size());
      size *= numbers.size();
      if (size > max_cells) return false;
    }
    part.names.resize(size);
    return true;
  }

  std::map<Cell, Cell> within_;
  std::vector<std::vector<long>> numbers_;
  std::optional<Picture> blank_;
};

}  // namespace

Places places_of(const Layout& board) {
  Places places{{}, board.sides.size() > 2};
  const auto rows = static_cast<long>(board.rows());
  const auto columns = static_cast<long>(board.columns());
  for (long cell = 0; board.is_grid() && cell < std::ssize(board.names); ++cell)
    places.of_cell.push_back({cell / columns / rows + 1, cell / columns % rows + 1, cell % columns + 1});
  if (board.is_grid() || board.graph) return places;
  std::set<std::array<long, 3>> taken;
  for (const std::string& name : board.names) {
    const std::optional<GridPlace> place = place_of_r1c1(name);
    if (!place) return {};
    places.of_cell.push_back({1, static_cast<long>(place->row), static_cast<long>(place->column)});
    if (!taken.insert(places.of_cell.back()).second) return {};
  }
  return places;
}

Cells in_reading_order(const Places& places, Cells cells) {
  std::sort(cells.begin(), cells.end());
  if (!places.of_cell.empty()) std::ranges::sort(cells, {}, [&](Cell cell) { return places.of_cell[cell]; });
  return cells;
}

std::string cell_letter(std::size_t index, std::size_t cells) {
  return cells <= alphabet ? std::string(1, static_cast<char>('a' + index)) : std::to_string(index + 1);
}

std::string letter_label(std::size_t index) {
  const std::size_t round = index / label_letters.size();
  return label_letters[index % label_letters.size()] + (round == 0 ? "" : std::to_string(round + 1));
}

Exhibit block_exhibit(const Layout& board, const Places& places, const Block& block, const std::string& name,
                      std::size_t tint) {
  const Crop crop(board, places, block.cells);
  const Cells cells = in_reading_order(places, block.cells);
  Picture picture = crop.blank();
  for (std::size_t i = 0; i < cells.size(); ++i) {
    Mark& mark = picture.marks[crop[cells[i]]] = label_mark(cell_letter(i, cells.size()));
    mark.tint = tint;
  }
  std::vector<std::string> sets;
  for (const Cells& set : block.sets) {
    std::vector<std::string> words;
    for (const Cell cell : picture.strokes.emplace_back(crop[in_reading_order(places, set)]))
      words.push_back(picture.marks[cell].word);
    sets.push_back(fmt::format("{}", fmt::join(words, cells.size() <= alphabet ? "" : "-")));
  }
  return {fmt::format("{} has {} cells, and the sets {}.", name, cells.size(), listing(sets, "and")), picture};
}

std::vector<Mark> block_marks(const std::vector<Block>& blocks) {
  std::vector<Mark> marks;
  std::size_t large = 0;
  for (const Block& block : blocks) {
    if (block.sets.size() == 1) {
      marks.push_back(label_mark(std::to_string(marks.size() - large + 1)));
      continue;
    }
    marks.push_back(label_mark(letter_label(large)));
    marks.back().tint = ++large;
  }
  return marks;
}

Picture sets_picture(const Game& game, const Sets& sets) {
  Picture picture = position_picture(game, game.start);
  const std::vector<Block> blocks = blocks_of(sets);
  const std::vector<Mark> marks = block_marks(blocks);
  for (std::size_t block = 0; block < blocks.size(); ++block) {
    for (const Cell cell : blocks[block].cells) {
      if (game.start[cell] == '.') picture.marks[cell] = marks[block];
    }
  }
  return picture;
}

std::vector<Exhibit> block_exhibits(const Layout& board, const Places& places, const Sets& sets) {
  const std::vector<Block> blocks = blocks_of(sets);
  const std::vector<Mark> marks = block_marks(blocks);
  std::vector<Exhibit> exhibits;
  std::size_t large = 0;
  for (std::size_t block = 0; block < blocks.size(); ++block) {
    if (blocks[block].sets.size() == 1) continue;
    if (++large <= max_blocks_shown)
      exhibits.push_back(
          block_exhibit(board, places, blocks[block], "Block " + marks[block].word, marks[block].tint));
  }
  if (large > max_blocks_shown)
    exhibits.push_back({fmt::format("Only the first {} of {} blocks are drawn.", max_blocks_shown, large)});
  return exhibits;
}

std::vector<Exhibit> sets_exhibits(const Game& game, const Sets& sets) {
  std::vector<Exhibit> exhibits = block_exhibits(game.board, places_of(game.board), sets);
  exhibits.insert(exhibits.begin(),
                  {"Cells with the same letter are a block, and those with the same number a set on its own.",
                   sets_picture(game, sets)});
  return exhibits;
}

Exhibit lost_block_exhibit(const Game& set_game, const Places& places, const LostBlock& lost) {
  Sets sets;
  for (const Line& set : set_game.board.lines) sets.push_back(set.cells);
  const std::vector<Block> blocks = blocks_of(sets);
  const Block& block = *std::ranges::find_if(blocks, [&](const Block& some) {
    return std::find(some.sets.begin(), some.sets.end(), lost.set) != some.sets.end();
  });
  const Crop crop(set_game.board, places, block.cells);
  const Picture stones = position_picture(set_game, set_game.after(lost.play));
  Cells set = lost.set;
  std::ranges::sort(set, {}, [&](Cell cell) { return crop[cell]; });
  Exhibit exhibit{fmt::format("X wins inside a block, whatever O does. In this play X takes the whole set {}.",
                              set_game.board.list(set))};
  Picture picture = crop.blank();
  for (const Cell cell : block.cells) {
    Mark& mark = picture.marks[crop[cell]] = stones.marks[cell];
    mark.tint = 1;
    if (mark.word == ".") mark.word = "+";  // a free cell of the block
  }
  picture.order = crop[lost.play];
  picture.marked = {crop[set]};
  for (const Cell cell : lost.play)
    exhibit.moves.push_back(fmt::format("{} on {}", stones.marks[cell].word, set_game.board.names[cell]));
  exhibit.picture = picture;
  return exhibit;
}

}  // namespace pairproof::positional
