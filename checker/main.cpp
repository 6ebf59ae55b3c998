#include <csignal>
#include <iostream>

#include "checker/command.hpp"

int main(int argc, char** argv) {
#ifdef SIGPIPE
  (void)std::signal(SIGPIPE, SIG_IGN);  // a message that nobody reads must not change the exit code
#endif
  return checker::run({argv + 1, argv + argc}, std::cout, std::cerr);
}
