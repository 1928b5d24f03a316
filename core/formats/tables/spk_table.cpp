#include "core/formats/tables/spk_table.h"

#include "core/formats/csv.h"
#include "core/formats/examples.h"
#include "core/formats/naif_codes.h"
#include "core/formats/spk.h"
#include "core/formats/tables/readers.h"

#include <set>

namespace orrery {
namespace {

/// The names that a kernel's comments give: as a text kernel would, as MKSPK's set-up does, or as Horizons does.
std::map<int, std::string> namesInComments(std::string_view comments, int onlyTarget) {
    std::map<int, std::string> names;
    std::string name;
    while (!comments.empty()) {
        const std::string_view line = trimmed(takeLine(comments));
        const std::size_t open = line.find('\''), close = line.rfind('\'');
        if (line.starts_with("NAIF_BODY_NAME") && open < close) {
            name = line.substr(open + 1, close - open - 1);
            for (std::size_t at = name.find("''"); at != std::string::npos; at = name.find("''", at + 1))
                name.erase(at, 1);
        } else if (line.starts_with("NAIF_BODY_CODE") && !name.empty()) {
            const std::vector<std::string_view> words = wordsOf(line, " +=()");
            if (const double code = parseNumber(words.back(), Comma::decimal).value_or(NAN); std::abs(code) < 2e9)
                names[static_cast<int>(code)] = std::exchange(name, {});
        } else if (line.starts_with("OBJECT_NAME") && open < close) {
            names.emplace(onlyTarget, line.substr(open + 1, close - open - 1));
        } else if (const std::size_t colon = line.find(':'); line.starts_with("Target body") && colon < line.size()) {
            names.emplace(onlyTarget, trimmed(line.substr(colon + 1, line.find('{') - colon - 1)));
        }
    }
    std::erase_if(names, [](const auto& entry) {
        return entry.second.empty() || std::ranges::any_of(entry.second, [](char letter) {
                   return letter < ' ' || letter > '~' || letter == '?';
               });
    });
    return names;
}

class KernelBodies {
public:
    KernelBodies(SpkKernel kernel, std::vector<std::string>& notes) : m_kernel(std::move(kernel)) {
        std::set<std::string> unread;
        for (const SpkSegment& segment : m_kernel.segments) {
            if (segment.isReadable())
                m_segments[segment.target].push_back(&segment);
            else
                unread.insert(Core::tr("%1 (type %2, frame %3)").arg(segment.target, segment.type, segment.frame));
        }
        const std::string unreadable =
            Core::tr("Only segments of types 1, 2, 3, 13 and 21, in J2000 or its ecliptic, can be read. Left out: %1.")
                .arg(someOf({unread.begin(), unread.end()}));
        if (m_segments.empty())
            throw Error(unread.empty() ? std::string(Core::tr("there is nothing in it.")) : unreadable);
        if (!unread.empty())
            notes.push_back(unreadable);
        m_names = namesInComments(m_kernel.comments, m_segments.size() == 1 ? m_segments.begin()->first : 0);
        const Scenario known = inUnits(loadExample("solar-system-moons"), Units::kilometres());
        for (const auto& [code, segments] : m_segments)
            if (std::optional<Record> record = recordOf(code, known))
                m_records.emplace(code, std::move(*record));
    }

    bool holdsSpacecraft() const { return !m_records.empty() && m_records.begin()->first < 0; }

    /// What all the bodies' segments cover; or else the first body's span.
    std::pair<double, double> commonSpan() const {
        std::pair<double, double> common(-INFINITY, INFINITY);
        for (const auto& [code, record] : m_records) {
            const auto [from, to] = spanOf(code);
            if (from <= common.second && to >= common.first)
                common = {std::max(common.first, from), std::min(common.second, to)};
        }
        return common;
    }

    /// Each body at the date, or at the nearest one that its segments cover.
    std::vector<Record> rowsAt(double date) const {
        std::vector<Record> rows;
        for (const auto& [code, pattern] : m_records) {
            const auto nearest = [&](const SpkSegment* segment) {
                return std::clamp(date, segment->from, segment->to);
            };
            const double epoch = nearest(std::ranges::min(
                m_segments.at(code), {}, [&](const SpkSegment* segment) { return std::abs(nearest(segment) - date); }));
            Record& record = rows.emplace_back(pattern);
            record.epoch = epoch;
            measure(record, code, epoch);
        }
        return rows;
    }

private:
    std::pair<double, double> spanOf(int code) const {
        const auto& segments = m_segments.at(code);
        return {std::ranges::min(segments, {}, &SpkSegment::from)->from,
                std::ranges::max(segments, {}, &SpkSegment::to)->to};
    }

    std::string nameOf(int code) const {
        const std::string standard = naifNameOf(code);
        if (!standard.empty() && !standard.starts_with('('))
            return standard;
        if (const auto named = m_names.find(code); named != m_names.end())
            return named->second;
        return standard.empty() ? "SPK " + std::to_string(code) : standard;
    }

    /// A planet is taken at its system's barycentre where the kernel has that, as the built-in planets are. The Earth
    /// is not, since the Moon is a body of its own.
    std::optional<Record> recordOf(int code, const Scenario& known) const {
        const bool barycentre = code >= 1 && code <= 9;
        const bool ownCentreOnly =
            isNaifPlanet(code) && m_segments.at(code).back()->centre == code / 100 && !m_segments.contains(code / 100);
        if (code == 0 || code == naifSun || ownCentreOnly || (code == 3 && m_segments.contains(399)) ||
            (isNaifPlanet(code) && code != 399 && m_segments.contains(code / 100)))
            return std::nullopt;
        Record record;
        record.real = record.relative = true;
        record.ofBarycentre = barycentre;
        record.line = std::ssize(m_records) + 1;
        record.body.name = nameOf(code);
        if (const Index row = known.bodies.find(record.body.name);
            row >= 0 && code > 400 && code < 1000 && !isNaifPlanet(code)) {
            record.body = known.bodies[row]; // a kernel has no masses or sizes
            record.body.id = 0;
        }
        record.body.editLook().source = "SPK";
        return record;
    }

    /// The motion of a code about each centre that its segments lead to at a date, itself first.
    std::vector<std::pair<int, Motion>> chainOf(int code, double date) const {
        std::vector<std::pair<int, Motion>> chain{{code, {}}};
        while (chain.size() < 20 && m_segments.contains(chain.back().first)) {
            const auto& segments = m_segments.at(chain.back().first);
            const auto found = std::find_if(segments.rbegin(), segments.rend(), [&](const SpkSegment* segment) {
                return segment->from <= date && date <= segment->to;
            });
            if (found == segments.rend())
                break;
            chain.emplace_back((*found)->centre, chain.back().second + (*found)->at(date));
        }
        return chain;
    }

    /// Measures a moon from its planet, and any other body from the Sun, as far as the kernel allows.
    void measure(Record& record, int code, double date) const {
        const auto own = chainOf(code, date);
        const int system = code > 100 && code < 1000 && !isNaifPlanet(code) ? code / 100 : 0;
        std::vector<int> wanted{naifSun, own[1].first};
        if (system != 0)
            wanted.insert(wanted.begin(), {system == 3 ? 399 : system, system == 3 ? 3 : 100 * system + 99});
        else if (own[1].first > naifSun || (own[1].first != 0 && !isNaifPlanet(code)))
            wanted = {own[1].first};
        for (const int centre : wanted) {
            for (const auto& [shared, centreFromShared] : chainOf(centre, date)) {
                const auto link = std::ranges::find(own, shared, &std::pair<int, Motion>::first);
                if (link == own.end())
                    continue;
                record.body.motion = link->second - centreFromShared;
                record.body.parent = nameOf(centre);
                record.fromBarycentre = centre >= 0 && centre <= 9;
                record.hostUnknown = system != 0
                                         ? centre != system && centre / 100 != system
                                         : code < 0 || centre != naifSun || (code >= 1000 && own[1].first != naifSun);
                return;
            }
        }
    }

    SpkKernel m_kernel;
    std::map<int, std::vector<const SpkSegment*>> m_segments;
    std::map<int, std::string> m_names;
    std::map<int, Record> m_records;
};

} // namespace

std::optional<Table> readSpkKernel(std::string_view bytes, const TableOptions& options) {
    if (!isSpiceFile(bytes))
        return std::nullopt;
    Table table;
    const auto bodies = std::make_shared<const KernelBodies>(parseSpk(bytes), table.notes);
    table.format = Core::tr("SPICE kernel (SPK)");
    table.units = Units::kilometres();
    table.existing = options.existing;
    table.ephemeris = true;
    table.spacecraft = bodies->holdsSpacecraft();
    table.rowsAt = [bodies](double date) { return bodies->rowsAt(date); };
    auto [from, to] = bodies->commonSpan();
    if (!table.spacecraft && from < 0 && to > 0)
        from = 0; // a kernel of many centuries starts where the built-in planets do
    const std::size_t count = std::isfinite(from) ? bodies->rowsAt(from).size() : 0;
    const int steps = count == 0 ? -1 : from == to ? 0 : count > 1000 ? 1 : 50;
    for (int step = 0; step <= steps; ++step)
        for (Record& record : bodies->rowsAt(std::lerp(from, to, static_cast<double>(step) / std::max(steps, 1))))
            table.addRecord(std::move(record));
    return table;
}

} // namespace orrery
