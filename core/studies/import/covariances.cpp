#include "core/studies/import/covariances.h"

#include "core/model/covariance.h"
#include "core/studies/import/carry.h"
#include "core/studies/import/placement.h"

// With C = L Lᵀ, a pair of clones is sent out along each column of L. Their differences on arrival are the columns of
// the new L, so the new covariance is positive definite, however nearly singular.

namespace orrery {
namespace {

constexpr Index elementCount = 6;

/// The share of a column that keeps its clones in the linear regime.
double linearShare(const Eigen::VectorXd& column) {
    return std::min(1.0, 1e-5 / (column.head(elementCount).cwiseAbs().maxCoeff() + 1e-300));
}

Record cloneOf(const Record& record, const Eigen::VectorXd& offset, const Units& units) {
    const OrbitUncertainty& uncertainty = *record.uncertainty;
    Orbit orbit = uncertainty.orbit;
    orbit.e += offset[0];
    orbit.q = (*orbit.q + offset[1]) * (si::au / units.inSi(dimension::length));
    orbit.sincePeriapsis = (*orbit.sincePeriapsis - offset[2]) * (si::day / units.inSi(dimension::time));
    orbit.node += offset[3];
    orbit.peri += offset[4];
    orbit.i += offset[5];
    Record clone;
    clone.body.parent = record.body.parent;
    clone.epoch = uncertainty.date;
    clone.orbit = std::make_shared<Orbit>(orbit);
    if (record.nongravitational) {
        Nongravitational push = *record.nongravitational;
        for (Index k = elementCount; const Index axis : uncertainty.termAxes)
            push.acceleration[axis] += offset[k++];
        clone.nongravitational = std::make_shared<Nongravitational>(push);
    }
    return clone;
}

/// Each has its time of periapsis at the passage nearest to `passage`.
Eigen::Vector<double, elementCount> elementsBetween(const Orbit& from, const Orbit& to, double passage) {
    const auto timeOf = [&](const Orbit& orbit) {
        return orbit.period ? std::remainder(*orbit.periapsisTime - passage, *orbit.period)
                            : *orbit.periapsisTime - passage;
    };
    return {to.e - from.e,
            *to.q - *from.q,
            timeOf(to) - timeOf(from),
            std::remainder(to.node - from.node, 360),
            std::remainder(to.peri - from.peri, 360),
            to.i - from.i};
}

} // namespace

void carryCovariance(Scenario& scenario, Index row, const Record& record, const Progress& progress) {
    const Body body = scenario.bodies[row];
    const Eigen::MatrixXd& given = record.uncertainty->factor;
    Scenario setting = scenario; // without the body, whose mass would scatter its own clones
    std::vector<bool> itself(scenario.bodies.size());
    itself[row] = true;
    removeBodies(setting, itself);
    std::vector<Record> clones;
    for (Index k = 0; k < given.cols(); ++k)
        for (const double side : {-1, 1}) {
            clones.push_back(cloneOf(record, side * linearShare(given.col(k)) * given.col(k), scenario.units));
            clones.back().body.name = setting.bodies.freeName(body.name + " #" + std::to_string(clones.size()));
        }
    carryRecords(setting, clones, progress);

    const Index parent = scenario.bodies.find(body.parent);
    const double mu = scenario.gm(parent);
    const auto orbitOfClone = [&](const Record& clone) {
        return timedOrbitOf(clone.orbit ? motionOn(*clone.orbit, mu) : clone.body.motion, mu, 0);
    };
    const double passage = *timedOrbitOf(body.motion - scenario.bodies[parent].motion, mu, 0).periapsisTime;
    Eigen::MatrixXd factor =
        given * (Units::astronomical().inSi(dimension::acceleration) / scenario.units.inSi(dimension::acceleration));
    for (Index k = 0; k < given.cols(); ++k)
        factor.col(k).head(elementCount) =
            elementsBetween(orbitOfClone(clones[2 * k]), orbitOfClone(clones[2 * k + 1]), passage) /
            (2 * linearShare(given.col(k)));

    Covariance covariance{.date = scenario.dateAt(scenario.time),
                          .matrix = factor.lazyProduct(factor.transpose()),
                          .units = scenario.units};
    for (const char* key : {"e", "q", "tp", "node", "peri", "i"})
        covariance.parameters.push_back("bodies." + body.name + ".orbit." + key);
    for (const Index axis : record.uncertainty->termAxes)
        covariance.parameters.push_back(
            Text("forces.terms.%1.A%2").arg(nongravitationalTermOf(scenario, body.name), axis + 1));
    if (!covariance.matrix.allFinite())
        throw Error(Core::tr("this orbit's figures are out of range."));
    scenario.bodies.edit(row).covariance = std::make_shared<Covariance>(std::move(covariance));
}

} // namespace orrery
