// Statements as text, and the formulas that the checker builds from them.
#pragma once

#include <algorithm>
#include <bit>
#include <sstream>

#include "checker/board.hpp"
#include "checker/statement.hpp"
#include "encoder/sat/solver.hpp"

namespace own {

using checker::join;
using checker::Permutation;
using Clauses = std::vector<std::vector<int>>;

inline Permutation flipping(std::size_t size, std::size_t bits) {
  Permutation map;
  for (std::size_t element = 0; element < size; ++element) map.push_back(element ^ bits);
  return map;
}

// The same involution, but for two elements that have changed places.
inline Permutation crossing(const Permutation& map, std::size_t a, std::size_t b) {
  Permutation swap = flipping(map.size(), 0);
  std::swap(swap[a], swap[b]);
  Permutation result(map.size());
  for (std::size_t element = 0; element < map.size(); ++element) result[swap[element]] = swap[map[element]];
  return result;
}

// A mirror strategy in Quarto on a square board.
struct Mirror {
  std::size_t side;
  Permutation f, theta;
  std::string variants;

  [[nodiscard]] std::size_t size() const { return side * side; }
  [[nodiscard]] std::size_t traits() const { return static_cast<std::size_t>(std::countr_zero(size())); }
  [[nodiscard]] std::string cell(std::size_t number) const {
    return join('r', number / side + 1, 'c', number % side + 1);
  }
  [[nodiscard]] std::string piece(std::size_t number, std::size_t ignored = 0) const {
    std::string name;
    for (std::size_t letter = 0; letter < traits(); ++letter) {
      const std::size_t bit = size() / 2 >> letter;
      if ((ignored & bit) == 0) name += join(static_cast<char>('a' + letter), (number & bit) != 0 ? "'" : "");
    }
    return name;
  }

  [[nodiscard]] std::string text() const {
    std::vector<std::string> cells;
    std::vector<std::string> pieces;
    for (std::size_t i = 0; i < size(); ++i) {
      if (i < f[i]) cells.push_back(cell(i) + " " + cell(f[i]));
      if (i < theta[i]) pieces.push_back(piece(i) + " " + piece(theta[i]));
    }
    return join("game quarto ", side, 'x', side, variants, "\ncells ", checker::joined(cells, " / "),
                "\npieces ", checker::joined(pieces, " / "), '\n');
  }
};

// The paper's strategy: mirror each row, and flip the last trait.
inline Mirror paper(std::size_t side) {
  return {side, flipping(side * side, side - 1), flipping(side * side, 1), ""};
}

inline std::string statement_file(const std::string& lines) {
  return "pairproof statement 2\n" + lines + "end\n";
}

inline Clauses clauses_of(const std::string& lines, const std::string& name) {
  std::istringstream in(statement_file(lines));
  checker::Reader reader(in, "statement.txt");
  reader.take_header("statement");
  const checker::Statement statement = checker::read_statement(reader);
  const checker::Formula formula = std::ranges::find(statement.claims, name, &checker::Claim::name)->formula(0);
  Clauses clauses;
  for (const auto& clause : formula.clauses()) clauses.emplace_back(clause.begin(), clause.end());
  std::sort(clauses.begin(), clauses.end());
  return clauses;
}

inline pairproof::sat::Formula for_solver(const Clauses& clauses) {
  pairproof::sat::Formula formula;
  for (const std::vector<int>& clause : clauses) {
    pairproof::sat::Literals literals;
    for (const int number : clause) {
      while (formula.variables() < std::abs(number)) formula.fresh();
      literals.emplace_back(number);
    }
    formula.add(literals);
  }
  return formula;
}

}  // namespace own
