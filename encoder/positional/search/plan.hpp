// What a search may use.
#pragma once

#include "encoder/core/context.hpp"

namespace pairproof::positional {

class ValueNetwork;

struct SearchStanding {
  std::size_t work = 0;
  std::size_t spare_memory = 0;  // that the search has not taken
  bool o_has_hope = false;       // a value network expects O to win
};

struct SearchPlan {
  bool blocks = true;                      // may be leaves
  bool is_brief = false;                   // the game is so small that it is not worth finding its symmetries
  bool hopes_for_x = false;                // X's win is found much sooner, and O's much later
  std::size_t max_work = ~std::size_t{0};  // in lines that are looked at, which is roughly time
  std::size_t threads = 1;
  std::size_t work_alone = 500'000;     // before the other threads start, which a small game is not worth
  std::size_t memory = default_memory;  // in bytes
  // To follow. Without one, a long search of a game that suits it learns one.
  const ValueNetwork* network = nullptr;
  // Is told how the search stands whenever its work has about doubled, and may then call it off.
  std::function<bool(const SearchStanding&)> is_needless;
  std::function<void(const std::string&)> report;  // is told what has been settled so far
  JournalShelf* journals = nullptr;  // if the search is to be saved, and to go on from what earlier ones saved
};

// The threads and the memory that a search may use, and its progress line, which starts with `what`.
SearchPlan search_plan(const Context& context, const std::string& what);

// Why the answer is unknown when the plan's memory is used up.
std::string out_of_memory(const SearchPlan& plan);

}  // namespace pairproof::positional
