#include "encoder/positional/exhibits/counts.hpp"

#include <cmath>
#include <map>

#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/support/text.hpp"

namespace pairproof::positional {
namespace {

constexpr std::size_t most_lines_listed = 200;

// Exactly, if it has a small denominator.
std::string weight_text(double weight) {
  constexpr int most_bits = 20;
  for (int bits = 0; bits <= most_bits; ++bits) {
    const double numerator = std::ldexp(weight, bits);
    if (numerator == std::floor(numerator))
      return bits == 0 ? fmt::format("{:.0f}", weight) : fmt::format("{:.0f}/{}", numerator, 1 << bits);
  }
  return fmt::format("about {:.4g}", weight);
}

}  // namespace

Section count_section(const Game& game, PlainReader& body) {
  const auto weight_in = [](const PlainLine& line) { return to_number(line.words.at(0).text).value_or(0); };
  Picture picture = position_picture(game, game.start);
  std::uint64_t supply = 0;
  for (; body.at("supply"); body.skip()) {
    const Words& words = body.next().words;
    for (std::size_t word = 1; word < words.size(); ++word) {
      picture.marks[game.board.find(words[word].text).value()] = label_mark(words[0].text);
      supply += weight_in(body.next());
    }
  }
  std::uint64_t demand = 0;
  std::map<std::uint64_t, std::vector<std::string>> by_weight;
  std::size_t lines = 0;
  for (; body.at("demand"); body.skip(), ++lines) {
    demand += weight_in(body.next());
    const std::string cells = boost::trim_copy(body.next().rest.text.substr(body.next().words[0].text.size()));
    by_weight[weight_in(body.next())].push_back(cells.empty() ? "one with no free cell" : cells);
  }
  Section section{
      .heading = "Why there is no pairing",
      .text = fmt::format(
          "Cells and lines get the weights below. The lines through any two cells weigh no more than those two "
          "cells do. So if disjoint pairs lay in all lines, the lines would weigh no more than the cells. But "
          "the lines weigh {}, and the cells {}.",
          with_commas(demand), with_commas(supply)),
      .figures = {{"The weight of each cell. A blank one weighs nothing.", picture}},
      .results = {"has-pairing"}};
  for (const auto& [weight, listed] : by_weight) {
    section.figures.push_back(
        {fmt::format("Of weight {}: {}{}.", with_commas(weight), counted(listed.size(), "line"),
                     lines <= most_lines_listed ? fmt::format(", on {}", fmt::join(listed, " / ")) : "")});
  }
  return section;
}

Section criterion_section(const Game& game) {
  std::map<std::size_t, std::size_t> by_lack;
  std::vector<double> through(game.board.size());
  double sum = 0;
  const auto weight_of = [](std::size_t lack) { return std::ldexp(1, -static_cast<int>(lack)); };
  for (const Cells& line : game.open_lines(game.start)) {
    ++by_lack[line.size()];
    sum += weight_of(line.size());
    for (const Cell cell : line) through[cell] += weight_of(line.size());
  }
  Table table{"The lines without an O.", {{"Free cells", "Lines", "Weight of each", "Together"}}};
  for (const auto& [lack, lines] : by_lack) {
    table.rows.push_back({std::to_string(lack), std::to_string(lines), weight_text(weight_of(lack)),
                          weight_text(weight_of(lack) * static_cast<double>(lines))});
  }
  std::string text =
      "A line without an O weighs 1/2^k if it has k free cells. Together they weigh " + weight_text(sum) + ".";
  if (!game.breaker_first && !through.empty()) {
    const auto heaviest = std::ranges::max_element(through);
    text += fmt::format(" X moves first, and adds most on {}, whose lines weigh {}. That makes {}.",
                        game.board.names[static_cast<std::size_t>(heaviest - through.begin())],
                        weight_text(*heaviest), weight_text(sum + *heaviest));
  }
  return {.heading = "The count of Erdős and Selfridge",
          .text = text + " If that is less than 1, O blocks every line by taking the heaviest cell each time.",
          .tables = {table},
          .results = {"erdos-selfridge"}};
}

}  // namespace pairproof::positional
