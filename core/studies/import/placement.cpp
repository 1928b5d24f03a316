#include "core/studies/import/placement.h"

#include "core/nbody/terms/registry.h"
#include "core/orbits/kepler.h"
#include "core/studies/import/solar_system.h"

namespace orrery {
namespace {

Motion motionAbout(const Body& parent, const Orbit& orbit, double mu) {
    const Motion motion = motionOn(orbit, mu);
    if (conicShape(motion, mu).apoapsis < parent.radius)
        throw Error(Core::tr("the orbit lies inside “%1”. Does a column need its unit, as in “a (au)”?")
                        .arg(excerpt(parent.name)));
    return motion;
}

/// The body's own term, in place of one that it had.
void addNongravitational(Scenario& scenario, const Body& body, const Nongravitational& push) {
    TermSettings term{.kind = &termKindNamed("nongravitational"), .bodies = {body.name}};
    term.values = {{"source", body.parent}, {"law", std::string(push.icy ? "water-ice" : "inverse-square")}};
    const double factor =
        Units::astronomical().inSi(dimension::acceleration) / scenario.units.inSi(dimension::acceleration);
    for (Index axis = 0; axis < 3; ++axis)
        term.values["A" + std::to_string(axis + 1)] = push.acceleration[axis] * factor;
    std::vector<TermSettings>& terms = scenario.nbody().forces.terms;
    if (const Index old = nongravitationalTermOf(scenario, body.name); old >= 0)
        terms[old] = std::move(term);
    else
        terms.push_back(std::move(term));
}

class RecordPlacer {
public:
    RecordPlacer(Scenario& scenario, std::span<Record* const> records)
        : m_scenario(scenario), m_bodies(scenario.bodies), m_first(m_bodies.size()), m_rows(records.size(), -1),
          m_g(scenario.units.gravitationalConstant()) {
        if (std::ranges::any_of(records, &Record::replaces)) {
            const auto existing = m_bodies.rowsByName();
            for (std::size_t k = 0; k < records.size(); ++k)
                if (const auto found = existing.find(records[k]->body.name);
                    records[k]->replaces && found != existing.end())
                    m_rows[k] = found->second;
        }
        m_pending.resize(m_first + records.size());
        for (std::size_t k = 0; k < records.size(); ++k) {
            const Body& body = records[k]->body;
            if (m_rows[k] < 0) {
                m_rows[k] = m_bodies.size();
                m_bodies.add(body);
                m_bodies.edit(m_rows[k]).mass = 0; // until it is placed, it must not shift a barycentre
            } else if (!body.parent.empty()) {
                m_bodies.edit(m_rows[k]).parent = body.parent;
            }
            m_pending[m_rows[k]] = records[k];
        }
        validateFamily(m_bodies);
        m_parents = m_bodies.parentRows();
        m_hasSatellites.resize(m_bodies.size());
        for (const Index parent : m_parents)
            if (parent >= 0)
                m_hasSatellites[parent] = true;
    }

    std::vector<Index> placeAll() {
        for (const Index row : m_rows)
            place(row);
        return std::move(m_rows);
    }

private:
    void place(Index row) {
        const Record* record = std::exchange(m_pending[row], nullptr);
        if (!record)
            return;
        const Motion motion = motionOf(*record, row);
        Body& body = m_bodies.edit(row);
        body.mass = record->body.mass;
        body.covariance.reset();
        if (record->nongravitational)
            addNongravitational(m_scenario, body, *record->nongravitational);
        if (row >= m_first) {
            body.motion = motion;
            if (record->real)
                splitOffMoon(m_scenario, row, record->fromBarycentre);
            return;
        }
        body.editLook().source = record->body.look().source;
        body.editLook().approximate = record->body.look().approximate;
        if (!m_hasSatellites[row])
            body.motion = motion;
        else
            placeBody(m_scenario, row,
                      record->ofBarycentre ? motion + (body.motion - barycentreOfSystem(m_bodies, row)) : motion);
    }

    Motion motionOf(const Record& record, Index row) {
        if (!record.orbit && !record.relative)
            return record.body.motion;
        if (m_parents[row] < 0)
            throw Error(Core::tr("“%1” needs a parent to move about.").arg(excerpt(record.body.name)));
        place(m_parents[row]);
        m_bodies.edit(row).typedOrbit = record.orbit;
        const Body& parent = m_bodies[m_parents[row]];
        if (record.relative)
            return (record.fromBarycentre ? barycentreOfSystem(m_bodies, m_parents[row]) : parent.motion) +
                   record.body.motion;
        return parent.motion +
               locating([&] { return Core::tr("line %1").arg(record.line); },
                        [&] { return motionAbout(parent, *record.orbit, m_g * (parent.mass + record.body.mass)); });
    }

    Scenario& m_scenario;
    BodyList& m_bodies;
    Index m_first;
    std::vector<Index> m_rows, m_parents;
    std::vector<const Record*> m_pending; // by row
    std::vector<bool> m_hasSatellites;
    double m_g;
};

} // namespace

Index nongravitationalTermOf(const Scenario& scenario, const std::string& name) {
    const std::vector<TermSettings>& terms = scenario.nbody().forces.terms;
    const auto term = std::ranges::find_if(terms, [&](const TermSettings& one) {
        return one.bodies.size() == 1 && one.bodies[0] == name && one.kind->id == "nongravitational";
    });
    return term == terms.end() ? -1 : term - terms.begin();
}

std::vector<Index> placeRecords(Scenario& scenario, std::span<Record* const> records) {
    return RecordPlacer(scenario, records).placeAll();
}

} // namespace orrery
