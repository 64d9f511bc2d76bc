#include "problems/disk/statement_file.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <gumbo.h>

#include <cstdlib>
#include <memory>
#include <vector>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "native/languages/runtimes.hpp"
#include "source/signature.hpp"
#include "system/input_file.hpp"

namespace unstuck::problems {
namespace {

constexpr std::size_t most_statement_bytes = std::size_t{16} << 20;

std::string html_from_markdown(std::string_view markdown) {
    constexpr int options = CMARK_OPT_UNSAFE;  // keeps raw HTML, which is read and never shown
    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(cmark_parser_new(options),
                                                                        cmark_parser_free);
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
    const std::unique_ptr<cmark_node, void (*)(cmark_node*)> document(
        cmark_parser_finish(parser.get()), cmark_node_free);
    const std::unique_ptr<char, void (*)(void*)> html(
        cmark_render_html(document.get(), options | CMARK_OPT_HARDBREAKS,
                          cmark_parser_get_syntax_extensions(parser.get())),
        std::free);
    return html.get();
}

class PageText {
public:
    void add(const GumboNode& node, int depth = 0) {
        constexpr int most_depth = 400;
        if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
            add_words(node.v.text.text);
        } else if (node.type == GUMBO_NODE_ELEMENT && depth < most_depth) {
            add_element(node.v.element, depth);
        }
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    // Runs of blanks stay, since those inside an example's string are part of it.
    void add_words(std::string_view words) {
        for (const char byte : words) {
            const bool is_break = byte == '\n' || byte == '\t';
            if (is_break && preformatted_ > 0 && cells_ == 0) {
                text_ += byte;
            } else if (byte == ' ' && text_.ends_with('\n')) {
                continue;
            } else if (!is_break || !(text_.empty() || std::isspace(text_.back() & 0xFF))) {
                text_ += is_break ? ' ' : byte;
            }
        }
    }

    void break_line() {
        if (cells_ == 0 && !text_.ends_with('\n')) text_ += '\n';
    }

    void add_element(const GumboElement& element, int depth) {
        const std::string tag = formatted(" {} ", gumbo_normalized_tagname(element.tag));
        const auto is = [&](std::string_view tags) { return tags.find(tag) != tags.npos; };
        if (is(" script style head nav textarea ")) return;
        const bool is_block =
            is(" p div li ul ol br hr pre table tr h1 h2 h3 h4 h5 h6 blockquote ");
        const int is_cell = is(" td th ") ? 1 : 0;
        const int is_preformatted = is(" pre ") ? 1 : 0;
        if (is_block) break_line();
        if (is(" sup ")) text_ += '^';
        const std::size_t start = text_.size();
        cells_ += is_cell;
        preformatted_ += is_preformatted;
        for (unsigned nth = 0; nth < element.children.length; ++nth)
            add(*static_cast<const GumboNode*>(element.children.data[nth]), depth + 1);
        cells_ -= is_cell;
        preformatted_ -= is_preformatted;
        if (is(" sup ") && text_.find_first_of("+-", start) != std::string::npos)
            text_.insert(start, "(").append(")");
        if (is_cell == 1) text_ += '\t';
        if (is_block) break_line();
        if (is(" table ")) text_ += '\n';
    }

    std::string text_;
    int cells_ = 0;  // that are open
    int preformatted_ = 0;
};

std::string text_from_html(std::string_view html) {
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> page(
        gumbo_parse_with_options(&options, html.data(), html.size()), destroy);
    PageText text;
    text.add(*page->root);
    return text.text();
}

Source text_file(const std::filesystem::path& path, Syntax syntax) {
    return source_from(path, syntax, std::string(InputFile(path, most_statement_bytes).bytes()));
}

}  // namespace

std::string plain_text_of(std::string_view text, const std::filesystem::path& extension) {
    if (extension == ".html" || extension == ".htm") return text_from_html(text);
    // Pasted text may be saved under any name, and its tabs would not survive as Markdown.
    const bool has_markup = holds_any(text, {"<table", "<pre", "|--", "| --", "|:-", "| :-"});
    if (has_markup || (extension == ".md" && text.find('\t') == text.npos))
        return text_from_html(html_from_markdown(text));
    return std::string(text);
}

functions::Statement read_statement_file(const std::filesystem::path& path) {
    return functions::read_statement(
        path, plain_text_of(text_file(path, Syntax::other).text, path.extension()));
}

std::optional<std::filesystem::path> statement_beside(const std::filesystem::path& source) {
    std::filesystem::path readme = source.parent_path() / "README.md";
    const native::Runtime* runtime = native::runtime_for(source);
    std::error_code ignored;
    if (runtime == nullptr || !std::filesystem::is_regular_file(readme, ignored) ||
        !std::filesystem::is_regular_file(source, ignored))
        return std::nullopt;
    const std::string text = text_file(readme, Syntax::other).text;
    if (!holds_any(text, {"입출력", "Input:", "programmers.co.kr"})) return std::nullopt;
    const auto signature = signature_of(text_file(source, runtime->syntax).text, runtime->syntax);
    // The site's own statement needs no more proof: if the source does not fit it, the judge says
    // how. A few of its problems read standard input, though.
    if (holds_any(text, {"programmers.co.kr", "leetcode.com"}) &&
        (signature || !holds_any(text, {"입력 #1"})))
        return readme;
    try {
        const bool fits = signature && signature->parameters.size() ==
                                           read_statement_file(readme).parameters.size();
        return fits ? std::optional(readme) : std::nullopt;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

}  // namespace unstuck::problems
