// Sentences and data as parts of a page.
#pragma once

#include <string>

namespace pairproof {

// Text in which no line ends inside a fraction such as 564469/564480, or a name such as case-10b.
std::string prose(const std::string& text);
std::string paragraph(const std::string& text, const char* tag = "p");  // empty if the text is
// As the content of a script element, which nothing in it can end.
std::string data_html(const std::string& json);

}  // namespace pairproof
