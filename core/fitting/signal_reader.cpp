#include "core/base/dates.h"
#include "core/fitting/observations.h"
#include "core/formats/tables/layout.h"
#include "core/sky/time_scales.h"

#include <regex>

// Tables of transit times and of radial velocities, under the headers that astronomers give them.

namespace orrery {
namespace {

/// A header as words in lower case, such as "time", "bjd", "tdb", "minus" and "2450000".
class Header {
public:
    explicit Header(const Column& column) : m_text(lowered((column.header + " " + column.unit).substr(0, 200))) {
        std::string spaced = m_text;
        std::ranges::replace_if(
            spaced,
            [](char letter) { return std::string_view("_-/()[]{},.:#$\\^+").find(letter) != std::string_view::npos; },
            ' ');
        m_words = split(spaced, ' ');
        std::erase(m_words, "");
    }

    bool has(std::initializer_list<std::string_view> words) const {
        return std::ranges::any_of(m_words,
                                   [&](const std::string& word) { return std::ranges::count(words, word) > 0; });
    }
    bool isOnly(std::initializer_list<std::string_view> words) const {
        return !m_words.empty() && std::ranges::count(words, joined(m_words, "")) > 0;
    }
    bool isUncertainty() const {
        return has({"sigma", "σ", "sig", "unc", "uncertainty", "error", "svrad", "erv", "dtc", "std"}) ||
               (m_words.size() > 1 && (m_words[0] == "e" || m_words[0] == "d")) ||
               std::ranges::any_of(
                   m_words, [](const std::string& word) { return word.starts_with("err") || word.ends_with("err"); });
    }
    bool isDerived() const {
        return has({"model", "calc", "calculated", "computed", "predicted", "oc", "ttv", "residual"});
    }
    bool isJulian() const {
        return has({"bjd", "hjd", "jd", "mjd", "bmjd", "rjd", "bkjd", "btjd", "bjdtdb", "bjdutc", "jdb"});
    }

    /// The Julian date from which its figures count.
    double julianZero() const {
        static const std::regex offset(R"((?:-|−|–|minus)[ _]*(2[ ,]?4\d\d[ ,]?\d{3}(?:\.\d+)?))");
        if (std::smatch found; std::regex_search(m_text, found, offset)) {
            std::string digits = found[1];
            std::erase_if(digits, [](char letter) { return letter == ' ' || letter == ','; });
            return parseNumber(digits).value_or(0);
        }
        return has({"mjd", "bmjd"}) ? 2400000.5
               : has({"rjd"})       ? 2400000
               : has({"bkjd"})      ? 2454833
               : has({"btjd"})      ? 2457000
                                    : 0;
    }

    /// In SI; 0 if it names none.
    double unitOf(Dimension dimension) const {
        if (dimension == dimension::speed)
            return has({"km", "kms", "kmps"})                   ? 1000
                   : has({"cm", "cms"})                         ? 0.01
                   : has({"au"})                                ? bracketedUnit(dimension)
                   : has({"m", "ms", "mps", "mnvel", "errvel"}) ? 1
                                                                : 0;
        for (const std::string& word : std::span(m_words).subspan(std::min<std::size_t>(1, m_words.size())))
            if (measures(word, dimension))
                return parseUnit(word, dimension);
        return isJulian() || julianZero() > 0 ? si::day : 0;
    }

private:
    double bracketedUnit(Dimension dimension) const {
        const std::size_t start = m_text.find("au");
        return parseUnit(trimmed(m_text.substr(start, m_text.find_first_of(")]", start) - start)), dimension);
    }

    std::string m_text;
    Names m_words;
};

/// The place of each column that matters, or -1.
struct SignalColumns {
    explicit SignalColumns(const std::vector<Column>& columns) : headers(columns.begin(), columns.end()) {
        const auto first = [&](const auto& suits, Index from = 0) {
            const auto found = std::find_if(headers.begin() + from, headers.end(), suits);
            return found == headers.end() ? Index{-1} : found - headers.begin();
        };
        const auto isMeasured = [](const Header& one) { return !one.isUncertainty() && !one.isDerived(); };
        velocity = first([&](const Header& one) {
            return isMeasured(one) && one.has({"velocity", "rv", "rvs", "vrad", "mnvel", "vel", "radvel", "vr", "hrv"});
        });
        time = first([&](const Header& one) { return isMeasured(one) && (one.isJulian() || one.julianZero() > 0); });
        if (time < 0)
            time = first([&](const Header& one) {
                return isMeasured(one) && one.has({"time", "times", "t", "tc", "t0", "tt", "tmid", "tobs", "midtime",
                                                   "midtransit", "midpoint", "date"});
            });
        number = first([](const Header& one) {
            return one.isOnly({"epoch", "n", "e", "no", "number", "transit", "transitnumber", "transitno", "cycle",
                               "orbit", "ntransit"});
        });
        if (time < 0 && number >= 0 && headers[number].has({"epoch"}))
            time = std::exchange(number, -1);
        // A table may have uncertainties of other things too. The one that is meant follows its figure.
        const auto isSigma = [](const Header& one) { return one.isUncertainty() && !one.isDerived(); };
        sigma = first(isSigma, std::max<Index>(0, velocity >= 0 ? velocity : time));
        sigma = sigma >= 0 ? sigma : first(isSigma);
        const auto isOneSided = [](const Header& one) {
            return one.isUncertainty() && one.has({"upper", "lower", "plus", "minus", "hi", "lo", "high", "low", "up",
                                                   "down", "p", "m", "err1", "err2"});
        };
        if (sigma >= 0 && sigma + 1 < std::ssize(headers) && isOneSided(headers[sigma]) &&
            isOneSided(headers[sigma + 1]) && velocity < 0)
            otherSigma = sigma + 1;
        body = first([](const Header& one) {
            return one.isOnly({"name", "planet", "body", "plname", "planetname", "letter", "plletter", "object"});
        });
        if (velocity >= 0 && body < 0)
            body = first([](const Header& one) { return one.isOnly({"star", "component"}); });
        instrument = first([](const Header& one) {
            return one.isOnly(
                {"instrument", "inst", "ins", "insname", "tel", "telescope", "spectrograph", "source", "dataset"});
        });
    }

    std::vector<Header> headers;
    Index time = -1, velocity = -1, sigma = -1, otherSigma = -1, number = -1, body = -1, instrument = -1;
};

class SignalReader {
public:
    SignalReader(const Layout& layout, const Scenario& scenario)
        : m_columns(layout.columns), m_scenario(scenario), m_clock(m_columns.headers[m_columns.time]) {
        if (m_columns.sigma < 0)
            throw Error(Core::tr("the table needs a column “sigma”, with each observation's uncertainty."));
        std::vector<std::size_t> figures;
        for (const Index column : {m_columns.time, m_columns.velocity, m_columns.sigma})
            if (column >= 0)
                figures.push_back(column);
        m_comma = commaIn(layout, figures);
        const Header& sigma = m_columns.headers[m_columns.sigma];
        m_timeUnit = m_clock.unitOf(dimension::time);
        if (m_columns.velocity >= 0) {
            m_valueUnit = m_columns.headers[m_columns.velocity].unitOf(dimension::speed);
            m_sigmaUnit = sigma.unitOf(dimension::speed);
            m_valueUnit = m_valueUnit > 0 ? m_valueUnit : m_sigmaUnit;
        } else {
            m_valueUnit = m_timeUnit;
            m_sigmaUnit = sigma.unitOf(dimension::time);
        }
        m_sigmaUnit = m_sigmaUnit > 0 ? m_sigmaUnit : m_valueUnit;
    }

    Signal read(std::span<const std::string> cells) {
        const auto cell = [&](Index column) {
            return column < 0 || column >= std::ssize(cells) ? std::string()
                                                             : std::string(unguarded(trimmed(cells[column])));
        };
        Signal signal;
        signal.time = timeIn(cell(m_columns.time));
        const bool isVelocity = m_columns.velocity >= 0;
        const Dimension measure = isVelocity ? dimension::speed : dimension::time;
        const double sigmaUnit = m_sigmaUnit == 0 && !isVelocity && m_hasJulianDates ? si::day : m_sigmaUnit;
        signal.sigma = quantityIn(cell(m_columns.sigma), "sigma", measure, sigmaUnit);
        if (m_columns.otherSigma >= 0)
            signal.sigma = (std::abs(signal.sigma) +
                            std::abs(quantityIn(cell(m_columns.otherSigma), "sigma", measure, sigmaUnit))) /
                           2;
        if (!(signal.sigma > 0))
            throw Error(Core::tr("%1: %2").arg("sigma", Core::tr("must be above 0, not %1.").arg(signal.sigma)));
        signal.body = bodyNamed(cell(m_columns.body), isVelocity);
        if (isVelocity) {
            signal.velocity = quantityIn(cell(m_columns.velocity), "velocity", measure, m_valueUnit);
            signal.instrument = cell(m_columns.instrument).empty() ? "rv" : cell(m_columns.instrument);
            const Units& units = m_scenario.units;
            if (m_valueUnit == 0 && !units.isDimensionless() && signal.sigma > 1e-4 * units.lightSpeed())
                throw Error(
                    Core::tr("the velocities have no unit, and are too large to be in %1. Head them “velocity (m/s)”.")
                        .arg(units.symbol(dimension::speed)));
        } else if (!cell(m_columns.number).empty()) {
            signal.number = parseNumber(cell(m_columns.number), m_comma).value_or(NAN);
            if (signal.number != std::round(signal.number))
                throw Error(Core::tr("“%1” cannot be read as %2.")
                                .arg(excerpt(cell(m_columns.number)), Core::tr("the number of a transit")));
        }
        return signal;
    }

    /// Julian dates can be the times of a scenario without an epoch only if it starts among them.
    void requireSameClock(std::span<const Signal> measured) const {
        if (measured.empty() || m_scenario.epoch || !m_hasJulianDates)
            return;
        const double first = std::ranges::min(measured, {}, &Signal::time).time,
                     last = std::ranges::max(measured, {}, &Signal::time).time;
        if (m_scenario.time < 2 * first - last || m_scenario.time > 2 * last - first)
            throw Error(Core::tr(
                "the times are Julian dates, but the scenario has no epoch and does not start near them. Give it "
                "an “epoch”, or a “time” on the table's own scale."));
    }

    Names notes() const {
        if (m_clock.has({"hjd", "jd", "mjd"}) && m_columns.velocity < 0)
            return {Core::tr("The times are taken as they stand. They should be barycentric, as BJD is.")};
        return {};
    }

private:
    /// A cell's own unit comes before the column's, and that before the scenario's.
    double quantityIn(const std::string& text, const char* key, Dimension dimension, double unit) const {
        return locatingKey(key, [&] {
            if (text.empty())
                throw Error(Core::tr("is missing."));
            const std::optional<double> bare = parseNumber(text, m_comma);
            if (bare && unit > 0 && m_scenario.units.isDimensionless())
                throw Error(Core::tr("has a unit, but the scenario has none."));
            return bare && unit > 0 ? *bare * (unit / m_scenario.units.inSi(dimension))
                                    : parseQuantity(text, dimension, m_scenario.units, m_comma);
        });
    }

    double timeIn(const std::string& text) {
        const std::optional<double> figure = locatingKey("time", [&] { return parseNumber(text, m_comma); });
        if (!figure && !text.empty())
            return locatingKey("time", [&] { return parseTime(text, m_scenario, m_comma); });
        const auto isOurAge = [](double day) { return day > 2.3e6 && day < 2.6e6; };
        const bool inDays = m_timeUnit == 0 ? m_scenario.units.time == "d" || m_scenario.epoch : m_timeUnit == si::day;
        const double zero = m_clock.julianZero();
        if (!figure || !(m_clock.isJulian() || zero > 0 || (inDays && isOurAge(*figure))))
            return quantityIn(text, "time", dimension::time, m_timeUnit);
        m_hasJulianDates = true;
        if (!m_scenario.epoch)
            return quantityIn(text, "time", dimension::time, si::day);
        if (zero > 0 && isOurAge(*figure))
            throw Error(Core::tr("%1 is a full Julian date, but the header names an offset.").arg(text));
        if (!isOurAge(zero + *figure))
            throw Error(Core::tr("%1 is no Julian date of our age. Name its offset in the header, as in “BJD-2450000”.")
                            .arg(text));
        const double date = dateFromJulian(zero) + *figure * si::day;
        return m_scenario.timeAt(m_clock.has({"utc", "bjdutc"}) ? dateFromUtc(date) : date);
    }

    /// "TRAPPIST-1 b" is also the planet "b", and the other way round.
    const std::string& bodyNamed(const std::string& name, bool isStar) {
        const BodyList& bodies = m_scenario.bodies;
        const auto [known, isNew] = m_bodies.try_emplace(name);
        if (!isNew)
            return known->second;
        const auto endsIn = [](const std::string& whole, const std::string& part) {
            return !part.empty() && whole.size() > part.size() && whole.ends_with(part) &&
                   std::string_view(" 0123456789").find(whole[whole.size() - part.size() - 1]) !=
                       std::string_view::npos;
        };
        Names all, same, alike;
        for (const Body& body : bodies) {
            all.push_back(body.name);
            const std::string own = lowered(body.name), given = lowered(name);
            if (body.name == name || own == given)
                same.insert(body.name == name ? same.begin() : same.end(), body.name);
            else if (name.empty() ? &body != &bodies[bodies.heaviest()] : endsIn(own, given) || endsIn(given, own))
                alike.push_back(body.name);
        }
        if (!same.empty() || (!isStar && alike.size() == 1))
            return known->second = same.empty() ? alike.front() : same.front();
        if (isStar && m_bodies.size() == 1) // the table is of one star, whatever it calls it
            return known->second = bodies[bodies.heaviest()].name;
        throw Error(name.empty()
                        ? Core::tr("the table needs a column “name”, which says whose each transit is.")
                        : Text(Core::tr("no body is named “%1”. %2").arg(excerpt(name), suggestion(name, all))));
    }

    SignalColumns m_columns;
    const Scenario& m_scenario;
    Header m_clock;
    Comma m_comma = Comma::unknown;
    double m_timeUnit = 0, m_valueUnit = 0, m_sigmaUnit = 0;
    bool m_hasJulianDates = false;
    std::map<std::string, std::string> m_bodies;
};

/// A row of units may stand under the names.
void takeSignalUnits(Layout& layout) {
    std::string_view rest = layout.body;
    const Names cells = cellsOf(takeLine(rest), layout.separator);
    if (cells.empty() ||
        std::ranges::any_of(cells, [](const std::string& cell) { return looseNumber(cell).has_value(); }))
        return;
    for (std::size_t k = 0; k < std::min(cells.size(), layout.columns.size()); ++k)
        layout.columns[k].unit = cells[k];
    layout.body = rest;
    ++layout.headerLine;
}

} // namespace

bool readSignals(std::string_view text, const Scenario* scenario, ObservationSet* set) {
    const auto isKnown = [&](const std::vector<Column>& columns, bool needsSigma) {
        const SignalColumns known(columns);
        return known.time >= 0 && (known.sigma >= 0 || (!needsSigma && (known.velocity >= 0 || known.body >= 0))) &&
               std::ranges::none_of(known.headers, [](const Header& one) {
                   return one.isOnly({"x", "vx", "a", "mass"});
               });
    };
    std::optional<Layout> layout = catalogueLayout(text, [&](const auto& columns) { return isKnown(columns, true); });
    if (!layout && set) // for the message that names what it lacks
        layout = catalogueLayout(text, [&](const auto& columns) { return isKnown(columns, false); });
    if (!layout || !set)
        return layout.has_value();
    if (!scenario || scenario->isCloth() || scenario->bodies.size() < 2)
        throw Error(Core::tr("transits and velocities need a scenario with a star and its planets, as a first guess."));
    takeSignalUnits(*layout);
    SignalReader reader(*layout, *scenario);
    const std::size_t first = set->measured.size();
    layout->forEachRow([&](std::int64_t line, std::span<const std::string> cells) {
        const bool repeatsHeader = std::ranges::equal(
            cells, layout->columns, {}, [](const std::string& cell) { return trimmed(cell); }, &Column::header);
        if (!repeatsHeader)
            atLine(line, [&] { set->measured.emplace_back(reader.read(cells)).line = line; });
        return set->size() <= limits::observations;
    });
    reader.requireSameClock(std::span(set->measured).subspan(first));
    std::ranges::copy(reader.notes(), std::back_inserter(set->notes));
    return true;
}

} // namespace orrery
