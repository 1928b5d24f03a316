#include "core/sky/ephemeris.h"

#include "core/orbits/elements.h"

namespace orrery {
namespace {

/// Past this many, which take 400 MB, the series are dropped and made again as they are needed.
constexpr std::size_t mostSeries = 1'000'000;
constexpr Index followedUnasked = 40;
constexpr double cellsInLeg = 256;

/// For each body that sets the pace, the time in which it goes a radian round its host, and its distance from that.
std::vector<std::pair<double, double>> pacesOf(const Scenario& scenario) {
    if (scenario.isCloth())
        throw Error(Core::tr("This needs a scenario of bodies, and not a cloth."));
    const std::vector<Index> hosts = hostRows(scenario);
    std::array<std::vector<std::pair<double, double>>, 2> paces;
    for (Index row = 0; row < scenario.bodies.size(); ++row) {
        if (hosts[row] < 0)
            continue;
        const Body& body = scenario.bodies[row];
        const Motion orbit = body.motion - scenario.bodies[hosts[row]].motion;
        const double distance = orbit.position.norm(), mu = scenario.gm(row) + scenario.gm(hosts[row]);
        if (const double time = distance / std::sqrt(std::max(orbit.velocity.squaredNorm(), mu / distance));
            std::isnormal(time))
            paces[body.mass > 0 && !body.figure().minor ? 0 : 1].emplace_back(time, distance);
    }
    std::vector<std::pair<double, double>> chosen = std::move(paces[paces[0].empty() ? 1 : 0]);
    if (chosen.empty())
        chosen.emplace_back(1, 1);
    std::ranges::sort(chosen);
    return chosen;
}

/// Short enough for the quickest bodies, but for a few outliers in a crowd.
double cellFor(const Scenario& scenario) {
    const auto paces = pacesOf(scenario);
    return 1.25 * paces[paces.size() / 40].first;
}

double toleranceFor(const Scenario& scenario) {
    const auto paces = pacesOf(scenario);
    return 1e-12 * paces[paces.size() / 4].second;
}

/// The shortest time in which a body's place among those that pull it changes much.
double timeOfChange(const Snapshot& snapshot, Index row) {
    const Scenario& scenario = *snapshot.scenario;
    const double g = scenario.units.gravitationalConstant();
    double least = INFINITY;
    for (Index other = 0; other < snapshot.state.size(); ++other) {
        if (other == row || scenario.bodies[other].mass == 0)
            continue;
        const Motion gap = snapshot.state[other] - snapshot.state[row];
        const double r = gap.position.norm(), mu = g * (scenario.bodies[other].mass + scenario.bodies[row].mass);
        least = std::min(least, r / std::sqrt(gap.velocity.squaredNorm() + mu / r));
    }
    return std::isfinite(least) ? least : 0;
}

/// The moments strictly inside a stretch at which a path is not smooth, each with its body, or none if it may be any.
std::multimap<double, std::string> joltsIn(double from, double to, const Snapshot& end) {
    std::multimap<double, std::string> jolts;
    const auto add = [&](double time, const std::string& name) {
        if (from < time && time < to)
            jolts.emplace(time, name);
    };
    for (const Burn& burn : end.scenario->nbody().burns)
        add(burn.time, burn.body);
    for (const TermSettings& term : end.scenario->nbody().forces.terms)
        for (const char* key : {"from", "to"})
            if (const auto value = term.values.find(key);
                value != term.values.end() && std::holds_alternative<double>(value->second))
                add(std::get<double>(value->second), {});
    for (const Event& event : *end.events) {
        if (event.kind != Event::Kind::merge && event.kind != Event::Kind::bounce)
            continue;
        add(event.time, event.a);
        add(event.time, event.b);
    }
    return jolts;
}

} // namespace

Scenario forAstrometry(Scenario scenario) {
    if (scenario.epoch && scenario.integrator == IntegratorSettings())
        scenario.integrator.tolerance = 1e-12;
    return scenario;
}

struct Ephemeris::Piece {
    double from, to;
    /// Rising, each with its series.
    std::vector<Index> rows;
    std::vector<PathSeries> series = {};
    /// The rows that one series fits too poorly. They are read from the two `parts`, which meet at `cut`.
    std::vector<Index> rough = {};
    double cut = (from + to) / 2;
    std::array<std::unique_ptr<Piece>, 2> parts = {};

    const PathSeries& seriesOf(Index row) const { return series[std::ranges::lower_bound(rows, row) - rows.begin()]; }
};

Ephemeris::Ephemeris(const Scenario& scenario, Progress progress)
    : m_cell(cellFor(scenario)), m_tolerance(toleranceFor(scenario)), m_run(scenario, cellsInLeg * m_cell),
      m_progress(std::move(progress)) {
    for (Index row = 0; row < scenario.bodies.size() && std::ssize(m_followed) < followedUnasked; ++row)
        if (!scenario.bodies[row].figure().minor)
            m_followed.push_back(row);
}

Ephemeris::~Ephemeris() = default;

void Ephemeris::follow(const std::vector<Index>& rows) {
    const std::size_t before = m_followed.size();
    m_followed.insert(m_followed.end(), rows.begin(), rows.end());
    std::ranges::sort(m_followed);
    m_followed.erase(std::unique(m_followed.begin(), m_followed.end()), m_followed.end());
    if (m_followed.size() > before)
        m_cells.clear();
}

void Ephemeris::expect(double time) {
    m_farthest = std::max(m_farthest, std::abs(time - scenario().time));
}

void Ephemeris::prepare(double from, double to) {
    const double start = std::clamp(scenario().time, from, to);
    for (const double end : {from, to}) {
        const double cells = std::ceil(std::abs(end - start) / m_cell);
        for (std::int64_t k = 1; static_cast<double>(k) <= cells && !m_followed.empty(); ++k)
            at(m_followed.front(), std::lerp(start, end, static_cast<double>(k) / cells));
    }
}

Snapshot Ephemeris::sample(double time) {
    Snapshot snapshot = m_run.at(time, [this](double reached) {
        m_reached = std::max(m_reached, std::abs(reached - scenario().time));
        poll();
    });
    if (snapshot.report.warning.size() > m_warning.size())
        m_warning = snapshot.report.warning;
    return snapshot;
}

Scenario Ephemeris::scenarioAt(double time) {
    return sample(time).asScenario();
}

/// A body with mass spoils the others too.
void Ephemeris::requireTrust(const Snapshot& snapshot, const std::vector<Index>& rows) const {
    if (!(snapshot.report.accuracy > 0.01))
        return;
    const Index worst = scenario().bodies.find(snapshot.report.worstBody);
    if (worst >= 0 && scenario().bodies[worst].mass == 0 && !std::ranges::binary_search(rows, worst))
        return;
    throw Error(Core::tr("The run cannot be trusted at %1: “%2” may be off by %3 of its orbit. Ask for a nearer date, "
                         "or choose a more accurate method.")
                    .arg(describeTime(snapshot.time, scenario()), snapshot.report.worstBody,
                         Core::number(100 * snapshot.report.accuracy, 2) + "%"),
                Error::Cause::runStopped);
}

void Ephemeris::fitSeries(Piece& piece, const Nodes& nodes, const Snapshot& end) {
    const double half = (piece.to - piece.from) / 2, grain = 4e-16 * std::max(std::abs(piece.from), std::abs(piece.to));
    const auto jolts = joltsIn(piece.from, piece.to, end);
    bool cutAtJolt = false;
    for (const Index row : piece.rows) {
        const std::string& name = scenario().bodies[row].name;
        PathSeries::Samples samples;
        std::array<Index, PathSeries::nodeCount> places{};
        for (int k = 0; k < PathSeries::nodeCount; ++k) {
            const BodyList& bodies = nodes[k].scenario->bodies;
            places[k] = row < bodies.size() && bodies[row].name == name ? row : bodies.find(name);
            samples[k] = places[k] < 0 ? Motion() * NAN : nodes[k].state[places[k]];
            // The node's time was rounded.
            samples[k].position +=
                samples[k].velocity * (piece.from - nodes[k].time + (1 + PathSeries::node(k)) * half);
        }
        const PathSeries& series = piece.series.emplace_back(PathSeries::through(samples, half));
        if (half < 1000 * grain)
            continue;
        const auto jolt =
            std::ranges::find_if(jolts, [&](const auto& one) { return one.second.empty() || one.second == name; });
        if (jolt != jolts.end()) {
            if (!std::exchange(cutAtJolt, true))
                piece.cut = jolt->first;
            piece.rough.push_back(row);
            continue;
        }
        const auto& [position, velocity] = samples[0];
        if (series.tail() <= m_tolerance + 4e-15 * position.norm() + grain * velocity.norm())
            continue;
        if (std::ranges::count(places, -1) > 0) { // it is gone, or leaves the run within the piece
            if (std::ranges::count(places, -1) < PathSeries::nodeCount && half > 1e-9 * m_cell)
                piece.rough.push_back(row);
            continue;
        }
        // If the stretch is already short beside the motion, the misfit is the method's error, and a cut won't help.
        double change = INFINITY;
        for (int k = 0; k < PathSeries::nodeCount; ++k)
            change = std::min(change, timeOfChange(nodes[k], places[k]));
        if (2 * half > std::max(change * (end.report.adaptive ? 0.125 : 1), 1e-9 * m_cell))
            piece.rough.push_back(row);
    }
}

std::unique_ptr<Ephemeris::Piece> Ephemeris::fitted(double from, double to, const std::vector<Index>& rows) {
    auto piece = std::unique_ptr<Piece>(new Piece{from, to, rows}); // NOLINT(modernize-make-unique): an aggregate
    const bool forward = from >= scenario().time;
    Nodes nodes;
    Snapshot end;
    try {
        for (int count = 0; count < PathSeries::nodeCount; ++count) { // in the order of the run
            const int k = forward ? count : PathSeries::nodeCount - 1 - count;
            nodes[k] = sample(from + (1 + PathSeries::node(k)) * (to - from) / 2);
        }
        // Only a collision after the last node needs a look at the very end.
        end = scenario().nbody().collisions == "none" ? (forward ? nodes.back() : nodes.front())
                                                      : sample(forward ? to : from);
    } catch (const Error& error) {
        const double stop = m_run.timeReached();
        if (error.cause() != Error::Cause::runStopped || !(from < stop && stop < to))
            throw;
        piece->cut = stop; // the part before it can still be read
        piece->rough = rows;
        return piece;
    }
    requireTrust(forward ? nodes.front() : nodes.back(), rows);
    fitSeries(*piece, nodes, end);
    m_seriesCount += rows.size();
    return piece;
}

const Ephemeris::Piece& Ephemeris::pieceAt(Index row, double time, bool later) {
    if (!std::ranges::binary_search(m_followed, row))
        follow({row});
    if (m_seriesCount > mostSeries + 16 * m_followed.size()) {
        m_cells.clear();
        m_seriesCount = 0;
    }
    const double start = scenario().time, cells = std::floor((time - start) / m_cell);
    if (!(std::abs(cells) < 1e12))
        throw Error(Core::tr("%1 is too far from the scenario's start.").arg(describeTime(time, scenario())));
    const auto edge = [&](std::int64_t cell) { return start + static_cast<double>(cell) * m_cell; };
    auto cell = static_cast<std::int64_t>(cells);
    cell += time >= edge(cell + 1) ? 1 : time < edge(cell) ? -1 : 0;
    std::unique_ptr<Piece>& whole = m_cells[cell];
    if (!whole)
        whole = fitted(edge(cell), edge(cell + 1), m_followed);
    Piece* piece = whole.get();
    while (std::ranges::binary_search(piece->rough, row)) {
        const bool second = later ? time >= piece->cut : time > piece->cut;
        std::unique_ptr<Piece>& part = piece->parts[second ? 1 : 0];
        if (!part)
            part = second ? fitted(piece->cut, piece->to, piece->rough) : fitted(piece->from, piece->cut, piece->rough);
        piece = part.get();
    }
    return *piece;
}

Motion Ephemeris::at(Index row, double time) {
    if (std::isnan(time))
        return Motion() * NAN;
    const Piece& piece = pieceAt(row, time, false);
    const double half = (piece.to - piece.from) / 2;
    return piece.seriesOf(row).at((time - piece.from) / half - 1, half);
}

std::vector<Ephemeris::Stretch> Ephemeris::stretches(Index row, double from, double to) {
    const auto jolts = joltsIn(from, to, sample(to > scenario().time ? to : from));
    std::vector<Stretch> all;
    while (from < to) {
        const Piece& piece = pieceAt(row, from, true);
        const auto [first, last] = jolts.equal_range(from);
        const bool jolted = std::any_of(first, last, [&](const auto& jolt) {
            return jolt.second.empty() || jolt.second == scenario().bodies[row].name;
        });
        if (piece.seriesOf(row).terms.allFinite())
            all.push_back({from, std::min(piece.to, to), piece.to - piece.from, jolted});
        from = piece.to;
    }
    return all;
}

} // namespace orrery
