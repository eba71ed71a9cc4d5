#pragma once

#include <filesystem>

namespace sgftally {

/// From now on, a signal that ends the program first removes the temporary file, and a file that grows past
/// the user's limit is an error to report rather than a signal. A signal that is ignored stays so.
void handle_signals();

/// A hidden file beside its target. It is gone afterwards unless it has been put in the target's place.
/// There can be one at a time. Failures throw `OutputError`.
class TemporaryFile {
public:
    explicit TemporaryFile(std::filesystem::path target);
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile();

    [[nodiscard]] int descriptor() const { return descriptor_; }

    void replace_target();

private:
    std::filesystem::path target_;
    std::string path_;
    int descriptor_ = -1;
};

}  // namespace sgftally
