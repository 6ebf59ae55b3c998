#include <algorithm>
#include <map>

#include "app/report/graph_plan.hpp"

namespace pairproof {
namespace {

// For the edges of one factor that skip a vertex: how far beside the row they run. Two that overlap never share
// a lane, and the lanes lie on alternate sides.
class Lanes {
 public:
  Lanes(std::vector<Edge> edges, double first) {
    constexpr double lane_width = 8;
    std::erase_if(edges, [](const Edge& edge) { return edge.second - edge.first == 1; });
    std::ranges::stable_sort(edges, {}, [](const Edge& edge) { return edge.second - edge.first; });
    std::vector<std::vector<Edge>> lanes;
    for (const Edge& edge : edges) {
      const auto overlaps = [&](const Edge& other) {
        return edge.first < other.second && other.first < edge.second;
      };
      std::size_t lane = 0;
      while (lane < lanes.size() && std::ranges::any_of(lanes[lane], overlaps)) ++lane;
      lanes.resize(std::max(lanes.size(), lane + 1));
      lanes[lane].push_back(edge);
      const std::size_t level = lane / 2;
      const double aside = first + lane_width * static_cast<double>(level);
      offsets_[edge] = lane % 2 == 0 ? -aside : aside;
      width_ = std::max(width_, 2 * aside + lane_width);
    }
  }

  [[nodiscard]] double offset(const Edge& edge) const {
    return offsets_.contains(edge) ? offsets_.at(edge) : 0;
  }
  [[nodiscard]] double width() const { return width_; }  // of a row with all its lanes

 private:
  std::map<Edge, double> offsets_;
  double width_ = 0;
};

}  // namespace

GraphPlan grid_plan(const Graph& graph, Spacing spacing) {
  const std::size_t columns = graph.sides.at(1);
  std::vector<Edge> in_a_row;
  std::vector<Edge> in_a_column;
  for (const auto& [a, b] : graph.edges) {
    if (b < columns) in_a_row.emplace_back(a, b);
    if (a % columns == 0 && b % columns == 0) in_a_column.emplace_back(a / columns, b / columns);
  }
  const double first_lane = std::max(spacing.radius + edge_clearance, spacing.between / 3);
  const Lanes across(in_a_row, first_lane);
  const Lanes down(in_a_column, first_lane);
  const double pitch = std::round(std::max({spacing.between, across.width(), down.width()}));

  GraphPlan plan;
  for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
    const std::size_t row = vertex / columns;
    plan.vertices.push_back(pitch * Vec(static_cast<double>(vertex % columns), static_cast<double>(row)));
  }
  for (const auto& [a, b] : graph.edges) {
    const double offset = a / columns == b / columns ? across.offset({a % columns, b % columns})
                                                     : down.offset({a / columns, b / columns});
    const Vec from = plan.vertices[a];
    const Vec to = plan.vertices[b];
    plan.edges.push_back(offset == 0 ? Route{{from, to}} : detour(from, to, offset, pitch));
  }
  return plan;
}

}  // namespace pairproof
