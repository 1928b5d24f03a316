#include "core/formats/exports.h"

#include "core/orbits/elements.h"
#include "core/orbits/focus.h"
#include "core/orbits/rotation.h"

#include <numeric>

namespace orrery {
namespace {

constexpr Index rowsPerFlush = 4096;

void addMotion(CsvRows& rows, const Motion& motion) {
    for (const double value : motion.position)
        rows << value;
    for (const double value : motion.velocity)
        rows << value;
}

std::string withUnit(const std::string& name, Dimension dimension, const Units* units) {
    return units && !units->isDimensionless() ? name + " (" + units->symbol(dimension) + ")" : name;
}

void addMotionHeader(CsvRows& rows, const Units* units) {
    for (const char* name : {"x", "y", "z"})
        rows << withUnit(name, dimension::length, units);
    for (const char* name : {"vx", "vy", "vz"})
        rows << withUnit(name, dimension::speed, units);
    rows.endRow();
}

std::string unitsRemark(const Units* units) {
    return units && units->isDimensionless() ? "# units: nbody\n" : "";
}

} // namespace

CsvRows headed(std::initializer_list<const char*> names) {
    CsvRows rows;
    for (const char* name : names)
        rows << name;
    rows.endRow();
    return rows;
}

void writeFinalState(OutputFile& file, const Snapshot& snapshot, const Vectors& accelerations) {
    CsvRows rows = headed({"name", "mass", "x", "y", "z", "vx", "vy", "vz", "ax", "ay", "az"});
    for (Index i = 0; i < snapshot.state.size(); ++i) {
        addMotion(rows << snapshot.nameAt(i) << snapshot.massAt(i), snapshot.state[i]);
        (rows << accelerations(i, 0) << accelerations(i, 1) << accelerations(i, 2)).endRow();
        if (i % rowsPerFlush == 0)
            rows.flushTo(file);
    }
    rows.flushTo(file);
}

void writeLinks(OutputFile& file, const Snapshot& snapshot) {
    const ClothMesh& mesh = *snapshot.cloth->mesh;
    CsvRows rows = headed({"a", "b", "kind", "rest", "length", "force", "broken"});
    for (const auto& [kind, name] :
         {std::pair{LinkKind::structural, "structural"}, {LinkKind::shear, "shear"}, {LinkKind::bend, "bend"}}) {
        const LinkFamily& links = mesh.family(kind);
        for (Index i = 0; i < links.size(); ++i) {
            const Index a = mesh.particleOf[links.a[i]], b = mesh.particleOf[links.b[i]];
            rows << mesh.particleName(a) << mesh.particleName(b) << name << links.rest[i]
                 << (snapshot.state[a] - snapshot.state[b]).position.norm();
            (rows << snapshot.cloth->tension[links.first + i] << snapshot.cloth->broken[links.first + i]).endRow();
        }
        rows.flushTo(file);
    }
}

void writeClothMesh(OutputFile& file, const Snapshot& snapshot) {
    for (const auto& at : snapshot.state.position.rowwise())
        file.write("v " + joined({formatNumber(at.x()), formatNumber(at.y()), formatNumber(at.z())}, " ") + "\n");
    for (const auto& [a, b, c] : snapshot.cloth->triangles)
        file.write("f " + joined({std::to_string(a + 1), std::to_string(b + 1), std::to_string(c + 1)}, " ") + "\n");
}

std::string bodiesTable(const Snapshot& snapshot, std::vector<Index> rows, char separator) {
    const Units* units = &snapshot.scenario->units;
    if (rows.empty()) {
        rows.resize(snapshot.state.size());
        std::iota(rows.begin(), rows.end(), 0);
    }
    CsvRows table(separator);
    addMotionHeader(table << "name"
                          << "parent" << withUnit("mass", dimension::mass, units)
                          << withUnit("radius", dimension::length, units),
                    units);
    for (const Body particle; const Index row : rows) {
        const Body& body = snapshot.cloth ? particle : snapshot.scenario->bodies[row];
        addMotion(table << snapshot.nameAt(row) << body.parent << snapshot.massAt(row) << body.radius,
                  snapshot.state[row]);
        table.endRow();
    }
    return unitsRemark(units) + table.text();
}

void writeTrajectoryHeader(OutputFile& file, const Units* units) {
    CsvRows rows;
    addMotionHeader(rows << withUnit("time", dimension::time, units) << "name", units);
    file.write(unitsRemark(units) + rows.text());
}

void writeTrajectoryRows(OutputFile& file, const Snapshot& snapshot) {
    CsvRows rows;
    for (Index i = 0; i < snapshot.state.size(); ++i) {
        addMotion(rows << snapshot.time << snapshot.nameAt(i), snapshot.state[i]);
        rows.endRow();
        if (i % rowsPerFlush == rowsPerFlush - 1)
            rows.flushTo(file);
    }
    rows.flushTo(file);
}

void writeElementsHeader(OutputFile& file) {
    headed({"time", "name", "a", "e", "i", "node", "peri", "M", "q", "P"}).flushTo(file);
}

void writeElementsRows(OutputFile& file, const Snapshot& snapshot) {
    const BodyList& bodies = snapshot.scenario->bodies;
    const std::vector<Index> hosts = hostRows(*snapshot.scenario);
    const auto motionOf = [&](Index row) { return snapshot.state[row]; };
    CsvRows rows;
    for (Index i = 0; i < bodies.size(); ++i) {
        const std::optional<Orbit> orbit = elementsOf(*snapshot.scenario, motionOf, snapshot.time, i, hosts[i]);
        if (!orbit)
            continue;
        rows << snapshot.time << bodies[i].name << orbit->a.value_or(NAN) << orbit->e << orbit->i << orbit->node
             << orbit->peri;
        (rows << orbit->meanAnomaly.value_or(NAN) << orbit->q.value_or(NAN) << orbit->period.value_or(NAN)).endRow();
        if (i % rowsPerFlush == 0)
            rows.flushTo(file);
    }
    rows.flushTo(file);
}

std::array<double, 5> spinFigures(const Snapshot& snapshot, Index row) {
    const Scenario& scenario = *snapshot.scenario;
    const Vec3 pole = Rotation(scenario.bodies[row], scenario).poleAt(snapshot.time);
    return {scenario.bodies[row].figure().spinPeriod, pole.x(), pole.y(), pole.z(),
            obliquityOf(scenario, snapshot.state, snapshot.time, row)};
}

void writeSpinsHeader(OutputFile& file) {
    headed({"time", "name", "spin_period", "pole_x", "pole_y", "pole_z", "obliquity"}).flushTo(file);
}

void writeSpinsRows(OutputFile& file, const Snapshot& snapshot) {
    CsvRows rows;
    for (Index i = 0; i < snapshot.state.size(); ++i) {
        if (snapshot.scenario->bodies[i].figure().spinPeriod == 0)
            continue;
        rows << snapshot.time << snapshot.nameAt(i);
        for (const double figure : spinFigures(snapshot, i))
            rows << figure;
        rows.endRow();
    }
    rows.flushTo(file);
}

void writeErrors(OutputFile& file, const Snapshot& snapshot) {
    CsvRows rows = headed({"name", "error"});
    for (Index i = 0; i < snapshot.state.size(); ++i) {
        (rows << snapshot.nameAt(i) << (snapshot.errors.empty() ? NAN : snapshot.errors[i])).endRow();
        if (i % rowsPerFlush == 0)
            rows.flushTo(file);
    }
    rows.flushTo(file);
}

void writeEvents(OutputFile& file, const EventList& events) {
    headed({"time", "kind", "a", "b", "distance"}).flushTo(file);
    for (CsvRows rows; const Event& event : events) {
        if (event.kind == Event::Kind::method)
            continue; // it is about the run, and not the bodies
        rows << event.time << eventKind(event.kind).id << event.a << event.b;
        (rows << (event.kind == Event::Kind::burn ? NAN : event.distance)).endRow();
        rows.flushTo(file);
    }
}

} // namespace orrery
