#include "encoder/every_n/wording.hpp"

#include <algorithm>
#include <set>

namespace pairproof {
namespace {

std::string values_in_words(Progression values, char variable) {
  if (!values.is_endless()) return fmt::format("{} = {}", variable, values.first);
  if (values.step > 2)
    return fmt::format("{} = {}, {}, {}, ...", variable, values.first, values.term(1), values.term(2));
  const char* parity = values.step == 1 ? "" : values.first % 2 == 0 ? "even " : "odd ";
  return fmt::format("every {}{}{}", parity, variable,
                     values.first <= values.step ? "" : fmt::format(" ≥ {}", values.first));
}

// A run of more than three is given by its ends.
std::string singles_in_words(const std::set<std::size_t>& values) {
  constexpr std::size_t most_listed = 3;
  std::vector<std::string> parts;
  for (auto next = values.begin(); next != values.end();) {
    std::vector<std::size_t> run{*next++};
    while (next != values.end() && *next == run.back() + 1) run.push_back(*next++);
    parts.push_back(run.size() > most_listed ? fmt::format("{} to {}", run.front(), run.back())
                                             : fmt::format("{}", fmt::join(run, ", ")));
  }
  return fmt::format("n = {}", fmt::join(parts, ", "));
}

std::string values_key(const char* key, const std::vector<Sizes>& all, Progression Sizes::*side) {
  std::vector<std::string> parts;
  for (const Sizes& sizes : all) {
    const std::string part = "\"" + typed_values(sizes.*side) + "\"";
    if (std::ranges::count(parts, part) == 0) parts.push_back(part);
  }
  return parts.size() == 1 ? fmt::format("{} = {}\n", key, parts[0])
                           : fmt::format("{} = [{}]\n", key, fmt::join(parts, ", "));
}

}  // namespace

std::string sizes_in_words(const std::vector<Sizes>& all, bool has_m) {
  std::set<std::size_t> singles;
  std::vector<std::string> parts;
  for (const Sizes& sizes : all) {
    if (has_m) {
      parts.push_back(values_in_words(sizes.m, 'm') + " with " + values_in_words(sizes.n, 'n'));
    } else if (sizes.is_endless()) {
      parts.push_back(values_in_words(sizes.n, 'n'));
    } else {
      singles.insert(sizes.n.first);
    }
  }
  if (!singles.empty()) parts.insert(parts.begin(), singles_in_words(singles));
  return listing(parts, "and");
}

std::string typed_values(Progression values) {
  return values.is_endless() ? fmt::format("{}, {}, ...", values.first, values.term(1))
                             : std::to_string(values.first);
}

std::string scope_keys(const Scope& scope) {
  const std::string lengths = values_key("n", scope.stated, &Sizes::n);
  if (scope.has_m) return lengths + values_key("m", scope.stated, &Sizes::m);
  // Even an empty list of exceptions tells a theorem about a few boards from a table.
  const bool needs_no_list = scope.excepted.empty() && std::ranges::any_of(scope.stated, &Sizes::is_endless);
  return needs_no_list ? lengths : lengths + values_key("except", scope.excepted, &Sizes::n);
}

std::string progression_word(Progression values) {
  std::string word = typed_values(values);
  std::erase(word, ' ');
  return word;
}

Progression progression_in(const Word& word) {
  const std::vector<std::string> terms = split(word.text, ",");
  const std::size_t first = to_number(terms.at(0)).value_or(1);
  return {first, terms.size() == 1 ? 0 : to_number(terms[1]).value_or(first) - first};
}

std::string sizes_line(std::string_view keyword, const Sizes& sizes, bool has_m) {
  return plain_line(keyword, progression_word(sizes.n) + (has_m ? " " + progression_word(sizes.m) : ""));
}

Sizes sizes_in(const PlainLine& line) {
  return {progression_in(line.words.at(0)),
          line.words.size() > 1 ? progression_in(line.words[1]) : Progression()};
}

std::vector<Sizes> as_progressions(const std::function<bool(std::size_t)>& has, std::size_t start,
                                   std::size_t period) {
  std::vector<Sizes> all;
  const auto is_listed = [&](std::size_t n) {
    return std::ranges::any_of(all, [&](const Sizes& sizes) { return sizes.n.has(n); });
  };
  for (std::size_t step = 1; step <= period; ++step) {
    for (std::size_t first = start + 1; period % step == 0 && first <= start + step; ++first) {
      bool is_inside = true;
      bool is_new = false;
      for (std::size_t n = first; n <= start + period; n += step) {
        is_inside = is_inside && has(n);
        is_new = is_new || !is_listed(n);
      }
      if (!is_inside || !is_new) continue;
      std::size_t least = first;
      while (least > step && has(least - step)) least -= step;
      all.push_back({{least, step}});
    }
  }
  std::vector<Sizes> singles;
  for (std::size_t n = 1; n <= start; ++n) {
    if (has(n) && !is_listed(n)) singles.push_back({{n}});
  }
  all.insert(all.end(), singles.begin(), singles.end());
  std::ranges::sort(all, {}, &Sizes::first);
  return all;
}

}  // namespace pairproof
