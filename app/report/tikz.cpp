#include "app/report/tikz.hpp"

#include <algorithm>
#include <array>

#include "app/report/tex_text.hpp"

namespace pairproof {
namespace {

// The classes of the page's style sheet.
constexpr std::array<std::pair<std::string_view, const char*>, 38> tikz_styles{{
    {"cell", "draw=gray,fill=white"},
    {"marked", "draw=gray,fill=yellow!25"},
    {"ground", "fill=white"},
    {"marked-ground", "fill=yellow!25"},
    {"shade", "draw=gray,fill=gray!25"},
    {"tint0", "draw=gray,fill=cyan!18"},
    {"tint1", "draw=gray,fill=orange!25"},
    {"tint2", "draw=gray,fill=green!18"},
    {"tint3", "draw=gray,fill=violet!18"},
    {"tint4", "draw=gray,fill=yellow!35"},
    {"tint5", "draw=gray,fill=teal!22"},
    {"tint6", "draw=gray,fill=red!15"},
    {"outline", "draw=orange!60!black,line width=1.2pt"},
    {"set", "draw=blue!28,line width=3.5pt"},
    {"slant", "draw=orange!80,line width=0.8pt"},
    {"light", "draw=black,fill=brown!30"},
    {"dark", "draw=black,fill=brown!35!black"},
    {"hole", "draw=black,fill=white"},
    {"bar", "draw=black,line width=1.2pt"},
    {"light-tile", "fill=brown!30"},
    {"dark-tile", "fill=brown!35!black"},
    {"gap", "draw=gray,fill=gray!45"},
    {"panel", "draw=none"},
    {"edge", "draw=darkgray,line width=0.6pt"},
    {"cell-edge", "draw=gray,line width=0.6pt"},
    {"dark-edge", "draw=brown!35!black,line width=2.4pt"},
    {"light-edge", "draw=brown!85,line width=2.4pt,dash pattern=on 3pt off 4pt"},
    {"dot", "fill=black"},
    {"ring", "draw=darkgray,line width=0.6pt"},
    {"band", "draw=orange!45!yellow!60,line width=7pt"},
    {"halo", "draw=orange!60!black,fill=orange!45!yellow!60"},
    {"dark-side", "draw=brown!35!black,line width=6pt"},
    {"light-side", "draw=brown!55,line width=6pt"},
    {"label", "text=black"},
    {"inverse", "text=white"},
    {"name", "font=\\normalfont\\normalsize\\itshape"},
    {"heading", "text=darkgray"},
    {"note", "text=darkgray"},
}};

constexpr double usual_unit = 0.7;  // points to a pixel

double points_per_pixel(const Scene& scene) {
  constexpr double widest = 440;
  constexpr double highest = 560;
  return std::min({usual_unit, widest / scene.size.x, highest / scene.size.y});
}

std::string spot_tikz(Spot spot) { return fmt::format("({},{})", spot.x, spot.y); }

// The widths of lines are those for the usual size, so they must shrink with a large scene.
std::string thinned(const std::string& style, double unit) {
  constexpr std::string_view key = "line width=";
  const std::size_t start = style.find(key);
  if (start == std::string::npos || unit >= usual_unit) return style;
  const std::size_t end = style.find("pt", start);
  return fmt::format("{}{}{:.2f}{}", style.substr(0, start), key,
                     std::stod(style.substr(start + key.size())) * unit / usual_unit, style.substr(end));
}

std::string figure_tikz(const Figure& figure, double unit) {
  constexpr double type_of_a_node = 10;  // points
  const auto style =
      std::ranges::find_if(tikz_styles, [&](const auto& one) { return one.first == figure.style; });
  ensure(style != tikz_styles.end(), "each style of a scene has its TikZ");
  const std::string at = spot_tikz(figure.spots.at(0));
  switch (figure.kind) {
    case Figure::Kind::box:
      return fmt::format("\\path[{}] {} rectangle {};\n", style->second, at, spot_tikz(figure.spots.at(1)));
    case Figure::Kind::circle:
      return fmt::format("\\path[{}] {} circle[radius={}];\n", style->second, at, figure.size);
    case Figure::Kind::text: {
      const std::string text = tex_text(figure.text);
      // A character that is printed as its number takes more room than it was given.
      const double squeeze = text.find("[U+") == std::string::npos ? 1 : 0.3;
      return fmt::format("\\node[{},scale={:.3f}] at {} {{{}}};\n", style->second,
                         squeeze * unit * figure.size / type_of_a_node, at, text);
    }
    case Figure::Kind::line:
    case Figure::Kind::polygon:
    case Figure::Kind::curve: break;
  }
  constexpr std::array curve_joints{" .. ", " .. controls ", " and "};
  std::string path = at;
  for (std::size_t i = 1; i < figure.spots.size(); ++i) {
    path += figure.kind == Figure::Kind::curve ? curve_joints.at(i % curve_joints.size()) : " -- ";
    path += spot_tikz(figure.spots[i]);
  }
  if (figure.kind == Figure::Kind::polygon) path += " -- cycle";
  return fmt::format("\\path[{}] {};\n", thinned(style->second, unit), path);
}

std::string shortened(const std::string& text, std::size_t most) {
  std::vector<std::string> characters = characters_of(text);
  if (characters.size() <= most) return text;
  characters.resize(most - 1);
  return fmt::format("{}…", fmt::join(characters, ""));
}

}  // namespace

double width_on_paper(const Scene& scene) { return scene.size.x * points_per_pixel(scene); }

std::string scene_tikz(const Scene& scene) {
  constexpr int title_height = 14;
  const double unit = points_per_pixel(scene);
  std::string body;
  if (!scene.title.empty())
    body =
        figure_tikz({Figure::Kind::text, "heading", {{scene.size.x / 2, -2}}, least_text, scene.title}, unit);
  for (const Figure& figure : scene.figures) body += figure_tikz(figure, unit);
  return fmt::format(
      "\\begin{{tikzpicture}}[x={0:.3f}pt,y=-{0:.3f}pt,line cap=round,line join=round,baseline=(current "
      "bounding box.north),\n"
      "  every node/.style={{anchor=base,inner sep=0pt,font=\\normalfont\\normalsize}}]\n"
      "\\useasboundingbox (0,{1}) rectangle {2};\n{3}\\end{{tikzpicture}}",
      unit, scene.title.empty() ? 0 : -title_height, spot_tikz(scene.size), body);
}

std::vector<std::string> tree_tikz(const std::vector<PlacedCard>& cards) {
  constexpr std::size_t rows_of_a_picture = 36;
  constexpr std::size_t deepest_indent = 12;
  constexpr std::size_t longest_title = 28;
  constexpr std::size_t longest_row = 96;
  std::vector<std::string> pictures;
  std::vector<std::size_t> last_row;  // by depth
  for (std::size_t first = 0; first < cards.size(); first += rows_of_a_picture) {
    std::string body;
    std::ranges::fill(last_row, 0);
    for (std::size_t row = 1; row <= rows_of_a_picture && first + row <= cards.size(); ++row) {
      const PlacedCard& placed = cards[first + row - 1];
      const std::size_t depth = std::min(placed.depth, deepest_indent);
      last_row.resize(depth + 1);
      last_row[depth] = row;
      if (depth > 0)
        body += fmt::format("\\draw[gray] ({0}.3,{1}.45) -- ({0}.3,{2}) -- ({0}.9,{2});\n", depth - 1,
                            last_row[depth - 1], row);
      const std::string title =
          shortened(placed.card.title, longest_title) + (placed.status == Status::refuted ? " (refuted)" : "");
      const std::string& caption = placed.card.exhibit.caption;
      const std::size_t room = longest_row - 3 * depth - characters_of(title).size();
      body += fmt::format("\\node at ({},{}) {{\\textbf{{{}}}\\quad {}}};\n", depth, row, tex_text(title),
                          tex_text(shortened(caption.substr(0, caption.find(". ")), room) +
                                   (caption.find(". ") == std::string::npos ? "" : ".")));
    }
    pictures.push_back(
        "\\begin{tikzpicture}[x=14pt,y=-14pt,every node/.style={anchor=west,inner "
        "sep=1pt,font=\\normalfont\\small}]\n" +
        body + "\\end{tikzpicture}");
  }
  return pictures;
}

}  // namespace pairproof
