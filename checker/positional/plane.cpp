// Maker-Breaker games on the infinite plane. Each test here is finite, and says why it covers the whole plane.
#include <algorithm>
#include <charconv>
#include <memory>
#include <optional>

#include "checker/positional/claims.hpp"
#include "checker/positional/ordinary.hpp"
#include "checker/positional/sets.hpp"

namespace checker::positional {
namespace {

constexpr long max_coordinate = 1'000'000;  // so that no product overflows

using Plane = std::set<Shape>;  // its lines are these shapes, shifted to every place

long read_coordinate(const Line& line, const std::string& digits) {
  long value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  require(std::to_string(value) == digits && -max_coordinate <= value && value <= max_coordinate, line, "'",
          digits, "' is not a whole number between ", -max_coordinate, " and ", max_coordinate);
  return value;
}

Point read_point(const Line& line, const std::string& name) {
  const std::size_t c = name.find('c');
  require(name.starts_with('r') && c != std::string::npos, line, "expected a cell such as r0c-3");
  return {read_coordinate(line, name.substr(1, c - 1)), read_coordinate(line, name.substr(c + 1))};
}

// Sets that repeat: each is shifted by every sum of whole multiples of two periods.
struct Tiling {
  Point first, second;
  Game sets;                  // the listed ones, on a board of just their cells
  std::vector<Point> points;  // of those cells

  static long cross(Point a, Point b) { return a.row * b.column - a.column * b.row; }
  [[nodiscard]] long classes() const { return std::abs(cross(first, second)); }

  // Two points are of one class if such a sum leads from one to the other. By Cramer's rule that is when both
  // of these numbers agree, and the number of classes is the area of the periods' parallelogram.
  using Class = std::pair<long, long>;
  [[nodiscard]] Class class_of(Point point) const {
    const auto rest = [&](long value) { return (value % classes() + classes()) % classes(); };
    return {rest(cross(point, first)), rest(cross(point, second))};
  }

  // The classes of the places at which `line` contains a set. The sets repeat, so all places of a class agree.
  [[nodiscard]] std::set<Class> served(const Shape& line) const {
    std::set<Class> found;
    for (const Cells& set : sets.board.lines()) {
      for (const Point inside : line) {
        const Point place = points[set.front()] - inside;
        const auto is_on_line = [&](Cell cell) {
          return std::ranges::binary_search(line, points[cell] - place);
        };
        if (std::ranges::all_of(set, is_on_line)) found.insert(class_of(place));
      }
    }
    return found;
  }
};

// No two listed cells may be of one class. Then no shifted set meets a listed one, so each block of the plane
// is a shifted block of the listed sets. Any sets whose blocks are finite can be listed in this way.
Tiling read_tiling(Reader& in, std::vector<std::string>& text) {
  const Line periods = in.take("periods", 4);
  text.push_back(periods.text);
  const auto number = [&](std::size_t word) { return read_coordinate(periods, periods.word(word)); };
  Tiling tiling{{number(0), number(1)}, {number(2), number(3)}};
  require(tiling.classes() != 0, periods, "the periods are not independent");
  Board& board = tiling.sets.board;
  std::set<Tiling::Class> taken;
  const std::vector<Line> sets = take_sets(in);
  for (const Line& line : sets) {
    for (const std::string& name : line.words) {
      if (board.has_cell(name)) continue;
      board.add_cell(line, name);
      tiling.points.push_back(read_point(line, name));
      const bool is_new = taken.insert(tiling.class_of(tiling.points.back())).second;
      require(is_new, line, "the periods shift ", name, " onto another cell of the sets");
    }
  }
  add_sets(board, sets, text);
  tiling.sets.start.assign(board.size(), '.');
  return tiling;
}

std::string describe_periods(const Tiling& tiling) {
  return join(tiling.first.row, " down and ", tiling.first.column, " right, and by ", tiling.second.row,
              " down and ", tiling.second.column, " right");
}

std::string check_tiling(const Plane& plane, const Tiling& tiling, Reader& in) {
  for (const Shape& line : plane) {
    require(std::ssize(tiling.served(line)) == tiling.classes(), in.next(), "some line contains no set");
  }
  return join(check_promises(tiling.sets, in), ", repeated by ", describe_periods(tiling),
              ". That covers the whole plane: these shifts sort all lines into ",
              plane.size() * static_cast<std::size_t>(tiling.classes()),
              " classes and take sets to sets, a line of each class contains a set, and no shift makes two "
              "blocks meet");
}

std::string check_fault(const Plane& plane, const Tiling& tiling, Reader& in) {
  if (!in.at("line")) return check_lost_block(tiling.sets, in);
  const Line line = in.take("line");
  std::string words = "a line that contains no set: " + line.rest();
  Shape points;
  for (const std::string& name : line.words) points.push_back(read_point(line, name));
  const Shape shape = in_corner(points);
  require(plane.contains(shape), line, "these cells are no line");
  require(!tiling.served(shape).contains(tiling.class_of(std::ranges::min(points) - shape.front())), line,
          "this line contains a set");
  return words;
}

// A square of n by n cells holds about n * n lines of each shape, and at most n * n / 2 disjoint pairs. So a
// pairing, periodic or not, needs a pair that lies in twice as many lines as there are shapes.
std::string check_density(const Plane& plane, Reader& in) {
  std::map<Point, std::size_t> lines_around;  // a pair, by the step from its first cell to its second
  std::size_t most = 0;
  for (const Shape& line : plane) {
    for (const Point a : line) {
      for (const Point b : line) {
        if (a < b) most = std::max(most, ++lines_around[b - a]);
      }
    }
  }
  const Line line = in.take("count", 0);
  require(most < 2 * plane.size(), line, "a pair can lie in ", most, " lines, which is enough");
  return join("a count: a large square has about ", counted(plane.size(), "line"),
              " for each cell, so each pair would have to lie in ", 2 * plane.size(),
              " lines, but none lies in more than ", most);
}

std::string check_window(const Plane& plane, Reader& in) {
  const Line line = in.take("window", 2);
  const Game window = empty_game(
      make_board(line, {.sides = {as_size(line.natural(0)), as_size(line.natural(1))}, .shapes = plane}));
  return join(check_strategy(window, false, in), " by which X wins inside a window of ", line.word(0), " by ",
              line.word(1), " cells; a move of O outside it is no better than one inside");
}

// The body of a certificate that brings its own sets.
std::string check_own_tiling(const Plane& plane, bool of_pairs, Reader& in) {
  std::vector<std::string> text;
  const Tiling tiling = read_tiling(in, text);
  const Board& board = tiling.sets.board;
  const auto is_pair = [](const Cells& set) { return set.size() == 2; };
  const bool are_pairs = std::ranges::all_of(board.lines(), is_pair) && board.cells_in_lines() == board.size();
  require(are_pairs || !of_pairs, in.next(), "the sets are not disjoint pairs");
  return check_tiling(plane, tiling, in);
}

struct PlaneSubject {
  Plane plane;
  std::optional<Tiling> tiling;
  std::vector<std::string> text;
};

Claim read_plane_claim(const Line& line, const std::shared_ptr<const PlaneSubject>& subject) {
  Claim claim = read_claim_in_words(line, subject->text, true);
  require(claim.name != "first-player-wins", line, "first-player-wins needs a finite board");
  require(claim.name != "blocks-every-line" || subject->tiling, line, "blocks-every-line needs sets");
  claim.check = [subject, name = claim.name](bool holds, Reader& in) {
    const auto& [plane, tiling, text] = *subject;
    if (name == "blocks-every-line") return (holds ? check_tiling : check_fault)(plane, tiling.value(), in);
    if (holds)
      return check_own_tiling(plane, name == "has-pairing", in) +
             (name == "drawn" ? join(". So ", by_stealing) : "");
    require(name != "drawn", in.next(), "a win in a window is no win in the ordinary game");
    // A pairing would block every line, so Maker's win refutes both claims that are left.
    return name == "has-pairing" && in.at("count") ? check_density(plane, in) : check_window(plane, in);
  };
  return claim;
}

// Returns the lines in words.
std::string read_lines(Plane& plane, const Line& line) {
  const std::string& lines = line.word(1);
  const bool hexagonal = line.options(2, {"hexagonal"}).contains("hexagonal");
  if (lines.starts_with("shape=") && !hexagonal) {
    plane = read_orientations(line, lines.substr(lines.find('=') + 1));
    return join("every copy of that shape, rotated or reflected, in ", counted(plane.size(), "orientation"));
  }
  const std::uint64_t length = lines.starts_with("k=") ? line.to_natural(lines.substr(2)) : 0;
  require(length > 0, line,
          "expected a game such as 'plane k=9', 'plane k=7 hexagonal' or 'plane shape=XX/X.'");
  require<Exit::limit>(length <= max_shape, line, "a line exceeds the limit of ", max_shape, " cells");
  std::vector<Point> steps{{0, 1}, {1, 0}, {1, 1}};
  if (!hexagonal) steps.push_back({1, -1});
  for (const Point step : steps) {
    Shape row(1);
    while (row.size() < length) row.push_back(row.back() + step);
    plane.insert(in_corner(row));
  }
  return join(counted(length, "cell"), " in a row: right, down",
              hexagonal ? " or down-right" : ", down-right or down-left");
}

Statement read_plane(const Line& game_line, Reader& in) {
  const auto subject = std::make_shared<PlaneSubject>();
  subject->text = {game_line.text};
  std::string words =
      join("Game: ", game_line.rest(), ". The cells are those of an infinite grid, and a winning line is ",
           read_lines(subject->plane, game_line), ".\n", describe_turns(false));
  if (in.at("periods")) {
    const Tiling& tiling = subject->tiling.emplace(read_tiling(in, subject->text));
    words += join("Strategy: O promises a stone in each of these sets, and in all their repetitions by ",
                  describe_periods(tiling), ".\n", describe_sets(subject->text));
  }
  return {words, read_claims(in, [&](const Line& line) { return read_plane_claim(line, subject); })};
}

const Family plane_family({"plane"}, read_plane);

}  // namespace
}  // namespace checker::positional
