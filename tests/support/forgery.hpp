// A table of forgeries: each is named after its defect, and must be refused for that reason.
#pragma once

#include <fstream>

#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

namespace testing {

struct Forgery {
  std::string defect;
  std::string text;
  std::string message;
  int exit = 1;
};

inline void expect_refusal(const Outcome& outcome, int exit, const std::string& message) {
  CHECK(outcome.exit == exit);
  CHECK_THAT(outcome.err, has(message));
}

// If FORGERIES names a folder, each is left there for tests/lean/forgeries.sh.
inline void expect_refusals(const std::vector<Forgery>& forgeries) {
  const char* folder = std::getenv("FORGERIES");  // NOLINT(concurrency-mt-unsafe)
  for (const Forgery& forgery : forgeries) {
    INFO(forgery.defect);
    if (folder != nullptr)
      std::ofstream(fmt::format("{}/{:x}.cert", folder, std::hash<std::string>()(forgery.text)))
          << forgery.text;
    expect_refusal(check_text(forgery.text), forgery.exit, forgery.message);
  }
}

// A certificate from certificates/.
inline std::string committed(const std::string& name) {
  return contents(source_path("certificates/" + name + ".cert"));
}

inline std::string with_body(const std::string& certificate, const std::string& verdict,
                             const std::string& body) {
  return certificate.substr(0, certificate.find("verdict ")) + "verdict " + verdict + "\n" + body + "end\n";
}

inline std::string body_of(const std::string& certificate) {
  const std::size_t start = certificate.find('\n', certificate.find("verdict ")) + 1;
  return certificate.substr(start, certificate.size() - start - 4);
}

inline std::string repeated(std::size_t times, const std::string& before, const std::string& after = "") {
  std::string text;
  for (std::size_t i = 0; i < times; ++i) text.append(before).append(std::to_string(i)).append(after);
  return text;
}

}  // namespace testing
