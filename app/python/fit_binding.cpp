#include "app/python/bindings.h"
#include "core/fitting/fit_reports.h"
#include "core/sky/orbit_spread.h"
#include "core/sky/site.h"
#include "core/sky/time_scales.h"

namespace orrery {
namespace {

/// A scenario's text or name, and which of the two it is.
using Source = std::pair<std::string, bool>;

Scenario scenarioOf(const Source& source) {
    return sourceOf(source.first, source.second, ".").read({}, interruptible());
}

const FitModel& modelOf(const FitResult& result) {
    if (result.outcomes.size() != 1)
        throw Error(
            Core::tr("A likelihood is of one object, but these observations are of %1.").arg(result.outcomes.size()));
    return *result.outcomes.front().model;
}

Eigen::MatrixXd pointsIn(const py::bytes& bytes, const FitModel& model, Index count) {
    const std::vector<double> numbers = numbersIn(bytes, count * std::ssize(model.parameters));
    return Eigen::Map<const Eigen::MatrixXd>(numbers.data(), std::ssize(model.parameters), count);
}

py::bytes bytesOfMatrix(const Eigen::MatrixXd& matrix) {
    return bytesOf({matrix.data(), matrix.data() + matrix.size()});
}

void bindLikelihood(py::class_<FitResult>& type) {
    type.def("bounds", [](const FitResult& self) {
        std::vector<std::pair<double, double>> bounds;
        for (const FitParameter& one : modelOf(self).parameters)
            bounds.emplace_back(one.low <= -limits::magnitude ? -INFINITY : one.low,
                                one.high >= limits::magnitude ? INFINITY : one.high);
        return bounds;
    });
    type.def("evaluate", [](const FitResult& self, const py::bytes& bytes, Index count) {
        const FitModel& model = modelOf(self);
        const Eigen::MatrixXd points = pointsIn(bytes, model, count),
                              residuals = unlocked([&] { return model.residuals(points); });
        std::vector<double> likelihoods(count);
        for (Index k = 0; k < count; ++k)
            likelihoods[k] = model.logLikelihood(points.col(k), residuals.col(k));
        return py::make_tuple(bytesOfMatrix(residuals), bytesOf(likelihoods));
    });
    type.def("gradient", [](const FitResult& self, const py::bytes& bytes) {
        const Scalars point = pointsIn(bytes, modelOf(self), 1);
        const auto [likelihood, gradient] = unlocked([&] { return modelOf(self).gradient(point); });
        return py::make_tuple(likelihood, bytesOfMatrix(gradient));
    });
}

std::string riskAsJson(const Source& source, const std::string& until, const std::string& body,
                       const std::string& height, Index clones) {
    const Scenario scenario = scenarioOf(source);
    const Risk risk = riskOf(scenario,
                             {locatingKey("until", [&] { return parseSkyTime(until, scenario); }), body,
                              locatingKey("height", [&] { return parseHeight(height, scenario.units); }), clones},
                             interruptible());
    return jsonText(
        {{"impacts", impactRows(risk, scenario)}, {"approaches", approachRows(risk, scenario)}, {"notes", risk.notes}});
}

} // namespace

void bindFit(py::module_& module) {
    using Released = py::call_guard<Unlocked>;
    py::class_<FitResult> type(module, "Fit");
    type.def(py::init([](const Names& files, const std::optional<Source>& source, const Names& free, bool jitter,
                         const std::string& leftOut, const std::string& epoch, bool solves) {
        return unlocked([&] {
            const std::optional<Scenario> scenario = source ? std::optional(scenarioOf(*source)) : std::nullopt;
            return fit(FitOptions{files, free, jitter, leftOut, epoch, solves}, scenario ? &*scenario : nullptr,
                       interruptible());
        });
    }));
    type.def_readonly("notes", &FitResult::notes);
    type.def("summary", [](const FitResult& self) { return jsonText(fitSummary(self)); });
    type.def("description", describeFit);
    type.def("rows", [](const FitResult& self) { return jsonText(residualRows(self)); });
    type.def("scenario", [](const FitResult& self) { return scenarioDefinition(self.scenario); });
    bindLikelihood(type);
    module.def("risk", riskAsJson, Released());
    module.def(
        "with_clones",
        [](const Source& source, const std::string& body, Index count) {
            Scenario scenario = scenarioOf(source);
            addClones(scenario, uncertainBody(scenario, body), count, interruptible());
            return scenarioText(scenario);
        },
        Released());
}

} // namespace orrery
