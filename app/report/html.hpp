// One self-contained page about checked evidence. Each job's `file` is the path of its evidence folder.
#pragma once

#include "app/pipeline/job.hpp"

namespace pairproof {

std::string report_html(const std::vector<Job>& jobs);

}  // namespace pairproof
