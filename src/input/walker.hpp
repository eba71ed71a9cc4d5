// From the inputs that were named to the files that they stand for: in folders, in lists, and in archives.
#pragma once

#include "input/member_picker.hpp"
#include "text/wording.hpp"

namespace sgftally {

struct Inputs {
    std::vector<std::string> paths{};
    std::optional<std::string> list{};  ///< a file of further paths
    /// The bytes of those paths, or of the list, that are in memory. They are read in place of the file.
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

/// Gives the files one at a time, so that a million of them take no more memory than a few.
class Walker {
public:
    explicit Walker(const Inputs& inputs) : inputs_(inputs) {}

    std::optional<InputFile> next();

    /// The note that tells a person how many files in folders have been passed over for their extension, if any have.
    [[nodiscard]] std::optional<Finding> note_of_other_files() const;

private:
    struct Folder {
        std::string prefix;
        std::vector<std::string> names;  ///< the next one last; those of folders end with a slash
    };

    static InputFile failed(std::string path, Code code, Sentence reason);
    static std::optional<std::string> archive_of(const std::string& path);
    std::optional<std::string> next_named();
    void open_list();
    std::optional<std::string> next_listed();
    InputFile members_of(const std::string& archive, std::string first);
    std::optional<InputFile> visit(std::string path);
    std::optional<InputFile> enter(std::string path);
    std::optional<InputFile> next_in_folder();
    [[nodiscard]] InputFile found(std::string path, const FileStatus& status) const;

    const Inputs& inputs_;
    std::size_t next_path_ = 0;
    std::optional<std::string> put_back_;    ///< a path that was read ahead, and comes next
    std::optional<InputFile> list_failure_;  ///< is given last
    std::unique_ptr<Source> wide_list_;      ///< what `list_` is decoded from, if that is UTF-16
    std::unique_ptr<Source> list_;
    char separator_ = '\n';
    bool list_done_ = false;
    std::vector<Folder> folders_;  ///< those that are being walked, the innermost last
    std::string top_folder_;
    bool found_in_folder_ = false;
    std::uint64_t other_files_ = 0;
};

}  // namespace sgftally
