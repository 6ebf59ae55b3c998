// A graph whose vertices or edges are the cells. Names stand beside the vertices, and marks on the cells.
#pragma once

#include "app/report/scene.hpp"

namespace pairproof {

// Whether the board's graph is small enough to be read from a drawing.
bool is_drawn_as_graph(const Layout& board);
Scene graph_scene(const Picture& picture);

}  // namespace pairproof
