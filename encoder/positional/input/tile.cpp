#include "encoder/positional/input/tile.hpp"

#include <algorithm>
#include <array>

#include "encoder/core/input/cell_notation.hpp"

namespace pairproof::positional {
namespace {

constexpr long max_side_to_show = 24;

constexpr std::array<Arrow, 9> arrows{{{{0, 0}, ".", "."},
                                       {{0, 1}, ">", "→"},
                                       {{0, -1}, "<", "←"},
                                       {{1, 0}, "v", "↓"},
                                       {{-1, 0}, "^", "↑"},
                                       {{1, 1}, "↘", "↘"},
                                       {{-1, -1}, "↖", "↖"},
                                       {{1, -1}, "↙", "↙"},
                                       {{-1, 1}, "↗", "↗"}}};

// The arrows of LaTeX and HTML, and other ways to write the same signs.
std::string with_plain_arrows(std::string text) {
  for (const auto& [from, to] : {std::pair{"\\rightarrow", ">"},
                                 {"\\to", ">"},
                                 {"\\leftarrow", "<"},
                                 {"\\gets", "<"},
                                 {"\\downarrow", "v"},
                                 {"\\uparrow", "^"},
                                 {"\\searrow", "↘"},
                                 {"\\nwarrow", "↖"},
                                 {"\\swarrow", "↙"},
                                 {"\\nearrow", "↗"},
                                 {"\\cdot", "."},
                                 {"&gt;", ">"},
                                 {"&lt;", "<"},
                                 {"…", "..."},
                                 {"\ufe0e", ""},
                                 {"\ufe0f", ""},
                                 {"\\\\", "/"}})
    boost::replace_all(text, from, to);
  return text;
}

// A comment, a fence of Markdown, or a table's frame.
bool has_no_arrows(const std::string& line) {
  const bool is_frame =
      is_rule(line) && (line.find("--") != std::string::npos || line.find("==") != std::string::npos);
  return is_frame || line.starts_with('#') || line.starts_with('%') || line.starts_with("```") ||
         line.starts_with("\\begin") || line.starts_with("\\end");
}

// An empty entry of a table is a cell without a partner. The bars of Markdown stand around a row too.
std::string with_dots(const std::string& text) {
  std::string row = boost::trim_copy(boost::replace_all_copy(text, "\\hline", " "));
  if (row.size() > 1 && row.front() == '|' && row.back() == '|') row = row.substr(1, row.size() - 2);
  if (row.ends_with("],") || row.ends_with("\",")) row.pop_back();  // a row of a list
  const std::size_t first = row.find_first_of("&|,;");
  if (first == std::string::npos) return row;
  std::string filled;
  for (const std::string& entry : fields_of(row, row.substr(first, 1)))
    filled += entry.find_first_not_of(" \t$\"") == std::string::npos ? " ." : " " + entry;
  return filled;
}

std::vector<Point> read_arrows(const std::string& row, const Origin& origin) {
  std::vector<Point> steps;
  const std::vector<std::string> words = split(with_dots(row), " \t,;|&$\"'[]`");
  if (std::ranges::count(words, "c1") > 0) return steps;  // the headings of the columns, as we print them
  for (const std::string& word : words) {
    const bool is_heading = word[0] == 'r' && to_number(word.substr(1));
    const std::string small = boost::to_lower_copy(word);
    for (std::string_view rest = small; !is_heading && !rest.empty();) {
      const auto* arrow = std::ranges::find_if(arrows, [&](const Arrow& some) {
        return rest.starts_with(some.plain) || rest.starts_with(some.drawn);
      });
      if (arrow == arrows.end()) {
        throw InputError(origin,
                         "{} is no arrow; a tile has > < v ^ ↘ ↖ ↙ ↗, and '.' for a cell without a partner",
                         cite(word));
      }
      steps.push_back(arrow->step);
      rest.remove_prefix(std::string_view(rest.starts_with(arrow->plain) ? arrow->plain : arrow->drawn).size());
    }
  }
  return steps;
}

void require_returned_arrows(const Tile& tile, const std::vector<Origin>& rows) {
  for (const Point point : tile.box.points()) {
    const Point step = tile.step_at(point);
    const Point back = tile.step_at(point + step);
    if (back == step * -1) continue;
    const Lattice periods({tile.box.rows, 0}, {0, tile.box.columns});
    throw InputError(rows[static_cast<std::size_t>(point.row - 1)],
                     "the arrow {} on {} is not returned: its partner {} has {} and not {}",
                     arrow_of(step).plain, point.name(),
                     periods.point_of(periods.class_of(point + step)).name(), arrow_of(back).plain,
                     arrow_of(step * -1).plain);
  }
}

}  // namespace

const Arrow& arrow_of(Point step) { return *std::ranges::find(arrows, step, &Arrow::step); }

Point Tile::step_at(Point point) const {
  return steps[Lattice({box.rows, 0}, {0, box.columns}).class_of(point)];
}

Tiling Tile::tiling() const {
  Tiling pairs{{{box.rows, 0}, {0, box.columns}}, {}};
  for (const Point point : box.points()) {
    if (step_at(point) > Point{}) pairs.sets.push_back({point, point + step_at(point)});
  }
  return pairs;
}

std::vector<std::string> Tile::rows() const {
  std::vector<std::string> text(static_cast<std::size_t>(box.rows));
  for (const Point point : box.points()) {
    std::string& row = text[static_cast<std::size_t>(point.row - 1)];
    row += fmt::format("{}{}", row.empty() ? "" : " ", arrow_of(step_at(point)).plain);
  }
  return text;
}

std::optional<Tile> tile_of(const Tiling& tiling) {
  Tile tile{tiling.periods.rectangle(), {}};
  if (std::max(tile.box.rows, tile.box.columns) > max_side_to_show || !tiling.is_pairing()) return std::nullopt;
  std::map<std::size_t, Point> steps;  // by class
  for (const Shape& pair : tiling.sets) {
    const Point step = pair[1] - pair[0];
    if (std::abs(step.row) > 1 || std::abs(step.column) > 1) return std::nullopt;
    steps[tiling.periods.class_of(pair[0])] = step;
    steps[tiling.periods.class_of(pair[1])] = step * -1;
  }
  for (const Point point : tile.box.points()) tile.steps.push_back(steps[tiling.periods.class_of(point)]);
  return tile;
}

Tile read_tile(const Source& source) {
  Tile tile{{{1, 1}}, {}};
  std::vector<Origin> rows;
  std::size_t number = 0;
  for (const std::string& line : lines_of(with_plain_arrows(plain_signs(source.text)))) {
    const Origin origin = source.origin.below(number++);
    if (has_no_arrows(boost::trim_copy(line))) continue;
    if (line.find("\t\t", line.find_first_not_of('\t')) != std::string::npos || line.ends_with('\t'))
      throw InputError(origin, "an entry between tabs is empty; write '.' for a cell without a partner");
    for (const std::string& row : split(line, "/")) {
      const std::vector<Point> steps = read_arrows(row, origin);
      if (steps.empty()) continue;
      if (rows.empty()) tile.box.columns = std::ssize(steps);
      if (std::ssize(steps) != tile.box.columns) {
        throw InputError(
            origin, "row {} of the tile has {} cells, but row 1 has {}; write '.' for a cell without a partner",
            rows.size() + 1, steps.size(), tile.box.columns);
      }
      tile.steps.insert(tile.steps.end(), steps.begin(), steps.end());
      if (tile.steps.size() > max_cells)
        throw InputError(origin, "the tile exceeds the limit of {} cells", max_cells);
      rows.push_back(origin);
    }
  }
  tile.box.rows = std::ssize(rows);
  if (std::ranges::all_of(tile.steps, [](Point step) { return step == Point{}; }))
    throw InputError(source.origin, "the tile has no arrows");
  require_returned_arrows(tile, rows);
  return tile;
}

}  // namespace pairproof::positional
