#include "core/formats/tables/catalogues.h"

#include "core/formats/tables/containers.h"
#include "core/formats/tables/readers.h"
#include "core/formats/tables/spacecraft.h"
#include "core/formats/tables/xml.h"

// The orbit data messages of CCSDS 502.0, as keywords or XML: ephemerides (OEM), single states (OPM), and mean
// elements (OMM).

namespace orrery {
namespace {

/// Without a key, the value is a whole line of data.
using KeywordHandler = std::function<void(std::int64_t line, const std::string& key, std::string_view value)>;

void readKeywordLines(std::string_view text, const KeywordHandler& handle) {
    for (std::int64_t number = 1; !text.empty(); ++number) {
        const std::string_view line = trimmed(takeLine(text));
        const std::size_t sign = line.find('=');
        if (line.empty() || line.starts_with('#') || lowered(line.substr(0, 7)) == "comment")
            continue;
        if (sign != std::string_view::npos)
            handle(number, lowered(trimmed(line.substr(0, sign))), trimmed(line.substr(sign + 1)));
        else if (line.front() > '9') // a mark such as META_START
            handle(number, lowered(line), {});
        else
            handle(number, {}, line);
    }
}

void readKeywordElements(std::string_view text, const KeywordHandler& handle) {
    const pugi::xml_document document = parseXml(text);
    std::int64_t number = 1;
    std::size_t counted = 0;
    document.find_node([&](pugi::xml_node node) {
        if (node.type() != pugi::node_element)
            return false;
        const auto offset = std::clamp<std::size_t>(node.offset_debug(), counted, text.size());
        number += std::ranges::count(text.substr(counted, offset - counted), '\n');
        counted = offset;
        const std::string name = lowered(node.name()), key = name.substr(name.find(':') + 1);
        handle(number, key == "metadata" ? "meta_start" : key, trimmed(node.text().get()));
        return false;
    });
}

/// Such as "Mars" for "MARS" and "MARS BARYCENTER", and whether the barycentre is meant.
std::pair<std::string, bool> bodyInCapitals(const std::string& text) {
    std::string name = lowered(text);
    const std::size_t suffix = name.find("barycent");
    name = trimmed(name.substr(0, suffix));
    if (name == "ssb" || name.starts_with("solar"))
        return {"Sun", true};
    if (name == "emb" || (name.starts_with("earth") && suffix != std::string::npos))
        return {"Earth", true};
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z')
        name[0] += 'A' - 'a';
    return {name, suffix != std::string::npos};
}

class OrbitMessage {
public:
    void take(std::int64_t line, const std::string& key, std::string_view value) {
        if (key.empty()) {
            if (!m_inCovariance && !m_keywords.empty())
                addState(line, wordsOf(value));
            return;
        }
        if (key == "meta_start")
            m_keywords.clear();
        if (key == "covariance_start" || key == "covariance_stop")
            m_inCovariance = key == "covariance_start";
        m_hasCovariance |= m_inCovariance || key == "cx_x";
        m_keywords[key] =
            value.ends_with(']') && key != "object_name" ? trimmed(value.substr(0, value.rfind('['))) : value;
        if (key == "z_dot") {
            std::vector<std::string_view> words;
            for (const char* part : {"epoch", "x", "y", "z", "x_dot", "y_dot", "z_dot"})
                words.emplace_back(m_keywords[part]);
            addState(line, words);
            for (const char* part : {"epoch", "x", "y", "z", "x_dot", "y_dot"})
                m_keywords.erase(part);
        }
        if (key == "mean_element_theory")
            m_hasMeanElements = true;
    }

    /// Keeps the present segment as a row, if it is one of mean elements.
    void endSegment() {
        if (!m_keywords.contains("mean_element_theory"))
            return;
        std::vector<std::string> cells;
        for (const auto& [key, value] : m_keywords) {
            const std::size_t place = m_meanElements.column(key);
            cells.resize(std::max(cells.size(), place + 1));
            cells[place] = value;
        }
        m_meanElements.addRow(cells);
        m_keywords.clear();
    }

    Table finish(const TableOptions& options, const Progress& progress) {
        endSegment();
        if (m_hasMeanElements)
            return meanElementLists().read(m_meanElements.finish(), options, progress);
        m_table.spacecraft = std::ranges::any_of(m_table.records, &Record::artificial);
        if (std::ranges::any_of(m_table.records,
                                [](const Record& r) { return r.artificial && r.body.parent == "Earth"; }))
            noteEarthSatellites(m_table);
        if (m_hasCovariance)
            m_table.notes.push_back(Core::tr("The message's covariances are not read."));
        return std::move(m_table);
    }

private:
    const std::string& keyword(const char* key) {
        if (const std::string& value = m_keywords[lowered(key)]; !value.empty())
            return value;
        throw Error(Core::tr("“%1” is missing.").arg(key));
    }

    void addState(std::int64_t line, const std::vector<std::string_view>& words) {
        m_table.addRow(line, [&] {
            if (words.size() != 7 && words.size() != 10) // the last three are an acceleration
                throw Error(Core::tr("a state needs a time, a position and a velocity."));
            Record record = recordOfObject();
            record.epoch = dateOfCcsdsTime(words[0], keyword("TIME_SYSTEM"));
            const Motion motion{
                {figureOf(Field::x, words[1]), figureOf(Field::y, words[2]), figureOf(Field::z, words[3])},
                {figureOf(Field::vx, words[4]), figureOf(Field::vy, words[5]), figureOf(Field::vz, words[6])}};
            const std::string& frameEpoch = m_keywords["ref_frame_epoch"];
            record.body.motion =
                inEcliptic(motion, keyword("REF_FRAME"),
                           frameEpoch.empty() ? *record.epoch : dateOfCcsdsTime(frameEpoch, keyword("TIME_SYSTEM")));
            return record;
        });
    }

    Record recordOfObject() {
        constexpr std::array natural{"Sun",     "Mercury", "Venus",  "Earth",   "Moon", "Mars",
                                     "Jupiter", "Saturn",  "Uranus", "Neptune", "Pluto"};
        Record record;
        std::tie(record.body.parent, record.fromBarycentre) = bodyInCapitals(keyword("CENTER_NAME"));
        const auto [name, barycentre] = bodyInCapitals(keyword("OBJECT_NAME"));
        // One satellite of the Earth is called VENUS.
        record.real =
            std::ranges::count(natural, name) > 0 && (record.body.parent != "Earth" || name == "Moon" || name == "Sun");
        record.artificial = !record.real;
        record.ofBarycentre = record.real && barycentre;
        record.body.name = record.real ? name : keyword("OBJECT_NAME");
        record.relative = true;
        record.hostUnknown = record.body.parent == "Sun" || record.real;
        return record;
    }

    Table m_table = spacecraftTable(Core::tr("CCSDS orbit message"));
    LayoutBuilder m_meanElements;
    std::map<std::string, std::string> m_keywords;
    bool m_inCovariance = false, m_hasCovariance = false, m_hasMeanElements = false;
};

} // namespace

std::optional<Table> readCcsds(std::string_view text, const TableOptions& options, const Progress& progress) {
    const std::string head = lowered(text.substr(0, 4000));
    const bool xml = trimmed(head).starts_with('<');
    if (std::ranges::none_of(
            std::array{"ccsds_oem_vers", "ccsds_opm_vers", "ccsds_omm_vers", "<oem", "<opm", "<omm"},
            [&](const char* mark) {
                const std::size_t at = head.find(mark); // a table of mean elements may have such a column
                return at != std::string::npos &&
                       (xml || trimmed(std::string_view(head).substr(at + std::strlen(mark))).starts_with('='));
            }))
        return std::nullopt;
    const auto lines = static_cast<double>(std::ranges::count(text, '\n') + 1);
    OrbitMessage message;
    std::int64_t taken = 0;
    (xml ? readKeywordElements
         : readKeywordLines)(text, [&](std::int64_t line, const std::string& key, std::string_view value) {
        if (++taken % 1024 == 0)
            reportProgress(progress, std::min(1.0, static_cast<double>(line) / lines));
        if (key == "meta_start" || key == "ccsds_omm_vers")
            message.endSegment();
        message.take(line, key, value);
    });
    return message.finish(options, {});
}

} // namespace orrery
