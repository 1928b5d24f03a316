#include "core/model/properties.h"

#include "core/base/dates.h"

namespace orrery {
namespace {

void addGeneralProperties(PropertyList<Scenario>& list) {
    list.changing(Effect::display);
    list.add("name", &Scenario::name, Core::tr("Name"), Core::tr("The scenario's title."));
    list.add("description", &Scenario::description, Core::tr("Description"), Core::tr("What to look for."))
        .as(Kind::paragraph);
    auto& epoch = list.add("epoch", &Scenario::name, Core::tr("Epoch"),
                           Core::tr("The date (TDB) of time 0. With it, the frame is the J2000 ecliptic."))
                      .as(Kind::date);
    epoch.get = [](const Scenario& scenario) { return scenario.epoch ? formatDate(*scenario.epoch) : ""; };
    epoch.set = [](Scenario& scenario, const Value& value) {
        scenario.epoch = parseDate(std::get<std::string>(value));
    };
    list.add("time", &Scenario::time, Core::tr("Start time"),
             Core::tr("The time since the epoch at which the listed state holds."))
        .measured(dimension::time)
        .changes(Effect::placement);
}

void addPhysicsProperties(PropertyList<Scenario>& list) {
    list.changing(Effect::physics);
    list.add("integrator.method", &IntegratorSettings::method, Core::tr("Method"),
             Core::tr("How the motion is integrated."))
        .as(Kind::method);
    list.add("integrator.step", &IntegratorSettings::step, Core::tr("Step"),
             Core::tr("The time step. 0 chooses it from the scenario."))
        .orAutomatic()
        .measured(dimension::time)
        .within(0);
    list.add("integrator.tolerance", &IntegratorSettings::tolerance, Core::tr("Tolerance"),
             Core::tr("The accuracy of an adaptive method. 0 takes the method's own."))
        .orAutomatic()
        .within(0, 0.1)
        .onlyFor = 0;
    list.add("forces.gravity", &ForceSettings::gravity, Core::tr("Gravity"),
             Core::tr("Sum every pair exactly, or group distant bodies in a tree."))
        .among({{"auto", Core::tr("Automatic")}, {"direct", Core::tr("Direct")}, {"tree", Core::tr("Tree")}});
    list.add("forces.opening_angle", &ForceSettings::openingAngle, Core::tr("Opening angle"),
             Core::tr("The tree's accuracy: smaller is more accurate, and slower."))
        .within(0, 0.9);
    list.add("forces.softening", &ForceSettings::softening, Core::tr("Softening"),
             Core::tr("The Plummer length that caps the pull of close bodies."))
        .measured(dimension::length)
        .within(0);
    list.add("forces.relativity", &ForceSettings::relativity, Core::tr("Relativity"),
             Core::tr("Adds the first post-Newtonian terms."));
    list.add("collisions", &NBody::collisions, Core::tr("Collisions"),
             Core::tr("What happens when two bodies touch. Automatic merges them, unless gravity is softened."))
        .among({{"auto", Core::tr("Automatic")},
                {"none", Core::tr("None")},
                {"merge", Core::tr("Merge")},
                {"bounce", Core::tr("Bounce")}});
    list.add("restitution", &NBody::restitution, Core::tr("Restitution"),
             Core::tr("The share of the closing speed that a bounce gives back."))
        .within(0, 1);
    list.add("restitution_speed", &NBody::restitutionSpeed, Core::tr("Soft above"),
             Core::tr("Above this closing speed, restitution falls as it does for ice, where it is 0.0077 cm/s."))
        .withZeroAs(Core::tr("None"))
        .measured(dimension::speed)
        .within(0);
    list.add("box.kind", &PeriodicBox::kind, Core::tr("Box"),
             Core::tr("A box about the origin that repeats without end. A shearing one is a patch of a ring or disc."))
        .among({{"none", Core::tr("None")}, {"periodic", Core::tr("Periodic")}, {"shear", Core::tr("Shearing")}});
    list.add("box.size", &PeriodicBox::size, Core::tr("Size of the box"),
             Core::tr("Its sides. In a shearing box x points outward and y along the orbit, and z does not repeat."))
        .measured(dimension::length);
    list.add("box.omega", &PeriodicBox::omega, Core::tr("Angular velocity"),
             Core::tr("Of the orbit that a shearing box rides on, in radians."))
        .measured({0, -1})
        .within(0);

    list.changing(Effect::display);
    list.add("fit.free", &FitSettings::free, Core::tr("Free"), Core::tr("What a fit may change, as --free takes it."))
        .onlyFor = 0;
    list.add("fit.left_out", &FitSettings::leftOut, Core::tr("Left out"),
             Core::tr("The numbers of the observations that a fit leaves out, with spaces between them."))
        .onlyFor = 0;
    list.add("fit.jitter", &FitSettings::jitter, Core::tr("Jitter"),
             Core::tr("Fit an extra scatter for each instrument that measures velocities."))
        .onlyFor = 0;
    list.add("comparison.duration", &ComparisonSettings::duration, Core::tr("Duration"),
             Core::tr("How long a comparison runs. 0 chooses it from the scenario."))
        .orAutomatic()
        .measured(dimension::time);
    list.add("comparison.trust_limit", &ComparisonSettings::trustLimit, Core::tr("Trust limit"),
             Core::tr("The position error that ends the trust horizon. 0 takes a thousandth of the system's size."))
        .orAutomatic()
        .measured(dimension::length)
        .within(0);
}

void addEventProperties(PropertyList<Scenario>& list) {
    list.changing(Effect::physics);
    list.add("events.approach", &EventSettings::approach, Core::tr("Close approach"),
             Core::tr("Lists bodies that pass within this distance. 0 lists none."))
        .measured(dimension::length)
        .within(0);
    list.add("events.escape", &EventSettings::escape, Core::tr("Escape"),
             Core::tr("Lists unbound bodies that pass this distance from the barycentre. 0 lists none."))
        .measured(dimension::length)
        .within(0);
    list.add("events.beyond", &EventSettings::beyond, Core::tr("Beyond"),
             Core::tr("Lists any body, bound or not, that passes this distance from the barycentre. 0 lists none."))
        .measured(dimension::length)
        .within(0);
    list.add("events.transit", &EventSettings::transit, Core::tr("Transits seen from"),
             Core::tr(
                 "The direction toward an observer. Lists each body's passes across the disc of one that it orbits."))
        .withZeroAs(Core::tr("None"));

    const auto addOutcome = [&](const std::string& kind, std::string EventSettings::*member, const std::string& label) {
        list.add("events.on." + kind, member, label,
                 Core::tr("The event is always listed. The run can also stop there, or remove the lighter body."))
            .among({{"list", Core::tr("Carry on")}, {"stop", Core::tr("Stop")}, {"remove", Core::tr("Remove")}});
    };
    addOutcome("approach", &EventSettings::onApproach, Core::tr("On an approach"));
    addOutcome("collision", &EventSettings::onCollision, Core::tr("On a collision"));
    addOutcome("escape", &EventSettings::onEscape, Core::tr("On an escape"));
    addOutcome("beyond", &EventSettings::onBeyond, Core::tr("On going beyond"));
    addOutcome("transit", &EventSettings::onTransit, Core::tr("On a transit"));
}

void addComputeProperties(PropertyList<Scenario>& list) {
    list.changing(Effect::physics);
    list.add("compute.device", &ComputeSettings::device, Core::tr("Device"),
             Core::tr("What computes the motion. The choice is not saved."))
        .among({{"cpu", Core::tr("Processor")}, {"gpu", Core::tr("GPU")}})
        .isLocal = true;
    list.add("compute.gpu", &ComputeSettings::gpu, Core::tr("GPU number"),
             Core::tr("Which one, from 0, if there are several."))
        .within(0, 63)
        .isLocal = true;
    auto& precision = list.add("compute.precision", &ComputeSettings::precision, Core::tr("GPU precision"),
                               Core::tr("Mixed precision gives gravity six digits, and suits consumer cards."))
                          .among({{"double", Core::tr("Double")}, {"mixed", Core::tr("Mixed")}});
    precision.isLocal = true;
    precision.onlyFor = 0;
}

void addFigureProperties(PropertyList<Body>& list) {
    list.add("j4", &Figure::j4, Core::tr("J4"), Core::tr("The fourth zonal harmonic of the gravity field."))
        .within(-1, 1);
    list.add("c22", &Figure::c22, Core::tr("C22"),
             Core::tr("The bulge of the gravity field along the prime meridian, not normalised."))
        .within(-1, 1);
    list.add("rotation", &Figure::rotation, Core::tr("Rotation"),
             Core::tr("A published model gives the gravity field's axes at each date, in place of pole and spin."))
        .among({{"steady", Core::tr("Steady")},
                {"earth", Core::tr("The Earth's (IAU 2000)")},
                {"moon", Core::tr("The Moon's (IAU 2009)")}});
    list.add("precession_period", &Figure::precessionPeriod, Core::tr("Precession period"),
             Core::tr("The time in which the pole goes round the z axis; negative goes backward."))
        .withZeroAs(Core::tr("None"))
        .measured(dimension::time);
    list.add("moment_of_inertia", &Figure::momentOfInertia, Core::tr("Moment of inertia"),
             Core::tr("With it, the torques of tides and of J2 change the spin."))
        .withZeroAs(Core::tr("None"))
        .measured({2, 0, 1})
        .within(0);
    list.add(
            "love_number", &Figure::loveNumber, Core::tr("Love number of the spin"),
            Core::tr("With this k2, the spin raises a bulge that adds to J2, and that follows the spin as it changes."))
        .withZeroAs(Core::tr("None"))
        .within(0, 1.5);
    list.add("minor", &Figure::minor, Core::tr("Minor perturber"),
             Core::tr("Does not pull other minor bodies, and feels only the force terms that name it."));
    list.add("spin_period", &Figure::spinPeriod, Core::tr("Spin period"),
             Core::tr("One turn against the stars; negative turns backward."))
        .measured(dimension::time);
    list.add("meridian", &Figure::meridian, Core::tr("Meridian"), Core::tr("How far the body has turned at time 0."))
        .measured(dimension::angle);
}

void addLookProperties(PropertyList<Body>& list) {
    list.changing(Effect::display);
    list.add("about", &Look::about, Core::tr("Elements about"),
             Core::tr("The bodies whose barycentre is the focus, or “interior” for Jacobi elements."));
    list.add("locked", &Look::locked, Core::tr("Tidally locked"), Core::tr("Keeps one face toward the parent."))
        .changes(Effect::physics);
    list.add("surface", &Look::surface, Core::tr("Surface"),
             Core::tr("How the body is painted. A star lights the others."))
        .among({{"auto", Core::tr("Automatic")},
                {"rocky", Core::tr("Rocky")},
                {"icy", Core::tr("Icy")},
                {"gas", Core::tr("Gas giant")},
                {"star", Core::tr("Star")}});
    list.add("colour", &Look::colour, Core::tr("Colour"), Core::tr("The colour of the body, its trail and its label."))
        .as(Kind::colour);
    list.add("seed", &Look::seed, Core::tr("Seed"), Core::tr("Another number gives another random pattern."))
        .within(0, 2e9);
    list.add("texture", &Look::texture, Core::tr("Map"),
             Core::tr("An image of the surface, by longitude and latitude."))
        .as(Kind::file);
    list.add("shape", &Look::shape, Core::tr("Shape"),
             Core::tr("cube, tetrahedron, octahedron, icosahedron, torus, or an OBJ, STL, PLY or glTF file."))
        .as(Kind::file);
    list.add("flattening", &Look::flattening, Core::tr("Flattening"),
             Core::tr("How much shorter the polar radius is drawn."))
        .within(0, 0.9);
    list.add("ring_inner", &Look::ringInner, Core::tr("Rings from"), Core::tr("The inner radius of the rings."))
        .measured(dimension::length)
        .within(0);
    list.add("ring_outer", &Look::ringOuter, Core::tr("Rings to"),
             Core::tr("The outer radius of the rings. 0 draws none."))
        .measured(dimension::length)
        .within(0);
    list.add("H", &Body::absoluteMagnitude, Core::tr("Absolute magnitude"),
             Core::tr("H, from which a minor planet's brightness is found."))
        .withZeroAs(Core::tr("None"))
        .within(-100, 100);
    list.add("G", &Body::magnitudeSlope, Core::tr("Slope of the magnitude"),
             Core::tr("G, which says how the brightness falls with the phase angle."))
        .within(-1, 2);
    list.add("source", &Look::source, Core::tr("Source"), Core::tr("Where the figures came from."));
    list.add("approximate", &Look::approximate, Core::tr("Approximate"),
             Core::tr("The body's place on its orbit is not known."));
}

} // namespace

const std::vector<Property<Scenario>>& scenarioProperties() {
    static const auto properties = [] {
        PropertyList<Scenario> list;
        addGeneralProperties(list);
        addPhysicsProperties(list);
        addEventProperties(list);
        addComputeProperties(list);
        addClothProperties(list);
        addViewProperties(list);
        auto all = list.finish();
        for (auto& property : all)
            if (property.key.starts_with("view.cloth_"))
                property.onlyFor = 1;
        return all;
    }();
    return properties;
}

const std::vector<Property<Body>>& bodyProperties() {
    static const auto properties = [] {
        PropertyList<Body> list;
        list.add("name", &Body::name, Core::tr("Name"), Core::tr("A name that no other body has."))
            .changes(Effect::display);
        list.add("parent", &Body::parent, Core::tr("Parent"), Core::tr("The body that this one orbits."))
            .as(Kind::body);
        list.add("mass", &Body::mass, Core::tr("Mass"),
                 Core::tr("0 makes a test particle, which feels gravity and exerts none."))
            .measured(dimension::mass)
            .within(0);
        list.add("radius", &Body::radius, Core::tr("Radius"), Core::tr("For drawing, collisions and J2."))
            .measured(dimension::length)
            .within(0);
        list.add("position", &Motion::position, Core::tr("Position"), Core::tr("In the scenario's inertial frame."))
            .measured(dimension::length)
            .changes(Effect::placement);
        list.add("velocity", &Motion::velocity, Core::tr("Velocity"), Core::tr("In the scenario's inertial frame."))
            .measured(dimension::speed)
            .changes(Effect::placement);
        list.add("j2", &Body::j2, Core::tr("J2"), Core::tr("The oblateness of the gravity field, about the pole."))
            .within(-1, 1);
        list.add("pole", &Body::pole, Core::tr("Pole"), Core::tr("The direction of the north pole."));
        addFigureProperties(list);
        addLookProperties(list);
        return list.finish();
    }();
    return properties;
}

const PropertyInfo& gmProperty() {
    static const PropertyInfo property{.key = "gm",
                                       .label = "GM",
                                       .help = Core::tr("G times the mass."),
                                       .dimension = dimension::gm,
                                       .least = 0,
                                       .standard = 0.0};
    return property;
}

const std::vector<Property<Scenario>>& propertiesOf(const Scenario& scenario) {
    static const auto byKind = [] {
        std::array<std::vector<Property<Scenario>>, 2> lists;
        for (const auto& property : scenarioProperties())
            for (int kind = 0; kind < 2; ++kind)
                if (property.onlyFor != 1 - kind)
                    lists[kind].push_back(property);
        return lists;
    }();
    return byKind[scenario.kind.index()];
}

void setProperty(Scenario& scenario, const Property<Scenario>& property, const Value& value) {
    if (property.effect == Effect::placement && property.key.starts_with("cloth.") && property.get(scenario) != value)
        scenario.cloth().state.reset();
    property.set(scenario, value);
}

void setProperty(Scenario& scenario, std::string_view key, std::string_view text) {
    const auto& property = propertyNamed(scenarioProperties(), key);
    locating([&] { return property.key; },
             [&] {
                 if (!appliesTo(property, scenario))
                     throw Error(Core::tr("does not apply to this kind of scenario."));
                 setProperty(scenario, property, property.parse(text, scenario));
             });
}

} // namespace orrery
