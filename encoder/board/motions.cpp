#include "encoder/board/motions.hpp"

#include <algorithm>
#include <array>

#include "encoder/support/format.hpp"

namespace pairproof {
namespace {

constexpr std::array axis_names{"layers", "rows", "columns"};

// A map that moves whole layers, rows and columns.
struct AxisMap {
  Permutation axes;                // the one that each becomes
  std::vector<Permutation> along;  // for each axis, the place on the other that each of its places gets
};

bool has_named_axes(const Layout& board) { return board.is_grid() && board.sides.size() <= axis_names.size(); }

std::size_t stride_of(const Layout& board, std::size_t axis) {
  std::size_t stride = 1;
  for (std::size_t later = axis + 1; later < board.sides.size(); ++later) stride *= board.sides[later];
  return stride;
}

std::size_t place_on(const Layout& board, std::size_t axis, std::size_t cell) {
  return cell / stride_of(board, axis) % board.sides[axis];
}

Permutation on_cells(const Layout& board, const AxisMap& map) {
  Permutation images(board.size());
  for (const Cell cell : board.cells()) {
    for (std::size_t axis = 0; axis < board.sides.size(); ++axis)
      images[cell] += map.along[axis][place_on(board, axis, cell)] * stride_of(board, map.axes[axis]);
  }
  return images;
}

// The orders of the axes that fit the sides, the identity first.
std::vector<Permutation> axis_orders(const Layout& board) {
  std::vector<Permutation> orders;
  Permutation axes = identity(board.sides.size());
  do {
    if (compose(board.sides, axes) == board.sides) orders.push_back(axes);
  } while (std::next_permutation(axes.begin(), axes.end()));
  return orders;
}

std::optional<AxisMap> as_axis_map(const Layout& board, const Permutation& map) {
  if (!has_named_axes(board)) return std::nullopt;
  for (const Permutation& axes : axis_orders(board)) {
    AxisMap found{axes, std::vector<Permutation>(axes.size())};
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
      for (std::size_t place = 0; place < board.sides[axis]; ++place)
        found.along[axis].push_back(place_on(board, axes[axis], map[place * stride_of(board, axis)]));
    }
    if (on_cells(board, found) == map) return found;
  }
  return std::nullopt;
}

bool is_rigid(const Permutation& along) {
  return std::ranges::is_sorted(along) || std::ranges::is_sorted(along, std::greater());
}

const char* flat_motion_words(const AxisMap& map) {
  // By whether the rows are reversed, and then the columns.
  using Words = std::array<std::array<const char*, 2>, 2>;
  constexpr Words upright{{{"", "reflected left to right"}, {"reflected top to bottom", "turned by 180°"}}};
  constexpr Words sideways{{{"reflected in the main diagonal", "turned anticlockwise by 90°"},
                            {"turned clockwise by 90°", "reflected in the antidiagonal"}}};
  const auto reversed = [&](std::size_t axis) { return map.along[axis][0] == 0 ? 0U : 1U; };
  return (map.axes[0] == 0 ? upright : sideways).at(reversed(0)).at(reversed(1));
}

std::string axis_words(const AxisMap& map) {
  const auto called = [&](std::size_t axis) {
    return axis_names.at(axis_names.size() - map.axes.size() + axis);
  };
  std::vector<std::string> parts;
  for (std::size_t axis = 0; axis < map.axes.size(); ++axis) {
    Permutation places = map.along[axis];
    if (map.axes[axis] == axis && std::ranges::is_sorted(places)) continue;
    for (std::size_t& place : places) ++place;
    parts.push_back(fmt::format("{} 1 to {} as {} {}", called(axis), places.size(), called(map.axes[axis]),
                                fmt::join(places, " ")));
  }
  return fmt::format("with {}", fmt::join(parts, ", and "));
}

std::string cycle_words(const Layout& board, const Permutation& map) {
  std::vector<std::string> cycles;
  std::vector<bool> seen(map.size());
  for (const Cell start : board.cells()) {
    Cells cycle;
    for (Cell cell = start; !seen[cell]; cell = Cell(map[cell])) {
      seen[cell] = true;
      cycle.push_back(cell);
    }
    if (cycle.size() > 1) cycles.push_back("(" + board.list(cycle) + ")");
  }
  return fmt::format("under the symmetry {}", fmt::join(cycles, " "));
}

}  // namespace

std::vector<Permutation> rigid_motions(const Layout& board) {
  std::vector<Permutation> motions{identity(board.size())};
  if (!has_named_axes(board)) return motions;
  for (const Permutation& axes : axis_orders(board)) {
    for (Mask reversed = 0; reversed < bit(axes.size()); ++reversed) {
      AxisMap map{axes};
      for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        Permutation& along = map.along.emplace_back(identity(board.sides[axis]));
        if (contains(reversed, axis)) std::reverse(along.begin(), along.end());
      }
      const Permutation motion = on_cells(board, map);
      if (std::ranges::count(motions, motion) == 0) motions.push_back(motion);
    }
  }
  return motions;
}

std::string symmetry_words(const Layout& board, const Permutation& map) {
  if (std::ranges::is_sorted(map)) return "as it is drawn";
  const std::optional<AxisMap> by_axes = as_axis_map(board, map);
  if (!by_axes) return cycle_words(board, map);
  const bool is_flat_motion = by_axes->axes.size() == 2 && std::ranges::all_of(by_axes->along, is_rigid);
  return is_flat_motion ? flat_motion_words(*by_axes) : axis_words(*by_axes);
}

}  // namespace pairproof
