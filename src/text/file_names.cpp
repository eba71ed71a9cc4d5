#include "text/file_names.hpp"

#include "text/ascii.hpp"

namespace sgftally {

bool is_forbidden_on_windows(char byte) { return contains(R"(<>:"/\|?*)", {&byte, 1}); }

std::string unreserved_on_windows(std::string name) {
    if (name.ends_with('.') || name.ends_with(' ')) name.back() = '_';
    const std::string device = to_lower(trim(name.substr(0, name.find('.'))));
    const bool is_port = device.size() == 4 && is_one_of(device.substr(0, 3), "com lpt") && is_digit(device[3]);
    return is_port || is_one_of(device, "con prn aux nul") ? '_' + name : name;
}

}  // namespace sgftally
