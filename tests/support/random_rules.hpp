// Placement games at random.
#pragma once

#include "encoder/placement/input/notation.hpp"
#include "tests/support/placement.hpp"

namespace testing {

// Makes rules at random, and counts how often it has used each value.
struct RandomRules {
  explicit RandomRules(unsigned seed) : random(seed) {}

  std::string line(const std::string& key, const std::vector<std::string>& values) {
    const std::string& value = values[below(random, values.size())];
    for (const std::string& any : values) uses.try_emplace(fmt::format("{} = {}", key, any));
    ++uses[key + " = " + value];
    return value.empty() ? "" : key + " = " + value + "\n";
  }

  // All the cells of 2x4, in some order, and a few lines among them.
  std::string sets() {
    std::vector<std::string> cells = split("r1c1 r1c2 r1c3 r1c4 r2c1 r2c2 r2c3 r2c4", " ");
    std::string text;
    for (std::size_t lines = 0, size = cells.size(); lines < 5; ++lines, size = 2 + below(random, 3)) {
      for (std::size_t i = 1; i < cells.size(); ++i) std::swap(cells[i], cells[below(random, i + 1)]);
      text += fmt::format("{{{}}}\n", fmt::join(cells.begin(), cells.begin() + static_cast<long>(size), " "));
    }
    return text;
  }

  // Rules that are refused, such as gravity in a cube, are made again. Without a strategy they may have any
  // turns.
  placement::Subject game(const std::vector<std::string>& boards, bool has_strategy = true) {
    for (const auto before = uses;; uses = before) {
      std::string rules = line("board", boards);
      rules += line("kinds", {"", "['A']", "['A', 'B']", "['A', 'B']", "['A', 'B', 'C']"});
      rules += line("copies", {"", "", "1", "2", "3"});
      rules += line("covers",
                    {"", "", "", "'X'", "'XX'", "'XX'", "'XX/X.'", "'X./.X'", "['X/X', 'XX']", "['X', 'XX']"});
      rules += line("turning", {"true", "false"});
      rules += !may_end_by_a_line ? "ends = 'never'\n"
                                  : line("ends", {"'never'", "'full'", "'one-owner'", "'first-owns'",
                                                  "'one-kind'", "'all-kinds-differ'"});
      if (!rules.ends_with("'never'\n"))
        rules += line("completing", {"'wins'", "'loses'", "'first'", "'second'"});
      rules += line("stuck", {"'draws'", "'draws'", "'loses'", "'wins'", "'first'", "'second'"});
      rules += line("forbid", {"", "", "'nothing'", "'opposing'", "'own'", "'both'"});
      rules += line("gravity", {"", "", "false", "true"});
      if (!has_strategy) rules += line("turns", {"", "", "[1, 1]", "[1, 2]", "[2, 1]", "[3, 2]"});
      try {
        placement::Subject subject = placement_of(
            with_rules(rules, has_strategy ? "strategy.cells = 'half-turn'" : "claims.drawn = true", sets()));
        constexpr std::size_t most_for_minimax = 12;  // moves of one cell
        if (has_strategy || subject.game.moves().count <= most_for_minimax || subject.game.covers[0].size() > 1)
          return subject;
      } catch (const InputError&) {
        continue;
      }
    }
  }

  Permutation some_swaps(std::size_t size, std::size_t tries) {
    Permutation map = identity(size);
    for (std::size_t i = 0; i < tries; ++i) {
      const std::size_t one = below(random, size);
      const std::size_t other = below(random, size);
      if (map[one] == one && map[other] == other) std::swap(map[one], map[other]);
    }
    return map;
  }

  // Most strategies lose at once unless f is a symmetry, and the opening takes its fixed cells.
  void choose_strategy(placement::Subject& subject) {
    const placement::Game& rules = subject.game;
    placement::Strategy& strategy = subject.strategy;
    const std::size_t style = below(random, 6);
    if (style == 0) strategy.f = placement::read_partners(rules, {"mirror"}, subject.remarks);
    if (style == 1) strategy.f = some_swaps(rules.board.size(), 60);
    strategy.theta = some_swaps(rules.kinds.size(), 2);
    const placement::Move any(below(random, rules.moves().count));
    if (below(random, 6) == 0) strategy.opening = any;
    for (const Cells& spot : rules.covers[0].spots) {
      if (placement::image_of(strategy.f, spot) == spot && below(random, 4) > 0)
        strategy.opening = rules.find_move(rules.kind(any), placement::mask_of<placement::WideSet>(spot));
    }
    if (strategy.opening && !rules.allows({}, *strategy.opening)) strategy.opening.reset();
  }

  Random random;
  bool may_end_by_a_line = true;
  std::map<std::string, std::size_t> uses;
};

}  // namespace testing
