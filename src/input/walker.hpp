#pragma once

#include "input/member_picker.hpp"
#include "system/system.hpp"
#include "text/finding.hpp"

#include <memory>
#include <vector>

namespace sgftally {

struct Inputs {
    std::vector<std::string> paths{};
    std::optional<std::string> list{};  ///< a file of further paths
    /// The bytes of those paths, or of the list, that are at hand. They are read in place of the file.
    std::map<std::string, std::string> in_memory{};
    std::optional<FileId> output{};      ///< is not read
    std::optional<FileId> output_dir{};  ///< is not entered, since it fills while the run lasts
};

/// One file or pipe to read, or the reason why a folder or a list gave none.
struct InputFile {
    std::string path;
    std::optional<std::uint64_t> size{};  ///< of a regular file
    std::optional<Finding> problem{};
    std::vector<Member> members{};  ///< if only these are wanted; `path` is then the archive of the first
};

/// The files that the inputs stand for, one at a time, so that their number does not matter.
class Walker {
public:
    explicit Walker(const Inputs& inputs) : inputs_(inputs) {}

    std::optional<InputFile> next();

private:
    struct Folder {
        std::string prefix;
        std::vector<std::string> names;  ///< the next one last; those of folders end with a slash
    };

    std::optional<std::string> next_named();
    std::optional<std::string> next_listed();
    InputFile members_of(const std::string& archive, std::string first);
    std::optional<InputFile> visit(std::string path);
    std::optional<InputFile> enter(std::string path);
    std::optional<InputFile> next_in_folder();
    [[nodiscard]] InputFile found(std::string path, const FileStatus& status) const;

    const Inputs& inputs_;
    std::size_t next_path_ = 0;
    std::optional<std::string> put_back_;
    std::optional<InputFile> list_failure_;
    std::unique_ptr<Source> list_;
    char separator_ = '\n';
    bool list_done_ = false;
    std::vector<Folder> folders_;
    std::string top_folder_;
    bool found_in_folder_ = false;
};

}  // namespace sgftally
