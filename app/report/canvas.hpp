// A scene whose cells are round, or nearly so, and may lie anywhere. It takes its size from what is drawn.
#pragma once

#include "app/report/geometry.hpp"
#include "app/report/lettering.hpp"

namespace pairproof {

Spot spot_at(Vec point);

class Canvas {
 public:
  explicit Canvas(const Picture& picture);

  // Of a stone that holds any label of the picture.
  [[nodiscard]] int radius() const { return scene_.stone_radius; }
  [[nodiscard]] std::size_t move_of(Cell cell) const { return moves_[cell]; }
  // From which on the marked cells are shown.
  [[nodiscard]] std::size_t move_of_marked() const { return picture_.marks_ending ? picture_.order.size() : 0; }

  void add(Figure::Kind kind, std::string style, const std::vector<Vec>& points, std::size_t move = 0);
  void add_route(std::string style, const Route& route, std::size_t move = 0);
  void add_disc(std::string style, Vec centre, int radius, std::size_t move = 0);
  void add_text(const char* style, const TextLines& lines, Vec centre, int size = least_text,
                std::size_t move = 0);
  // `centres` are by cell.
  void add_strokes(const std::vector<Vec>& centres);
  // The cell's stone, if it has one, and its label.
  void add_mark(Cell cell, Vec centre);
  void add_place(Cell cell, Vec centre, Figure area);

  Scene finish();

 private:
  const Picture& picture_;
  std::vector<std::size_t> moves_;
  std::vector<TextLines> labels_;
  int label_size_ = large_text;
  Scene scene_;
};

}  // namespace pairproof
