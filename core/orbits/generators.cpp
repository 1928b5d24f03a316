#include "core/orbits/generators.h"

#include "core/base/random.h"
#include "core/orbits/elements.h"
#include "core/orbits/lattice.h"

#include <set>

namespace orrery {
namespace {

Motion beltMember(const Generator& belt, double mu, Random& random) {
    Orbit orbit;
    orbit.a = random.uniform(belt.inner, belt.outer);
    if (belt.kind == "belt") {
        orbit.e = random.uniform(0, std::min(0.9, 2 * belt.spread));
        orbit.i = random.uniform(0, belt.spread / degree);
    }
    orbit.node = random.uniform(0, 360);
    orbit.peri = random.uniform(0, 360);
    orbit.meanAnomaly = random.uniform(0, 360);
    return motionOn(orbit, mu);
}

/// Aarseth, Hénon and Wielen 1974, appendix; `scale` is the Plummer radius.
Motion plummerStar(double scale, double gm, Random& random) {
    const double r = 1 / std::sqrt(std::pow(random.uniform(1e-9, 0.999), -2.0 / 3) - 1);
    double share = 0; // of the escape speed
    do
        share = random.uniform();
    while (random.uniform(0, 0.1) > share * share * std::pow(1 - share * share, 3.5));
    const Vec3 position = scale * r * random.direction();
    return {position, share * std::sqrt(2 * gm / (scale * std::sqrt(1 + r * r))) * random.direction()};
}

/// An exponential disc, on orbits that are circular for the mass inside them.
Motion discStar(const Generator& disc, double centralGm, double discGm, double softening, Random& random) {
    const double scale = disc.outer / 3.5;
    const auto inside = [&](double r) { return 1 - (1 + r / scale) * std::exp(-r / scale); };
    double r = 0;
    do
        r = random.uniform(disc.inner, disc.outer);
    while (random.uniform() > r / scale * std::exp(1 - r / scale) && disc.inner < 0.9 * disc.outer);
    const double share = (inside(r) - inside(disc.inner)) / std::max(1e-12, inside(disc.outer) - inside(disc.inner));
    const double speed = r * std::sqrt((centralGm + discGm * share) / std::pow(r * r + softening * softening, 1.5));
    const double angle = random.uniform(0, 2 * pi), height = disc.spread * scale * random.normal() / 2;
    return {{r * std::cos(angle), r * std::sin(angle), height},
            speed * (Vec3(-std::sin(angle), std::cos(angle), 0) + disc.spread * random.direction())};
}

/// Fills a box evenly, or the middle of a shearing one. Each body has a cell of a grid to itself, so that none overlap.
class BoxFiller {
public:
    BoxFiller(const Generator& generator, const PeriodicBox& box, double gm) : m_box(box) {
        if (!box.exists() || !(box.size.head(box.shears() ? 2 : 3).minCoeff() > 0))
            throw Error(Core::tr("a patch fills a box, so the scenario needs one."));
        // A ring is made as thick as it takes to leave half the cells empty, and at least four bodies deep.
        m_cell = generator.radius > 0 ? 2.1 * generator.radius : box.size.x() / 1e6;
        m_counts = (box.size / m_cell).array().floor();
        if (box.shears())
            m_counts.z() = std::max(4.0, std::ceil(2 * generator.count / m_counts.head<2>().prod()));
        if (!(m_counts.prod() >= 1.2 * generator.count && m_counts.minCoeff() >= 1))
            throw Error(Core::tr("so many bodies of this radius do not fit in the box."));
        m_span = {box.size.x(), box.size.y(), box.shears() ? m_counts.z() * m_cell : box.size.z()};
        m_speed = generator.spread * (box.shears() ? 10 * box.omega * generator.radius : std::sqrt(gm / box.size.x()));
    }

    Motion next(Random& random) {
        std::array<double, 3> cell{};
        do
            for (Index axis = 0; axis < 3; ++axis)
                cell[axis] = std::floor(random.uniform(0, m_counts[axis]));
        while (!m_taken.insert(cell).second);
        Motion motion;
        for (Index axis = 0; axis < 3; ++axis) {
            motion.position[axis] = ((cell[axis] + random.uniform(0.48, 0.52)) / m_counts[axis] - 0.5) * m_span[axis];
            motion.velocity[axis] = m_speed * random.normal();
        }
        motion.velocity.y() -= 1.5 * m_box.omega * motion.position.x();
        return motion;
    }

private:
    PeriodicBox m_box;
    double m_cell, m_speed;
    Vec3 m_counts, m_span;
    std::set<std::array<double, 3>> m_taken;
};

int firstFreeNumber(const BodyList& bodies, const std::string& prefix) {
    double last = 0;
    for (const Body& body : bodies)
        if (body.name.starts_with(prefix))
            last = std::max(
                last,
                std::min(1e9,
                         parseNumber(std::string_view(body.name).substr(prefix.size()), Comma::grouping).value_or(0)));
    return static_cast<int>(last) + 1;
}

} // namespace

const std::vector<Property<Generator>>& generatorProperties() {
    static const auto properties = [] {
        using G = Generator;
        PropertyList<G> list;
        list.add("kind", &G::kind, Core::tr("Kind"), Core::tr("How the bodies are arranged."))
            .among({{"ring", Core::tr("Ring")},
                    {"belt", Core::tr("Belt")},
                    {"plummer", Core::tr("Plummer cluster")},
                    {"disc", Core::tr("Disc galaxy")},
                    {"patch", Core::tr("Patch that fills the box")}});
        list.add("name", &G::name, Core::tr("Name"), Core::tr("Each body gets this name and a number."));
        list.add("count", &G::count, Core::tr("Count"), Core::tr("How many bodies to add.")).within(1, limits::bodies);
        list.add("parent", &G::parent, Core::tr("Parent"),
                 Core::tr("The body at the centre. A ring or belt needs one."))
            .as(Kind::body);
        list.add("mass", &G::mass, Core::tr("Total mass"), Core::tr("Shared equally. 0 makes test particles."))
            .measured(dimension::mass)
            .within(0);
        list.add("inner", &G::inner, Core::tr("Inner radius"), Core::tr("Where a ring, belt or disc starts."))
            .measured(dimension::length)
            .within(0);
        list.add("outer", &G::outer, Core::tr("Outer radius"),
                 Core::tr("Where it ends; for a cluster, the Plummer radius."))
            .measured(dimension::length)
            .within(0);
        list.add("spread", &G::spread, Core::tr("Spread"),
                 Core::tr("The typical eccentricity and tilt in a belt or disc."))
            .within(0, 1);
        list.add("radius", &G::radius, Core::tr("Radius"), Core::tr("Of each body."))
            .measured(dimension::length)
            .within(0);
        list.add("colour", &G::colour, Core::tr("Colour"), Core::tr("Of each body.")).as(Kind::colour);
        list.add("pole", &G::pole, Core::tr("Pole"), Core::tr("The axis of a ring, belt or disc."));
        list.add("position", &G::position, Core::tr("Position"), Core::tr("Of the centre, relative to the parent."))
            .measured(dimension::length);
        list.add("velocity", &G::velocity, Core::tr("Velocity"), Core::tr("Of the centre, relative to the parent."))
            .measured(dimension::speed);
        list.add("seed", &G::seed, Core::tr("Seed"), Core::tr("Another number gives another random pattern."))
            .within(0, 2e9);
        return list.finish();
    }();
    return properties;
}

double massForCrossingTime(const Generator& generator, double time, const Units& units) {
    return std::pow(generator.outer, 3) / (units.gravitationalConstant() * squared(time));
}

double softeningFor(const Generator& generator) {
    return generator.mass > 0 && generator.kind != "patch" ? 0.03 * generator.outer : 0;
}

void generate(const Generator& generator, Scenario& scenario, const Progress& progress) {
    const auto* nbody = std::get_if<NBody>(&scenario.kind);
    const double softening = nbody ? nbody->forces.softening : 0;
    const Index parent = scenario.bodies.find(generator.parent);
    const bool orbiting = generator.kind == "ring" || generator.kind == "belt";
    if (parent < 0 && (orbiting || !generator.parent.empty()))
        throw Error(Core::tr("choose an existing body as the parent."));
    const bool isPatch = generator.kind == "patch";
    if (!isPatch && (!(generator.outer > 0) || (generator.kind != "plummer" && generator.inner > generator.outer)))
        throw Error(Core::tr("the outer radius must be above 0, and no less than the inner one."));
    if (scenario.bodies.size() + generator.count > limits::bodies)
        throw Error(Core::tr("a scenario holds at most %1 bodies.").arg(limits::bodies));

    const double centralGm = parent < 0 ? 0 : scenario.gm(parent),
                 gm = scenario.units.gravitationalConstant() * generator.mass;
    const Motion centre =
        Motion{generator.position, generator.velocity} + (parent < 0 ? Motion() : scenario.bodies[parent].motion);
    const Mat3 frame = equatorFrame(generator.pole);
    const std::string prefix = generator.name + " ";
    const int first = firstFreeNumber(scenario.bodies, prefix);
    Random random(generator.seed);
    std::optional<BoxFiller> filler;
    if (isPatch)
        filler.emplace(generator, nbody ? nbody->box : PeriodicBox(), gm);
    Body body;
    body.mass = generator.mass / generator.count;
    body.radius = generator.radius;
    body.parent = orbiting ? generator.parent : "";
    if (!generator.colour.empty())
        body.editLook().colour = generator.colour;
    for (int i = 0; i < generator.count; ++i) {
        if (i % 4096 == 0)
            reportProgress(progress, static_cast<double>(i) / generator.count);
        const Motion local = filler                        ? filler->next(random)
                             : orbiting                    ? beltMember(generator, centralGm, random)
                             : generator.kind == "plummer" ? plummerStar(generator.outer, gm, random)
                                                           : discStar(generator, centralGm, gm, softening, random);
        body.name = prefix + std::to_string(first + i);
        body.motion = centre + Motion{frame * local.position, frame * local.velocity};
        scenario.bodies.add(body);
    }
}

} // namespace orrery
