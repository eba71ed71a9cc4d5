#include "input/libarchive.hpp"

#include "text/finding.hpp"

#include <dlfcn.h>

namespace sgftally {

const Libarchive& Libarchive::get() {
    static const Libarchive library;
    return library;
}

void* Libarchive::load() {
    // By its versioned name, as the linker would; else from where the build found it.
    for (const char* name : {"libarchive.so.13", SGFTALLY_LIBARCHIVE_PATH}) {
        if (void* handle = dlopen(name, RTLD_LAZY | RTLD_LOCAL)) return handle;
    }
    throw Error(code::kUnreadable, "archives need libarchive, which is not installed (Debian: libarchive13)");
}

void* Libarchive::symbol(const char* name) const {
    void* const address = dlsym(handle_, name);
    if (address == nullptr) throw Error(code::kUnreadable, fmt::format("the installed libarchive lacks {}", name));
    return address;
}

}  // namespace sgftally
