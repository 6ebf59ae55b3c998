#include "app/cli/command.hpp"

int main(int argc, char** argv) { return pairproof::cli::run({argv + 1, argv + argc}); }
