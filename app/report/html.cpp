#include "app/report/html.hpp"

#include <algorithm>
#include <utility>

#include "app/report/explorer_js.hpp"
#include "app/report/html_text.hpp"
#include "app/report/markup.hpp"
#include "app/report/page_css.hpp"
#include "app/report/page_js.hpp"
#include "app/report/proof_html.hpp"
#include "app/report/svg.hpp"

namespace pairproof {
namespace {

// A page of any release is known by these lines, so they must not change.
constexpr std::string_view page_start = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
)";

std::string link_html(const Link& link) {
  return fmt::format(R"(<a href="#{}">{}</a>)", link.anchor, prose(link.text));
}

std::string links_html(const std::vector<Link>& links, const char* between) {
  std::string html;
  for (const Link& link : links) html += (html.empty() ? "" : between) + link_html(link);
  return html;
}

std::string badge(std::optional<Status> status) {
  if (!status) return "";
  return fmt::format(R"(<b class="{0}">{1} {0}</b>)", status_name(*status),
                     status == Status::proved ? "✓" : "✗");
}

std::string command_html(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) {
    const std::string quoted = escaped(printable_word(word, false));
    line += (line.empty() ? "" : " ") + (word.starts_with("--") ? "<span>" + quoted + "</span>" : quoted);
  }
  return "<pre class=\"command\">" + line + "</pre>";
}

// In print, a heading stays on one page with the first things under it.
std::string flow(const std::string& head, const std::vector<std::string>& items, std::size_t kept) {
  const auto end = items.begin() + static_cast<std::ptrdiff_t>(std::min(kept, items.size()));
  return fmt::format("<div class=\"flow\"><div class=\"keep\"><header>{}</header>{}</div>{}</div>\n", head,
                     fmt::join(items.begin(), end, "\n"), fmt::join(end, items.end(), "\n"));
}

std::string groups_html(const Exhibit& exhibit) {
  if (exhibit.groups.empty()) return "";
  std::string groups;
  for (const std::vector<Mark>& group : exhibit.groups) groups += pieces_svg(group);
  return "<div class=\"pairs\">" + groups + "</div>";
}

std::string picture_html(const Exhibit& exhibit) {
  if (!exhibit.picture) return "";
  const std::string& description = exhibit.picture->description;
  return board_svg(*exhibit.picture, description.empty() ? exhibit.caption : description);
}

std::string exhibit_html(const Exhibit& exhibit) {
  const std::string drawing = picture_html(exhibit) + groups_html(exhibit);
  if (drawing.empty()) return paragraph(exhibit.caption);
  const std::string caption = paragraph(exhibit.caption, "figcaption");
  if (exhibit.moves.empty()) return "<figure>" + drawing + caption + "</figure>";
  std::string moves;
  for (std::size_t i = 0; i < exhibit.moves.size(); ++i)
    moves += fmt::format(R"(<li data-move="{}">{}</li>)", i + 1, escaped(exhibit.moves[i]));
  return fmt::format(R"(<figure class="play">{}<div class="stage">{}</div><ol>{}</ol></figure>)", caption,
                     drawing, moves);
}

std::string explorer_html(const Explorer& explorer, std::vector<std::string_view>& followers) {
  if (std::ranges::count(followers, explorer.follower) == 0) followers.push_back(explorer.follower);
  return fmt::format(
      R"(<figure class="explorer" data-follower="{}" hidden><figcaption>Click a cell to move there, and see the )"
      R"(reply. The arrow keys and Enter do the same.</figcaption><div class="stage">{}<div class="news">)"
      R"(<p role="status"></p></div></div><div class="record"><ol></ol></div>{}</figure>)",
      std::ranges::find(followers, explorer.follower) - followers.begin(), explorer_svg(explorer.board),
      data_html(explorer.data));
}

// In print, its headings are repeated on each page.
std::string table_html(const Table& table) {
  std::string rows;
  for (const std::vector<std::string>& row : table.rows) {
    const bool is_head = rows.empty();
    rows += is_head ? "<thead><tr>" : "<tr>";
    for (const std::string& entry : row)
      rows += fmt::format("<{0}>{1}</{0}>", is_head ? "th" : "td", escaped(entry));
    rows += is_head ? "</tr></thead>\n" : "</tr>\n";
  }
  return fmt::format(R"(<figure class="numbers">{}<table>{}</table></figure>)",
                     paragraph(table.caption, "figcaption"), rows);
}

std::string card_html(const PlacedCard& placed) {
  const Card& card = placed.card;
  std::string body = picture_html(card.exhibit) + paragraph(card.exhibit.caption);
  if (placed.parent) body += "<p>A case of " + link_html(*placed.parent) + ".</p>";
  if (!placed.cases.empty()) body += "<p>Its cases: " + links_html(placed.cases, ", ") + ".</p>";
  if (placed.exhibit) body += "<p>" + link_html(*placed.exhibit) + "</p>";
  body += paragraph(card.small_print, "small") + paragraph(card.footer) + groups_html(card.exhibit);
  if (card.command) body += command_html(card.command->words);
  return fmt::format(R"(<div class="card" id="{}"><h5>{} {}</h5>{}</div>)", placed.anchor,
                     link_html({placed.anchor, card.title}), badge(placed.status), body);
}

std::string tree_html(const std::vector<PlacedCard>& cards) {
  std::string html;
  std::size_t open = 0;
  for (const PlacedCard& placed : cards) {
    for (; open > placed.depth + 1; --open) html += "</li></ul>";
    html += open == placed.depth ? "<ul>" : "</li>";
    open = placed.depth + 1;
    html += fmt::format("<li>{} {} <small>{}</small>", link_html({placed.anchor, placed.card.title}),
                        badge(placed.status), prose(placed.card.exhibit.caption));
  }
  for (; open > 0; --open) html += "</li></ul>";
  return R"(<nav class="tree" aria-label="The tree of cases">)" + html + "</nav>";
}

// Sentences wrap, and the rows of a grid keep their columns and stay together.
std::string words_html(const std::string& words) {
  std::string html;
  for (const std::string& line : split(words, "\n")) {
    if (!line.starts_with("    ")) {
      html += escaped(line) + "\n";
      continue;
    }
    html += "<span>";
    for (std::size_t at = 0; at < line.size();) {
      const std::size_t end = std::min(line.find(' ', line.find_first_not_of(' ', at)), line.size());
      html += escaped(line.substr(at, end - at));  // which keeps the spaces at the start
      at = end;
    }
    html += "</span>";
  }
  return boost::replace_all_copy(html, "</span><span>", "\n");
}

class PageWriter {
 public:
  explicit PageWriter(const Outline& outline) : outline_(outline) {}

  std::string write() {
    const bool is_single = outline_.chapters.size() == 1;
    std::string body = "<h1 id=\"top\">" + escaped(outline_.title) + "</h1>\n";
    if (!is_single) {
      body += paragraph(outline_.alarm, "strong");
      for (const Chapter& chapter : outline_.chapters)
        body += verdict_html(chapter, link_html({chapter.anchor, chapter.heading}));
      body += fmt::format("<p>{} {}</p>\n", outline_.tally, what_is_vouched);
    }
    for (const Chapter& chapter : outline_.chapters) body += chapter_html(chapter, is_single);
    return fmt::format(R"({}<meta name="generator" content="pairproof">
<title>{}</title>
<style>{}</style>
</head>
<body>
{}<script>
const followers = [{}];
{}{}</script>
</body>
</html>
)",
                       page_start, escaped(outline_.title), page_css, body, fmt::join(followers_, ","), page_js,
                       followers_.empty() ? "" : explorer_js);
  }

 private:
  static std::string verdict_html(const Chapter& chapter, const std::string& name) {
    const Headline& headline = chapter.headline;
    const char* tone = headline.tone == Headline::Tone::good ? "good" : "neutral";
    std::string about = name;
    if (!chapter.is_named_by_game) about += (name.empty() ? "Game: " : " · ") + escaped(headline.game);
    return fmt::format("<div class=\"verdict {}\">{}<strong>{}</strong>{}</div>\n",
                       headline.tone == Headline::Tone::bad ? "bad" : tone,
                       about.empty() ? "" : "<p>" + about + "</p>", prose(headline.verdict),
                       paragraph(headline.strategy, "small") + paragraph(chapter.left_out));
  }

  static std::string part_of_page(const Link& name, const std::string& body) {
    return fmt::format("<section id=\"{}\">{}</section>\n", name.anchor, body);
  }

  static std::string heading_html(const Link& name) { return "<h3>" + link_html(name) + "</h3>"; }

  static std::string results_html(const Chapter& chapter) {
    std::string rows;
    for (const ResultRow& row : chapter.rows) {
      rows += fmt::format(
          "<tr id=\"{}\"><td>{}</td><td><b>{}</b></td><td>The checker finds that {}<small>Evidence: "
          "{}.</small>{}</td></tr>\n",
          row.anchor, badge(row.status), prose(row.label), prose(row.outcome), prose(row.evidence),
          links_html(row.links, " · "));
    }
    return "<table class=\"results\"><thead><tr><th>Verdict</th><th>Claim</th><th>What was "
           "checked</th></tr></thead><tbody>\n" +
           rows + "</tbody></table>\n";
  }

  std::string part_html(const Part& part) {
    constexpr std::size_t cards_in_a_row = 3;  // on paper
    constexpr std::size_t rows_kept_together = 12;
    const Section& section = part.section;
    std::string head = heading_html({part.anchor, section.heading}) + paragraph(section.text);
    if (part.back) head += "<small>Back to " + link_html(*part.back) + "</small>";
    if (part.has_commands()) head += paragraph(outline_.where);
    std::vector<std::string> items;
    if (section.explorer) items.push_back(explorer_html(*section.explorer, followers_));
    for (const Exhibit& figure : section.figures) items.push_back(exhibit_html(figure));
    // What may take several pages cannot be kept on one with the heading.
    std::size_t kept = std::min<std::size_t>(items.size(), 2);
    for (const Table& table : section.tables) {
      if (kept == items.size() && kept < 2 && table.rows.size() <= rows_kept_together) ++kept;
      items.push_back(table_html(table));
    }
    if (section.proof) items.push_back(proof_html(*section.proof, part.anchor));
    if (part.groups.size() > 1) {
      items.push_back(tree_html(part.cards));
      kept = 2;
    }
    std::string html;
    if (!items.empty() || part.groups.empty()) html = flow(std::exchange(head, ""), items, kept);
    for (const CardGroup& group : part.groups) {
      items.clear();
      for (const std::size_t card : group.cards) items.push_back(card_html(part.cards[card]));
      if (group.parent) head = "<h4>The cases of " + link_html(*group.parent) + "</h4>";
      html += flow(std::exchange(head, ""), items, cards_in_a_row);
    }
    const bool is_for_screens = section.explorer && section.figures.empty();
    return fmt::format("<section id=\"{}\"{}>{}</section>\n", part.anchor,
                       is_for_screens ? " class=\"screen\"" : "", html);
  }

  std::string chapter_html(const Chapter& chapter, bool is_single) {
    const Link statement = chapter.statement();
    const Link commands = chapter.commands();
    std::vector<Link> contents;
    std::string parts;
    for (const Part& part : chapter.parts) {
      if (!part.back) contents.push_back({part.anchor, part.section.heading});
      parts += part_html(part);
    }
    contents.insert(contents.end(), {statement, commands});
    if (!is_single) contents.push_back({"top", "Top"});
    std::string instructions = paragraph(outline_.where);
    for (const Instruction& instruction : chapter.instructions)
      instructions += paragraph(instruction.purpose + ":", "small") + command_html(instruction.words);

    std::string head = is_single ? "" : "<h2>" + escaped(chapter.heading) + "</h2>\n";
    head += verdict_html(chapter, "") + paragraph(chapter.source.empty() ? "" : "Source: " + chapter.source);
    return fmt::format(
        "<article id=\"{}\"><div class=\"keep\">{}{}</div><p>{} {}</p><nav "
        "class=\"screen\">{}</nav>\n{}{}{}</article>\n",
        chapter.anchor, head, results_html(chapter), chapter.tally, is_single ? what_is_vouched : "",
        links_html(contents, " · "), parts,
        part_of_page(statement,
                     heading_html(statement) + "<pre class=\"words\">" + words_html(chapter.words) + "</pre>"),
        part_of_page(commands, "<div class=\"keep\">" + heading_html(commands) + instructions + "</div>"));
  }

  const Outline& outline_;
  std::vector<std::string_view> followers_;
};

}  // namespace

std::string report_html(const Outline& outline) { return PageWriter(outline).write(); }

bool is_our_html(const fs::path& file) {
  return file_starts_with(file, page_start) &&
         read_file(file, no_limit).find("pairproof-check") != std::string::npos;
}

}  // namespace pairproof
