#include "encoder/core/input/game_name.hpp"

#include <algorithm>

#include "encoder/board/board.hpp"

namespace pairproof {
namespace {

std::vector<std::string> words_of_name(const std::string& text) {
  constexpr std::size_t longest_name = 20'000;
  std::string name = boost::to_lower_copy(plain_signs(text.substr(0, longest_name)));
  for (const auto& [from, to] :
       {std::pair{"×", "x"}, {"\\times", "x"}, {"²", "^2"}, {"³", "^3"}, {"⁴", "^4"}, {";", ","}})
    boost::replace_all(name, from, to);
  std::erase_if(name, [](char c) { return std::string_view("()[]{}$\"").find(c) != std::string_view::npos; });
  name = one_line(name);
  for (const std::string_view sign : {",", "^", "="}) {
    name = boost::replace_all_copy(boost::replace_all_copy(name, fmt::format(" {}", sign), sign),
                                   fmt::format("{} ", sign), sign);
  }
  // An x is glued only to digits, since a shape may end in one.
  for (const char digit : std::string_view("0123456789")) {
    boost::replace_all(name, fmt::format("{} x", digit), fmt::format("{}x", digit));
    boost::replace_all(name, fmt::format("x {}", digit), fmt::format("x{}", digit));
    boost::replace_all(name, fmt::format("hex{}", digit), fmt::format("hex {}", digit));
  }
  for (const char* spelling : {"tic-tac-toe", "tic tac toe"}) boost::replace_all(name, spelling, "tictactoe");
  return split(boost::replace_all_copy(name, "no diagonals", "no-diagonals"), " ");
}

}  // namespace

GameName::GameName(const Source& text, fs::path base)
    : source(text),
      words(words_of_name(text.text)),
      folder(std::move(base)),
      path(folder / boost::trim_copy(text.text)),
      extension(boost::to_lower_copy(path.extension().string())) {}

Source GameName::read_file() const {
  std::error_code error;
  if (!fs::exists(path, error))
    throw InputError(source.origin, "there is no game file {}", visible(path.string()));
  return read_source(path);
}

std::optional<std::vector<std::size_t>> numbers_of(const std::string& word, char separator) {
  std::vector<std::size_t> numbers;
  for (const std::string& part : fields_of(word, {&separator, 1})) {
    if (part.empty() || part.find_first_not_of("0123456789") != std::string::npos) return std::nullopt;
    numbers.push_back(std::min<std::size_t>(to_number(part).value_or(max_cells + 1), max_cells + 1));
  }
  if (numbers.size() < 2) return std::nullopt;
  return numbers;
}

}  // namespace pairproof
