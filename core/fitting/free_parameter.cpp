#include "core/fitting/free_parameter.h"

#include "core/formats/overrides.h"
#include "core/formats/paths.h"
#include "core/studies/derivatives.h"

namespace orrery {

FitParameter freeParameter(const std::string& request, const Scenario& guess) {
    const std::size_t equals = request.find('=');
    const std::string key(trimmed(request.substr(0, equals))),
        rule = equals == std::string::npos ? "" : request.substr(equals + 1);
    if (key.starts_with("instruments."))
        throw Error(
            Core::tr("Each instrument's offset is always free, and its jitter with --jitter. Neither takes bounds."));
    requireDifferentiable(guess, {key});
    if (key == "time" || key == "epoch")
        throw Error(Core::tr("%1: %2").arg(key, Core::tr("is not a number by which a run can be differentiated.")));
    const PathTarget target = followPath(guess, key);
    FitParameter parameter{key, target.property->dimension, target.number(),
                           NAN, target.property->least,     target.property->most};
    // A free mass stays above 0, because the methods would move a body without mass to another row.
    if (key.starts_with("bodies.") && parameter.dimension == dimension::mass) {
        const double star = guess.bodies[guess.bodies.heaviest()].mass;
        parameter.low = 1e-15 * star;
        // A mass of 0 starts a little higher, or the body's other keys would have no effect on the fit.
        parameter.value = parameter.value > 0 ? parameter.value : 1e-5 * star;
    }
    locatingKey(key, [&] {
        const Names prior = split(rule, '~'), bounds = split(rule, ':');
        const auto figure = [&](const std::string& text, double absent) {
            return trimmed(text).empty() ? absent : target.parseNumber(trimmed(text), guess);
        };
        if (prior.size() == 2) {
            parameter.priorMean = figure(prior[0], parameter.value);
            parameter.priorSigma = parseQuantity(prior[1], parameter.dimension, guess.units);
        } else if (bounds.size() == 2) {
            parameter.low = std::max(parameter.low, figure(bounds[0], -INFINITY));
            parameter.high = std::min(parameter.high, figure(bounds[1], INFINITY));
        }
        if (!rule.empty() && prior.size() != 2 && bounds.size() != 2)
            throw Error(Core::tr("“%1” is neither LOW:HIGH nor MEAN~SIGMA.").arg(excerpt(rule)));
        if (!(parameter.priorSigma > 0))
            throw Error(
                Core::tr("%1: %2").arg("SIGMA", Core::tr("must be above 0, not %1.").arg(parameter.priorSigma)));
        if (!(parameter.low < parameter.high))
            throw Error(Core::tr("the lower bound must be below the upper one."));
    });
    parameter.value = std::clamp(parameter.value, parameter.low, parameter.high);
    return parameter;
}

double nudgeAt(const FitParameter& parameter, const Scenario& guess) {
    const bool isMoved = parameter.value != followPath(guess, parameter.key).number();
    return nudgeOf(isMoved ? withOverrides(guess, {{parameter.key, formatNumber(parameter.value)}}) : guess,
                   parameter.key);
}

} // namespace orrery
