#include "app/report/html_text.hpp"

#include "app/report/markup.hpp"

namespace pairproof {

std::string prose(const std::string& text) {
  constexpr std::size_t longest_kept = 24;  // what fits a card
  std::vector<std::string> words;
  for (const std::string& word : split(text, " ")) {
    const bool is_kept = word.size() <= longest_kept && word.find_first_of("0123456789") != std::string::npos &&
                         word.find_first_of("/-") != std::string::npos;
    words.push_back(is_kept ? "<span>" + escaped(word) + "</span>"
                            : boost::replace_all_copy(escaped(word), "/", "/<wbr>"));
  }
  return fmt::format("{}", fmt::join(words, " "));
}

std::string paragraph(const std::string& text, const char* tag) {
  return text.empty() ? "" : fmt::format("<{0}>{1}</{0}>", tag, prose(text));
}

std::string data_html(const std::string& json) {
  return R"(<script type="application/json">)" + boost::replace_all_copy(json, "<", "\\u003c") + "</script>";
}

}  // namespace pairproof
