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

// The cells of the piece that covers `cell`.
Cells piece_on(const Picture& picture, Cell cell) {
  const auto covers = [&](const Cells& piece) { return std::ranges::count(piece, cell) > 0; };
  const auto found = std::ranges::find_if(picture.pieces, covers);
  return found == picture.pieces.end() ? Cells{cell} : *found;
}

// The margin is at the top and on the left.
std::string svg(std::size_t columns, std::size_t rows, const std::string& description, const std::string& body,
                std::size_t margin = 0) {
  return fmt::format(R"(<svg role="img" aria-label="{0}" viewBox="-{1} -{1} {2} {3}" width="{4}">{5}</svg>)",
                     escaped(description), margin + 2, side * columns + margin + 4, side * rows + margin + 4,
                     std::min<std::size_t>(side * columns, 640), body);
}

std::string tint_class(const Mark& mark) {
  constexpr std::size_t tints = 7;  // of the style sheet
  return mark.tint == 0 ? "" : fmt::format(" tint{}", (mark.tint - 1) % tints);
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
    for (const Cells& cells : picture.strokes) strokes += stroke(cells);
    std::array<std::string, 2> squares;  // the marked ones go on top, so that their borders show
    std::string contents;
    for (std::size_t cell = first_; cell < first_ + size_; ++cell) {
      squares.at(marked[cell] ? 1 : 0) +=
          fmt::format(R"(<rect class="cell{}" x="{}" y="{}" width="64" height="64"/>)",
                      marked[cell] ? " marked" : tint_class(picture.marks[cell]), x(cell), y(cell));
      const Cells piece = piece_on(picture, Cell(cell));
      std::string inner = tile_svg(picture.marks[cell], cell, piece) + mark_svg(picture.marks[cell]);
      const auto move =
          static_cast<std::size_t>(std::ranges::find(picture.order, piece[0]) - picture.order.begin());
      const bool is_played = move < picture.order.size();
      if (is_played) inner += fmt::format(R"(<text class="corner" x="3" y="11">{}</text>)", move + 1);
      if (board_.sides.empty()) {
        inner += fmt::format(R"(<text class="corner" x="{}" y="11">{}</text>)", is_played ? 20 : 3,
                             escaped(board_.names[cell]));
      }
      if (inner.empty()) continue;
      contents += fmt::format(R"svg(<g transform="translate({} {})"{}>{}</g>)svg", x(cell), y(cell),
                              is_played ? fmt::format(R"( data-move="{}")", move + 1) : "", inner);
    }
    return svg(columns_, (size_ + columns_ - 1) / columns_, description,
               squares[0] + squares[1] + strokes + contents + headings(picture),
               picture.numbers.empty() ? 0 : heading_margin);
  }

 private:
  static constexpr std::size_t heading_margin = 44;

  // A picture of a part of a board must say which part.
  [[nodiscard]] std::string headings(const Picture& picture) const {
    std::string text;
    const auto add = [&](char letter, long number, long at_x, long at_y) {
      text += fmt::format(R"(<text class="heading" x="{}" y="{}">{}{}</text>)", at_x, at_y, letter, number);
    };
    for (std::size_t column = 0; !picture.numbers.empty() && column < columns_; ++column)
      add('c', picture.number(Picture::Axis::column, column), x(first_ + column) + 32, -12);
    for (std::size_t row = 0; !picture.numbers.empty() && row < board_.rows(); ++row)
      add('r', picture.number(Picture::Axis::row, row), -24, y(first_ + row * columns_) + 39);
    return text;
  }

  // Nothing if the cells leave this layer.
  [[nodiscard]] std::string stroke(const Cells& cells) const {
    std::string path;
    for (const Cell cell : cells) {
      if (!board_.is_grid() || cell < first_ || cell >= first_ + size_) return "";
      path += fmt::format("{}{} {}", path.empty() ? 'M' : 'L', x(cell) + 32, y(cell) + 32);
    }
    return fmt::format(R"(<path class="set" d="{}"/>)", path);
  }

  [[nodiscard]] long x(std::size_t cell) const {
    return static_cast<long>(side * ((cell - first_) % columns_));
  }
  [[nodiscard]] long y(std::size_t cell) const {
    return static_cast<long>(side * ((cell - first_) / columns_));
  }

  // One cell's part of a piece. It reaches the edge where the piece goes on.
  [[nodiscard]] std::string tile_svg(const Mark& mark, std::size_t cell, const Cells& piece) const {
    if (mark.shape != Mark::Shape::tile) return "";
    constexpr long inset = 8;
    const auto goes_on = [&](long right, long down) {
      return std::ranges::any_of(piece, [&](Cell other) {
        const bool is_in_layer = other >= first_ && other < first_ + size_;
        return is_in_layer && x(other) == x(cell) + 64 * right && y(other) == y(cell) + 64 * down;
      });
    };
    std::string outline;
    for (const long down : {-1, 0, 1}) {
      for (const long right : {-1, 0, 1}) {
        if (!goes_on(right, down) || !goes_on(right, 0) || !goes_on(0, down)) continue;
        outline += fmt::format("M{} {}h48v48h-48z", inset * (1 + right), inset * (1 + down));
      }
    }
    return fmt::format(R"(<path class="tile {}" d="{}"/>)", mark.dark ? "dark" : "light", outline);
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
    const long number = picture.number(Picture::Axis::layer, layer);
    layers += fmt::format("<div>{}<small>layer {}</small></div>",
                          Layer(board, layer).draw(picture, fmt::format("{}, layer {}", description, number)),
                          number);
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
