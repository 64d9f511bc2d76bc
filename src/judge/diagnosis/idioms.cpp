// Ways of writing that are known to be slow. One is named only where the profile shows the time.
#include <algorithm>
#include <array>

#include "base/format.hpp"
#include "judge/diagnosis/slowness.hpp"
#include "source/code.hpp"
#include "source/watches.hpp"

namespace unstuck::judge {
namespace {

// What the name before the idiom, or after it for `in`, must have been made as.
enum class Holder { anything, list, text, linked_list };

struct Idiom {
    Syntax syntax;
    std::string_view code;
    Holder holder;
    const char* english;
    const char* korean;
};

constexpr const char* scans_english =
    "reads the list from its start each time: keep a set or a map beside it";
constexpr const char* scans_korean = "매번 리스트를 처음부터 훑습니다. set이나 map을 함께 쓰세요";
constexpr const char* moves_english =
    "moves all the later items each time: use a deque, two stacks or an index to the front";
constexpr const char* moves_korean =
    "매번 뒤의 원소를 모두 옮깁니다. deque나 스택 두 개, 맨 앞을 가리키는 인덱스를 쓰세요";
constexpr const char* sorts_english = "sorts again at each turn: sort once, or keep a heap";
constexpr const char* sorts_korean =
    "반복할 때마다 다시 정렬합니다. 한 번만 정렬하거나 힙을 쓰세요";
constexpr const char* totals_english =
    "goes over all the items at each turn: keep a running value, prefix sums or a heap";
constexpr const char* totals_korean =
    "반복할 때마다 전체를 다시 훑습니다. 값을 갱신해 가거나 누적 합, 힙을 쓰세요";
constexpr const char* rebuilds_english =
    "goes over the whole string at each turn: use a stack, or collect the parts and join them once";
constexpr const char* rebuilds_korean =
    "반복할 때마다 문자열 전체를 다시 훑습니다. 스택을 쓰거나 조각을 모아 한 번에 이으세요";
constexpr const char* prints_english =
    "writes each line by itself: collect the output and print it once";
constexpr const char* prints_korean = "한 줄씩 따로 출력합니다. 출력을 모아 한 번에 쓰세요";

constexpr auto idioms = [] {
    using enum Syntax;
    using enum Holder;
    return std::to_array<Idiom>({
        {python, "deepcopy(", anything, "is very slow: copy with slices, or undo the change",
         "매우 느립니다. 슬라이스로 복사하거나 바꾼 값을 되돌리세요"},
        {python, "in", list, scans_english, scans_korean},
        {python, "in", text, rebuilds_english, rebuilds_korean},
        {python, ".index(", anything, scans_english, scans_korean},
        {python, ".count(", anything, "reads the whole list each time: count once, with a Counter",
         "매번 리스트 전체를 훑습니다. Counter로 한 번만 세세요"},
        {python, ".remove(", list, scans_english, scans_korean},
        {python, ".pop(0)", anything, moves_english, moves_korean},
        {python, ".insert(", anything, moves_english, moves_korean},
        {python, "del", anything, moves_english, moves_korean},
        {python, ".sort(", anything, sorts_english, sorts_korean},
        {python, "sorted(", anything, sorts_english, sorts_korean},
        {python, "sum(", anything, totals_english, totals_korean},
        {python, "min(", anything, totals_english, totals_korean},
        {python, "max(", anything, totals_english, totals_korean},
        {python, ".replace(", anything, rebuilds_english, rebuilds_korean},
        {python, "+=", text, rebuilds_english, rebuilds_korean},
        {python, ":]", anything, "copies its items each time: keep indices",
         "매번 원소를 복사합니다. 인덱스만 옮기세요"},
        {python, "input()", anything, "is slow: use sys.stdin.readline",
         "느립니다. sys.stdin.readline을 쓰세요"},
        {python, "print(", anything, prints_english, prints_korean},
        {javascript, ".shift(", anything, moves_english, moves_korean},
        {javascript, ".unshift(", anything, moves_english, moves_korean},
        {javascript, ".splice(", anything, moves_english, moves_korean},
        {javascript, ".includes(", anything, scans_english, scans_korean},
        {javascript, ".indexOf(", anything, scans_english, scans_korean},
        {javascript, ".sort(", anything, sorts_english, sorts_korean},
        {javascript, "console.log(", anything, prints_english, prints_korean},
        {java, ".nextInt(", anything, "of a Scanner is slow: use a BufferedReader",
         "Scanner라서 느립니다. BufferedReader를 쓰세요"},
        {java, ".nextLong(", anything, "of a Scanner is slow: use a BufferedReader",
         "Scanner라서 느립니다. BufferedReader를 쓰세요"},
        {java, "System.out.", anything, prints_english, prints_korean},
        {java, ".contains(", list, scans_english, scans_korean},
        {java, ".indexOf(", anything, scans_english, scans_korean},
        {java, ".get(", linked_list,
         "walks the LinkedList from one end each time: use an ArrayList or an iterator",
         "LinkedList를 매번 끝에서부터 따라갑니다. ArrayList나 반복자를 쓰세요"},
        {java, ".remove(", list, moves_english, moves_korean},
        {java, ".sort(", anything, sorts_english, sorts_korean},
        {java, "+=", text, "copies the whole String each time: use a StringBuilder",
         "매번 String 전체를 복사합니다. StringBuilder를 쓰세요"},
        {cpp, "endl", anything, "flushes the output each time: write '\\n'",
         "매번 출력 버퍼를 비웁니다. '\\n'을 쓰세요"},
        {cpp, "cin>>", anything,
         "is slow as it starts out: first call ios::sync_with_stdio(false) and cin.tie(nullptr)",
         "기본 설정으로는 느립니다. 먼저 ios::sync_with_stdio(false)와 cin.tie(nullptr)를 "
         "호출하세요"},
        {cpp, ".erase(", list, moves_english, moves_korean},
        {cpp, ".erase(", text, moves_english, moves_korean},
        {cpp, ".insert(", list, moves_english, moves_korean},
        {cpp, ".insert(", text, moves_english, moves_korean},
        {cpp, ".find(", text, rebuilds_english, rebuilds_korean},
        {cpp, "find(", anything, scans_english, scans_korean},
        {cpp, "sort(", anything, sorts_english, sorts_korean},
        {cpp, "strlen(", anything,
         "counts the letters again each time: keep the length in a variable",
         "매번 길이를 다시 셉니다. 길이를 변수에 저장해 두세요"},
    });
}();

class IdiomFinder {
public:
    IdiomFinder(const Source& source, int line)
        : code_(source.text, source.syntax), line_(line - 1), function_(innermost_function()) {}

    [[nodiscard]] std::optional<Text> find() const {
        if (auto copy = copied_argument()) return copy;
        if (auto heap = max_heap()) return heap;
        const Syntax syntax = code_.syntax() == Syntax::c ? Syntax::cpp : code_.syntax();
        const auto [first, end] = code_.on_line(line_);
        for (const Idiom& idiom : idioms) {
            const std::vector<Lexeme> parts = lex(idiom.code, syntax);
            for (int index = first; index < end && idiom.syntax == syntax && is_repeated();
                 ++index) {
                int next = index;
                if (std::ranges::all_of(
                        parts, [&](const Lexeme& part) { return is(next++, {part.text}); }) &&
                    fits(idiom, index))
                    return say("`{0}` {1}", "`{0}` 부분은 {1}", shown(idiom),
                               Text{idiom.english, idiom.korean});
            }
        }
        return std::nullopt;
    }

    // Where no one call is to blame.
    [[nodiscard]] std::optional<Text> find_in_structure() const {
        if (auto recursion = branching_recursion()) return recursion;
        return nested_loops();
    }

private:
    [[nodiscard]] bool is(int index, Words words) const { return code_.token(index).is(words); }
    [[nodiscard]] bool has(Words words) const { return find_in(0, code_.token_count(), words) > 0; }
    [[nodiscard]] bool is_around(const Statement& statement) const {
        return statement.first_line <= line_ && line_ <= statement.last_line;
    }

    [[nodiscard]] int find_in(int first, int end, Words words) const {
        int count = 0;
        for (int index = first; index < end; ++index) count += is(index, words) ? 1 : 0;
        return count;
    }

    static std::string shown(const Idiom& idiom) {
        const std::string_view code =
            idiom.code == ":]" ? "[:]" : idiom.code.substr(idiom.code.starts_with('.') ? 1 : 0);
        return std::string(code) + (code.ends_with('(') ? ")" : code.ends_with('.') ? "print" : "");
    }

    [[nodiscard]] const Statement* innermost_function() const {
        const Statement* found = nullptr;
        for (const Statement& statement : code_.statements()) {
            if (is_around(statement) && !code_.function_name(statement).empty()) found = &statement;
        }
        return found;
    }

    [[nodiscard]] std::vector<std::string> loops_around() const {
        std::vector<std::string> lines;
        for (const Statement& statement : code_.statements()) {
            if (is_around(statement) && is(statement.first_token, {"for", "while", "do"}))
                lines.push_back(std::to_string(statement.first_line + 1));
        }
        return lines;
    }

    [[nodiscard]] bool is_repeated() const {
        const bool is_called =
            function_ != nullptr &&
            !Lexeme{.text = code_.function_name(*function_)}.is({"main", "solution", "solve"});
        return is_called || !loops_around().empty() ||
               code_.line_has(line_, {"for", "forEach", "map"});
    }

    // By the lines that declare it or give it a value. A parameter is taken on trust.
    [[nodiscard]] bool is_made_as(std::string_view name, Holder holder) const {
        bool is_set = false;
        for (int index = 0; index < code_.token_count(); ++index) {
            const bool is_declared =
                !code_.is_python() &&
                (code_.token(index - 1).is_name() || is(index - 1, {">", ">>"})) &&
                !is(index - 2, {"cin"});
            if (!is(index, {name}) || (!is(index + 1, {"="}) && !is_declared)) continue;
            const int line = code_.token(index).line;
            const bool is_keyed =
                code_.line_has(
                    line, {"set", "dict", "defaultdict", "Counter", "range", "map", "HashSet"}) &&
                !code_.line_has(line, {"list", "sorted"}) && !is(index + 2, {"["});
            const bool is_list =
                !is_keyed && !is(index + 3, {"set"}) &&
                (is(index + 2, {"["}) ||
                 code_.line_has(line, {"list", "sorted", "split", "deque", "vector", "List",
                                       "ArrayList", "LinkedList"}));
            const bool is_text = !is_list && (!code_.token(index + 2).content().empty() ||
                                              is(index + 2, {"''", "\"\"", "input", "sys"}) ||
                                              is(index - 1, {"String", "string"}));
            if (holder == Holder::list   ? is_list
                : holder == Holder::text ? is_text
                                         : code_.line_has(line, {"LinkedList"}))
                return true;
            is_set = true;
        }
        return !is_set && holder == Holder::list && code_.is_python() &&
               !has({"set", "dict", "{", "defaultdict", "Counter"});
    }

    [[nodiscard]] bool fits(const Idiom& idiom, int index) const {
        const Lexeme token = code_.token(index);
        if (token.is({"min", "max"}) && code_.arguments(index + 1).size() != 1) return false;
        if (token.is({"find", "sort"}) &&
            (is(index - 1, {"."}) ||
             (token.is({"find"}) && code_.arguments(index + 1).size() != 3)))
            return false;
        if (token.is({"input"}) && has({"readline"})) return false;
        if (token.is({"cin"}) && has({"sync_with_stdio"}) && has({"tie"})) return false;
        if (idiom.holder == Holder::anything) return true;
        if (token.is({"in"})) {
            int before = index - 1;
            while (!is(before, {"for", "if", "elif", "while", "in"}) &&
                   code_.token(before).line == token.line)
                --before;
            const bool is_loop = is(before, {"for"}) && code_.token(before).line == token.line;
            return !is_loop && is_made_as(code_.token(index + 1).text, idiom.holder);
        }
        return is_made_as(code_.token(start_of_place(code_, index - 1)).text, idiom.holder);
    }

    // The copy is made on the line of the call.
    [[nodiscard]] std::optional<Text> copied_argument() const {
        for (const Statement& function : code_.statements()) {
            const std::string_view name = code_.function_name(function);
            if (code_.syntax() != Syntax::cpp || name.empty() || !code_.line_has(line_, {name}))
                continue;
            int open = function.first_token;
            while (!is(open - 1, {name})) ++open;
            for (const auto [index, end] : parameters_in(code_, open, Syntax::cpp)) {
                const bool is_container =
                    is(index - 1, {"string"}) ||
                    (is(index - 1, {">", ">>"}) &&
                     find_in(open, index, {"vector", "map", "set", "deque", "queue"}) > 0);
                if (is_container)
                    return say(
                        "`{0}` takes `{1}` by value, so each call copies all of it: take it by "
                        "reference, with `&`",
                        "`{0}` 함수가 `{1}` 인자를 값으로 받아 호출할 때마다 전체를 복사합니다. "
                        "`&`로 참조를 받으세요",
                        name, code_.token(index).text);
            }
        }
        return std::nullopt;
    }

    // Dijkstra's method with the heap the wrong way up: no comparison is given, and no key negated.
    [[nodiscard]] std::optional<Text> max_heap() const {
        if (!has({"priority_queue"}) || has({"greater", "operator", "decltype"}) ||
            !code_.line_has(line_, {"push", "pop", "top", "emplace", "<", ">", "for"}))
            return std::nullopt;
        bool relaxes = false;
        for (int index = 0; index < code_.token_count(); ++index) {
            if (!is(index, {"push", "emplace"})) continue;
            const int line = code_.token(index).line;
            if (find_in(index, code_.partner(index + 1), {"-"}) > 0) return std::nullopt;
            for (int above = std::max(0, line - 3); above <= line; ++above)
                relaxes =
                    relaxes || (code_.line_has(above, {"if"}) &&
                                code_.line_has(above, {"<", ">"}) && code_.line_has(above, {"["}));
        }
        if (!relaxes) return std::nullopt;
        return Text{
            "a `priority_queue` gives its greatest item first, so a search for the least cost "
            "visits each node again and again: use `greater<>`",
            "`priority_queue`는 가장 큰 값부터 꺼내므로 최소 비용을 찾을 때 같은 정점을 계속 다시 "
            "방문합니다. `greater<>`를 쓰세요"};
    }

    [[nodiscard]] std::optional<Text> branching_recursion() const {
        if (function_ == nullptr) return std::nullopt;
        const std::string_view name = code_.function_name(*function_);
        const int end = code_.on_line(function_->last_line).end;
        int calls = -1;  // its head is no call
        bool loops = false;
        for (int index = function_->first_token; index < end; ++index) {
            if (is(index, {"return"}) && is(index + 2, {"["}))
                return std::nullopt;  // it has a memo
            loops = loops || is(index, {"for", "while"});
            if (code_.reads(index, {name, "("})) calls += loops ? 2 : 1;
        }
        if (calls < 2 || has({"cache", "lru_cache"})) return std::nullopt;
        return say(
            "`{0}` calls itself more than once and remembers no result: if the same state comes up "
            "again, memoise it; otherwise prune",
            "`{0}` 함수가 자신을 여러 번 호출하면서 결과를 기억하지 않습니다. 같은 상태가 반복되면 "
            "메모이제이션을, 아니면 가지치기를 하세요",
            name);
    }

    [[nodiscard]] std::optional<Text> nested_loops() const {
        const std::vector<std::string> loops = loops_around();
        if (loops.size() < 2) return std::nullopt;
        return say("this is inside the loops of lines {0}, whose turns multiply",
                   "{0}번째 줄의 반복문이 겹쳐 있어 반복 횟수가 곱해집니다", joined(loops, ", "));
    }

    Code code_;
    int line_;
    const Statement* function_;
};

}  // namespace

std::optional<Remark> idiom_remark(const Source& source, const std::vector<int>& lines) {
    for (const auto find : {&IdiomFinder::find, &IdiomFinder::find_in_structure}) {
        for (const int line : lines) {
            if (const std::optional<Text> advice = (IdiomFinder(source, line).*find)())
                return Remark{"slow-idiom",
                              say("Line {0}: {1}.", "{0}번째 줄: {1}.", line, *advice), line};
        }
    }
    return std::nullopt;
}

}  // namespace unstuck::judge
