// Programs that open "input.txt" instead of reading standard input.
#pragma once

#include <string>
#include <vector>

#include "source/remark.hpp"
#include "source/source.hpp"

namespace unstuck {

struct FixedFile {
    std::string spelling;  // as in the source
    std::string path;      // inside a run's folder
    bool holds_input;      // false for a file that the program writes
};

// The files that the source seems to name. One that it opens outside the run's folder is replaced
// in `source`, on the same line.
std::vector<FixedFile> redirect_fixed_files(std::string& source, Syntax syntax);

// Whether a file that the program writes may be its answer, not a log.
bool may_hold_output(const FixedFile& file);

Remark fixed_file_note(const std::vector<FixedFile>& files);

}  // namespace unstuck
