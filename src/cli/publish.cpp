#include <zlib.h>

#include <filesystem>
#include <set>

#include "base/failure.hpp"
#include "base/format.hpp"
#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "problems/disk/collection.hpp"
#include "problems/publication.hpp"
#include "system/files.hpp"
#include "system/interrupt.hpp"

namespace unstuck::cli {
namespace {

// A browser unpacks this by itself, and its checksum shows up a partial download.
std::string gzipped(std::string bytes) {
    constexpr int with_gzip_header = MAX_WBITS + 16;
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, with_gzip_header, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    std::string packed(deflateBound(&stream, bytes.size()), ' ');
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = bytes.size();
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = packed.size();
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

// Its programs are named as from its own folder, so that nothing of this machine is published.
problems::Bundle bundle_to_publish(const std::string& id, const problems::Path& folder) {
    problems::Bundle bundle = problems::load_problem(folder);
    bundle.info.name = id;
    const auto rename = [&](problems::Code& code) {
        code.name = replaced(code.name, (folder / "").string(), "");
    };
    for (auto* codes : {&bundle.references, &bundle.generators, &bundle.validators})
        std::ranges::for_each(*codes, rename);
    if (bundle.checker) rename(*bundle.checker);
    return bundle;
}

class PublishCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("--problems", "DIR", collection_,
                       {"the collection of problems", "문제 모음 폴더"});
        arguments.text("-o,--output", "PATH", path_,
                       {"a folder that is not there yet", "새로 만들 폴더"},
                       Arguments::Need::required);
        arguments.examples({"unstuck publish --problems testcase-ac -o problems"});
    }

    Exit run(Console& console) override {
        const problems::Path destination = std::filesystem::absolute(path_);
        if (std::error_code ignored; exists(symlink_status(destination, ignored)))
            throw Failure(say("{0} is there already", "{0}: 이미 있습니다", printable(path_)));
        problems::Collection collection(collection_);
        catch_interrupts();
        const TemporaryFolder stage(destination.parent_path());
        folder_ = stage.path() / "problems";
        for (const auto& [id, source] : collection.problems()) {
            if (interrupted()) return Exit::stopped;
            std::optional<problems::Bundle> bundle;
            try {
                bundle = bundle_to_publish(id, source);
            } catch (const Failure& failure) {
                console.note(say("left out {0}: {1}", "{0} 문제를 뺐습니다: {1}", printable(id),
                                 failure.message()));
            }
            if (bundle) add(std::move(*bundle));
        }
        if (index_.empty()) {
            throw Failure(say("{0} holds no problem", "{0}: 문제가 하나도 없습니다",
                              printable(collection.folder().string())));
        }
        write("index", joined(index_, "\n"));
        std::error_code error;
        rename(folder_, destination, error);
        if (error) fail_to_write(path_, error.value());
        console.note(say("published {0}; {1} of them run in a browser",
                         "문제 {2}개를 내보냈습니다. 그중 {1}개는 브라우저에서 채점할 수 있습니다",
                         counted(std::ssize(index_), "problem"), runnable_, index_.size()));
        return Exit::done;
    }

private:
    void add(problems::Bundle bundle) {
        const std::string id = bundle.info.name;
        const bool runs = !problems::obstacle_in_browser(bundle);
        runnable_ += runs ? 1 : 0;
        index_.push_back(formatted("{}\t{:d}\t{}", printable(id), runs,
                                   replaced(bundle.info.title.korean, "\t", " ")));
        problems::Publication publication = problems::publication_of(std::move(bundle));
        write("bundles/" + id, std::move(publication.bytes));
        if (!publication.testlib.empty() && shared_.insert(publication.testlib_name).second)
            write(publication.testlib_name, std::move(publication.testlib));
    }

    // Not .gz, which some servers would unpack on the way.
    void write(const std::string& name, std::string bytes) const {
        const problems::Path file = folder_ / (name + ".bin");
        std::error_code ignored;  // writing will tell
        create_directories(file.parent_path(), ignored);
        write_file(file, gzipped(std::move(bytes)));
    }

    std::string collection_;
    std::string path_;
    problems::Path folder_;
    std::vector<std::string> index_;  // an id, whether it runs, and a title, between tabs
    std::set<std::string> shared_;
    int runnable_ = 0;
};

}  // namespace

std::unique_ptr<Command> make_publish() { return std::make_unique<PublishCommand>(); }

}  // namespace unstuck::cli
