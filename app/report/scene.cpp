#include "app/report/scene.hpp"

#include <algorithm>

#include "app/report/graph_scene.hpp"
#include "app/report/hex_scene.hpp"
#include "app/report/lettering.hpp"
#include "app/report/named_places.hpp"
#include "encoder/support/text.hpp"

namespace pairproof {
namespace {

using Kind = Figure::Kind;

constexpr int phone_width = 320;  // what a board may take of a screen of 360 pixels, beside a scroll bar
constexpr int usual_cell = 44;
constexpr int small_cell = 32;
constexpr int least_cell = 24;
constexpr int piece_height = 28;  // above its name
constexpr int padding = 4;        // on both sides of a word together
constexpr int edge = 2;           // around a board, for its outlines

bool is_piece(const Mark& mark) { return mark.shape == Mark::Shape::disc || mark.shape == Mark::Shape::square; }

// What is written in a cell.
struct CellText {
  TextLines name;  // of a cell that has no row and column
  TextLines label;
  std::size_t move = 0;
};

// Paints square cells: those of a grid, or else a list.
class Painter {
 public:
  // `cells` are as in PlacedPicture, if the picture is one.
  Painter(const Picture& picture, bool has_headings, std::vector<std::optional<Cell>> cells = {})
      : picture_(picture),
        board_(picture.layout),
        has_headings_(has_headings && board_.is_grid()),
        cells_(std::move(cells)),
        texts_(board_.size()) {
    const std::vector<std::size_t> moves = moves_by_cell(picture);
    for (const Cell cell : board_.cells()) texts_[cell].move = moves[cell];
    measure();
  }

  std::vector<Scene> paint() {
    constexpr std::size_t rows_of_a_list = 10;
    const std::size_t count = columns_ * (board_.is_grid() ? board_.rows() : rows_of_a_list);
    std::vector<Scene> scenes;
    for (first_ = 0; first_ < board_.size(); first_ += count) {
      end_ = std::min(first_ + count, board_.size());
      scene_ = {.stone_radius = stone_radius()};
      if (board_.sides.size() > 2)
        scene_.title = fmt::format("layer {}", picture_.number(Picture::Axis::layer, scenes.size()));
      paint_scene();
      scenes.push_back(std::move(scene_));
    }
    return scenes;
  }

 private:
  // A stone has the number of its move on it, and a piece beside it.
  [[nodiscard]] std::string label_of(Cell cell) const {
    const Mark& mark = picture_.marks[cell];
    return is_piece(mark) ? mark.label : numbered_label(mark.label, texts_[cell].move);
  }

  void measure() {
    constexpr int widest_of_a_list = 104;
    constexpr int least_for_words = 42;
    const int columns = static_cast<int>(board_.columns());
    margin_ = {edge, edge};
    cell_.x = least_cell;
    for (std::size_t row = 0; has_headings_ && row < board_.rows(); ++row)
      margin_ = {std::max(margin_.x, text_width(picture_.heading(Picture::Axis::row, row)) + padding + edge),
                 line_height + padding};
    for (std::size_t column = 0; has_headings_ && column < board_.columns(); ++column)
      cell_.x = std::max(cell_.x, text_width(picture_.heading(Picture::Axis::column, column)) + edge);

    const int side_by_side = board_.layers() > 1 && columns <= 4 ? 2 : 1;
    const int room =
        board_.is_grid() ? (phone_width / side_by_side - margin_.x - edge) / columns : widest_of_a_list;
    const int for_words = std::clamp(room - padding, least_for_words, widest_of_a_list);
    int piece_lines = 0;
    for (const Mark& mark : picture_.marks) {
      if (is_piece(mark))
        piece_lines = std::max({piece_lines, 1, lines_for(mark.label, std::min(for_words, usual_cell))});
    }
    cell_.x = std::max(cell_.x, std::min(room, picture_.is_one_of_many ? small_cell : usual_cell));
    if (piece_lines > 0)
      cell_.x = std::max(cell_.x, piece_height + (picture_.order.empty() ? padding : 2 * padding));
    int body = 0;
    for (const Cell cell : board_.cells()) {
      const Mark& mark = picture_.marks[cell];
      CellText& text = texts_[cell];
      const std::string label = label_of(cell);
      text.label = broken(label, is_piece(mark) ? piece_lines : lines_for(label, for_words));
      if (!board_.is_grid()) text.name = broken(board_.names[cell], lines_for(board_.names[cell], for_words));
      const int rim = mark.shape == Mark::Shape::stone ? 2 * padding : padding;
      for (const std::string& line : text.label) cell_.x = std::max(cell_.x, text_width(line) + rim);
      for (const std::string& line : text.name) cell_.x = std::max(cell_.x, text_width(line) + padding);
      head_ = std::max(head_, line_height * static_cast<int>(text.name.size()));
      body = std::max(body, line_height * static_cast<int>(text.label.size()) +
                                (is_piece(mark) ? piece_height + 3 : padding));
    }
    cell_.y = head_ + std::max(body, std::min(cell_.x, usual_cell));
    columns_ = board_.is_grid()
                   ? board_.columns()
                   : std::min(board_.size(), static_cast<std::size_t>(std::max(phone_width / cell_.x, 1)));
  }

  [[nodiscard]] int stone_radius() const { return std::min(cell_.x, cell_.y - head_) / 2 - 2; }
  [[nodiscard]] bool is_here(std::size_t cell) const { return cell >= first_ && cell < end_; }

  [[nodiscard]] Spot corner(std::size_t cell) const {
    return {margin_.x + cell_.x * static_cast<int>((cell - first_) % columns_),
            margin_.y + cell_.y * static_cast<int>((cell - first_) / columns_)};
  }

  [[nodiscard]] Spot centre(std::size_t cell) const {
    return {corner(cell).x + cell_.x / 2, corner(cell).y + (head_ + cell_.y) / 2};
  }

  // Whether one of the cells lies so many columns to the right of this one, and rows down.
  [[nodiscard]] bool has_beside(const Cells& cells, std::size_t cell, Spot step) const {
    return std::ranges::any_of(cells, [&](Cell other) {
      return is_here(other) && corner(other).x == corner(cell).x + step.x * cell_.x &&
             corner(other).y == corner(cell).y + step.y * cell_.y;
    });
  }

  void add(Kind kind, std::string style, std::vector<Spot> spots, int size = 0, std::string text = "") {
    scene_.figures.push_back({kind, std::move(style), std::move(spots), size, std::move(text), move_});
  }

  void add_box(std::string style, Spot from, Spot size) {
    add(Kind::box, std::move(style), {from, {from.x + size.x, from.y + size.y}});
  }

  void add_lines(const char* style, const TextLines& lines, Spot baseline, int size = least_text) {
    for (const std::string& line : lines) {
      add(Kind::text, style, {baseline}, size, line);
      baseline.y += line_height;
    }
  }

  void paint_scene() {
    const std::size_t rows = (end_ - first_ + columns_ - 1) / columns_;
    scene_.size = {margin_.x + cell_.x * static_cast<int>(columns_) + edge,
                   margin_.y + cell_.y * static_cast<int>(rows) + edge};
    for (std::size_t column = 0; has_headings_ && column < columns_; ++column)
      add_lines("heading", {picture_.heading(Picture::Axis::column, column)},
                {centre(first_ + column).x, line_height - 1});
    for (std::size_t row = 0; has_headings_ && row < rows; ++row)
      add_lines("heading", {picture_.heading(Picture::Axis::row, row)},
                {margin_.x / 2 - 1, centre(first_ + row * columns_).y + 4});
    for (std::size_t place = first_; place < end_; ++place) paint_cell(place);
    paint_marked();
    for (const Cells& set : picture_.strokes) {
      if (!board_.is_grid() || !std::ranges::all_of(set, [&](Cell cell) { return is_here(cell); })) continue;
      std::vector<Spot> spots;
      for (const Cell cell : set) spots.push_back(centre(cell));
      add(Kind::line, "set", spots);
    }
    for (std::size_t cell = first_; cell < end_; ++cell) {
      add_lines("note", texts_[cell].name, {centre(cell).x, corner(cell).y + line_height});
      move_ = texts_[cell].move;
      paint_mark(Cell(cell));
      move_ = 0;
    }
  }

  void paint_cell(std::size_t place) {
    const std::optional<Cell> cell = cells_.empty() ? Cell(place) : cells_[place];
    const Spot from = corner(place);
    if (!cell) return add_box("gap", from, cell_);
    add_box(cell_style(picture_.marks[place]), from, cell_);
    scene_.places.push_back(
        {*cell,
         centre(place),
         {Kind::box, "area", {{from.x + 1, from.y + 1}, {from.x + cell_.x - 1, from.y + cell_.y - 1}}}});
  }

  void paint_marked() {
    move_ = picture_.marks_ending ? picture_.order.size() : 0;
    std::vector<bool> marked(board_.size());
    for (const Cells& cells : picture_.marked) {
      for (const Cell cell : cells) marked[cell] = true;
    }
    for (std::size_t cell = first_; cell < end_; ++cell) {
      if (marked[cell]) add_box("marked", corner(cell), cell_);
    }
    bool has_slant = false;
    for (const Cells& cells : picture_.marked) {
      if (!is_slanted(cells)) continue;
      paint_slanted_outline(cells);
      has_slant = true;
    }
    for (std::size_t cell = first_; has_slant && cell < end_; ++cell) clear_for_name(Cell(cell), marked[cell]);
    for (const Cells& cells : picture_.marked) {
      if (is_slanted(cells)) continue;
      for (const Cell cell : cells) {
        if (is_here(cell)) paint_outline(cells, cell);
      }
    }
    move_ = 0;
  }

  // A slanted outline would be taken for a prime.
  void clear_for_name(Cell cell, bool is_marked) {
    if (!is_piece(picture_.marks[cell])) return;
    const int top = head_ + piece_height;
    add_box(is_marked ? "marked-ground" : "ground", {corner(cell).x + 1, corner(cell).y + top},
            {cell_.x - 2, cell_.y - top - 1});
  }

  [[nodiscard]] bool is_slanted(const Cells& cells) const {
    if (!board_.is_grid() || cells.size() < 2 ||
        !std::ranges::all_of(cells, [&](Cell cell) { return is_here(cell); }))
      return false;
    const int right = corner(cells[1]).x > corner(cells[0]).x ? 1 : -1;
    for (std::size_t i = 1; i < cells.size(); ++i) {
      if (!has_beside({cells[i]}, cells[i - 1], {right, 1})) return false;
    }
    return true;
  }

  // A strip from corner to corner, so that a diagonal can be told from the rows and columns that cross it.
  void paint_slanted_outline(const Cells& cells) {
    const bool leans_right = corner(cells.back()).x > corner(cells.front()).x;
    const Spot half{leans_right ? cell_.x / 2 : -cell_.x / 2, cell_.y / 2};
    const Spot from{corner(cells.front()).x + (leans_right ? 0 : cell_.x), corner(cells.front()).y};
    const Spot to{corner(cells.back()).x + (leans_right ? cell_.x : 0), corner(cells.back()).y + cell_.y};
    add(Kind::line, "slant",
        {from,
         {from.x + half.x, from.y},
         {to.x, to.y - half.y},
         to,
         {to.x - half.x, to.y},
         {from.x, from.y + half.y},
         from});
  }

  // The sides of a cell at which the marked set ends. They lie a little inside, so that two sets stay apart.
  void paint_outline(const Cells& cells, Cell cell) {
    const auto inset = [&](Spot step) { return has_beside(cells, cell, step) ? 0 : 1; };
    const int left = corner(cell).x + inset({-1, 0});
    const int top = corner(cell).y + inset({0, -1});
    const int right = corner(cell).x + cell_.x - inset({1, 0});
    const int bottom = corner(cell).y + cell_.y - inset({0, 1});
    if (inset({-1, 0}) > 0) add(Kind::line, "outline", {{left, top}, {left, bottom}});
    if (inset({1, 0}) > 0) add(Kind::line, "outline", {{right, top}, {right, bottom}});
    if (inset({0, -1}) > 0) add(Kind::line, "outline", {{left, top}, {right, top}});
    if (inset({0, 1}) > 0) add(Kind::line, "outline", {{left, bottom}, {right, bottom}});
  }

  void paint_mark(Cell cell) {
    const Mark& mark = picture_.marks[cell];
    const TextLines& label = texts_[cell].label;
    if (is_piece(mark)) return paint_piece(cell);
    int room = cell_.x - padding;
    if (mark.shape == Mark::Shape::tile) paint_tile(cell);
    if (mark.shape == Mark::Shape::stone) {
      add(Kind::circle, mark.dark ? "dark" : "light", {centre(cell)}, stone_radius());
      room = 2 * stone_radius() - padding;
    }
    const bool is_large = label.size() == 1 && characters_of(label[0]).size() <= 3 &&
                          text_width("888", large_text) <= room + 2 * padding &&
                          text_width(label[0], large_text) <= room;
    const int rise = line_height * (static_cast<int>(label.size()) - 1) / 2;
    add_lines(mark.dark ? "inverse" : "label", label,
              {centre(cell).x, centre(cell).y + (is_large ? 6 : 4) - rise}, is_large ? large_text : least_text);
  }

  // One cell's part of a piece. It reaches the edge where the piece goes on.
  void paint_tile(Cell cell) {
    const auto covers = [&](const Cells& piece) { return std::ranges::count(piece, cell) > 0; };
    const auto found = std::ranges::find_if(picture_.pieces, covers);
    const Cells piece = found == picture_.pieces.end() ? Cells{cell} : *found;
    for (const int down : {-1, 0, 1}) {
      for (const int right : {-1, 0, 1}) {
        if (!has_beside(piece, cell, {right, down}) || !has_beside(piece, cell, {right, 0}) ||
            !has_beside(piece, cell, {0, down}))
          continue;
        add_box(picture_.marks[cell].dark ? "dark-tile" : "light-tile",
                {corner(cell).x + padding * (1 + right) + right,
                 corner(cell).y + head_ + padding * (1 + down) + down},
                {cell_.x - 2 * padding, cell_.y - head_ - 2 * padding});
      }
    }
  }

  // Seen from above, with its name below it.
  void paint_piece(Cell cell) {
    constexpr int room_for_a_number = 7;
    const Mark& mark = picture_.marks[cell];
    const int shift = picture_.order.empty() ? 0 : room_for_a_number;
    const int top = corner(cell).y + head_;
    const Spot middle{centre(cell).x + shift, top + piece_height / 2 + 1};
    const int usual = mark.size == Mark::Size::medium ? 9 : 10;
    const int radius = mark.size == Mark::Size::small ? 6 : usual;
    const char* shade = mark.dark ? "dark" : "light";
    if (mark.shape == Mark::Shape::square) {
      add_box(shade, {middle.x - radius + 1, middle.y - radius + 1}, {2 * radius - 2, 2 * radius - 2});
    } else {
      add(Kind::circle, shade, {middle}, radius);
    }
    if (mark.hollow) add(Kind::circle, "hole", {middle}, radius / 3 + 1);
    for (const int side : {mark.left_bar ? -1 : 0, mark.right_bar ? 1 : 0}) {
      const int x = middle.x + side * (usual + 2);
      if (side != 0) add(Kind::line, "bar", {{x, middle.y + 1}, {x, middle.y + usual}});
    }
    add_lines("name", texts_[cell].label, {centre(cell).x, top + piece_height + least_text - 1});
    if (texts_[cell].move > 0) {
      const std::string number = std::to_string(texts_[cell].move);
      add_lines("note", {number}, {corner(cell).x + 2 + text_width(number) / 2, top + least_text + 1});
    }
  }

  const Picture& picture_;
  const Layout& board_;
  bool has_headings_;
  std::vector<std::optional<Cell>> cells_;
  std::vector<CellText> texts_;
  Spot cell_;
  Spot margin_;
  int head_ = 0;  // the height of a cell's name
  std::size_t columns_ = 1;

  Scene scene_;  // in hand, with the cells from `first_` and before `end_`
  std::size_t first_ = 0;
  std::size_t end_ = 0;
  std::size_t move_ = 0;  // of what is being added
};

}  // namespace

std::string cell_style(const Mark& mark) {
  constexpr std::size_t tints = 7;  // of the style sheet
  if (mark.is_shaded) return "shade";
  return mark.tint == 0 ? "cell" : fmt::format("tint{}", (mark.tint - 1) % tints);
}

std::vector<Scene> scenes_of(const Picture& picture) {
  const Layout& board = picture.layout;
  if (board.form == Layout::Form::hexagons) return {hex_scene(picture)};
  if (board.graph && is_drawn_as_graph(board)) return {graph_scene(picture)};
  if (const std::optional<PlacedPicture> placed = placed_by_names(picture))
    return Painter(placed->picture, true, placed->cells).paint();
  std::vector<Scene> scenes = Painter(picture, true).paint();
  if (board.graph) scenes.at(0).title = "too large to draw with edges";
  return scenes;
}

Scene scene_of(const std::vector<Mark>& pieces) {
  Board row;
  row.names.resize(pieces.size());
  row.sides = {1, pieces.size()};
  const Picture picture(row, pieces);
  return Painter(picture, false).paint().at(0);
}

}  // namespace pairproof
