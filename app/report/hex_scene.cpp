#include "app/report/hex_scene.hpp"

#include <algorithm>
#include <array>
#include <numbers>

#include "app/report/canvas.hpp"
#include "encoder/support/format.hpp"

namespace pairproof {
namespace {

// Each hexagon stands on a corner, and each row lies half a cell to the right of the one above. All lengths are
// whole, so that neighbours share their corners exactly.
class HexPainter {
 public:
  explicit HexPainter(const Picture& picture) : picture_(picture), board_(picture.layout), canvas_(picture) {
    constexpr int rim = 4;  // around a stone, where the cell's own colour shows
    const double x = canvas_.radius() + rim;
    const double y = std::round(x / std::numbers::sqrt3);
    corners_ = {{{0, -2 * y}, {x, -y}, {x, y}, {0, 2 * y}, {-x, y}, {-x, -y}}};
    for (const Cell cell : board_.cells()) {
      const std::size_t row = cell / board_.columns();
      centres_.emplace_back(x * static_cast<double>(2 * (cell % board_.columns()) + row),
                            3 * y * static_cast<double>(row));
    }
  }

  Scene paint() {
    paint_sides();
    paint_headings();
    for (const Cell cell : board_.cells()) {
      canvas_.add(Figure::Kind::polygon, cell_style(picture_.marks[cell]), hexagon(cell));
      Figure area{Figure::Kind::polygon, "area"};
      std::ranges::transform(hexagon(cell), std::back_inserter(area.spots), spot_at);
      canvas_.add_place(cell, centres_[cell], std::move(area));
    }
    for (const Cells& cells : picture_.marked) {
      for (const Cell cell : cells)
        canvas_.add(Figure::Kind::polygon, "marked", hexagon(cell), canvas_.move_of_marked());
    }
    for (const Cells& cells : picture_.marked) paint_outline(cells);
    canvas_.add_strokes(centres_);
    for (const Cell cell : board_.cells()) canvas_.add_mark(cell, centres_[cell]);
    return canvas_.finish();
  }

 private:
  enum Corner : std::size_t { top, upper_right, lower_right, bottom, lower_left, upper_left };

  [[nodiscard]] std::vector<Vec> hexagon(Cell cell) const {
    std::vector<Vec> points(corners_.begin(), corners_.end());
    for (Vec& point : points) point += centres_[cell];
    return points;
  }

  // Along these corners of `count` cells. The cells will cover the inner half of the line.
  void paint_side(const char* style, std::size_t first, std::size_t step, std::size_t count,
                  std::array<Corner, 3> corners) {
    std::vector<Vec> points;
    for (std::size_t i = 0; i < count; ++i) {
      for (const Corner corner : corners) {
        const Vec point = centres_[first + i * step] + corners_.at(corner);
        if (points.empty() || points.back() != point) points.push_back(point);
      }
    }
    canvas_.add(Figure::Kind::line, style, points);
  }

  void paint_sides() {
    const std::size_t columns = board_.columns();
    paint_side("light-side", 0, columns, board_.rows(), {upper_left, lower_left, bottom});
    paint_side("light-side", columns - 1, columns, board_.rows(), {top, upper_right, lower_right});
    paint_side("dark-side", 0, 1, columns, {upper_left, top, upper_right});
    paint_side("dark-side", board_.size() - columns, 1, columns, {lower_left, bottom, lower_right});
  }

  // Those of the columns lean as the columns do.
  void paint_headings() {
    constexpr double gap = 12;
    const double half = corners_[upper_right].real();
    for (std::size_t column = 0; column < board_.columns(); ++column)
      canvas_.add_text("note", {fmt::format("c{}", column + 1)},
                       centres_[column] + corners_[top] - Vec(half / 3, gap));
    for (std::size_t row = 0; row < board_.rows(); ++row) {
      const std::string heading = fmt::format("r{}", row + 1);
      canvas_.add_text("note", {heading},
                       centres_[row * board_.columns()] - (half + gap + text_width(heading) / 2.0));
    }
  }

  void paint_outline(const Cells& cells) {
    for (const Cell cell : cells) {
      for (std::size_t side = 0; side < corners_.size(); ++side) {
        const Vec from = corners_.at(side);
        const Vec to = corners_.at((side + 1) % corners_.size());
        const auto lies_beyond = [&](Cell other) { return centres_[other] == centres_[cell] + from + to; };
        if (std::ranges::none_of(cells, lies_beyond))
          canvas_.add(Figure::Kind::line, "outline", {centres_[cell] + from, centres_[cell] + to},
                      canvas_.move_of_marked());
      }
    }
  }

  const Picture& picture_;
  const Layout& board_;
  Canvas canvas_;
  std::array<Vec, 6> corners_;  // from the centre
  std::vector<Vec> centres_;
};

}  // namespace

Scene hex_scene(const Picture& picture) { return HexPainter(picture).paint(); }

}  // namespace pairproof
