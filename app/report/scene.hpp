// Pictures as plain shapes, for SVG and TikZ to paint. Lengths are in pixels at the least size at which a
// picture is shown, and y runs down. A cell grows until its words fit, so no text is smaller than `least_text`.
#pragma once

#include "encoder/core/exhibit.hpp"

namespace pairproof {

inline constexpr int least_text = 11;

struct Spot {
  int x = 0;
  int y = 0;
};

struct Figure {
  enum class Kind { box, circle, line, polygon, curve, text };

  Kind kind = Kind::box;
  std::string style;  // a class of the page's style sheet
  // A box has two corners, a circle its centre, and a text the middle of its baseline. The others have their
  // points in turn, and in a curve two control points come before each but the first.
  std::vector<Spot> spots;
  int size = 0;  // the radius, or that of the type
  std::string text;
  std::size_t move = 0;  // of a play: the one from which on it is there
};

// One layer of a board, a graph, or some rows of a list of cells.
struct Scene {
  std::string title;
  Spot size;
  std::vector<Figure> figures;  // from the back to the front

  // For those who add stones later.
  struct Place {
    Cell cell;
    Spot centre;  // of a stone
    Figure area;  // that takes a click
  };
  std::vector<Place> places;  // in the order in which the keys for left and right go through them
  int stone_radius = 0;
};

// The background of a cell with that mark.
std::string cell_style(const Mark& mark);

// Throws ToolError if a graph needs Graphviz, and that fails.
std::vector<Scene> scenes_of(const Picture& picture);
// Pieces side by side, such as a pair of theta.
Scene scene_of(const std::vector<Mark>& pieces);

}  // namespace pairproof
