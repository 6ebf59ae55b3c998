// A board of Hex. The two sides that a line joins are dark, and the other two light.
#pragma once

#include "app/report/scene.hpp"

namespace pairproof {

Scene hex_scene(const Picture& picture);

}  // namespace pairproof
