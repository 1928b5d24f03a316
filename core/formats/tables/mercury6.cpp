#include "core/formats/tables/readers.h"

#include "core/base/dates.h"
#include "core/formats/csv.h"

// The input of Chambers's Mercury6, in au, days and solar masses. A body is a line with its name and KEY=VALUE pairs,
// and then nine numbers on any lines: six for the orbit and three for the spin.

namespace orrery {
namespace {

/// A line such as "central mass (solar) = 1.0d0", found by the start of its label.
std::optional<std::string_view> settingIn(std::string_view text, std::string_view label) {
    for (int number = 0; number < 200 && !text.empty(); ++number) {
        const std::string_view line = trimmed(takeLine(text));
        if (const std::size_t sign = line.rfind('=');
            sign != std::string_view::npos && squeezed(line.substr(0, sign)).starts_with(label))
            return trimmed(line.substr(sign + 1));
    }
    return std::nullopt;
}

double settingOr(std::string_view text, std::string_view label, double standard) {
    const auto value = settingIn(text, label);
    return value ? figureOf(label, value->substr(0, value->find_first_of(" \t"))) : standard;
}

double dateOfDay(double day) {
    if (std::abs(day) > 1e13)
        throw Error(Core::tr("“%1” is too large.").arg(day));
    return dateFromJulian(day);
}

class BodyFile {
public:
    BodyFile(std::string_view text, Table& table, const Record& star) : m_table(table), m_star(star) {
        m_style = lowered(settingIn(text, "style").value_or("").substr(0, 3));
        if (m_style != "car" && m_style != "ast" && m_style != "com")
            throw Error(Core::tr("the style must be Cartesian, Asteroidal or Cometary."));
        for (WordLine& line : fortranLines(text, {})) {
            const std::string first = lowered(line.words[0]);
            if (first.starts_with(')') || first.starts_with('#'))
                continue;
            m_headed |= first.starts_with("style");
            if (m_headed && !first.starts_with("style") && first != "epoch" && !first.starts_with("epoch(") &&
                !first.starts_with("epoch="))
                m_lines.push_back(std::move(line));
        }
    }

    void read(const std::string& file) {
        for (std::size_t next = 0; next < m_lines.size();) {
            const WordLine& head = m_lines[next++];
            std::vector<std::string_view> numbers;
            // A name may be a number, so only the count shows where a body ends.
            for (; next < m_lines.size() && numbers.size() < 9 && !startsBody(m_lines[next]); ++next)
                numbers.insert(numbers.end(), m_lines[next].words.begin(), m_lines[next].words.end());
            m_table.addRow(head.number, [&] { return locatingKey(file, [&] { return readBody(head, numbers); }); });
        }
    }

    std::vector<std::string> outgassing;

private:
    static bool startsBody(const WordLine& line) {
        return std::ranges::none_of(line.words, isPlainNumber) ||
               std::ranges::any_of(line.words, [](std::string_view word) { return word.find('=') != word.npos; });
    }

    static std::map<std::string, double> keysOf(const WordLine& head) {
        std::vector<std::string_view> parts;
        for (const std::string_view word : std::span(head.words).subspan(1))
            std::ranges::copy(wordsOf(word, "="), std::back_inserter(parts));
        const std::vector<std::string> known{"m", "r", "d", "ep", "a1", "a2", "a3", "b"};
        std::map<std::string, double> keys;
        for (std::size_t k = 0; k < parts.size(); k += 2) {
            std::string key = lowered(parts[k]);
            key = key.starts_with("ep") ? "ep" : key;
            if (std::ranges::count(known, key) == 0)
                throw Error(Core::tr("“%1” is not a key of Mercury6.").arg(excerpt(parts[k])));
            keys[key] = figureOf(key, k + 1 < parts.size() ? parts[k + 1] : "");
        }
        return keys;
    }

    Record readBody(const WordLine& head, const std::vector<std::string_view>& numbers) {
        std::map<std::string, double> keys = keysOf(head);
        if (numbers.size() != 9)
            throw Error(Core::tr("“%1” needs 9 numbers, but has %2.").arg(excerpt(head.words[0]), numbers.size()));
        Record record;
        record.real = m_star.body.name == "Sun";
        Body& body = record.body;
        body.name = head.words[0];
        body.parent = m_star.body.name;
        body.mass = keys["m"];
        if (body.mass < 0)
            throw Error(Core::tr("%1: %2").arg("m", Core::tr("must be at least %1, not %2.").arg(0, body.mass)));
        const double density = 1e3 * (keys["d"] > 0 ? keys["d"] : 1); // r= counts Hill radii, and is no size
        body.radius = std::cbrt(3 * body.mass * si::solarMass / (4 * pi * density)) / si::au;
        record.epoch = keys.contains("ep") ? dateOfDay(keys["ep"]) : m_table.start;
        if (keys["a1"] != 0 || keys["a2"] != 0 || keys["a3"] != 0 || keys["b"] != 0)
            outgassing.push_back(body.name);
        if (m_style == "car") {
            const auto figure = [&](int k) { return figureOf(static_cast<Field>(int(Field::x) + k), numbers[k]); };
            body.motion = {{figure(0), figure(1), figure(2)}, {figure(3), figure(4), figure(5)}};
            record.relative = true;
            return record;
        }
        Orbit orbit;
        orbit.e = figureOf(Field::e, numbers[1]);
        orbit.i = figureOf(Field::i, numbers[2]);
        orbit.peri = figureOf(Field::peri, numbers[3]);
        orbit.node = figureOf(Field::node, numbers[4]);
        if (m_style == "ast") {
            orbit.a = figureOf(Field::a, numbers[0]);
            orbit.meanAnomaly = figureOf(Field::meanAnomaly, numbers[5]);
        } else {
            const double pericentre = dateOfDay(figureOf(Field::periapsisDate, numbers[5]));
            record.epoch = record.epoch.value_or(pericentre);
            orbit.q = figureOf(Field::q, numbers[0]);
            orbit.sincePeriapsis = (*record.epoch - pericentre) / si::day;
        }
        record.orbit = checkedOrbit(orbit);
        return record;
    }

    Table& m_table;
    const Record& m_star;
    std::string m_style;
    bool m_headed = false;
    std::vector<WordLine> m_lines;
};

Record starOfParameters(std::string_view text) {
    Record star = centralStar(settingOr(text, "centralmass", 1), Units::astronomical());
    star.body.radius = settingOr(text, "radiusofcentral", 0.005);
    star.body.j2 = settingOr(text, "centralj2", 0);
    if (const double j4 = settingOr(text, "centralj4", 0); j4 != 0)
        star.body.editFigure().j4 = j4;
    if (!(star.body.mass > 0) || star.body.radius < 0)
        throw Error(Core::tr("the central body needs a mass above 0, and a radius that is not below it."));
    return star;
}

} // namespace

std::string mercury6Role(std::string_view text) {
    text = text.substr(0, 20'000);
    if (settingIn(text, "algorithm") && settingIn(text, "starttime"))
        return "param";
    if (!settingIn(text, "style"))
        return {};
    return settingIn(text, "epoch") ? "big" : "small";
}

std::optional<Table> readMercury6(const std::vector<std::string_view>& texts) {
    std::map<std::string, std::string_view> files;
    for (const std::string_view text : texts)
        if (const std::string role = mercury6Role(text); !role.empty())
            files.emplace(role, text);
    if (files.empty())
        return std::nullopt;
    if (!files.contains("big") && !files.contains("small"))
        throw Error(Core::tr("this is Mercury6's param.in, which lists no bodies. Import big.in."));
    Table table;
    table.format = "Mercury6";
    table.units = Units::astronomical();
    table.wholeSystem = files.contains("big");
    table.notes.push_back(files.contains("param")
                              ? Core::tr("Of param.in, only the central body is used. Orrery chooses its own method.")
                              : Core::tr("No param.in was found, so the central body is taken for the Sun."));
    const Record star = locatingKey("param.in", [&] { return starOfParameters(files["param"]); });
    table.addRecord(star);
    if (files.contains("big"))
        table.start = locatingKey("big.in", [&] { return dateOfDay(settingOr(files["big"], "epoch", 0)); });
    std::vector<std::string> outgassing;
    for (const std::string role : {"big", "small"}) {
        if (!files.contains(role))
            continue;
        BodyFile file = locatingKey(role + ".in", [&] { return BodyFile(files[role], table, star); });
        file.read(role + ".in");
        outgassing.insert(outgassing.end(), file.outgassing.begin(), file.outgassing.end());
    }
    const auto dated =
        std::ranges::find_if(table.records, [](const Record& record) { return record.epoch.has_value(); });
    const double day = julianFromDate(table.start ? *table.start : dated == table.records.end() ? 0 : *dated->epoch);
    table.undated = day < 1e6 || day > 1e7;
    if (table.undated)
        table.notes.push_back(Core::tr("The epoch %1 is no Julian date, so the file sets no date.").arg(day));
    if (!outgassing.empty())
        table.notes.push_back(Core::tr("Non-gravitational forces are left out for: %1.").arg(someOf(outgassing)));
    return table;
}

} // namespace orrery
