#include "source/fixed_files.hpp"

#include <algorithm>
#include <map>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "source/lexer.hpp"

namespace unstuck {
namespace {

std::string last_part_of(const std::string& path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

enum class Use { none, read, written };

// What the call whose bracket is at `open` does with the file that it names.
Use use_by_call(const Lexemes& code, int open) {
    const Lexeme callee = code.token(open - 1);
    const auto is_called = [&](Words names) {
        return callee.is(names) || (callee.is_name() && code.token(open - 2).is(names));
    };
    if (is_called({"ofstream", "FileWriter", "FileOutputStream", "PrintWriter", "PrintStream",
                   "writeFile", "writeFileSync", "createWriteStream"}))
        return Use::written;
    if (!is_called({"open", "fopen", "freopen", "ifstream", "fstream", "File", "FileReader",
                    "FileInputStream", "Path", "readFile", "readFileSync", "createReadStream"}) &&
        !code.token(open - 3).is({"Paths", "Path"}))
        return Use::none;
    const bool has_write_mode = std::ranges::any_of(code.arguments(open), [&](Lexemes::Range one) {
        const std::string_view mode = code.token(one.end - 1).content();
        return one.first > open + 1 && (mode.starts_with('w') || mode.starts_with('a'));
    });
    return has_write_mode ? Use::written : Use::read;
}

// The variable or macro whose value holds the token; empty when there is none.
std::string_view assigned_name(const Lexemes& code, int index) {
    for (int at = index - 1; at > 0 && !code.token(at).is({";"}); --at) {
        if (code.reads(at - 2, {"#", "define"})) return code.token(at).text;
        if (code.token(at).is({"="}))
            return code.token(code.token(at - 1).is({"]"}) ? code.partner(at - 1) - 1 : at - 1)
                .text;
        const bool ends_statement = code.token(at).line != code.token(at + 1).line &&
                                    code.opener(at + 1) <= code.opener(at) &&
                                    !code.token(at).is({"?", ":", "+", ","}) &&
                                    !code.token(at + 1).is({"?", ":", "+"});
        if (ends_statement) break;
    }
    return {};
}

// Which tokens go into the name of a file that is opened, directly or through variables.
std::vector<Use> file_uses(const Lexemes& code) {
    std::vector<Use> uses(code.token_count());
    for (int open = 0; open < code.token_count(); ++open) {
        const Use use = code.token(open).is({"("}) ? use_by_call(code, open) : Use::none;
        if (use == Use::none || code.arguments(open).empty()) continue;
        for (int at = open + 1; at < code.arguments(open)[0].end; ++at)
            uses[at] = std::max(uses[at], use);
    }
    // Backwards, since a variable is set before it is used.
    std::map<std::string_view, Use> variables;
    for (int index = code.token_count() - 1; index >= 0; --index) {
        const Lexeme token = code.token(index);
        if (token.kind == Lexeme::Kind::symbol || token.kind == Lexeme::Kind::number) continue;
        if (const auto found = variables.find(assigned_name(code, index)); found != variables.end())
            uses[index] = std::max(uses[index], found->second);
        if (token.is_name() && uses[index] != Use::none)
            variables[token.text] = std::max(variables[token.text], uses[index]);
    }
    return uses;
}

bool has_file_ending(std::string_view name) {
    return std::ranges::any_of(Words{".txt", ".TXT", ".in", ".inp", ".out", ".dat", "dev/stdin"},
                               [&](auto ending) { return name.ends_with(ending); });
}

}  // namespace

std::vector<FixedFile> redirect_fixed_files(std::string& source, Syntax syntax) {
    constexpr std::size_t most_names = 32;
    constexpr std::size_t longest = 1024;
    const Lexemes code(lex(source, syntax));
    const std::vector<Use> uses = file_uses(code);
    std::vector<FixedFile> files;
    std::vector<Splice> splices;
    for (int index = 0; index < code.token_count() && files.size() < most_names; ++index) {
        const Lexeme token = code.token(index);
        // What follows the script's folder, as in dir + "/x.txt" or `${dir}/x.txt`.
        const bool is_tail = token.kind == Lexeme::Kind::fragment && token.text.starts_with('/');
        const bool is_joined = is_tail || code.token(index - 1).is({"+"});
        const std::string_view written =
            is_tail ? token.text.substr(0, token.text.size() - 1) : token.content();
        const std::string name(written);
        const bool is_whole_argument =
            uses[index] != Use::none && code.token(index - 1).is({"("}) &&
            use_by_call(code, index - 1) != Use::none && code.token(index + 1).is({",", ")"});
        if (name.empty() || name.size() > longest || holds_any(name, {"\n", "{"}) ||
            name.starts_with("/dev/") || name.starts_with("/proc/") ||
            (!has_file_ending(name) && !is_whole_argument))
            continue;
        // A file in the run's folder changes no text, so it may be offered on a mere guess.
        const bool stays_in_folder = !name.starts_with('/') && !holds_any(name, {"..", "\\"});
        if (!stays_in_folder && uses[index] == Use::none) continue;
        auto file = std::ranges::find(files, name, &FixedFile::spelling);
        if (file == files.end()) {
            const std::string stand_in = formatted("fixed-{}-{}", files.size(), last_part_of(name));
            file = files.insert(file, {name, stays_in_folder ? name : stand_in, true});
        }
        if (uses[index] == Use::written) file->holds_input = false;
        const std::size_t start = written.data() - source.data();
        if (!stays_in_folder)
            splices.push_back({start, start + name.size(), (is_joined ? "/" : "") + file->path});
    }
    source = spliced(source, splices);
    return files;
}

bool may_hold_output(const FixedFile& file) {
    const std::string name = last_part_of(file.path);
    return !file.holds_input && holds_any(name, {"out", "Out", "OUT", "ans"});
}

Remark fixed_file_note(const std::vector<FixedFile>& files) {
    std::vector<std::string> names;
    for (const FixedFile& file : files) {
        if (file.holds_input || may_hold_output(file)) names.push_back(file.spelling);
    }
    return {"fixed-file",
            say("The program uses a fixed file ({0}). It was judged on its logic, but an online "
                "judge would reject it: use standard input and output.",
                "파일({0})로 입출력합니다. 여기서는 풀이만 채점했지만 온라인 저지에서는 "
                "통과하지 못하니 표준 입출력을 쓰세요.",
                printable(joined(names, ", "), 200))};
}

}  // namespace unstuck
