// A report as one self-contained page.
#pragma once

#include "app/report/outline.hpp"

namespace pairproof {

std::string report_html(const Outline& outline);
bool is_our_html(const fs::path& file);

}  // namespace pairproof
