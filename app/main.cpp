#include "app/cli/command.hpp"
#include "encoder/families.hpp"

int main(int argc, char** argv) {
  return pairproof::cli::run({argv + 1, argv + argc}, pairproof::all_families());
}
