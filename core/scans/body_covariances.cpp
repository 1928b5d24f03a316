#include "core/scans/body_covariances.h"

#include "core/formats/csv.h"
#include "core/formats/paths.h"
#include "core/model/covariance.h"

namespace orrery {
namespace {

/// Their joint matrix is held whole.
constexpr std::size_t mostCloneParameters = 1000;

/// From the covariance's units to the scenario's.
double unitFactorOf(const std::string& path, const Body& body, const Scenario& scenario) {
    const PathTarget target = followPath(scenario, path);
    // A term is known by its number, which passes to another body's term when an earlier one is removed.
    const std::optional<Value> felt = path.starts_with("forces.terms.")
                                          ? followPath(scenario, path.substr(0, path.rfind('.')) + ".bodies").value
                                          : std::nullopt;
    const Names* names = felt ? std::get_if<Names>(&*felt) : nullptr;
    if (!target.isNumeric() || (names && !names->empty() && std::ranges::count(*names, body.name) == 0))
        throw Error(Core::tr("The covariance of “%1” names %2, which is not one of its numbers.")
                        .arg(excerpt(body.name), excerpt(path)));
    const Dimension of = target.property->isMoment ? dimension::time : target.property->dimension;
    return body.covariance->units.inSi(of) / scenario.units.inSi(of);
}

} // namespace

const CloneRequest& adoptCovariances(CloneRequest& request, const Scenario& scenario) {
    if (request.count <= 0 || !request.scatter.empty() || !request.covariance.empty())
        return request;
    Names keys;
    std::vector<double> factors;
    Eigen::MatrixXd joint;
    for (const Body& body : scenario.bodies) {
        if (!body.covariance)
            continue;
        const Covariance& own = *body.covariance;
        if (std::abs(own.date - scenario.dateAt(scenario.time)) > 1e-3)
            throw Error(Core::tr("The covariance of “%1” is for %2. Run the scenario to that time and save it, or say "
                                 "what to scatter.")
                            .arg(excerpt(body.name), describeTime(scenario.timeAt(own.date), scenario)));
        if (keys.size() + own.parameters.size() > mostCloneParameters)
            throw Error(Core::tr("Clones take at most %1 parameters from covariances.").arg(mostCloneParameters));
        for (const std::string& path : own.parameters) {
            keys.push_back(path);
            factors.push_back(unitFactorOf(path, body, scenario));
        }
        joint.conservativeResizeLike(Eigen::MatrixXd::Zero(std::ssize(keys), std::ssize(keys)));
        joint.bottomRightCorner(own.matrix.rows(), own.matrix.cols()) = own.matrix;
    }
    CsvRows rows;
    for (const std::string& key : keys)
        rows << key;
    for (Index i = 0; i < joint.rows(); ++i) {
        rows.endRow();
        for (Index j = 0; j < joint.cols(); ++j)
            rows << joint(i, j) * factors[i] * factors[j];
    }
    request.covariance = rows.text();
    return request;
}

} // namespace orrery
