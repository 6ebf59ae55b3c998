// What has been found out about one property on the boards of a scope, and what is left.
#pragma once

#include <functional>
#include <map>

#include "encoder/core/input/sizes.hpp"
#include "encoder/core/plain_text.hpp"

namespace pairproof {

// The property holds, or fails, on one board or on endlessly many.
struct Lemma {
  Sizes sizes;
  bool holds = false;
  std::string evidence;  // lines of a certificate
};

std::string lemma_lines(const std::vector<Lemma>& lemmas, bool has_m);
std::vector<Lemma> take_lemmas(PlainReader& in);

class Ledger {
 public:
  // Without an expected value every board must be decided, one way or the other.
  Ledger(Scope scope, std::optional<bool> expected) : scope_(std::move(scope)), expected_(expected) {}

  void add(Lemma lemma);
  // One about endlessly many boards, if there is one.
  [[nodiscard]] const Lemma* lemma_on(Size size) const;
  [[nodiscard]] std::optional<bool> value(Size size) const;

  // The least board on which the claim is known to be false. No later one matters.
  [[nodiscard]] std::optional<Size> contrary() const;
  [[nodiscard]] std::optional<Size> least_open() const;
  // Whether a lemma about these boards would decide open ones that are many, or long.
  [[nodiscard]] bool wants(const Sizes& sizes) const;
  [[nodiscard]] bool wants_any() const { return wants({{1, 1}, {1, scope_.has_m ? 1U : 0U}}); }
  [[nodiscard]] bool has_endless_gap() const;  // and no contrary board
  // Whether it is known that the value is another on one of these boards.
  [[nodiscard]] bool rules_out(const Sizes& sizes, bool holds) const;

  // The lengths in the scope that pass the test, which must repeat as the lemmas do.
  [[nodiscard]] std::vector<Sizes> lengths(const std::function<bool(Size)>& test) const;
  // Those that decide the boards that matter, in the order of their first boards.
  [[nodiscard]] std::vector<Lemma> needed() const;
  // Where boards are still open: itself with only its shortest single boards, if it has more, and then whole.
  // The check of the long ones may not end in time.
  [[nodiscard]] std::vector<Ledger> in_stages() const;

 private:
  // Past `start`, all repeats with that period.
  struct Horizon {
    Size start{0, 0}, period;

    void include(const Sizes& sizes);
  };

  [[nodiscard]] Horizon horizon() const;
  // The first board of the scope that passes the test, by n and then by m.
  std::optional<Size> least(const Horizon& horizon,
                            const std::function<bool(Size)>& test) const;  // NOLINT(modernize-use-nodiscard)
  [[nodiscard]] bool is_contrary(Size size) const;

  Scope scope_;
  std::optional<bool> expected_;
  std::vector<Lemma> endless_;
  std::map<Size, Lemma> single_;
};

}  // namespace pairproof
