// What is claimed. The core of the checker knows no game: a family of games, in a folder of its own, reads
// its statements and says for each claim what it means and how its evidence is checked.
//
// A family is a function that reads a statement, and one line that registers it:
//
//   const Family family({"nim"}, read_nim);
//
// The function gets the `game` line and takes the rest of the statement from the reader. It refuses whatever
// is wrong through `require`. The checks that it returns may run on several threads at once.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "checker/formula.hpp"
#include "checker/text.hpp"
#include "checker/workers.hpp"

namespace checker {

// A certificate as it is being read, and the threads that its check may use.
struct Evidence : Reader {
  const Workers& workers;
};

struct Claim {
  std::string name;   // its evidence is NAME.cert, NAME.cnf and so on
  std::string value;  // as stated, or empty if it has none
  bool expected = true;
  std::string if_holds, if_fails;  // the two outcomes, in words, without a full stop
  bool in_words = false;           // the statement's words state it already
  std::vector<std::string> text;  // the lines of the statement that it depends on: its certificate repeats them

  // Checks the body of a certificate whose verdict is `holds`, and says what the evidence was.
  std::function<std::string(bool holds, Evidence& body)> check;

  // Optional: builds a formula that has a model unless the verdict is `formula_shows`. Its refutation is a
  // whole proof. Where a certificate is one too, a folder needs both, unless an `engine` line of its statement
  // picks one. The size of the .cnf file serves only to refuse a formula that is out of all proportion to it.
  std::function<Formula(std::uint64_t cnf_bytes)> formula;
  bool formula_shows = true;
  bool has_two_proofs = false;

  [[nodiscard]] std::string label() const { return value.empty() ? name : name + " = " + value; }
};

// A result without evidence of its own: it is proved when all its premises are, and refuted when one is.
struct Conclusion {
  std::string name;
  std::vector<std::string> premises;  // the names of claims
  std::string if_holds, if_fails, evidence;
  std::string value;  // these two are as in a claim
  bool expected = true;
  // If there is such a set, only its premises refute the conclusion. Any other that fails leaves it undecided.
  std::optional<std::set<std::string>> refuting;
};

struct Statement {
  std::string words;  // whole lines, none blank; the core adds one for each claim
  std::vector<Claim> claims;
  std::vector<Conclusion> conclusions;
};

inline constexpr std::size_t max_claims = 10'000;

// Registers a family for the games whose `game` line starts with one of these words.
struct Family {
  using Read = Statement (*)(const Line& game_line, Reader& in);
  Family(const std::vector<std::string>& games, Read read);
};

Statement read_statement(Reader& in);

// For the families: reads `claim NAME VALUE`, which depends on the lines `preamble`. A claim whose value is
// not true or false is expected to hold.
Claim read_claim(const Line& line, std::vector<std::string> preamble, bool is_boolean);

// For the families: reads all `claim` lines with `read`. Each claim has a copy of its preamble, so a name that
// comes again is refused at once.
std::vector<Claim> read_claims(Reader& in, const std::function<Claim(const Line&)>& read);

}  // namespace checker
