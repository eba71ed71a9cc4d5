// Guesses the encoding of text that declares none, by how likely its characters are in each language.
#include "text/ascii.hpp"
#include "text/finding.hpp"
#include "text/frequent_characters.hpp"
#include "text/utf8.hpp"

#include <atomic>
#include <cmath>

namespace sgftally {
namespace {

/// How surprising a text is if it is in this encoding, in bits.
struct EncodingCost {
    Encoding encoding;
    int bits = 0;
    bool fits = true;  ///< about as well as real text in this encoding does
};

// A character costs about the binary logarithm of how many like it there are, and more if its class is seldom used.
constexpr int kAscii = 5;
constexpr int kSurname = 7;
constexpr int kFrequent = 10;
constexpr int kCommon = 14;
constexpr int kUncommon = 18;
constexpr int kRare = 22;
constexpr int kImpossible = 28;
constexpr int kInLatinWord = 3;  ///< is added for a character of two bytes that touches a Latin word
/// What a character costs above this does not count against the fit, since one rare character in a name says little.
constexpr int kMostForFit = 17;
/// The head start of the encoding that a format hints at.
constexpr int kHintBits = 8;
// In Latin-1.
constexpr int kAccentInWord = 8;
constexpr int kLoneSign = 12;

/// Pairs whose first and second bytes lie in these ranges.
struct Block {
    unsigned first_low, first_high, second_low, second_high;
    int bits;
};

constexpr std::array kGbBlocks{
    Block{0xA1, 0xA1, 0xA1, 0xBF, kFrequent}, Block{0xA3, 0xA3, 0xA1, 0xBF, kFrequent},  // punctuation, digits
    Block{0xA1, 0xA3, 0xA1, 0xFE, 16},        Block{0xB0, 0xD7, 0xA1, 0xFE, kCommon},
    Block{0xD8, 0xF7, 0xA1, 0xFE, 17},        Block{0x81, 0xFE, 0x40, 0xFE, kRare},
};
constexpr std::array kBig5Blocks{
    Block{0xA1, 0xA1, 0x40, 0x7E, kFrequent}, Block{0xA2, 0xA2, 0xAF, 0xB8, kFrequent},
    Block{0xA1, 0xA3, 0x40, 0xFE, kUncommon}, Block{0xA4, 0xC5, 0x40, 0x7E, kCommon},
    Block{0xA4, 0xC5, 0xA1, 0xFE, kCommon},   Block{0xC6, 0xC6, 0x40, 0x7E, kCommon},
    Block{0xC9, 0xF9, 0x40, 0x7E, 20},        Block{0xC9, 0xF9, 0xA1, 0xFE, 20},
};
constexpr std::array kShiftJisBlocks{
    Block{0x82, 0x82, 0x9F, 0xF1, 8},         Block{0x83, 0x83, 0x40, 0x96, 9},  // kana
    Block{0x81, 0x81, 0x40, 0x7A, kFrequent}, Block{0x82, 0x82, 0x4F, 0x58, kFrequent},
    Block{0x81, 0x82, 0x40, 0xFC, kCommon},   Block{0x88, 0x97, 0x40, 0xFC, 13},
    Block{0x98, 0x98, 0x40, 0x72, 13},        Block{0x98, 0x9F, 0x40, 0xFC, kUncommon},
    Block{0xE0, 0xEA, 0x40, 0xFC, 19},        Block{0x81, 0x9F, 0x40, 0xFC, kRare},
    Block{0xE0, 0xFC, 0x40, 0xFC, kRare},
};
constexpr std::array kKoreanBlocks{
    Block{0xB0, 0xC8, 0xA1, 0xFE, 16},    Block{0xA1, 0xA4, 0xA1, 0xFE, kCommon}, Block{0xCA, 0xFD, 0xA1, 0xFE, 19},
    Block{0xA5, 0xAC, 0xA1, 0xFE, kRare}, Block{0x81, 0xC6, 0x41, 0x5A, 24},      Block{0x81, 0xC6, 0x61, 0xFE, 24},
};

unsigned byte_at(std::string_view text, std::size_t at) {
    return at < text.size() ? static_cast<unsigned char>(text[at]) : 0;
}

bool touches_latin(std::string_view text, std::size_t begin, std::size_t end, bool after_letter) {
    return (after_letter && begin > 0) || (end < text.size() && is_lower(text[end]));
}

/// Whether characters that cost `bits` in all may be real text. Such text costs about 11 bits a character, and text
/// in another encoding 14 or more; the fewer the characters, the further real text strays.
bool fits_well(int bits, int characters) {
    constexpr double kUsualBits = 11.5;
    constexpr double kSpread = 5.5;
    return bits <= (kUsualBits * characters) + (kSpread * std::sqrt(characters));
}

/// An encoding with characters of two bytes, and how often its language uses them.
class PairModel {
public:
    PairModel(std::string_view label, std::span<const Block> blocks, std::string_view surnames,
              std::initializer_list<std::string_view> frequent)
        : encoding_(find_encoding(label).value_or(Encoding{})),
          blocks_(blocks),
          surnames_(surnames),
          frequent_(frequent) {}

    [[nodiscard]] EncodingCost cost(std::string_view sample) const {
        int ascii = 0;
        int characters = 0;
        int bits = 0;
        int in_words = 0;
        int excused = 0;
        bool has_rank = false;
        char before = '\n';  // the last character if it was ASCII
        for (std::size_t at = 0; at < sample.size();) {
            if (!is_high(sample[at])) {
                ++ascii;
                before = sample[at++];
                continue;
            }
            const int pair = pair_cost(byte_at(sample, at), byte_at(sample, at + 1), before == '\n');
            const std::size_t end = at + (pair == kImpossible ? 1 : 2);
            ++characters;
            bits += pair == kImpossible ? single_cost(sample, at) : pair;
            if (pair != kImpossible) excused += std::max(pair - kMostForFit, 0);
            has_rank = has_rank || (lists_with(byte_at(sample, at), byte_at(sample, at + 1)) & kInRanks) != 0;
            if (touches_latin(sample, at, end, is_letter(before))) ++in_words;
            before = '\0';
            at = end;
        }
        return {encoding_, bits + (ascii * kAscii) + (in_words * kInLatinWord),
                has_rank || fits_well(bits - excused, characters)};
    }

private:
    static constexpr unsigned kLookedUp = 1;
    static constexpr unsigned kInRanks = 2;
    static constexpr unsigned kInSurnames = 4;
    static constexpr unsigned kInFrequent = 8;

    /// The lists that hold a pair's character. It is decoded when it is first met, since not every system can encode.
    [[nodiscard]] unsigned lists_with(unsigned first, unsigned second) const {
        std::atomic<std::uint8_t>& known = lists_[(first - 0x80) << 8U | second];
        if (const unsigned lists = known.load(std::memory_order_relaxed)) return lists;
        const std::string text = to_utf8(std::string{static_cast<char>(first), static_cast<char>(second)}, encoding_);
        const auto holds = [&](std::string_view list) { return contains(list, text); };
        const unsigned lists = kLookedUp | (holds(frequent::kRanks) ? kInRanks : 0U) |
                               (holds(surnames_) ? kInSurnames | kInFrequent : 0U) |
                               (std::ranges::any_of(frequent_, holds) ? kInFrequent : 0U);
        known.store(static_cast<std::uint8_t>(lists), std::memory_order_relaxed);
        return lists;
    }

    [[nodiscard]] int pair_cost(unsigned first, unsigned second, bool starts_value) const {
        const unsigned lists = lists_with(first, second);
        if (starts_value && (lists & kInSurnames) != 0) return kSurname;
        if ((lists & kInFrequent) != 0) return kFrequent;
        for (const Block& block : blocks_) {
            if (first >= block.first_low && first <= block.first_high && second >= block.second_low &&
                second <= block.second_high) {
                return block.bits;
            }
        }
        return kImpossible;
    }

    [[nodiscard]] int single_cost(std::string_view sample, std::size_t at) const {
        const unsigned byte = byte_at(sample, at);
        const bool half_width_kana = encoding_.family == Encoding::Family::shift_jis && byte >= 0xA1 && byte <= 0xDF;
        if (half_width_kana) return kFrequent;
        const bool is_name_cut_short = byte_at(sample, at + 1) == '\n';
        return is_name_cut_short ? kUncommon : kImpossible;
    }

    Encoding encoding_;
    std::span<const Block> blocks_;
    std::string_view surnames_;
    std::vector<std::string_view> frequent_;
    mutable std::array<std::atomic<std::uint8_t>, 1U << 15U> lists_{};
};

/// Accented letters stand one or two together, among plain ones.
EncodingCost latin_cost(std::string_view sample) {
    int bits = 0;
    std::size_t run = 0;
    bool fits = true;
    for (std::size_t at = 0; at < sample.size(); ++at) {
        const unsigned byte = byte_at(sample, at);
        run = byte < 0x80 ? 0 : run + 1;
        const bool accented = byte >= 0xC0 || byte == 0x8A || byte == 0x9A || byte == 0x8E || byte == 0x9E;
        const bool in_word =
            (at > 0 && is_letter(sample[at - 1])) || is_letter(static_cast<char>(byte_at(sample, at + 1)));
        fits = fits && run <= 3;
        if (run == 0) {
            bits += kAscii;
        } else if (accented && in_word && run <= 2) {
            bits += kAccentInWord;
        } else {
            bits += run == 1 ? kLoneSign : kCommon;
        }
    }
    return {{"CP1252", Encoding::Family::other}, bits, fits};
}

/// The lines of `sample` that are not ASCII, up to a size past which more text changes no verdict.
std::string telling_part(std::string_view sample) {
    constexpr std::size_t kEnough = 4096;
    constexpr std::size_t kContext = 16;
    std::string part;
    while (part.size() < kEnough) {
        const auto high = static_cast<std::size_t>(std::ranges::find_if(sample, is_high) - sample.begin());
        if (high == sample.size()) break;
        sample.remove_prefix(high - std::min(high, kContext));
        const std::string_view line = sample.substr(0, std::min(sample.find('\n', std::min(high, kContext)), kEnough));
        part.append(line).append("\n");
        sample.remove_prefix(line.size());
    }
    return part;
}

/// One cost for each encoding that detection knows.
std::vector<EncodingCost> encoding_costs(std::string_view sample) {
    using namespace frequent;
    static const std::array<PairModel, 4> models{
        PairModel("gb18030", kGbBlocks, kSimplifiedSurnames, {kSimplified}),
        PairModel("cp949", kKoreanBlocks, kKoreanSurnames, {kKorean, kKoreanHanja}),
        PairModel("cp932", kShiftJisBlocks, {}, {kJapanese}),
        PairModel("big5", kBig5Blocks, kTraditionalSurnames, {kTraditional}),
    };
    const std::string part = telling_part(sample);
    std::vector<EncodingCost> costs{latin_cost(part)};

    for (const PairModel& model : models) costs.push_back(model.cost(part));
    return costs;
}

/// The high bytes of a text, by what they are in UTF-8. A character that is cut short at the end of a value, as
/// servers do to long names, counts as nothing.
struct HighBytes {
    std::size_t telling = 0;  ///< in characters that another encoding seldom makes by chance
    std::size_t pairs = 0;    ///< in the other characters of two bytes, which it often does
    std::size_t broken = 0;

    explicit HighBytes(std::string_view sample) {
        char32_t before = '\n';
        for_each_character(sample, [&](Character character, std::string_view bytes) {
            const char after = bytes.end() == sample.end() ? '\n' : *bytes.end();
            const char32_t code = character.code;
            const bool in_latin_word = code < 0x220 && (is_letter(after) || (before < 0x80 && is_letter(char(before))));
            // Greek, Cyrillic, Armenian, Hebrew or Arabic, after a character of the same block of 128.
            const bool in_other_word = code >= 0x370 && code < 0x700 && before >> 7U == code >> 7U;
            if (!character.valid) {
                if (!character.is_cut_off) broken += static_cast<std::size_t>(std::ranges::count_if(bytes, is_high));
            } else if (code >= 0x80) {
                const bool is_telling = bytes.size() > 2 || in_latin_word || in_other_word;
                std::size_t& tally = is_telling ? telling : pairs;
                tally += bytes.size();
            }
            before = code;
        });
    }

    /// Real UTF-8 in which bytes have been corrupted keeps 60% or more in such characters, and real GBK has at most
    /// 50%. One character of three bytes beside a broken one is too little to go by.
    [[nodiscard]] bool mostly_utf8() const {
        constexpr std::size_t kTooManyForChance = 10;  // five characters of two bytes, and none broken
        constexpr std::size_t kOneCharacter = 3;
        if (broken == 0) return telling > 0 || pairs >= kTooManyForChance;
        return telling > std::max(pairs + broken, kOneCharacter);
    }
};

}  // namespace

std::vector<Encoding> possible_encodings(std::string_view sample, std::string_view declared, std::string_view hint) {
    if (is_plain_ascii(sample)) return {Encoding{}};
    const HighBytes bytes(sample);
    if (bytes.mostly_utf8()) return {Encoding{}};

    const std::optional<Encoding> named = find_encoding(declared);
    if (named && named->family != Encoding::Family::transcoded && !contains(named->name, "ASCII")) {
        // Converters relabel a file as UTF-8 and leave its bytes alone often enough that this label needs checking.
        if (named->family != Encoding::Family::utf8 || bytes.broken <= bytes.telling) return {*named};
    }
    if (is_ascii(sample)) {
        if (!contains(sample, "\x1B$")) return {Encoding{}};
        return {{.doubt = std::make_shared<Sentence>(
                     say("iso-2022", "the text has the escapes of ISO 2022, and no CA says so"))}};
    }

    if (is_utf8(sample)) return {Encoding{}};

    std::vector<EncodingCost> costs = encoding_costs(sample);
    if (const auto hinted = find_encoding(hint)) {
        for (EncodingCost& cost : costs) {
            if (cost.encoding.name == hinted->name) cost.bits -= kHintBits;
        }
    }
    std::ranges::stable_sort(costs, {}, &EncodingCost::bits);
    std::vector<Encoding> ranked;
    for (EncodingCost& cost : costs) {
        Encoding& guess = ranked.emplace_back(std::move(cost.encoding));
        if (!named && !trim(declared).empty()) {
            guess.doubt = std::make_shared<Sentence>(say("unknown-encoding",
                                                         "the encoding {} is unknown, so the text is read as {}",
                                                         quote(declared, guess), guess.name));
        } else if (!cost.fits) {
            guess.doubt = std::make_shared<Sentence>(
                say("ill-fitting-encoding", "the text is read as {}, which fits it badly", guess.name));
        }
    }
    return ranked;
}

std::string decode_unlabelled(std::string_view bytes) {
    if (is_ascii(bytes) || is_utf8(bytes)) return std::string(bytes);
    return to_utf8(bytes, possible_encodings(bytes).front());
}

}  // namespace sgftally
