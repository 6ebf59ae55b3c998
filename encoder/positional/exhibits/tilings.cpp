#include "encoder/positional/exhibits/tilings.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/positional/input/tile.hpp"
#include "encoder/support/format.hpp"

namespace pairproof::positional {
namespace {

constexpr long least_side_shown = 8;
constexpr long most_side_shown = 16;

Picture blank_picture(const Box& box) {
  Board board;
  board.sides = {static_cast<std::size_t>(box.rows), static_cast<std::size_t>(box.columns)};
  for (const Point point : box.points()) board.names.push_back(point.name());
  Picture picture(board, std::vector<Mark>(board.size()));
  picture.numbers = {std::vector<long>(board.rows()), std::vector<long>(board.columns())};
  std::iota(picture.numbers[0].begin(), picture.numbers[0].end(), box.corner.row);
  std::iota(picture.numbers[1].begin(), picture.numbers[1].end(), box.corner.column);
  return picture;
}

// The tile's own place is tinted.
Picture arrows_picture(const Tile& tile, const Box& box) {
  Picture picture = blank_picture(box);
  for (const Point point : box.points()) {
    const Point step = tile.step_at(point);
    Mark& mark = picture.marks[box.index(point)];
    if (step != Point{}) mark = {arrow_of(step).plain, arrow_of(step).drawn};
    mark.tint = tile.box.has(point) ? 1 : 0;
    if (step > Point{} && box.has(point + step))
      picture.strokes.push_back({Cell(box.index(point)), Cell(box.index(point + step))});
  }
  return picture;
}

// The part of the plane that the figure of a strategy shows.
Box usual_window(const Tiling& tiling) {
  const Box rectangle = tiling.periods.rectangle();
  const auto side = [](long period) { return std::clamp(2 * period, least_side_shown, most_side_shown); };
  return {{1, 1}, side(rectangle.rows), side(rectangle.columns)};
}

// Gives each repetition of a block a number, and a tint that its neighbours lack. Those of the usual window
// come first, so that all figures of a tiling agree.
class Repetitions {
 public:
  explicit Repetitions(const Tiling& tiling) : tiling_(tiling), block_of_(sets_.points.size()) {
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
      for (const Cell cell : blocks_[block].cells) block_of_[cell] = block;
    }
    for (const Point point : usual_window(tiling).points()) mark_at(point);
  }

  Mark mark_at(Point point) {
    const std::optional<Copy> copy = copy_at(point);
    if (!copy) return {};
    if (marks_.contains(*copy)) return marks_.at(*copy);
    std::set<std::size_t> beside;
    for (const Cell cell : blocks_[copy->first].cells) {
      for (const Point next : Box{sets_.points[cell] + copy->second - Point{1, 1}, 3, 3}.points()) {
        const std::optional<Copy> other = copy_at(next);
        if (other && marks_.contains(*other)) beside.insert(marks_.at(*other).tint);
      }
    }
    Mark mark = label_mark(std::to_string(marks_.size() + 1));
    for (mark.tint = 1; beside.contains(mark.tint);) ++mark.tint;
    return marks_[*copy] = mark;
  }

 private:
  using Copy = std::pair<std::size_t, Point>;  // a block and its shift

  [[nodiscard]] std::optional<Copy> copy_at(Point point) const {
    const auto home = sets_.by_class.find(tiling_.periods.class_of(point));
    if (home == sets_.by_class.end()) return std::nullopt;
    return Copy{block_of_[home->second], point - sets_.points[home->second]};
  }

  const Tiling& tiling_;
  SetGame sets_{tiling_};
  std::vector<Block> blocks_ = blocks_of(sets_.sets);
  std::vector<std::size_t> block_of_;
  std::map<Copy, Mark> marks_;
};

Picture blocks_picture(const Tiling& tiling, const Box& box) {
  Repetitions repetitions(tiling);
  Picture picture = blank_picture(box);
  for (const Point point : box.points()) picture.marks[box.index(point)] = repetitions.mark_at(point);
  return picture;
}

std::string period_text(Point period) { return fmt::format("{} down and {} right", period.row, period.column); }

}  // namespace

Picture repetitions_picture(const Tiling& tiling, const Box& box) {
  const std::optional<Tile> tile = tile_of(tiling);
  return tile ? arrows_picture(*tile, box) : blocks_picture(tiling, box);
}

Places places_of(const SetGame& set_game) {
  Places places;
  for (const Point point : set_game.points) places.of_cell.push_back({1, point.row, point.column});
  return places;
}

std::vector<Exhibit> tiling_exhibits(const Tiling& tiling) {
  const Box rectangle = tiling.periods.rectangle();
  const Box window = usual_window(tiling);
  if (const std::optional<Tile> tile = tile_of(tiling)) {
    return {
        {fmt::format("The tile, of {} by {} cells. O answers each move with the cell that its arrow points at.",
                     rectangle.rows, rectangle.columns),
         arrows_picture(*tile, rectangle)},
        {"The tile repeats over the whole plane.", arrows_picture(*tile, window)}};
  }
  const SetGame set_game(tiling);
  std::vector<Exhibit> exhibits = block_exhibits(set_game.game.board, places_of(set_game), set_game.sets);
  exhibits.push_back(
      {fmt::format("The blocks repeat by {}, and by {}. Cells with the same number are in one block.",
                   period_text(tiling.periods.first()), period_text(tiling.periods.second())),
       blocks_picture(tiling, window)});
  return exhibits;
}

std::string open_line_text(const Tiling& tiling, const Shape& line) {
  return fmt::format("The line {} contains no {}.", point_list(line), tiling.is_pairing() ? "pair" : "set");
}

Exhibit open_line_exhibit(const Tiling& tiling, const Shape& line) {
  const Box tight = box_around(line);
  const Box box{tight.corner - Point{1, 1}, tight.rows + 2, tight.columns + 2};
  Picture picture = repetitions_picture(tiling, box);
  Cells& marked = picture.marked.emplace_back();
  for (const Point point : line) marked.emplace_back(box.index(point));
  const char* legend = tile_of(tiling)
                           ? "Each arrow points at its cell's partner, and the tile's own place is tinted."
                           : "Cells with the same number are in one block, and the numbers and colours are "
                             "those of the strategy's figure.";
  return {fmt::format("{} It is outlined. {}", open_line_text(tiling, line), legend), picture};
}

}  // namespace pairproof::positional
