#include "source/driver.hpp"

#include <vector>

#include "base/format.hpp"
#include "kit/assets.hpp"
#include "source/lexer.hpp"

namespace unstuck {
namespace {

constexpr std::string_view leetcode_imports =
    "(exec('import bisect, collections, functools, heapq, itertools, math, re, string; "
    "from typing import *; from bisect import *; from collections import *; "
    "from functools import *; from heapq import *; from itertools import *; "
    "from math import ceil, comb, floor, gcd, inf, isqrt, sqrt', globals()) or object)";

std::string driver_asset(std::string_view name) {
    return std::string(asset(formatted("src/source/assets/{}", name)));
}

// Of the same length, so that columns stay too.
std::vector<Splice> renamings_of_main(const Lexemes& code) {
    std::vector<Splice> splices;
    for (int at = 0; at < code.token_count(); ++at) {
        if (code.reads(at, {"main", "("}))
            splices.push_back({code.token(at).start, code.token(at).end(), "mai_"});
    }
    return splices;
}

std::string python_program(std::string_view text, const Lexemes& code, const Signature& signature) {
    std::vector<Splice> splices;
    for (int at = 0; at < code.token_count(); ++at) {
        const Lexeme word = code.token(at);
        // The site imports the file, so what is kept for a run as a script stays unused.
        if (word.text == "__name__" && code.token(at - 1).text != ".")
            splices.push_back({word.start, word.end(), "'module'"});
        // LeetCode's names must be there before the methods' annotations are, and no line may be
        // added: so the list of base classes imports them.
        if (signature.is_method && code.reads(at, {"class", "Solution", ":"})) {
            const std::size_t end = code.token(at + 1).end();
            splices.push_back({end, end, std::string(leetcode_imports)});
        }
    }
    return formatted("{}\n\n{}\n\nunstuck_call({}{})\n", spliced(text, splices),
                     driver_asset("driver.py"), signature.is_method ? "Solution()." : "",
                     signature.name);
}

std::string javascript_program(std::string_view text, const Signature& signature) {
    return formatted("{}\n;{}\nunstuckCall({});\n", text, driver_asset("driver.cjs"),
                     signature.name);
}

std::string java_program(std::string_view text, const Lexemes& code, const Signature& signature) {
    std::vector<Splice> splices = renamings_of_main(code);
    if (signature.name != "solution" && code.token(0).text != "package")
        splices.push_back({0, 0, "import java.util.*; import java.util.stream.*; "});
    std::string driver = replaced(driver_asset("UnstuckCall.java"), "METHOD_NAME", signature.name);
    return spliced(text, splices) + "\n" + driver;
}

// A macro such as `#define int long long` must not reach the driver.
std::string undefinitions(const Lexemes& code) {
    std::string lines;
    for (int at = 0; at < code.token_count(); ++at) {
        if (code.reads(at, {"#", "define"}))
            lines += formatted("#undef {}\n", code.token(at + 2).text);
    }
    return lines;
}

std::string cpp_program(std::string_view text, const Lexemes& code, const Signature& signature) {
    std::string types;
    std::string reads;
    std::vector<std::string> arguments;
    const std::size_t count = signature.parameters.size() - signature.optional_parameters;
    for (std::size_t nth = 0; nth < count; ++nth) {
        types +=
            formatted("typedef {} UnstuckType{};\n", signature.parameters[nth].declared.text, nth);
        reads += formatted("UnstuckType{0} unstuck{0}; unstuck_driver::take(unstuck{0});\n", nth);
        arguments.push_back(formatted("unstuck{}", nth));
    }
    // LeetCode includes the whole library for its solutions.
    const std::string_view head =
        signature.is_method ? "#include <bits/stdc++.h>\nusing namespace std;\n#line 1\n" : "";
    return formatted("{}{}\n{}{}{}\nint main() {{\n{}unstuck_driver::answer({}{}({}));\n}}\n", head,
                     spliced(text, renamings_of_main(code)), types, undefinitions(code),
                     driver_asset("driver.hpp"), reads,
                     signature.is_method ? "(new Solution())->" : "", signature.name,
                     joined(arguments, ", "));
}

// The kind of scalar, as driver.h names it, and its size.
std::string c_scalar(const DeclaredType& declared) {
    using enum ValueType::Scalar;
    if (declared.type->scalar == string) return "'s', sizeof(char*)";
    const std::string base = declared.text.substr(0, declared.text.find_first_of("*["));
    const char kind = declared.type->scalar == real      ? 'r'
                      : declared.type->scalar == boolean ? 'b'
                                                         : 'i';
    return formatted("'{}', sizeof({})", kind, base);
}

std::string c_type(const DeclaredType& declared) {
    const std::size_t square = declared.text.find('[');
    return declared.text.substr(0, square) + (square == std::string::npos ? "" : "*");
}

std::string c_program(std::string_view text, const Lexemes& code, const Signature& signature) {
    std::string body;
    std::vector<std::string> arguments;
    for (std::size_t nth = 0; nth < signature.parameters.size(); ++nth) {
        const Parameter& parameter = signature.parameters[nth];
        body += formatted(
            "{1} unstuck{0}; size_t unstuck_sizes{0}[2] = {{0, 0}};\n"
            "unstuck_take(&unstuck{0}, {2}, {3}, unstuck_sizes{0});\n",
            nth, c_type(parameter.declared), c_scalar(parameter.declared),
            parameter.declared.type->depth);
        // The cast suits any `const` that the declaration has.
        const bool is_array = parameter.declared.type->depth > 0;
        arguments.push_back(formatted("{}unstuck{}", is_array ? "(void*)" : "", nth));
        for (int length = 0; length < parameter.lengths; ++length)
            arguments.push_back(formatted("unstuck_sizes{}[{}]", nth, length));
    }
    body += formatted("{} unstuck_result = {}({});\nunstuck_answer(&unstuck_result, {}, {});\n",
                      c_type(signature.result), signature.name, joined(arguments, ", "),
                      c_scalar(signature.result), signature.result.type->depth);
    return formatted("{}\n#line 1\n{}\n{}int main(void) {{\n{}return 0;\n}}\n",
                     driver_asset("driver.h"), spliced(text, renamings_of_main(code)),
                     undefinitions(code), body);
}

}  // namespace

std::string with_driver(std::string_view text, Syntax syntax, const Signature& signature) {
    const Lexemes code(lex(text, syntax));
    switch (syntax) {
        case Syntax::python:
            return python_program(text, code, signature);
        case Syntax::javascript:
            return javascript_program(text, signature);
        case Syntax::java:
            return java_program(text, code, signature);
        case Syntax::cpp:
            return cpp_program(text, code, signature);
        default:
            return c_program(text, code, signature);
    }
}

}  // namespace unstuck
