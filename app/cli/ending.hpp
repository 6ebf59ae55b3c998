// Every way in which a command can end, as an exit code and a message.
#pragma once

#include "app/cli/command.hpp"

namespace pairproof::cli {

// Runs the command. An exception is reported on standard error, and as JSON and JUnit if `words` ask for those.
Exit guarded(const std::vector<std::string>& words, const std::function<Exit()>& command);

// Puts an error in place of an earlier run's JUnit file, so that a run that is killed leaves nothing green.
// Throws InputError if the file is the user's own.
void withdraw_junit(const std::vector<std::string>& words);

// Dies of the signal that was caught, if one was, so that a calling script stops too.
void die_if_interrupted();

}  // namespace pairproof::cli
