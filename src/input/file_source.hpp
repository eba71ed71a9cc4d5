#pragma once

#include "text/source.hpp"

#include <string>

namespace sgftally {

/// The path that stands for standard input.
inline constexpr std::string_view kStandardInput = "-";

/// A file, a pipe or standard input.
class FileSource final : public Source {
public:
    /// `size`, where it is known, saves asking the system whether there is more.
    explicit FileSource(const std::string& path, std::optional<std::uint64_t> size = {});
    ~FileSource() override;

    [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }

private:
    std::size_t fetch(std::span<char> into) override;
    std::optional<std::int64_t> reposition(std::int64_t offset, SeekFrom whence) override;

    int descriptor_;
    bool owned_;
    std::optional<std::uint64_t> size_;
    std::uint64_t bytes_read_ = 0;
};

}  // namespace sgftally
