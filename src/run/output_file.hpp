#pragma once

#include "run/temporary_file.hpp"

#include <optional>

namespace sgftally {

/// Writes all of `bytes`, or returns false with the reason in `errno`.
bool write_all(int descriptor, std::string_view bytes);

/// Failures throw `OutputError`.
class OutputFile {
public:
    /// Writes straight into a stream that somebody else closes.
    explicit OutputFile(int descriptor) : descriptor_(descriptor) {}

    /// Writes straight into a device, a pipe or a descriptor. A regular file stays as it was until `commit`. Links are
    /// followed.
    explicit OutputFile(const std::filesystem::path& path);

    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes) const;
    void commit();

private:
    int descriptor_ = -1;
    bool is_owned_ = false;
    std::optional<TemporaryFile> temporary_;
};

}  // namespace sgftally
