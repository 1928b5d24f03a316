#include "core/model/properties.h"

namespace orrery {

void addClothProperties(PropertyList<Scenario>& list) {
    using C = ClothSettings;
    constexpr double aboveZero = 1e-60;
    list.changing(Effect::placement);
    list.add("cloth.columns", &C::columns, Core::tr("Columns"),
             Core::tr("Particles across. One column makes a strand."))
        .within(1, 4096);
    list.add("cloth.rows", &C::rows, Core::tr("Rows"), Core::tr("Particles down.")).within(1, 4096);
    list.add("cloth.width", &C::width, Core::tr("Width"), Core::tr("The size of the cloth at rest."))
        .measured(dimension::length)
        .within(aboveZero);
    list.add("cloth.height", &C::height, Core::tr("Height"), Core::tr("The size of the cloth at rest."))
        .measured(dimension::length)
        .within(aboveZero);
    list.add("cloth.pinned", &C::pinned, Core::tr("Pinned"), Core::tr("Which particles are held."))
        .among({{"left", Core::tr("Left edge")},
                {"top", Core::tr("Top edge")},
                {"top-corners", Core::tr("Top corners")},
                {"none", Core::tr("None")}});
    list.add("cloth.plane", &C::plane, Core::tr("Starts"), Core::tr("Whether the cloth starts upright or lying flat."))
        .among({{"vertical", Core::tr("Upright")}, {"horizontal", Core::tr("Lying flat")}});
    list.add("cloth.broken_links", &C::brokenLinks, Core::tr("Links broken at the start"),
             Core::tr("They are chosen at random, by the seed."))
        .within(0, 1e7);
    list.add("cloth.ripple", &C::ripple, Core::tr("Ripple"), Core::tr("How far from flat the cloth starts."))
        .measured(dimension::length)
        .within(0);
    list.add("cloth.seed", &C::seed, Core::tr("Seed"), Core::tr("Another number gives another random pattern."))
        .within(0, 2e9);
    list.changing(Effect::physics);
    list.add("cloth.mass", &C::mass, Core::tr("Mass"), Core::tr("Of the whole cloth, shared equally."))
        .measured(dimension::mass)
        .within(aboveZero);
    list.add("cloth.stiffness", &C::stiffness, Core::tr("Stiffness k"), Core::tr("Of each structural link."))
        .measured(dimension::stiffness)
        .within(aboveZero);
    list.add("cloth.viscosity", &C::viscosity, Core::tr("Viscosity"), Core::tr("Of each structural link."))
        .measured(dimension::viscosity)
        .within(0);
    list.add("cloth.alpha", &C::alpha, Core::tr("Shear α"),
             Core::tr("Scales stiffness and viscosity for the diagonal links."))
        .within(0, 1000);
    list.add("cloth.beta", &C::beta, Core::tr("Bend β"),
             Core::tr("Scales stiffness and viscosity for the links that skip a particle."))
        .within(0, 1000);
    const auto material = [&](const char* key, double C::*member, Dimension in, const Text& label, const Text& help) {
        list.add(key, member, label, help).withZeroAs(Core::tr("Not used")).measured(in).within(0);
    };
    material("cloth.area_density", &C::areaDensity, {.length = -2, .mass = 1}, Core::tr("Mass per area"),
             Core::tr("Takes the place of the mass."));
    material("cloth.stretch_stiffness", &C::stretchStiffness, dimension::stiffness, Core::tr("Stretch stiffness"),
             Core::tr("Force per width, over strain, along the threads. Takes the place of k, on any grid."));
    material("cloth.shear_stiffness", &C::shearStiffness, dimension::stiffness, Core::tr("Shear stiffness"),
             Core::tr("Force per width, over the angle of shear in radians. Takes the place of α, on any grid."));
    material("cloth.bend_stiffness", &C::bendStiffness, dimension::energy, Core::tr("Bend stiffness"),
             Core::tr("Moment per width, over curvature. Takes the place of β, on any grid."));
    list.add("cloth.gravity", &C::gravity, Core::tr("Gravity"), Core::tr("The acceleration of free fall."))
        .measured(dimension::acceleration);
    list.add("cloth.wind", &C::wind, Core::tr("Wind"), Core::tr("The mean velocity of the air."))
        .measured(dimension::speed);
    list.add("cloth.gusts", &C::gusts, Core::tr("Gusts"),
             Core::tr("How much the wind varies, as a share of its speed."))
        .within(0, 5);
    list.add("cloth.air_density", &C::airDensity, Core::tr("Air density"), Core::tr("0 removes wind and drag."))
        .measured(dimension::density)
        .within(0);
    list.add("cloth.tear_force", &C::tearForce, Core::tr("Tear force"),
             Core::tr("A link breaks for good above this tension. 0 never tears."))
        .withZeroAs(Core::tr("Never"))
        .measured(dimension::force)
        .within(0);
    list.add("cloth.self_collision", &C::selfCollision, Core::tr("Self-collision"),
             Core::tr("Keeps the cloth from passing through itself."));
    list.add("cloth.friction", &C::friction, Core::tr("Friction"),
             Core::tr("The Coulomb coefficient of every contact."))
        .within(0, 10);
    list.add("cloth.floor", &C::floor, Core::tr("Floor"), Core::tr("A level floor that the cloth can land on."));
    list.add("cloth.floor_height", &C::floorHeight, Core::tr("Floor height"), Core::tr("The z of the floor."))
        .measured(dimension::length);
    list.add("cloth.pole_radius", &C::poleRadius, Core::tr("Pole radius"),
             Core::tr("A solid pole along the left edge. At 0 the cloth passes it freely."))
        .measured(dimension::length)
        .within(0);
    list.add("cloth.image", &C::image, Core::tr("Image"), Core::tr("A picture to print on the cloth."))
        .as(Kind::file)
        .changes(Effect::display);
}

} // namespace orrery
