#include "encoder/positional/input/plane_notation.hpp"

#include <algorithm>
#include <set>

#include "encoder/core/input/grid_name.hpp"

namespace pairproof::positional {
namespace {

constexpr const char* plane_examples = "\"plane k=9\", \"plane k=7 hexagonal\" or \"plane shape=XX/XX\"";

std::optional<long> to_integer(std::string_view text, const Origin& origin) {
  const bool is_negative = text.starts_with('-');
  if (is_negative || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos) return std::nullopt;
  const std::uint64_t size = to_number(text).value_or(max_coordinate + 1);
  if (size > max_coordinate) throw InputError(origin, "{} exceeds the limit of {}", cite(text), max_coordinate);
  return static_cast<long>(size) * (is_negative ? -1 : 1);
}

Point read_point(const Word& word) {
  const std::string name = boost::to_lower_copy(word.text);
  const std::size_t c = name.find('c');
  if (name.starts_with('r') && c != std::string::npos) {
    const std::optional<long> row = to_integer(name.substr(1, c - 1), word.origin);
    const std::optional<long> column = to_integer(name.substr(c + 1), word.origin);
    if (row && column) return {*row, *column};
  }
  throw InputError(word.origin, "{} is not a cell of the plane, whose cells look like r1c1 and r0c-3",
                   cite(word.text));
}

Shape read_points(const Words& words) {
  Shape set;
  for (const Word& word : words) set.push_back(read_point(word));
  std::sort(set.begin(), set.end());
  if (const auto twice = std::adjacent_find(set.begin(), set.end()); twice != set.end())
    throw InputError(words[0].origin, "cell {} stands twice in this set", twice->name());
  return set;
}

std::vector<Shape> rows_of_length(std::size_t length, bool hexagonal) {
  std::set<Shape> rows;
  for (const Point step : {Point{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
    if (hexagonal && step.column < 0) continue;
    Shape row;
    while (row.size() < length) row.push_back(step * std::ssize(row));
    rows.insert(in_corner(row));
  }
  return {rows.begin(), rows.end()};
}

// Puts the sets of each block together, by shifting each to meet one that is placed already.
class Gathering {
 public:
  Gathering(const Lattice& periods, std::vector<Shape>& sets, const NamedSets& named)
      : periods_(periods), sets_(sets), named_(named), is_placed_(sets.size()) {
    for (std::size_t set = 0; set < sets.size(); ++set) {
      for (const Point point : sets[set]) waiting_[periods.class_of(point)].emplace_back(set, point);
      if (waiting_.size() > max_cells)
        throw InputError(origin_of(set), "the sets exceed the limit of {} cells", max_cells);
    }
  }

  // Returns the first set that had to move.
  std::optional<std::size_t> run() {
    for (std::size_t seed = 0; seed < sets_.size(); ++seed) {
      if (is_placed_[seed]) continue;
      place(seed, {});
      while (!reached_.empty()) {
        const Point point = reached_.back();
        reached_.pop_back();
        for (const auto& [set, listed] : waiting_[periods_.class_of(point)]) {
          if (!is_placed_[set]) place(set, point - listed);
        }
      }
    }
    return first_moved_;
  }

 private:
  [[nodiscard]] const Origin& origin_of(std::size_t set) const { return named_.sets[set][0].origin; }

  void place(std::size_t set, Point by) {
    is_placed_[set] = true;
    if (by != Point{}) first_moved_ = std::min(set, first_moved_.value_or(set));
    sets_[set] = shifted(sets_[set], by);
    for (const Point point : sets_[set]) {
      if (std::max(std::abs(point.row), std::abs(point.column)) > max_coordinate)
        throw InputError(origin_of(set), "this set's block exceeds the limit of {} on rows and columns",
                         max_coordinate);
      const auto [known, is_new] = placed_.emplace(periods_.class_of(point), point);
      if (is_new) reached_.push_back(point);
      if (known->second == point) continue;
      throw InputError(origin_of(set),
                       "the block of this set has no end: it holds both {} and its repetition {}",
                       known->second.name(), point.name());
    }
  }

  const Lattice& periods_;
  std::vector<Shape>& sets_;
  const NamedSets& named_;
  std::vector<bool> is_placed_;
  std::map<std::size_t, std::vector<std::pair<std::size_t, Point>>>
      waiting_;                          // by class: sets, and their cells
  std::map<std::size_t, Point> placed_;  // by class
  Shape reached_;
  std::optional<std::size_t> first_moved_;
};

}  // namespace

bool names_plane(const std::vector<std::string>& words) {
  return words[0] == "plane" || (words.size() > 1 && words[0] == "hexagonal" && words[1] == "plane");
}

Plane read_plane(const GameName& name) {
  const Origin& origin = name.source.origin;
  std::vector<std::string> words = name.words;
  words.erase(std::ranges::find(words, "plane"));
  const bool hexagonal = std::erase(words, "hexagonal") > 0;
  if (words.size() != 1)
    throw InputError(origin, "unknown game {}; games on the plane look like {}", cite(name.source.text),
                     plane_examples);
  if (words[0].starts_with("shape=")) {
    if (hexagonal)
      throw InputError(origin, "the hexagonal plane has no shapes; say how many in a row win, as in k=7");
    const Shape shape = read_shape({words[0].substr(words[0].find('=') + 1), origin});
    return {"plane shape=" + shape_text(shape), orientations(shape)};
  }
  const std::size_t length = words[0].starts_with("k=") ? to_number(words[0].substr(2)).value_or(0) : 0;
  if (length == 0)
    throw InputError(origin, "{} does not apply here; games on the plane look like {}", cite(words[0]),
                     plane_examples);
  if (length > max_shape)
    throw InputError(origin, "a line of the plane exceeds the limit of {} cells", max_shape);
  return {fmt::format("plane k={}{}", length, hexagonal ? " hexagonal" : ""),
          rows_of_length(length, hexagonal)};
}

Lattice read_periods(const Source& source) {
  std::vector<long> numbers;
  const std::vector<std::string> words = split(plain_signs(source.text), " \t\n,;/[](){}");
  for (const std::string& word : words) {
    if (const std::optional<long> number = to_integer(word, source.origin)) numbers.push_back(*number);
  }
  if (numbers.size() != 4 || words.size() != 4)
    throw InputError(source.origin,
                     "periods must be two shifts [rows down, columns right], as in [[6, 0], [0, 4]]");
  const Point first{numbers[0], numbers[1]};
  const Point second{numbers[2], numbers[3]};
  if (!Lattice::are_independent(first, second)) {
    throw InputError(source.origin,
                     "the periods [{}, {}] and [{}, {}] are not independent: they lie along one line",
                     first.row, first.column, second.row, second.column);
  }
  return {first, second};
}

Lattice read_periods(const TomlValue& value) {
  if (value.type == TomlValue::Type::text) return read_periods(value.text());
  std::string numbers;
  for (const TomlValue& period : value.list()) {
    for (const TomlValue& part : period.list()) {
      const bool is_in_place = period.members.size() == 2 && part.type == TomlValue::Type::integer;
      numbers += is_in_place ? part.source.text + " " : "? ";
    }
  }
  return read_periods(Source{numbers, value.source.origin});
}

Tiling read_tiling(const Lattice& periods, NamedSets& named) {
  std::vector<Shape> sets;
  sets.reserve(named.sets.size());
  for (const Words& words : named.sets) sets.push_back(read_points(words));
  if (const std::optional<std::size_t> moved = Gathering(periods, sets, named).run()) {
    named.notes.push_back(
        fmt::format("{}: this set meets a repetition of another, so they are in one block; it is stated as its "
                    "repetition {}",
                    named.sets[*moved][0].origin.text(), point_list(sets[*moved])));
  }
  std::set<Shape> known;
  std::erase_if(sets, [&](const Shape& set) { return !known.insert(set).second; });
  return {periods, sets};
}

Tiling take_tiling(PlainReader& in) {
  Tiling tiling{read_periods(in.take("periods").rest), {}};
  while (in.at("set")) tiling.sets.push_back(read_points(in.take("set").words));
  return tiling;
}

Game take_window(const Plane& plane, PlainReader& in) {
  const Words sides = in.take("window").words;
  const auto side = [&](std::size_t i) { return static_cast<long>(to_number(sides.at(i).text).value_or(0)); };
  return plane.window(side(0), side(1));
}

}  // namespace pairproof::positional
