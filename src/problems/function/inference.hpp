// Fills the gaps that the prose leaves with what every example obeys. A few examples obey much by
// chance, and each such constraint hides faults; so one is kept only where the prose bounds
// nothing, where a word of it hints at the constraint, or where chance is unlikely.
#pragma once

#include "problems/function/knowledge.hpp"

namespace unstuck::functions {

// Afterwards every number, length and letter has a finite range.
void infer_from_examples(Knowledge& knowledge);
// Only those ranges.
void close_ranges(Knowledge& knowledge);

// The part of that which concerns strings.
void infer_strings(Knowledge& knowledge, int parameter);

}  // namespace unstuck::functions
