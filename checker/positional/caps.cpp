#include "checker/positional/caps.hpp"

namespace checker::positional {

Caps::Caps(const Strip& strip, Progression all, Reader& in) : lengths(all), strip_(strip) {
  require(all.step > 0, in.next(), "caps need a progression of boards");
  constexpr std::array keywords{"left", "middle", "right"};
  for (const Part part : {left, middle, right}) {
    while (in.at(keywords.at(part))) {
      const Line& line = parts_.at(part).emplace_back(in.take_any());
      require(!line.words.empty(), line, "a set needs a cell");
      for (const std::string& cell : line.words) {
        last_column = std::max(last_column, strip.column(line, cell));
        if (!sets.board.has_cell(cell)) sets.board.add_cell(line, cell);
      }
      sets.board.add_line(line, sets.board.read_cells(line), "set");
      text.push_back(line.text);
    }
  }
  sets.start.assign(sets.board.size(), '.');
}

void Caps::for_each_copy(std::uint64_t n,
                         const std::function<void(const std::vector<Line>&, std::int64_t)>& visit) const {
  const std::int64_t growth = static_cast<std::int64_t>(n) - static_cast<std::int64_t>(lengths.first);
  visit(parts_[left], 0);
  for (std::int64_t shift = 0; shift <= growth; shift += static_cast<std::int64_t>(lengths.step))
    visit(parts_[middle], shift);
  visit(parts_[right], growth);
}

Sets Caps::placed(const Game& game, std::uint64_t n) const {
  Sets all;
  Position taken = game.start;
  for_each_copy(n, [&](const std::vector<Line>& part, std::int64_t shift) {
    std::set<std::string> seen;
    for (const Line& line : part) {
      Cells set;
      for (const std::string& name : line.words) {
        set.push_back(game.board.cell(line, strip_.shifted(line, name, shift, n)));
        if (seen.insert(name).second) put_stone(line, game.board, taken, set.back(), 'X');
      }
      all.push_back(sorted_line(line, set));
    }
  });
  return all;
}

std::string Caps::set_lines(const Place& where, std::uint64_t n) const {
  require(lengths.has(n + lengths.step) || lengths.has(n), where, "the caps do not fit this board");
  require<Exit::limit>(n <= max_cells, where, "more than the limit of ", max_cells, " columns");
  std::string lines;
  for_each_copy(n, [&](const std::vector<Line>& part, std::int64_t shift) {
    for (const Line& line : part) {
      lines += "set";
      for (const std::string& name : line.words) lines += " " + strip_.shifted(line, name, shift, n);
      lines += "\n";
    }
  });
  return lines;
}

}  // namespace checker::positional
