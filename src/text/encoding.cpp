#include "text/encoding.hpp"

#include "text/ascii.hpp"
#include "text/utf8.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <map>

namespace sgftally {
namespace {

using Family = Encoding::Family;

struct Alias {
    std::string_view name;
    Family family;
    std::string_view labels;  ///< in lower case, without punctuation
};

// iconv's own SHIFT_JIS would turn the backslash into a yen sign, and so break escapes.
constexpr std::array kAliases{
    Alias{"UTF-8", Family::utf8, "utf8 utf8bom utf8sig cp65001"},
    Alias{"GB18030", Family::chinese, "gb18030 gb2312 gb231280 gbk gb cp936 ms936 windows936 euccn xgbk chinese"},
    Alias{"CP950", Family::chinese, "big5 cp950 ms950 windows950 csbig5 xbig5"},
    Alias{"BIG5-HKSCS", Family::chinese, "big5hkscs"},
    Alias{"CP932", Family::shift_jis, "shiftjis sjis xsjis cp932 ms932 mskanji windows31j windows932 csshiftjis"},
    Alias{"CP949", Family::other, "euckr cp949 ms949 uhc windows949 ksc5601 ksc56011987 korean"},
    Alias{"CP1252", Family::other, "latin1 l1 iso88591 88591 cp1252 windows1252"},
    Alias{"JOHAB", Family::chinese, "johab cp1361 ms1361"},
    Alias{"UTF-16", Family::transcoded, "utf16 ucs2 unicode"},
    Alias{"UTF-16LE", Family::transcoded, "utf16le ucs2le"},
    Alias{"UTF-16BE", Family::transcoded, "utf16be ucs2be"},
    Alias{"UTF-32", Family::transcoded, "utf32"},
    Alias{"UTF-32LE", Family::transcoded, "utf32le"},
    Alias{"UTF-32BE", Family::transcoded, "utf32be"},
};

/// Opening a converter loads a module, so each thread keeps those that it has used.
Transcoder& decoder_of(const std::string& name) {
    thread_local std::map<std::string, Transcoder> decoders;
    return decoders.try_emplace(name, name, "UTF-8").first->second;
}

/// Whether SGF's own characters are ASCII's in this encoding, and no byte before them can change that.
bool keeps_ascii(const std::string& name) {
    const auto decoded = [&](std::string_view bytes) { return to_utf8(bytes, {name, Family::transcoded}); };
    constexpr std::string_view kProbe = "(;B[+0a]\\)";
    return decoded(kProbe) == kProbe && decoded("\xE1\\ ").ends_with("\\ ");
}

std::size_t unit_size(std::string_view name) {
    if (name.starts_with("UTF-32")) return 4;
    return name.starts_with("UTF-16") ? 2 : 1;
}

}  // namespace

std::optional<Encoding> find_encoding(std::string_view label) {
    std::string name = to_upper(trim(label));
    std::string key = to_lower(name);
    std::erase_if(key, [](char byte) { return !is_letter(byte) && !is_digit(byte); });
    for (const Alias& alias : kAliases) {
        if (is_one_of(key, alias.labels)) return Encoding{std::string(alias.name), alias.family};
    }
    // To iconv an empty name is the locale's encoding, and a slash starts options.
    if (key.empty() || contains(name, "/") || !is_plain_ascii(name)) return std::nullopt;
    // Java writes EUC_JP and ISO8859_2.
    if (!Transcoder(name, "UTF-8").usable()) std::ranges::replace(name, '_', '-');
    if (!Transcoder(name, "UTF-8").usable()) return std::nullopt;
    if (contains(key, "iso2022")) return Encoding{name, Family::shifting};
    return Encoding{name, keeps_ascii(name) ? Family::other : Family::transcoded};
}

std::string to_utf8(std::string_view bytes, const Encoding& encoding) {
    if (encoding.family != Family::transcoded && is_plain_ascii(bytes)) return std::string(bytes);
    if (encoding.family == Family::utf8 || !decoder_of(encoding.name).usable()) return repair_utf8(bytes);
    std::string text;
    decoder_of(encoding.name).convert(bytes, true, text, kReplacement);
    // "Big5" is either of two tables, and each lacks characters of the other: Hong Kong's names, or Windows' € and ～.
    if (encoding.name == "CP950" && contains(text, kReplacement)) {
        text.clear();
        decoder_of("BIG5-HKSCS").convert(bytes, true, text, kReplacement);
    }
    return text;
}

Transcoder::Transcoder(const std::string& from, const std::string& to)
    : handle_(iconv_open(to.c_str(), from.c_str())), unit_(unit_size(from)) {}

Transcoder::~Transcoder() {
    if (usable()) iconv_close(handle_);
}

bool Transcoder::usable() const { return reinterpret_cast<std::intptr_t>(handle_) != -1; }

std::size_t Transcoder::convert(std::string_view bytes, bool last, std::string& out, std::string_view replacement) {
    char* in = const_cast<char*>(bytes.data());  // iconv only reads it
    std::size_t in_left = bytes.size();
    std::array<char, 1024> piece;  // NOLINT(cppcoreguidelines-pro-type-member-init): written before it is read
    const auto step = [&](char** source) {
        char* end = piece.data();
        std::size_t room = piece.size();
        const bool failed = iconv(handle_, source, &in_left, &end, &room) == static_cast<std::size_t>(-1);
        const int error = failed ? errno : 0;
        out.append(piece.data(), end);
        return error;
    };
    while (in_left > 0) {
        const int error = step(&in);
        if (error == 0 || error == E2BIG) continue;
        if (error == EINVAL && !last) return in_left;
        out += replacement;
        const std::size_t skipped = error == EINVAL ? in_left : std::min(unit_, in_left);
        in += skipped;
        in_left -= skipped;
    }
    if (last) step(nullptr);
    return 0;
}

}  // namespace sgftally
