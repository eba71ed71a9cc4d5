#pragma once

#include "input/file_identity.hpp"
#include "input/file_source.hpp"
#include "input/member_picker.hpp"
#include "text/finding.hpp"

#include <memory>
#include <vector>

namespace sgftally {

struct Inputs {
    std::vector<std::string> paths;
    std::optional<std::string> list;            ///< a file of further paths
    std::optional<std::string> list_bytes;      ///< if it has been read already
    std::optional<FileIdentity> output;         ///< is not read
    std::optional<FileIdentity> output_dir;     ///< is not entered, since it fills while the run lasts
    std::optional<std::string> standard_input;  ///< if its bytes are at hand already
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
    [[nodiscard]] InputFile found(std::string path, const struct stat& status) const;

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

/// Keeps the bytes of `inputs.list`, so that a list on a pipe can be walked twice.
void read_list_ahead(Inputs& inputs);

}  // namespace sgftally
