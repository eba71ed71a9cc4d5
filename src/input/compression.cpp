// gzip, bzip2, xz and zstd, each by its own library. libarchive's filters would pass damage on unseen: they skip gzip's
// checksum, and take a corrupt bzip2 header for the end. They also refuse the long windows of `zstd --long`.
#include "input/unpacker.hpp"

#include <bzlib.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <numeric>

namespace sgftally {
namespace {

using namespace std::string_view_literals;

/// The result of one call to a decoder. The decoder takes what it has used off the fronts of its input and output.
struct Outcome {
    bool has_ended = false;
    std::string_view fault{};
};

/// zlib, libbz2 and liblzma name the fields of their streams alike.
template <class Stream, class Call>
auto run_on(Stream& stream, std::string_view& in, std::span<char>& out, const Call& call) {
    stream.next_in = reinterpret_cast<decltype(stream.next_in)>(const_cast<char*>(in.data()));
    stream.avail_in = static_cast<unsigned>(in.size());
    stream.next_out = reinterpret_cast<decltype(stream.next_out)>(out.data());
    stream.avail_out = static_cast<unsigned>(out.size());
    const auto status = call(&stream);
    in.remove_prefix(in.size() - stream.avail_in);
    out = out.last(stream.avail_out);
    return status;
}

void require_memory(bool has_it) {
    if (!has_it) throw std::bad_alloc();
}

constexpr std::string_view kCorrupt = "its data are spoilt";
constexpr std::string_view kCutOff = "it ends too early";

struct Kind {
    std::string_view name;
    std::string_view magic;
    bool allows_tail;  ///< other bytes may follow the last stream, as the format's own program has it
};

// Each of these decodes one stream.

struct Gzip {
    static constexpr Kind kKind{"gzip", "\x1F\x8B\x08", true};
    z_stream stream{};

    Gzip() { require_memory(inflateInit2(&stream, 16 + MAX_WBITS) == Z_OK); }  // 16 asks for gzip's header
    ~Gzip() { inflateEnd(&stream); }
    static bool starts(std::string_view head) { return head.starts_with(kKind.magic.substr(0, 2)); }
    Outcome decode(std::string_view& in, std::span<char>& out) {
        const int status = run_on(stream, in, out, [](z_stream* own) { return inflate(own, Z_NO_FLUSH); });
        require_memory(status != Z_MEM_ERROR);
        return {status == Z_STREAM_END, stream.msg == nullptr ? "" : stream.msg};
    }
};

struct Bzip2 {
    static constexpr Kind kKind{"bzip2", "BZh91AY&SY", true};
    bz_stream stream{};

    Bzip2() { require_memory(BZ2_bzDecompressInit(&stream, 0, 0) == BZ_OK); }
    ~Bzip2() { BZ2_bzDecompressEnd(&stream); }
    static bool starts(std::string_view head) {
        // After the block size comes the magic number of a block, or of the end of an empty stream.
        return head.starts_with("BZh") && head.size() > 4 && (head[4] == '1' || head[4] == '\x17');
    }
    Outcome decode(std::string_view& in, std::span<char>& out) {
        const int status = run_on(stream, in, out, BZ2_bzDecompress);
        require_memory(status != BZ_MEM_ERROR);
        return {status == BZ_STREAM_END, status < 0 ? kCorrupt : ""};
    }
};

struct Xz {
    static constexpr Kind kKind{"xz", "\xFD\x37zXZ\0"sv, false};
    lzma_stream stream{};

    Xz() { require_memory(lzma_stream_decoder(&stream, UINT64_MAX, 0) == LZMA_OK); }
    ~Xz() { lzma_end(&stream); }
    static bool starts(std::string_view head) { return head.starts_with(kKind.magic); }
    Outcome decode(std::string_view& in, std::span<char>& out) {
        const lzma_ret status = run_on(stream, in, out, [](lzma_stream* own) { return lzma_code(own, LZMA_RUN); });
        require_memory(status != LZMA_MEM_ERROR);
        return {status == LZMA_STREAM_END, status > LZMA_STREAM_END && status != LZMA_BUF_ERROR ? kCorrupt : ""};
    }
};

struct Zstd {
    static constexpr Kind kKind{"zstd", "\x28\xB5\x2F\xFD", false};
    std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context{ZSTD_createDCtx(), ZSTD_freeDCtx};

    Zstd() {
        require_memory(context != nullptr);
        ZSTD_DCtx_setParameter(context.get(), ZSTD_d_windowLogMax,
                               ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
    }
    /// The second kind is a frame that is to be skipped.
    static bool starts(std::string_view head) {
        return head.starts_with(kKind.magic) ||
               (head.size() >= 4 && (head[0] & 0xF0) == 0x50 && head.substr(1, 3) == "\x2A\x4D\x18");
    }
    Outcome decode(std::string_view& in, std::span<char>& out) const {
        ZSTD_inBuffer from{in.data(), in.size(), 0};
        ZSTD_outBuffer to{out.data(), out.size(), 0};
        const std::size_t status = ZSTD_decompressStream(context.get(), &to, &from);
        require_memory(ZSTD_getErrorCode(status) != ZSTD_error_memory_allocation);
        in.remove_prefix(from.pos);
        out = out.subspan(to.pos);
        return {status == 0, ZSTD_isError(status) != 0 ? ZSTD_getErrorName(status) : ""};
    }
};

/// A file may be several streams joined, and may be padded with zeros.
template <class Decoder>
class Decompressor final : public Source {
public:
    explicit Decompressor(Source& packed) : packed_(packed) {}

private:
    std::size_t fetch(std::span<char> into) override {
        std::span<char> room = into;
        // What came before a fault is handed on first.
        while (room.size() == into.size()) {
            if (!fault_.empty()) throw Error(code::kUnreadable, describe_fault());
            if (!decoder_ && !find_stream()) return 0;
            Decoder& decoder = decoder_ ? *decoder_ : decoder_.emplace();
            const std::string_view ahead = packed_.peek(1);
            std::string_view rest = ahead;
            const Outcome outcome = decoder.decode(rest, room);
            packed_.skip(ahead.size() - rest.size());
            fault_ = outcome.fault;
            if (outcome.has_ended) decoder_.reset();
            if (decoder_ && fault_.empty() && ahead.empty() && room.size() == into.size()) fault_ = kCutOff;
        }
        return into.size() - room.size();
    }

    [[nodiscard]] Sentence describe_fault() const {
        if (fault_ == kCutOff)
            return say("stream-ends-early", "damaged {} file: {}", Decoder::kKind.name, EnglishOnly{fault_});
        return say("damaged-stream", "damaged {} file: {}", Decoder::kKind.name, EnglishOnly{fault_});
    }

    /// Returns false at the end of the file.
    bool find_stream() {
        while (packed_.peek(1).starts_with('\0')) packed_.skip(1);
        const std::string_view head = packed_.peek(Decoder::kKind.magic.size()).substr(0, Decoder::kKind.magic.size());
        if (head.empty() || Decoder::starts(head)) return !head.empty();
        // Bytes that mostly match the magic number are a damaged stream. Others are only trailing garbage.
        const std::size_t alike = std::transform_reduce(head.begin(), head.end(), Decoder::kKind.magic.begin(),
                                                        std::size_t{0}, std::plus{}, std::equal_to{});
        if (Decoder::kKind.allows_tail && 2 * alike <= head.size())
            throw UnreadableTail(
                code::kStrayText,
                say("bytes-after-stream", "other bytes follow the {} stream, and are skipped", Decoder::kKind.name));
        throw UnreadableTail(
            code::kUnreadable,
            say("damaged-next-stream", "damaged {} file: no stream starts where one has ended; the rest is lost",
                Decoder::kKind.name));
    }

    Source& packed_;
    std::optional<Decoder> decoder_;  ///< none between streams
    std::string_view fault_;
};

}  // namespace

std::unique_ptr<Source> open_compressed(Source& packed) {
    const std::string_view head = packed.peek(Xz::kKind.magic.size());
    if (Gzip::starts(head)) return std::make_unique<Decompressor<Gzip>>(packed);
    if (Bzip2::starts(head)) return std::make_unique<Decompressor<Bzip2>>(packed);
    if (Xz::starts(head)) return std::make_unique<Decompressor<Xz>>(packed);
    if (Zstd::starts(head)) return std::make_unique<Decompressor<Zstd>>(packed);
    return nullptr;
}

}  // namespace sgftally
