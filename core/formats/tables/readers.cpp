#include "core/formats/tables/readers.h"

#include "core/base/random.h"
#include "core/formats/csv.h"

#include <unicode/normalizer2.h>

namespace orrery {

std::vector<std::string_view> wordsOf(std::string_view line, std::string_view separators) {
    std::vector<std::string_view> words;
    for (std::size_t start = 0; start < line.size();) {
        const std::size_t end = std::min(line.find_first_of(separators, start), line.size());
        if (const std::string_view word = trimmed(line.substr(start, end - start)); !word.empty())
            words.push_back(word);
        start = end + 1;
    }
    return words;
}

std::vector<WordLine> fortranLines(std::string_view text, std::string_view remarks, std::size_t most) {
    std::vector<WordLine> lines;
    for (std::int64_t number = 1; !text.empty() && lines.size() < most; ++number) {
        const std::string_view line = takeLine(text);
        if (auto words = wordsOf(line.substr(0, line.find_first_of(remarks)), " \t,"); !words.empty())
            lines.push_back({number, std::move(words)});
    }
    return lines;
}

double figureOf(std::string_view column, std::string_view cell, Comma comma) {
    return locating([&] { return Core::tr("column “%1”").arg(excerpt(column)); },
                    [&] {
                        if (trimmed(cell).empty())
                            throw Error(Core::tr("the cell is empty."));
                        const auto value = parseNumber(trimmed(cell), comma);
                        if (!value)
                            throw Error(Core::tr("“%1” is not a number.").arg(excerpt(trimmed(cell))));
                        if (!(std::abs(*value) <= limits::magnitude))
                            throw Error(Core::tr("“%1” is too large.").arg(excerpt(cell)));
                        return *value;
                    });
}

double figureOf(Field field, std::string_view cell) {
    return figureOf(infoOf(field).label, cell);
}

double sizeOf(Field field, std::string_view cell) {
    const double value = figureOf(field, cell);
    if (value < 0)
        throw Error(Core::tr("%1: %2").arg(Core::tr("column “%1”").arg(infoOf(field).label),
                                           Core::tr("must be at least %1, not %2.").arg(0, excerpt(cell))));
    return value;
}

bool isPlainNumber(std::string_view word) {
    return word.find(',') == std::string_view::npos && parseNumber(word);
}

std::shared_ptr<const Orbit> checkedOrbit(const Orbit& orbit) {
    if (orbit.e < 0)
        throw Error(
            Core::tr("%1: %2").arg(infoOf(Field::e).label, Core::tr("must be at least %1, not %2.").arg(0, orbit.e)));
    Orbit shape = orbit; // the checks need no solution of Kepler's equation
    shape.meanAnomaly.reset();
    shape.sincePeriapsis.reset();
    motionOn(shape, 1);
    return std::make_shared<Orbit>(orbit);
}

void spreadAngles(Orbit& orbit, std::string_view name) {
    UErrorCode status = U_ZERO_ERROR;
    std::string composed; // macOS may write an accent apart from its letter
    icu::Normalizer2::getNFCInstance(status)
        ->normalize(icu::UnicodeString::fromUTF8(name), status)
        .toUTF8String(composed);
    Random random(stableHash(lowered(composed)));
    orbit.node = random.uniform(0, 360);
    orbit.peri = random.uniform(0, 360);
    orbit.meanAnomaly = random.uniform(0, 360);
}

void setMagnitude(Body& body, std::optional<double> h, std::optional<double> g) {
    if (!h || !(std::abs(*h) < 90))
        return;
    body.absoluteMagnitude = *h;
    if (g && *g >= -1 && *g <= 2)
        body.magnitudeSlope = *g;
}

Record centralStar(double mass, const Units& units) {
    Record star;
    star.central = true;
    star.body.mass = mass;
    star.body.name = std::abs(mass * units.inSi(dimension::mass) / si::solarMass - 1) < 0.01 ? "Sun" : "Star";
    return star;
}

std::string someOf(const std::vector<std::string>& names) {
    constexpr std::size_t most = 12;
    std::vector<std::string> first;
    for (std::size_t k = 0; k < std::min(most, names.size()); ++k)
        first.push_back(excerpt(names[k]));
    return names.size() <= most ? joined(first, ", ")
                                : Core::tr("%1 and %2 more").arg(joined(first, ", "), names.size() - most);
}

void noteFor(Table& table, const std::vector<std::string>& names, const std::string& text) {
    if (!names.empty())
        table.notes.push_back(Text(text).arg(someOf(names)));
}

} // namespace orrery
