#include <algorithm>
#include <limits>
#include <map>
#include <tuple>

#include "app/report/graph_plan.hpp"
#include "app/report/graphviz.hpp"
#include "encoder/support/errors.hpp"

namespace pairproof {
namespace {

using Points = std::vector<Vec>;

constexpr double far_away = std::numeric_limits<double>::infinity();

double least_distance(const Points& points) {
  double least = far_away;
  for (std::size_t b = 0; b < points.size(); ++b) {
    for (std::size_t a = 0; a < b; ++a) least = std::min(least, distance_between(points[a], points[b]));
  }
  return least;
}

// From the nearest vertex that is not an end of the edge.
double clearance_of(const Route& route, const Edge& edge, const Points& points) {
  double least = far_away;
  for (std::size_t vertex = 0; vertex < points.size(); ++vertex) {
    if (vertex != edge.first && vertex != edge.second)
      least = std::min(least, route.distance_to(points[vertex]));
  }
  return least;
}

Route straight_route(const Edge& edge, const Points& points) {
  return {{points[edge.first], points[edge.second]}};
}

// The vertices get their room, and many edges get more. Edges stay straight, unless that takes much more still.
Points spread_out(Points points, const Graph& graph, Spacing spacing) {
  constexpr double most_for_edges = 1.5;
  constexpr double room_of_an_edge = 66;  // the side of a square
  const double least_size = room_of_an_edge * std::sqrt(static_cast<double>(graph.edges.size()));
  if (points.size() < 2) return points;
  const Vec extent = extent_of(points);
  const double least_scale =
      std::max(spacing.between / least_distance(points), least_size / std::max(extent.real(), extent.imag()));
  double scale = least_scale;
  for (const Edge& edge : graph.edges) {
    const double wanted =
        (spacing.radius + edge_clearance + 1) / clearance_of(straight_route(edge, points), edge, points);
    if (wanted <= most_for_edges * least_scale) scale = std::max(scale, wanted);
  }
  for (Vec& point : points) point *= scale;
  return points;
}

// From 1, if the edges have one length, upwards. A layout that shows a symmetry has few different lengths.
double unevenness_of(const Points& points, const Graph& graph) {
  constexpr double same = 1.01;
  if (graph.edges.empty()) return 1;
  std::vector<double> lengths;
  lengths.reserve(graph.edges.size());
  for (const auto& [a, b] : graph.edges) lengths.push_back(distance_between(points[a], points[b]));
  std::ranges::sort(lengths);
  double others = 0;
  double last = lengths.front();
  for (const double length : lengths) {
    if (length <= same * last) continue;
    ++others;
    last = length;
  }
  return std::pow(lengths.back() / lengths.front(), 0.25) * (1 + others / static_cast<double>(lengths.size()));
}

// How hard a layout is to read. Its size counts only beyond that of an ordinary figure.
double clutter_of(const Points& layout, const Graph& graph) {
  constexpr Spacing usual{14, 54};
  constexpr double ordinary_size = 300;
  constexpr double crossings_of_a_bend = 8;
  if (least_distance(layout) == 0) return far_away;
  const Points points = spread_out(layout, graph, usual);
  double faults = 0;
  for (const Edge& edge : graph.edges) {
    const Vec a = points[edge.first];
    const Vec b = points[edge.second];
    if (clearance_of({{a, b}}, edge, points) < usual.radius + edge_clearance) faults += crossings_of_a_bend;
    for (const Edge& other : graph.edges) {
      if (other < edge && segments_cross(a, b, points[other.first], points[other.second])) ++faults;
    }
  }
  const double size = std::max({extent_of(points).real(), extent_of(points).imag(), ordinary_size});
  return size * (1 + faults / static_cast<double>(graph.edges.size() + 1)) * unevenness_of(points, graph);
}

// Turned to be as low as it can. If several turns are, the first vertex comes to the top, or else to the left,
// and the second is not left of it.
Points upright(const Points& layout) {
  constexpr double weight_of_top = 0.02;
  constexpr double weight_of_left = 0.005;
  Points best = layout;
  double least = far_away;
  for (const Vec a : layout) {
    for (const Vec b : layout) {
      if (a == b) continue;
      const Vec turn = std::conj(b - a) / distance_between(a, b);
      Points turned = layout;
      Vec middle;
      for (Vec& point : turned) {
        point *= turn;
        middle += point / static_cast<double>(layout.size());
      }
      const Vec first = turned[0] - middle;
      const double cost =
          extent_of(turned).imag() + weight_of_top * first.imag() + weight_of_left * first.real();
      if (cost >= least) continue;
      least = cost;
      best = turned;
    }
  }
  const bool is_mirrored = best.size() > 1 && best[1].real() < best[0].real();
  for (Vec& point : best) point = is_mirrored ? -std::conj(point) : point;
  return best;
}

// A report draws the same graph many times.
const Points& clearest_layout(const Graph& graph) {
  thread_local std::map<std::tuple<std::string, std::size_t, std::vector<Edge>>, Points> known;
  Points& layout = known[{graph.name, graph.size(), graph.edges}];
  if (!layout.empty()) return layout;
  const Points best =
      std::ranges::min(graphviz_layouts(graph), {}, [&](const Points& one) { return clutter_of(one, graph); });
  if (least_distance(best) == 0) throw ToolError("Graphviz has put two vertices of the graph in one place");
  layout = upright(best);
  return layout;
}

// With the least bend that clears all other vertices, or else the one that comes nearest to that.
Route clear_route(const Edge& edge, const Points& points, double wanted) {
  constexpr int most_steps = 10;
  constexpr double step = 6;
  Route best = straight_route(edge, points);
  const Vec from = points[edge.first];
  const Vec to = points[edge.second];
  double most = clearance_of(best, edge, points);
  for (int steps = 1; steps <= most_steps; ++steps) {
    for (const double offset : {-step * steps, step * steps}) {
      if (most >= wanted) return best;
      Route bent = detour(from, to, offset, distance_between(from, to) / 2);
      const double clearance = clearance_of(bent, edge, points);
      if (clearance <= most) continue;
      most = clearance;
      best = std::move(bent);
    }
  }
  return best;
}

}  // namespace

GraphPlan free_plan(const Graph& graph, Spacing spacing) {
  GraphPlan plan{spread_out(clearest_layout(graph), graph, spacing)};
  for (const Edge& edge : graph.edges)
    plan.edges.push_back(clear_route(edge, plan.vertices, spacing.radius + edge_clearance));
  return plan;
}

}  // namespace pairproof
