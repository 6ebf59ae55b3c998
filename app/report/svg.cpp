#include "app/report/svg.hpp"

#include <algorithm>

#include "app/report/markup.hpp"

namespace pairproof {
namespace {

constexpr std::size_t side = 64;  // of a cell

int radius_of(Mark::Size size) {
  if (size == Mark::Size::medium) return 15;
  return size == Mark::Size::small ? 12 : 19;
}

// A piece, seen from above, with its name below it.
std::string piece_shape(const Mark& mark) {
  const int radius = radius_of(mark.size);
  const char* shade = mark.dark ? "dark" : "light";
  std::string shape = mark.shape == Mark::Shape::square
                          ? fmt::format(R"(<rect class="{}" x="{}" y="{}" width="{}" height="{}"/>)", shade,
                                        33 - radius, 26 - radius, 2 * radius - 2, 2 * radius - 2)
                          : fmt::format(R"(<circle class="{}" cx="32" cy="25" r="{}"/>)", shade, radius);
  if (mark.hollow) shape += fmt::format(R"(<circle class="hole" cx="32" cy="25" r="{}"/>)", radius / 2 - 1);
  if (mark.left_bar) shape += R"(<path class="flag" d="M6 15v20"/>)";
  if (mark.right_bar) shape += R"(<path class="flag" d="M58 15v20"/>)";
  return shape + fmt::format(R"(<text class="name" x="32" y="58">{}</text>)", escaped(mark.label));
}

std::string mark_svg(const Mark& mark) {
  if (mark.shape == Mark::Shape::disc || mark.shape == Mark::Shape::square) return piece_shape(mark);
  std::string drawing;
  if (mark.shape == Mark::Shape::stone)
    drawing = fmt::format(R"(<circle class="{}" cx="32" cy="32" r="25"/>)", mark.dark ? "dark" : "light");
  if (mark.label.empty()) return drawing;
  return drawing + fmt::format(R"(<text class="label{}" x="32" y="41">{}</text>)", mark.dark ? " inverse" : "",
                               escaped(mark.label));
}

std::string svg(std::size_t columns, std::size_t rows, const std::string& description,
                const std::string& body) {
  return fmt::format(R"(<svg role="img" aria-label="{}" viewBox="-2 -2 {} {}" width="{}">{}</svg>)",
                     escaped(description), side * columns + 4, side * rows + 4,
                     std::min<std::size_t>(side * columns, 640), body);
}

class Layer {
 public:
  Layer(const Layout& board, std::size_t index)
      : board_(board),
        columns_(board.sides.empty() ? std::min<std::size_t>(board.size(), 8) : board.columns()),
        size_(board.size() / board.layers()),
        first_(index * size_) {}

  [[nodiscard]] std::string draw(const Picture& picture, const std::string& description) const {
    std::vector<bool> marked(board_.size());
    std::string strokes;
    for (const Cells& cells : picture.marked) {
      for (const Cell cell : cells) marked[cell] = true;
      if (is_straight(cells)) {
        strokes += fmt::format(R"(<path class="line" d="M{} {}L{} {}"/>)", x(cells.front()) + 32,
                               y(cells.front()) + 25, x(cells.back()) + 32, y(cells.back()) + 25);
      }
    }
    std::array<std::string, 2> squares;  // the marked ones go on top, so that their borders show
    std::string contents;
    for (std::size_t cell = first_; cell < first_ + size_; ++cell) {
      squares.at(marked[cell] ? 1 : 0) +=
          fmt::format(R"(<rect class="cell{}" x="{}" y="{}" width="64" height="64"/>)",
                      marked[cell] ? " marked" : "", x(cell), y(cell));
      std::string inner = mark_svg(picture.marks[cell]);
      const auto move =
          static_cast<std::size_t>(std::ranges::find(picture.order, Cell(cell)) - picture.order.begin());
      const bool is_played = move < picture.order.size();
      if (is_played) inner += fmt::format(R"(<text class="corner" x="3" y="11">{}</text>)", move + 1);
      if (board_.sides.empty())
        inner += fmt::format(R"(<text class="corner" x="3" y="11">{}</text>)", escaped(board_.names[cell]));
      if (inner.empty()) continue;
      contents += fmt::format(R"svg(<g transform="translate({} {})"{}>{}</g>)svg", x(cell), y(cell),
                              is_played ? fmt::format(R"( data-move="{}")", move + 1) : "", inner);
    }
    return svg(columns_, (size_ + columns_ - 1) / columns_, description,
               squares[0] + squares[1] + strokes + contents);
  }

 private:
  [[nodiscard]] long x(std::size_t cell) const {
    return static_cast<long>(side * ((cell - first_) % columns_));
  }
  [[nodiscard]] long y(std::size_t cell) const {
    return static_cast<long>(side * ((cell - first_) / columns_));
  }

  [[nodiscard]] bool is_straight(const Cells& cells) const {
    if (board_.sides.empty() || cells.size() < 2 || cells.front() < first_ || cells.back() >= first_ + size_)
      return false;
    for (std::size_t i = 2; i < cells.size(); ++i) {
      if (x(cells[i]) - x(cells[i - 1]) != x(cells[1]) - x(cells[0]) ||
          y(cells[i]) - y(cells[i - 1]) != y(cells[1]) - y(cells[0]))
        return false;
    }
    return true;
  }

  const Layout& board_;
  std::size_t columns_, size_, first_;
};

}  // namespace

std::string board_svg(const Picture& picture, const std::string& description) {
  const Layout& board = picture.layout;
  if (board.layers() == 1) return Layer(board, 0).draw(picture, description);
  std::string layers;
  for (std::size_t layer = 0; layer < board.layers(); ++layer) {
    layers += fmt::format(
        "<div>{}<small>layer {}</small></div>",
        Layer(board, layer).draw(picture, fmt::format("{}, layer {}", description, layer + 1)), layer + 1);
  }
  return "<div class=\"row\">" + layers + "</div>";
}

std::string pieces_svg(const std::vector<Mark>& marks) {
  std::string body = fmt::format(R"(<rect class="cell" width="{}" height="64"/>)", side * marks.size());
  std::vector<std::string> names;
  for (const Mark& mark : marks) {
    body += fmt::format(R"svg(<g transform="translate({} 0)">{}</g>)svg", side * names.size(), mark_svg(mark));
    names.push_back(mark.word);
  }
  return svg(marks.size(), 1, listing(names, "and"), body);
}

}  // namespace pairproof
