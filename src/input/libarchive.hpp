#pragma once

#include <archive.h>
#include <archive_entry.h>

namespace sgftally {

/// libarchive's functions. It is loaded at the first archive and not at every start, because with all that it
/// links in turn it takes longer to load than a game takes to answer.
class Libarchive {
public:
    /// Throws `Error` if the library is not installed.
    static const Libarchive& get();

private:
    Libarchive() = default;
    static void* load();
    [[nodiscard]] void* symbol(const char* name) const;

    void* handle_ = load();

public:
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is the name that is declared
#define SGFTALLY_IMPORT(name) \
    decltype(&archive_##name) name = reinterpret_cast<decltype(&archive_##name)>(symbol("archive_" #name))
    // NOLINTEND(bugprone-macro-parentheses)

    SGFTALLY_IMPORT(read_new);
    SGFTALLY_IMPORT(read_free);
    SGFTALLY_IMPORT(read_support_filter_bzip2);
    SGFTALLY_IMPORT(read_support_filter_xz);
    SGFTALLY_IMPORT(read_support_filter_zstd);
    SGFTALLY_IMPORT(read_support_format_raw);
    SGFTALLY_IMPORT(read_support_format_empty);
    SGFTALLY_IMPORT(read_support_format_7zip);
    SGFTALLY_IMPORT(read_support_format_tar);
    SGFTALLY_IMPORT(read_support_format_zip);
    SGFTALLY_IMPORT(read_support_format_zip_streamable);
    SGFTALLY_IMPORT(read_set_seek_callback);
    SGFTALLY_IMPORT(read_open);
    SGFTALLY_IMPORT(read_next_header);
    SGFTALLY_IMPORT(read_data);
    SGFTALLY_IMPORT(error_string);
    SGFTALLY_IMPORT(entry_pathname);
    SGFTALLY_IMPORT(entry_filetype);
    SGFTALLY_IMPORT(entry_hardlink);
    SGFTALLY_IMPORT(entry_is_encrypted);

#undef SGFTALLY_IMPORT
};

}  // namespace sgftally
