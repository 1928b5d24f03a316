#include "ui/document/body_edits.h"

#include "core/analysis/quantities.h"
#include "core/model/properties.h"
#include "core/orbits/elements.h"

#include <set>

namespace orrery {

void changeBodies(Document& document, std::vector<FieldChange> changes) {
    std::erase_if(changes, [](const FieldChange& one) { return one.field->role == BodyField::Role::estimate; });
    if (changes.empty())
        return;
    const Effect effect = std::ranges::max(changes, {}, [](const FieldChange& change) {
                              return change.field->info.effect;
                          }).field->info.effect;
    const bool oneField = std::ranges::count(changes, changes[0].field, &FieldChange::field) == std::ssize(changes);
    const QString title =
        oneField ? Ui::tr("Change %1").arg(qs(changes[0].field->info.label)) : Ui::tr("Change bodies");
    const auto notes = std::make_shared<std::optional<QStringList>>();
    const auto change = [notes, all = std::make_shared<const std::vector<FieldChange>>(std::move(changes)),
                         keeps = document.showsElements() ? Keeps::elements : Keeps::state](Scenario& scenario) {
        const QStringList said = applyChanges(scenario, *all, keeps);
        *notes = notes->value_or(said); // a change may be applied to the start as well, after the present
    };
    document.submit(title, effect, change, [&document, notes] {
        if (QStringList said = notes->value_or(QStringList()); !said.isEmpty()) {
            said.removeDuplicates();
            emit document.notice(said.join(u' '));
        }
    });
}

void moveBody(Document& document, BodyId id, const Motion& motion) {
    document.submit(Ui::tr("Move a body"), Effect::placement, [=](Scenario& scenario) {
        if (const Index row = scenario.bodies.find(id); row >= 0)
            placeBody(scenario, row, motion);
    });
}

void addBody(Document& document, Body body) {
    const auto id = std::make_shared<BodyId>();
    document.submit(
        Ui::tr("Add a body"), Effect::placement,
        [id, added = std::move(body)](Scenario& scenario) { *id = scenario.bodies.add(added); },
        [&document, id] { document.selection().set({*id}); });
}

void addCompanion(Document& document, Companion kind) {
    const QString name =
        std::array{Ui::tr("New moon"), Ui::tr("Spacecraft"), Ui::tr("Comet")}[static_cast<std::size_t>(kind)];
    const auto added = std::make_shared<Body>();
    const auto change = [=, selected = document.selection().id()](Scenario& scenario) {
        if (scenario.bodies.empty())
            throw Error(Ui::tr("Add a star or a planet first.").toStdString());
        const Index row = scenario.bodies.find(selected);
        *added = companionFor(scenario, row < 0 ? scenario.bodies.heaviest() : row, kind);
        added->name = scenario.bodies.freeName(name.toStdString());
        added->id = scenario.bodies.add(*added);
    };
    document.submit(Ui::tr("Add a body"), Effect::placement, change, [&document, added, kind] {
        document.selection().set({added->id});
        const BodyList& bodies = document.settings().bodies;
        const Motion relative = added->motion - bodies[bodies.find(added->parent)].motion;
        const double distance = relative.position.norm();
        document.changeView([&](ViewSettings& view) {
            view.prediction |= kind == Companion::spacecraft;
            if (view.distance < 30 * distance)
                return;
            // From afar it would be lost in its parent, and go round too fast to see.
            view.follow = added->parent;
            view.target.setZero();
            view.enlarged = view.compressed = false;
            view.distance = 8 * distance;
            view.speed = std::min(view.speed, 0.5 * distance / relative.velocity.norm());
        });
    });
}

void duplicateSelection(Document& document) {
    if (document.selection().empty())
        return;
    const auto copies = std::make_shared<std::vector<BodyId>>();
    const auto change = [copies, ids = document.selection().ids()](Scenario& scenario) {
        const BodyList originals = scenario.bodies;
        const std::vector<Index> hosts = hostRows(scenario);
        const auto taken = originals.rowsByName();
        for (const BodyId id : ids) {
            const Index row = originals.find(id);
            if (row < 0)
                continue;
            Body copy = originals[row];
            int number = 2;
            while (taken.contains(copy.name + " (" + std::to_string(number) + ")"))
                ++number;
            copy.name += " (" + std::to_string(number) + ")";
            // A copy goes further round the same orbit, so that the two are not in one place.
            const Motion centre = hosts[row] < 0 ? Motion() : originals[hosts[row]].motion,
                         relative = copy.motion - centre;
            const Vec3 normal = relative.position.cross(relative.velocity);
            const Eigen::AngleAxisd turn(2.4 * (number - 1), normal.norm() > 0 ? normal.normalized() : Vec3::UnitZ());
            copy.motion =
                hosts[row] < 0
                    ? newBodyAt(scenario, copy.motion.position +
                                              Vec3::UnitX() *
                                                  std::max({20 * copy.radius, extentOf(originals.state()) / 4, 1.0}) *
                                                  (number - 1))
                          .motion
                    : centre + Motion{turn * relative.position, turn * relative.velocity};
            copies->push_back(scenario.bodies.add(std::move(copy)));
        }
    };
    document.submit(Ui::tr("Duplicate"), Effect::placement, change,
                    [&document, copies] { document.selection().set(*copies); });
}

void deleteSelection(Document& document) {
    if (document.selection().empty())
        return;
    const std::set<BodyId> doomed(document.selection().ids().begin(), document.selection().ids().end());
    document.submit(Ui::tr("Remove bodies"), Effect::physics, [doomed](Scenario& scenario) {
        std::vector<bool> flagged;
        for (const Body& body : scenario.bodies)
            flagged.push_back(doomed.contains(body.id));
        removeBodies(scenario, flagged);
    });
    document.selection().set({});
}

void replaceBodies(Document& document, const QString& title, const Scenario& result, int revision) {
    if (revision != document.revision())
        throw Error(Ui::tr("The scenario changed in the meantime, so nothing was added. Try again.").toStdString());
    if (!document.kind().hasBodies())
        throw Error(
            Ui::tr("Bodies cannot be added to a cloth. Start a gravity scenario with File > New.").toStdString());
    const auto change = [result](Scenario& scenario) {
        if (scenario.bodies.empty())
            scenario.nbody().forces.softening = result.nbody().forces.softening;
        scenario.bodies = result.bodies;
        scenario.nbody().forces.terms = result.nbody().forces.terms; // a comet may bring its own
        scenario.epoch = result.epoch;
        scenario.time = result.time;
    };
    document.submit(title, Effect::placement, change, {}, result.bodies.size());
}

Body newBodyAt(const Scenario& present, const Vec3& position) {
    const Units& units = present.units;
    const auto inUnits = [&](const char* real, double plain, Dimension of) {
        return units.isDimensionless() ? plain : parseQuantity(real, of, units);
    };
    const Index host = dominantBodyAt(present, position);
    Body body;
    body.motion.position = position;
    body.name = present.bodies.freeName((host < 0 ? Ui::tr("Star") : Ui::tr("Planet")).toStdString());
    body.mass = host < 0 ? inUnits("1 Msun", 1, dimension::mass)
                         : std::min(inUnits("1 Mearth", 1e-3, dimension::mass), 1e-3 * present.bodies[host].mass);
    body.radius = host < 0 ? inUnits("1 Rsun", 0.05, dimension::length)
                           : inUnits("1 Rearth", 0.02, dimension::length) *
                                 std::cbrt(body.mass / inUnits("1 Mearth", 1e-3, dimension::mass));
    if (host < 0)
        return body;
    body.parent = present.bodies[host].name;
    body.motion.velocity = circlingVelocity(present, host, body);
    return body;
}

Body newOuterBody(const Document& document) {
    const Scenario present = document.present();
    if (present.bodies.empty())
        return newBodyAt(present, Vec3::Zero());
    const Vec3 centre = present.bodies[present.bodies.heaviest()].motion.position;
    double reach = 0;
    for (const Body& body : present.bodies)
        reach = std::max(reach, (body.motion.position - centre).norm());
    if (const Index row = present.bodies.find(document.selection().id());
        row >= 0 && present.bodies[row].motion.position != centre)
        reach = (present.bodies[row].motion.position - centre).norm();
    const double distance = reach > 0                         ? (present.bodies.size() == 2 ? 4 : 1.3) * reach
                            : present.units.isDimensionless() ? 1
                                                              : si::au / present.units.inSi(dimension::length);
    return newBodyAt(present,
                     centre + Eigen::AngleAxisd(2.4 * static_cast<double>(present.bodies.size() - 1), Vec3::UnitZ()) *
                                  Vec3(distance, 0, 0));
}

} // namespace orrery
