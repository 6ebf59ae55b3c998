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

// Replaces the tints by few, of which no two that meet are the same.
void share_tints(Picture& picture, const Box& box) {
  std::map<std::size_t, std::set<std::size_t>> neighbours;
  for (const Point point : box.points()) {
    for (const Point next : Box{point - Point{1, 1}, 3, 3}.points()) {
      if (box.has(next))
        neighbours[picture.marks[box.index(point)].tint].insert(picture.marks[box.index(next)].tint);
    }
  }
  std::map<std::size_t, std::size_t> tints{{0, 0}};
  for (const auto& [number, others] : neighbours) {
    std::size_t tint = 1;
    const auto has_it = [&](std::size_t other) { return tints.contains(other) && tints.at(other) == tint; };
    while (std::ranges::any_of(others, has_it)) ++tint;
    tints.emplace(number, tint);
  }
  for (Mark& mark : picture.marks) mark.tint = tints.at(mark.tint);
}

// Each repetition of a block has a label of its own.
Picture blocks_picture(const Tiling& tiling, const Box& box) {
  const SetGame set_game(tiling);
  std::vector<std::size_t> block_of(set_game.points.size());
  const std::vector<Block> blocks = blocks_of(set_game.sets);
  for (std::size_t block = 0; block < blocks.size(); ++block) {
    for (const Cell cell : blocks[block].cells) block_of[cell] = block;
  }
  Picture picture = blank_picture(box);
  std::map<std::pair<std::size_t, Point>, std::size_t> copies;  // by their block and their shift
  for (const Point point : box.points()) {
    const auto home = set_game.by_class.find(tiling.periods.class_of(point));
    if (home == set_game.by_class.end()) continue;
    const std::pair copy{block_of[home->second], point - set_game.points[home->second]};
    const std::size_t number = copies.emplace(copy, copies.size() + 1).first->second;
    Mark& mark = picture.marks[box.index(point)] = label_mark(std::to_string(number));
    mark.tint = number;
  }
  share_tints(picture, box);
  return picture;
}

Picture repetitions_picture(const Tiling& tiling, const Box& box) {
  const std::optional<Tile> tile = tile_of(tiling);
  return tile ? arrows_picture(*tile, box) : blocks_picture(tiling, box);
}

std::string period_text(Point period) { return fmt::format("{} down and {} right", period.row, period.column); }

}  // namespace

Places places_of(const SetGame& set_game) {
  Places places;
  for (const Point point : set_game.points) places.of_cell.push_back({1, point.row, point.column});
  return places;
}

std::vector<Exhibit> tiling_exhibits(const Tiling& tiling) {
  const Box rectangle = tiling.periods.rectangle();
  const auto side = [](long period) { return std::clamp(2 * period, least_side_shown, most_side_shown); };
  const Box window{{1, 1}, side(rectangle.rows), side(rectangle.columns)};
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

Exhibit open_line_exhibit(const Tiling& tiling, const Shape& line) {
  const Box tight = box_around(line);
  const Box box{tight.corner - Point{1, 1}, tight.rows + 2, tight.columns + 2};
  Picture picture = repetitions_picture(tiling, box);
  Cells& marked = picture.marked.emplace_back();
  for (const Point point : line) marked.emplace_back(box.index(point));
  return {fmt::format("The line {} contains no {}.", point_list(line), tiling.is_pairing() ? "pair" : "set"),
          picture};
}

}  // namespace pairproof::positional
