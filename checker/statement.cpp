#include "checker/statement.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace checker {
namespace {

std::map<std::string, Family::Read>& families() {
  static std::map<std::string, Family::Read> by_game;
  return by_game;
}

}  // namespace

Family::Family(const std::vector<std::string>& games, Read read) {
  for (const std::string& game : games) families().emplace(game, read);
}

Claim read_claim(const Line& line, std::vector<std::string> preamble, bool is_boolean) {
  require(line.words.size() == 2, line, "a claim must have a name and a value");
  Claim claim;
  claim.name = line.word(0);
  claim.value = line.word(1);
  claim.expected = !is_boolean || line.choice(1, "true", "false");
  claim.text = std::move(preamble);
  claim.text.push_back(line.text);
  return claim;
}

std::vector<Claim> read_claims(Reader& in, const std::function<Claim(const Line&)>& read) {
  std::vector<Claim> claims;
  while (in.at("claim")) {
    const Line line = in.take("claim");
    require(std::ranges::count(claims, line.word(0), &Claim::name) == 0, line, line.word(0),
            " is stated twice");
    claims.push_back(read(line));
  }
  return claims;
}

Statement read_statement(Reader& in) {
  const Line game = in.take("game");
  std::vector<std::string> known;
  for (const auto& [name, read] : families()) known.push_back(name);
  require(families().contains(game.word(0)), game, "this checker was built without the game '", game.word(0),
          "'; it knows ", listed(known));
  Statement statement = families().at(game.word(0))(game, in);
  require(!statement.claims.empty(), in.next(), "the statement claims nothing");
  std::set<std::string> names;
  for (const Claim& claim : statement.claims) {
    const bool is_new = names.insert(claim.name).second;
    require(is_new, in.next(), claim.name, " is stated twice");
    if (claim.in_words) continue;
    statement.words +=
        join("Claim ", claim.label(), ": ", claim.expected ? claim.if_holds : claim.if_fails, ".\n");
  }
  for (const Conclusion& conclusion : statement.conclusions)
    require(!names.contains(conclusion.name), in.next(), conclusion.name, " is stated twice");
  return statement;
}

}  // namespace checker
