// A formula in conjunctive normal form that knows what its blocks of variables and clauses mean.
#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <vector>

namespace pairproof::sat {

class Literal {
 public:
  Literal() = default;
  explicit Literal(int dimacs) : dimacs_(dimacs) {}
  [[nodiscard]] int dimacs() const { return dimacs_; }
  Literal operator~() const { return Literal(-dimacs_); }
  [[nodiscard]] Literal is(bool value) const { return value ? *this : ~*this; }
  friend bool operator==(Literal, Literal) = default;

 private:
  int dimacs_ = 0;
};

using Literals = std::vector<Literal>;

class Formula {
 public:
  void comment(const std::string& text) { comments_.push_back(text); }
  // Starts a block: the variables and clauses from here on have this meaning.
  void explain(const std::string& meaning) { blocks_.push_back({meaning, variables_, clauses_}); }

  Literal fresh() { return Literal(++variables_); }
  Literals fresh(std::size_t count);

  // Repeated literals are dropped, and so is a clause with a literal and its negation.
  void add(std::span<const Literal> clause);
  void add(std::initializer_list<Literal> clause) { add(std::span(clause.begin(), clause.size())); }
  void add_implication(std::span<const Literal> premises, std::initializer_list<Literal> conclusions);
  void at_most_one(const Literals& literals);
  void at_most(const Literals& literals, std::size_t bound);

  [[nodiscard]] int variables() const { return variables_; }
  [[nodiscard]] const std::vector<int>& numbers() const { return numbers_; }  // each clause ends with 0
  [[nodiscard]] std::string dimacs() const;

 private:
  struct Block {
    std::string meaning;
    int variables_before;
    std::size_t clauses_before;
  };

  std::vector<std::string> comments_;
  std::vector<Block> blocks_;
  std::vector<int> numbers_;
  int variables_ = 0;
  std::size_t clauses_ = 0;
};

}  // namespace pairproof::sat
