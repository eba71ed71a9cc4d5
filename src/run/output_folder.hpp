#pragma once

#include "engine/job.hpp"
#include "input/walker.hpp"

#include <filesystem>
#include <unordered_map>

namespace sgftally {

/// The folder of --output-dir: which path each output gets, and which it may not have.
class OutputFolder {
public:
    /// Makes the folder, and tells `inputs` not to enter it. If it has files already, the inputs are looked over first,
    /// since one of them may be among those.
    OutputFolder(std::filesystem::path folder, const Job& job, Inputs& inputs,
                 const std::vector<std::string>& patterns);

    /// A name's `..` and leading `/` are dropped. Where games are named, equal names are numbered, in any letter case.
    std::string path_for(std::string_view name);

    /// Makes the folders that lead to `path`. Throws `OutputError` if that fails, or if it is an input or has been
    /// claimed before.
    void claim(const std::string& path, std::string_view name);

private:
    std::filesystem::path folder_;
    std::string extension_;
    bool numbers_names_;
    std::vector<FileIdentity> inputs_;                        ///< sorted
    std::unordered_map<std::size_t, std::uint32_t> claimed_;  ///< by hash, to keep memory small
};

}  // namespace sgftally
