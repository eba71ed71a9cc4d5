#include "text/encoding.hpp"

#include "text/ascii.hpp"
#include "text/utf8.hpp"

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
    Alias{"CP949", Family::other, "euckr cp949 ms949 uhc windows949 ksc5601 ksc56011987 ksx1001 korean"},
    Alias{"CP1252", Family::other, "latin1 l1 iso88591 88591 cp1252 windows1252"},
    Alias{"JOHAB", Family::chinese, "johab cp1361 ms1361"},
    Alias{"EUC-JP", Family::other, "eucjp"},
    Alias{"ISO-2022-JP", Family::shifting, "iso2022jp"},
    Alias{"UTF-16", Family::transcoded, "utf16 ucs2 unicode"},
    Alias{"UTF-16LE", Family::transcoded, "utf16le ucs2le"},
    Alias{"UTF-16BE", Family::transcoded, "utf16be ucs2be"},
    Alias{"UTF-32", Family::transcoded, "utf32"},
    Alias{"UTF-32LE", Family::transcoded, "utf32le"},
    Alias{"UTF-32BE", Family::transcoded, "utf32be"},
};

/// Opening a converter loads a module, so each thread keeps those that it has used.
Transcoder& decoder_of(const Encoding& encoding) {
    thread_local std::map<std::string, Transcoder> decoders;
    return decoders.try_emplace(encoding.name, encoding, "UTF-8").first->second;
}

/// Whether SGF's own characters are ASCII's in this encoding, and no byte before them can change that.
bool keeps_ascii(const std::string& name) {
    const auto decoded = [&](std::string_view bytes) {
        std::string text;
        Transcoder({name, Family::transcoded}, "UTF-8").convert(bytes, true, text, kReplacement);
        return text;
    };
    constexpr std::string_view kProbe = "(;B[+0a]\\)";
    return decoded(kProbe) == kProbe && decoded("\xE1\\ ").ends_with("\\ ");
}

std::size_t unit_size(std::string_view name) {
    if (name.starts_with("UTF-32")) return 4;
    return name.starts_with("UTF-16") ? 2 : 1;
}

Decoded decode_utf8(std::string_view bytes) {
    Decoded result;
    result.text.reserve(bytes.size());
    for_each_character(bytes, [&](Character character, std::string_view own) {
        const bool is_damage = !character.valid && (!character.is_cut_off || own.end() != bytes.end());
        if (is_damage) result.damage = std::min(result.damage, result.text.size());
        result.text += character.valid ? own : kReplacement;
    });
    return result;
}

/// Decoders disagree on a few characters of Windows' code pages, and every system must give the same text. libiconv
/// has look-alikes for six Japanese signs, and it and glibc fill different gaps with characters for private use.
std::string agreed_text(std::string_view text, std::string_view encoding) {
    constexpr std::u32string_view kLookAlikes = U"\u301C\u2016\u2212\u00A2\u00A3\u00AC";
    constexpr std::u32string_view kWindowsSigns = U"\uFF5E\u2225\uFF0D\uFFE0\uFFE1\uFFE2";
    const bool is_japanese = encoding == "CP932";
    std::string agreed;
    for_each_character(text, [&](Character character, std::string_view bytes) {
        if (is_japanese && kLookAlikes.find(character.code) != std::string_view::npos) {
            agreed += utf8_of(kWindowsSigns[kLookAlikes.find(character.code)]);
        } else {
            const bool is_private_use = character.code >= 0xE000 && character.code < 0xF900;
            agreed += !is_japanese && is_private_use ? kUnreadableByte : bytes;
        }
    });
    return agreed;
}

/// UTF-8, but with `kUnreadableByte` for each character that cannot be read, and an unfinished character if the
/// last one is cut off.
std::string marked_utf8(std::string_view bytes, const Encoding& encoding) {
    std::string text;
    if (decoder_of(encoding).convert(bytes, true, text, kUnreadableByte) > 0) text += kReplacement.front();
    return is_one_of(encoding.name, "CP932 CP949 CP950") ? agreed_text(text, encoding.name) : text;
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
    // Java writes ISO8859_2 and KOI8_R.
    if (!Transcoder({name}, "UTF-8").usable()) std::ranges::replace(name, '_', '-');
    if (!Transcoder({name}, "UTF-8").usable()) return std::nullopt;
    if (contains(key, "iso2022")) return Encoding{name, Family::shifting};
    return Encoding{name, keeps_ascii(name) ? Family::other : Family::transcoded};
}

Decoded decode(std::string_view bytes, const Encoding& encoding) {
    if (encoding.family != Family::transcoded && is_plain_ascii(bytes)) return {std::string(bytes)};
    if (encoding.family == Family::utf8 || !decoder_of(encoding).usable()) return decode_utf8(bytes);
    std::string text = marked_utf8(bytes, encoding);
    const auto losses = [](std::string_view marked) { return std::ranges::count(marked, kUnreadableByte.front()); };
    // "Big5" is either of two tables, and each lacks characters of the other: Hong Kong's names, or Windows' € and ～.
    if (encoding.name == "CP950" && losses(text) > 0) {
        std::string other = marked_utf8(bytes, {"BIG5-HKSCS", encoding.family});
        if (losses(other) < losses(text)) text = std::move(other);
    }
    return decode_utf8(text);
}

Transcoder::Transcoder(Encoding from, const std::string& to)
    : from_(std::move(from)), converter_(open_converter(from_.name, to)), unit_(unit_size(from_.name)) {}

std::size_t Transcoder::convert(std::string_view bytes, bool last, std::string& out, std::string_view replacement) {
    const std::size_t start = out.size();
    const bool has_state = from_.family == Family::shifting || from_.family == Family::transcoded;
    std::string_view rest = bytes;
    // glibc's CP949 may have passed the character that it fails on, so its place is found again, one at a time.
    if (converter_(&rest, out) == EILSEQ && !has_state) {
        converter_(nullptr, out);
        out.resize(start);
        rest = bytes;
    }
    for (std::size_t size = unit_; size <= rest.size();) {
        std::string_view character = rest.substr(0, size);
        const int error = converter_(&character, out);
        if (error == EINVAL) {
            size += unit_;
            continue;
        }
        if (error != 0) {
            if (!has_state) converter_(nullptr, out);
            out += replacement;
            // A converter may refuse a character before it has asked for all their bytes.
            size = size_of_unreadable(rest.substr(0, has_state ? size : std::max(size, least_size(rest))));
        }
        rest.remove_prefix(size);
        size = unit_;
    }
    if (last) converter_(nullptr, out);
    // What follows the first byte of a last character may be whole characters after all.
    const std::size_t own = size_of_unreadable(rest);
    if (!last || own >= rest.size() || has_state) return rest.size();
    out += replacement;
    const std::string_view after = rest.substr(own);
    if (is_ascii(after)) {
        out += after;
        return 0;
    }
    out += after.front();
    return 1;
}

/// The fewest bytes that the first character of `bytes` has, in an encoding without shifts.
std::size_t Transcoder::least_size(std::string_view bytes) {
    const auto byte = static_cast<unsigned char>(bytes[0]);
    if (from_.name == "GB18030" && byte > 0x80 && byte < 0xFF && bytes.size() >= 4 && is_digit(bytes[1])) return 4;
    if (from_.family == Family::shift_jis) return (byte > 0x80 && byte < 0xA0) || (byte >= 0xE0 && byte < 0xFD) ? 2 : 1;
    if (byte == 0x8F && contains(from_.name, "JP")) return 3;
    // The encoding has characters of two bytes if the converter wants more after a typical first byte.
    std::string_view usual_first = "\xB0";
    std::string nothing;
    return byte > 0x80 && byte < 0xFF && converter_(&usual_first, nothing) == EINVAL ? 2 : 1;
}

/// How many bytes to skip for a character that iconv has refused. `bytes` is as long as such a character can be, but
/// a byte that cannot continue a character starts the next one.
std::size_t Transcoder::size_of_unreadable(std::string_view bytes) const {
    if (from_.family == Family::transcoded) return unit_;
    const bool has_low_bytes = from_.family == Family::chinese || from_.family == Family::shift_jis;
    // GB18030's characters of four bytes have digits in the second and the fourth.
    if (has_low_bytes && bytes.size() == 4 && is_high(bytes[2]) && (is_digit(bytes[3]) || bytes[3] == '?')) return 4;
    const char lowest = from_.family == Family::shifting ? '!' : (has_low_bytes ? '@' : '\x7F');
    const auto is_later = [&](char byte) { return is_high(byte) || byte == '?' || byte >= lowest; };
    std::size_t size = 1;
    while (size < bytes.size() && is_later(bytes[size])) ++size;
    return size;
}

}  // namespace sgftally
