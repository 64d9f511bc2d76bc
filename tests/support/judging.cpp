#include "support/judging.hpp"

#include <filesystem>

namespace unstuck::test {

std::string eggs_program(const std::string& old_part, const std::string& new_part) {
    std::string code = R"(#include <stdio.h>
int n, left[8], weight[8];
int whole(int egg) { return left[egg] > 0; }
int best(int held) {
    int most = -1;
    if (held == n) {
        int broken = 0;
        for (int egg = 0; egg < n; egg++) broken += !whole(egg);
        return broken;
    }
    for (int egg = 0; egg < n; egg++) {
        if (egg == held || !whole(egg) || !whole(held)) continue;
        left[egg] -= weight[held], left[held] -= weight[egg];
        int broken = best(held + 1);
        left[egg] += weight[held], left[held] += weight[egg];
        if (broken > most) most = broken;
    }
    return most < 0 ? best(held + 1) : most;
}
int main() {
    scanf("%d", &n);
    for (int egg = 0; egg < n; egg++) scanf("%d %d", &left[egg], &weight[egg]);
    printf("%d\n", best(0));
}
)";
    return code.replace(code.find(old_part), old_part.size(), new_part);
}

std::vector<std::string> ids_of(const nlohmann::json& remarks) {
    std::vector<std::string> ids;
    for (const nlohmann::json& remark : remarks) ids.push_back(remark["id"]);
    return ids;
}

void Judging::TearDown() {
    EXPECT_EQ(running_programs(), 0);
    EXPECT_TRUE(std::filesystem::is_empty(temporary_.folder()));
}

Finished Judging::judge(const Flags& flags, Launch launch) {
    Flags words{"judge"};
    words.insert(words.end(), flags.begin(), flags.end());
    launch.folder = files_.folder();
    launch.environment.push_back("TMPDIR=" + temporary_.folder().string());
    launch.environment.push_back("XDG_CACHE_HOME=" + cache_.folder().string());
    return run_unstuck(words, launch);
}

nlohmann::json Judging::hunted(const std::string& name, const std::string& code, Flags flags) {
    flags.insert(flags.begin(), {"eggs", files_.write(name, code), "--json"});
    const Finished finished = judge(flags);
    EXPECT_EQ(finished.err, "");
    nlohmann::json result = nlohmann::json::parse(finished.out);
    EXPECT_EQ(finished.status, result["verdict"] == "accepted" ? 0 : 1);
    return result;
}

nlohmann::json Judging::on_two_eggs(const std::string& name, const std::string& code, Flags flags) {
    flags.insert(flags.end(), {"--case", "-"});
    return hunted(name, code, flags);
}

int Judging::running_programs() const {
    int count = 0;
    for (const auto& process : std::filesystem::directory_iterator("/proc")) {
        std::error_code ignored;
        const std::string folder = std::filesystem::read_symlink(process.path() / "cwd", ignored);
        count += folder.starts_with(temporary_.folder().string()) ? 1 : 0;
    }
    return count;
}

}  // namespace unstuck::test
