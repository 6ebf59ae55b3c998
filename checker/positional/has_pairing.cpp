// has-pairing: the pairs show that it holds, and a count or a refuted formula that it does not.
#include <algorithm>

#include "checker/positional/claims.hpp"

namespace checker::positional {
namespace {

constexpr std::uint64_t max_weight = 1'000'000'000;  // so that no sum overflows
constexpr std::size_t max_pairs_in_lines = 10'000'000;
// A short statement can have a formula of gigabytes. A large one is built only for a file that could hold it.
constexpr std::uint64_t clauses_for_any_file = 1'000'000;
constexpr std::uint64_t least_bytes_a_clause = 4;

std::uint64_t read_weight(const Line& line) {
  require(line.natural(0) > 0 && line.natural(0) <= max_weight, line, "a weight must be between 1 and ",
          max_weight);
  return line.natural(0);
}

struct Demand {
  Place place;
  std::uint64_t weight = 0;
  Cells cells;
};

}  // namespace

std::string check_pairing(const Game& game, Reader& in) {
  const Line line = in.take("pairs");
  Position taken = game.start;
  const Sets pairs = take_pairs(game.board, line, taken);
  require_none_left(line, game.board, lines_without_set(game.board, game.start, pairs), "pair");
  return counted(pairs.size(), "pair");
}

// Cells supply weight and lines demand it. If no two cells are inside lines that demand more than the two
// supply, then a pairing would meet all demand from the supply. So there is none if demand exceeds supply.
std::string check_counting(const Game& game, Reader& in) {
  std::vector<std::uint64_t> supplies(game.board.size());
  std::uint64_t supply = 0;
  while (in.at("supply")) {
    const Line line = in.take("supply", 2);
    supplies[game.board.cell(line, line.word(1))] += read_weight(line);
    supply += read_weight(line);
  }
  const std::vector<Cells> open = game.open_at_start();
  std::set<Cells> unlisted(open.begin(), open.end());
  std::vector<Demand> demands;
  std::vector<std::vector<std::size_t>> through(game.board.size());  // by cell: places in `demands`
  std::uint64_t demand = 0;
  while (in.at("demand")) {
    const Line line = in.take("demand");
    const Demand next{Place{line}, read_weight(line), game.board.read_cells(line, 1)};
    require(unlisted.erase(next.cells) == 1, line,
            "these are not the free cells of a line without an O, or they are listed twice");
    for (const Cell cell : next.cells) through[cell].push_back(demands.size());
    demands.push_back(next);
    demand += next.weight;
  }
  for (const Cell b : game.board.cells()) {
    std::vector<std::uint64_t> served(b);  // with each earlier cell
    for (const std::size_t number : through[b]) {
      const Demand& line = demands[number];
      for (const Cell a : line.cells) {
        if (a >= b) break;
        served[a] += line.weight;
        require(served[a] <= supplies[a] + supplies[b], line.place, game.board.name(a), " and ",
                game.board.name(b), " would serve more than they supply");
      }
    }
  }
  require(demand > supply, in.next(), "the lines demand ", demand, " and the cells supply ", supply,
          ", which is enough");
  return join("a count: the lines demand ", demand, ", but the cells supply only ", supply);
}

// There is a variable for each two free cells of an open line. Set those of a pairing's pairs: then each open
// line has one, and no cell is in two.
Formula formula_of_pairings(const Game& game, const Place& where, std::uint64_t cnf_bytes) {
  const std::vector<Cells> open = game.open_at_start();
  std::size_t size = 0;
  for (const Cells& line : open) size += line.size() * line.size() / 2;
  require<Exit::limit>(size <= max_pairs_in_lines, where, "the lines exceed the limit of ", max_pairs_in_lines,
                       " pairs of cells");
  Formula formula;
  std::vector<Literals> paired(game.board.size());  // [b][a], for a < b; 0 until that pair has a variable
  std::vector<Literals> on_cell(game.board.size());
  for (const Cells& line : open) {
    Literals inside;
    for (const Cell b : line) {
      paired[b].resize(b);
      for (const Cell a : line) {
        if (a >= b) break;
        Literal& pair = paired[b][a];
        if (pair.number == 0) {
          pair = formula.fresh();
          for (const Cell cell : {a, b}) on_cell[cell].push_back(pair);
        }
        inside.push_back(pair);
      }
    }
    formula.add(inside);
  }
  const std::uint64_t max_clauses = std::max(clauses_for_any_file, cnf_bytes / least_bytes_a_clause);
  for (const Literals& pairs : on_cell) {
    formula.at_most_one(pairs);
    require<Exit::limit>(formula.clauses().size() <= max_clauses, where, "the formula exceeds the limit of ",
                         max_clauses, " clauses for a .cnf file of ", counted(cnf_bytes, "byte"));
  }
  return formula;
}

}  // namespace checker::positional
