#include "app/report/text.hpp"

#include <algorithm>

#include "encoder/support/text.hpp"

namespace pairproof {
namespace {

constexpr std::size_t page_width = 100;

std::string trim_end(const std::string& line) { return line.substr(0, line.find_last_not_of(' ') + 1); }

// The words, but what stands between two slashes, a pair or a row, stays together. So does "row 1".
std::vector<std::string> phrases_of(const std::string& text) {
  std::vector<std::string> phrases;
  const std::vector<std::string> words = split(text, " ");
  std::size_t glued = 0;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const bool is_count = word->size() <= 3 && std::isdigit(static_cast<unsigned char>(word->front())) != 0;
    if (!phrases.empty() && (glued > 0 || *word == "/" || is_count)) {
      phrases.back() += " " + *word;
      glued -= glued > 0 ? 1 : 0;
    } else {
      phrases.push_back(*word);
      const auto until_slash = static_cast<std::size_t>(std::find(word, words.end(), "/") - word);
      if (word != words.begin() && word[-1] == "/" && until_slash <= 4) glued = until_slash - 1;
    }
  }
  return phrases;
}

// A game without a grid is a list of its cells.
std::string draw_list(const Board& board, const Picture& picture) {
  std::string text;
  for (const Cell cell : board.cells()) {
    if (picture.words[cell] != ".") text += fmt::format("{}={} ", board.names[cell], picture.words[cell]);
  }
  return wrap(text.empty() ? "(no cell is marked)" : text, "    ");
}

std::string details_text(const Job& job) {
  std::string text;
  for (const Result& result : job.results) {
    std::vector<Exhibit> exhibits = exhibits_of(job.statement, result);
    const bool has_news = result.status() == Status::refuted || result.claim.kind == ClaimKind::analysis;
    if (exhibits.empty() && !(has_news && result.checked)) continue;
    text += "\n" + wrap(fmt::format("{}: {}", claim_label(result.claim), result.checked->outcome), "");
    for (const Exhibit& exhibit : exhibits) text += exhibit_text(job.statement.board(), exhibit);
  }
  return text;
}

}  // namespace

std::string wrap(const std::string& text, const std::string& indent) {
  std::string result;
  std::string line = indent;
  for (const std::string& word : phrases_of(text)) {
    if (line.size() > indent.size() + 2 && line.size() + word.size() > page_width) {
      result += trim_end(line) + "\n";
      line = indent + "  ";
    }
    line += word + " ";
  }
  return result + trim_end(line) + "\n";
}

std::string painted(const std::string& text, Status status, const Style& style) {
  constexpr std::array codes{32, 33, 31};  // green, yellow, red
  return style.colour ? fmt::format("\x1b[1;{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(status)), text)
                      : text;
}

std::string draw(const Board& board, const Picture& picture) {
  if (board.sides.empty()) return draw_list(board, picture);
  std::vector<std::string> words;
  for (const std::string& word : picture.words) words.push_back(" " + word);
  for (const Cells& cells : picture.marked) {
    for (const Cell cell : cells) words[cell] = "[" + picture.words[cell] + "]";
  }
  const std::size_t longest = std::ranges::max(picture.words, {}, &std::string::size).size();
  const std::size_t width = std::max<std::size_t>(longest, board.columns() < 10 ? 2 : 3) + 2;
  std::string head(8, ' ');
  for (std::size_t column = 1; column <= board.columns(); ++column)
    head += fmt::format("{:<{}}", fmt::format(" c{}", column), width);
  std::string text;
  for (std::size_t row = 0; row < board.rows() * board.layers(); ++row) {
    if (row % board.rows() == 0 && board.sides.size() > 2)
      text += fmt::format("    layer {}\n", row / board.rows() + 1);
    if (row % board.rows() == 0) text += trim_end(head) + "\n";
    std::string line = fmt::format("    r{:<3}", row % board.rows() + 1);
    for (std::size_t column = 0; column < board.columns(); ++column)
      line += fmt::format("{:<{}}", words[row * board.columns() + column], width);
    text += trim_end(line) + "\n";
  }
  return text;
}

std::string exhibit_text(const Board& board, const Exhibit& exhibit) {
  std::string text = wrap(exhibit.caption, "  ");
  for (std::size_t move = 0; move < exhibit.moves.size(); move += 2) {
    const std::string reply =
        move + 1 < exhibit.moves.size() ? fmt::format("{:>2}. {}", move + 2, exhibit.moves[move + 1]) : "";
    text += trim_end(fmt::format("    {:>2}. {:<{}}{}", move + 1, exhibit.moves[move],
                                 board.size() > 16 ? 25 : 19, reply)) +
            "\n";
  }
  if (exhibit.picture) text += "\n" + draw(board, *exhibit.picture);
  return text;
}

std::string table_text(const Job& job, const Style& style) {
  std::string text;
  for (const std::string& line : split(job.words, "\n")) text += wrap(line, line.starts_with(' ') ? "  " : "");
  if (!text.empty()) text += "\n";
  std::size_t width = 0;
  for (const Result& result : job.results) width = std::max(width, claim_label(result.claim).size());
  bool on_trust = false;
  for (const Result& result : job.results) {
    const bool starred = result.checked && result.checked->rests_on_encoder;
    on_trust = on_trust || starred;
    const std::string verdict =
        fmt::format("{:<8}", status_name(result.status()) + std::string(starred ? "*" : ""));
    text += fmt::format("  {} {:<{}} {:6.2f} s  {}\n", painted(verdict, result.status(), style),
                        claim_label(result.claim), width, result.finding.seconds, evidence_text(result));
    if (style.verbose && result.checked && result.finding.tree) {
      text += fmt::format("           positions after 0, 2, 4, ... moves: {}\n",
                          fmt::join(result.finding.tree->layers, ", "));
    }
  }
  if (on_trust)
    text += "  * Rests on the encoder too: the checker refuted a formula, but cannot tell what it means.\n";
  return text;
}

std::string prove_text(const std::vector<Job>& jobs, const Style& style) {
  std::string text;
  std::array<std::size_t, 3> counts{};
  for (const Job& job : jobs) {
    for (const Result& result : job.results) ++counts.at(static_cast<std::size_t>(result.status()));
    if (style.quiet) continue;
    text += fmt::format("== {}{}{}\n", job.file, job.statement.title.empty() ? "" : ": ", job.statement.title);
    text += table_text(job, style) + details_text(job) + "\n";
  }
  return text +
         painted(fmt::format("{} proved, {} refuted, {} unknown", counts[0], counts[2], counts[1]),
                 status_of(jobs), style) +
         "\n";
}

}  // namespace pairproof
