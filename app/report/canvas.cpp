#include "app/report/canvas.hpp"

#include <algorithm>
#include <limits>

namespace pairproof {
namespace {

// How far a figure reaches from its spots, to each side and up or down.
Spot reach_of(const Figure& figure) {
  if (figure.kind == Figure::Kind::circle) return {figure.size, figure.size};
  if (figure.kind == Figure::Kind::text) return {text_width(figure.text, figure.size) / 2, figure.size / 2};
  return {};
}

}  // namespace

Spot spot_at(Vec point) {
  return {static_cast<int>(std::lround(point.real())), static_cast<int>(std::lround(point.imag()))};
}

Canvas::Canvas(const Picture& picture) : picture_(picture), moves_(moves_by_cell(picture)) {
  constexpr int least_radius = 14;
  constexpr int widest_line = 44;
  constexpr int rim = 3;
  scene_.stone_radius = least_radius;
  for (const Cell cell : picture.layout.cells()) {
    const std::string label = numbered_label(picture.marks[cell].label, moves_[cell]);
    const TextLines& lines = labels_.emplace_back(broken(label, lines_for(label, widest_line)));
    const double across = std::hypot(text_width(lines), line_height * static_cast<int>(lines.size()) - rim);
    scene_.stone_radius = std::max(scene_.stone_radius, static_cast<int>(across + rim) / 2);
  }
  for (const TextLines& lines : labels_) {
    if (lines.size() > 1 || text_width(lines, large_text) > 2 * (radius() - rim)) label_size_ = least_text;
  }
}

void Canvas::add(Figure::Kind kind, std::string style, const std::vector<Vec>& points, std::size_t move) {
  Figure& figure = scene_.figures.emplace_back(Figure{.kind = kind, .style = std::move(style), .move = move});
  std::ranges::transform(points, std::back_inserter(figure.spots), spot_at);
}

void Canvas::add_route(std::string style, const Route& route, std::size_t move) {
  add(route.is_straight() ? Figure::Kind::line : Figure::Kind::curve, std::move(style), route.points, move);
}

void Canvas::add_disc(std::string style, Vec centre, int radius, std::size_t move) {
  scene_.figures.push_back({Figure::Kind::circle, std::move(style), {spot_at(centre)}, radius, "", move});
}

void Canvas::add_text(const char* style, const TextLines& lines, Vec centre, int size, std::size_t move) {
  Spot baseline = spot_at(centre);
  baseline.y += (size + 2) / 3 - line_height * (static_cast<int>(lines.size()) - 1) / 2;
  for (const std::string& line : lines) {
    scene_.figures.push_back({Figure::Kind::text, style, {baseline}, size, line, move});
    baseline.y += line_height;
  }
}

void Canvas::add_strokes(const std::vector<Vec>& centres) {
  for (const Cells& set : picture_.strokes) {
    std::vector<Vec> points;
    points.reserve(set.size());
    for (const Cell cell : set) points.push_back(centres[cell]);
    add(Figure::Kind::line, "set", points);
  }
}

void Canvas::add_mark(Cell cell, Vec centre) {
  const Mark& mark = picture_.marks[cell];
  if (mark.shape != Mark::Shape::none) add_disc(mark.dark ? "dark" : "light", centre, radius(), moves_[cell]);
  add_text(mark.dark ? "inverse" : "label", labels_[cell], centre, label_size_, moves_[cell]);
}

void Canvas::add_place(Cell cell, Vec centre, Figure area) {
  scene_.places.push_back({cell, spot_at(centre), std::move(area)});
}

Scene Canvas::finish() {
  constexpr int margin = 8;  // for the widest stroke, and the top of a letter
  Spot from{std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
  Spot to{std::numeric_limits<int>::min(), std::numeric_limits<int>::min()};
  std::vector<Figure*> figures;
  figures.reserve(scene_.figures.size() + scene_.places.size());
  for (Figure& figure : scene_.figures) figures.push_back(&figure);
  for (Scene::Place& place : scene_.places) figures.push_back(&place.area);
  for (const Figure* figure : figures) {
    const Spot reach = reach_of(*figure);
    for (const Spot spot : figure->spots) {
      from = {std::min(from.x, spot.x - reach.x - margin), std::min(from.y, spot.y - reach.y - margin)};
      to = {std::max(to.x, spot.x + reach.x + margin), std::max(to.y, spot.y + reach.y + margin)};
    }
  }
  const auto shift = [&](Spot& spot) { spot = {spot.x - from.x, spot.y - from.y}; };
  for (Figure* figure : figures) std::ranges::for_each(figure->spots, shift);
  for (Scene::Place& place : scene_.places) shift(place.centre);
  shift(to);
  scene_.size = to;
  // Lines and names need a light ground in the dark theme too.
  scene_.figures.insert(scene_.figures.begin(), {Figure::Kind::box, "panel", {{0, 0}, scene_.size}});
  return std::move(scene_);
}

}  // namespace pairproof
