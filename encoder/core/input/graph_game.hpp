// The names of games on graphs and numbers, such as "domination on P3xP5", "build K3 on host.g6", "progression
// 4 in 13" and "hex 5x5", and the same in the checker's format.
#pragma once

#include "encoder/core/input/grid_name.hpp"
#include "encoder/core/plain_text.hpp"
#include "encoder/core/subject.hpp"

namespace pairproof {

// `words` are those of a GameName. Only a placement game can have the board "edges of GRAPH".
bool names_graph_game(const std::vector<std::string>& words);
bool names_edges_of_graph(const std::vector<std::string>& words);
NamedBoard read_graph_game(const GameName& name);
// The rows and columns of "hex 5x5".
std::pair<std::size_t, std::size_t> read_hex_size(const GameName& name);

// Throws InputError, which lists the games, if the name is only a graph.
void refuse_bare_graph(const GameName& name);

// Below, `name` is that of a NamedBoard, of a tic-tac-toe board too.
// The lines of a statement that list its graphs.
std::string graph_lines(const Board& board);
// The board of a `game` line, whose graphs follow it.
NamedBoard take_named_board(const Source& name, PlainReader& in);
// For a statement file: a listed graph gets a file of its own.
WrittenSubject written_board(const std::string& name, const Board& board);
// For people: "domination on a graph of 10 vertices and 15 edges".
std::string board_title(const std::string& name, const Board& board);

}  // namespace pairproof
