#include "app/report/html.hpp"

#include <algorithm>

#include "app/report/markup.hpp"
#include "app/report/page_assets.hpp"
#include "app/report/svg.hpp"
#include "encoder/quarto/rules/likeness.hpp"
#include "encoder/statement/notation.hpp"

namespace pairproof {
namespace {

bool rests_on_encoder(const Result& result) { return result.checked && result.checked->rests_on_encoder; }

std::string badge(Status status) {
  return fmt::format(R"(<span class="verdict {0}">{1} {0}</span>)", status_name(status),
                     status == Status::proved ? "✓" : "✗");
}

std::string heading_of(const Job& job) {
  return escaped(job.statement.title.empty() ? job.name : job.statement.title);
}

std::string figure(const std::string& drawing, const std::string& caption) {
  return fmt::format("<figure>{}<figcaption>{}</figcaption></figure>\n", drawing, escaped(caption));
}

std::string theta_html(const quarto::Game& game, const quarto::Strategy& strategy) {
  std::string pairs;
  for (const quarto::Piece piece : game.pieces()) {
    if (piece < strategy.partner(piece))
      pairs += pieces_svg({game.piece_name(piece), game.piece_name(strategy.partner(piece))});
  }
  return "<div class=\"pairs\">" + pairs + "</div>";
}

std::string strategy_html(const Statement& statement) {
  std::string figures;
  std::string legend;
  if (!statement.strategy.f.empty()) {
    figures = figure(board_svg(statement.board(), {pair_labels(statement.strategy)}, "the pairs of cells"),
                     "f pairs the cells that have the same number.") +
              figure(theta_html(*statement.quarto, statement.strategy), "θ pairs these pieces.");
    legend = std::string(
                 "<p>Pieces are drawn from above: a is round and a′ square, b light and b′ dark, c solid and "
                 "c′ hollow, d large and d′ small.") +
             (statement.quarto->traits() > 4 ? " A bar on the left is e′, and on the right f′." : "") +
             "</p>\n";
  }
  for (std::size_t i = 0; i < statement.diagrams.size(); ++i) {
    const std::string caption = fmt::format("Diagram {}", i + 1);
    figures += figure(
        board_svg(statement.board(), diagram_picture(*statement.pairing, statement.diagrams[i]), caption),
        caption);
    legend =
        "<p>O answers X as a diagram shows, up to symmetry, and then answers each move with the other cell of "
        "its label.</p>\n";
  }
  return figures.empty() ? ""
                         : "<h3>The strategy</h3>\n" + legend + "<div class=\"row\">" + figures + "</div>\n";
}

std::string results_html(const Job& job) {
  std::string rows;
  for (const Result& result : job.results) {
    if (result.claim.kind == ClaimKind::step) continue;
    rows += fmt::format(
        "<tr><td>{}</td><td><b>{}</b></td><td>The checker finds that {}<small>Evidence: {}. Rests on: "
        "{}.</small></td></tr>\n",
        badge(result.status()), escaped(claim_label(result.claim)), escaped(result.checked->outcome),
        escaped(result.checked->evidence),
        rests_on_encoder(result) ? "the checker <b>and the encoder</b>, since the only evidence is a formula"
                                 : "the checker alone");
  }
  return "<h3>Results</h3>\n<table><thead><tr><th>Verdict</th><th>Claim</th><th>What was "
         "checked</th></tr></thead><tbody>\n" +
         rows + "</tbody></table>\n";
}

std::string exhibit_html(const Board& board, const Exhibit& exhibit) {
  std::string caption = "<p>" + escaped(exhibit.caption) + "</p>";
  if (!exhibit.picture) return caption;
  const std::string drawing = board_svg(board, *exhibit.picture, exhibit.caption);
  if (exhibit.moves.empty()) return "<figure>" + caption + drawing + "</figure>\n";
  std::string moves;
  for (std::size_t i = 0; i < exhibit.moves.size(); ++i)
    moves += fmt::format(R"(<li data-move="{}">{}</li>)", i + 1, escaped(exhibit.moves[i]));
  return fmt::format("<figure class=\"play\">{}<div class=\"row\">{}<ol>{}</ol></div></figure>\n", caption,
                     drawing, moves);
}

std::string step_html(const Job& job, std::size_t index) {
  const Statement& statement = job.statement;
  const Result& result = job.results[statement.claims.size() - statement.analysis.steps.size() + index];
  const std::string& name = result.claim.name;
  std::string card =
      fmt::format("<div class=\"card\"><h4>{} {}</h4>{}<p>By: {}.<small>{}</small></p></div>\n", escaped(name),
                  badge(result.status()),
                  board_svg(statement.board(), step_picture(statement, index), "the board of " + name),
                  escaped(cited_text(statement, index)), escaped(result.checked->evidence));
  std::string children;
  for (const std::size_t child : statement.analysis.children(index)) children += step_html(job, child);
  if (children.empty()) return card;
  return fmt::format(
      "<div class=\"row family\">{}<div class=\"children\"><small>within {}</small><div "
      "class=\"row\">{}</div></div></div>\n",
      card, escaped(name), children);
}

std::string analysis_html(const Job& job) {
  const quarto::Analysis& analysis = job.statement.analysis;
  if (analysis.steps.empty()) return "";
  return fmt::format(
      "<h3>The case analysis</h3>\n<p>In each step only the outlined lines win{}. A step holds if every drawn "
      "play that ends on its "
      "board ends on the board of a step within it. × marks the two cells that are filled last.</p>\n{}",
      analysis.ignored == 0 ? "" : ", and not on trait " + job.statement.quarto->trait_names(analysis.ignored),
      step_html(job, 0));
}

std::string census_html(const Job& job) {
  const Result* result = job.find(ClaimKind::census);
  if (result == nullptr || result->finding.safe_classes.empty()) return "";
  const quarto::Game& game = *job.statement.quarto;
  std::string cards;
  std::size_t number = 0;
  for (const quarto::SafeClass& safe : result->finding.safe_classes) {
    const bool is_flip = quarto::flipped_traits(safe.strategy).has_value();
    cards += fmt::format(
        "<div class=\"card\"><h4>{}. {}</h4>{}<p>Size {}; wins {}<small>{}</small></p>{}</div>\n", ++number,
        safe.always_wins ? "always wins" : "can be drawn",
        board_svg(game.board(), {pair_labels(safe.strategy)}, "the pairs of cells"), safe.pairs,
        percent(safe.win_rate), safe.win_rate.text(),
        is_flip ? "<p>θ: " + pieces_text(game, safe.strategy) + "</p>" : theta_html(game, safe.strategy));
  }
  return "<h3>The safe classes</h3>\n<p>One member of each, with its win rate against a uniform "
         "opponent.</p>\n<div class=\"row\">" +
         cards + "</div>\n";
}

std::string shell_word(const std::string& word) {
  const bool is_plain =
      word.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789./_-") ==
      std::string::npos;
  return is_plain ? word : "'" + replace_all(word, "'", "'\\''") + "'";
}

std::string recheck_html(const Job& job) {
  std::string commands = fmt::format("pairproof-check {}\n", shell_word(job.file));
  for (const Result& result : job.results) {
    if (!rests_on_encoder(result)) continue;
    const std::string stem = job.file + "/" + result.claim.name;
    commands += fmt::format(
        "\n# {} rests on the encoder too. The statement file must give the very formula:\npairproof encode {} "
        "--claim {} | cmp - {}\n",
        result.claim.name, shell_word(job.name + ".toml"), result.claim.name, shell_word(stem + ".cnf"));
  }
  return "<h3>Check it again</h3>\n<pre>" + escaped(commands) + "</pre>\n";
}

std::string section_html(const Job& job) {
  std::string html = fmt::format("<section>\n<h2>{}</h2>\n", heading_of(job));
  if (!job.statement.source.empty()) html += "<p>Source: " + escaped(job.statement.source) + "</p>\n";
  html += results_html(job) + strategy_html(job.statement) + analysis_html(job) + census_html(job);
  for (const Result& result : job.results) {
    for (const Exhibit& exhibit : exhibits_of(job.statement, result)) {
      html += fmt::format("<h3>{}</h3>\n{}", escaped(claim_label(result.claim)),
                          exhibit_html(job.statement.board(), exhibit));
    }
  }
  return html + "<h3>The statement, in the checker's words</h3>\n<pre>" + escaped(job.words) + "</pre>\n" +
         recheck_html(job) + "</section>\n";
}

}  // namespace

std::string report_html(const std::vector<Job>& jobs) {
  std::string sections;
  std::string contents;
  std::ptrdiff_t results = 0;
  std::ptrdiff_t proved = 0;
  std::ptrdiff_t on_trust = 0;
  for (const Job& job : jobs) {
    sections += section_html(job);
    contents += fmt::format("<li>{} {}</li>", badge(job.status()), heading_of(job));
    results += std::ssize(job.results);
    proved += std::ranges::count(job.results, Status::proved, &Result::status);
    on_trust += std::ranges::count_if(job.results, rests_on_encoder);
  }
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{}</title>
<style>{}</style>
</head>
<body>
<h1>pairproof report</h1>
<p class="summary {}">{} of {} results proved{}.</p>
<p>pairproof-check, a separate program that uses only the C++ standard library, accepted all the evidence before this
page was written. It vouches for the statement in its own words, and not for titles or pictures.{}</p>
{}
{}<script>{}</script>
</body>
</html>
)",
                     jobs.size() == 1 ? heading_of(jobs[0]) : "pairproof report", page_style,
                     status_name(status_of(jobs)), proved, results,
                     proved == results ? "" : fmt::format(", {} refuted", results - proved),
                     on_trust == 0 ? "" : fmt::format(" Results that rest on the encoder too: {}.", on_trust),
                     jobs.size() == 1 ? "" : "<ul>" + contents + "</ul>", sections, page_script);
}

}  // namespace pairproof
