// A game's name as the pattern of a table or a family: where n or m stands for a number in it, and which parts
// are files.
#pragma once

#include <algorithm>

#include "encoder/core/input/game_name.hpp"

namespace pairproof {

class NamePattern {
 public:
  // Throws InputError if there is arithmetic on n, as in "2n".
  explicit NamePattern(GameName name);

  [[nodiscard]] const GameName& name() const { return name_; }
  [[nodiscard]] bool has_n() const {
    return std::ranges::any_of(places_, [&](std::size_t at) { return is_n(at); });
  }
  [[nodiscard]] std::string with_n(std::size_t n) const { return with_numbers(std::to_string(n), "m"); }
  [[nodiscard]] GameName with_size(Size size) const;  // which may be trivial

  // Where the game is played on standard input or on a .g6 file, each may have many graphs.
  [[nodiscard]] bool reads_standard_input() const;
  [[nodiscard]] std::optional<fs::path> graph6_file() const;
  [[nodiscard]] std::string with_graph(const std::string& graph6) const;

  // The files of the graphs that it names.
  [[nodiscard]] std::vector<fs::path> graph_files() const;

 private:
  [[nodiscard]] bool is_n(std::size_t at) const { return text_[at] == 'n' || text_[at] == 'N'; }
  [[nodiscard]] std::string with_numbers(const std::string& n, const std::string& m) const;
  void find_places(std::size_t start, std::size_t end);

  GameName name_;
  std::string text_;
  std::string built_, host_;         // the graphs of "build BUILT on HOST", as far as it has them
  std::vector<std::size_t> places_;  // of each n and m in `text_`, ascending
};

}  // namespace pairproof
