// Threads check the stretches of a proof side by side. Each has its own copy of the clauses, and applies every
// stretch to it in order. The first thread to arrive at a stretch reads it, and checks each lemma before
// adding it. The others only apply it.
//
//   stretch    0      1      2      3      4
//   thread A   check  apply  check  check  apply
//   thread B   apply  check  apply  apply  check
//
// Why this is sound. A stretch is read only by a thread that goes on to check it, so every lemma is checked.
// That thread has applied exactly the steps before the lemma, so it has the clauses that a lone thread would
// have. It assumes the lemmas that others are still checking, but the first faulty lemma of a proof has
// only valid ones before it, and so is refused. Nothing is concluded until every thread has finished.
//
// A failure stops the reading, but the stretches already read are still checked, and the failure in the
// earliest of them is reported. So the message, too, is that of a lone thread.
#pragma once

#include "checker/clausal/database.hpp"

namespace checker::clausal {

// Checks every lemma that `proof` has, starting from `clauses`, or throws the first failure. Returns whether
// the clauses then imply the empty one.
bool check_steps(StepReader& proof, Database& clauses, const ProofFormat& format);

}  // namespace checker::clausal
