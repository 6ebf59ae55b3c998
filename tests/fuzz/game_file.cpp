// Lists of winning sets, hMETIS and .pg files, and graphs. What is accepted must read back from the file
// written for it.
#include <cstdlib>

#include "encoder/core/input/edge_list.hpp"
#include "encoder/positional/input/game_reader.hpp"
#include "tests/fuzz/harness.hpp"

namespace {

void fuzz_graph(const std::string& input, const std::string& extension) {
  pairproof::Graph graph;
  try {
    graph = read_graph_file(pairproof::decode(input, "fuzz"), extension).graph;
  } catch (const pairproof::InputError&) {
    return;
  }
  const pairproof::Graph again = pairproof::read_edge_list({edge_list_text(graph), {"again", 1}}).graph;
  if (again.vertices != graph.vertices || again.edges != graph.edges) std::abort();
}

}  // namespace

void fuzz(const std::string& input) {
  for (const std::string& extension : pairproof::graph_extensions()) fuzz_graph(input, extension);
  for (const auto read : {pairproof::positional::read_sets_file, pairproof::positional::read_hgr_file,
                          pairproof::positional::read_pg_file}) {
    pairproof::positional::Game game;
    try {
      game = read(pairproof::decode(input, "fuzz"));
    } catch (const pairproof::InputError&) {
      continue;
    }
    const std::string written = pg_text(game);
    if (pg_text(pairproof::positional::read_pg_file({written, {"again", 1}})) != written) std::abort();
    if (game.of_file.fault) continue;
    const std::string ordinary = pg_text(game, game.of_file.rules);
    const pairproof::positional::Game again = pairproof::positional::read_pg_file({ordinary, {"again", 1}});
    if (again.of_file.fault || pg_text(again, again.of_file.rules) != ordinary) std::abort();
  }
}
