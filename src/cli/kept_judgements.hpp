// Judgements in the cache, so that a file that has not changed is not judged again.
#pragma once

#include "cli/file_judge.hpp"

namespace unstuck::cli {

// Stands for all that a judgement depends on, but the versions of the tools.
std::string judgement_key(const std::string& fingerprint, const std::string& path,
                          const JudgeSettings& settings);

// Without what the problem can give again: its own description, and the illustration.
std::optional<judge::Judgement> kept_judgement(const std::string& key);
// Unless it may come out otherwise once a tool is installed.
void keep_judgement(const std::string& key, const judge::Judgement& judgement);

}  // namespace unstuck::cli
