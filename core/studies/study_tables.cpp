#include "core/studies/study_tables.h"

#include "core/formats/exports.h"

namespace orrery {

std::string comparisonTable(const Comparison& comparison) {
    CsvRows rows = headed({"integrator", "steps", "evaluations", "seconds", "energy_error", "angular_momentum_error",
                           "position_error", "worst_body", "failure"});
    for (const Trial& trial : comparison.trials) {
        rows << trial.settings.method;
        if (trial.reachedEnd()) {
            const Snapshot& end = trial.samples.back();
            const PositionError error = comparison.finalError(trial);
            rows << static_cast<double>(end.steps) << static_cast<double>(end.evaluations) << trial.seconds
                 << end.diagnostics.energyError << end.diagnostics.angularMomentumError << error.distance << error.body;
        } else {
            for (int blank = 0; blank < 7; ++blank)
                rows << "";
        }
        (rows << trial.failure).endRow();
    }
    return rows.text();
}

std::string comparisonCurves(const Comparison& comparison) {
    CsvRows rows = headed({"integrator", "time", "energy_error", "angular_momentum_error", "position_error"});
    for (const Trial& trial : comparison.trials) {
        for (std::size_t k = 0; k < trial.samples.size(); ++k) {
            const Snapshot& sample = trial.samples[k];
            rows << trial.settings.method << sample.time << sample.diagnostics.energyError
                 << sample.diagnostics.angularMomentumError;
            (rows << worstPositionError(sample, comparison.reference.samples[k]).distance).endRow();
        }
    }
    return rows.text();
}

std::string workPrecisionTable(const std::vector<WorkPrecision>& sweeps) {
    CsvRows rows = headed(
        {"integrator", "step", "tolerance", "steps", "evaluations", "seconds", "position_error", "fitted_order"});
    for (const WorkPrecision& sweep : sweeps)
        for (const WorkPoint& point : sweep.points)
            (rows << sweep.method << point.settings.step << point.settings.tolerance << point.steps << point.evaluations
                  << point.seconds << point.error << sweep.order)
                .endRow();
    return rows.text();
}

std::string trustTable(const Trust& trust) {
    CsvRows rows = headed({"name", "limit", "horizon", "method_error", "nudge_error", "lyapunov_time"});
    for (const BodyTrust& body : trust.bodies)
        (rows << body.name << trust.limit << body.horizon.value_or(NAN) << body.methodError << body.nudgeError
              << body.lyapunovTime.value_or(NAN))
            .endRow();
    return rows.text();
}

std::string derivativesTable(const Derivatives& derivatives) {
    CsvRows rows = headed({"name", "by", "x", "y", "z", "vx", "vy", "vz"});
    for (Index body = 0; body < std::ssize(derivatives.bodies); ++body) {
        for (Index key = 0; key < std::ssize(derivatives.keys); ++key) {
            const auto [position, velocity] = derivatives.of(body, key);
            (rows << derivatives.bodies[body] << derivatives.keys[key] << position.x() << position.y() << position.z()
                  << velocity.x() << velocity.y() << velocity.z())
                .endRow();
        }
    }
    return rows.text();
}

} // namespace orrery
