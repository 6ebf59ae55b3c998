#include "app/report/graph_scene.hpp"

#include <algorithm>

#include "app/report/canvas.hpp"
#include "app/report/graph_labels.hpp"
#include "encoder/support/format.hpp"

namespace pairproof {
namespace {

// docs/reports.md states these too.
struct DrawnSize {
  std::size_t vertices;
  std::size_t edges;
};
constexpr DrawnSize max_free_graph{64, 200};
constexpr DrawnSize max_product{400, 1200};
constexpr std::size_t max_drawn_edge_cells = 120;

constexpr int dot_radius = 4;  // of a vertex that is no cell
constexpr int halo_width = 4;

class GraphPainter {
 public:
  explicit GraphPainter(const Picture& picture)
      : picture_(picture),
        board_(picture.layout),
        graph_(*board_.graph),
        has_edge_cells_(board_.form == Layout::Form::edges),
        canvas_(picture),
        vertex_radius_(has_edge_cells_ ? dot_radius : canvas_.radius()) {
    constexpr int widest_name = 80;
    for (std::size_t vertex = 0; graph_.sides.empty() && vertex < graph_.size(); ++vertex)
      names_.push_back(broken(graph_.vertices[vertex], lines_for(graph_.vertices[vertex], widest_name)));
    lay_out();
  }

  Scene paint() {
    for (const Cells& cells : picture_.marked) paint_marked(cells);
    for (const Route& route : plan_.edges) canvas_.add_route(has_edge_cells_ ? "cell-edge" : "edge", route);
    paint_owned_edges();
    canvas_.add_strokes(centres_);
    for (std::size_t vertex = 0; has_edge_cells_ && vertex < graph_.size(); ++vertex)
      canvas_.add_disc("dot", plan_.vertices[vertex], dot_radius);
    for (const Cell cell : board_.cells()) paint_cell(cell);
    if (names_.empty()) {
      paint_headings();
    } else {
      paint_names();
    }
    add_places();
    return canvas_.finish();
  }

 private:
  // Where the cells are edges, the drawing grows until each stone lies on one edge only. A dense graph would
  // outgrow the page, so there it is enough that the stones lie apart: each is centred on its own edge.
  void lay_out() {
    constexpr int usual_gap = 26;
    constexpr int short_name = 16;
    constexpr int most_rounds = 16;
    constexpr double growth = 1.15;
    constexpr double page = 520;
    int widest = short_name;
    for (const TextLines& name : names_) widest = std::max(widest, text_width(name));
    Spacing spacing{static_cast<double>(vertex_radius_),
                    2.0 * canvas_.radius() + usual_gap + widest - short_name};
    if (has_edge_cells_) spacing.between += 2 * (dot_radius + edge_clearance);
    for (int round = 0; round < most_rounds; ++round) {
      plan_ = graph_.sides.empty() ? free_plan(graph_, spacing) : grid_plan(graph_, spacing);
      centres_ = plan_.vertices;
      if (!has_edge_cells_) return;
      const EdgeStones stones = stones_on_edges(plan_, dot_radius, canvas_.radius());
      centres_ = stones.centres;
      const bool may_grow = growth * extent_of(plan_.vertices).real() <= page;
      if (!stones.overlap && !(stones.touch_other_edges && may_grow)) return;
      spacing.between *= growth;
    }
  }

  // The edges that are these cells, or that join two of them.
  [[nodiscard]] std::vector<std::size_t> edges_of(const Cells& cells) const {
    if (has_edge_cells_) return {cells.begin(), cells.end()};
    const auto has = [&](std::size_t vertex) { return std::ranges::count(cells, Cell(vertex)) > 0; };
    std::vector<std::size_t> edges;
    for (std::size_t edge = 0; edge < graph_.edges.size(); ++edge) {
      if (has(graph_.edges[edge].first) && has(graph_.edges[edge].second)) edges.push_back(edge);
    }
    return edges;
  }

  // An edge without a mark is only a line.
  [[nodiscard]] bool has_disc(Cell cell) const {
    const Mark& mark = picture_.marks[cell];
    return !has_edge_cells_ || !mark.label.empty() || mark.tint != 0 || mark.is_shaded ||
           mark.shape != Mark::Shape::none;
  }

  void paint_marked(const Cells& cells) {
    for (const std::size_t edge : edges_of(cells))
      canvas_.add_route("band", plan_.edges[edge], canvas_.move_of_marked());
    for (const Cell cell : cells) {
      if (has_disc(cell))
        canvas_.add_disc("halo", centres_[cell], canvas_.radius() + halo_width, canvas_.move_of_marked());
    }
  }

  // Those that a player has taken, or that lie within a piece.
  void paint_owned_edges() {
    std::vector<Cells> owned = picture_.pieces;
    if (has_edge_cells_) {
      owned.clear();
      for (const Cell cell : board_.cells()) {
        if (picture_.marks[cell].shape != Mark::Shape::none) owned.push_back({cell});
      }
    }
    for (const Cells& cells : owned) {
      const char* style = picture_.marks[cells[0]].dark ? "dark-edge" : "light-edge";
      for (const std::size_t edge : edges_of(cells))
        canvas_.add_route(style, plan_.edges[edge], canvas_.move_of(cells[0]));
    }
  }

  void paint_cell(Cell cell) {
    if (!has_disc(cell)) return;
    const std::size_t move = has_edge_cells_ ? canvas_.move_of(cell) : 0;
    canvas_.add_disc(cell_style(picture_.marks[cell]), centres_[cell], canvas_.radius(), move);
    if (!has_edge_cells_) canvas_.add_disc("ring", centres_[cell], canvas_.radius());
    canvas_.add_mark(cell, centres_[cell]);
  }

  void paint_headings() {
    constexpr double gap = 12;
    const double rim = canvas_.radius() + halo_width;
    double left = -rim;
    double top = -rim;
    const auto keep_clear = [&](Vec point, double distance) {
      left = std::min(left, point.real() - distance);
      top = std::min(top, point.imag() - distance);
    };
    for (const Route& route : plan_.edges) keep_clear(route.at(0.5), 0);
    for (const Vec centre : centres_) keep_clear(centre, rim);
    const std::size_t columns = graph_.sides[1];
    for (std::size_t column = 0; column < columns; ++column)
      canvas_.add_text("note", {fmt::format("c{}", column + 1)},
                       {plan_.vertices[column].real(), top - gap + 2});
    for (std::size_t row = 0; row < graph_.sides[0]; ++row)
      canvas_.add_text("note", {fmt::format("r{}", row + 1)},
                       {left - gap, plan_.vertices[row * columns].imag()});
  }

  void paint_names() {
    std::vector<Vec> sizes;
    sizes.reserve(names_.size());
    for (const TextLines& name : names_)
      sizes.emplace_back(text_width(name), line_height * static_cast<int>(name.size()) - 3);
    const double rim = canvas_.radius() + halo_width;
    std::vector<Disc> discs;
    discs.reserve(centres_.size());
    for (const Vec centre : centres_) discs.push_back({centre, rim});
    const std::vector<Vec> centres =
        names_beside_vertices(plan_, vertex_radius_ + halo_width / 2.0, sizes, discs);
    for (std::size_t vertex = 0; vertex < names_.size(); ++vertex)
      canvas_.add_text("note", names_[vertex], centres[vertex]);
  }

  // A grid is gone through row by row, and anything else from left to right.
  void add_places() {
    Cells cells;
    for (const Cell cell : board_.cells()) cells.push_back(cell);
    if (!board_.is_grid())
      std::ranges::stable_sort(cells, {}, [&](Cell cell) { return spot_at(centres_[cell]).x; });
    const int radius = canvas_.radius() + (has_edge_cells_ ? 1 : halo_width);
    for (const Cell cell : cells)
      canvas_.add_place(cell, centres_[cell],
                        {Figure::Kind::circle, "area", {spot_at(centres_[cell])}, radius});
  }

  const Picture& picture_;
  const Layout& board_;
  const Graph& graph_;
  bool has_edge_cells_;
  Canvas canvas_;
  int vertex_radius_;
  std::vector<TextLines> names_;  // none on a grid, which has headings
  GraphPlan plan_;
  std::vector<Vec> centres_;  // by cell
};

}  // namespace

bool is_drawn_as_graph(const Layout& board) {
  const Graph& graph = *board.graph;
  const DrawnSize most = graph.sides.empty() ? max_free_graph : max_product;
  const std::size_t most_edges = board.form == Layout::Form::edges ? max_drawn_edge_cells : most.edges;
  return graph.size() <= most.vertices && graph.edges.size() <= most_edges;
}

Scene graph_scene(const Picture& picture) { return GraphPainter(picture).paint(); }

}  // namespace pairproof
