#include "encoder/positional/exhibits/positions.hpp"

#include <algorithm>

#include "encoder/support/format.hpp"

namespace pairproof::positional {
namespace {

Picture with_stones(Picture picture, const Position& position) {
  for (const Cell cell : picture.layout.cells()) {
    if (position[cell] != '.') picture.marks[cell].shape = Mark::Shape::stone;
    picture.marks[cell].dark = position[cell] == 'X';
  }
  return picture;
}

}  // namespace

Picture position_picture(const Game& game, const Position& position) {
  std::vector<std::string> words;
  for (const char stone : position) words.emplace_back(1, stone);
  return with_stones({game.board, words}, position);
}

Picture diagram_picture(const Game& game, const Diagram& diagram) {
  std::vector<std::string> words = diagram_words(game, diagram);
  for (std::size_t i = 0; i < diagram.labels.size(); ++i)
    words[diagram.pairs[i].first] = words[diagram.pairs[i].second] = diagram.labels[i];
  return with_stones({game.board, words}, game.after(diagram.stones));
}

Json play_json(const Layout& board, const Cells& moves) {
  Json play = Json::array();
  for (const Cell cell : moves) play.push_back({{"cell", board.names[cell]}});
  return play;
}

Exhibit fault_exhibit(const Game& game, const std::vector<Diagram>& diagrams, const DiagramFault& fault) {
  Picture picture =
      diagram_picture(game, fault.diagram ? diagrams[*fault.diagram] : Diagram{fault.opening, {}});
  for (const std::size_t line : fault.lines) picture.marked.push_back(game.board.lines[line].cells);
  return {describe(game, fault), picture};
}

Section diagrams_section(const Game& game, const std::vector<Diagram>& diagrams) {
  const bool has_stones = std::ranges::any_of(diagrams, [](const Diagram& one) { return !one.stones.empty(); });
  Section section{
      .heading = "The strategy",
      .text = fmt::format(
          "{} answers {}each move with the other cell of its label.", game.called('O'),
          has_stones ? game.called('X') + " as a diagram shows, up to symmetry, and then answers " : ""),
      .results = {"blocks-every-line"}};
  for (const Diagram& diagram : diagrams)
    section.figures.push_back(
        {fmt::format("Diagram {}", section.figures.size() + 1), diagram_picture(game, diagram)});
  return section;
}

Headline positional_headline(std::string game, const Results& results) {
  Headline headline{std::move(game)};
  for (const char* name : {"drawn", "first-player-wins", "breaker-wins", "blocks-every-line", "has-pairing",
                           "fewest-stones", "fewest-stones-ordinary"}) {
    const Result* result = find_checked(results, name);
    if (result == nullptr) continue;
    const bool is_faulty = name == std::string_view("blocks-every-line") && result->verdict() == Verdict::fails;
    if (headline.verdict.empty() && !is_faulty) headline.verdict = sentence(result->checked->outcome);
  }
  if (checked_verdict(results, "blocks-every-line") == Verdict::fails) {
    const Result& failure = *find_checked(results, "blocks-every-line");
    const std::string fault = failure.finding.shown.details.value("fault", sentence(failure.checked->outcome));
    headline.verdict = boost::trim_copy(
        fmt::format("The strategy fails. {} {}", fault,
                    headline.verdict.empty() ? "That says nothing about who wins." : headline.verdict));
    headline.tone = Headline::Tone::bad;
  } else if (checked_verdict(results, "blocks-every-line") == Verdict::holds) {
    headline.tone = Headline::Tone::good;
    headline.role = Headline::Role::theorem;
  }
  return headline;
}

}  // namespace pairproof::positional
