#include "encoder/every_n/strip.hpp"

#include <boost/algorithm/string.hpp>

#include "encoder/core/input/graph_game.hpp"
#include "encoder/core/input/grid_name.hpp"

namespace pairproof {
namespace {

// The place and the length of the column's digits.
std::pair<std::size_t, std::size_t> column_digits(const std::string& vertex, bool counts_rows) {
  if (counts_rows && vertex.starts_with('r')) return {1, vertex.find('c') - 1};
  const std::size_t start = vertex.find_last_not_of("0123456789") + 1;
  return {start, vertex.size() - start};
}

}  // namespace

std::size_t reach_of_shape(const Source& shape) {
  const Box box = box_around(read_shape(shape));
  return static_cast<std::size_t>(std::max(box.rows, box.columns) - 1);
}

Strip::Strip(std::string name, const Source& game) : text(std::move(name)), words_(split(text, " ")) {
  const std::string& rule = words_.at(0);
  if (!is_among(rule, "tictactoe domination total-domination edges build")) refuse_endless(game);
  word_of_size_ = rule == "tictactoe" ? 1 : words_.size() - 1;
  sides_ = split(words_.at(word_of_size_), "x");
  for (const std::string& side : sides_) {
    variables_ += is_among(side, "n Pn Cn m Pm Cm") ? side.back() : ' ';
    const bool is_fixed = side == "petersen" || side.find_first_of("nm") == std::string::npos;
    if (variables_.back() == ' ' && !is_fixed) refuse_endless(game);
  }
  if (sides_.size() > 2 || variables_.find('n') == std::string::npos) refuse_endless(game);
  counts_rows = variables_.back() != 'n';
  grows_both_ways = sides_.size() == 2 && variables_.find(' ') == std::string::npos;
  is_ring = words_.back() == "torus" || std::ranges::count(sides_, "Cn") > 0;
  is_nested = (rule == "tictactoe" || rule == "build") && !is_ring;

  if (rule == "tictactoe") {
    const std::string value = words_.at(2).substr(words_[2].find('=') + 1);
    if (words_[2].starts_with("k=")) {
      if (!is_number(value)) refuse_endless(game, "its lines grow too");
      reach = to_number(value).value_or(1) - 1;
    } else {
      reach = reach_of_shape({value, game.origin});
    }
  } else if (rule == "build") {
    const bool is_fixed =
        words_[1].find_first_of("nm") == std::string::npos || words_[1].find("petersen") != std::string::npos;
    if (is_ring || words_[1] == "listed" || !is_fixed) refuse_endless(game);
    reach = read_graph_game({{"edges of " + words_[1], game.origin}, {}}).board.size();
  }
  if (reach >= max_cells) throw InputError(game.origin, "a line exceeds the limit of {} cells", max_cells);
}

// The checker's names for three boards differ just where n and m stand.
Strip Strip::of(const EndlessGame& game, const std::function<std::string(const GameName&)>& board_name) {
  const Source& typed = game.pattern.name().source;
  const auto name_at = [&](Size size) { return board_name(game.pattern.with_size(size)); };
  const std::string sample = name_at({3, 3});
  std::string name = sample;
  for (const auto& [variable, other] : {std::pair{'n', name_at({4, 3})}, {'m', name_at({3, 4})}}) {
    if (other.size() != sample.size()) refuse_endless(typed);
    if ((other != sample) != (variable == 'n' || game.scope.has_m)) {
      if (other != sample)
        throw InputError(game.of_values, "{} has an m, which needs values too, in a statement file",
                         cite(typed.text));
      throw InputError(
          game.of_values,
          R"({} has no {} to take these values; write it as in "tictactoe 4xn k=4", "domination on Pn" or "cram mxn")",
          cite(typed.text), variable);
    }
    for (std::size_t i = 0; i < name.size(); ++i) {
      if (other[i] != sample[i]) name[i] = variable;
    }
  }
  return {name, typed};
}

std::string Strip::sides_of(Size size) const {
  std::vector<std::string> sides = sides_;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    if (variables_[i] != ' ')
      sides[i].replace(sides[i].size() - 1, 1, std::to_string(variables_[i] == 'n' ? size.n : size.m));
  }
  return boost::join(sides, "x");
}

std::string Strip::name(Size size) const {
  std::vector<std::string> words = words_;
  words[word_of_size_] = sides_of(size);
  return boost::join(words, " ");
}

std::size_t Strip::column(const std::string& cell) const {
  std::size_t last = 0;
  for (const std::string& vertex : split(cell, "-")) {
    const auto [start, length] = column_digits(vertex, counts_rows);
    last = std::max<std::size_t>(last, to_number(vertex.substr(start, length)).value_or(0));
  }
  return last;
}

// A column before the first is 0, which no board has.
std::string Strip::shifted(const std::string& cell, long columns) const {
  std::vector<std::string> vertices = split(cell, "-");
  for (std::string& vertex : vertices) {
    const auto [start, length] = column_digits(vertex, counts_rows);
    vertex.replace(start, length, std::to_string(std::max(static_cast<long>(column(vertex)) + columns, 0L)));
  }
  return boost::join(vertices, "-");
}

std::string Strip::wrapped(const std::string& cell, std::size_t n) const {
  const std::size_t place = is_ring ? column(cell) : 0;
  return place <= n ? cell : shifted(cell, -static_cast<long>((place - 1) / n * n));
}

}  // namespace pairproof
