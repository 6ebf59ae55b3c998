// pairproof-check --json: one object, whatever happens and whatever bytes a name holds.
#include <nlohmann/json.hpp>

#include "tests/support/forgery.hpp"
#include "tests/support/sandbox.hpp"

using namespace testing;

namespace {

// Parsing fails on invalid UTF-8, and on anything after the object.
nlohmann::json checked_as_json(std::vector<std::string> arguments, int exit) {
  arguments.emplace_back("--json");
  const Outcome outcome = check(arguments);
  CHECK(outcome.exit == exit);
  nlohmann::json answer = nlohmann::json::parse(outcome.out);
  CHECK(answer.at("verified") == (exit == 0));
  CHECK(answer.contains("error") == (exit != 0));
  if (exit != 0) CHECK(!outcome.err.empty());
  return answer;
}

}  // namespace

TEST_CASE("The checker's JSON has the words and the results of its text") {
  const std::string folder = source_path("tests/formats/1/refuted");
  const nlohmann::json answer = checked_as_json({folder, "-q"}, 0);
  const std::string text = check({folder}).out;
  REQUIRE(answer["statements"].size() == 1);
  CHECK(answer["statements"][0]["file"] == folder + "/statement.txt");
  CHECK_THAT(text, has("\n" + answer["statements"][0]["statement"].get<std::string>() + "\n"));
  REQUIRE(answer["results"].size() == 5);
  const nlohmann::json& first = answer["results"][0];
  CHECK(first["statement"] == answer["statements"][0]["id"]);
  CHECK(first["name"] == "never-loses");
  CHECK(first["status"] == "refuted");
  CHECK(first["holds"] == false);
  CHECK(first["outcome"] == "the first player can beat the strategy.");
  CHECK_THAT(text, has("evidence: " + first["evidence"].get<std::string>()));
}

TEST_CASE("The checker's JSON tells folders apart whatever their names") {
  const Sandbox box;
  const std::vector<std::string> names{"a\nb", "a?b", "q\"\\%", "\xC3\xA9", "\xC0\x80\xED\xA0\x80\xF5\xE2\x82"};
  for (const std::string& name : names) {
    std::filesystem::copy(source_path("tests/formats/1/listed"), box.path(name));
  }
  const nlohmann::json answer = checked_as_json({box.path("")}, 0);
  const std::vector<std::string> ids{"a%0Ab", "a%3Fb", "q%22%5C%25", "%C0%80%ED%A0%80%F5%E2%82", "%C3%A9"};
  REQUIRE(answer["statements"].size() == ids.size());
  for (std::size_t i = 0; i < ids.size(); ++i) {
    CHECK_THAT(answer["statements"][i]["id"].get<std::string>(), has("/" + ids[i] + "/statement.txt"));
    CHECK(answer["results"][2 * i]["statement"] == answer["statements"][i]["id"]);
  }
  CHECK_THAT(answer["statements"][3]["file"].get<std::string>(), has("\xEF\xBF\xBD/statement.txt"));
  CHECK_THAT(answer["statements"][4]["file"].get<std::string>(), has("/\xC3\xA9/"));
}

TEST_CASE("The checker's errors are JSON too, beside the results that checked") {
  const Sandbox box;
  std::filesystem::copy(source_path("tests/formats/1/listed"), box.path("e"));
  std::filesystem::remove(box.path("e/has-pairing.cert"));
  const nlohmann::json answer = checked_as_json({box.path("e")}, 1);
  CHECK_THAT(answer["error"].get<std::string>(), has("has-pairing.cert: is missing"));
  REQUIRE(answer["results"].size() == 1);
  CHECK(answer["results"][0]["name"] == "breaker-wins");

  CHECK_THAT(checked_as_json({"--fast"}, 2)["error"].get<std::string>(), has("bad option --fast"));
  checked_as_json({}, 2);
  checked_as_json({"no-such.cert"}, 2);
  checked_as_json({source_path("tests/formats/1/refuted"), "--require-proved"}, 1);
  CHECK(nlohmann::json::parse(check({"--json", "--version"}).out).contains("text"));
}

TEST_CASE("A lone certificate or formula is its own statement in the checker's JSON") {
  const std::string stem = source_path("tests/formats/1/small/never-draws");
  CHECK(checked_as_json({stem + ".cert"}, 0)["statements"][0]["file"] == stem + ".cert");
  CHECK(checked_as_json({stem + ".cnf", stem + ".drat"}, 0)["statements"][0]["file"] == stem + ".cnf");
}
