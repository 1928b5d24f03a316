#include "core/analysis/quantities.h"

#include "core/base/stopwatch.h"
#include "core/orbits/elements.h"
#include "core/run/run.h"

namespace orrery {
namespace {

using Values = std::vector<double>;

Vec3 pullBy(const Snapshot& snapshot, Index row, Index source, double g) {
    const Vec3 toward = snapshot.state.position.row(source) - snapshot.state.position.row(row);
    const double r2 = toward.squaredNorm() + squared(snapshot.scenario->nbody().forces.softening);
    return r2 > 0 ? Vec3(g * snapshot.massAt(source) / (r2 * std::sqrt(r2)) * toward) : Vec3::Zero();
}

Values pulls(const Snapshot& snapshot, const Subject& subject, bool asForce) {
    const BodyList& bodies = snapshot.scenario->bodies;
    const Index row = bodies.find(subject.body);
    if (row < 0)
        return {};
    const double weight = asForce ? bodies[row].mass : 1, g = snapshot.scenario->units.gravitationalConstant();
    Values values{weight * pullOn(snapshot, row).norm()};
    for (const BodyId id : subject.sources)
        values.push_back(bodies.find(id) < 0 ? NAN : weight * pullBy(snapshot, row, bodies.find(id), g).norm());
    return values;
}

/// Measures something of the subject's motion about its focus, or about the other body.
template <class Measure>
auto relatively(Measure measure) {
    return [measure](const Snapshot& snapshot, const Subject& subject) {
        const BodyList& bodies = snapshot.scenario->bodies;
        const Index row = bodies.find(subject.body), other = row < 0              ? -1
                                                             : subject.other != 0 ? bodies.find(subject.other)
                                                                                  : hostOf(bodies, row);
        if (other < 0)
            return Values();
        const Focus focus =
            subject.other != 0 ? Focus{snapshot.state[other], bodies[other].mass} : focusOf(snapshot, other, row);
        return Values{measure(snapshot.state[row] - focus.motion, muAbout(focus, *snapshot.scenario, row))};
    };
}

template <class Measure>
auto diagnosed(Measure measure) {
    return [measure](const Snapshot& snapshot, const Subject&) { return measure(snapshot.diagnostics); };
}

} // namespace

const std::vector<Quantity>& quantities() {
    static const std::vector<Quantity> all = [] {
        using enum Quantity::Scope;
        using D = const Diagnostics&;
        const std::string kinetic = Core::tr("Kinetic"), total = Core::tr("Total");
        std::vector<Quantity> list{
            {"energy",
             Core::tr("Energy"),
             dimension::energy,
             gravity,
             {kinetic, Core::tr("Potential"), total},
             diagnosed([](D d) {
                 return Values{d.kinetic, d.potential, d.total()};
             })},
            {"energy",
             Core::tr("Energy"),
             dimension::energy,
             cloth,
             {kinetic, Core::tr("Elastic"), Core::tr("Gravitational"), total},
             diagnosed([](D d) {
                 return Values{d.kinetic, d.elastic, d.potential, d.total()};
             })},
            {"energy-error",
             Core::tr("Relative energy error"),
             dimension::none,
             gravity,
             {""},
             diagnosed([](D d) { return Values{std::abs(d.energyError)}; }),
             true},
            {"momentum-error",
             Core::tr("Relative momentum errors"),
             dimension::none,
             gravity,
             {Core::tr("Linear"), Core::tr("Angular")},
             diagnosed([](D d) {
                 return Values{d.momentumError, d.angularMomentumError};
             }),
             true},
            {"link-force", Core::tr("Largest link force"), dimension::force, cloth, {""}, diagnosed([](D d) {
                 return Values{d.largestTension};
             })},
            {"pole-force", Core::tr("Force on the pole"), dimension::force, cloth, {""}, diagnosed([](D d) {
                 return Values{d.poleForce};
             })},
            {"broken-links", Core::tr("Links broken"), dimension::none, cloth, {""}, diagnosed([](D d) {
                 return Values{d.brokenLinks};
             })},
            {"force",
             Core::tr("Force"),
             dimension::force,
             body,
             {total},
             [](const Snapshot& s, const Subject& on) { return pulls(s, on, true); },
             true,
             true},
            {"acceleration",
             Core::tr("Acceleration"),
             dimension::acceleration,
             body,
             {total},
             [](const Snapshot& s, const Subject& on) { return pulls(s, on, false); },
             true,
             true},
            {"distance",
             Core::tr("Distance"),
             dimension::length,
             body,
             {""},
             relatively([](const Motion& motion, double) { return motion.position.norm(); })},
            {"speed", Core::tr("Speed"), dimension::speed, body, {""}, relatively([](const Motion& motion, double) {
                 return motion.velocity.norm();
             })}};
        for (const Property<Orbit>& element : orbitProperties())
            if (!element.isMoment)
                list.push_back({"element-" + element.key,
                                element.label,
                                element.dimension,
                                body,
                                {""},
                                relatively([&element](const Motion& motion, double mu) {
                                    return std::get<double>(element.get(timedOrbitOf(motion, mu, 0)));
                                })});
        return list;
    }();
    return all;
}

Vec3 pullOn(const Snapshot& snapshot, Index row) {
    const double g = snapshot.scenario->units.gravitationalConstant();
    Vec3 sum = Vec3::Zero();
    for (Index source = 0; source < snapshot.state.size(); ++source)
        sum += pullBy(snapshot, row, source, g);
    return sum;
}

std::vector<BodyId> strongestSources(const Snapshot& snapshot, Index row, std::size_t count) {
    std::multimap<double, BodyId, std::greater<>> strongest;
    for (Index source = 0; source < snapshot.state.size(); ++source) {
        if (const double pull = pullBy(snapshot, row, source, 1).norm(); pull > 0)
            strongest.emplace(pull, snapshot.scenario->bodies[source].id);
        if (strongest.size() > count)
            strongest.erase(std::prev(strongest.end()));
    }
    std::vector<BodyId> ids;
    for (const auto& [pull, id] : strongest)
        ids.push_back(id);
    return ids;
}

Histogram semimajorAxes(const Snapshot& snapshot) {
    const BodyList& bodies = snapshot.scenario->bodies;
    const std::vector<Index> hosts = hostRows(bodies);
    const double g = snapshot.scenario->units.gravitationalConstant();
    Values axes;
    for (Index row = 0; row < bodies.size(); ++row) {
        if (hosts[row] < 0)
            continue;
        const Motion motion = snapshot.state[row] - snapshot.state[hosts[row]];
        const double inverse = 2 / motion.position.norm() -
                               motion.velocity.squaredNorm() / (g * (bodies[row].mass + bodies[hosts[row]].mass));
        if (std::isnormal(inverse) && inverse > 0)
            axes.push_back(1 / inverse);
    }
    if (axes.empty())
        return {};
    std::ranges::sort(axes);
    const std::size_t trim = axes.size() / 40, bins = std::clamp<std::size_t>(axes.size() / 20, 10, 150);
    const double low = 0.95 * axes[trim],
                 width = (1.05 * axes[axes.size() - 1 - trim] - low) / static_cast<double>(bins);
    Histogram histogram{{}, Values(bins, 0)};
    for (std::size_t bin = 0; bin < bins; ++bin)
        histogram.centres.push_back(low + (static_cast<double>(bin) + 0.5) * width);
    for (const double a : axes)
        if (const double bin = (a - low) / width; bin >= 0 && bin < static_cast<double>(bins))
            ++histogram.counts[static_cast<std::size_t>(bin)];
    return histogram;
}

std::vector<Vec3> predictPath(Scenario scenario, Index row) {
    const Index hostRow = hostOf(scenario.bodies, row);
    const BodyId id = scenario.bodies[row].id, hostId = hostRow < 0 ? 0 : scenario.bodies[hostRow].id;
    const double mu = scenario.gm(row) + (hostRow < 0 ? 0 : scenario.gm(hostRow)),
                 g = scenario.units.gravitationalConstant();
    // Only the bodies that bend the path are worth the time.
    std::vector<bool> unneeded;
    for (const Body& body : scenario.bodies)
        unneeded.push_back(body.id != id && body.id != hostId && !(g * body.mass > 2e-5 * mu));
    removeBodies(scenario, unneeded);
    scenario.integrator = {};
    scenario.nbody().collisions = "none";
    scenario.nbody().events = {};
    scenario.nbody().forces.relativity = false;
    const double pace = characteristicTime(scenario) / 30;
    std::vector<Vec3> path;
    const Stopwatch watch;
    try {
        Run run(scenario);
        for (double turned = 0; turned < 2 * pi && path.size() < 400;) {
            const Snapshot now = run.snapshot(false);
            const Index place = scenario.bodies.find(id);
            const Motion motion = now.state[place] - focusOf(now, scenario.bodies.find(hostId), place).motion;
            if (!path.empty())
                turned += std::atan2(path.back().cross(motion.position).norm(), path.back().dot(motion.position));
            path.push_back(motion.position);
            const double r = motion.position.norm(),
                         step = hostRow < 0 || mu == 0 ? pace
                                                       : 0.04 * r / std::max(motion.velocity.norm(), std::sqrt(mu / r));
            if (!std::isnormal(step) || watch.seconds() > 0.05 ||
                !run.advanceTo(run.time() + step, [&](double) { return watch.seconds() < 0.05; }))
                break;
        }
    } catch (const Error&) { // the path ends where the run would
        return path;
    }
    return path;
}

} // namespace orrery
