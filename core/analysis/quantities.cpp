#include "core/analysis/quantities.h"

#include "core/analysis/conic.h"
#include "core/orbits/elements.h"
#include "core/orbits/kepler.h"
#include "core/orbits/rotation.h"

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
    const std::vector<ForceShare> shares = forceShares(snapshot);
    Values values{weight * accelerationOf(snapshot, row, shares).norm()};
    for (const BodyId id : subject.sources)
        values.push_back(bodies.find(id) < 0 ? NAN : weight * pullBy(snapshot, row, bodies.find(id), g).norm());
    for (auto term = subject.terms.begin(); term != subject.terms.end(); ++term) {
        auto share = std::ranges::find(shares, *term, &ForceShare::label);
        for (auto twins = std::count(subject.terms.begin(), term, *term); twins > 0 && share != shares.end(); --twins)
            share = std::ranges::find(share + 1, shares.end(), *term, &ForceShare::label);
        values.push_back(share == shares.end() ? NAN : weight * share->acceleration.row(row).norm());
    }
    return values;
}

Orbit orbitAboutFocus(const Snapshot& snapshot, Index host, Index row) {
    const Focus focus = focusOf(snapshot, host, row);
    return timedOrbitOf(snapshot.state[row] - focus.motion, muAbout(focus, *snapshot.scenario, row), 0);
}

/// Of the subject and the other body, or else the one with mass whose period is nearest to its own.
Values resonantAngles(const Snapshot& snapshot, const Subject& subject) {
    const BodyList& bodies = snapshot.scenario->bodies;
    const Index row = bodies.find(subject.body), host = row < 0 ? -1 : hostOf(*snapshot.scenario, row);
    if (host < 0)
        return {};
    const Orbit own = orbitAboutFocus(snapshot, host, row);
    const auto periodOf = [](const Orbit& orbit) { return orbit.period.value_or(INFINITY); };
    const auto gap = [&](const Orbit& orbit) { return std::abs(std::log(periodOf(orbit) / periodOf(own))); };
    Orbit partner;
    for (Index other = 0; other < bodies.size(); ++other) {
        const bool wanted = subject.other != 0 ? bodies[other].id == subject.other
                                               : bodies[other].mass > 0 && bodies[other].parent == bodies[row].parent;
        if (!wanted || other == row || other == host)
            continue;
        const Orbit orbit = orbitAboutFocus(snapshot, host, other);
        if (gap(orbit) < gap(partner))
            partner = orbit;
    }
    const auto found = periodOf(own) < periodOf(partner) ? resonanceOf(own, partner) : resonanceOf(partner, own);
    return found ? Values{found->inner, found->outer} : Values();
}

/// Measures something of the subject's motion about its focus, or about the other body.
Quantity relativeQuantity(std::string id, std::string label, Dimension dimension,
                          const std::function<double(const Motion&, double)>& measure) {
    const auto ofSubject = [measure](const Snapshot& snapshot, const Subject& subject) {
        const BodyList& bodies = snapshot.scenario->bodies;
        const Index row = bodies.find(subject.body), other = row < 0              ? -1
                                                             : subject.other != 0 ? bodies.find(subject.other)
                                                                                  : hostOf(*snapshot.scenario, row);
        if (other < 0 || other == row)
            return Values();
        const Focus focus =
            subject.other != 0 ? Focus{snapshot.state[other], bodies[other].mass} : focusOf(snapshot, other, row);
        return Values{measure(snapshot.state[row] - focus.motion, muAbout(focus, *snapshot.scenario, row))};
    };
    return {.id = std::move(id),
            .label = std::move(label),
            .dimension = dimension,
            .scope = Quantity::Scope::body,
            .curves = {""},
            .measure = ofSubject,
            .ofMotion = measure};
}

Quantity spinQuantity(std::string id, std::string label, Dimension dimension,
                      double (*measure)(const Snapshot&, Index)) {
    const auto ofSubject = [measure](const Snapshot& snapshot, const Subject& subject) {
        const Index row = snapshot.scenario->bodies.find(subject.body);
        return row < 0 || snapshot.scenario->bodies[row].figure().spinPeriod == 0 ? Values()
                                                                                  : Values{measure(snapshot, row)};
    };
    return {std::move(id), std::move(label), dimension, Quantity::Scope::body, {""}, ofSubject};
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
            relativeQuantity("distance", Core::tr("Distance"), dimension::length,
                             [](const Motion& motion, double) { return motion.position.norm(); }),
            relativeQuantity("speed", Core::tr("Speed"), dimension::speed,
                             [](const Motion& motion, double) { return motion.velocity.norm(); })};
        for (const Property<Orbit>& element : orbitProperties())
            if (!element.isMoment)
                list.push_back(relativeQuantity("element-" + element.key, element.label, element.dimension,
                                                [&element](const Motion& motion, double mu) {
                                                    return std::get<double>(element.get(timedOrbitOf(motion, mu, 0)));
                                                }));
        list.push_back(
            relativeQuantity("period-squared", Core::tr("Period squared"), {0, 2},
                             [](const Motion& motion, double mu) { return squared(orbitalPeriod(motion, mu)); }));
        list.push_back(relativeQuantity(
            "axis-cubed", Core::tr("Semi-major axis cubed"), dimension::volume,
            [](const Motion& motion, double mu) { return cubed(orbitOf(motion, mu).a.value_or(NAN)); }));
        list.push_back(relativeQuantity(
            "areal-velocity", Core::tr("Area swept in unit time"), {2, -1},
            [](const Motion& motion, double) { return motion.position.cross(motion.velocity).norm() / 2; }));
        list.push_back(
            {"mass", Core::tr("Mass"), dimension::mass, body, {""}, [](const Snapshot& s, const Subject& on) {
                 const Index row = s.scenario->bodies.find(on.body);
                 return row < 0 ? Values() : Values{s.massAt(row)};
             }});
        list.push_back(
            spinQuantity("spin-period", Core::tr("Spin period"), dimension::time,
                         [](const Snapshot& s, Index row) { return s.scenario->bodies[row].figure().spinPeriod; }));
        list.push_back(
            spinQuantity("obliquity", Core::tr("Obliquity"), dimension::angle,
                         [](const Snapshot& s, Index row) { return obliquityOf(*s.scenario, s.state, s.time, row); }));
        list.push_back({"accuracy",
                        Core::tr("Estimated error, in orbits"),
                        dimension::none,
                        gravity,
                        {""},
                        [](const Snapshot& s, const Subject&) { return Values{s.report.accuracy}; },
                        true});
        list.push_back({"error",
                        Core::tr("Estimated error"),
                        dimension::length,
                        body,
                        {""},
                        [](const Snapshot& s, const Subject& on) {
                            const Index row = s.scenario->bodies.find(on.body);
                            return row < 0 || s.errors.empty() ? Values() : Values{s.errors[row]};
                        },
                        true});
        list.push_back({"resonant-angle",
                        Core::tr("Resonant angle"),
                        dimension::angle,
                        body,
                        {Core::tr("Inner periapsis"), Core::tr("Outer periapsis")},
                        resonantAngles});
        return list;
    }();
    return all;
}

Foci::Foci(const Scenario& scenario)
    : m_g(scenario.units.gravitationalConstant()), m_hosts(hostRows(scenario)), m_paired(m_hosts.size(), false) {
    const BodyList& bodies = scenario.bodies;
    std::vector<bool> seen(m_hosts.size(), false);
    const Vec3 farAway = Vec3::Constant(limits::magnitude);
    for (const Index host : m_hosts) {
        if (host < 0 || seen[host])
            continue;
        seen[host] = true;
        m_paired[host] = focusOf(
                             bodies, [&](Index row) { return bodies[row].motion; }, host, farAway)
                             .mass != bodies[host].mass;
    }
}

template <class MotionOf>
Focus Foci::find(const BodyList& bodies, const MotionOf& motionOf, Index row) const {
    const Index centre = host(row);
    if (!bodies[row].look().about.empty() || centre < 0)
        return statedFocus(bodies, motionOf, centre, row);
    return m_paired[centre] ? focusOf(bodies, motionOf, centre, motionOf(row).position)
                            : Focus{motionOf(centre), bodies[centre].mass};
}

Focus Foci::of(const BodyList& bodies, const State& state, Index row) const {
    return find(
        bodies, [&](Index other) { return state[other]; }, row);
}

Focus Foci::of(const BodyList& bodies, Index row) const {
    return find(
        bodies, [&](Index other) { return bodies[other].motion; }, row);
}

double measureRow(const Quantity& quantity, const Snapshot& snapshot, const Foci& foci, Index row) {
    const Scenario& scenario = *snapshot.scenario;
    if (!quantity.ofMotion) {
        const Values values = quantity.measure(snapshot, {scenario.bodies[row].id});
        return values.empty() ? NAN : values[0];
    }
    if (foci.host(row) < 0)
        return NAN;
    const Focus focus = foci.of(scenario.bodies, snapshot.state, row);
    return quantity.ofMotion(snapshot.state[row] - focus.motion,
                             foci.gravitationalConstant() * (focus.mass + scenario.bodies[row].mass));
}

Vec3 pullOn(const Snapshot& snapshot, Index row) {
    const double g = snapshot.scenario->units.gravitationalConstant();
    Vec3 sum = Vec3::Zero();
    for (Index source = 0; source < snapshot.state.size(); ++source)
        if (snapshot.massAt(source) > 0)
            sum += pullBy(snapshot, row, source, g);
    return sum;
}

Vec3 accelerationOf(const Snapshot& snapshot, Index row, const std::vector<ForceShare>& shares) {
    Vec3 sum = pullOn(snapshot, row);
    for (const ForceShare& share : shares)
        sum += share.acceleration.row(row);
    return sum;
}

Subject subjectAt(const Snapshot& snapshot, Index row) {
    Subject subject{snapshot.scenario->bodies[row].id, 0, strongestSources(snapshot, row, 3)};
    for (const ForceShare& share : forceShares(snapshot))
        subject.terms.push_back(share.label);
    return subject;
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
    const std::vector<Index> hosts = hostRows(*snapshot.scenario);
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

} // namespace orrery
