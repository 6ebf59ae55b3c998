#include "app/report/latex.hpp"

#include <algorithm>

#include "app/report/tex_text.hpp"
#include "app/report/tikz.hpp"

namespace pairproof {
namespace {

constexpr double text_points = 450;       // the width of the text
constexpr double tallest_in_a_box = 0.8;  // of a page
constexpr std::size_t columns_of_a_command = 92;

// Nothing between "figure" and "end of figure" uses these macros.
constexpr const char* latex_preamble =
    R"tex(% Compile it with pdflatex. To put a figure into a paper, copy the lines from "% figure" to "% end of figure",
% or just one tikzpicture. They need only \usepackage{tikz}.
\documentclass[a4paper]{article}
\usepackage{tikz}
\setlength{\textwidth}{450pt}\setlength{\oddsidemargin}{0pt}
\setlength{\textheight}{700pt}\setlength{\topmargin}{-40pt}
\setlength{\parindent}{0pt}\setlength{\parskip}{5pt plus 1pt}\setlength{\lineskip}{8pt}
\raggedright\raggedbottom\frenchspacing
\ifdefined\pdfdest
  \newcommand{\anchor}[1]{\leavevmode\raisebox{2ex}[0pt]{\pdfdest name{#1} xyz}}
  \newcommand{\goto}[2]{\leavevmode\pdfstartlink attr{/Border[0 0 0]} goto name{#1}%
    \textcolor{blue!55!black}{#2}\pdfendlink}
\else
  \newcommand{\anchor}[1]{}
  \newcommand{\goto}[2]{#2}
\fi
\begin{document}
)tex";

std::string tex_paragraph(const std::string& text) { return text.empty() ? "" : tex_text(text) + "\\par\n"; }

// One that stays on the page of what follows it.
std::string tex_lead(const std::string& tex) {
  return tex.empty() ? "" : "{\\interlinepenalty=9999 " + tex + "\\par}\\nopagebreak\n";
}

std::string tex_status(Status status) {
  return fmt::format(R"(\textcolor{{{}!55!black}}{{\textbf{{{}}}}})",
                     status == Status::proved ? "green" : "red", status_name(status));
}

std::string liftable(const std::string& name, const std::string& tex) {
  return fmt::format("% figure {}\n{}%\n% end of figure\n", name, tex);
}

std::string tex_box(double width, const std::string& body) {
  return fmt::format(
      "\\begin{{minipage}}[t]{{{:.0f}pt}}\\raggedright\\small\\setlength{{\\parskip}}{{2pt}}\\setlength{{"
      "\\lineskip}}{{3pt}}\n{}\\end{{minipage}}",
      std::min(width + 1, text_points), body);
}

// The pictures of an exhibit, side by side as far as they fit.
struct Spread {
  std::string tex;
  double width = 0;
  double area = 0;  // as parts of a page
};

Spread spread_of(const std::vector<Scene>& scenes) {
  constexpr double gap = 6;
  constexpr double page_height = 620;
  Spread spread;
  for (const Scene& scene : scenes) {
    const double width = width_on_paper(scene);
    spread.tex += scene_tikz(scene) + (&scene == &scenes.back() ? "\\par\n" : "\\hspace{4pt}\\allowbreak\n");
    spread.width += width + gap;
    const double across = std::max(1, static_cast<int>(text_points / (width + gap)));
    spread.area += width * scene.size.y / scene.size.x / page_height /
                   std::min(across, static_cast<double>(scenes.size()));
  }
  return spread;
}

Spread pictures_of(const Exhibit& exhibit) {
  return spread_of(exhibit.picture ? scenes_of(*exhibit.picture) : std::vector<Scene>());
}

Spread groups_of(const Exhibit& exhibit) {
  constexpr double rows = 2;
  std::vector<Scene> scenes;
  scenes.reserve(exhibit.groups.size());
  for (const std::vector<Mark>& group : exhibit.groups) scenes.push_back(scene_of(group));
  Spread spread = spread_of(scenes);
  spread.width /= rows;
  return spread;
}

std::string exhibit_latex(const Exhibit& exhibit, const std::string& name) {
  constexpr double least_width = 140;
  constexpr double least_for_moves = 170;
  constexpr std::size_t most_moves_in_a_box = 100;
  constexpr std::size_t longest_beside = 160;  // a caption, in bytes
  const Spread pictures = pictures_of(exhibit);
  const Spread groups = groups_of(exhibit);
  if (pictures.tex.empty() && groups.tex.empty()) return "\\par " + tex_paragraph(exhibit.caption);
  std::string words = tex_paragraph(exhibit.caption);
  for (std::size_t move = 0; move < exhibit.moves.size(); ++move)
    words += fmt::format(
        "\\textbf{{{}.}}~{}\\quad\n", move + 1,
        boost::replace_all_copy(tex_text(boost::replace_all_copy(exhibit.moves[move], "'", "′")), " ", "~"));
  if (pictures.area > tallest_in_a_box || exhibit.moves.size() > most_moves_in_a_box)
    return "\\par\n" + liftable(name, pictures.tex + groups.tex + "\\nopagebreak " + words + "\\par");
  const double width = std::max({pictures.width, groups.width, least_width});
  const bool is_wordy =
      !exhibit.moves.empty() || (groups.tex.empty() && exhibit.caption.size() > longest_beside);
  if (is_wordy && width + least_for_moves < text_points) {
    return "\\par\n" +
           liftable(name, tex_box(width, pictures.tex + groups.tex) + "\\hspace{10pt}%\n" +
                              tex_box(text_points - width - 16, "\\vspace{0pt}" + words)) +
           "\\par\n";
  }
  return liftable(name, tex_box(is_wordy ? text_points : width, pictures.tex + groups.tex + words)) +
         "\\hspace{8pt}\\allowbreak\n";
}

// Each case has its figure on the left, unless that is too wide or too tall for a box.
std::string proof_latex(const CaseTree& tree, const std::string& anchor) {
  constexpr double least_for_words = 150;
  std::string tex = "\\par\n";
  for (const std::size_t index : tree.printed()) {
    const Case& one = tree.cases[index];
    if (one.words().empty() && !one.figure) continue;
    std::string words = fmt::format("\\textbf{{{}.}} {}", one.title(), tex_text(one.words()));
    if (!tree.is_small() && index > 0 && !one.within.empty())
      words += " It has " + counted(one.within.size(), "case") + ".";
    const Spread figure = pictures_of({.picture = one.figure});
    const bool is_beside = figure.width + least_for_words < text_points && figure.area < tallest_in_a_box;
    if (one.figure && is_beside) {
      words =
          fmt::format("{}\\hspace{{10pt}}%\n{}", tex_box(figure.width, figure.tex),
                      tex_box(text_points - figure.width - 16, fmt::format("\\vspace{{0pt}}{}\\par\n", words)));
    } else {
      words = fmt::format("{{\\small {}\\par}}{}", words, one.figure ? "\\nopagebreak\n" + figure.tex : "");
    }
    tex += liftable(case_anchor(anchor, one), words) + "\\par\n";
  }
  if (tree.is_small()) return tex;
  return tex +
         "That is the top of the proof, which is too large to print. The report as a web page has it as a tree "
         "that opens.\\par\n";
}

// In pieces, each of which fits a page.
std::string table_latex(const Table& table, const std::string& name) {
  constexpr std::size_t rows_of_a_piece = 40;
  const auto row_latex = [](std::vector<std::string> row) {
    for (std::string& entry : row) entry = tex_text(entry);
    return fmt::format("{} \\\\\n", fmt::join(row, " & "));
  };
  std::string tex = "\\par\n" + tex_lead(tex_text(table.caption));
  for (std::size_t first = 1; first < table.rows.size(); first += rows_of_a_piece) {
    std::string rows;
    for (std::size_t row = first; row < std::min(first + rows_of_a_piece, table.rows.size()); ++row)
      rows += row_latex(table.rows[row]);
    tex += liftable(name,
                    fmt::format("\\begin{{tabular}}{{l{}}}\\hline\n{}\\hline\n{}\\hline\n\\end{{tabular}}",
                                std::string(table.rows[0].size() - 1, 'r'), row_latex(table.rows[0]), rows)) +
           "\\par\n";
  }
  return tex;
}

std::string command_latex(const std::vector<std::string>& words) {
  return "{\\small\\ttfamily\\setlength{\\lineskip}{1pt}\n" + tex_command(words, columns_of_a_command) +
         "\\par}\n";
}

// Sentences wrap, and the rows of a grid keep their columns.
std::string words_latex(const std::string& words) {
  constexpr std::size_t widest_row = 100;
  std::string tex = "{\\small\\setlength{\\parskip}{1pt}\\setlength{\\lineskip}{1pt}\n";
  for (const std::string& line : split(words, "\n")) {
    if (line.starts_with("    ") && line.size() <= widest_row) {
      tex += "\\nopagebreak{\\footnotesize\\ttfamily\\mbox{" + tex_verbatim(line) + "}\\par}\n";
    } else {
      tex += (line.starts_with(' ') ? "\\hangindent=2em\\quad " : "\\hangindent=2em ") + tex_paragraph(line);
    }
  }
  return tex + "}\n";
}

class DocumentWriter {
 public:
  explicit DocumentWriter(const Outline& outline)
      : outline_(outline), is_single_(outline.chapters.size() == 1) {
    for (std::size_t chapter = 1; chapter <= outline.chapters.size(); ++chapter) {
      const Chapter& one = outline.chapters[chapter - 1];
      numbers_[one.anchor] = std::to_string(chapter);
      for (std::size_t part = 1; part <= one.parts.size(); ++part)
        numbers_[one.parts[part - 1].anchor] = number_of(one, part);
    }
  }

  [[nodiscard]] std::string write() const {
    std::string tex = fmt::format("{}{}{{\\LARGE {}\\par}}\\bigskip\n", latex_notice, latex_preamble,
                                  tex_text(outline_.title));
    if (!is_single_) {
      tex += tex_paragraph(outline_.alarm);
      for (const Chapter& chapter : outline_.chapters)
        tex += tex_lead(link_latex({chapter.anchor, chapter.heading})) + verdict_latex(chapter) + "\\medskip\n";
      tex += tex_paragraph(outline_.tally + " " + what_is_vouched);
    }
    for (const Chapter& chapter : outline_.chapters) tex += chapter_latex(chapter);
    return tex + "\\end{document}\n";
  }

 private:
  [[nodiscard]] std::string number_of(const Chapter& chapter, std::size_t part) const {
    return (is_single_ ? "" : numbers_.at(chapter.anchor) + ".") + std::to_string(part);
  }

  // On paper the number of a section does the work of the link.
  [[nodiscard]] std::string link_latex(const Link& link) const {
    return fmt::format("\\goto{{{}}}{{{}{}}}", link.anchor, tex_text(link.text),
                       numbers_.contains(link.anchor) ? " (section~" + numbers_.at(link.anchor) + ")" : "");
  }

  [[nodiscard]] std::string links_latex(const char* start, const std::vector<Link>& links) const {
    std::string tex;
    for (const Link& link : links) tex += (tex.empty() ? start : ",\n") + link_latex(link);
    return tex.empty() ? "" : tex + ".";
  }

  static std::string heading_latex(const char* level, const std::string& number, const Link& name) {
    return fmt::format("\n\\{}*{{\\anchor{{{}}}{}\\quad {}}}\n", level, name.anchor, number,
                       tex_text(name.text));
  }

  static std::string verdict_latex(const Chapter& chapter) {
    const Headline& headline = chapter.headline;
    const char* colour = headline.tone == Headline::Tone::good ? "green!35!black" : "black";
    return fmt::format("{}\\textcolor{{{}}}{{\\textbf{{{}}}}}\\par\n{}",
                       chapter.is_named_by_game ? "" : "Game: " + tex_text(headline.game) + ".\n",
                       headline.tone == Headline::Tone::bad ? "red!65!black" : colour,
                       tex_text(headline.verdict),
                       tex_paragraph(headline.strategy) + tex_paragraph(chapter.left_out));
  }

  [[nodiscard]] std::string card_latex(const PlacedCard& placed) const {
    constexpr double least_width = 140;
    const Card& card = placed.card;
    const Spread pictures = pictures_of(card.exhibit);
    const double width = std::max(pictures.width - 6, least_width);
    const std::string head = fmt::format("\\anchor{{{}}}\\textbf{{{}}} {}\\par\n", placed.anchor,
                                         tex_text(card.title), placed.status ? tex_status(*placed.status) : "");
    const std::string caption = tex_paragraph(card.exhibit.caption);
    std::string rest = placed.parent ? links_latex("A case of ", {*placed.parent}) + "\\par\n" : "";
    rest += links_latex("Its cases: ", placed.cases) + "\\par\n";
    if (placed.exhibit) rest += links_latex("See ", {*placed.exhibit}) + "\\par\n";
    rest += "{\\footnotesize " + tex_paragraph(card.small_print) + "}" + tex_paragraph(card.footer);
    if (!card.command)
      return tex_box(width, head + liftable(placed.anchor, pictures.tex + caption) + rest) +
             "\\hspace{6pt}\\allowbreak\n";
    const Spread groups = groups_of(card.exhibit);
    const std::string beside = "\\vspace{0pt}" + caption + rest +
                               (groups.tex.empty() ? "" : liftable(placed.anchor + "-pieces", groups.tex));
    return "\\par" +
           tex_box(text_points, head + tex_box(width, liftable(placed.anchor, pictures.tex)) +
                                    "\\hspace{10pt}\\allowbreak%\n" +
                                    tex_box(std::max(text_points - width - 16, least_width), beside) +
                                    "\\par\n" + command_latex(card.command->words)) +
           "\\par\n";
  }

  [[nodiscard]] std::string part_latex(const Part& part) const {
    const Section& section = part.section;
    std::string tex = heading_latex("subsection", numbers_.at(part.anchor), {part.anchor, section.heading});
    std::string lead = tex_text(section.text);
    if (part.has_commands()) lead += "\n" + tex_text(outline_.where);
    if (section.explorer)
      lead += "\nTo play against this strategy, use the report as a web page, or the command below.";
    const bool has_more =
        !section.figures.empty() || !section.tables.empty() || !part.cards.empty() || section.proof;
    tex += has_more ? tex_lead(lead) : lead;
    for (std::size_t i = 0; i < section.figures.size(); ++i)
      tex += exhibit_latex(section.figures[i], fmt::format("{}-{}", part.anchor, i + 1));
    for (const Table& table : section.tables) tex += table_latex(table, part.anchor + "-table");
    if (section.proof) tex += proof_latex(*section.proof, part.anchor);
    if (part.groups.size() > 1) {
      for (const std::string& picture : tree_tikz(part.cards))
        tex += liftable(part.anchor + "-tree", picture) + "\\par\n";
    }
    for (const CardGroup& group : part.groups) {
      if (group.parent) tex += "\\par\\subsubsection*{The cases of " + link_latex(*group.parent) + "}\n";
      for (const std::size_t card : group.cards) tex += card_latex(part.cards[card]);
    }
    return tex + "\\par\n";
  }

  [[nodiscard]] std::string chapter_latex(const Chapter& chapter) const {
    std::string tex =
        is_single_ ? ""
                   : heading_latex("section", numbers_.at(chapter.anchor), {chapter.anchor, chapter.heading});
    tex += verdict_latex(chapter) + tex_paragraph(chapter.source.empty() ? "" : "Source: " + chapter.source);
    for (const ResultRow& row : chapter.rows) {
      tex += fmt::format(
          "\\hangindent=48pt\\anchor{{{}}}\\makebox[48pt][l]{{{}}}\\textbf{{{}}}: {}\n{{\\small Evidence: "
          "{}.}}\n{}\\par\n",
          row.anchor, tex_status(row.status), tex_text(row.label), tex_text(row.outcome),
          tex_text(row.evidence), links_latex("See ", row.links));
    }
    tex += tex_paragraph(chapter.tally + (is_single_ ? std::string(" ") + what_is_vouched : ""));
    for (const Part& part : chapter.parts) tex += part_latex(part);
    tex += heading_latex("subsection", number_of(chapter, chapter.parts.size() + 1), chapter.statement());
    tex += words_latex(chapter.words);
    tex += heading_latex("subsection", number_of(chapter, chapter.parts.size() + 2), chapter.commands());
    tex += tex_lead(tex_text(outline_.where));
    for (const Instruction& instruction : chapter.instructions)
      tex += tex_lead(tex_text(instruction.purpose + ":")) + command_latex(instruction.words);
    return tex;
  }

  const Outline& outline_;
  bool is_single_;
  std::map<std::string, std::string> numbers_;  // of sections, by their anchors
};

}  // namespace

std::string report_latex(const Outline& outline) { return DocumentWriter(outline).write(); }

}  // namespace pairproof
