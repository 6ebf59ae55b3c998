#include "checker/statement.hpp"

#include <set>

#include "checker/pairing/claims.hpp"
#include "checker/quarto/claims.hpp"

namespace checker {

Claim read_claim(const Line& line, std::vector<std::string> preamble, bool is_boolean) {
  require(line.words.size() == 2, line, "a claim has a name and a value");
  Claim claim;
  claim.name = line.word(0);
  claim.expected = !is_boolean || line.choice(1, "true", "false");
  claim.text = std::move(preamble);
  claim.text.push_back(line.text);
  return claim;
}

Statement read_statement(Reader& in) {
  const Line game = in.take("game");
  Statement statement =
      game.word(0) == "quarto" ? quarto::read_statement(game, in) : pairing::read_statement(game, in);
  require(!statement.claims.empty(), in.next(), "the statement claims nothing");
  std::set<std::string> names;
  for (const Claim& claim : statement.claims) {
    const bool is_new = names.insert(claim.name).second;
    require(is_new, in.next(), claim.name, " is stated twice");
    if (names.size() + statement.steps > statement.claims.size()) continue;  // a step has its own words
    statement.words += join("Claimed: ", claim.expected ? claim.if_holds : claim.if_fails, ".\n");
  }
  return statement;
}

}  // namespace checker
