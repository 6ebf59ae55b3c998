#include "encoder/sat/formula.hpp"

#include <algorithm>

#include "encoder/support/text.hpp"

namespace pairproof::sat {
namespace {
constexpr std::size_t max_numbers = 100'000'000;
constexpr std::size_t longest_searched = 256;  // for repeated literals
constexpr std::size_t longest_pairwise = 64;   // at-most-one; the checker knows this bound too
}  // namespace

Literals Formula::fresh(std::size_t count) {
  Literals literals(count);
  for (Literal& literal : literals) literal = fresh();
  return literals;
}

void Formula::add(std::span<const Literal> clause) {
  if (numbers_.size() > max_numbers) {
    throw OutOfBudget(fmt::format("the formula exceeds the limit of {} literals", max_numbers));
  }
  const std::size_t start = numbers_.size();
  const bool is_short = clause.size() <= longest_searched;
  const auto has = [&](int number) {
    return is_short && std::find(numbers_.begin() + static_cast<std::ptrdiff_t>(start), numbers_.end(),
                                 number) != numbers_.end();
  };
  for (const Literal literal : clause) {
    if (has(-literal.dimacs())) return numbers_.resize(start);
    if (!has(literal.dimacs())) numbers_.push_back(literal.dimacs());
  }
  numbers_.push_back(0);
  ++clauses_;
}

void Formula::add_implication(std::span<const Literal> premises, std::initializer_list<Literal> conclusions) {
  Literals clause;
  for (const Literal premise : premises) clause.push_back(~premise);
  clause.insert(clause.end(), conclusions);
  add(clause);
}

void Formula::at_most_one(const Literals& literals) {
  if (literals.size() > longest_pairwise) return at_most(literals, 1);
  for (std::size_t i = 0; i < literals.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) add({~literals[j], ~literals[i]});
  }
}

// Sinz's sequential counter: counted[k] says that more than k of the literals so far are true.
void Formula::at_most(const Literals& literals, std::size_t bound) {
  Literals counted;
  for (const Literal literal : literals) {
    const Literals next = fresh(std::min(counted.size(), bound) + 1);
    add({~literal, next[0]});
    for (std::size_t k = 0; k < counted.size(); ++k) {
      add({~counted[k], next[k]});
      if (k + 1 < next.size()) add({~counted[k], ~literal, next[k + 1]});
    }
    if (next.size() > bound) add({~next[bound]});
    counted = next;
  }
}

std::string Formula::dimacs() const {
  std::string text;
  for (const std::string& comment : comments_)
    text += "c " + boost::replace_all_copy(comment, "\n", "\nc ") + "\n";
  for (std::size_t i = 0; i < blocks_.size(); ++i) {
    const Block& block = blocks_[i];
    const Block next = i + 1 < blocks_.size() ? blocks_[i + 1] : Block{"", variables_, clauses_};
    std::vector<std::string> ranges;
    if (next.variables_before > block.variables_before) {
      ranges.push_back(fmt::format("variables {}-{}", block.variables_before + 1, next.variables_before));
    }
    if (next.clauses_before > block.clauses_before) {
      ranges.push_back(fmt::format("clauses {}-{}", block.clauses_before + 1, next.clauses_before));
    }
    if (!ranges.empty()) text += fmt::format("c {}: {}\n", fmt::join(ranges, ", "), block.meaning);
  }
  text += fmt::format("p cnf {} {}\n", variables_, clauses_);
  for (const int number : numbers_) {
    const fmt::format_int digits(number);
    text.append(digits.data(), digits.size());
    text += number == 0 ? '\n' : ' ';
  }
  return text;
}

}  // namespace pairproof::sat
