#include "core/formats/spk.h"

#include <bit>
#include <cstring>

namespace orrery {
namespace {

constexpr std::size_t dafRecord = 1024, dafWords = 128, dafCommentBytes = 1000, summariesInRecord = 25,
                      summaryBytes = 40;
/// Bytes that a transfer as text would change.
constexpr std::string_view transferProbe{"FTPSTR:\r:\n:\r\n:\r\0:\x81:\x10\xce:ENDFTP", 28};
constexpr std::size_t transferProbeAt = 699;

[[noreturn]] void refuseKernel(const std::string& cause) {
    throw Error(Core::tr("the kernel is damaged: %1").arg(cause));
}

class DafReader {
public:
    explicit DafReader(std::string_view bytes) : m_bytes(bytes) {
        m_swapped = number<std::int32_t>(8) != 2; // old files do not name their byte order
    }

    std::string_view text(std::size_t at, std::size_t size) const {
        if (at > m_bytes.size() || size > m_bytes.size() - at)
            refuseKernel(Core::tr("it is cut short."));
        return m_bytes.substr(at, size);
    }

    template <class Number>
    Number number(std::size_t at) const {
        std::array<char, sizeof(Number)> raw{};
        std::ranges::copy(text(at, raw.size()), raw.begin());
        if (m_swapped)
            std::ranges::reverse(raw);
        return std::bit_cast<Number>(raw);
    }

    /// A count or a record's number that is kept as a double.
    std::size_t count(std::size_t at, std::size_t most) const {
        const auto value = number<double>(at);
        if (!(value >= 0 && value <= static_cast<double>(most) && value == std::floor(value)))
            refuseKernel(Core::tr("its list of segments makes no sense."));
        return static_cast<std::size_t>(value);
    }

    SpkSegment segment(std::size_t at, std::size_t& wordsLeft) const {
        const auto whole = [&](int k) { return number<std::int32_t>(at + 16 + 4 * k); };
        SpkSegment segment{number<double>(at), number<double>(at + 8), whole(0), whole(1), whole(2), whole(3)};
        const std::int64_t first = whole(4), size = std::int64_t{whole(5)} - first + 1;
        if (first < 1 || size < 1 || !(-1e15 < segment.from && segment.from <= segment.to && segment.to < 1e15))
            refuseKernel(Core::tr("its list of segments makes no sense."));
        text(8 * (first - 1), 8 * size);
        if (std::cmp_greater(size, wordsLeft)) // they overlap, and would fill the memory
            refuseKernel(Core::tr("its list of segments makes no sense."));
        wordsLeft -= size;
        segment.data.resize(size);
        for (std::int64_t k = 0; k < size; ++k)
            segment.data[k] = number<double>(8 * (first - 1 + k));
        return segment;
    }

private:
    std::string_view m_bytes;
    bool m_swapped = false;
};

/// SPICE takes only printable ASCII.
std::string printable(std::string_view text) {
    std::string plain(text);
    std::ranges::replace_if(
        plain, [](char letter) { return letter != '\n' && (letter < ' ' || letter > '~'); }, '?');
    return plain;
}

template <class Number>
void putNumber(std::string& bytes, std::size_t at, Number number) {
    std::memcpy(&bytes[at], &number, sizeof number);
}

} // namespace

bool isSpiceFile(std::string_view bytes) {
    return bytes.starts_with("DAF/") || bytes.starts_with("NAIF/DAF") || bytes.starts_with("DAFETF NAIF DAF");
}

SpkKernel parseSpk(std::string_view bytes) {
    if (bytes.starts_with("DAFETF"))
        throw Error(Core::tr("this kernel is in SPICE's transfer format. Make it binary with NAIF's program tobin."));
    const DafReader daf(bytes);
    if (!bytes.starts_with("DAF/SPK") && !bytes.starts_with("NAIF/DAF"))
        throw Error(Core::tr("this is a SPICE kernel of the kind %1, and not an SPK, so it holds no orbits.")
                        .arg(printable(trimmed(daf.text(4, 4)))));
    if (const std::size_t at = bytes.substr(0, dafRecord).find("FTPSTR");
        at != std::string_view::npos && daf.text(at, transferProbe.size()) != transferProbe)
        refuseKernel(Core::tr("it was copied as text. Download it again as a binary file."));
    const auto first = daf.number<std::int32_t>(76);
    if (daf.number<std::int32_t>(8) != 2 || daf.number<std::int32_t>(12) != 6 || first < 2)
        refuseKernel(Core::tr("its list of segments makes no sense."));

    SpkKernel kernel;
    for (std::int32_t record = 1; record + 1 < first; ++record)
        kernel.comments += daf.text(record * dafRecord, dafCommentBytes);
    kernel.comments.resize(std::min(kernel.comments.find('\4'), kernel.comments.size()));
    std::ranges::replace(kernel.comments, '\0', '\n');
    std::size_t wordsLeft = bytes.size() / 8, recordsLeft = bytes.size() / dafRecord + 1;
    for (std::size_t record = first; record != 0; record = daf.count((record - 1) * dafRecord, 1U << 30U)) {
        if (recordsLeft-- == 0) // the list is a loop
            refuseKernel(Core::tr("its list of segments makes no sense."));
        const std::size_t start = (record - 1) * dafRecord, count = daf.count(start + 16, summariesInRecord);
        for (std::size_t k = 0; k < count; ++k) {
            kernel.segments.push_back(daf.segment(start + 24 + k * summaryBytes, wordsLeft));
            const std::string_view name = daf.text(start + dafRecord + k * summaryBytes, summaryBytes);
            kernel.segments.back().name = printable(trimmed(name.substr(0, name.find('\0'))));
        }
    }
    return kernel;
}

/// The file record, the comments, all the records of summaries and names, and then the data.
void writeSpk(OutputFile& file, const SpkKernel& kernel) {
    std::string comments = printable(kernel.comments);
    std::ranges::replace(comments, '\n', '\0');
    comments += '\4';
    const std::size_t commentRecords = (comments.size() + dafCommentBytes - 1) / dafCommentBytes,
                      first = 2 + commentRecords,
                      lists = std::max<std::size_t>(1, (kernel.segments.size() + summariesInRecord - 1) /
                                                           summariesInRecord);
    std::string head((first - 1 + 2 * lists) * dafRecord, '\0');
    for (std::size_t k = 0; k < commentRecords; ++k)
        comments.copy(&head[(1 + k) * dafRecord], dafCommentBytes, k * dafCommentBytes);

    std::size_t address = head.size() / 8 + 1;
    for (std::size_t list = 0; list < lists; ++list) {
        const std::size_t record = first + 2 * list, start = (record - 1) * dafRecord,
                          count = std::min(summariesInRecord, kernel.segments.size() - list * summariesInRecord);
        putNumber(head, start, static_cast<double>(list + 1 < lists ? record + 2 : 0));
        putNumber(head, start + 8, static_cast<double>(list > 0 ? record - 2 : 0));
        putNumber(head, start + 16, static_cast<double>(count));
        head.replace(start + dafRecord, dafRecord, dafRecord, ' ');
        for (std::size_t k = 0; k < count; ++k) {
            const SpkSegment& segment = kernel.segments[list * summariesInRecord + k];
            if (address + segment.data.size() > INT32_MAX)
                throw Error(Core::tr("The ephemeris is too large for one file. Ask for fewer bodies, or less time."));
            const std::size_t at = start + 24 + k * summaryBytes;
            putNumber(head, at, std::array{segment.from, segment.to});
            putNumber(head, at + 16,
                      std::array<std::int32_t, 6>{segment.target, segment.centre, segment.frame, segment.type,
                                                  static_cast<std::int32_t>(address),
                                                  static_cast<std::int32_t>(address + segment.data.size() - 1)});
            printable(segment.name).copy(&head[start + dafRecord + k * summaryBytes], summaryBytes);
            address += segment.data.size();
        }
    }
    head.replace(0, 8, "DAF/SPK ");
    putNumber(head, 8, std::array<std::int32_t, 2>{2, 6});
    head.replace(16, 60, "Orrery" + std::string(54, ' '));
    putNumber(head, 76,
              std::array{static_cast<std::int32_t>(first), static_cast<std::int32_t>(first + 2 * lists - 2),
                         static_cast<std::int32_t>(address)});
    head.replace(88, 8, std::endian::native == std::endian::little ? "LTL-IEEE" : "BIG-IEEE");
    head.replace(transferProbeAt, transferProbe.size(), transferProbe);

    file.write(head);
    for (const SpkSegment& segment : kernel.segments)
        file.write({reinterpret_cast<const char*>(segment.data.data()), 8 * segment.data.size()});
    file.write(std::string(8 * (dafWords - (address - 1) % dafWords), '\0')); // SPICE reads whole records
}

} // namespace orrery
