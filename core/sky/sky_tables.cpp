#include "core/sky/sky_tables.h"

#include "core/formats/csv.h"
#include "core/sky/time_scales.h"

namespace orrery {
namespace {

/// Passes its rows on in large parts.
class RowStream {
public:
    explicit RowStream(const TextSink& sink) : m_sink(sink) {}

    template <class... Cells>
    RowStream& add(const Cells&... cells) {
        (m_rows << ... << cells);
        return *this;
    }
    void endRow() {
        m_rows.endRow();
        if (m_rows.text().size() > 1 << 20)
            flush();
    }
    void flush() { m_sink(std::exchange(m_rows, CsvRows()).text()); }

    /// A time that is a number must not be guarded as a text with a minus sign would be.
    RowStream& addTime(double time, const std::string& text, const Scenario& scenario) {
        return isDated(scenario) ? add(text) : add(time);
    }

private:
    const TextSink& m_sink;
    CsvRows m_rows;
};

} // namespace

void writeObservations(const TextSink& sink, const Observations& seen, const Scenario& scenario) {
    RowStream rows(sink);
    rows.add(isDated(scenario) ? "utc" : "time", "name");
    for (const char* column : placeColumns)
        rows.add(column);
    rows.endRow();
    auto place = seen.places.begin();
    for (const double time : seen.times) {
        const std::string text = formatSkyTime(time, scenario);
        for (const Index body : seen.bodies) {
            rows.addTime(time, text, scenario).add(scenario.bodies[body].name);
            for (const double figure : figuresOf(*place++))
                rows.add(figure);
            rows.endRow();
        }
    }
    rows.flush();
}

void writeAlmanac(const TextSink& sink, const std::vector<SkyEvent>& events, const Scenario& scenario) {
    RowStream rows(sink);
    rows.add(isDated(scenario) ? "utc" : "time", "kind", "a", "b", "type", "magnitude", "separation", "elevation",
             "longitude", "latitude")
        .endRow();
    for (const SkyEvent& event : events)
        rows.addTime(event.time, formatSkyTime(event.time, scenario), scenario)
            .add(infoOf(event.kind).id, event.a, event.b, event.type, event.magnitude, event.separation,
                 event.elevation, event.longitude, event.latitude)
            .endRow();
    rows.flush();
}

void writePorkchop(const TextSink& sink, const Porkchop& map, const Scenario& scenario) {
    const PlannersUnits to(scenario.units);
    RowStream rows(sink);
    rows.add("depart", "flight", "c3", "arrival_speed").endRow();
    for (Index column = 0; column < map.c3.cols(); ++column) {
        const double time = map.departures[column];
        const std::string text = formatSkyTime(time, scenario);
        for (Index row = 0; row < map.c3.rows(); ++row)
            rows.addTime(time, text, scenario)
                .add(std::round(1e9 * map.flights[row] * to.days) / 1e9, map.c3(row, column) * squared(to.speed),
                     map.arrivalSpeed(row, column) * to.speed)
                .endRow();
    }
    rows.flush();
}

std::vector<std::pair<std::string, Value>> transferSummary(const TransferAnswer& answer, const Scenario& scenario) {
    const PlannersUnits to(scenario.units);
    const auto [column, row] = answer.map.cheapest();
    const std::vector<double> ends = timesFrom(answer.map.departures[column], answer.map.flights[row], 2, scenario);
    const auto moment = [&](double time) {
        return isDated(scenario) ? Value(formatSkyTime(time, scenario)) : Value(time);
    };
    std::vector<std::pair<std::string, Value>> summary{
        {"depart", moment(ends[0])},
        {"arrive", moment(ends[1])},
        {"flight", answer.map.flights[row] * to.days},
        {"c3", answer.map.c3(row, column) * squared(to.speed)},
        {"arrival_speed", answer.map.arrivalSpeed(row, column) * to.speed}};
    if (const std::optional<Transfer>& flown = answer.flown) {
        summary.insert(summary.end(), {{"miss", flown->miss * to.km},
                                       {"departure_burn", flown->departureBurn * to.speed},
                                       {"capture_burn", flown->captureBurn * to.speed}});
        if (flown->approach)
            summary.emplace_back("periapsis", flown->approach->periapsis * to.km);
    }
    return summary;
}

std::string describeTransfer(const TransferAnswer& answer, const Scenario& scenario) {
    const auto [column, row] = answer.map.cheapest();
    const std::vector<double> ends = timesFrom(answer.map.departures[column], answer.map.flights[row], 2, scenario);
    Names lines{Core::tr("The cheapest transfer leaves at %1 and arrives at %2.")
                    .arg(formatSkyTime(ends[0], scenario), formatSkyTime(ends[1], scenario)),
                Core::tr("C3 %1, arriving at %2")
                    .arg(describeC3(answer.map.c3(row, column), scenario.units),
                         formatQuantity(answer.map.arrivalSpeed(row, column), dimension::speed, scenario.units))};
    if (answer.flown)
        std::ranges::copy(describeFlight(*answer.flown), std::back_inserter(lines));
    return joined(lines, "\n");
}

} // namespace orrery
