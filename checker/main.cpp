#include <iostream>

#include "checker/command.hpp"

int main(int argc, char** argv) { return checker::run({argv + 1, argv + argc}, std::cout, std::cerr); }
