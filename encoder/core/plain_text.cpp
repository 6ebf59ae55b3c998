#include "encoder/core/plain_text.hpp"

namespace pairproof {

std::string plain_line(std::string_view keyword, const std::string& rest) {
  return fmt::format("{}{}{}\n", keyword, rest.empty() ? "" : " ", rest);
}

std::vector<Words> PlainLine::pairs() const {
  std::vector<Words> found;
  for (std::size_t i = 0; i + 1 < words.size(); i += 3) found.push_back({words[i], words[i + 1]});
  return found;
}

PlainReader::PlainReader(std::istream& in, const std::string& file) : in_(in) {
  next_.rest.origin = {file, 0};
  skip();
}

PlainLine PlainReader::take(std::string_view keyword) {
  if (!at(keyword)) throw InputError(next_.rest.origin, "expected \"{}\"", keyword);
  PlainLine line = next_;
  skip();
  return line;
}

void PlainReader::skip() {
  std::string line;
  std::getline(in_, line);
  if (line.ends_with('\r')) line.pop_back();
  const std::size_t space = line.find(' ');
  next_.keyword = line.substr(0, space);
  next_.rest.text = space == std::string::npos ? "" : line.substr(space + 1);
  ++next_.rest.origin.line;
  next_.words.clear();
  for (std::string& word : split(next_.rest.text, " "))
    next_.words.push_back({std::move(word), next_.rest.origin});
}

}  // namespace pairproof
