#include "encoder/core/input/options.hpp"

namespace pairproof {

std::vector<std::string> Options::all(const std::string& option) const {
  return has(option) ? values.at(option) : std::vector<std::string>();
}

Source Options::required(const std::string& option) const {
  if (!has(option)) throw InputError({"--" + option}, "this option is missing; see --help");
  if (values.at(option).size() > 1) throw InputError({"--" + option}, "this option is given twice");
  return {values.at(option).front(), {"--" + option}};
}

}  // namespace pairproof
