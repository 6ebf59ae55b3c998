#pragma once

#include <nlohmann/json.hpp>

namespace pairproof {

using Json = nlohmann::ordered_json;  // people read it, so its keys stay in the order in which they were set

// Paths and names may hold any bytes, and `dump` alone would throw on those that are not UTF-8.
inline std::string json_text(const Json& json, int indent = 2) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace pairproof
