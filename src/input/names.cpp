#include "input/names.hpp"

#include "text/ascii.hpp"

namespace sgftally {
namespace {

/// Takes the extension off `path`, and returns it in lower case.
std::string take_extension(std::string_view& path) {
    const std::size_t dot = path.rfind('.');
    if (dot == std::string_view::npos) return {};
    std::string extension = to_lower(path.substr(dot + 1));
    path = path.substr(0, dot);
    return extension;
}

}  // namespace

NameKind kind_of_name(std::string_view path) {
    std::string extension = take_extension(path);
    if (is_one_of(extension, "gz bz2 xz zst")) extension = take_extension(path);
    if (is_one_of(extension, "sgf sgfs gib ngf ugf ugi")) return NameKind::record;
    return is_one_of(extension, "zip 7z rar tar tgz tbz tbz2 txz tzst") ? NameKind::archive : NameKind::other;
}

bool is_passed_over(std::string_view path) {
    return std::ranges::any_of(split(path, '/'), [](std::string_view part) {
        return part == "__MACOSX" || (part.starts_with('.') && part != "." && part != "..");
    });
}

}  // namespace sgftally
