#include "core/scans/body_covariances.h"

#include "core/formats/csv.h"
#include "core/studies/body_covariance.h"

namespace orrery {
namespace {

/// Their joint matrix is held whole.
constexpr std::size_t mostCloneParameters = 1000;

} // namespace

const CloneRequest& adoptCovariances(CloneRequest& request, const Scenario& scenario) {
    if (request.count <= 0 || !request.scatter.empty() || !request.covariance.empty())
        return request;
    Names keys;
    Eigen::MatrixXd joint;
    for (const Body& body : scenario.bodies) {
        if (!body.covariance)
            continue;
        const Covariance own = covarianceOf(body, scenario);
        if (std::abs(own.date - scenario.dateAt(scenario.time)) > 1e-3)
            throw Error(Core::tr("The covariance of “%1” is for %2. Run the scenario to that time and save it, or say "
                                 "what to scatter.")
                            .arg(excerpt(body.name), describeTime(scenario.timeAt(own.date), scenario)));
        if (keys.size() + own.parameters.size() > mostCloneParameters)
            throw Error(Core::tr("Clones take at most %1 parameters from covariances.").arg(mostCloneParameters));
        if (!keys.empty() && request.samples.size() + own.samples.size() > 0)
            throw Error(
                Core::tr("A family of orbits cannot be cloned together with another uncertain body. Remove one."));
        request.samples = own.samples;
        keys.insert(keys.end(), own.parameters.begin(), own.parameters.end());
        joint.conservativeResizeLike(Eigen::MatrixXd::Zero(std::ssize(keys), std::ssize(keys)));
        joint.bottomRightCorner(own.matrix.rows(), own.matrix.cols()) = own.matrix;
    }
    CsvRows rows;
    for (const std::string& key : keys)
        rows << key;
    for (Index i = 0; i < joint.rows(); ++i) {
        rows.endRow();
        for (Index j = 0; j < joint.cols(); ++j)
            rows << joint(i, j);
    }
    request.covariance = rows.text();
    return request;
}

} // namespace orrery
