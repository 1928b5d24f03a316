#include "core/studies/body_covariance.h"

#include "core/formats/paths.h"

namespace orrery {
namespace {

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

Covariance covarianceOf(const Body& body, const Scenario& scenario) {
    Covariance covariance = *body.covariance;
    Scalars factors(covariance.matrix.rows());
    for (Index k = 0; k < factors.size(); ++k)
        factors[k] = unitFactorOf(covariance.parameters[k], body, scenario);
    covariance.matrix = factors.asDiagonal() * covariance.matrix * factors.asDiagonal();
    if (covariance.samples.size() > 0)
        covariance.samples *= factors.asDiagonal();
    covariance.units = scenario.units;
    return covariance;
}

} // namespace orrery
