// The boards of games on graphs and numbers, with their cells and lines in the checker's order. Each throws
// InputError, from `origin`, where the checker would stop at a limit.
#pragma once

#include "encoder/board/board.hpp"
#include "encoder/support/errors.hpp"

namespace pairproof {

Board neighbourhood_board(const Graph& graph, bool is_open, const Origin& origin);
Board edge_board(const Graph& graph);  // its lines are the edges
Board subgraph_board(const Graph& pattern, const Graph& host, const Origin& origin);
Board progression_board(std::size_t terms, std::size_t numbers, const Origin& origin);

Board hex_cells(std::size_t rows, std::size_t columns);  // without lines
// Nothing if it has too many paths to list.
std::optional<Board> hex_board(std::size_t rows, std::size_t columns);

}  // namespace pairproof
