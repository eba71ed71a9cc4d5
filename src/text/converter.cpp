#include "text/converter.hpp"

#include "text/ascii.hpp"
#include "text/utf8.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <map>
#include <memory>

#ifdef __EMSCRIPTEN__
#include <emscripten/val.h>
#endif

namespace sgftally {
namespace {

#ifdef __EMSCRIPTEN__
/// Emscripten's iconv lacks thousands of East Asian characters, and reads outside its table on some corrupt Korean
/// ones. JavaScript's `TextDecoder` has them all, under these labels.
Converter open_text_decoder(const std::string& from) {
    const std::map<std::string_view, const char*> labels{
        {"GB18030", "gb18030"}, {"CP950", "big5"}, {"BIG5-HKSCS", "big5"}, {"CP932", "shift_jis"}, {"CP949", "euc-kr"}};
    if (!labels.contains(from)) return {};
    using emscripten::val;
    val more_follows = val::object();
    more_follows.set("stream", true);
    const val decoder = val::module_property("host").call<val>("decoder", std::string(labels.at(from)));
    return [decoder, more_follows](std::string_view* bytes, std::string& out) {
        if (bytes == nullptr) return 0;
        const val view(
            emscripten::typed_memory_view(bytes->size(), reinterpret_cast<const std::uint8_t*>(bytes->data())));
        const auto text = decoder.call<std::string>("decode", view, more_follows);
        const bool is_cut_off = !decoder.call<std::string>("decode").empty();
        if (contains(text, kReplacement) && *bytes != "\x84\x31\xA4\x37") return EILSEQ;  // GB18030's own U+FFFD
        if (is_cut_off) return EINVAL;
        out += text;
        bytes->remove_prefix(bytes->size());
        return 0;
    };
}
#endif

int run_iconv(iconv_t handle, std::string_view* bytes, std::string& out) {
    char* in = bytes == nullptr ? nullptr : const_cast<char*>(bytes->data());  // iconv only reads it
    std::size_t in_left = bytes == nullptr ? 0 : bytes->size();
    std::array<char, 1024> piece;  // NOLINT(cppcoreguidelines-pro-type-member-init): written before it is read
    int error = E2BIG;
    while (error == E2BIG) {
        char* end = piece.data();
        std::size_t room = piece.size();
        error = iconv(handle, &in, &in_left, &end, &room) == static_cast<std::size_t>(-1) ? errno : 0;
        out.append(piece.data(), end);
    }
    if (bytes != nullptr) *bytes = {in, in_left};
    return error;
}

}  // namespace

Converter open_converter(const std::string& from, const std::string& to) {
#ifdef __EMSCRIPTEN__
    if (Converter decoder = open_text_decoder(from); decoder && to == "UTF-8") return decoder;
#endif
    iconv_t opened = iconv_open(to.c_str(), from.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) return {};
    return [handle = std::shared_ptr<std::remove_pointer_t<iconv_t>>(opened, iconv_close)](
               std::string_view* bytes, std::string& out) { return run_iconv(handle.get(), bytes, out); };
}

}  // namespace sgftally
