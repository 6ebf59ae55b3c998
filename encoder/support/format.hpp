// fmt, with `join`, which version 11 moved to a header of its own.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>
