#include "app/report/proof_html.hpp"

#include <map>

#include "app/report/html_text.hpp"
#include "app/report/markup.hpp"
#include "app/report/outline.hpp"
#include "app/report/svg.hpp"
#include "encoder/core/json.hpp"

namespace pairproof {
namespace {

class ProofWriter {
 public:
  ProofWriter(const CaseTree& tree, const std::string& anchor) : tree_(tree), anchor_(anchor) {}

  std::string write() {
    const std::string cases = body_html(tree_.cases[0], true);
    constexpr int on_one_line = -1;
    return fmt::format(R"(<div class="proof" id="{}">{}{}</div>)", case_anchor(anchor_, tree_.cases[0]), cases,
                       pieces_.empty() ? "" : data_html(json_text(pieces_, on_one_line)));
  }

 private:
  std::string figure_html(const Case& one, bool is_open) {
    if (!one.figure) return "";
    std::string svg =
        board_svg(*one.figure, is_open ? one.title() + ". " + one.moves : "the figure of this case");
    if (is_open) return svg;
    std::vector<std::size_t> numbers;
    for (const std::string& piece : split(svg, "<")) {
      const auto [entry, is_new] = numbers_.try_emplace(piece, pieces_.size());
      if (is_new) pieces_.push_back("<" + piece);
      numbers.push_back(entry->second);
    }
    return fmt::format(R"(<div data-pieces="{}"></div>)", fmt::join(numbers, " "));
  }

  std::string body_html(const Case& one, bool is_open) {
    std::string words = prose(one.number.empty() ? one.words() : one.text);
    if (one.same_as) {
      const Case& other = tree_.cases[*one.same_as];
      boost::replace_first(
          words, "case " + other.number,
          fmt::format(R"(<a href="#{}">case {}</a>)", case_anchor(anchor_, other), other.number));
    }
    std::string html = fmt::format(R"(<div class="case">{}{}</div>)", figure_html(one, is_open),
                                   words.empty() ? "" : "<p>" + words + "</p>");
    for (const std::size_t index : one.within) {
      const Case& inner = tree_.cases[index];
      html += fmt::format(
          "\n<details id=\"{}\"{}><summary><b>{}.</b> {}{}</summary>{}</details>", case_anchor(anchor_, inner),
          is_small_ ? " open" : "", inner.title(), prose(inner.moves),
          is_small_ || inner.within.empty() ? ""
                                            : " <small>" + counted(inner.within.size(), "case") + "</small>",
          body_html(inner, is_small_));
    }
    return html;
  }

  const CaseTree& tree_;
  const std::string& anchor_;
  bool is_small_ = tree_.is_small();
  std::vector<std::string> pieces_;  // each is a tag, with any text after it
  std::map<std::string, std::size_t> numbers_;
};

}  // namespace

std::string proof_html(const CaseTree& tree, const std::string& anchor_of_part) {
  return ProofWriter(tree, anchor_of_part).write();
}

}  // namespace pairproof
