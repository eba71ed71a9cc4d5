#include "run/output_folder.hpp"

#include "run/output_error.hpp"
#include "text/ascii.hpp"
#include "text/display.hpp"
#include "text/utf8.hpp"

namespace sgftally {

OutputFolder::OutputFolder(std::filesystem::path folder, const Job& job, Inputs& inputs,
                           const std::vector<std::string>& patterns)
    : folder_(std::move(folder)), extension_(job.extension), numbers_names_(job.split == Job::Split::by_game) {
    std::error_code reported_when_written;
    std::filesystem::create_directories(folder_, reported_when_written);
    if (const auto status = status_of(folder_ / "")) inputs.output_dir = FileIdentity(*status);
    if (std::filesystem::is_empty(folder_, reported_when_written)) return;

    const auto add = [&](const std::string& path) {
        if (const auto status = status_of(path)) inputs_.emplace_back(*status);
    };
    std::ranges::for_each(patterns, add);
    if (inputs.list) add(*inputs.list);
    read_list_ahead(inputs);
    Walker walker(inputs);
    while (const std::optional<InputFile> file = walker.next()) add(file->path);
    std::ranges::sort(inputs_);
}

std::string OutputFolder::path_for(std::string_view name) {
    std::filesystem::path path = folder_;
    for (const std::string_view part : split(name, '/')) {
        if (!part.empty() && part != "." && part != "..") path /= without_controls(part);
    }
    const auto times_of = [&](const std::string& stem) -> std::uint32_t& {
        return claimed_[std::hash<std::string>{}(fold_case(stem))];
    };
    std::string stem = path;
    if (numbers_names_) {
        std::uint32_t& times = times_of(stem);
        for (bool is_taken = times++ > 0; is_taken; times += is_taken ? 1 : 0) {
            stem = fmt::format("{} ({})", path.native(), times);
            is_taken = times_of(stem)++ > 0;
        }
    }
    return stem + extension_;
}

void OutputFolder::claim(const std::string& path, std::string_view name) {
    if (!numbers_names_ && !claimed_.try_emplace(std::hash<std::string>{}(path), 1).second)
        throw OutputError(fmt::format("it holds the output of an earlier input, so {} is not written", name));
    if (const auto status = status_of(path); status && std::ranges::binary_search(inputs_, FileIdentity(*status)))
        throw OutputError(fmt::format("it is one of the inputs, so the output for {} is not written", name));
    std::error_code failure;
    std::filesystem::create_directories(std::filesystem::path(path).parent_path(), failure);
    if (failure) throw OutputError(failure.value());
}

}  // namespace sgftally
