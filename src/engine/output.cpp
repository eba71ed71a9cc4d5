#include "engine/output.hpp"

#include <utility>

namespace sgftally {

void Output::begin_part(std::string_view file, std::optional<std::uint64_t> game) {
    if (!parcel_.parts.empty()) part().bytes_end = bytes().size();
    if (parcel_.other_bytes >= kFullBytes) hand_on();
    parcel_.parts.push_back({std::string(file), game});
    parcel_.other_bytes += sizeof(Part);
}

void Output::add_value(std::any value, std::size_t size) {
    part().values.push_back(std::move(value));
    add_weight(size);
}

void Output::add_message(Message message) {
    const std::size_t size = sizeof message + message.file.size() + message.finding.text.size();
    part().messages.push_back(std::move(message));
    add_weight(size);
}

void Output::add_weight(std::size_t size) {
    parcel_.other_bytes += size;
    if (parcel_.other_bytes >= kFullBytes) flush();
}

void Output::flush() {
    Part rest{.file = part().file, .game = part().game, .continues = true};
    hand_on();
    parcel_.parts.push_back(std::move(rest));
}

void Output::end_task(std::uint64_t input_bytes) {
    if (!parcel_.parts.empty()) part().counts.input_bytes = input_bytes;
    parcel_.ends_task = true;
    hand_on();
}

void Output::hand_on() {
    if (!parcel_.parts.empty()) part().bytes_end = bytes().size();
    parcel_.bytes = std::move(bytes());
    hand_on_(parcel_);
    bytes() = std::move(std::exchange(parcel_, {}).bytes);
    bytes().clear();
}

}  // namespace sgftally
