// The depth of TOML is that of its keys, whatever its strings and comments hold.
#include "encoder/core/input/toml_table.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

using namespace testing;

namespace {

std::string times(std::size_t count, const std::string& part) {
  std::string text;
  while (text.size() < count * part.size()) text += part;
  return text;
}

TomlValue toml_of(const std::string& text) { return parse_toml({text, {"t.toml", 1}}); }

}  // namespace

TEST_CASE("Keys that nest too deeply are refused") {
  const std::string half = times(600, "a.") + "a";
  std::vector<std::string> texts{fmt::format("[{0}]\n{0} = 1", half), fmt::format("{0} = {{ {0} = 1 }}", half),
                                 fmt::format("{0} = [\n1.5, # ]\n[{{ b = 1, {0} = 1 }}]]", half)};
  for (const char* part : {"\",\".", "','.", "\"#\" . ", R"("\"".)", R"('\'.)", "\"\".", "“,”.", "‘=’."}) {
    const std::string key = times(50'000, part) + "a";
    for (const std::string& text : {key + " = 1", "[" + key + "]", "[[" + key + "]]", "a = {" + key + " = 1}"})
      texts.push_back(text);
  }
  for (const char* before :
       {R"(b = """ "" \""" """")", R"(b = '''\'''')", "# \"\"\"", "```toml '''", "b = “'''”"})
    texts.push_back(fmt::format("{}\n{}a = 1", before, times(50'000, "a.")));
  for (const std::string& text : texts) {
    INFO(text.substr(0, 40));
    CHECK_THROWS_WITH(toml_of(text), has("limit of 1000 levels"));
  }
  CHECK_THROWS_WITH(toml_of("a = 1\n\n" + times(1000, "b.") + "b = 1"), has("t.toml:3: a key exceeds"));
}

TEST_CASE("Dots in comments, strings and numbers are no levels") {
  const std::string dots = times(5000, ".") + " = ]";
  for (const std::string& text :
       {"# " + dots + "\na = 1", "a = 1 # " + dots, "a = \"" + dots + "\"", "a = '" + dots + "'",
        "a = \"\"\"\n\"\n" + dots + "\"\"\"", "a = '''\n" + dots + "'''", "a = ”””\n" + dots + "”””",
        "a.\"" + dots + "\" = 1", "a = [" + times(5000, "1.5, ") + "]",
        "a = [" + times(5000, "{b.c = 1},") + "]", times(999, "a.") + "a = 1"}) {
    INFO(text.substr(0, 40));
    CHECK(toml_of(text).find("a") != nullptr);
  }
}
