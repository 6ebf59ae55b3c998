#include "encoder/positional/input/start_options.hpp"

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/core/input/listed_board.hpp"
#include "encoder/positional/rules/live_lines.hpp"

namespace pairproof::positional {
namespace {

constexpr std::array start_option_names{"first", "maker", "breaker", "bias"};

bool names_breaker(const Game& game, const Source& source) {
  const std::string word = boost::to_lower_copy(one_line(plain_signs(source.text)));
  const auto names = [&](char player, const char* role) {
    return word == role || boost::iequals(word, std::string{player}) ||
           boost::iequals(word, game.called(player));
  };
  if (!names('X', "maker") && !names('O', "breaker"))
    throw InputError(source.origin, "expected maker or breaker, not {}", cite(source.text));
  return names('O', "breaker");
}

void put_stones(Game& game, const Source& source, char stone) {
  for (const std::string& name : split(one_line(plain_spaces(source.text)), name_separators)) {
    const std::string plain = find_cell(game.board, name) ? name : plain_signs(name);
    const Cell cell = read_cell(game.board, {plain, source.origin});
    if (game.start[cell] != '.') throw InputError(source.origin, "{} has two stones", game.board.names[cell]);
    game.start[cell] = stone;
  }
}

Bias read_bias(const Source& source) {
  std::string text = boost::replace_all_copy(plain_signs(source.text), "∶", ":");
  std::erase_if(text, [](char sign) { return sign == ' ' || sign == '(' || sign == ')'; });
  const std::vector<std::string> parts = fields_of(text, ":");
  const auto stones = [&](std::size_t part) {
    return parts.size() == 2 ? to_number(parts[part]).value_or(0) : 0;
  };
  const Bias bias{stones(0), stones(1)};
  if (std::min(bias.maker, bias.breaker) == 0 || std::max(bias.maker, bias.breaker) > LiveLines::max_board) {
    throw InputError(
        source.origin,
        "expected the stones in a turn of Maker and in one of Breaker, from 1 to {}, such as \"2:1\", "
        "not {}",
        LiveLines::max_board, cite(source.text));
  }
  return bias;
}

}  // namespace

StartOptions start_options(const Options& options) {
  StartOptions given;
  for (const char* name : start_option_names) {
    if (options.has(name)) given[name] = options.required(name);
  }
  return given;
}

StartOptions start_options(const TomlValue& file) {
  StartOptions given;
  for (const char* name : start_option_names) {
    const TomlValue* value = file.find(name);
    if (value == nullptr) continue;
    Source& source = given[name] = {"", value->source.origin};
    for (const TomlValue& part : value->list()) source.text += part.text_or_integer().text + " ";
    boost::trim(source.text);
  }
  return given;
}

Game with_start(Game game, const StartOptions& given) {
  for (const auto& [name, source] : given) {
    const bool file_says = !game.of_file.rules.openings.empty() ||
                           (name == "first" && (game.of_file.rules.times || game.breaker_first));
    if (name != "bias" && file_says)
      throw InputError(source.origin, "{} says how its game begins; change it there",
                       visible(game.of_file.file));
    if (name == "first") game.breaker_first = names_breaker(game, source);
    if (name == "maker" || name == "breaker") put_stones(game, source, name == "maker" ? 'X' : 'O');
    if (name == "bias") game.bias = read_bias(source);
  }
  if (!game.bias.is_even() && game.board.size() > LiveLines::max_board) {
    throw InputError(given.at("bias").origin,
                     "the board has {} cells, and a game with a bias has a limit of {}", game.board.size(),
                     LiveLines::max_board);
  }
  return game;
}

void refuse_start_on_plane(const StartOptions& given) {
  if (!given.empty())
    throw InputError(given.begin()->second.origin, "{} needs a finite board", given.begin()->first);
}

std::string start_keys(const Game& game) {
  std::string keys;
  if (!game.bias.is_even()) keys = fmt::format("bias = \"{}:{}\"\n", game.bias.maker, game.bias.breaker);
  if (game.is_listed()) return keys;
  if (game.breaker_first) keys += "first = \"breaker\"\n";
  for (const auto& [key, stone] : {std::pair{"maker", 'X'}, {"breaker", 'O'}}) {
    if (!game.stones(stone).empty())
      keys += fmt::format("{} = {}\n", key, toml_string(game.board.list(game.stones(stone))));
  }
  return keys;
}

}  // namespace pairproof::positional
