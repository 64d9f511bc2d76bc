#include "native/precompiled.hpp"

#include "input/assets/packing.hpp"
#include "native/cache.hpp"

namespace unstuck::native {

Words precompiled_preamble(const Executable& executable, const RunnerPool::Slot& slot) {
    namespace fs = std::filesystem;
    const Preamble& preamble = executable.recipe.preamble;
    // One takes about 100 MiB, and must not be evicted while it is in use.
    if (preamble.text.empty() || cache_cap_bytes() < 512 * mebibyte) return {};
    const std::string key = packed_bytes(preamble.text, preamble.version, preamble.compiler,
                                         stamp_of(preamble.compiler[0]));
    std::optional<fs::path> found = find_cached_file(key, ".h.gch");
    if (!found && !preamble.is_common && !load_cached(key)) {
        save_cached(key, "seen");
        return {};
    }
    if (!found) {
        const fs::path header = executable.folder->path() / "unstuck-preamble.h";
        const fs::path compiled = header.string() + ".gch";
        write_file(header, preamble.text);
        const Words words = preamble.compiler + Words{"-x", "c++-header", header.filename()};
        if (Workspace::run_tool(executable, words, slot).succeeded())
            save_cached_file(key, ".h.gch", compiled);
        fs::remove(header);
        fs::remove(compiled);
        found = find_cached_file(key, ".h.gch");
    }
    return found ? Words{"-include", found->replace_extension()} : Words{};
}

}  // namespace unstuck::native
