#include "app/report/svg.hpp"

#include "app/report/markup.hpp"
#include "app/report/scene.hpp"

namespace pairproof {
namespace {

std::string figure_svg(const Figure& figure) {
  const Spot at = figure.spots.at(0);
  switch (figure.kind) {
    case Figure::Kind::box:
      return fmt::format(R"(<rect class="{}" x="{}" y="{}" width="{}" height="{}"/>)", figure.style, at.x, at.y,
                         figure.spots.at(1).x - at.x, figure.spots.at(1).y - at.y);
    case Figure::Kind::circle:
      return fmt::format(R"(<circle class="{}" cx="{}" cy="{}" r="{}"/>)", figure.style, at.x, at.y,
                         figure.size);
    case Figure::Kind::text:
      return fmt::format(R"(<text class="{}{}" x="{}" y="{}">{}</text>)", figure.style,
                         figure.size > least_text ? " large" : "", at.x, at.y, escaped(figure.text));
    case Figure::Kind::line:
    case Figure::Kind::polygon:
    case Figure::Kind::curve: break;
  }
  std::string path = fmt::format("M{} {}{}", at.x, at.y, figure.kind == Figure::Kind::curve ? 'C' : 'L');
  for (std::size_t i = 1; i < figure.spots.size(); ++i)
    path += fmt::format("{}{} {}", i == 1 ? "" : " ", figure.spots[i].x, figure.spots[i].y);
  if (figure.spots.size() == 1) path.pop_back();
  if (figure.kind == Figure::Kind::polygon) path += 'Z';
  return fmt::format(R"(<path class="{}" d="{}"/>)", figure.style, path);
}

std::string scene_svg(const Scene& scene, const char* role, const std::string& description,
                      const std::string& front = "") {
  std::string body;
  std::size_t move = 0;
  for (const Figure& figure : scene.figures) {
    if (figure.move != move && move != 0) body += "</g>";
    if (figure.move != move && figure.move != 0) body += fmt::format(R"(<g data-move="{}">)", figure.move);
    move = figure.move;
    body += figure_svg(figure);
  }
  return fmt::format(
      R"(<svg role="{0}" aria-label="{1}" viewBox="0 0 {2} {3}" style="--w:{2};--h:{3}">{4}{5}{6}</svg>)", role,
      escaped(scene.title.empty() ? description : description + ", " + scene.title), scene.size.x, scene.size.y,
      body, move == 0 ? "" : "</g>", front);
}

std::string spots_svg(const Scene& scene, const Layout& board) {
  std::string spots;
  for (const auto& [cell, centre, area] : scene.places) {
    spots += fmt::format(R"(<g class="spot" role="button" data-cell="{}" aria-label="{}">{})"
                         R"(<circle class="stone" cx="{}" cy="{}" r="{}"/><text x="{}" y="{}"></text></g>)",
                         std::size_t{cell}, escaped(board.names[cell]), figure_svg(area), centre.x, centre.y,
                         scene.stone_radius, centre.x, centre.y + 4);
  }
  return spots;
}

std::string layers_svg(const Picture& picture, const std::string& description, bool has_spots) {
  const std::vector<Scene> scenes = scenes_of(picture);
  std::string html;
  for (const Scene& scene : scenes) {
    const std::string drawing = has_spots
                                    ? scene_svg(scene, "group", description, spots_svg(scene, picture.layout))
                                    : scene_svg(scene, "img", description);
    html += scene.title.empty() ? drawing : fmt::format("<div><small>{}</small>{}</div>", scene.title, drawing);
  }
  return fmt::format(R"(<div class="board{}">{}</div>)", scenes.size() > 1 ? " layers" : "", html);
}

}  // namespace

std::string board_svg(const Picture& picture, const std::string& description) {
  return layers_svg(picture, description, false);
}

std::string explorer_svg(const Picture& picture) { return layers_svg(picture, "the board", true); }

std::string pieces_svg(const std::vector<Mark>& marks) {
  std::vector<std::string> names;
  names.reserve(marks.size());
  for (const Mark& mark : marks) names.push_back(mark.word);
  return scene_svg(scene_of(marks), "img", listing(names, "and"));
}

}  // namespace pairproof
